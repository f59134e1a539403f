"""Bad input gets the right exception, whose message names the cause in Python's words."""

import numpy as np  # noqa: F401
import pytest

import latpath

TYPE_ERRORS = {
    "pawn(8.0, 6, 0, 4)": "n: expected an integer, found float",
    "pawn(8, 6, 0, '4')": "y: expected an integer, found str",
    "binomial(5, np.float64(2))": "k: expected an integer, found float64",
    "catalan(5, mod=1e9+7)": "mod: expected an integer, found float",
    "Board(3, 3).count(mod=7.0)": "mod: expected an integer, found float",
    "Board(3, 3).count(threads=2.0)": "threads: expected an integer, found float",
    "Board(3.0, 3)": "n: expected an integer, found float",
    "Board(3, 3, blocks=[(1, 1.0)])": "blocks: expected an integer, found float",
    "Board(3, 3, blocks=np.ones((1, 2)))": "blocks: expected an integer, found float",
    "Board(3, 3, blocks={1, 2})": "blocks: expected a point (x, y), found set",
    "Board(3, 3, blocks=b'12')": "blocks: expected a point (x, y) or a list of them, found bytes",
    "Board(3, 3, start=((0, 1), (1, 2)))": "start: a tuple of two pairs may be two points or one rectangle",
    "Board(3, 3, start={(0, 1), (1, 0)}, disjoint=True)": "cannot be sets",
    "Board(3, 3, knights=np.where(np.eye(2)))": "knights: a tuple of arrays, as from np.where, is not points",
    "Board(3, 3, where={'turns': [1, 3]})": "where: expected an integer, a range or a tuple (low, high)",
    "Board(5, 5, blocks=[(1, 2), range(3, 5)])": "blocks: expected a point (x, y), found range",
    "Board(1, 1, bounds={(0, 1), (1, 1)})": "bounds: expected a list of pairs (low, high), found set",
    "Board(grid={'..#', '...'})": "grid: expected rows of cells, strings or an array, found set",
    "Board(3, 3, band=2)": "band: expected a range or a pair",
    "Board(3, 3, band=(0, float('inf')))": "band: expected an integer, found float",
    "Board(3, 3, no_cross='no')": "no_cross: expected True or False, found str",
    "Board(3, 3, weight={'D': 0.5})": "weight: expected an integer, found float",
    "Board(3, 3, where='turns')": "where: expected a dict",
    "Board(3, 3, keep=lambda x, y: x < y)": "keep: expected a string or a list of them, found function",
    "Board(grid=[0, 0])": "grid[0]: expected a row of cells, found int",
    "Board(grid=np.zeros((2, 2, 2)))": "grid[0]: expected a number or a character",
    "Board(3, 3).by(None)": "statistic: expected a string",
    "Board(3, 3).paths()[1.0]": "rank: expected an integer, found float",
    "Board(3, 3).paths().sample(1, seed=1.0)": "seed: expected an integer, found float",
    "sequence([1, 2], 'n', 'n')": "ns: expected a range",
    "sequence(range(3), 'n', 'n', knight=(1, 1))": "no rule is called 'knight'; the rules are knights,",
}

VALUE_ERRORS = {
    "Board(3)": "a board needs two sides or more",
    "Board(3, 3, blocks=[(1, 1, 1)])": "has 3 coordinates, but the board has 2 sides",
    "rabbit(-1)": 'expected n, a whole number from 0 to 1e18, found "-1"',
    "catalan(5, mod=0)": "mod: expected the modulus, a whole number from 1 to 2^64-1",
    "catalan(5, mod=2**64)": "mod: expected the modulus",
    "binomial(1, 2, threads=0)": "threads: expected a number of threads",
    "Board()": "a board needs a size (n, m), grid or target",
    "Board(3, 3, blocks=[(range(2), 1), (4, 1)])": "blocks:2: point (4, 1) is off the board",
    "Board(3, 3, target=(4, 1))": 'target: "4,1" is off the board: x must be 0 to 3; if sizes count cells '
    "and coordinates start at 1, add cells=True",
    "Board(3, 3, target=[])": "target: the list is empty",
    "Board(3, 3, knights=(range(2), 1))": "knights: expected one point",
    "Board(3, 3, band=range(2, 2))": "band: the range is empty",
    "Board(3, 3, length=range(0, 9, 2))": "length: the range has gaps",
    "Board(3, 3, steps={'U=1,1 D': (1, 0)})": "steps: a step is named by one capital",
    "Board(3, 3, steps=[])": "steps: ",
    "Board(3, 3, steps=[(1, 2)], diagonal_steps=True)": "steps cannot be used with diagonal_steps",
    "Board(3, 3, steps=[(1, 0), (-1, 0)]).count()": "add length",
    "Board(3, 3, keep='y<=n')": "keep uses n, which has no value; add values for it with latpath.sequence",
    "Board(3, 3, avoid='Q').count()": "Q",
    "Board(3, 3, bounds=[])": "bounds: expected 4 lines of bounds, one for each row, found 0",
    "Board(3, 3, walls='#')": "walls needs grid",
    "Board(grid=[])": "grid",
    "Board(grid=[[], []])": "grid",
    "Board(grid=[[0, 0], []])": "grid[1] has 0 cells, but grid[0] has 2",
    "Board(grid=[[2], [0], [0]])": "grid[0][0]: expected a free cell",
    "Board(grid=[[0, float('nan')]])": "grid[0][1]: expected a free cell",
    "Board(grid=[[0, 12]], walls='12')": "grid[0][1]: expected one character for each cell",
    "Board(grid=[[0, 1]], walls='')": "walls: expected the wall characters",
    "Board(grid=[['.', ' ']])": "grid[0][1]: the cell is blank; if blank cells are free, name the walls",
    "Board(3, 3, weight={'D': 2}).paths()": "weight is only for counts",
    "Board(3, 3, start=(0, range(2))).table()": "start: paths are listed and drawn for one start",
    "Board(3, 3).svg('DQ')": "path: ",
    "Board(3, 3).paths().sample(-1)": "k: ",
    "Board(3, 3).paths().sample(1, seed=-1)": "seed: ",
    "Board(target=(3, (None, None)), keep='y<=2').count(complement=True)": "among the free paths of the complement",
    "sequence(range(-1, 3), 'n', 'n')": "ns: expected n",
    "sequence(range(2, 9, 3), 'n', 4, steps='2,0 0,1', probability=True)": "n = 5: there is no probability",
}

REFUSALS = {
    "rabbit(10**18)": "past the limit of 10 min; mod=10**9+7 would work",
    "rabbit(10**18, force=True)": "more memory than the system grants",
    "binomial(10**18, 10**17, mod=2**61-1)": "mod=10**9+7 would work, or force=True to run it anyway",
    "Board(10**7, 10**7, diagonal_steps=True, avoid='DD at x%3=1,y%3=1').count(mod=7)": "force=True",
    "Board(10**5, 10**5).table()": "the answers would pass the limit of 2 GiB",
    "Board(5000, 5000).table()": "force=True",
    "Board(10**12, 10**12).paths()": "force=True",
    "Board(3, 3).paths().sample(10**12)": "2 GiB; ask for fewer, or lift the limit with force=True",
    "Board(2 * 10**7, 2 * 10**7, via=(1, 1)).probability()": "try a smaller board or a shorter range, or force=True",
    "Board(201, 1).svg()": "at most 200×200 steps",
    "Board(1, 501).text()": "at most 500×500 steps",
    "sequence(range(10**12), 'n', 1, mod=7)": "2 GiB",
    "sequence(range(10**40), 'n', 1, mod=7)": "ns: n is",
    "mann_whitney_pvalue(10**5, 10**5, 10**9, ties=False)": "past the limit of 10 min; try a smaller board",
    "ks_pvalue(10**5000, 3, 1, ties=False)": "past the limit of 1e18",
}


@pytest.mark.parametrize(
    ("kind", "call", "cause"),
    [
        (kind, *case)
        for kind, cases in [
            (TypeError, TYPE_ERRORS),
            (ValueError, VALUE_ERRORS),
            (latpath.TooLarge, REFUSALS),
        ]
        for case in cases.items()
    ],
)
def test_an_error_names_its_cause(kind, call, cause):
    with pytest.raises(kind) as caught:
        eval(call, globals() | vars(latpath))
    assert cause in str(caught.value)
    assert "--" not in str(caught.value)


def test_force_lifts_the_limit():
    board = latpath.Board(10**18, 10**18)
    with pytest.raises(latpath.TooLarge):
        board.explain(mod=2**61 - 1)
    assert "years" in board.explain(mod=2**61 - 1, force=True)
