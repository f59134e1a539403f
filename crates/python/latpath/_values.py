"""What users pass, checked for its type and put in one form. Its meaning is checked by the library.

Each function takes the keyword that an error should name. Text is passed on as it is.
"""

import operator
from collections.abc import Iterable, Mapping
from typing import Any, SupportsIndex, TypeAlias

# As users may write them.
TermLike: TypeAlias = SupportsIndex | str
SpanLike: TypeAlias = TermLike | range | tuple[TermLike | None, TermLike | None]
PlaceLike: TypeAlias = SpanLike | Iterable[SpanLike]
PlacesLike: TypeAlias = PlaceLike | Iterable[PlaceLike]

# As they are kept.
Term: TypeAlias = int | str
Span: TypeAlias = Term | tuple[Term | None, Term | None]
Place: TypeAlias = str | tuple[Span, ...]

# The names that each column may have.
Columns: TypeAlias = tuple[tuple[str, ...], ...]

AXES: Columns = (
    ("x", "row", "x1"),
    ("y", "column", "col", "x2"),
    ("z", "x3"),
    ("w", "x4"),
    *((f"x{number}",) for number in range(5, 11)),
)

# Python may refuse to print a longer number. Every limit is far below it.
FARTHEST = 10**600


def mismatch(keyword: str, expected: str, value: object) -> TypeError:
    found = type(value).__name__
    if isinstance(value, (tuple, list)):
        found = f"a {found} of length {len(value)}"
    return TypeError(f"{keyword}: expected {expected}, found {found}")


def plain(value: Any) -> Any:
    """An array or a data frame as nested lists, with None for what is masked."""
    if not hasattr(value, "__array__"):
        return value
    return (value if hasattr(value, "recordmask") else value.__array__()).tolist()


def by_name(keyword: str, value: Any, columns: Columns, count: int | None = None) -> Any:
    """The rows of a data frame or a record array that names these columns. Anything else stays as it is.

    The first `count` columns are wanted, or else two and as many more as it names.
    """
    labels = getattr(value, "columns", getattr(getattr(value, "dtype", None), "names", None))
    if labels is None:
        return value
    found = [[label for label in labels if str(label).strip().lower() in names] for names in columns]
    count = count or next((place for place in range(2, len(found)) if not found[place]), len(found))
    columns, found = columns[:count], found[:count]
    if all(len(matches) == 1 for matches in found):
        return list(zip(*(plain(value[label]) for (label,) in found), strict=True))
    if any(matches not in ([], list(labels)[place : place + 1]) for place, matches in enumerate(found)):
        expected = " and one ".join(names[0] for names in columns)
        raise ValueError(f"{keyword}: expected one column {expected}, found {list(labels)}")
    return value


def is_collection(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, (str, bytes, bytearray))


def items(keyword: str, value: object, expected: str) -> list[Any]:
    if not is_collection(collection := plain(value)):
        raise mismatch(keyword, expected, value)
    return list(collection)


def rows(keyword: str, value: object, expected: str) -> list[Any]:
    """Items whose order matters."""
    if isinstance(value, (set, frozenset)):
        raise mismatch(keyword, expected, value)
    return items(keyword, value, expected)


def pair(keyword: str, value: object, expected: str) -> tuple[Any, Any]:
    both = plain(value)
    if not isinstance(both, (tuple, list)) or len(both) != 2:
        raise mismatch(keyword, expected, both)
    return both[0], both[1]


def entries(keyword: str, value: object, expected: str) -> list[tuple[Any, Any]]:
    """Those of a mapping, or of a list of pairs."""
    pairs = value.items() if isinstance(value, Mapping) else items(keyword, value, expected)
    return [pair(keyword, entry, expected) for entry in pairs]


def whole(keyword: str, value: Any) -> int:
    try:
        return int(operator.index(value))
    except TypeError:
        raise mismatch(keyword, "an integer", value) from None


def integer(keyword: str, value: object) -> int:
    """One that can be printed."""
    return max(-FARTHEST, min(whole(keyword, value), FARTHEST))


def switch(keyword: str, value: object) -> bool:
    if not isinstance(truth := plain(value), int):
        raise mismatch(keyword, "True or False", value)
    return bool(truth)


def text(keyword: str, value: object) -> str:
    if not isinstance(value, str):
        raise mismatch(keyword, "a string", value)
    return str.__str__(value)


def texts(keyword: str, value: object) -> list[str]:
    several = [value] if isinstance(value, str) else items(keyword, value, "a string or a list of them")
    return [text(keyword, each) for each in several]


def term(keyword: str, value: object) -> Term:
    return text(keyword, value) if isinstance(value, str) else integer(keyword, value)


def ends(keyword: str, numbers: range) -> tuple[int, int]:
    """The least and the greatest of consecutive numbers."""
    if not numbers:
        raise ValueError(f"{keyword}: the range is empty; a pair (low, high) includes both ends")
    if numbers[1:] and abs(numbers.step) != 1:
        raise ValueError(f"{keyword}: the range has gaps, but its step must be 1")
    low, high = sorted(integer(keyword, numbers[end]) for end in (0, -1))
    return low, high


def span(keyword: str, value: object) -> Span:
    """One number, a `range`, or a pair of included ends, where None is no end."""
    low: Term | None
    high: Term | None
    if isinstance(value, range):
        low, high = ends(keyword, value)
    elif is_collection(plain(value)):
        # A list would read as the values themselves.
        expected = "an integer, a range or a tuple (low, high)"
        if not isinstance(value, tuple):
            raise mismatch(keyword, expected, value)
        both = pair(keyword, value, expected)
        low, high = (None if end is None else term(keyword, end) for end in both)
    else:
        return term(keyword, value)
    return low if low is not None and low == high else (low, high)


def place(keyword: str, value: object, dimension: int | None) -> Place:
    """A point or a cuboid. On a line, a span is one too."""
    # Lists of a million of these are common.
    if type(value) in (tuple, list) and dimension != 1:
        match value:
            case [int(x), int(y)] if type(x) is type(y) is int and abs(x) + abs(y) < FARTHEST:
                return x, y
    if isinstance(value, str):
        return text(keyword, value)
    spans = plain(value)
    if dimension == 1 and not (isinstance(spans, (tuple, list)) and len(spans) == 1):
        return (span(keyword, value),)
    if not isinstance(spans, (tuple, list)) or not spans:
        raise mismatch(keyword, "a point (x, y)", spans)
    return tuple(span(keyword, each) for each in spans)


def places(
    keyword: str, value: object, dimension: int | None, *, takes_rectangles: bool = True
) -> list[Place]:
    """One place, or any collection of them. The dimension is None if nothing but places gives it."""
    is_span = isinstance(value, range) or not is_collection(plain(value))
    is_span = is_span or (isinstance(value, tuple) and len(value) == 2 and takes_rectangles)
    if isinstance(value, str) or (dimension == 1 and is_span):
        return [place(keyword, value, dimension)]
    value = by_name(keyword, value, AXES, dimension)
    several = items(keyword, value, "a point (x, y) or a list of them")
    if isinstance(value, tuple) and any(getattr(each, "ndim", 0) for each in several):
        raise TypeError(f"{keyword}: a tuple of arrays, as from np.where, is not points; use np.argwhere")
    # Only a tuple is a cuboid.
    are_spans = isinstance(value, tuple) or not any(map(is_collection, several))
    if dimension != 1 and len(several) > 1 and are_spans and not all(map(could_be_place, several)):
        return [place(keyword, value, dimension)]
    has_one_for_each_axis = isinstance(value, tuple) and len(several) == (dimension or 2)
    if takes_rectangles and has_one_for_each_axis and all(map(is_pair, several)):
        if len(several) != 2:
            return [place(keyword, value, dimension)]
        raise TypeError(
            f"{keyword}: a tuple of two pairs may be two points or one rectangle; "
            "write [(a, b), (c, d)] for the points, or [((a, b), (c, d))] for the rectangle"
        )
    return [place(keyword, each, dimension) for each in several]


def could_be_place(value: object) -> bool:
    return "," in value if isinstance(value, str) else isinstance(plain(value), (tuple, list))


def is_pair(value: object) -> bool:
    return isinstance(both := plain(value), (tuple, list)) and len(both) == 2


def spell_span(value: Span) -> str:
    if isinstance(value, tuple):
        return "..".join("" if end is None else str(end) for end in value)
    return str(value)


def spell_place(value: Place) -> str:
    return value if isinstance(value, str) else ",".join(map(spell_span, value))
