"""Count lattice paths exactly or under any modulus, with any steps, walls and patterns.

>>> import latpath
>>> latpath.Board(8, 6, knights=[(0, 4)]).count()
1617
>>> latpath.sequence(range(8), "n", "n", band=(0, None))
[1, 1, 2, 5, 14, 42, 132, 429]
"""

from . import _native
from ._board import Board
from ._chance import chance
from ._formula import Formula, formula
from ._native import TooLarge, binomial, catalan, pawn, rabbit
from ._paths import Paths
from ._pvalues import ks_pvalue, mann_whitney_pvalue
from ._rank_tests import RankTest, ks_test, mann_whitney_test, signed_rank_test
from ._sequence import sequence

__all__ = [
    "Board",
    "Formula",
    "Paths",
    "RankTest",
    "TooLarge",
    "binomial",
    "catalan",
    "chance",
    "formula",
    "ks_pvalue",
    "ks_test",
    "mann_whitney_pvalue",
    "mann_whitney_test",
    "pawn",
    "rabbit",
    "sequence",
    "signed_rank_test",
]

__version__: str = _native.VERSION

# Pickles hold these names, so they must not depend on the package's layout.
Board.__module__ = Formula.__module__ = Paths.__module__ = RankTest.__module__ = __name__
