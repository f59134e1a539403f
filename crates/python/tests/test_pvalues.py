import random
from fractions import Fraction
from functools import partial
from itertools import accumulate, combinations

import numpy as np
import pytest
from scipy import stats

import latpath

ks_pvalue = partial(latpath.ks_pvalue, ties=False)
mann_whitney_pvalue = partial(latpath.mann_whitney_pvalue, ties=False)

ALTERNATIVES = ["two-sided", "less", "greater"]
SIZES = [(1, 1), (1, 7), (2, 2), (5, 4), (6, 9), (12, 12), (30, 17), (40, 60), (105, 95)]


def samples(n, m):
    """Both extremes, the closest mix, and random ones that are shifted either way."""
    ranks = np.arange(n + m, dtype=float)
    yield ranks[:n], ranks[n:]
    yield ranks[m:], ranks[:m]
    yield (np.arange(n) + 0.5) / n, (np.arange(m) + 0.5) / m + 1e-9
    rng = random.Random(n * m)
    for shift in (-1, -0.3, 0, 0, 0.3, 1):
        yield np.array([rng.gauss(shift, 1) for _ in range(n)]), np.array([rng.gauss(0, 1) for _ in range(m)])


@pytest.mark.parametrize("alternative", ALTERNATIVES)
@pytest.mark.parametrize(("n", "m"), SIZES)
@pytest.mark.parametrize(
    ("ours", "theirs"), [(ks_pvalue, stats.ks_2samp), (mann_whitney_pvalue, stats.mannwhitneyu)]
)
def test_they_agree_with_scipy(ours, theirs, n, m, alternative):
    for first, second in samples(n, m):
        result = theirs(first, second, alternative=alternative, method="exact")
        found = ours(n, m, result.statistic, alternative=alternative)
        assert isinstance(found, Fraction)
        assert float(found) == pytest.approx(result.pvalue, rel=1e-9, abs=0)
        assert ours(n, m, np.float32(result.statistic), alternative=alternative) == found


@pytest.mark.parametrize(("n", "m"), [(1, 1), (1, 4), (4, 6), (5, 5), (7, 3)])
def test_every_statistic_against_every_order(n, m):
    ks, us = {alternative: [] for alternative in ALTERNATIVES}, []
    for firsts in combinations(range(n + m), n):
        gaps = list(accumulate(Fraction(1, n) if i in firsts else Fraction(-1, m) for i in range(n + m)))
        for alternative, d in zip(ALTERNATIVES, [max(map(abs, gaps)), -min(gaps), max(gaps)], strict=True):
            ks[alternative].append(d)
        us.append(sum(firsts) - n * (n - 1) // 2)
    for alternative, ds in ks.items():
        for d in {0, *ds}:
            share = Fraction(sum(other >= d for other in ds), len(ds))
            assert ks_pvalue(n, m, d, alternative) == ks_pvalue(n, m, float(d), alternative) == share
    for u in range(n * m + 1):
        less, greater = (Fraction(sum(sign * other <= sign * u for other in us), len(us)) for sign in (1, -1))
        found = [mann_whitney_pvalue(n, m, u, alternative) for alternative in ALTERNATIVES]
        assert found == [min(2 * less, 2 * greater, 1), less, greater]


@pytest.mark.parametrize(
    ("test", "arguments", "kind", "cause"),
    [
        (ks_pvalue, (105, 95, 0.1093), ValueError, "multiple of 1/1995, such as 218/1995"),
        (ks_pvalue, (5, 4, Fraction(3, 4) + Fraction(1, 10**30)), ValueError, "multiple of 1/20"),
        (ks_pvalue, (5, 4, 1.05), ValueError, "from 0 to 1"),
        (ks_pvalue, (5, 4, -0.05), ValueError, "from 0 to 1"),
        (ks_pvalue, (5, 4, float("nan")), ValueError, "found nan"),
        (ks_pvalue, (10**8, 10**8 + 1, 0.5), ValueError, "several values"),
        (ks_pvalue, (0, 4, 0.5), ValueError, "sizes are 0 and 4"),
        (ks_pvalue, (5, 4, 0.75, "both"), ValueError, "alternative"),
        (ks_pvalue, (5.0, 4, 0.75), TypeError, "n: expected an integer"),
        (ks_pvalue, (5, 4, "0.75"), TypeError, "d: expected a float"),
        (mann_whitney_pvalue, (5, 4, 3.5), ValueError, "ties"),
        (mann_whitney_pvalue, (5, 4, 21), ValueError, "from 0 to 20"),
    ],
)
def test_nothing_is_guessed(test, arguments, kind, cause):
    with pytest.raises(kind, match=cause):
        test(*arguments)


@pytest.mark.parametrize("keywords", [{}, {"ties": True}])
@pytest.mark.parametrize("name", ["ks", "mann_whitney"])
def test_a_bare_statistic_needs_a_word_on_ties(name, keywords):
    with pytest.raises(TypeError, match=rf"{name}_test\(first, second\).*ties=False"):
        getattr(latpath, f"{name}_pvalue")(5, 4, 1, **keywords)
