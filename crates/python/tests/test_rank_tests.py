import random
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from itertools import combinations
from math import comb

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from latpath import TooLarge, ks_test, mann_whitney_test

ALTERNATIVES = ["two-sided", "less", "greater"]


def ks_statistic(first, second, alternative):
    def share(sample, value):
        return Fraction(sum(each <= value for each in sample), len(sample))

    gaps = [share(first, value) - share(second, value) for value in {*first, *second}]
    return {"two-sided": max(map(abs, gaps)), "less": -min(gaps), "greater": max(gaps)}[alternative]


def u_statistic(first, second):
    return Fraction(sum((a > b) + (a >= b) for a in first for b in second), 2)


def splits(first, second):
    pool = first + second
    for chosen in combinations(range(len(pool)), len(first)):
        yield [pool[i] for i in chosen], [each for i, each in enumerate(pool) if i not in chosen]


def tied_samples(seed, sizes, values):
    rng = random.Random(seed)
    top = rng.choice(values)
    return ([rng.randrange(top) for _ in range(rng.choice(sizes))] for _ in range(2))


@pytest.mark.parametrize("seed", range(150))
def test_against_every_split(seed):
    first, second = tied_samples(seed, range(1, 6), [1, 2, 3, 5, 8, 1000])
    every = list(splits(first, second))
    for alternative in ALTERNATIVES:
        d = ks_statistic(first, second, alternative)
        share = Fraction(sum(ks_statistic(*split, alternative) >= d for split in every), len(every))
        assert ks_test(first, second, alternative, exact=True) == (d, share)
        assert ks_test(first, second, alternative) == (float(d), float(share))
    u, us = u_statistic(first, second), [u_statistic(*split) for split in every]
    less, greater = (Fraction(sum(sign * other <= sign * u for other in us), len(us)) for sign in (1, -1))
    found = [mann_whitney_test(first, second, alternative, exact=True) for alternative in ALTERNATIVES]
    assert found == [(u, min(2 * less, 2 * greater, 1)), (u, less), (u, greater)]


@pytest.mark.parametrize(("seed", "values"), [(0, 2), (1, 3), (2, 4), (3, 30)])
def test_rank_sums_whose_counts_take_several_words(seed, values):
    first, second = tied_samples(seed, range(100, 130) if values < 4 else range(36, 40), [values])
    ranks = [int(2 * rank) for rank in stats.rankdata(first + second)]
    ways = Counter({(0, 0): 1})
    for rank, size in Counter(ranks).items():
        before, ways = ways, Counter()
        for (taken, total), count in before.items():
            for more in range(min(size, len(first) - taken) + 1):
                ways[taken + more, total + more * rank] += count * comb(size, more)
    observed = sum(ranks[: len(first)])
    less = sum(count for (taken, total), count in ways.items() if taken == len(first) and total <= observed)
    share = Fraction(less, comb(len(ranks), len(first)))
    assert mann_whitney_test(first, second, "less", exact=True).pvalue == share


@pytest.mark.parametrize("alternative", ALTERNATIVES)
def test_the_conventions_are_scipys(alternative):
    rng = np.random.default_rng(1)
    first, second = rng.normal(0.5, size=14), rng.normal(size=19)
    for ours, theirs in [(ks_test, stats.ks_2samp), (mann_whitney_test, stats.mannwhitneyu)]:
        expected = theirs(first, second, alternative=alternative, method="exact")
        assert ours(first, second, alternative) == pytest.approx((expected.statistic, expected.pvalue))


def test_known_values():
    # The example of R's ks.test, from Schröer and Trenkler.
    assert ks_test([1, 2, 2, 3, 3], [1, 2, 3, 3, 4, 5, 6], exact=True).pvalue == Fraction(8, 33)
    assert ks_test([1, 1, 1, 2, 2, 2, 2, 3], [2, 2, 3, 3, 3, 3, 3, 3], exact=True).pvalue == Fraction(29, 715)
    # With two values, the test is Fisher's.
    fisher = stats.fisher_exact([[520, 480], [470, 530]], alternative="greater").pvalue
    first, second = [0] * 520 + [1] * 480, [0] * 470 + [1] * 530
    assert mann_whitney_test(first, second, "less").pvalue == pytest.approx(fisher)


@pytest.mark.parametrize("test", [ks_test, mann_whitney_test])
def test_any_numbers_are_ranked_exactly(test):
    expected = test([1, 2, 2], [2, 3, 4])
    assert test(pd.Series([1, 2, 2], index=[7, 5, 3]), np.array([2, 3, np.inf], np.float32)) == expected
    assert test(iter([Fraction(1, 3), 0.5, Decimal("0.5")]), (0.5, 2**70, 2**70 + 1)) == expected


@pytest.mark.parametrize("test", [ks_test, mann_whitney_test])
@pytest.mark.parametrize(
    ("second", "kind", "cause"),
    [
        ([1, float("nan")], ValueError, r"second\[1\]: NaN"),
        (np.ma.array([1, 2], mask=[0, 1]), TypeError, r"second\[1\]: expected a number"),
        (["9", "10"], TypeError, "expected a number, found str"),
        ([[1, 2]], TypeError, "expected a number, found a list"),
        ({1, 2}, TypeError, "found set"),
        ({1: 2}, TypeError, "found dict"),
        ([], ValueError, "sizes are 2 and 0"),
    ],
)
def test_what_has_no_rank_is_refused(test, second, kind, cause):
    with pytest.raises(kind, match=cause):
        test([1, 2], second)


def test_large_tied_samples_are_refused():
    first, second = tied_samples(0, [5000], [100])
    with pytest.raises(TooLarge, match=r"with ties.*force=True"):
        mann_whitney_test(first, second)
