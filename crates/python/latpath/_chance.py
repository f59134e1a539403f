"""How likely a random walk is to halt at a target."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex, overload

from . import _native, _rules, _values, _words
from ._rules import OddsLike, RuleKeywords
from ._values import SpanLike

if TYPE_CHECKING:
    from typing_extensions import Unpack


@overload
def chance(
    n: SupportsIndex | None = None,
    m: SupportsIndex | None = None,
    *more: SupportsIndex,
    odds: OddsLike | None = None,
    mean: str | None = None,
    complement: bool = False,
    by: None = None,
    exact: Literal[False] = False,
    force: bool = False,
    **rules: Unpack[RuleKeywords],
) -> float: ...
@overload
def chance(
    n: SupportsIndex | None = None,
    m: SupportsIndex | None = None,
    *more: SupportsIndex,
    odds: OddsLike | None = None,
    mean: str | None = None,
    complement: bool = False,
    exact: Literal[True],
    force: bool = False,
    **rules: Unpack[RuleKeywords],
) -> Fraction: ...
@overload
def chance(
    n: SupportsIndex | None = None,
    m: SupportsIndex | None = None,
    *more: SupportsIndex,
    odds: OddsLike | None = None,
    mean: str | None = None,
    complement: bool = False,
    mod: SupportsIndex,
    force: bool = False,
    **rules: Unpack[RuleKeywords],
) -> int: ...
@overload
def chance(
    n: SupportsIndex | None = None,
    m: SupportsIndex | None = None,
    *more: SupportsIndex,
    odds: OddsLike | None = None,
    by: str | Iterable[str],
    values: SpanLike | None = None,
    exact: bool = False,
    mod: SupportsIndex | None = None,
    force: bool = False,
    **rules: Unpack[RuleKeywords],
) -> Any: ...
def chance(
    n: SupportsIndex | None = None,
    m: SupportsIndex | None = None,
    *more: SupportsIndex,
    odds: OddsLike | None = None,
    mean: str | None = None,
    complement: bool = False,
    by: str | Iterable[str] | None = None,
    values: SpanLike | None = None,
    exact: bool = False,
    mod: SupportsIndex | None = None,
    force: bool = False,
    **rules: Unpack[RuleKeywords],
) -> Any:
    """The probability that a walker halts at a `target`, by default anywhere, and has broken no rule.

    It leaves one start and draws each step by the odds. It halts at its first `stop`, or after `length` steps.
    The size and the rules are those of `Board`, and leaving the board breaks a rule.

    Args:
        odds: A dict from steps' letters to their chances. A float means the decimal that it prints as.
            The other letters share the rest equally.
        mean: Gives the expectation of this statistic, given the event.
        complement: Gives one minus the chance.
        by: Splits the chance as `Board.by` does: into a list, or for several statistics a dict.
        values: The values of one statistic that the list has.
        exact: Gives a `Fraction`, and not a correctly rounded float.
        mod: Gives the fraction's residue.
        force: Lifts the limits of 10 minutes and 4 GiB.

    >>> series = dict(steps={"W": (1, 0), "L": (0, 1)}, odds={"W": 0.6}, stop=["x=4", "y=4"])
    >>> latpath.chance(target=(4, (None, None)), **series)
    0.710208
    >>> latpath.chance(mean="length", exact=True, **series)
    Fraction(17804, 3125)
    """
    size = _rules.size(_values.integer, n, m, more)
    description = _words.describe(size, _rules.read(size, rules))
    description.words.update(_words.asked(odds="" if odds is None else odds))
    compiled = _native.Rules(description)
    asked = _words.asked(mean=mean, complement=complement, by=by, values=values)
    # This says that the answers are ratios. The odds themselves came with the rules.
    asked["odds"] = ()
    is_exact = _values.switch("exact", exact)
    answers: list[Any]
    if mod is not None:
        answers = compiled.counts(asked, (mod, force, None))
    elif is_exact:
        terms = compiled.counts(asked, (None, force, None))
        answers = [_words.fraction(terms[index : index + 2]) for index in range(0, len(terms), 2)]
    else:
        answers = compiled.floats(asked, (None, force, None))
    if "by" not in asked:
        return answers[0]
    return answers if len(asked["by"]) == 1 else _words.joint(compiled.ranges(asked), answers)
