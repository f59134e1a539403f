"""Other dimensions and families."""

import pickle
from math import comb, factorial

import numpy as np
import pandas as pd
import pytest

import latpath
from latpath import Board


def multinomial(*sides):
    count = factorial(sum(sides))
    for side in sides:
        count //= factorial(side)
    return count


def test_a_box_counts_the_orders_of_its_steps():
    assert Board(3, 4, 5).count() == multinomial(3, 4, 5)
    assert Board(target=(3, 4, 5, 6)).count(mod=1000) == multinomial(3, 4, 5, 6) % 1000
    assert latpath.sequence(range(5), "n", "n", "n/2") == [multinomial(n, n, n // 2) for n in range(5)]
    assert list(Board(1, 0, 1).paths()) == ["AC", "CA"]


@pytest.mark.parametrize(
    "blocks",
    [
        (1, 2, 0),
        [1, 2, 0],
        [(1, 2, 0)],
        "1,2,0",
        np.array([[1, 2, 0]]),
        pd.DataFrame({"z": [0], "y": [2], "x": [1]}),
    ],
)
def test_a_point_in_space_has_many_forms(blocks):
    assert Board(3, 3, 3, blocks=blocks).count() == 1680 - multinomial(1, 2) * multinomial(2, 1, 3)


def test_a_tuple_of_spans_is_a_cuboid():
    assert Board(3, 3, 3, blocks=((1, 2), (1, 2), (0, 3))).count() == 2 * comb(9, 3)


def test_on_a_line_a_step_is_an_integer_and_a_place_a_span():
    def walks(target):
        return Board(steps={"U": 1, "D": -1}, start=1, length=6, target=target).count()

    assert walks(3) == walks([3]) == walks([(3,)]) == walks(np.int64(3)) == comb(6, 4)
    assert walks([3, 7]) == comb(6, 4) + 1
    assert walks((3, 7)) == walks(range(3, 8)) == walks((3, None)) == comb(6, 4) + 6 + 1
    assert walks("..") == walks(None) == 2**6
    assert Board(3, steps=[1, 2]).table() == [[1, 0, 0, 0], [0, 1, 1, 0], [0, 0, 1, 2], [0, 0, 0, 1]]


def test_steps_may_be_a_set_or_have_ranges():
    published = {(-1, 0, 1), (-1, 1, 0), (0, 0, 1), (1, -1, 1), (1, 1, -1)}
    # A148493 and A005043.
    assert latpath.sequence(range(7), "octant", steps=published) == [1, 1, 2, 6, 21, 81, 330]
    riordan = {"U": (1, 1), "D": (1, (None, -1))}
    assert latpath.sequence(range(7), "motzkin", steps=riordan) == [1, 0, 1, 1, 3, 6, 15]
    paths = Board.family("motzkin", 3, steps=riordan).paths()
    assert (list(paths), "UUD(1,-2)" in paths) == (["UUD(1,-2)"], True)


@pytest.mark.parametrize(
    "board",
    [
        Board(2, 3, 4, via=(1, 1, 1)),
        Board(9, steps=[range(1, 4)], blocks=[4, 6]),
        Board(steps=[1, -1], length=6, target=(0, None)),
        Board.family("Dyck", 5, avoid="UUU"),
    ],
)
def test_a_board_comes_back_from_its_pickle_and_its_repr(board):
    for copy in (pickle.loads(pickle.dumps(board)), eval(repr(board))):
        assert (copy, copy.count()) == (board, board.count())
    assert board.count() > 1


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Board(3, 3, 3, blocks=[(1, 1)]), "2 coordinates"),
        (lambda: Board(3, 3, blocks=[(1, 1, 1)]), "3 coordinates"),
        (lambda: Board(3, 3, 3, knights=[(1, 1, 1)]), "only for the plane"),
        (lambda: Board(3, 3, 3).table(), "only for the plane"),
        (lambda: Board(3), "two sides"),
        (lambda: Board.family("dyke", 3), "nearest is dyck"),
        (lambda: Board.family("3", 3), "no family"),
        (lambda: latpath.sequence(range(3), "moztkin"), "nearest is motzkin"),
    ],
)
def test_a_bad_rule_names_its_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()
