"""Times the installed package beside its rivals, which are gmpy2, python-flint, NumPy, SciPy and plain Python."""

import math
import os
import random
import signal
import statistics
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import flint
import gmpy2  # type: ignore[import-untyped, unused-ignore]
import numpy as np
from scipy import stats  # type: ignore[import-untyped, unused-ignore]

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


def race_floats(work: str, own: Callable[[], float], rival: str, other: Callable[[], float]) -> None:
    """The rivals do not round correctly, so nine digits must agree."""
    times = medians(*(partial(lambda job: f"{job():.8e}", job) for job in (own, other)))
    report(work, times[0], rival, times[1])


def race_chances() -> None:
    trials, odds = 10**4, 0.49

    def crossing_by_numpy() -> float:
        alive, crossed = np.zeros(trials + 1), 0.0
        alive[0] = 1
        for trial in range(1, trials + 1):
            line = (trial + 101) // 2
            top = min(trial, line) + 1
            gains = odds * alive[: top - 1]
            alive[:top] *= 1 - odds
            alive[1:top] += gains
            if line < top:
                crossed += alive[line]
                alive[line] = 0
        return float(crossed)

    race_floats(
        "`chance` of crossing a line within 10⁴ trials",
        lambda: latpath.chance(
            steps={"U": 1, "D": -1}, odds={"U": odds}, stop="x>=100", length=trials, target=100
        ),
        "a NumPy loop",
        crossing_by_numpy,
    )


def race_rank_tests() -> None:
    first, second = np.random.default_rng(1).normal(size=(2, 10**4))
    for work, own, other, samples in [
        ("`ks_test`, 10000 and 9999", latpath.ks_test, stats.ks_2samp, (first, second[1:])),
        (
            "`mann_whitney_test`, 400 and 400",
            latpath.mann_whitney_test,
            stats.mannwhitneyu,
            (first[:400], second[:400]),
        ),
        ("`signed_rank_test`, 1000", latpath.signed_rank_test, stats.wilcoxon, (first[:1000], second[:1000])),
    ]:
        race_floats(
            work,
            partial(pvalue, own, samples),
            "SciPy's exact method",
            partial(pvalue, partial(other, method="exact"), samples),
        )
    scales = np.random.default_rng(2).integers(5, size=(2, 100))
    (taken,) = medians(partial(latpath.mann_whitney_test, *scales))
    print(f"| `mann_whitney_test`, 100 and 100 on a five-point scale | {in_units(taken)} | | | |")


def pvalue(test: Any, samples: tuple[Any, Any]) -> float:
    """On a thread of its own, since SciPy keeps each thread's last table."""
    with ThreadPoolExecutor(1) as pool:
        return float(pool.submit(test, *samples).result().pvalue)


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
    race_chances()
    race_rank_tests()
    time_interrupts()
