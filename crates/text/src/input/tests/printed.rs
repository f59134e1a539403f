//! What Python 3.11, NumPy 2.4.6 and pandas 3.1.2 print, and how people paste it.

use super::reading::{drawn, grid, named_grid, points};

#[test]
fn printed_grids_read_as_clean_ones() {
    let expected = drawn(&["..#", "#..", "..."]);
    for text in [
        "[[0. 0. 1.]\n [1. 0. 0.]\n [0. 0. 0.]]",
        "[[False False  True]\n [ True False False]\n [False False False]]",
        "array([[0, 0, 1],\n       [1, 0, 0],\n       [0, 0, 0]])",
        "array([[0, 0, 1],\n       [1, 0, 0],\n       [0, 0, 0]], dtype=uint8)",
        "array([['.', '.', '#'],\n       ['#', '.', '.'],\n       ['.', '.', '.']], dtype='<U1')",
        "matrix([[0, 0, 1],\n        [1, 0, 0],\n        [0, 0, 0]])",
        "[array([0, 0, 1]), array([1, 0, 0]), array([0, 0, 0])]",
        "[[np.False_, np.False_, np.True_], [np.True_, np.False_, np.False_], [np.False_, np.False_, np.False_]]",
        "[[np.int64(0), np.int64(0), np.int64(1)], [np.int64(1), np.int64(0), np.int64(0)], [np.int64(0), np.int64(0), np.int64(0)]]",
        "[[False, False, True], [True, False, False], [False, False, False]]",
        "[[false, false, true], [true, false, false], [false, false, false]]",
        "['..#', '#..', '...']",
        "['..#' '#..' '...']",
        "[\n \"..#\",\n \"#..\",\n \"...\"\n]",
        "0.000000000000000000e+00 0.000000000000000000e+00 1.000000000000000000e+00\n1.000000000000000000e+00 0.000000000000000000e+00 0.000000000000000000e+00\n0.000000000000000000e+00 0.000000000000000000e+00 0.000000000000000000e+00\n",
        "0.000,0.000,1.000\n1.000,0.000,0.000\n0.000,0.000,0.000\n",
        ",0,1,2\n0,0,0,1\n1,1,0,0\n2,0,0,0\n",
        "\t0\t1\t2\n0\t0.0\t0.0\t1.0\n1\t1.0\t0.0\t0.0\n2\t0.0\t0.0\t0.0\n",
        "0,1,2\nFalse,False,True\nTrue,False,False\nFalse,False,False\n",
        "0,0,0,1\n1,1,0,0\n2,0,0,0\n",
        ",a,b,c\n0,0,0,1\n1,1,0,0\n2,0,0,0\n",
        "a,b,c\n0,0,1\n1,0,0\n0,0,0\n",
        "\"\",\"0\",\"1\",\"2\"\n\"0\",\".\",\".\",\"#\"\n\"1\",\"#\",\".\",\".\"\n\"2\",\".\",\".\",\".\"\n",
        "grid = np.array([[0, 0, 1],\n       [1, 0, 0],\n       [0, 0, 0]])",
        "Input: obstacleGrid = [[0, 0, 1], [1, 0, 0], [0, 0, 0]]",
        "int grid[3][3] =\n{{0,0,1},{1,0,0},{0,0,0}};",
    ] {
        assert_eq!(grid(text), expected, "{text}");
        if !text.starts_with("a,b,c") {
            assert_eq!(named_grid("1#", text), expected, "{text}");
        }
    }
    assert_eq!(grid("[[0.]\n [1.]]"), drawn(&[".", "#"]));
    assert_eq!(
        grid("1.000000000000000000e+00\n0.000000000000000000e+00\n"),
        drawn(&["#", "."])
    );
}

#[test]
fn printed_points_read_as_clean_ones() {
    for text in [
        "[(1, 1), (2000, 0)]",
        "[[   1    1]\n [2000    0]]",
        "[[1.e+00 1.e+00]\n [2.e+03 0.e+00]]",
        "array([[   1,    1],\n       [2000,    0]], dtype=int16)",
        "[(np.int64(1), np.int64(1)), (np.int64(2000), np.int64(0))]",
        "[array([1, 1], dtype=int16), array([2000,    0], dtype=int16)]",
        "[\n [\n  1,\n  1\n ],\n [\n  2000,\n  0\n ]\n]",
        "1.000000000000000000e+00 1.000000000000000000e+00\n2.000000000000000000e+03 0.000000000000000000e+00\n",
        ",x,y\n0,1,1\n1,2000,0\n",
        "\ty\tx\n4\t1\t1\n9\t0\t2000\n",
        ",0,1\n0,1.0,1.0\n1,2000.0,0.0\n",
        "blocks = {(1, 1), (2000,\n 0)}",
        "[[1., 1.], [2000., 0.]]",
    ] {
        assert_eq!(points(text), Ok(vec![[1, 1], [2000, 0]]), "{text}");
    }
    assert_eq!(points("array([], shape=(0, 2), dtype=int64)"), Ok(vec![]));
}

#[test]
fn a_part_of_a_matrix_or_more_than_one_is_refused() {
    for (text, cause) in [
        (
            "[[0 0]\n [0 0]\n [0 0]\n ...\n [0 0]\n [0 0]\n [0 0]]",
            "left some out",
        ),
        (
            "array([[0, 0, 0, ..., 0, 0, 0],\n       [0, 0, 0, ..., 0, 0, 0]], shape=(2, 2000))",
            "left some out",
        ),
        ("[[0,0],[0,0]]\n[[0,0],[0,0]]", "a second"),
        ("[[0,0],[0,0]]\n0 0\n", "a second"),
        ("0 0\n0 0\n[[0,0],[0,0]]", "a second"),
        ("x = [0, 1]\ny = [1, 1]", "a second"),
        ("[[[0 0]\n  [0 0]]\n\n [[0 0]\n  [0 0]]]", "a second"),
        ("(array([0, 1]), array([0, 1]))", "columns"),
        ("[[0,0],\n[0,0],\n", "closing bracket"),
    ] {
        for message in [grid(text).unwrap_err(), points(text).unwrap_err()] {
            assert!(message.contains(cause), "{text}: {message}");
        }
    }
    // As wide as a row of free cells.
    assert!(
        grid("[[0 0 0]\n ...\n [0 0 0]]")
            .unwrap_err()
            .contains("left some out")
    );
    assert!(
        grid("['..', '.#']\n['..', '..']")
            .unwrap_err()
            .contains("a second")
    );
}

#[test]
fn printed_points_that_may_be_wrong_are_refused() {
    for (text, cause) in [
        (
            ",x,y\n0,1,1.0\n1,2,\n",
            "in:3: expected a number under \"y\"",
        ),
        ("0,1,1\n1,2000,0\n", "index=False"),
        (",0,1\n", "pandas' header"),
        (
            "9.007199254740996000e+15 0.000000000000000000e+00\n",
            "rounded",
        ),
        ("[(1, 2, 3), (4,)]", "found 3 fields"),
        ("[1, 2, 3, 4]", "found 4 fields"),
        ("[[1.5, 2.]]", "expected x"),
        ("1. 5\n", "expected x"),
    ] {
        let message = points(text).unwrap_err();
        assert!(message.contains(cause), "{text}: {message}");
    }
}
