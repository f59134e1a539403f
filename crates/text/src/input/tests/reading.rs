//! Reads samples in each way that a front end can.

use std::io::{self, Read};

use latpath::Grid;

use crate::error::Result;
use crate::input::{Lines, Marks, Records, Source, Tokens, read_grid};
use crate::number::Quantity;

/// Gives one byte a read, so that every line end and character is cut in two.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

/// Reads the bytes whole and trickled, which must agree.
pub fn read<T: PartialEq + std::fmt::Debug>(
    bytes: &[u8],
    reader: impl Fn(Lines) -> Result<T>,
) -> Result<T, String> {
    let [whole, trickled] = [
        Lines::new(Source::new("in", bytes)),
        Lines::new(Source::new("in", Trickle(bytes))),
    ]
    .map(|lines| reader(lines).map_err(|error| error.to_string()));
    assert_eq!(whole, trickled);
    whole
}

pub fn points(bytes: impl AsRef<[u8]>) -> Result<Vec<[i128; 2]>, String> {
    read(bytes.as_ref(), |lines| {
        let mut records = Records::new(
            lines,
            ["x", "y"].map(|name| (Quantity::coordinate(name), &[][..])),
        );
        std::iter::from_fn(|| records.next().transpose()).collect()
    })
}

pub fn tokens(bytes: impl AsRef<[u8]>) -> Result<Vec<i128>, String> {
    read(bytes.as_ref(), |lines| {
        let (mut tokens, mut numbers) = (Tokens::of(lines), Vec::new());
        while tokens.has_more()? {
            numbers.push(tokens.number(&Quantity::coordinate("x"))?);
        }
        Ok(numbers)
    })
}

pub fn grid(bytes: impl AsRef<[u8]>) -> Result<Grid, String> {
    read(bytes.as_ref(), |lines| {
        Ok(read_grid(lines, &Marks::Usual, &drop)?.grid)
    })
}

pub fn named_grid(walls: &str, bytes: impl AsRef<[u8]>) -> Result<Grid, String> {
    let marks = Marks::parse(Some(walls)).unwrap();
    read(bytes.as_ref(), |lines| {
        Ok(read_grid(lines, &marks, &drop)?.grid)
    })
}

pub fn judge_grid(bytes: impl AsRef<[u8]>) -> Result<Grid, String> {
    read(bytes.as_ref(), |lines| {
        let (mut tokens, size) = (Tokens::of(lines), Quantity::size("side", 1));
        let (rows, columns) = (tokens.unsigned(&size)?, tokens.unsigned(&size)?);
        let grid = tokens.grid(rows, columns)?;
        tokens.finish().map(|()| grid)
    })
}

pub fn drawn(rows: &[&str]) -> Result<Grid, String> {
    let mut grid = Grid::new();
    for row in rows {
        grid.push_row(&row.bytes().map(|cell| cell == b'#').collect::<Vec<_>>())
            .unwrap();
    }
    Ok(grid)
}

/// The text in each encoding and with each line end.
pub fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let ends = ["\n", "\r\n", "\r", "\r\r\n", "\n\n", " \t\n"].map(|end| text.replace('\n', end));
    let tails = [
        text.trim_end().to_owned(),
        format!("{text}\x1a"),
        format!("{}\x1a\r\n", text.trim_end()),
    ];
    let encode = |text: String| {
        let marked = format!("\u{feff}{text}");
        [
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.into_bytes(),
            text.into_bytes(),
        ]
    };
    ends.into_iter().chain(tails).flat_map(encode).collect()
}
