"""The counts of a board that depends on n."""

from __future__ import annotations

from fractions import Fraction
from itertools import islice
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex, overload

from . import _native, _rules, _values, _words
from ._rules import RuleKeywords
from ._values import SpanLike, TermLike

if TYPE_CHECKING:
    from typing_extensions import Unpack


@overload
def sequence(
    ns: range,
    n: TermLike | None = None,
    m: TermLike | None = None,
    *more: TermLike,
    by: str,
    values: SpanLike | None = None,
    mod: SupportsIndex | None = None,
    force: bool = False,
    threads: SupportsIndex | None = None,
    **rules: Unpack[RuleKeywords],
) -> list[list[int]]: ...
@overload
def sequence(
    ns: range,
    n: TermLike | None = None,
    m: TermLike | None = None,
    *more: TermLike,
    probability: Literal[True],
    complement: bool = False,
    force: bool = False,
    threads: SupportsIndex | None = None,
    **rules: Unpack[RuleKeywords],
) -> list[Fraction]: ...
@overload
def sequence(
    ns: range,
    n: TermLike | None = None,
    m: TermLike | None = None,
    *more: TermLike,
    probability: Literal[True],
    complement: bool = False,
    mod: SupportsIndex,
    force: bool = False,
    threads: SupportsIndex | None = None,
    **rules: Unpack[RuleKeywords],
) -> list[int]: ...
@overload
def sequence(
    ns: range,
    n: TermLike | None = None,
    m: TermLike | None = None,
    *more: TermLike,
    by: None = None,
    total: str | None = None,
    complement: bool = False,
    probability: Literal[False] = False,
    mod: SupportsIndex | None = None,
    force: bool = False,
    threads: SupportsIndex | None = None,
    **rules: Unpack[RuleKeywords],
) -> list[int]: ...
def sequence(
    ns: range,
    n: TermLike | None = None,
    m: TermLike | None = None,
    *more: TermLike,
    by: str | None = None,
    values: SpanLike | None = None,
    total: str | None = None,
    complement: bool = False,
    probability: bool = False,
    mod: SupportsIndex | None = None,
    force: bool = False,
    threads: SupportsIndex | None = None,
    **rules: Unpack[RuleKeywords],
) -> list[Any]:
    """A count for each n in `ns`. The terms share their work, so this is far faster than a loop.

    The size and the rules are those of `Board`, where a term such as "2n+1" may stand for a side, a
    coordinate, a length or an end of a span, and n may be in the constant of a condition. With `by`,
    `total` or `probability`, a term is what that method of `Board` gives. The name of a family, as in
    `Board.family`, may stand for the size.

    >>> latpath.sequence(range(6), "3n", "2n", keep="3y<=2x")
    [1, 2, 23, 377, 7229, 151491]
    >>> latpath.sequence(range(7), "motzkin")
    [1, 1, 2, 4, 9, 21, 51]
    >>> latpath.sequence(range(1, 5), "n", "n", band=(0, None), by="DR", values=(1, "n"))
    [[1], [1, 1], [1, 3, 1], [1, 6, 6, 1]]
    """
    if not isinstance(ns, range):
        raise _values.mismatch("ns", "a range", ns)
    size = _rules.size(_values.term, n, m, more)
    description = _words.describe(size, _rules.read(size, rules))
    by = None if by is None else _values.text("by", by)
    asked = _words.asked(by=by, values=values, total=total, complement=complement, probability=probability)
    if not ns:
        return []
    first, last = sorted(_values.integer("ns", ns[end]) for end in (0, -1))
    description.words["ns"] = (f"{first}..{last}",)
    compiled = _native.Rules(description)
    stride = abs(ns.step) if first < last else 1
    counts, lengths = compiled.sequence((last - first) // stride + 1, stride, asked, (mod, force, threads))
    terms: list[Any] = counts
    if by is not None or (probability and mod is None):
        rest = iter(counts)
        rows = (list(islice(rest, length)) for length in lengths)
        terms = [_words.fraction(row) if probability else row for row in rows]
    return terms if ns.step > 0 else terms[::-1]
