"""Exact rank tests of two samples. Every split of their pooled values is equally likely, ties or not."""

import numbers
from collections import Counter
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from itertools import accumulate
from typing import Any, Literal, NamedTuple, SupportsFloat

from . import _native, _values, _words
from ._board import Board
from ._pvalues import ks_pvalue, mann_whitney_pvalue, sizes


class RankTest(NamedTuple):
    """The result of a test: correctly rounded floats, or with `exact=True` fractions.

    >>> statistic, pvalue = latpath.mann_whitney_test([1, 2], [2, 3, 4])
    >>> statistic, pvalue
    (0.5, 0.4)
    """

    statistic: float | Fraction
    pvalue: float | Fraction


def ks_test(
    first: Iterable[SupportsFloat],
    second: Iterable[SupportsFloat],
    alternative: Literal["two-sided", "less", "greater"] = "two-sided",
    *,
    exact: bool = False,
    force: bool = False,
) -> RankTest:
    """The two-sample Kolmogorov–Smirnov test, with the conventions of `scipy.stats.ks_2samp`.

    >>> latpath.ks_test([1, 2, 2, 3, 3], [1, 2, 3, 3, 4, 5, 6], exact=True)
    RankTest(statistic=Fraction(3, 7), pvalue=Fraction(8, 33))
    """
    groups = pooled(first, second)
    n, m = sample_sizes(groups, alternative)
    if alternative == "less":
        groups.reverse()
    # How far the first sample's distribution function is above the second's, times n·m.
    gaps = list(accumulate(taken * m - (size - taken) * n for taken, size in groups))
    is_two_sided = alternative == "two-sided"
    reach = max(map(abs, gaps) if is_two_sided else gaps)
    statistic = Fraction(reach, n * m)
    if len(groups) == n + m:
        return result(statistic, ks_pvalue(n, m, statistic, alternative, ties=False, force=force), exact)
    # The gap counts only where a group ends. There, too few or too many rows close a corner of the board.
    lows, highs = [0] * (n + 1), [m] * (n + 1)
    for dealt in accumulate(size for _, size in groups):
        too_few, too_many = (dealt * n - reach) // (n + m), -(-(dealt * n + reach) // (n + m))
        if is_two_sided and too_few >= 0:
            highs[too_few] = min(highs[too_few], dealt - too_few - 1)
        if too_many <= n:
            lows[too_many] = max(lows[too_many], dealt - too_many + 1)
    board = Board(n, m, bounds=zip(lows, highs, strict=True))
    return result(statistic, board.probability(complement=True, force=force), exact)


def mann_whitney_test(
    first: Iterable[SupportsFloat],
    second: Iterable[SupportsFloat],
    alternative: Literal["two-sided", "less", "greater"] = "two-sided",
    *,
    exact: bool = False,
    force: bool = False,
) -> RankTest:
    """The Mann–Whitney test, with the conventions of `scipy.stats.mannwhitneyu`.

    >>> latpath.mann_whitney_test([19, 22, 16, 29, 24], [20, 11, 17, 12], alternative="greater")
    RankTest(statistic=17.0, pvalue=0.05555555555555555)
    """
    groups = pooled(first, second)
    n, m = sample_sizes(groups, alternative)
    ends = accumulate(size for _, size in groups)
    doubled_ranks = sum(taken * (2 * end - size + 1) for (taken, size), end in zip(groups, ends, strict=True))
    u = Fraction(doubled_ranks - n * (n + 1), 2)
    if len(groups) == n + m:
        return result(u, mann_whitney_pvalue(n, m, u, alternative, ties=False, force=force), exact)
    less, greater = map(_words.fraction, _native.rank_sum_tails(groups, (None, force, None)))
    both = min(2 * min(less, greater), Fraction(1))
    return result(u, {"less": less, "greater": greater, "two-sided": both}[alternative], exact)


def pooled(first: object, second: object) -> list[tuple[int, int]]:
    """For each value in rising order, how often the first sample has it, and how often both do."""
    firsts, seconds = Counter(sample("first", first)), Counter(sample("second", second))
    return [(firsts[value], size) for value, size in sorted((firsts + seconds).items())]


def sample(name: str, value: Any) -> list[Any]:
    expected = "a list or an array of numbers"
    if isinstance(value, Mapping):
        raise _values.mismatch(name, expected, value)
    values = [_values.plain(each) for each in _values.rows(name, value, expected)]
    for index, each in enumerate(values):
        if not isinstance(each, (numbers.Real, Decimal)):
            raise _values.mismatch(f"{name}[{index}]", "a number", each)
        if each != each:  # noqa: PLR0124 (math.isnan overflows on a long integer)
            raise ValueError(f"{name}[{index}]: NaN has no rank; leave missing values out")
    return values


def sample_sizes(groups: list[tuple[int, int]], alternative: object) -> tuple[int, int]:
    n = sum(taken for taken, _ in groups)
    return sizes(n, sum(size for _, size in groups) - n, alternative)


def result(statistic: Fraction, pvalue: Fraction, exact: object) -> RankTest:
    if _values.switch("exact", exact):
        return RankTest(statistic, pvalue)
    return RankTest(float(statistic), float(pvalue))
