"""Rules as the text of a query, which is how every front end gives them to the library."""

import numbers
from fractions import Fraction
from typing import Any, NamedTuple, SupportsIndex, TypeAlias

from . import _values
from ._values import Place, Span

# The keywords mod, force and threads.
Effort: TypeAlias = tuple[SupportsIndex | None, bool, SupportsIndex | None]

# The end of a row's bounds that no board reaches.
NO_END = 10**19


class Tally(NamedTuple):
    """What is asked about a board's paths, if not their number."""

    by: str | None = None
    values: str | None = None
    total: str | None = None
    complement: bool = False
    probability: bool = False


def tally(
    *,
    by: object = None,
    values: object = None,
    total: object = None,
    complement: object = False,
    probability: object = False,
) -> Tally:
    return Tally(
        None if by is None else _values.text("by", by),
        None if values is None else span(_values.span("values", values)),
        None if total is None else _values.text("total", total),
        _values.switch("complement", complement),
        _values.switch("probability", probability),
    )


def span(value: Span) -> str:
    if isinstance(value, tuple):
        return "..".join("" if end is None else str(end) for end in value)
    return str(value)


def place(value: Place) -> str:
    return value if isinstance(value, str) else f"{span(value[0])},{span(value[1])}"


def steps(value: str | dict[str, Place] | list[Place]) -> str:
    if isinstance(value, dict):
        return " ".join(f"{letter}={place(move)}" for letter, move in sorted(value.items()))
    return value if isinstance(value, str) else " ".join(map(place, value))


def bounds(rows: list[tuple[int | None, int | None]]) -> str:
    return "".join(
        f"{-NO_END if low is None else low} {NO_END if high is None else high}\n" for low, high in rows
    )


def spell(size: tuple[object, object] | None, rules: dict[str, Any]) -> dict[str, Any]:
    """The fields of `Words` in the compiled half, for rules that `_rules.read` has returned."""
    words: dict[str, Any] = {"size": size and (str(size[0]), str(size[1])), "ns": None}
    for keyword in ("no_cross", "diagonal_steps", "cells", "disjoint"):
        words[keyword] = keyword in rules
    for keyword in ("knights", "start", "target", "via"):
        words[keyword] = tuple(map(place, rules.get(keyword, ())))
    for keyword in ("keep", "avoid"):
        words[keyword] = tuple(rules.get(keyword, ()))
    for keyword in ("where", "weight"):
        words[keyword] = tuple((name, span(value)) for name, value in rules.get(keyword, ()))
    for keyword, speller in SPELLERS.items():
        words[keyword] = speller(rules[keyword]) if keyword in rules else None
    # As a list, plain points take the library far less memory. The others leave their lines blank, so
    # that an error numbers a point by its place among all the blocks.
    lines, others = [], []
    for block in rules.get("blocks", ()):
        if type(block) is tuple and type(block[0]) is type(block[1]) is int:
            lines.append(f"{block[0]} {block[1]}")
        else:
            lines.append("")
            others.append(place(block))
    return words | {"points": "\n".join(lines), "blocks": tuple(others)}


SPELLERS: dict[str, Any] = {
    "grid": "\n".join,
    "walls": str,
    "band": span,
    "bounds": bounds,
    "steps": steps,
    "length": span,
}


@numbers.Rational.register
class LowestTerms(NamedTuple):
    """`Fraction` takes a rational's terms on trust, where it would reduce two integers again."""

    numerator: int
    denominator: int


def fraction(terms: list[int]) -> Fraction:
    rational: Any = LowestTerms(*terms)
    return Fraction(rational)
