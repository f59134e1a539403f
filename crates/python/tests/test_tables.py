"""Data frames and arrays whose names or marks say more than their order does."""

import pickle

import numpy as np
import pandas as pd
import pytest

from latpath import Board


@pytest.mark.parametrize(
    "frame",
    [
        pd.DataFrame({"y": [3], "x": [5]}),
        pd.DataFrame({"Col": [3], "remarks": ["by the door"], "Row": [5], "share": [0.5]}),
        pd.DataFrame([[5, 3]]),
        pd.DataFrame({"x": [5], "across": [3]}),
        np.array([(3, 5)], dtype=[("y", int), ("x", int)]),
    ],
)
def test_names_order_the_columns(frame):
    for keyword in ("blocks", "knights", "via", "target"):
        assert Board(6, 8, **{keyword: frame}) == Board(6, 8, **{keyword: [(5, 3)]})


def test_bounds_and_steps_have_names_too():
    assert Board(1, 2, bounds=pd.DataFrame({"hi": [1, 2], "lo": [0, 1]})).count() == 1
    assert Board(1, 4, steps=pd.DataFrame({"dy": [2, 0], "dx": [0, 1]})).count() == 3


@pytest.mark.parametrize("names", [["y", "z"], ["x", "row"]])
def test_doubtful_names_are_refused(names):
    with pytest.raises(ValueError, match="blocks: expected one column x and one y"):
        Board(6, 8, blocks=pd.DataFrame([[3, 5]], columns=names))


def test_cells_mark_the_ends():
    maze = [list(row) for row in ["#####", "#S..#", "#.#.#", "#..E#", "#####"]]
    for board in (Board(grid=maze), Board(grid=np.array(maze), walls="#")):
        assert board.count() == pickle.loads(pickle.dumps(board)).count() == 2
    assert Board(grid=maze, target=(1, 3)).count() == 1
    assert Board(grid=[["G", "G"], ["#", "G"]], walls="#", target=(1, 1)).count() == 1
    assert Board(grid=np.array([[0, 0], [-1, 0]])).count() == 1


def test_doubtful_cells_are_refused():
    ring = np.array([[1, 1, 1], [1, 0, 1], [1, 1, 1]])
    assert [Board(grid=ring, walls=wall).count() for wall in "01"] == [2, 0]
    assert Board(grid=ring, start=(1, 1), target=(1, 1)).count() == 1
    for keywords, cause in [
        ({"grid": ring}, "both 1"),
        ({"grid": [[0, 1], [0, 1]], "start": (0, 1)}, "both 1"),
        ({"grid": [[0, 1], [-1, 0]]}, "both 1 and -1"),
        ({"grid": [[".", "H"]], "walls": "h"}, "change its case"),
    ]:
        with pytest.raises(ValueError, match=cause):
            Board(**keywords)
