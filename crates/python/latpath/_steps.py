"""The keyword `steps`: what it takes, the form that it is kept in, and its text."""

from collections.abc import Iterable, Mapping
from typing import SupportsIndex, TypeAlias

from . import _values
from ._values import Columns, Span

RangeLike: TypeAlias = SupportsIndex | range | tuple[SupportsIndex | None, SupportsIndex | None]
MoveLike: TypeAlias = SupportsIndex | Iterable[RangeLike]
StepsLike: TypeAlias = str | Mapping[str, MoveLike] | Iterable[MoveLike]

Move: TypeAlias = tuple[Span, ...]
Steps: TypeAlias = str | dict[str, Move] | list[Move]

COLUMNS: Columns = tuple((f"d{axis}", axis) for axis in "xyzw")


def read(keyword: str, value: object) -> Steps:
    if isinstance(value, str):
        return _values.text(keyword, value)
    if isinstance(value, Mapping):
        return {letter(keyword, name): move(keyword, step) for name, step in value.items()}
    listed = _values.items(keyword, _values.by_name(keyword, value, COLUMNS), "a dict or a list of steps")
    moves = [move(keyword, step) for step in listed]
    # The order gives the letters, and a set has none.
    return sorted(moves, key=order) if isinstance(value, (set, frozenset)) else moves


def move(keyword: str, value: object) -> Move:
    spans = _values.plain(value)
    if not isinstance(spans, (tuple, list)):
        spans = [value] if isinstance(value, range) else [_values.integer(keyword, value)]
    ranges = tuple(_values.span(keyword, each) for each in spans)
    ends = (end for each in ranges for end in (each if isinstance(each, tuple) else [each]))
    if not ranges or any(isinstance(end, str) for end in ends):
        raise _values.mismatch(keyword, "a step of integers, such as (dx, dy)", value)
    return ranges


def order(step: Move) -> list[tuple[int, str]]:
    return [(each, "") if isinstance(each, int) else (0, repr(each)) for each in step]


def letter(keyword: str, value: object) -> str:
    if len(name := _values.text(keyword, value)) != 1 or not "A" <= name <= "Z":
        raise ValueError(f"{keyword}: a step is named by one capital, not by {name!r}")
    return name


def spell(steps: Steps) -> str:
    if isinstance(steps, dict):
        return " ".join(f"{name}={_values.spell_place(step)}" for name, step in sorted(steps.items()))
    return steps if isinstance(steps, str) else " ".join(map(_values.spell_place, steps))
