"""Threads, signals and forks. A timeout here is a deadline for a deadlock, and no measure of speed."""

import math
import os
import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor

import pytest

import latpath

# Each would take minutes or more.
ENDLESS = [
    "latpath.binomial(10**18, 10**17, mod=2**61 - 1, force=True)",
    "latpath.catalan(10**9, force=True)",
    "latpath.Board(10**6, 10**6, diagonal_steps=True, avoid='DD').count(mod=2**61 - 1, force=True)",
    "latpath.Board(8 * 10**6, 8 * 10**6, blocks=(4 * 10**6, 4 * 10**6), band=(-9000, None)).probability()",
    "latpath.sequence(range(3 * 10**5), 'n', 'n', diagonal_steps=True, avoid='DD', mod=2**61 - 1, force=True)",
    "latpath.Board(10**6, 10**6).paths(force=True).index('RD' * 10**6)",
    "latpath.Board(10**4, 10**4, band=(-9, None)).paths().sample(10**5)",
]

needs_unix = pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs signals and fork")


def run(script):
    header = "import math, os, signal, threading, time, latpath\n"
    command = [sys.executable, "-W", "ignore", "-c", header + textwrap.dedent(script)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()


@needs_unix
@pytest.mark.parametrize("call", ENDLESS)
def test_an_interrupt_ends_the_call_and_its_work(call):
    # The timer's thread runs only if the call has released the GIL.
    script = f"""
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
        try:
            {call}
        except KeyboardInterrupt:
            print("interrupted")
        used = None
        while used is None or time.process_time() - used > 0.002:
            used = time.process_time()
            time.sleep(0.2)
        print(latpath.binomial(200, 100, mod=2**61 - 1))
    """
    assert run(script) == ["interrupted", str(math.comb(200, 100) % (2**61 - 1))]


@needs_unix
def test_a_signal_handler_may_use_the_modulus_whose_table_is_growing():
    script = """
        def handle(*_):
            handled.append(latpath.binomial(200, 100, mod=998244353))
        handled, board = [], latpath.Board(10**7, 10**7, blocks=[(i, 3 * i) for i in range(1, 500)])
        signal.signal(signal.SIGALRM, handle)
        signal.setitimer(signal.ITIMER_REAL, 0.005, 0.005)
        board.count(mod=998244353)
        signal.setitimer(signal.ITIMER_REAL, 0)
        print(*set(handled))
    """
    assert run(script) == [str(math.comb(200, 100) % 998244353)]


@needs_unix
def test_a_child_counts_though_it_was_forked_in_the_middle_of_counts():
    script = """
        board = latpath.Board(10**6, 10**6, blocks=[(i, 3 * i) for i in range(1, 200)])
        def ask(mod):
            return board.count(mod=mod), latpath.binomial(10**6, 10**5, mod=mod), latpath.catalan(10**6)
        def keep_asking():
            while True:
                for mod in [998244353] + primes:
                    ask(mod)
        primes = [10**9 + each for each in (7, 9, 21, 33, 87, 93, 97, 103)]
        expected = ask(998244353)
        threading.Thread(target=keep_asking, daemon=True).start()
        for _ in range(10):
            time.sleep(0.02)
            if (child := os.fork()) == 0:
                signal.alarm(50)
                os._exit(ask(998244353) != expected)
            print(os.waitpid(child, 0)[1])
    """
    assert run(script) == ["0"] * 10


def test_threads_share_boards_paths_and_moduli():
    board, p = latpath.Board(300, 300, blocks=[(1, 1)]), 998244353
    paths, count = board.paths(), math.comb(600, 300) - 2 * math.comb(598, 299)

    def ask(k):
        residue = latpath.binomial(10**6 + k, 500 * k, mod=p)
        return board.count(mod=p), paths.index(paths[k]), residue

    factorials = [1]
    for factor in range(1, 10**6 + 300):
        factorials.append(factorials[-1] * factor % p)
    inverses = [pow(factorials[500 * k] * factorials[10**6 - 499 * k], -1, p) for k in range(300)]
    with ThreadPoolExecutor(6) as pool:
        found = list(pool.map(ask, range(300), timeout=60))
    assert found == [(count % p, k, factorials[10**6 + k] * inverses[k] % p) for k in range(300)]
