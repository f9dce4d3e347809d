"""The command line as a real process: pipes, signals, terminals and encodings."""

import io
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from functools import reduce
from pathlib import Path
from subprocess import PIPE

import pytest

from game.cli import main
from game.cli.console import with_progress
from tests.ids import SOUND

MAIN = Path(__file__).parents[2] / "main.py"
ENDLESS = ("generate", "--size", "9", "--count", "100000")
# The real search, over and over, so that no machine is quick enough to finish it.
SEARCH_FOREVER = """
import itertools, os, runpy, sys
sys.argv.pop(0)
sys.path.insert(0, os.path.dirname(sys.argv[0]))
from game.puzzle import engine
engine.solve = lambda puzzle, once=engine.solve: list(map(once, itertools.repeat(puzzle)))
runpy.run_path(sys.argv[0], run_name="__main__")
"""
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


def start(*argv, flags=(), **options):
    options = {"stdout": PIPE, "stderr": PIPE} | options
    return subprocess.Popen([sys.executable, *flags, MAIN, *argv], **options)


def hear_ctrl_c():
    # A shell's background job, as these tests may be, hands down a deafness to Ctrl+C.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def finish(process, given=None):
    out, err = process.communicate(given, timeout=60)
    return process.returncode, out, err


def test_text_commands_work_from_any_folder_and_ids_need_no_packages(tmp_path):
    bare = {"flags": ["-S"], "cwd": tmp_path}
    _, ids, _ = finish(start("generate", "--count", "3", **bare))
    status, out, err = finish(start("solve", "--json", ids.decode(), **bare))
    assert (status, out.count(b'"solutions": 1'), err) == (0, 3, b"")
    status, out, err = finish(start("solve", "--json", "-", stdin=PIPE, cwd=tmp_path), ids)
    assert (status, out.count(b'"solutions": 1'), err) == (0, 3, b"")
    assert not list(tmp_path.iterdir())


def test_without_pygame_it_says_what_to_run():
    status, _, err = finish(start(flags=["-S"]))
    assert (status, err.count(b"\n")) == (2, 1)
    assert b"python3 run.py" in err


def test_a_closed_pipe_ends_it_quietly():
    with start(*ENDLESS) as process:
        assert process.stdout.readline().startswith(b"9a:")
        process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (0, b"")


@posix_only
def test_ctrl_c_ends_it_quietly():
    process = start(*ENDLESS, preexec_fn=hear_ctrl_c)
    process.stdout.readline()
    process.send_signal(signal.SIGINT)
    status, _, err = finish(process)
    assert (status, err) == (130, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_gets_one_line():
    with Path("/dev/full").open("wb") as full:
        status, _, err = finish(start("daily", stdout=full))
    assert (status, err.count(b"\n")) == (2, 1)


@posix_only
def test_a_terminal_gets_a_progress_bar_and_the_results_stay_clean():
    screen, terminal = os.openpty()
    _, out, _ = finish(start("generate", "--count", "3", stderr=terminal))
    shown = os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    assert b"] 0/3" in shown
    assert [line[:3] for line in out.splitlines()] == [b"5a:"] * 3


def on_a_terminal(*argv, flags=()):
    """All that a command writes to a terminal that has both of its streams."""
    screen, terminal = os.openpty()
    with start(*argv, flags=flags, stdout=terminal, stderr=terminal):
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # Linux's way of saying that there is no more
            while more := os.read(screen, 4096):
                shown += more
    os.close(screen)
    return shown.decode()


def left_on_screen(shown):
    """Each line, once carriage returns have let later text cover earlier."""
    for line in shown.split("\n"):
        yield reduce(lambda under, over: over + under[len(over) :], line.split("\r")).rstrip()


@pytest.mark.soak
@posix_only
def test_the_bar_leaves_no_trace_among_results_on_the_same_terminal():
    argv = ("generate", "--count", "3", "--size", "4", "--seed", "1")
    shown = on_a_terminal(*argv)
    assert "] 2/3" in shown
    assert list(left_on_screen(shown)) == finish(start(*argv))[1].decode().split("\n")


@posix_only
def test_one_puzzle_does_not_load_the_bar():
    shown = on_a_terminal("solve", SOUND, flags=["-X", "importtime"])
    assert "game.cli.console" in shown
    assert "tqdm" not in shown


def test_the_bar_counts_the_time_while_one_item_takes_long(monkeypatch):
    ticked = threading.Event()

    class Terminal(io.StringIO):
        def isatty(self):
            return True

        def write(self, text):
            if "] 0/2 Working... " in text:
                ticked.set()

    monkeypatch.setattr(sys, "stderr", Terminal())
    assert list(with_progress(map(ticked.wait, [60, 0]), 2)) == [True, True]


def test_an_ascii_console_still_shows_the_dots():
    status, out, _ = finish(start("solve", SOUND, env=os.environ | {"PYTHONIOENCODING": "ascii"}))
    assert status == 0
    assert b"4x4" in out
    assert b"[1]o 2" in out


@pytest.mark.parametrize(
    ("argv", "status"), [(["generate", "--count", "2"], 0), (["solve", "-"], 2), (["--help"], 0)]
)
def test_it_runs_with_no_standard_streams(monkeypatch, argv, status):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    boxes = []
    monkeypatch.setattr("game.cli.console.show_box", boxes.append)
    assert main(argv) == status
    assert len(boxes) == bool(status)


@posix_only
@pytest.mark.soak
def test_a_long_search_shows_that_it_is_working_and_ctrl_c_ends_it_quietly():
    screen, terminal = os.openpty()
    flags = ["-c", SEARCH_FOREVER]
    process = start(
        "solve", "kurodoku-original", flags=flags, stderr=terminal, preexec_fn=hear_ctrl_c
    )
    os.close(terminal)
    shown = b""
    while shown.count(b"Working... ") < 2:
        shown += os.read(screen, 4096)
    process.send_signal(signal.SIGINT)
    assert finish(process)[:2] == (130, b"")
    assert b"\n" not in os.read(screen, 4096)
    os.close(screen)


@pytest.mark.soak
def test_without_the_solver_a_search_says_what_to_run():
    status, _, err = finish(start("solve", "kurodoku-original", flags=["-S"]))
    assert (status, err.count(b"\n")) == (2, 1)
    assert b"pindakaas" in err


def test_an_unexpected_error_is_one_line(monkeypatch, capsys):
    monkeypatch.setattr("game.puzzle.engine.solve", lambda _: 1 / 0)
    assert main(["solve", SOUND]) == 2
    assert (
        capsys.readouterr().err
        == "renzoku: Unexpected error: ZeroDivisionError('division by zero')\n"
    )


@pytest.mark.parametrize("module", ["game.cli", "multiprocessing", "game.cli.console", "argparse"])
def test_ctrl_c_is_quiet_while_the_program_loads(module):
    script = f"""
import runpy, sys
class Interrupter:
    def find_spec(self, name, *_):
        if name == {module!r}:
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupter())
sys.path[0] = {str(MAIN.parent)!r}
sys.argv[1:] = ["daily"]
runpy.run_path({str(MAIN)!r}, run_name="__main__")"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (130, b"", b"")
