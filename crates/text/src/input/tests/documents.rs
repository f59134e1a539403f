//! Text that is handed on as it is: whole files, and rows of any characters.

use super::reading::read;
use crate::input::{Source, Tokens, read_document};
use crate::number::Quantity;

fn document(bytes: &[u8]) -> Result<String, String> {
    read_document(Source::new("in", bytes), 1).map_err(|error| error.to_string())
}

#[test]
fn a_document_keeps_its_line_numbers_however_it_is_saved() {
    let clean = "\n# 马\n\n  a = 1";
    let utf16 = "\u{feff}".encode_utf16().chain(clean.encode_utf16());
    for saved in [
        clean.replace('\n', "\r\n").as_bytes(),
        format!("\u{feff}{clean}\n").as_bytes(),
        clean.replace('\n', "\r").as_bytes(),
        &Vec::from_iter(utf16.flat_map(u16::to_le_bytes)),
    ] {
        assert_eq!(document(saved).unwrap(), clean);
    }
}

#[test]
fn a_long_document_is_refused() {
    assert!(document(&[b'a'; 1024]).is_ok());
    let refusal = document(&b"a\n".repeat(513)).unwrap_err();
    assert_eq!(refusal, "in:513: expected the end of the file within 1 KiB");
}

#[test]
fn a_row_keeps_every_character_but_spaces() {
    let around_a_row = |text: &str| {
        read(text.as_bytes(), |lines| {
            let (mut tokens, number) = (Tokens::of(lines), Quantity::any("n"));
            let before = tokens.number(&number)?;
            Ok((before, tokens.characters("a row")?, tokens.number(&number)?))
        })
    };
    assert_eq!(around_a_row("1\n \n# ,\"0\n2"), Ok((1, "#,\"0".into(), 2)));
    assert_eq!(
        around_a_row("1 7\n..").unwrap_err(),
        "in:1: expected a row on a line of its own, found \"7\""
    );
    assert_eq!(
        around_a_row("1\n").unwrap_err(),
        "in:1: expected a row, found the end of the input"
    );
}
