//! A short file as one text, for a parser that is not latpath's own.

use super::lines::Lines;
use super::source::Source;
use crate::error::Result;

/// The text, with a line feed for every line end. It may have `most_kib` KiB.
pub fn read_document(source: Source, most_kib: usize) -> Result<String> {
    let (mut lines, mut text, mut number) = (Lines::new(source), String::new(), 1);
    while lines.advance()? {
        let line_ends = (lines.number() - number) as usize;
        if text.len() + line_ends + lines.bytes().len() > most_kib << 10 {
            return Err(lines.bad(format!(
                "expected the end of the file within {most_kib} KiB"
            )));
        }
        text += &"\n".repeat(line_ends);
        text += lines.text()?.trim_start_matches('\u{feff}');
        number = lines.number();
    }
    Ok(text)
}
