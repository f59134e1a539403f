"""The installed `latpath` acts as the binary does."""

import os
import signal
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

import pytest

import latpath

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it needs a shell and signals")

ENVIRONMENT = {"PATH": sysconfig.get_path("scripts") + os.pathsep + os.defpath, "PYTHON": sys.executable}


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def shell(line):
    done = subprocess.run(line, shell=True, env=ENVIRONMENT, capture_output=True, timeout=60, check=False)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def start(*words, on_interrupt=signal.SIG_DFL):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    own = signal.signal(signal.SIGINT, on_interrupt)
    try:
        return subprocess.Popen(["latpath", *words], env=ENVIRONMENT, **pipes)
    finally:
        signal.signal(signal.SIGINT, own)


@pytest.mark.parametrize(
    ("line", "status", "output", "cause"),
    [
        ("latpath pawn 8 6 0 4", 0, "1617\n", ""),
        ("latpath --version", 0, f"latpath {latpath.__version__}\n", ""),
        ("echo 2 35 -1 | $PYTHON -m latpath judge hdu2067", 0, "1 2 4\n2 35 6232570989814602524\n", ""),
        ("$PYTHON -m latpath count --bad", 2, "", "Usage: latpath count"),
        ("latpath rabbit 1e18", 3, "", "--mod 1e9+7 would work"),
        ("f=$(printf '\\377'); latpath rabbit 3 -o $f && cat $f", 0, "10\n", ""),
        ("{ latpath paths 30 30; echo $? >status; } | head -c 3; cat status", 0, "DDD0\n", ""),
        ("latpath pawn <&-", 0, "", ""),
        ("latpath rabbit 3 --explain -o out 2>&- >&-; cat out", 0, "10\n", ""),
        ("ulimit -c 0; ulimit -f 1; exec latpath rabbit 1e5 >out", -signal.SIGXFSZ, "", ""),
    ]
    if sys.platform != "win32"
    else [],
)
def test_statuses_and_streams(line, status, output, cause):
    *found, errors = shell(line)
    assert found == [status, output]
    assert cause in errors if cause else errors == ""


def test_check_runs_a_solution():
    assert shell("latpath check p1002 --cases 5 -- latpath judge p1002")[0] == 0
    assert shell("latpath check p1002 --cases 5 -- echo 1")[0] == 1


@pytest.mark.parametrize("is_ignored", [False, True])
def test_ctrl_c_ends_it_silently_unless_the_parent_ignores_that(is_ignored):
    with start("rabbit", on_interrupt=signal.SIG_IGN if is_ignored else signal.SIG_DFL) as process:
        process.stdin.write(b"3\n")
        process.stdin.flush()
        assert process.stdout.readline() == b"10\n"
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60) == (b"", b"")
    assert process.returncode == (0 if is_ignored else -signal.SIGINT)


def test_ctrl_c_leaves_no_draft():
    with start("rabbit", "-o", "out") as process:
        process.stdin.write(b"3\n")
        process.stdin.flush()
        deadline = time.monotonic() + 60
        while not any(path.stat().st_size for path in Path().iterdir()):
            assert time.monotonic() < deadline
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        assert process.wait(timeout=60) == -signal.SIGINT
    assert os.listdir() == []


def test_pictures_and_seeds_are_the_librarys():
    board, flags = latpath.Board(4, 5, knights=(0, 4), keep="x<=y+3"), "4 5 --knight 0,4 --keep 'x<=y+3'"
    assert shell(f"latpath show {flags} --path DDRRDDRRR")[1] == board.text("DDRRDDRRR") + "\n"
    assert shell(f"latpath show {flags} --svg -")[1] == board.svg()
    assert shell(f"latpath paths {flags} --sample 9 --seed 7")[1].split() == board.paths().sample(9, seed=7)
