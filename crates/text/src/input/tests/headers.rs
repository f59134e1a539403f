//! Lines that name a list's columns, and lines that only seem to.

use super::reading::{points, saved_forms};

#[test]
fn a_header_picks_its_columns() {
    for text in [
        "# y x\n6 8\n",
        "```csv\ny,x\n6,8\n```\n",
        "# made on Monday\n#y,x\n6,8\n",
        "# y x weight\n6 8 0.5\n",
        "# the x and y of each wall\n8 6\n",
        "Walls at y x\nx y\n8 6\n",
        "x,y,remarks\n8,6,by the door #2\n",
        "x,y,remarks\n8,6\n",
        "x y remarks\n8 6 by the door\n",
        "name;y;cost;x\nBob's [2];6;#N/A;8\n;;;\n",
        "x,note,y\n8,\"a, \"\"b\"\"\n1,2,3\",6 # last\n# 1,a,2\n",
        "备注,x,y\n门口，左边,8,6\n",
        "备注，x，y\n门口，８，６\n",
        "id\tx\ty\n\t8\t6\n",
    ] {
        for bytes in saved_forms(text) {
            assert_eq!(points(&bytes), Ok(vec![[8, 6]]), "{text}");
        }
    }
    assert_eq!(points("# x y\n8 6\n# y x\n6 8\n"), Ok(vec![[8, 6]; 2]));
}

#[test]
fn rows_that_do_not_fit_their_header_are_refused() {
    for (text, start) in [
        ("x,y,X\n1,2,3\n", "in:1: expected one column for x"),
        ("id,x,y\n1,2\n", "in:2: expected 3 cells"),
        ("x,y,note\n1,000,2,a\n", "in:2: expected 3 cells"),
        ("x,y,note\n1,,a\n", "in:2: expected a number under"),
        ("x,y,note\n1 2,3,a\n", "in:2: expected 2 numbers"),
        ("x,y,note\n#N/A,2,a\n", "in:2: expected a number, found"),
        ("x,y,note\n1,2,\"a\n3,4,b\n", "in:3: expected a closing"),
        ("id,x,y\n#1,2,3\n", "in:2: \"#1,2,3\" reads both"),
        ("# y x of each wall\n6 8\n", "in:2: a comment above"),
        ("# x y\nO 6\n1 2\n", "in:2: expected x"),
    ] {
        let message = points(text).unwrap_err();
        assert!(message.starts_with(start), "{text:?}: {message}");
    }
}

#[test]
fn a_first_row_that_counts_may_be_a_header() {
    for text in [
        "0,1\n2,3",
        "0;1\n2;3",
        "0\t1\n2\t3",
        "\"0\",\"1\"",
        ",0,1\n,2,3",
    ] {
        let message = points(text).unwrap_err();
        assert!(message.contains("header line x,y"), "{text}: {message}");
    }
    for text in [
        "0 1\n2 3",
        "x,y\n0,1\n2,3",
        "# x,y\n0,1\n2,3",
        "(0,1)\n(2,3)",
    ] {
        assert_eq!(points(text), Ok(vec![[0, 1], [2, 3]]), "{text}");
    }
}
