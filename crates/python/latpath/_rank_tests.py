"""Exact rank tests. Every split of the pooled values, or choice of signs, is equally likely, ties or not."""

import numbers
import sys
from collections import Counter
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from itertools import accumulate
from typing import Any, Literal, NamedTuple, SupportsFloat

from . import _native, _values, _words
from ._board import Board
from ._pvalues import check_alternative, ks_board, mann_whitney_board, sizes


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
        board = ks_board(n, m, statistic, alternative)
        return result(statistic, share(board, complement=True, exact=exact, force=force), exact)
    # The gap counts only where a group ends. There, too few or too many rows close a corner of the board.
    lows, highs = [0] * (n + 1), [m] * (n + 1)
    for dealt in accumulate(size for _, size in groups):
        too_few, too_many = (dealt * n - reach) // (n + m), -(-(dealt * n + reach) // (n + m))
        if is_two_sided and too_few >= 0:
            highs[too_few] = min(highs[too_few], dealt - too_few - 1)
        if too_many <= n:
            lows[too_many] = max(lows[too_many], dealt - too_many + 1)
    board = Board(n, m, bounds=zip(lows, highs, strict=True))
    return result(statistic, share(board, complement=True, exact=exact, force=force), exact)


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
        board, tails = mann_whitney_board(n, m, u, alternative)
        return result(u, share(board, tails=tails, exact=exact, force=force), exact)
    less, greater = map(_words.fraction, _native.rank_sum_tails(groups, (None, force, None)))
    both = min(2 * min(less, greater), Fraction(1))
    return result(u, {"less": less, "greater": greater, "two-sided": both}[alternative], exact)


def signed_rank_test(
    first: Iterable[SupportsFloat],
    second: Iterable[SupportsFloat] | None = None,
    zero_method: Literal["wilcox", "pratt"] = "wilcox",
    *,
    alternative: Literal["two-sided", "less", "greater"] = "two-sided",
    exact: bool = False,
    force: bool = False,
) -> RankTest:
    """Wilcoxon's test of differences, or of pairs, with the conventions of `scipy.stats.wilcoxon`.

    Differences of 0 are left out before the others are ranked, or by Pratt's method after that.

    >>> latpath.signed_rank_test([6, -8, 9, 5, -7, 5, -3, 3, -12, 3, 0, -1], alternative="greater", exact=True)
    RankTest(statistic=Fraction(34, 1), pvalue=Fraction(971, 2048))
    """
    check_alternative(alternative)
    if zero_method not in ("wilcox", "pratt"):
        raise ValueError(f"zero_method: expected 'wilcox' or 'pratt', found {zero_method!r}")
    values = differences(first, second)
    doubled_ranks, ranked = {}, values.count(0) if zero_method == "pratt" else 0
    for size, repeats in sorted(Counter(size_of(value) for value in values if value).items()):
        doubled_ranks[size] = 2 * ranked + repeats + 1
        ranked += repeats
    scores = [doubled_ranks[size_of(value)] for value in values if value]
    above = sum(doubled_ranks[value] for value in values if value > 0)
    below = sum(scores) - above
    most, tails = {"less": (above, 1), "greater": (below, 1), "two-sided": (min(above, below), 2)}[
        alternative
    ]
    asked = (scores, most, tails, (None, force, None))
    is_exact = _values.switch("exact", exact)
    pvalue = (
        _words.fraction(_native.signed_rank_terms(*asked)) if is_exact else _native.signed_rank_float(*asked)
    )
    return result(Fraction(most if tails == 2 else above, 2), min(pvalue, Fraction(1)), exact)


def size_of(value: Any) -> Any:
    """`abs` would round a long Decimal."""
    return value.copy_abs() if isinstance(value, Decimal) else abs(value)


def differences(first: object, second: object) -> list[Any]:
    values = sample("first", first)
    if second is not None:
        others = sample("second", second)
        if len(values) != len(others):
            raise ValueError(f"the samples are paired, but their sizes are {len(values)} and {len(others)}")
        values = sample("first - second", [own - other for own, other in zip(values, others, strict=True)])
    if not values:
        raise ValueError("first: the sample is empty")
    return values


def share(
    board: Board, *, complement: bool = False, tails: int = 1, exact: object, force: bool
) -> float | Fraction:
    """So many times a board's probability, up to 1."""
    if not _values.switch("exact", exact):
        asked = _words.asked(complement=complement, probability=True)
        (rounded,) = board._compiled.floats(asked, (None, force, None))
        # Below the normal floats, a double has a bit that the rounding has lost.
        if tails == 1 or rounded >= sys.float_info.min:
            return min(tails * rounded, 1.0)
    return min(tails * board.probability(complement=complement, force=force), Fraction(1))


def pooled(first: object, second: object) -> list[tuple[int, int]]:
    """For each value in rising order, how often the first sample has it, and how often both do."""
    own = sample("first", first)
    firsts, both = Counter(own), Counter(own + sample("second", second))
    return [(firsts.get(value, 0), both[value]) for value in sorted(both)]


def sample(name: str, value: Any) -> list[Any]:
    expected = "a list or an array of numbers"
    if isinstance(value, Mapping):
        raise _values.mismatch(name, expected, value)
    values = [_values.plain(each) for each in _values.rows(name, value, expected)]
    for index, each in enumerate(values):
        # The abstract class is slow to ask, so the usual types come first.
        if not isinstance(each, (float, int, numbers.Real, Decimal)):
            raise _values.mismatch(f"{name}[{index}]", "a number", each)
        if each != each:  # noqa: PLR0124 (math.isnan overflows on a long integer)
            raise ValueError(f"{name}[{index}]: NaN has no rank; leave missing values out")
    return values


def sample_sizes(groups: list[tuple[int, int]], alternative: object) -> tuple[int, int]:
    n = sum(taken for taken, _ in groups)
    return sizes(n, sum(size for _, size in groups) - n, alternative)


def result(statistic: Fraction, pvalue: float | Fraction, exact: object) -> RankTest:
    if _values.switch("exact", exact):
        return RankTest(statistic, pvalue)
    return RankTest(float(statistic), float(pvalue))
