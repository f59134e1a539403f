"""Grids of lists and arrays, as the text that the library reads."""

from collections.abc import Iterable
from typing import Any, TypeAlias

from . import _native, _values

GridLike: TypeAlias = str | Iterable[Iterable[Any]]


def lines(grid: object, walls: str | None) -> tuple[list[str], str | None]:
    """The lines of a grid, and the characters that are its walls. Strings are read as a file is."""
    if isinstance(grid, str):
        return _values.text("grid", grid).split("\n"), walls
    rows = _values.rows("grid", grid, "rows of cells, strings or an array")
    if all(isinstance(row, str) for row in rows):
        return [_values.text("grid", row).removesuffix("\n") for row in rows], walls
    # This blames bad walls on their own keyword, and not on the first cell.
    _native.is_wall(".", walls)
    drawn = [line(number, row, walls) for number, row in enumerate(rows)]
    for number, row in enumerate(drawn):
        if len(row) != len(drawn[0]):
            raise ValueError(f"grid[{number}] has {len(row)} cells, but grid[0] has {len(drawn[0])}")
    return drawn, None


def line(number: int, row: object, walls: str | None) -> str:
    """A row in . and #, which cannot be taken for a size or a header."""
    cells = _values.rows(f"grid[{number}]", row, "a row of cells")
    try:
        marks = dict.fromkeys(cells, "")
    except TypeError:
        raise TypeError(f"grid[{number}]: expected a number or a character in each cell") from None
    for cell in marks:
        try:
            marks[cell] = "#" if _native.is_wall(str(cell), walls) else "."
        except ValueError as error:
            raise ValueError(f"grid[{number}][{cells.index(cell)}]: {error}") from None
    return "".join(map(marks.__getitem__, cells))
