use super::reading::{drawn, grid, judge_grid, named_grid, saved_forms};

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
        ("..\n# walls\n", "in:2: expected a free cell"),
        ("1\n0\n", "in: the first line reads both"),
        ("0.0\n0.0\n", "in:2: expected one character"),
        ("0.000000\n1.000000\n", "in:2: expected one character"),
        ("[.., .#]", "in:1: expected one character"),
        ("0,(1),0\n", "in:1: found \"(1)\""),
        ("[\"# \", \" #\"]", "in:1: expected a cell, found \" \""),
        ("S,o\n0,0\n", "in:1: expected a free cell"),
        (",0,1\n1,0,0\n0,0,0\n", "in:3: expected the row to start"),
        ("[0 1; 0 0]", "in:1: expected each row"),
        ("0,,1\n", "in:1: expected no empty cell"),
        ("0,0;1,0\n", "in:1: expected commas between all"),
        ("0,0\t1,0\n", "in:1: expected commas between all"),
        ("0,0 1,0\n", "in:1: expected commas between all"),
        ("..\n..\n\n..\n", "in:4: expected one grid"),
        ("..\n\n..\n\n\n\n..\n", "in:7: expected one grid"),
        ("[0,0]\n[0,0]\n\n[0,0]", "in:4: expected one grid"),
        ("0,0\n,\n0,0\n", "in:3: expected no empty row"),
        ("0\t0\n\t\n0\t0\n", "in:3: expected no empty row"),
        ("0 1\n-1 0\n", "in: the grid has both 1 and -1"),
        (".T\nT.\n", "in: 2 cells are T"),
        ("[[0],[],[0]]", "in:1: expected a row of cells"),
        ("[[0,1],[0,0]", "in:1: expected a closing bracket"),
    ] {
        let message = grid(text).unwrap_err();
        assert!(message.starts_with(start), "{text:?}: {message}");
    }
}

#[test]
fn blank_cells_never_shrink_or_shift_a_grid() {
    for text in [
        ",,\n,x,\n,,\n",
        ";;\n;1;\n",
        "\t\t\n\tx\t\n",
        "x,\nx,\n",
        ",\nx,x\n",
        "   \n # \n   \n",
        "\"\",\"x\"\n",
        ",0,0\n0,0,\n",
        "0\t\t1\n\t0\t1\n",
        "0,1,\n0,,\n",
        "0,,1\n",
        "[['', 'x'], ['', '']]",
        ",0,1\n0,x,\n1,,\n",
    ] {
        let message = grid(text).unwrap_err();
        assert!(message.contains("--walls"), "{text:?}: {message}");
    }
    for margin in [",0,1,\n,0,0,\n,,,\n", "\t0\t\t1\n\t0\t\t0\n", "  .#\n..\n"] {
        assert_eq!(grid(margin), drawn(&[".#", ".."]), "{margin:?}");
    }
}

#[test]
fn named_walls_leave_every_other_cell_free() {
    let expected = drawn(&["...", ".#.", "..."]);
    for (walls, text) in [
        ("x", ",,\n,x,\n,,\n"),
        ("x", "\u{feff};;\r\n#;x;1\r\n;;\r\n"),
        ("x", "\t\t\n\tx\t\n\t\t\n"),
        ("x", "\"\",\"\",\"\"\n\"\",\"x\",\"\"\n\"\",\"\",\"\"\n"),
        ("x", "3,3,\n,,\n,x,\n,,\n"),
        ("x", ",0,1,2\n0,,,\n1,,x,\n2,,,\n"),
        ("x", ",a,b,c\n0,,,\n1,,x,\n2,,,\n"),
        ("x", "[['S', '', ' '], ['', 'x', ''], ['', '', '']]"),
        ("#H", "S..\n.H.\n..G\n"),
        ("H", "3\nS . .\n. H .\n. . G\n"),
        ("H", "desc = [\"SFF\", \"FHF\", \"FFG\"]"),
        ("=", "S..\n.=.\n...\n"),
        ("墙", "起空空\n空墙空\n空空终\n"),
        ("0", "[[1., 1., 2.], [True, False, True], [1, 1, 1]]"),
        ("1", "0,1,2\n0,0,0\n0,1,0\n0,0,0\n"),
        ("1", "222\n212\n222\n"),
        ("-1", " 0  1  0\n 0 -1  0\n 2  0  0\n"),
        ("-1", "[[0., 0., 0.], [0., -1., 1.], [0., 0., 0.]]"),
        ("H", "S,F,a\nF,H,F\nF,F,G\n"),
        ("H", "3 3\na,b,c\n.,H,.\n.,.,.\n"),
        ("H", "abc\nbHa\nccc\n"),
        ("H", "h..\n.H.\n...\n"),
        ("|", "...\n.|.\n...\n"),
    ] {
        assert_eq!(named_grid(walls, text), expected, "{text:?}");
    }
    assert_eq!(named_grid("H", "2 2\nS H\n. G\n"), drawn(&[".#", ".."]));
    for (text, start) in [
        ("3 2\nS H\n. G\n", "in:3: expected 3 rows"),
        (",H\n,,\n", "in:2: expected a row of 2 cells"),
        (",,\n,abc,\n", "in:2: expected one character"),
        ("S  H\n H G\n", "in:2: expected cells below"),
        ("S H\n   \nH G\n", "in:2: expected a row, found only spaces"),
        ("S .,\n", "in:1: expected one kind of separator"),
        (".h\n..\n", "in: no cell is the wall \"H\""),
        ("a,b\n.,H\n", "in: the first line reads both"),
        ("a b\n. H\n", "in: the first line reads both"),
        ("Maze\n..H.\n", "in: the first line reads both"),
        ("0,1,2\n2,H,0\n", "in: the first line reads both"),
        ("0,1\n.,H\n", "in: the first line reads both"),
        ("0,.,.\n1,H,.\n", "in: the first column reads both"),
        ("0,2\n1,H\n2,0\n", "in: the first column reads both"),
        (
            "S\u{200b}\n..\n",
            "in:1: expected a cell, found the invisible",
        ),
    ] {
        let message = named_grid("H", text).unwrap_err();
        assert!(message.starts_with(start), "{text:?}: {message}");
    }
}

#[test]
fn a_run_of_marks_is_not_taken_for_a_float_or_an_ellipsis() {
    assert_eq!(grid("00.0\n10.0\n"), drawn(&["....", "#..."]));
    assert_eq!(grid("0.\n.1\n"), drawn(&["..", ".#"]));
    assert_eq!(grid("[...]\n[.#.]\n"), drawn(&["...", ".#."]));
    assert_eq!(judge_grid("2 2 0. 0."), drawn(&["..", ".."]));
}
