//! Titles, fences, bars and labels around a grid.

use super::reading::{drawn, grid, judge_grid, named_grid, saved_forms};

#[test]
fn a_frame_is_no_part_of_the_grid() {
    let expected = drawn(&["..#", "#.."]);
    for text in [
        "Input:\n..#\n#..\n",
        "In:\n..#\n#..\n",
        "输入：\n2 3\n..#\n#..\n",
        "# Level 1\n\nCase #2:\n..#\n#..\n",
        "Warehouse\n..#\n#..\n",
        "sep=;\n.;.;1\n1;.;.\n",
        "```\n..#\n#..\n```\n",
        "Example 1:\n```python\n[[0,0,1],\n[1,0,0]]\n```\n",
        "type octile\nheight 2\nwidth 3\nmap\n..#\n#..\n",
        "P1\n# CREATOR: GIMP\n3 2\n0 0 1\n1 0 0\n",
        "P1 3 2\n001\n100\n",
        "     [,1] [,2] [,3]\n[1,]    0    0    1\n[2,]    1    0    0\n",
        "      [,1]  [,2]  [,3]\n[1,] FALSE FALSE  TRUE\n[2,]  TRUE FALSE FALSE\n",
        "     [,1] [,2] [,3]\n[1,] \".\"  \".\"  \"#\" \n[2,] \"#\"  \".\"  \".\" \n",
        "| 0 | 0 | 1 |\n| 1 | 0 | 0 |\n",
        ".|.|#\n#|.|.\n",
        "│..#│\n│#..│\n",
    ] {
        for bytes in saved_forms(text) {
            assert_eq!(grid(&bytes), expected, "{text}");
        }
        assert_eq!(named_grid("#1", text), expected, "{text}");
    }
    assert_eq!(grid("Floor plan,,\n,,\n0,0,1\n1,0,0\n"), expected);
    assert_eq!(grid("0 0 -1\n-1 0 0\n"), expected);
    assert_eq!(named_grid("x", "|   |   | x |\n| x |   |   |\n"), expected);
}

#[test]
fn a_row_with_a_slip_is_no_title() {
    for first in [
        "HHH",
        "SFH",
        ".o.",
        "abc..",
        "start 0 0",
        "0,0,wall",
        "Input: ..#",
        "Input: 100",
        "False",
        "Flase False",
    ] {
        let message = grid(format!("{first}\n...\n...\n")).unwrap_err();
        assert!(message.contains("expected"), "{first}: {message}");
    }
    for text in ["abca\nabc\n", "SFF\nFHFF\n", "| | |\n|-|-|\n| |H|\n"] {
        assert!(named_grid("H", text).is_err(), "{text}");
    }
}

#[test]
fn a_frame_that_disagrees_with_its_grid_is_refused() {
    for (text, start) in [
        ("P1\n2 3\n001\n100\n", "in:3: expected a row of 2 cells"),
        ("```\n..\n..\n```\n```\n..\n```", "in:6: expected one grid"),
        (
            " [,1]\n[1,] 0\n [,2]\n[1,] 0\n",
            "in:3: expected a row that",
        ),
        ("Input:\n", "in:1: expected a grid"),
    ] {
        let message = grid(text).unwrap_err();
        assert!(message.starts_with(start), "{text:?}: {message}");
    }
}

#[test]
fn a_judge_takes_only_its_own_marks() {
    for text in ["1 2 S.", "1 2 0 -1"] {
        assert!(judge_grid(text).unwrap_err().contains("expected a free"));
    }
}
