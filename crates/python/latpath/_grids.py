"""Grids of lists and arrays, as the text that the library reads."""

import re
from collections.abc import Iterable
from typing import Any, TypeAlias

from . import _native, _values

GridLike: TypeAlias = str | Iterable[Iterable[Any]]

DIGITS = str.maketrans(".#", "01")


def lines(grid: object, walls: str | None, *, has_ends: bool) -> tuple[list[str], str | None]:
    """The lines of a grid, and the characters that are its walls. Strings are read as a file is."""
    if isinstance(grid, str):
        return _values.text("grid", grid).split("\n"), walls
    rows = _values.rows("grid", grid, "rows of cells, strings or an array")
    if all(isinstance(row, str) for row in rows):
        return [_values.text("grid", row).removesuffix("\n") for row in rows], walls
    # This blames bad walls on their own keyword, and not on the first cell.
    _native.draw_cell(".", walls)
    marks: dict[str, str] = {}
    drawn = [line(number, row, walls, marks) for number, row in enumerate(rows)]
    for number, row in enumerate(drawn):
        if len(row) != len(drawn[0]):
            raise ValueError(f"grid[{number}] has {len(row)} cells, but grid[0] has {len(drawn[0])}")
    try:
        presumes_walls = _native.check_cells(list(marks), walls)
    except ValueError as error:
        raise ValueError(f"grid: {error}") from None
    if presumes_walls and marks and (has_ends or drawn[0][0] == drawn[-1][-1] == "#"):
        # The library doubts digits that close both ends. In brackets, they cannot be taken for a size.
        return [f"[{row.translate(DIGITS)}]" for row in drawn], None
    return drawn, "#" if walls is not None and any(map(str.isalpha, marks.values())) else None


def without_digits(row: str) -> str:
    """A row that `lines` wrote in digits, as it is otherwise drawn."""
    return row[1:-1].replace("0", ".").replace("1", "#") if re.fullmatch(r"\[[01]+\]", row) else row


def line(number: int, row: object, walls: str | None, known: dict[str, str]) -> str:
    """A row in ., # and the letters of the ends. `known` gains the mark of each cell, as that prints."""
    cells = _values.rows(f"grid[{number}]", row, "a row of cells")
    try:
        marks = dict.fromkeys(cells, "")
    except TypeError:
        raise TypeError(f"grid[{number}]: expected a number or a character in each cell") from None
    for cell in marks:
        try:
            marks[cell] = known[str(cell)] = _native.draw_cell(str(cell), walls)
        except ValueError as error:
            raise ValueError(f"grid[{number}][{cells.index(cell)}]: {error}") from None
    return "".join(map(marks.__getitem__, cells))
