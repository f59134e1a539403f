"""The recurrence, the generating function and the growth of a sequence."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, SupportsIndex, TypedDict, overload

from . import _native, _rules, _values, _words
from ._rules import RuleKeywords
from ._values import TermLike

if TYPE_CHECKING:
    from typing_extensions import Unpack

LARGEST_N = 10**18


class Growth(TypedDict):
    """a(n) ~ constant * base**n * n**exponent, where only every `period`-th term counts."""

    constant: str
    base: str
    exponent: str
    period: int


@dataclass(frozen=True, repr=False)
class Formula:
    """What `formula` found, under the keys of the command's JSON. It is false if that is nothing.

    The terms are a(n), and A is the sum of a(n)*x**n. SymPy's `sympify` reads every expression. Unless
    `proved` is true, all of it is a guess.

    >>> strip = latpath.formula("dyck", keep="y<=3")
    >>> strip.function, strip.proved
    ('(1 - 2*x)/(1 - 3*x + x^2)', True)
    """

    terms: list[int]
    offset: int
    recurrence: str | None
    from_: int | None
    equation: str | None
    function: str | None
    growth: Growth | None
    proved: bool
    fitted: int
    confirmed: int
    verdict: str
    _found: _native.Formula = field(compare=False)

    def __bool__(self) -> bool:
        return self.recurrence is not None or self.equation is not None

    def __repr__(self) -> str:
        return self._found.text()

    def latex(self) -> str:
        """All of it, as an `align*` environment.

        >>> "a(n) &= 3" in latpath.formula("dyck", keep="y<=3").latex()
        True
        """
        return self._found.latex()

    _repr_latex_ = latex

    @overload
    def extend(
        self,
        ns: range,
        *,
        mod: SupportsIndex | None = None,
        force: bool = False,
        threads: SupportsIndex | None = None,
    ) -> list[int]: ...
    @overload
    def extend(
        self,
        ns: SupportsIndex,
        *,
        mod: SupportsIndex | None = None,
        force: bool = False,
        threads: SupportsIndex | None = None,
    ) -> int: ...
    def extend(
        self,
        ns: range | SupportsIndex,
        *,
        mod: SupportsIndex | None = None,
        force: bool = False,
        threads: SupportsIndex | None = None,
    ) -> list[int] | int:
        """The terms for a range of n, or for one n, by the recurrence.

        >>> latpath.formula("motzkin").extend(range(10, 13))
        [2188, 5798, 15511]
        """
        if not isinstance(ns, range):
            n = _values.integer("ns", ns)
            return self.extend(range(n, n + 1), mod=mod, force=force, threads=threads)[0]
        if not ns:
            return []
        first, last = sorted(within_limit("ns", ns[end], 0) for end in (0, -1))
        terms = self._found.extend(first, last, abs(ns.step) if first < last else 1, (mod, force, threads))
        return terms if ns.step > 0 else terms[::-1]


def within_limit(name: str, value: object, least: int) -> int:
    number = _values.integer(name, value)
    if number < least:
        raise ValueError(f"{name}: n must be {least} or more")
    if number > LARGEST_N:
        raise _native.TooLarge(f"{name}: n is past the limit of 10**18")
    return number


def as_bytes(term: object) -> bytes:
    number = _values.integer("terms", term)
    return number.to_bytes(number.bit_length() // 8 + 1, "little", signed=True)


def formula(
    n: TermLike | None = None,
    m: TermLike | None = None,
    *more: TermLike,
    terms: Iterable[SupportsIndex] | None = None,
    offset: SupportsIndex | None = None,
    total: str | None = None,
    complement: bool = False,
    budget: float | None = None,
    force: bool = False,
    threads: SupportsIndex | None = None,
    **rules: Unpack[RuleKeywords],
) -> Formula:
    """The formula of a question in n, which is asked as of `sequence`, or of some `terms`.

    `offset` is the first n. The search gives up after `budget` seconds of estimated work, by default 10.

    >>> latpath.formula("motzkin").recurrence
    '(n+2)*a(n) - (2*n+1)*a(n-1) - 3*(n-1)*a(n-2)'
    >>> latpath.formula(terms=[n * 2**n for n in range(60)]).function
    '2*x/(1 - 2*x)^2'
    """
    size = _rules.size(_values.term, n, m, more)
    description = _words.describe(size, _rules.read(size, rules))
    asked = _words.asked(total=total, complement=complement)
    if terms is None:
        first = int("cells" in description.words) if offset is None else within_limit("offset", offset, 0)
        description.words["ns"] = (f"{first}..{first + _native.REACH}",)
        found = _native.Rules(description).formula(
            {**asked, "ns": (f"{first}..",)}, budget, (None, force, threads)
        )
    elif size or asked or description.words or description.points or description.bounds:
        raise ValueError("terms cannot be used with a size or with rules")
    elif isinstance(terms, str | bytes | dict | set | frozenset):
        raise _values.mismatch("terms", "integers in order", terms)
    else:
        first = 0 if offset is None else within_limit("offset", offset, -LARGEST_N)
        found = _native.Formula(first, list(map(as_bytes, terms)), budget, (None, force, threads))
    keys = json.loads(found.json())
    keys.update(terms=found.first_terms(), from_=keys.pop("from"))
    return Formula(**keys, _found=found)
