"""The paths of a board, one by one."""

import os
from collections.abc import Iterator, Sequence
from typing import NoReturn, SupportsIndex, overload

from . import _native, _values, _words

WORD = 2**64


@Sequence.register
class Paths:
    """The paths of a board as words, in alphabetical order. `Board.paths` makes them.

    Like a `range`, they are a sequence that is never built, and `len` works only up to `sys.maxsize`.

    >>> paths = latpath.Board(3, 3, band=(0, None)).paths()
    >>> len(paths), paths[3], paths[-1], paths[:2], "RRRDDD" in paths
    (5, 'DRDDRR', 'DRDRDR', ['DDDRRR', 'DDRDRR'], False)
    """

    __slots__ = ("_board_repr", "_count", "_rules", "_run_options", "_walks")

    _board_repr: str
    _count: int | None
    _run_options: _words.RunOptions
    _rules: _native.Rules
    _walks: _native.Walks

    def __init__(self) -> None:
        raise TypeError("paths come from a board: use Board(...).paths()")

    @classmethod
    def _of(cls, rules: _native.Rules, force: bool, board_repr: str) -> "Paths":
        paths = cls.__new__(cls)
        paths._board_repr = board_repr
        paths._count = None
        paths._run_options = (None, force, None)
        paths._rules = rules
        paths._walks = rules.walks(paths._run_options)
        return paths

    def _ranks(self) -> range:
        if self._count is None:
            self._count = self._rules.counts({}, self._run_options)[0]
        return range(self._count)

    def __iter__(self) -> Iterator[str]:
        listing = self._walks.listing()
        while batch := listing.batch():
            yield from batch

    def __reversed__(self) -> Iterator[str]:
        return map(self._walks.nth, reversed(self._ranks()))

    def __len__(self) -> int:
        try:
            return len(self._ranks())
        except OverflowError:
            raise OverflowError("there are too many paths for len() or a list; use board.count()") from None

    def __bool__(self) -> bool:
        return bool(self._walks.listing().batch())

    def __contains__(self, path: object) -> bool:
        if not isinstance(path, str) or path != path.upper():
            return False
        try:
            self._rules.check_path(path)
        except ValueError:
            return False
        return True

    @overload
    def __getitem__(self, rank: SupportsIndex) -> str: ...
    @overload
    def __getitem__(self, rank: slice) -> list[str]: ...
    def __getitem__(self, rank: SupportsIndex | slice) -> str | list[str]:
        if isinstance(rank, slice):
            return [self._walks.nth(each) for each in self._ranks()[rank]]
        if (rank := _values.whole("rank", rank)) < 0:
            rank += self._ranks().stop
        if rank < 0:
            raise IndexError("the rank is out of range: it counts back past the first path")
        try:
            return self._walks.nth(rank)
        except ValueError as error:
            raise IndexError(*error.args) from None

    def index(self, path: str) -> int:
        """The rank of a path. A ValueError names the first bad step of a word that is none.

        >>> latpath.Board(3, 3, band=(0, None)).paths().index("DRDDRR")
        3
        """
        return self._walks.rank(_values.text("path", path))

    def count(self, path: str) -> int:
        """1 for a path and 0 for any other word, as in any sequence. The board counts them all.

        >>> latpath.Board(1, 1).paths().count("DR")
        1
        """
        return int(path in self)

    def sample(self, k: SupportsIndex, *, seed: SupportsIndex | None = None) -> list[str]:
        """`k` independent and exactly uniform paths, which may repeat.

        A seed gives the same paths as the command line, on every platform and in every release.

        >>> latpath.Board(10, 10, no_cross=True).paths().sample(2, seed=1)
        ['RRRDRDRDRRRDDDRDDDRD', 'DDRDDDRDDRDRDDRRRRRR']
        """
        if (k := _values.whole("k", k)) < 0:
            raise ValueError("k: the number of paths cannot be negative")
        if k >= WORD:
            raise _native.TooLarge("k: no list holds so many paths")
        seed = int.from_bytes(os.urandom(8), "little") if seed is None else _values.whole("seed", seed)
        if seed not in range(WORD):
            raise ValueError("seed: expected a whole number from 0 to 2**64 - 1")
        paths = self._walks.sample(k, seed)
        if len(paths) < k:
            raise ValueError("the board has no path to sample")
        return paths

    def __repr__(self) -> str:
        return f"{self._board_repr}.paths()"

    def __reduce__(self) -> NoReturn:
        raise TypeError("paths cannot be pickled, but their board can")
