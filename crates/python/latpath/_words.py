"""Rules as the words of a query, which is how every front end gives them to the library."""

import numbers
from collections.abc import Callable, Iterable
from fractions import Fraction
from itertools import product
from typing import Any, NamedTuple, SupportsIndex, TypeAlias, TypeVar

from . import _rules, _steps
from ._values import Place, Span, spell_place, spell_span

Answer = TypeVar("Answer")

# The keywords mod, force and threads.
RunOptions: TypeAlias = tuple[SupportsIndex | None, bool, SupportsIndex | None]

# For each keyword, the words that would follow all its flags.
Words: TypeAlias = dict[str, tuple[str, ...]]

# Numbers past these are as far off every board.
LEAST, MOST = -(2**63), 2**63 - 1


class Description(NamedTuple):
    """A board, with its long lists as numbers."""

    size: tuple[str, ...]
    words: Words
    # With None for the other blocks, so that an error numbers a point by its place among all.
    points: list[tuple[int, int] | None]
    bounds: list[tuple[int, int]] | None


def pairs(entries: list[tuple[str, Span]]) -> list[str]:
    return [word for name, value in entries for word in (name, spell_span(value))]


SPELLERS: dict[str, Callable[[Any], Iterable[str]]] = {
    "switch": lambda _: (),
    **dict.fromkeys(("text", "odds"), lambda text: [text]),
    "texts": list,
    **dict.fromkeys(("span", "band"), lambda value: [spell_span(value)]),
    **dict.fromkeys(_rules.PLACES, lambda places: map(spell_place, places)),
    **dict.fromkeys(("limits", "weights"), pairs),
    "steps": lambda value: [_steps.spell(value)],
    "grid": lambda lines: ["\n".join(lines)],
}


def spell(rules: dict[str, Any]) -> Words:
    return {keyword: tuple(SPELLERS[_rules.KINDS[keyword]](rule)) for keyword, rule in rules.items()}


def asked(**keywords: object) -> Words:
    """What is asked about a board's paths, if not their number."""
    return spell(_rules.given(keywords))


def clamped(number: int | None, missing: int) -> int:
    return missing if number is None else max(LEAST, min(number, MOST))


def point(block: Place) -> tuple[int, int] | None:
    """A block that is a plain point of the plane."""
    x, y = (None, None) if isinstance(block, str) or len(block) != 2 else block
    if type(x) is not int or type(y) is not int:
        return None
    return (x, y) if abs(x) + abs(y) <= MOST else (clamped(x, 0), clamped(y, 0))


def describe(size: _rules.Size, rules: dict[str, Any]) -> Description:
    """For rules that `_rules.read` has returned."""
    rules = dict(rules)
    blocks, bounds = rules.pop("blocks", ()), rules.pop("bounds", None)
    points = list(map(point, blocks))
    if others := [block for block, plain in zip(blocks, points, strict=True) if plain is None]:
        rules["blocks"] = others
    if bounds is not None:
        bounds = [(clamped(low, LEAST), clamped(high, MOST)) for low, high in bounds]
    return Description(tuple(map(str, size)), spell(rules), points, bounds)


@numbers.Rational.register
class LowestTerms(NamedTuple):
    """`Fraction` takes a rational's terms on trust, where it would reduce two integers again."""

    numerator: int
    denominator: int


def fraction(terms: list[int]) -> Fraction:
    rational: Any = LowestTerms(*terms)
    return Fraction(rational)


def joint(ranges: list[tuple[int, int]], answers: list[Answer]) -> dict[tuple[int, ...], Answer]:
    """The answers that are not 0, by the values of several statistics."""
    keys = product(*(range(first, last + 1) for first, last in ranges))
    return {key: answer for key, answer in zip(keys, answers, strict=True) if answer}
