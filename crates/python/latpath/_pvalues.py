"""Exact p-values of bare statistics. With no ties, each order of the pooled samples is a lattice path."""

import math
import numbers
from fractions import Fraction
from typing import Any, Literal, SupportsFloat, SupportsIndex

from . import _values
from ._board import Board

# How far a float may be from a lattice value, as a share of the statistic's largest value. Each allows for
# a few roundings of a difference, and for a double also for a print to 15 digits.
DOUBLE_SLACK = Fraction(1, 10**14)
SINGLE_SLACK = Fraction(1, 2**22)


def ks_pvalue(
    n: SupportsIndex,
    m: SupportsIndex,
    d: SupportsFloat,
    alternative: Literal["two-sided", "less", "greater"] = "two-sided",
    *,
    ties: bool | None = None,
    force: bool = False,
) -> Fraction:
    """The exact p-value of the Kolmogorov–Smirnov test, for two samples of sizes n and m with no ties.

    `d` and `alternative` are as in `scipy.stats.ks_2samp`. `d` must be a multiple of 1 / lcm(n, m), but for
    the rounding of a float. A statistic does not show ties, so `ties=False` must vouch that there are none.

    >>> latpath.ks_pvalue(5, 4, 0.75, ties=False)
    Fraction(1, 7)
    >>> float(latpath.ks_pvalue(105, 95, 0.10927318295739348, alternative="greater", ties=False))
    0.2776797030489231
    """
    check_has_no_ties(ties, "ks_test")
    return ks_board(*sizes(n, m, alternative), d, alternative).probability(complement=True, force=force)


def ks_board(n: int, m: int, d: object, alternative: str) -> Board:
    """Its paths are the orders whose statistic is below d."""
    scale = math.lcm(n, m)
    reach = snap("d", d, largest=1, scale=scale, hint="pass it unrounded, or as a Fraction")
    # Reversing the order swaps the two one-sided statistics, so they have one distribution.
    gap = f"{scale // n}x-{scale // m}y"
    keep = f"-{reach}<{gap}<{reach}" if alternative == "two-sided" else f"{gap}<{reach}"
    return Board(n, m, keep=keep)


def mann_whitney_pvalue(
    n: SupportsIndex,
    m: SupportsIndex,
    u: SupportsFloat,
    alternative: Literal["two-sided", "less", "greater"] = "two-sided",
    *,
    ties: bool | None = None,
    force: bool = False,
) -> Fraction:
    """The exact p-value of the Mann–Whitney test, for two samples of sizes n and m with no ties.

    `u` and `alternative` are as in `scipy.stats.mannwhitneyu`: `u` is the first sample's statistic.
    A statistic does not show ties, so `ties=False` must vouch that there are none.

    >>> latpath.mann_whitney_pvalue(5, 4, 3.0, alternative="less", ties=False)
    Fraction(1, 18)
    >>> latpath.mann_whitney_pvalue(5, 4, 17.0, ties=False)
    Fraction(1, 9)
    """
    check_has_no_ties(ties, "mann_whitney_test")
    board, tails = mann_whitney_board(*sizes(n, m, alternative), u, alternative)
    return min(tails * board.probability(force=force), Fraction(1))


def mann_whitney_board(n: int, m: int, u: object, alternative: str) -> tuple[Board, int]:
    """The orders in one tail, and how many such tails there are."""
    low = snap(
        "u", u, largest=n * m, scale=1, hint="a half means ties, so give the samples to mann_whitney_test"
    )
    # The statistic is a path's area, which is symmetric about n·m / 2.
    high = n * m - low
    most, tails = {"less": (low, 1), "greater": (high, 1), "two-sided": (min(low, high), 2)}[alternative]
    return Board(n, m, where={"area": (None, most)}), tails


def check_has_no_ties(ties: object, test: str) -> None:
    if ties is None or _values.switch("ties", ties):
        raise TypeError(
            f"the p-value depends on ties, which a statistic does not show; call {test}(first, second) "
            "with the samples, or pass ties=False if no two of their values are equal"
        )


def check_alternative(alternative: object) -> None:
    if alternative not in ("two-sided", "less", "greater"):
        raise ValueError(f"alternative: expected 'two-sided', 'less' or 'greater', found {alternative!r}")


def sizes(n: object, m: object, alternative: object) -> tuple[int, int]:
    check_alternative(alternative)
    n, m = _values.integer("n", n), _values.integer("m", m)
    if min(n, m) < 1:
        raise ValueError(f"each sample needs a value, but their sizes are {n} and {m}")
    # This refuses sizes that are past the limit.
    Board(n, m)
    return n, m


def snap(name: str, statistic: Any, *, largest: int, scale: int, hint: str) -> int:
    """The statistic times `scale`, which must be whole."""
    value = _values.plain(statistic)
    if isinstance(value, numbers.Rational):
        exact, slack = Fraction(*map(term_of, (value.numerator, value.denominator))), Fraction(0)
    elif isinstance(value, numbers.Real):
        if not math.isfinite(value):
            raise ValueError(f"{name}: expected a number from 0 to {largest}, found {value}")
        is_single = getattr(statistic, "itemsize", None) == 4
        exact, slack = Fraction(float(value)), (SINGLE_SLACK if is_single else DOUBLE_SLACK) * largest
    else:
        raise _values.mismatch(name, "a float, an integer or a Fraction", value)
    if not -slack <= exact <= largest + slack:
        raise ValueError(f"{name}: expected a number from 0 to {largest}, found {statistic}")
    if 4 * slack * scale >= 1:
        raise ValueError(f"{name}: at these sizes a float may stand for several values; pass an exact number")
    nearest = round(exact * scale)
    if abs(exact - Fraction(nearest, scale)) > slack:
        kind = "a whole number" if scale == 1 else f"a multiple of 1/{scale}"
        raise ValueError(
            f"{name}: expected {kind}, such as {Fraction(nearest, scale)}, found {statistic}; {hint}"
        )
    return nearest


def term_of(term: Any) -> int:
    """In Sage, a rational's terms are methods."""
    return int(term() if callable(term) else term)
