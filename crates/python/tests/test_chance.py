import math
import pickle
import random
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from itertools import accumulate, product

import numpy as np
import pytest
from scipy import stats

import latpath
from latpath import Board, chance, signed_rank_test

LINE = {"U": 1, "D": -1}


@pytest.mark.parametrize("odds", [0.49, "0.49", Fraction(49, 100), Decimal("0.49"), np.float32(0.49)])
def test_ruin_with_odds_of_any_type(odds):
    rules = {"steps": LINE, "odds": {"U": odds}, "start": 10, "stop": ["x=0", "x=20"], "target": 20}
    expected = 1 / (1 + Fraction(51, 49) ** 10)
    assert chance(**rules, exact=True) == expected
    assert chance(**rules) == float(expected)
    assert chance(**rules, complement=True) == float(1 - expected)
    assert chance(**rules, mod=101) == expected.numerator * pow(expected.denominator, -1, 101) % 101


@pytest.mark.parametrize("length", [1022, 1060, 1074, 1075, 1076])
def test_the_least_floats_are_rounded_once(length):
    expected = Fraction(length + 1, 2**length)
    assert chance(steps=LINE, length=length, target=(length - 2, None)) == float(expected)
    assert chance(steps=LINE, length=length, target=length) == float(Fraction(1, 2**length))


def test_extremes_means_and_joint_distributions():
    walks = [[0, *accumulate(steps)] for steps in product((1, -1), repeat=6)]
    joint = Counter((max(walk), min(walk)) for walk in walks)
    board = Board(steps=LINE, length=6, target="..")
    assert board.by("max x", "min x") == joint
    assert board.total("min x") == sum(map(min, walks))
    assert board.mean("min x") == Fraction(sum(map(min, walks)), 64)
    assert latpath.sequence(range(3), steps=LINE, length="n", target="..", total="min x") == [0, -1, -3]
    assert chance(steps=LINE, length=6, by=["max x", "min x"]) == {key: n / 64 for key, n in joint.items()}
    assert chance(steps=LINE, length=2, by="U", exact=True) == [Fraction(k, 4) for k in (1, 2, 1)]


def test_probabilities_as_residues():
    residues = latpath.sequence(range(5), "n", "n", band=(0, None), probability=True, mod=101)
    assert residues == [pow(n + 1, -1, 101) for n in range(5)]


def test_a_board_keeps_its_stops():
    series = Board(stop=["x=4", "y=4"])
    assert pickle.loads(pickle.dumps(series)).count() == 2 * math.comb(7, 4)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: chance(steps=LINE), "nothing halts this walk; add stop or length"),
        (lambda: chance(steps=LINE, length=2, odds={"U": 1.5}), "more than 1"),
        (lambda: chance(steps=LINE, length=2, odds={"U": math.nan}), "odds: .* expected odds"),
        (lambda: chance(steps=LINE, length=2, target=1, mean="U"), "the event is impossible"),
        (lambda: signed_rank_test([1, math.nan]), r"first\[1\]: NaN"),
        (lambda: signed_rank_test([math.inf], [math.inf]), "NaN"),
        (lambda: signed_rank_test([1, 2], [1]), "their sizes are 2 and 1"),
        (lambda: signed_rank_test([]), "empty"),
        (lambda: signed_rank_test([1], zero_method="zsplit"), "zero_method"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.parametrize("seed", range(60))
def test_signed_ranks_against_every_choice_of_signs(seed):
    rng = random.Random(seed)
    top = rng.choice([1, 3, 1000])
    values = [rng.randint(-top, top) for _ in range(rng.randint(1, 9))]
    for method, ranked in [("wilcox", [value for value in values if value]), ("pratt", values)]:
        pairs = zip(stats.rankdata(np.abs(ranked)), ranked, strict=True)
        signed = [Fraction(rank) * (1 if value > 0 else -1) for rank, value in pairs if value]
        sums = [sum(chosen) for chosen in product(*((0, abs(rank)) for rank in signed))]
        own = sum(rank for rank in signed if rank > 0)
        less, greater = (
            Fraction(sum(sign * each <= sign * own for each in sums), len(sums)) for sign in (1, -1)
        )
        both = (min(own, max(sums) - own), min(2 * less, 2 * greater, 1))
        for side, expected in [("less", (own, less)), ("greater", (own, greater)), ("two-sided", both)]:
            assert signed_rank_test(values, None, method, alternative=side, exact=True) == expected
            assert signed_rank_test(values, None, method, alternative=side) == tuple(map(float, expected))


@pytest.mark.parametrize("alternative", ["two-sided", "less", "greater"])
def test_signed_ranks_against_scipy(alternative):
    first, second = np.random.default_rng(3).normal(size=(2, 150))
    expected = stats.wilcoxon(first, second, alternative=alternative, method="exact")
    found = signed_rank_test(first, second, alternative=alternative)
    assert found == pytest.approx(tuple(expected), rel=1e-9)
    assert found.pvalue == float(signed_rank_test(first, second, alternative=alternative, exact=True).pvalue)


def test_signed_ranks_with_ties_and_a_zero():
    values = [6, -8, 9, 5, -7, 5, -3, 3, -12, 3, 0, -1]
    assert signed_rank_test(values, alternative="greater", exact=True).pvalue == Fraction(971, 2048)
    assert signed_rank_test(values, None, "pratt", alternative="greater").pvalue == 59 / 128


@pytest.mark.parametrize("negatives", [0, 5, 40, 90])
def test_a_tiny_tail_of_signed_ranks_is_correctly_rounded(negatives):
    values = [-size if size <= negatives else size for size in range(1, 201)]
    ways = [1] + [0] * math.comb(negatives + 1, 2)
    for rank in range(1, 201):
        ways = [own + (ways[index - rank] if index >= rank else 0) for index, own in enumerate(ways)]
    assert signed_rank_test(values).pvalue == sum(ways) / 2**199
