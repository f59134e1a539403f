"""Boards and their paths as Python objects."""

import copy
import math
import pickle
import random
from collections import Counter
from itertools import islice
from xml.etree import ElementTree

import pytest
from reference import is_safe, on_board

import latpath
from latpath import Board

EVERY_RULE = {
    "knights": [(0, 6)],
    "blocks": [(1, 1), ((3, 4), 0)],
    "band": (-4, None),
    "no_cross": True,
    "bounds": [(0, None)] * 7,
    "steps": {"D": (1, 0), "R": (0, 1)},
    "keep": "y<=2x+3",
    "start": (1, 0),
    "target": (6, 6),
    "via": (5, 4),
    "length": range(30),
    "avoid": "RRRR",
    "where": {"turns": (1, None)},
    "weight": {"DR": 2},
}

# Board(8, 6, knights=[(0, 4)], band=(None, 5)), as the first release stored it.
FIRST_PICKLE = (
    b"ccopy_reg\n_reconstructor\n(clatpath\nBoard\nc__builtin__\nobject\nNtR"
    b"(I1\n(I8\nI6\nt(dVknights\n(l(I0\nI4\ntasVband\n(NI5\ntstb."
)


def test_equal_rules_make_equal_boards():
    first = Board(8, 6, blocks=[(1, 2), (3, 3)], band=range(-2, 4), avoid="DDD", knights=[], cells=False)
    second = Board(8, 6, blocks=iter([[3, 3], (1, 2), (3, 3)]), band=(-2, 3), avoid=["DDD"])
    assert first == second
    assert hash(first) == hash(second)
    assert first != (8, 6)
    assert Board(3, 3, weight={"D": 2, "R": 3}) == Board(3, 3, weight={"R": 3, "D": 2})
    assert Board(3, 3, start=[(0, 0), (1, 1)]) == Board(3, 3, start=[(1, 1), (0, 0)])
    one_rule_each = [Board(6, 6, **{keyword: rule}) for keyword, rule in EVERY_RULE.items()]
    others = [Board(6, 6, **{keyword: True}) for keyword in ("cells", "diagonal_steps", "disjoint")]
    others += [Board(6, 6), Board(6, 7), Board(grid=".x"), Board(grid=".x", walls=".")]
    assert len({*one_rule_each, *others}) == len(EVERY_RULE) + len(others)


def test_a_board_is_immutable():
    blocks = [[1, 1]]
    board = Board(2, 2, blocks=blocks)
    blocks[0][0] = 0
    assert (board.count(), repr(board)) == (2, "Board(2, 2, blocks=[(1, 1)])")
    with pytest.raises(AttributeError):
        board.blocks = []


def test_a_long_repr_is_cut_short():
    assert repr(Board(999, 1, blocks=[(x, 0) for x in range(1000)])).endswith("(99, 0), ... 900 more])")


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_pickles_and_copies(protocol):
    for board in (Board(6, 6, **EVERY_RULE), Board(grid=["..", "H."], walls="H"), Board(target=(2, 2))):
        for twin in (pickle.loads(pickle.dumps(board, protocol)), copy.deepcopy(board), eval(repr(board))):
            assert twin == board
            assert twin.count() == board.count() > 0
    with pytest.raises(TypeError, match="their board can"):
        pickle.dumps(Board(1, 1).paths(), protocol)
    assert isinstance(pickle.loads(pickle.dumps(latpath.TooLarge("far"), protocol)), latpath.TooLarge)


def test_stored_pickles():
    assert pickle.loads(FIRST_PICKLE) == Board(8, 6, knights=[(0, 4)], band=(None, 5))
    for old, new, cause in [
        (b"(I1\n", b"(I2\n", "format 2.*upgrade"),
        (b"(I1\n", b"(", "damaged"),
        (b"I8\n", b"I-8\n", "not valid.*-8"),
        (b"Vband", b"Vbend", "not valid.*bend"),
    ]:
        with pytest.raises(pickle.UnpicklingError, match=cause):
            pickle.loads(FIRST_PICKLE.replace(old, new))


def test_paths_are_a_sequence():
    expected = on_board(6, 6, lambda x, y: is_safe(x, y, (0, 4)))
    paths = Board(6, 6, knights=[(0, 4)]).paths()
    assert (len(paths), list(paths), list(reversed(paths))) == (len(expected), expected, expected[::-1])
    assert [paths[rank] for rank in range(-len(paths), len(paths))] == expected * 2
    assert [paths.index(word) for word in expected] == list(range(len(paths)))
    assert paths[100:5:-7] == expected[100:5:-7]
    assert [word for word in [*on_board(6, 6), "", "Q", 3] if word in paths] == expected
    for rank in (len(paths), -len(paths) - 1, 10**5000):
        with pytest.raises(IndexError, match="out of range"):
            paths[rank]
    with pytest.raises(ValueError, match="step 3"):
        paths.index("DRRRRRRDDDDD")


def test_a_listing_goes_on_across_its_batches():
    listed = list(Board(10, 10).paths())
    assert (len(listed), listed) == (math.comb(20, 10), sorted(set(listed)))


def test_no_path_and_the_empty_path():
    none, empty = Board(1, 1, blocks=(1, 1)).paths(), Board(0, 0).paths()
    assert (bool(none), list(none), none.sample(0)) == (False, [], [])
    assert (bool(empty), list(empty), empty.sample(2)) == (True, [""], ["", ""])
    with pytest.raises(ValueError, match="no path"):
        none.sample(1)


def test_ranks_pass_the_limit_on_printed_digits():
    n = 10_000
    paths, rank = Board(n, n).paths(), random.Random(3).randrange(math.comb(2 * n, n))
    assert paths.index(paths[rank]) == rank
    assert paths.index("R" * n + "D" * n) == math.comb(2 * n, n) - 1
    assert [next(islice(paths, 1, None)), paths[-1]] == ["D" * (n - 1) + "RD" + "R" * (n - 1), paths[0][::-1]]
    with pytest.raises(OverflowError, match="count"):
        len(paths)


def test_samples():
    paths = Board(3, 3, band=(0, None)).paths()
    drawn = Counter(paths.sample(5000, seed=2**64 - 1))
    assert sorted(drawn) == on_board(3, 3, lambda x, y: x >= y)
    assert all(880 < count < 1120 for count in drawn.values())
    assert paths.sample(60, seed=5) == paths.sample(60, seed=5) != paths.sample(60, seed=6)
    assert paths.sample(60) != paths.sample(60)


def test_a_board_draws_itself_if_it_can():
    figure = ElementTree.fromstring(Board(8, 6, knights=[(0, 4)])._repr_svg_())
    assert "1617" in figure.itertext()
    assert Board(200, 3)._repr_svg_()
    too_slow = Board(200, 200, where={"area": 20_000})
    for board in (Board(201, 3), Board(10**18, 1), too_slow, Board(2, 2, weight={"D": 2})):
        assert board._repr_svg_() is None


def test_paths_can_be_drawn_without_repeats():
    paths = Board(2, 2).paths()
    assert sorted(random.Random(1).sample(paths, 6)) == list(paths)
    assert "ddrr" not in paths


def test_a_stored_board_opens_even_if_a_rule_is_refused():
    # Board(4, 4, avoid="DD]"), as the first release stored it.
    stored = FIRST_PICKLE.split(b"(I1")[0] + b"(I1\n(I4\nI4\nt(dVavoid\n(lVDD]\nastb."
    board = pickle.loads(stored)
    assert repr(board) == "Board(4, 4, avoid=['DD]'])"
    with pytest.raises(ValueError, match="avoid"):
        board.count()
