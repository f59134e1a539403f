//! Input that is endless, enormous or random.

use std::io;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::reading::{drawn, grid, judge_grid, named_grid, points, tokens};
use crate::input::lines::PIECE_BYTES;
use crate::input::{Lines, Marks, Source, read_grid};

#[test]
fn endless_input_is_refused() {
    for (byte, message) in [(0, "binary"), (b'7', "line end"), (b' ', "line end")] {
        let error = read_grid(
            Lines::new(Source::new("in", io::repeat(byte))),
            &Marks::Usual,
            &drop,
        )
        .err()
        .unwrap();
        assert!(error.to_string().contains(message), "{}", error.to_string());
    }
}

#[test]
fn a_long_line_is_read_in_pieces() {
    let count = PIECE_BYTES as i128 / 5;
    let pairs: Vec<String> = (0..count).map(|x| format!("({x}, 7)")).collect();
    let list = format!("[{}]\n", pairs.join(", "));
    assert_eq!(points(&list), Ok((0..count).map(|x| [x, 7]).collect()));
    assert!(points(format!("# {list}")).unwrap_err().contains("comment"));
    assert!(
        points(format!("{list}oops"))
            .unwrap_err()
            .starts_with("in:2: ")
    );

    let rows = vec!["..#"; PIECE_BYTES / 6];
    for row in ["[0,0,1]", "\"..#\"", "['.','.','#']"] {
        let matrix = format!("[{}]", vec![row; rows.len()].join(","));
        assert!(grid(matrix) == drawn(&rows), "{row}");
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
            "(array\\(|np.int8\\(|dtype=|a = |[01]\\.|e\\+|,0,1|\\.\\.\\.|#é!|[01,\t\n()\\[\\]']){0,12}".prop_map(String::into_bytes),
            "(x|y|z|# |P1|Input:|```|\\[,1\\]|\\[1,\\]|-1|[01S|,; \"\n]){0,16}".prop_map(String::into_bytes),
            "[0-2 \n]{0,40}".prop_map(String::into_bytes),
            "[-0-2.#xye^+_,;\"' \t\r\n\\[\\]\x1a，１]{0,24}".prop_map(String::into_bytes),
        ],
    ) {
        let messages = [points(&bytes).err(), tokens(&bytes).err(), grid(&bytes).err(), named_grid("1", &bytes).err(), judge_grid(&bytes).err()];
        for message in messages.into_iter().flatten() {
            prop_assert!(message.starts_with("in:") && !message.contains(char::is_control), "{}", message);
        }
    }
}
