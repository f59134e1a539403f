"""The keywords for rules: what each takes, and the one form that it is kept in."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, SupportsIndex, TypeAlias, TypedDict

from . import _grids, _native, _values
from ._grids import GridLike
from ._values import Place, PlacesLike, Span, SpanLike, TermLike

StepsLike: TypeAlias = str | Mapping[str, Iterable[SupportsIndex]] | Iterable[Iterable[SupportsIndex]]
BandLike: TypeAlias = str | range | tuple[TermLike | None, TermLike | None]
BoundsLike: TypeAlias = Iterable[Iterable[SupportsIndex | None]]
WhereLike: TypeAlias = Mapping[str, SpanLike] | Iterable[tuple[str, SpanLike]]
WeightLike: TypeAlias = Mapping[str, SupportsIndex] | Iterable[tuple[str, SupportsIndex]]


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
    disjoint: bool
    avoid: str | Iterable[str] | None
    where: WhereLike | None
    weight: WeightLike | None


def points(keyword: str, value: object) -> list[Place]:
    return _values.places(keyword, value, takes_rectangles=False)


def path_ends(keyword: str, value: object) -> list[Place]:
    if not (ends := _values.places(keyword, value)):
        raise ValueError(f"{keyword}: the list is empty; for the board's corner, pass None")
    return ends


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


def steps(keyword: str, value: object) -> str | dict[str, tuple[int, int]] | list[tuple[int, int]]:
    def move(step: object) -> tuple[int, int]:
        dx, dy = _values.pair(keyword, step, "a step (dx, dy)")
        return _values.integer(keyword, dx), _values.integer(keyword, dy)

    def letter(name: object) -> str:
        if len(name := _values.text(keyword, name)) != 1 or not "A" <= name <= "Z":
            raise ValueError(f"{keyword}: a step is named by one capital, not by {name!r}")
        return name

    if isinstance(value, str):
        return _values.text(keyword, value)
    if isinstance(value, Mapping):
        return {letter(name): move(step) for name, step in value.items()}
    value = _values.by_name(keyword, value, (("dx", "x"), ("dy", "y")))
    return [move(step) for step in _values.rows(keyword, value, "a dict or a list of steps (dx, dy)")]


def where(keyword: str, value: object) -> list[tuple[str, Span]]:
    entries = _values.entries(keyword, value, "a dict from statistics to their values")
    return [(_values.text(keyword, name), _values.span(keyword, span)) for name, span in entries]


def weight(keyword: str, value: object) -> list[tuple[str, int]]:
    entries = _values.entries(keyword, value, "a dict from statistics to their weights")
    return [(_values.text(keyword, name), _values.integer(keyword, base)) for name, base in entries]


READERS: dict[str, Callable[[str, Any], object]] = {
    "switch": _values.switch,
    "text": _values.text,
    "texts": _values.texts,
    "span": _values.span,
    "points": points,
    "rectangles": _values.places,
    "ends": path_ends,
    "band": band,
    "steps": steps,
    "limits": where,
    "weights": weight,
    "grid": lambda _, grid: grid,
    "bounds": bounds,
}

# The kind of value of each keyword, from the library's rule table.
KINDS = dict(_native.keywords())

# These say what is asked of a board, and the others are its rules.
ASKED = ("ns", "by", "values", "total", "complement", "probability")
KEYWORDS = tuple(keyword for keyword in KINDS if keyword not in ASKED)

# For these kinds, an empty list is a fault and not the absence of the rule.
NEVER_EMPTY = {"grid", "bounds", "steps"}


def given(keywords: Mapping[str, object]) -> dict[str, Any]:
    """Those that are given, as built-in values that could be given again."""
    rules: dict[str, Any] = {}
    for keyword, value in keywords.items():
        if value is not None:
            rule = READERS[KINDS[keyword]](keyword, value)
            if KINDS[keyword] in NEVER_EMPTY or (rule is not False and rule != []):
                rules[keyword] = rule
    return rules


def read(keywords: Mapping[str, object]) -> dict[str, Any]:
    """The rules of a board."""
    if unknown := sorted(keywords.keys() - KEYWORDS):
        raise TypeError(f"no rule is called {unknown[0]!r}; the rules are {', '.join(KEYWORDS)}")
    rules = given({keyword: keywords.get(keyword) for keyword in KEYWORDS})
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
