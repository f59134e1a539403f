"""A board, its rules, and what it can be asked."""

from __future__ import annotations

import pickle
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any, SupportsIndex, overload

from . import _grids, _native, _rules, _values, _words
from ._grids import GridLike
from ._paths import Paths
from ._rules import BandLike, BoundsLike, RuleKeywords, Size, WeightLike, WhereLike
from ._steps import StepsLike
from ._values import PlacesLike, SpanLike

if TYPE_CHECKING:
    from typing_extensions import Unpack

# A pickle holds this, the size and the keywords, and so stays valid as long as the keywords do.
PICKLE_FORMAT = 1

# A repr leaves out the rest of a longer list, or of a longer row.
SHOWN_ITEMS = 100

# In values of these kinds the order says nothing, and neither does a repeat.
UNORDERED = ("points", "rectangles", "texts", "limits")


class Board:
    """The points (x, y) with 0 ≤ x ≤ n and 0 ≤ y ≤ m, and the rules that a path across them obeys.

    By default a path goes from (0, 0) to (n, m) by the steps D (x + 1) and R (y + 1). With a `target`
    and no size or `grid`, the board is the whole plane. A board is immutable.

    It may have 1 to 10 sides, and its steps and places as many coordinates. Outside the plane, the unit
    steps are A, B, C and so on. On a line, a step is an integer and a place is a span.

    A *span* is an integer, a `range`, or a pair (low, high) that includes both ends, where None is no
    end. A *place* has a span for each axis. A *statistic* is "turns", "area", "length", "height", an
    extreme such as "max x-y", "min y" or "end x", or a regular expression over the steps' letters, such as
    "UUU" or "UD at y=0".

    Args:
        knights: Points that are closed, each with the eight that a knight attacks from it.
        blocks: Places that are closed.
        grid: The size and the walls, as lists, strings or an array. 0 and . are free; 1 and # are walls.
            One S is the start, and one E, G or T the target.
        walls: The characters that are the grid's walls, if not the usual ones.
        band: A range or a pair that x - y stays in.
        no_cross: Keeps x ≥ y all the way, or x ≤ y all the way.
        bounds: For each row, a range or a pair that y stays in.
        diagonal_steps: Adds the step X, which is (1, 1), or in space every step of 0s and 1s.
        cells: Sizes count cells, and coordinates start at 1.
        steps: Replaces D and R by a dict from capitals to steps (dx, dy), by a list or a set of
            steps, or by text such as "1,0* 0,1*". A coordinate may be a span.
        keep: Linear inequalities that every point obeys, such as "3y<=2x".
        start: The place or places that paths start at.
        target: The place or places that they end at, or ".." for any.
        via: Points that a path must visit.
        length: The span of the number of steps. With it, steps may point anywhere.
        stop: Conditions such as "x=4". A path goes no further once it meets one. With no size and no
            `target`, paths end there.
        disjoint: Pairs the i-th start with the i-th target, and counts tuples of paths that never meet.
        avoid: Statistics that must be 0.
        where: A dict from statistics to the spans that they must be in.
        weight: A dict from statistics to bases q. A path counts q ** statistic times.

    >>> latpath.Board(8, 6, knights=[(0, 4)], blocks=[(3, 3)]).count()
    1225
    >>> latpath.Board(grid=[[0, 0], [1, 0]])
    Board(grid=['..', '#.'])
    >>> latpath.Board(3, 3, 3).count(), latpath.Board(10, steps=[1, 2]).count()
    (1680, 89)
    >>> latpath.Board(steps={"U": (1, 1), "D": (1, -1)}, keep="y>=0", target=(8, 0), avoid="UUU").count()
    9
    """

    __slots__ = ("__weakref__", "_checked", "_key", "_rules", "_size")

    _checked: _native.Rules | None
    _key: tuple[object, ...] | None
    _rules: dict[str, Any]
    _size: Size

    def __init__(
        self,
        n: SupportsIndex | None = None,
        m: SupportsIndex | None = None,
        *more: SupportsIndex,
        knights: PlacesLike | None = None,
        blocks: PlacesLike | None = None,
        grid: GridLike | None = None,
        walls: str | None = None,
        band: BandLike | None = None,
        no_cross: bool = False,
        bounds: BoundsLike | None = None,
        diagonal_steps: bool = False,
        cells: bool = False,
        steps: StepsLike | None = None,
        keep: str | Iterable[str] | None = None,
        start: PlacesLike | None = None,
        target: PlacesLike | None = None,
        via: PlacesLike | None = None,
        length: SpanLike | None = None,
        stop: str | Iterable[str] | None = None,
        disjoint: bool = False,
        avoid: str | Iterable[str] | None = None,
        where: WhereLike | None = None,
        weight: WeightLike | None = None,
    ) -> None:
        arguments = locals()
        rules = {keyword: arguments[keyword] for keyword in _rules.KEYWORDS}
        self._read(_rules.size(_values.integer, n, m, more), rules)
        self._checked = _native.Rules(_words.describe(self._size, self._rules))

    @classmethod
    def family(cls, name: str, n: SupportsIndex, **rules: Unpack[RuleKeywords]) -> Board:
        """The board of "dyck", "bridge", "motzkin", "schroeder", "lukasiewicz", "quadrant" or "octant".

        Your own `steps`, `start`, `target` or `length` replaces the family's, and other rules add to it.

        >>> latpath.Board.family("dyck", 9, avoid="UDDU").count()
        1515
        """
        board = cls.__new__(cls)
        board._read((_native.family(_values.text("name", name)), _values.integer("n", n)), rules)
        board._checked = _native.Rules(_words.describe(board._size, board._rules))
        return board

    def _read(self, size: Size, rules: Mapping[str, object]) -> None:
        self._size, self._rules = size, _rules.read(size, rules)
        self._checked = self._key = None

    @property
    def _compiled(self) -> _native.Rules:
        """A stored board opens even if one of its rules is refused, and says why when it is asked."""
        if self._checked is None:
            self._checked = _native.Rules(_words.describe(self._size, self._rules))
        return self._checked

    def count(
        self,
        *,
        mod: SupportsIndex | None = None,
        complement: bool = False,
        force: bool = False,
        threads: SupportsIndex | None = None,
    ) -> int:
        """The number of paths.

        Args:
            mod: Any modulus from 1 to 2**64 - 1, prime or not.
            complement: Counts the free paths that break some rule instead.
            force: Lifts the limits of 10 minutes and 4 GiB, past which `TooLarge` is raised at once.
            threads: The most threads to use. By default, long multiplications use every core.

        >>> catalan = latpath.Board(10, 10, band=(0, None))
        >>> catalan.count(), catalan.count(mod=1000), catalan.count(complement=True)
        (16796, 796, 167960)
        """
        return self._compiled.counts(_words.asked(complement=complement), (mod, force, threads))[0]

    def count_decimal(
        self, *, complement: bool = False, force: bool = False, threads: SupportsIndex | None = None
    ) -> str:
        """The number of paths in decimal, at any length. Python prints no int past 4300 digits.

        >>> len(latpath.Board(10**5, 10**5).count_decimal())
        60204
        """
        return self._compiled.decimal(_words.asked(complement=complement), (None, force, threads))

    @overload
    def by(
        self,
        statistic: str,
        second: None = None,
        third: None = None,
        *,
        values: SpanLike | None = None,
        mod: SupportsIndex | None = None,
        force: bool = False,
        threads: SupportsIndex | None = None,
    ) -> list[int]: ...
    @overload
    def by(
        self,
        statistic: str,
        second: str,
        third: str | None = None,
        *,
        mod: SupportsIndex | None = None,
        force: bool = False,
        threads: SupportsIndex | None = None,
    ) -> dict[tuple[int, ...], int]: ...
    def by(
        self,
        statistic: str,
        second: str | None = None,
        third: str | None = None,
        *,
        values: SpanLike | None = None,
        mod: SupportsIndex | None = None,
        force: bool = False,
        threads: SupportsIndex | None = None,
    ) -> list[int] | dict[tuple[int, ...], int]:
        """The counts for the values 0, 1, 2, … of a statistic with no zeros at the end, or for `values`.

        Two or three statistics give a dict of the counts that are not 0.

        >>> latpath.Board(4, 4, band=(0, None)).by("DR")
        [0, 1, 6, 6, 1]
        >>> latpath.Board(4, 4, band=(0, None)).by("DR", values=range(3, 6))
        [6, 1, 0]
        >>> latpath.Board.family("dyck", 3).by("UD", "height")
        {(1, 3): 1, (2, 2): 3, (3, 1): 1}
        """
        given = [statistic, *(each for each in (second, third) if each is not None)]
        asked = _words.asked(by=[_values.text("statistic", each) for each in given], values=values)
        counts = self._compiled.counts(asked, (mod, force, threads))
        return counts if len(given) == 1 else _words.joint(self._compiled.ranges(asked), counts)

    def total(
        self,
        statistic: str,
        *,
        mod: SupportsIndex | None = None,
        force: bool = False,
        threads: SupportsIndex | None = None,
    ) -> int:
        """The sum of a statistic over all paths, each times its weight.

        >>> latpath.Board(2, 2).total("area")
        12
        """
        asked = _words.asked(total=_values.text("statistic", statistic))
        return self._compiled.counts(asked, (mod, force, threads))[0]

    def mean(self, statistic: str, *, force: bool = False, threads: SupportsIndex | None = None) -> Fraction:
        """The `total` of a statistic over the count.

        >>> latpath.Board.family("dyck", 4).mean("height")
        Fraction(17, 7)
        """
        asked = _words.asked(mean=_values.text("statistic", statistic))
        return _words.fraction(self._compiled.counts(asked, (None, force, threads)))

    def probability(
        self, *, complement: bool = False, force: bool = False, threads: SupportsIndex | None = None
    ) -> Fraction:
        """The count over that of the free paths, which keep only the ends, steps, length and weights.

        >>> latpath.Board(4, 4, band=(0, None)).probability()
        Fraction(1, 5)
        """
        asked = _words.asked(complement=complement, probability=True)
        return _words.fraction(self._compiled.counts(asked, (None, force, threads)))

    def explain(
        self,
        *,
        mod: SupportsIndex | None = None,
        by: str | None = None,
        values: SpanLike | None = None,
        total: str | None = None,
        complement: bool = False,
        force: bool = False,
    ) -> str:
        """The method that a count would use and what it should cost, without running it.

        >>> latpath.Board(10**6, 10**6).explain()
        'closed form: ...'
        """
        by = None if by is None else _values.text("by", by)
        asked = _words.asked(by=by, values=values, total=total, complement=complement)
        return self._compiled.explain(asked, (mod, force, None))

    def extent(self) -> tuple[range, range]:
        """The rows and the columns of `table`. On the plane they cover the ends and every path.

        For a line they are the times and the positions.

        >>> latpath.Board(start=(-1, -2), target=(1, 0)).extent()
        (range(-1, 2), range(-2, 1))
        """
        rows, columns = (range(first, last + 1) for first, last in self._compiled.extent())
        return rows, columns

    def table(self, *, force: bool = False) -> list[list[int]]:
        """For each point of the `extent`, the ways to reach it that have broken no rule so far.

        >>> latpath.Board(2, 3, blocks=[(1, 1)]).table()
        [[1, 1, 1, 1], [1, 0, 1, 2], [1, 1, 2, 4]]
        """
        counts = self._compiled.table((None, force, None))
        width = len(self.extent()[1])
        return [counts[first : first + width] for first in range(0, len(counts), width)]

    def paths(self, *, force: bool = False) -> Paths:
        """The paths as words, to list, rank and sample. They need one start.

        >>> list(latpath.Board(1, 2).paths())
        ['DRR', 'RDR', 'RRD']
        """
        return Paths._of(self._compiled, force, repr(self))

    def check(self, path: str) -> None:
        """Raises a ValueError that names the first bad step, unless the word is one of the paths.

        >>> latpath.Board(2, 2, blocks=[(1, 1)]).check("DRDR")
        Traceback (most recent call last):
        ValueError: step 2...
        """
        self._compiled.check_path(_values.text("path", path))

    def text(self, path: str | None = None, *, force: bool = False) -> str:
        """A picture of the `table`, up to 500×500. A `path` is drawn even if it breaks a rule.

        >>> print(latpath.Board(1, 2, blocks=[(0, 2)]).text("DRR"))
        x\\y  0  1  2
          0 [1] 1  #
          1 [1][2][2]
        ...
        """
        word = None if path is None else _values.text("path", path)
        return self._compiled.picture("text", word, (None, force, None)).rstrip("\n")

    def svg(self, path: str | None = None, *, force: bool = False) -> str:
        """A figure of up to 200×200, with each point shaded by the share of paths that visit it.

        >>> latpath.Board(8, 6, knights=[(0, 4)]).svg()
        "<svg ...1617 paths..."
        """
        word = None if path is None else _values.text("path", path)
        return self._compiled.picture("figure", word, (None, force, None))

    def _repr_svg_(self) -> str | None:
        """Jupyter shows the repr if this is None."""
        try:
            return self._compiled.picture("preview", None, (None, False, None))
        except (ValueError, _native.TooLarge):
            return None

    def __repr__(self) -> str:
        rules = [f"{keyword}={shown(rule)}" for keyword, rule in self._rules.items()]
        name = "Board.family" if self._size and isinstance(self._size[0], str) else "Board"
        return f"{name}({', '.join([*map(repr, self._size), *rules])})"

    def _identity(self) -> tuple[object, ...]:
        if self._key is None:
            size, words, points, bounds = _words.describe(self._size, self._rules)
            if "grid" in words and "walls" not in words:
                words["grid"] = tuple(map(_grids.without_digits, self._rules["grid"]))
            rules = [(keyword, essence(keyword, words)) for keyword in words]
            rows = None if bounds is None else tuple(bounds)
            self._key = (size, frozenset(rules), frozenset(points) - {None}, rows)
        return self._key

    def __eq__(self, other: object) -> bool:
        """Boards are equal if they have the same rules, and not just the same paths."""
        return self._identity() == other._identity() if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity())

    def __getstate__(self) -> tuple[object, ...]:
        return PICKLE_FORMAT, self._size or None, self._rules

    def __setstate__(self, state: object) -> None:
        match state:
            case (int(version), *_) if version > PICKLE_FORMAT:
                raise pickle.UnpicklingError(
                    f"this board is stored in format {version}, but latpath {_native.VERSION} "
                    f"reads up to format {PICKLE_FORMAT}; upgrade latpath"
                )
            case (1, None | (int() | str(), *_) as size, dict(rules)):
                try:
                    self._read(stored_size(tuple(size or ())), rules)
                except (TypeError, ValueError, _native.TooLarge) as error:
                    raise pickle.UnpicklingError(f"the stored board is not valid: {error}") from error
            case _:
                raise pickle.UnpicklingError("the stored board is damaged")


def stored_size(size: tuple[Any, ...]) -> Size:
    match size:
        case (str(name), n):
            return Board.family(name, n)._size
        case (side,):
            return Board(side, steps=[1])._size
    return Board(*size)._size if size else ()


def essence(keyword: str, words: _words.Words) -> object:
    """What tells two values of a rule apart."""
    kind, own = _rules.KINDS[keyword], words[keyword]
    values = list(zip(own[::2], own[1::2], strict=True)) if kind in ("limits", "weights") else own
    if kind in UNORDERED:
        return frozenset(values)
    # Here a repeat may count, and the order of ends pairs disjoint paths.
    return tuple(sorted(values)) if kind == "weights" or (kind == "ends" and "disjoint" not in words) else own


def shown(rule: object) -> str:
    if isinstance(rule, list):
        rest = [f"... {len(rule) - SHOWN_ITEMS} more"] if len(rule) > SHOWN_ITEMS else []
        return f"[{', '.join([*map(shown, rule[:SHOWN_ITEMS]), *rest])}]"
    if isinstance(rule, str) and len(rule) > SHOWN_ITEMS:
        return f"{rule[:SHOWN_ITEMS]!r}..."
    return repr(rule)
