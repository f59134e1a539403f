"""Each keyword, in each of its forms, against a list of all paths."""

import inspect
import math
from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from reference import CLASSIC, area, is_safe, on_board, trace, turns, words

import latpath
from latpath import Board

MOTZKIN = {"U": (1, 1), "H": (1, 0), "D": (1, -1)}
COMPASS = {"N": (0, 1), "E": (1, 0), "S": (0, -1), "W": (-1, 0)}


def where(is_open):
    return on_board(5, 4, is_open)


def such_that(is_kept):
    return list(filter(is_kept, on_board(5, 4)))


def without(*blocks):
    return where(lambda x, y: (x, y) not in blocks)


CASES = [
    ({"knights": [(0, 3), (-1, 4)]}, where(lambda x, y: is_safe(x, y, (0, 3)) and is_safe(x, y, (-1, 4)))),
    ({"knights": ((0, 3), (5, 0))}, where(lambda x, y: is_safe(x, y, (0, 3)) and is_safe(x, y, (5, 0)))),
    ({"blocks": (1, 2)}, without((1, 2))),
    ({"blocks": [1, 2]}, without((1, 2))),
    ({"blocks": ["0,1", (3, 1)]}, without((0, 1), (3, 1))),
    ({"blocks": [[0, 1], [3, 1]]}, without((0, 1), (3, 1))),
    ({"blocks": {(1, 2), (3, 1)}}, without((1, 2), (3, 1))),
    ({"blocks": np.array([[1, 2], [3, 1]])}, without((1, 2), (3, 1))),
    ({"blocks": np.empty((0, 2), int)}, without()),
    ({"blocks": [((1, 2), (3, None))]}, without(*product((1, 2), (3, 4)))),
    ({"blocks": (range(1, 3), range(2, 3))}, without((1, 2), (2, 2))),
    ({"band": (0, None)}, where(lambda x, y: x >= y)),
    ({"band": (-1, 2)}, where(lambda x, y: -1 <= x - y <= 2)),
    ({"band": range(-1, 2)}, where(lambda x, y: x - y in range(-1, 2))),
    ({"band": range(2, -1, -1)}, where(lambda x, y: x - y in range(2, -1, -1))),
    ({"band": "..1"}, where(lambda x, y: x - y <= 1)),
    ({"band": (0, 0)}, []),
    ({"no_cross": True}, where(lambda x, y: x >= y)),
    ({"bounds": [(0, 1), range(2), (None, 3), [1, None], (2, 9), (0, 4)]},
     where(lambda x, y: [0, 0, 0, 1, 2, 0][x] <= y <= [1, 1, 3, 4, 4, 4][x])),
    ({"bounds": [range(0)] + [(0, 4)] * 5}, []),
    ({"diagonal_steps": True}, on_board(5, 4, steps=CLASSIC | {"X": (1, 1)})),
    ({"steps": [(1, 0), (1, 2)]}, on_board(5, 4, steps={"A": (1, 0), "B": (1, 2)})),
    ({"steps": "U=1,1 H=1,0 D=1,-1"}, on_board(5, 4, steps=MOTZKIN)),
    ({"keep": ["2y<=2x+2", "x-y<3"]}, where(lambda x, y: y <= x + 1 and x - y < 3)),
    ({"start": (1, 0), "target": (4, 3)}, on_board(5, 4, start=(1, 0), target=(4, 3))),
    ({"via": [(3, 3), (1, 2)]}, such_that(lambda word: {(3, 3), (1, 2)} <= set(trace(word)))),
    ({"avoid": ["DDD", "RR"]}, such_that(lambda word: "DDD" not in word and "RR" not in word)),
    ({"where": {"turns": range(2, 4), "area": (9, None)}},
     such_that(lambda word: turns(word) in range(2, 4) and area(word) >= 9)),
    ({"where": [("area", 0)]}, such_that(lambda word: area(word) == 0)),
    ({"length": 0}, []),
]  # fmt: skip


@pytest.mark.parametrize(("rules", "paths"), CASES, ids=[str(rules) for rules, _ in CASES])
def test_a_rule_keeps_the_right_paths(rules, paths):
    board, free = Board(5, 4, **rules), len(on_board(5, 4))
    assert list(board.paths()) == paths
    assert (board.count(), board.count(mod=7)) == (len(paths), len(paths) % 7)
    assert board.count_decimal() == str(len(paths))
    assert board.total("turns") == sum(map(turns, paths))
    tally = Counter(map(turns, paths))
    assert board.by("turns") == [tally[value] for value in range(max(tally, default=0) + 1)]
    assert board.by("turns", values=range(2, 12), mod=3) == [tally[value] % 3 for value in range(2, 12)]
    if not rules.keys() & {"steps", "diagonal_steps", "start", "length"}:
        assert board.count(complement=True) == free - len(paths)
        assert board.probability() == Fraction(len(paths), free) == 1 - board.probability(complement=True)
    assert eval(repr(board)) == board


def test_the_plane_and_lengths():
    paths = words((1, 0), lambda x, y: y >= -1, steps=COMPASS, longest=5)
    board = Board(steps=COMPASS, keep="y>=-1", target=(1, 0), length=range(2, 6))
    assert list(board.paths()) == [word for word in paths if len(word) >= 2]
    assert Board(start=(-2, -2), target=(0, 0), blocks=[(-1, -1)]).count() == 2


def test_several_ends_and_disjoint_paths():
    starts, targets = [(0, 1), (1, 0)], [(3, 4), (4, 3)]
    every = [on_board(4, 4, start=start, target=target) for start, target in product(starts, targets)]
    assert Board(4, 4, start=starts, target=targets).count() == sum(map(len, every))
    assert Board(3, 3, target=(3, (None, None))).count() == 1 + 4 + 10 + 20
    pairs = product(every[0], every[3])
    apart = sum(set(trace(a, start=starts[0])).isdisjoint(trace(b, start=starts[1])) for a, b in pairs)
    assert Board(4, 4, start=starts, target=targets, disjoint=True).count() == apart


def test_weights_and_cells():
    weighted = Board(5, 4, weight={"turns": 3, "area": 2})
    assert weighted.count() == sum(3 ** turns(word) * 2 ** area(word) for word in on_board(5, 4))
    in_cells = Board(6, 5, cells=True, blocks=[(2, 3)], keep="y<=x+1")
    assert list(in_cells.paths()) == where(lambda x, y: (x, y) != (1, 2) and y <= x + 1)
    assert in_cells.extent() == (range(1, 7), range(1, 6))


@pytest.mark.parametrize(("rows", "columns"), [(1, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 2)])
def test_every_small_grid_in_every_form(rows, columns):
    for cells in product((0, 1), repeat=rows * columns):
        walls = np.array(cells).reshape(rows, columns)
        expected = on_board(rows - 1, columns - 1, lambda x, y, walls=walls: not walls[x, y])
        drawn = ["".join(row) for row in np.where(walls, "#", ".")]
        forms = [np.where(walls, "x", ".")]
        for digits in [walls, walls.tolist(), list(walls), walls == 1, walls * 1.0]:
            if cells[0] == cells[-1] == 1 and on_board(rows - 1, columns - 1, lambda x, y, w=walls: w[x, y]):
                with pytest.raises(ValueError, match='walls="0" or walls="1"'):
                    Board(grid=digits)
            else:
                forms.append(digits)
        boards = [Board(grid=grid) for grid in [*forms, drawn, "\n".join(drawn)]]
        boards += [Board(grid=1 - walls, walls="0"), Board(grid=np.where(walls, "H", " "), walls="H")]
        assert len(set(boards)) == 1
        assert list(boards[0].paths()) == expected


def test_a_grid_of_strings_reads_as_its_file_does():
    assert Board(grid=["3\n", "S..\n", ".H.\n", "..G\n"], walls="H").count() == 2
    assert Board(grid="\r\n0,0,0\r\n0,1,0\r\n0,0,0\r\n").count() == 2
    with pytest.warns(UserWarning, match="no cell is a wall") as caught:
        Board(grid="..", walls="H").count()
    assert [warning.filename for warning in caught] == [__file__]


def test_a_table_has_the_paths_to_each_point():
    def is_open(x, y):
        return is_safe(x, y, (0, 4))

    expected = [[len(on_board(x, y, is_open)) for y in range(7)] for x in range(6)]
    assert Board(5, 6, knights=[(0, 4)]).table() == expected
    assert Board(70, 70).table()[70] == [math.comb(70 + y, y) for y in range(71)]
    plane = Board(start=(-1, -2), target=(1, -1))
    assert (plane.extent(), plane.table()) == ((range(-1, 2), range(-2, 0)), [[1, 1], [1, 2], [1, 3]])


@pytest.mark.parametrize(
    "ns", [range(9), range(3, 4), range(0), range(1, 200, 7), range(90, 2, -5), range(5, 6, 10**30)]
)
def test_a_sequence_follows_its_range(ns):
    catalan = [math.comb(2 * n, n) // (n + 1) for n in ns]
    dyck = {"steps": {"U": (1, 1), "D": (1, -1)}, "keep": "y>=0", "target": ("2n", 0)}
    assert latpath.sequence(ns, "n", "n", band=(0, None)) == latpath.sequence(ns, **dyck) == catalan
    assert latpath.sequence(ns, "n", 3, mod=11) == [math.comb(n + 3, 3) % 11 for n in ns]
    assert latpath.sequence(ns, **dyck, probability=True) == [Fraction(1, n + 1) for n in ns]
    assert latpath.sequence(ns, **dyck, complement=True) == [math.comb(2 * n, n + 1) for n in ns]


def test_a_sequence_of_statistics():
    ns = range(1, 12, 2)
    narayana = [[math.comb(n, k) * math.comb(n, k - 1) // n for k in range(1, n + 1)] for n in ns]
    assert latpath.sequence(ns, "n", "n", band=(0, None), by="DR", values=(1, "n")) == narayana
    assert latpath.sequence(ns, "n", "n", total="area") == [math.comb(2 * n, n) * n * n // 2 for n in ns]


@pytest.mark.parametrize("n", [30, 64, 65, 66, 130, 1000, 20_000])
def test_a_probability_is_in_lowest_terms(n):
    free = math.comb(2 * n, n)
    for x, y in [(1, 1), (n // 2, n // 3), (n, 0), (n // 2, n // 2)]:
        through = math.comb(x + y, x) * math.comb(2 * n - x - y, n - x)
        for rule, count in [("via", through), ("blocks", free - through)]:
            found = Board(n, n, **{rule: (x, y)}).probability()
            assert found.as_integer_ratio() == Fraction(count, free).as_integer_ratio()


def test_the_signatures_have_the_keywords_of_the_rule_table():
    table = {keyword for keyword, _ in latpath._native.keywords()}
    of_board = set(inspect.signature(latpath.Board).parameters) - {"n", "m", "more"}
    of_questions = {
        *inspect.signature(latpath.sequence).parameters,
        *inspect.signature(latpath.chance).parameters,
    }
    assert of_board == set(latpath._rules.KEYWORDS) == set(latpath._rules.RuleKeywords.__annotations__)
    assert table - of_board == of_questions & table
    assert all(f"{keyword}: " in latpath.Board.__doc__ for keyword in of_board)
