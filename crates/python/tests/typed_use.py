"""Calls that a type checker must accept, and some that it must not. Only mypy reads this file."""

from fractions import Fraction

from typing_extensions import assert_type

import latpath

board = latpath.Board(8, 6, knights=[(0, 4)], blocks=(range(2), (3, None)), band=(0, None), avoid="DDD")
latpath.Board(steps={"U": (1, 1)}, target=(8, 0), where={"turns": range(3)}, weight={"U": 2})
latpath.Board(grid=[[0, 0], [1, 0]])
assert_type(board.count(mod=7), int)
assert_type(board.paths()[0], str)
assert_type(board.paths()[:2], list[str])
assert_type(latpath.sequence(range(9), "n", "n", keep="y<=x"), list[int])
assert_type(latpath.sequence(range(9), target=("n", 0), by="DR"), list[list[int]])
assert_type(latpath.sequence(range(9), "n", "n", probability=True), list[Fraction])
assert_type(board.by("DR", "turns"), dict[tuple[int, ...], int])
assert_type(latpath.chance(length=3, odds={"D": 0.4}), float)
assert_type(latpath.chance(length=3, mean="turns", exact=True), Fraction)

latpath.catalan(5, mod=1e9 + 7)  # type: ignore[arg-type]
latpath.sequence(range(9), "n", "n", knight=(0, 4))  # type: ignore[call-overload]
latpath.ks_test([1, 2.5], [3], alternative="both")  # type: ignore[arg-type]
