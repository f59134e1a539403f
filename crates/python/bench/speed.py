"""Times the installed package beside its rivals, which are gmpy2, python-flint and plain Python."""

import math
import os
import random
import signal
import statistics
import threading
import time
from collections.abc import Callable
from functools import partial

import flint
import gmpy2  # type: ignore[import-untyped, unused-ignore]

import latpath

ROUNDS = 5
PRIME = 998244353

Job = Callable[[], object]


def in_units(seconds: float) -> str:
    for size, unit in [(1, "s"), (1e-3, "ms"), (1e-6, "µs")]:
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e9:.3g} ns"


def medians(*jobs: Job) -> list[float]:
    """The jobs take turns, and must give one answer."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(ROUNDS):
        answers = []
        for job, taken in zip(jobs, times, strict=True):
            start = time.perf_counter()
            answers.append(job())
            taken.append(time.perf_counter() - start)
        if any(answer != answers[0] for answer in answers):
            raise SystemExit("latpath and a rival disagree")
    return [statistics.median(taken) for taken in times]


def report(work: str, own: float, rival: str, other: float) -> None:
    print(f"| {work} | {in_units(own)} | {rival} | {in_units(other)} | {other / own:.3g}× |", flush=True)


def race_exact_binomials() -> None:
    n, k, work = 2 * 10**7, 10**7, "`binomial(2·10⁷, 10⁷)`"
    own, alone, by_gmp, by_flint = medians(
        lambda: latpath.binomial(n, k),
        lambda: latpath.binomial(n, k, threads=1),
        lambda: int(gmpy2.comb(n, k)),
        lambda: int(flint.fmpz.bin_uiui(n, k)),
    )
    report(work, own, "`int(gmpy2.comb(…))`", by_gmp)
    report(work, own, "python-flint", by_flint)
    report("the same, `threads=1`", alone, "`int(gmpy2.comb(…))`", by_gmp)
    own, other = medians(*(partial(comb, 2 * 10**5, 10**5) for comb in (latpath.binomial, math.comb)))
    report("`binomial(2·10⁵, 10⁵)`", own, "`math.comb`", other)


def race_pawns(rng: random.Random) -> None:
    queries = [[rng.randint(0, 20) for _ in range(4)] for _ in range(1000)] * 1000

    def empty(n: int, m: int, x: int, y: int) -> None:
        pass

    def call_all(function: Callable[[int, int, int, int], object]) -> None:
        for n, m, x, y in queries:
            function(n, m, x, y)

    def call_none() -> None:
        for _n, _m, _x, _y in queries:
            pass

    *times, loop = medians(partial(call_all, latpath.pawn), partial(call_all, empty), call_none)
    own, other = ((taken - loop) / len(queries) for taken in times)
    report("`pawn`, n, m, x, y ≤ 20", own, "an empty function", other)


def race_residues(rng: random.Random) -> None:
    top = 10**7
    pairs = [(n := rng.randrange(top), rng.randint(0, n)) for _ in range(10**6)]

    def ours() -> list[int]:
        # Other moduli push this one out, so that each round builds its table.
        for other in range(2, 20):
            latpath.catalan(100, mod=other)
        return [latpath.binomial(n, k, mod=PRIME) for n, k in pairs]

    def with_lists() -> list[int]:
        p, factorials, inverses = PRIME, [1] * top, [1] * top
        for i in range(1, top):
            factorials[i] = factorials[i - 1] * i % p
        inverses[-1] = pow(factorials[-1], -1, p)
        for i in range(top - 1, 0, -1):
            inverses[i - 1] = inverses[i] * i % p
        return [factorials[n] * inverses[k] % p * inverses[n - k] % p for n, k in pairs]

    own, other = medians(ours, with_lists)
    report(f"10⁶ × `binomial(n, k, mod={PRIME})`, n < 10⁷", own, "factorials in lists", other)


def time_interrupts() -> None:
    jobs: list[Job] = [
        partial(latpath.catalan, 10**8),
        partial(latpath.binomial, 10**18, 10**17, mod=2**61 - 1, force=True),
        partial(latpath.Board(10**5, 10**5, diagonal_steps=True, avoid="DD").count, mod=PRIME),
        latpath.Board(10**6, 10**6, blocks=(5 * 10**5, 5 * 10**5)).probability,
    ]
    signal.signal(signal.SIGINT, signal.default_int_handler)
    delays = []
    for job in jobs * ROUNDS:
        due = time.perf_counter() + 0.2
        threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
        try:
            job()
            raise SystemExit("a count ended before its interrupt")
        except KeyboardInterrupt:
            delays.append(time.perf_counter() - due)
    print(f"\nThe slowest of {len(delays)} interrupts took {in_units(max(delays))}.")


if __name__ == "__main__":
    print("| Call | latpath | Beside | Time | Ratio |\n|---|--:|---|--:|--:|")
    race_exact_binomials()
    race_pawns(random.Random(1))
    race_residues(random.Random(2))
    time_interrupts()
