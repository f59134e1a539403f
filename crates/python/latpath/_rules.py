"""The keywords for rules: what each takes, and the one form that it is kept in."""

import numbers
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from typing import Any, SupportsFloat, SupportsIndex, TypeAlias, TypedDict

from . import _grids, _native, _steps, _values
from ._grids import GridLike
from ._steps import StepsLike
from ._values import Place, PlacesLike, Span, SpanLike, TermLike

# The sides, or a family's name and its n. A grid and a whole space have none.
Size: TypeAlias = tuple[int | str, ...]
BandLike: TypeAlias = str | range | tuple[TermLike | None, TermLike | None]
BoundsLike: TypeAlias = Iterable[Iterable[SupportsIndex | None]]
WhereLike: TypeAlias = Mapping[str, SpanLike] | Iterable[tuple[str, SpanLike]]
WeightLike: TypeAlias = Mapping[str, SupportsIndex] | Iterable[tuple[str, SupportsIndex]]
OddsLike: TypeAlias = str | Mapping[str, SupportsFloat | str]


class RuleKeywords(TypedDict, total=False):
    """Those of `Board`."""

    knights: PlacesLike | None
    blocks: PlacesLike | None
    grid: GridLike | None
    walls: str | None
    band: BandLike | None
    no_cross: bool
    bounds: BoundsLike | None
    diagonal_steps: bool
    cells: bool
    steps: StepsLike | None
    keep: str | Iterable[str] | None
    start: PlacesLike | None
    target: PlacesLike | None
    via: PlacesLike | None
    length: SpanLike | None
    stop: str | Iterable[str] | None
    disjoint: bool
    avoid: str | Iterable[str] | None
    where: WhereLike | None
    weight: WeightLike | None


def places(keyword: str, value: object, dimension: int | None) -> list[Place]:
    found = _values.places(keyword, value, dimension, takes_rectangles=KINDS[keyword] != "points")
    if KINDS[keyword] == "ends" and not found:
        raise ValueError(f"{keyword}: the list is empty; for the board's corner, pass None")
    return found


def band(keyword: str, value: object) -> Span:
    if isinstance(value, str):
        return _values.text(keyword, value)
    if not _values.is_collection(_values.plain(value)):
        raise _values.mismatch(keyword, "a range or a pair (low, high)", value)
    span = _values.span(keyword, tuple(value) if isinstance(value, list) else value)
    return span if isinstance(span, tuple) else (span, span)


def bounds(keyword: str, value: object) -> list[tuple[int | None, int | None]]:
    def row(columns: object) -> tuple[int | None, int | None]:
        if isinstance(columns, range):
            return _values.ends(keyword, columns) if columns else (1, 0)
        both = _values.pair(keyword, columns, "a range or a pair (low, high) for each row")
        low, high = (None if end is None else _values.integer(keyword, end) for end in both)
        return low, high

    value = _values.by_name(keyword, value, (("lo", "low"), ("hi", "high")))
    return [row(columns) for columns in _values.rows(keyword, value, "a list of pairs (low, high)")]


def where(keyword: str, value: object) -> list[tuple[str, Span]]:
    entries = _values.entries(keyword, value, "a dict from statistics to their values")
    return [(_values.text(keyword, name), _values.span(keyword, span)) for name, span in entries]


def weight(keyword: str, value: object) -> list[tuple[str, int]]:
    entries = _values.entries(keyword, value, "a dict from statistics to their weights")
    return [(_values.text(keyword, name), _values.integer(keyword, base)) for name, base in entries]


def odds(keyword: str, value: object) -> str:
    """A float stands for the decimal that it prints as."""

    def entry(step: object, given: object) -> str:
        letter, share = _values.text(keyword, step), _values.plain(given)
        if len(letter) != 1:
            raise ValueError(f"{keyword}: expected a step's capital, found {letter!r}")
        if isinstance(share, bool) or not isinstance(share, (str, numbers.Real, Decimal)):
            raise _values.mismatch(f"{keyword}[{letter!r}]", "a number", given)
        # NumPy prints a narrow float with the digits that it was typed with.
        return f"{letter}={given!s}"

    if isinstance(value, str):
        return _values.text(keyword, value)
    return " ".join(entry(*pair) for pair in _values.entries(keyword, value, "a dict from steps to odds"))


READERS: dict[str, Callable[[str, Any], object]] = {
    "switch": _values.switch,
    "text": _values.text,
    "texts": _values.texts,
    "span": _values.span,
    "band": band,
    "steps": _steps.read,
    "limits": where,
    "weights": weight,
    "odds": odds,
    "grid": lambda _, grid: grid,
    "bounds": bounds,
}

PLACES: tuple[str, ...] = ("points", "rectangles", "ends")

# The kind of value of each keyword, from the library's rule table.
KINDS = dict(_native.keywords())

# These say what is asked of a board, and the others are its rules.
ASKED = ("ns", "by", "values", "total", "mean", "complement", "probability", "odds")
KEYWORDS = tuple(keyword for keyword in KINDS if keyword not in ASKED)

# For these kinds, an empty list is a fault and not the absence of the rule.
NEVER_EMPTY = {"grid", "bounds", "steps"}


def given(keywords: Mapping[str, object], dimension: int | None = None) -> dict[str, Any]:
    """Those that are given, as built-in values that could be given again."""
    rules: dict[str, Any] = {}
    for keyword, value in keywords.items():
        if value is not None:
            kind = KINDS[keyword]
            rule = places(keyword, value, dimension) if kind in PLACES else READERS[kind](keyword, value)
            if kind in NEVER_EMPTY or (rule is not False and rule != []):
                rules[keyword] = rule
    return rules


def read(size: Size, keywords: Mapping[str, object]) -> dict[str, Any]:
    """The rules of a board."""
    if unknown := sorted(keywords.keys() - KEYWORDS):
        raise TypeError(f"no rule is called {unknown[0]!r}; the rules are {', '.join(KEYWORDS)}")
    # They may come as an iterator, so they are read once.
    steps = given({"steps": keywords.get("steps")}).get("steps")
    dimension = _native.dimension(list(map(str, size)), None if steps is None else _steps.spell(steps))
    every = {keyword: keywords.get(keyword) for keyword in KEYWORDS}
    rules = given(every | {"steps": steps}, dimension)
    if "grid" in rules:
        has_ends = "start" in rules or "target" in rules
        rules["grid"], rules["walls"] = _grids.lines(rules["grid"], rules.get("walls"), has_ends=has_ends)
        if rules["walls"] is None:
            del rules["walls"]
    if rules.get("disjoint") and any(
        isinstance(keywords.get(keyword), (set, frozenset)) for keyword in ("start", "target")
    ):
        raise TypeError("disjoint pairs starts with targets by their order, so they cannot be sets")
    return rules


def size(
    read_side: Callable[[str, object], int | str], n: object, m: object, more: tuple[object, ...]
) -> Size:
    if m is None and not more:
        return () if n is None else (read_side("n", n),)
    return (read_side("n", n), read_side("m", m), *(read_side("a side", side) for side in more))
