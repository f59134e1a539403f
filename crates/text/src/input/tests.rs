use std::io::{self, Read};

use latpath::Grid;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::error::Result;
use crate::number::Quantity;

/// Gives one byte a read, so that every line end and character is cut in two.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

/// Reads the bytes whole and trickled, which must agree.
fn read<T: PartialEq + std::fmt::Debug>(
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

fn points(bytes: impl AsRef<[u8]>) -> Result<Vec<[i128; 2]>, String> {
    read(bytes.as_ref(), |lines| {
        let mut records = Records::new(
            lines,
            ["x", "y"].map(|name| (Quantity::coordinate(name), &[][..])),
        );
        std::iter::from_fn(|| records.next().transpose()).collect()
    })
}

fn tokens(bytes: impl AsRef<[u8]>) -> Result<Vec<i128>, String> {
    read(bytes.as_ref(), |lines| {
        let (mut tokens, mut numbers) = (Tokens::of(lines), Vec::new());
        while tokens.has_more()? {
            numbers.push(tokens.number(&Quantity::coordinate("x"))?);
        }
        Ok(numbers)
    })
}

fn grid(bytes: impl AsRef<[u8]>) -> Result<Grid, String> {
    read(bytes.as_ref(), read_grid)
}

fn judge_grid(bytes: impl AsRef<[u8]>) -> Result<Grid, String> {
    read(bytes.as_ref(), |lines| {
        let (mut tokens, size) = (Tokens::of(lines), Quantity::size("side", 1));
        let (rows, columns) = (tokens.unsigned(&size)?, tokens.unsigned(&size)?);
        let grid = tokens.grid(rows, columns)?;
        tokens.finish().map(|()| grid)
    })
}

fn drawn(rows: &[&str]) -> Result<Grid, String> {
    let mut grid = Grid::new();
    for row in rows {
        grid.push_row(&row.bytes().map(|cell| cell == b'#').collect::<Vec<_>>())
            .unwrap();
    }
    Ok(grid)
}

/// The text in each encoding and with each line end.
fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let ends = ["\n", "\r\n", "\r", "\r\r\n", "\n\n", " \t\n", "\n,,\n"]
        .map(|end| text.replace('\n', end));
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
            encoding_rs::GB18030.encode(&text).0.into_owned(),
            marked.into_bytes(),
            text.into_bytes(),
        ]
    };
    ends.into_iter().chain(tails).flat_map(encode).collect()
}

#[test]
fn numbers_read_the_same_however_they_are_saved() {
    for text in [
        "8 6\n10 -4\n",
        "8\t6\n 1e1   -4\n",
        "8,6,\n,10;-4\n",
        "(8, 6)\n[10,\u{a0}-4]\n",
        "\"8\",\"6\",\"\"\n'10'; \" -4 \"\n",
        "8.0 6.00\n1_0 -4.0\n",
        "（８，６）\n１０\u{3000}－４\n",
    ] {
        for bytes in saved_forms(text) {
            assert_eq!(points(&bytes), Ok(vec![[8, 6], [10, -4]]), "{bytes:?}");
            assert_eq!(tokens(&bytes), Ok(vec![8, 6, 10, -4]), "{bytes:?}");
        }
    }
}

#[test]
fn lists_take_comments_headers_and_titles() {
    let titles = "Bob's \"walls\n障碍物\n".repeat(5);
    for text in [
        "# 注释\n8 6 # one\n",
        "\"# a, b\"\nx y\n8 6\n",
        "Y,X\n6,8\n",
        &format!("{titles}\"y\";\"x\"\n6 8\n"),
    ] {
        for bytes in saved_forms(text) {
            assert_eq!(points(&bytes), Ok(vec![[8, 6]]), "{text}");
        }
    }
    assert!(
        points(format!("{titles}one more\nx y\n8 6\n"))
            .unwrap_err()
            .starts_with("in:1: ")
    );
}

#[test]
fn doubtful_lists_are_refused_at_their_line() {
    for (text, start) in [
        (
            "1 2\n8 O\n",
            "in:2: expected y, a whole number, found \"O\"",
        ),
        ("O 6\n1 2\n", "in:1: expected x"),
        ("title\n", "in:1: expected 2 numbers (x y), found 1 field"),
        ("1 2\nx y\n", "in:2: expected x"),
        ("x y z\n1 2 3\n", "in:1: expected 2 numbers"),
        ("1 2\r\r3 4 5\r", "in:3: expected 2 numbers"),
        ("1 2\r\r\n3\r\r\n", "in:2: expected 2 numbers"),
        ("8,,6\n", "in:1: expected no empty cell"),
        ("8 \"\" 6\n", "in:1: expected no empty cell"),
        ("1.000 6\n", "in:1: expected x, found \"1.000\""),
        ("1.23457E+11 6\n", "in:1: expected x, found"),
        ("\"1,5\",6\n", "in:1: expected no comma"),
        ("1,000\n", "in:1: expected y, found \"000\""),
        ("1\u{a0}050\n", "in:1: expected y, found \"050\""),
        ("\"8 6\n", "in:1: expected a closing quote"),
        ("1 2\n#N/A\n", "in:2: expected a number"),
        ("1 2\n\x1a\n3 4\n", "in:3: expected the end of the file"),
        ("1\0 \x002\0", "in:1: expected text"),
        (
            "1 \x1b[2J\n",
            "in:1: expected 2 numbers (x y), found 3 fields in \"1 \\u{1b}[2J\"",
        ),
    ] {
        let message = points(text).unwrap_err();
        assert!(message.starts_with(start), "{text:?}: {message}");
    }
}

#[test]
fn endless_input_is_refused() {
    for (byte, message) in [(0, "binary"), (b'7', "line end"), (b' ', "line end")] {
        let error = read_grid(Lines::new(Source::new("in", io::repeat(byte)))).unwrap_err();
        assert!(error.to_string().contains(message), "{}", error.to_string());
    }
}

#[test]
fn grids_read_the_same_however_they_are_drawn() {
    let expected = drawn(&["..#", "#.."]);
    for rows in [
        "..#\n*..\n",
        "001\n100\n",
        ". . x\nX,.,.\n",
        "0.0;0.0;1.0\n\"1\";\"0\";\"0\"\n",
        "．．＃\n１００\n",
    ] {
        for size in ["", "2\n", "2 3\n", "２，３\n"] {
            for bytes in saved_forms(&format!("{size}{rows}")) {
                assert_eq!(grid(&bytes), expected, "{size}{rows}");
            }
        }
        for bytes in saved_forms(&format!("2\n3\n{rows}")) {
            assert_eq!(judge_grid(bytes), expected, "{rows}");
        }
    }
    for matrix in [
        "[[0,0,1],[1,0,0]]",
        "[\n [\n 0,\n 0,\n 1\n ],\n [1, 0,\n0]\n]\n",
        "[[0 0 1]\n [1 0 0]]",
        "[0,0,1],[1,0,0]",
    ] {
        assert_eq!(grid(matrix), expected, "{matrix}");
    }
    assert_eq!(judge_grid("2 3 001 100"), expected);
    assert_eq!(judge_grid("2 1 . #"), drawn(&[".", "#"]));
    assert_eq!(grid("1 1\n0 0\n"), drawn(&["##", ".."]));
    assert_eq!(grid("1 1\n0\n"), drawn(&["."]));
    assert_eq!(grid("1\n"), drawn(&["#"]));
}

#[test]
fn doubtful_grids_are_refused() {
    for (text, start) in [
        ("", "in:1: expected a grid"),
        ("...\n..\n", "in:2: expected a row of 3 cells, found 2"),
        ("3\n..\n..\n", "in:3: expected 3 rows"),
        ("1 2\n..\n..\n", "in:3: expected 1 row,"),
        ("2 3\n..\n..\n", "in:2: expected a row of 3 cells"),
        (
            "999999999999 999999999999\n",
            "in:1: expected 999999999999 rows",
        ),
        ("..\n.o\n", "in:2: expected a free cell"),
        ("# walls\n..\n", "in:1: expected a free cell"),
        ("1\n0\n", "in: the first line reads both"),
        ("0.0\n0.0\n", "in:1: expected one character"),
        ("[\"..\", \".#\"]", "in:1: expected one character"),
        ("[0 1; 0 0]", "in:1: expected each row"),
        ("0,,1\n", "in:1: expected no empty cell"),
        ("[[0],[],[0]]", "in:1: expected a row of cells"),
        ("[[0,1],[0,0]", "in:1: expected a closing bracket"),
    ] {
        let message = grid(text).unwrap_err();
        assert!(message.starts_with(start), "{text:?}: {message}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// `read` also holds the fast path to the slow one, which is all that a trickle takes.
    #[test]
    fn any_bytes_give_a_value_or_a_placed_message(
        bytes in prop_oneof![
            proptest::collection::vec(any::<u8>(), 0..40),
            proptest::collection::vec(any::<u8>(), 0..20).prop_map(|units| [vec![0xff, 0xfe], units].concat()),
            "[0-2 \n]{0,40}".prop_map(String::into_bytes),
            "[-0-2.#xye^+_,;\"' \t\r\n\\[\\]\x1a，１]{0,24}".prop_map(String::into_bytes),
        ],
    ) {
        let messages = [points(&bytes).err(), tokens(&bytes).err(), grid(&bytes).err(), judge_grid(&bytes).err()];
        for message in messages.into_iter().flatten() {
            prop_assert!(message.starts_with("in:") && !message.contains(char::is_control), "{}", message);
        }
    }
}
