import math
import random

import numpy as np
import pytest
import reference

import latpath

MODULI = [1, 2, 1000, 10007, 998244353, 10**9 + 7, 2**61 - 1, 2**63, 2**64 - 1]


class Index:
    """Not an int, like Sage's integers."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


def test_the_pawn_avoids_the_knight():
    rng = random.Random(1)
    for most in [20] * 200 + [90] * 30:
        n, m, *knight = (rng.randint(low, most) for low in (0, 0, -3, -3))
        row = [1] + [0] * m
        for x in range(n + 1):
            for y in range(m + 1):
                row[y] = (row[y] + (y and row[y - 1])) * reference.is_safe(x, y, knight)
        mod = rng.choice(MODULI)
        assert (latpath.pawn(n, m, *knight), latpath.pawn(n, m, *knight, mod=mod)) == (row[m], row[m] % mod)


@pytest.mark.parametrize("n", [1, 35, 36, 37, 68, 69, 70, 1000, 30_000])
def test_catalan_and_rabbit_on_both_sides_of_their_tables(n):
    catalan = math.comb(2 * n, n) // (n + 1)
    assert (latpath.catalan(n), latpath.rabbit(n)) == (catalan, 2 * catalan)
    for mod in MODULI:
        assert (latpath.catalan(n, mod=mod), latpath.rabbit(n, mod=mod)) == (catalan % mod, 2 * catalan % mod)


def test_binomials_under_more_moduli_than_are_kept():
    rng = random.Random(2)
    for _ in range(4000):
        n = rng.randrange(rng.choice([70, 140, 3000]))
        k, mod = rng.randrange(n + 3), rng.choice(MODULI)
        assert (latpath.binomial(n, k), latpath.binomial(n, k, mod=mod)) == (c := math.comb(n, k), c % mod)


def test_a_long_count_is_the_same_on_any_number_of_threads():
    n, p = 2 * 10**6, 2**31 - 1
    half = whole = 1
    for factor in range(1, n + 1):
        whole = whole * factor % p
        half = whole if factor == n // 2 else half
    count = latpath.binomial(n, n // 2)
    assert count % p == whole * pow(half, -2, p) % p
    assert count == latpath.binomial(n, n // 2, threads=1)


def test_tables_are_kept_for_the_latest_moduli():
    def has_table(mod):
        return "about 1 µs" in latpath.Board(10**6, 10**6).explain(mod=mod)

    kept = 1_000_000_009
    assert not has_table(kept)
    for k in range(100):
        latpath.binomial(2 * 10**6, 10**6 + k, mod=kept)
    assert has_table(kept)
    for other in range(2, 9):
        latpath.catalan(100, mod=other)
    assert has_table(kept)
    for other in range(2, 10):
        latpath.catalan(100, mod=other)
    assert not has_table(kept)


@pytest.mark.parametrize("kind", [np.int8, np.uint64, Index])
def test_anything_with_an_index_is_an_integer(kind):
    count = latpath.pawn(*map(kind, (8, 6, 0, 4)), mod=kind(100), threads=kind(1))
    assert (count, type(count)) == (17, int)
    assert latpath.binomial(kind(14), kind(6)) == 3003
    board = latpath.Board(kind(8), kind(6), knights=(kind(0), kind(4)), band=(None, kind(9)))
    assert board == latpath.Board(8, 6, knights=(0, 4), band=(None, 9))
    assert board.paths()[kind(0)] == "DDDDDDDDRRRRRR"


@pytest.mark.parametrize("far", [2**63, 2**127, 10**100, 10**5000], ids=int.bit_length)
def test_integers_may_have_any_size(far):
    assert latpath.pawn(8, 6, far, -far) == latpath.Board(8, 6, knights=(-far, far)).count() == 3003
    assert latpath.Board(8, 6, band=(-far, far), bounds=[(-far, far)] * 9).count() == 3003
    assert latpath.binomial(5, far) == 0
    for too_large in (latpath.catalan, lambda n: latpath.Board(n, 1), lambda x: latpath.Board(target=(x, 0))):
        with pytest.raises(latpath.TooLarge, match="past the limit of 1e18"):
            too_large(far)
    with pytest.raises(ValueError, match="expected k"):
        latpath.binomial(5, -far)
