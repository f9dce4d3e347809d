"""Terminal and pipe handling: exit statuses, errors, encodings and the progress bar."""

import codecs
import errno
import io
import os
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

PROGRAM = "renzoku"
MAX_BOX_LINES = 10
HOW_TO_INSTALL = (
    "Run 'python3 run.py', which installs it, or 'python3 -m pip install -r requirements.txt'."
)
_ASCII = {
    "•": "o",
    "×": "x",
    "−": "-",
    "–": "-",
    "’": "'",
    "“": '"',
    "”": '"',
    "…": "...",
    "→": "->",
}


class Status(IntEnum):
    """The exit status of a command."""

    OK = 0
    UNSOUND = 1  # a puzzle has no solution or several, or there is nothing to make or review
    BAD_INPUT = 2


class CommandError(Exception):
    """Ends the command with one line on standard error."""

    def __init__(self, message: str, status: Status = Status.BAD_INPUT) -> None:
        super().__init__(message)
        self.status = status


@contextmanager
def safe_streams() -> Iterator[None]:
    """Make printing safe, whatever the streams can encode and even if there are none."""
    codecs.register_error("plain", _replace_with_ascii)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain")
    # A program that is started from its icon on Windows has neither.
    captured = io.StringIO()
    sys.stdout = sys.stdout or Path(os.devnull).open("w", errors="plain")  # noqa: SIM115
    sys.stderr = sys.stderr or captured
    yield
    if errors := captured.getvalue().splitlines()[:MAX_BOX_LINES]:
        show_box("\n".join(line.removeprefix(f"{PROGRAM}: ") for line in errors))


def show_box(text: str) -> None:
    """Show an error in a message box, on Windows."""
    if sys.platform == "win32":
        import ctypes

        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, text, "Renzoku", error_icon)


def print_error(message: str) -> None:
    """Print one line on standard error."""
    # A message may quote a file's name or text, whose control characters must not get through.
    line = "".join(letter if letter.isprintable() else "?" for letter in message)
    with suppress(OSError):
        print(f"{PROGRAM}: {line}", file=sys.stderr, flush=True)


def is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL)


def discard_output() -> None:
    """Discard buffered output, or Python would fail to write it again at exit."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def with_progress(items: Iterable[T], total: int) -> Iterator[T]:
    """Yield the items. A terminal shows a progress bar, hidden while the caller prints."""
    if not sys.stderr.isatty():
        yield from items
    elif total <= 1:
        with elapsed_seconds():
            found = list(items)
        yield from found
    else:
        from tqdm import tqdm  # slow to load

        tqdm.set_lock(threading.RLock())  # its own is a semaphore, which a kill would leak
        look = "[{bar:24}] {n}/{total} {desc}"
        # Given a size, since it would hide on a terminal that does not report one.
        bar = tqdm(total=total, bar_format=look, ascii=" #", leave=False, ncols=79, nrows=24)
        with bar, elapsed_seconds(bar.set_description_str):
            for item in items:
                with tqdm.external_write_mode():
                    yield item
                    bar.n += 1


def _show_status(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:20}\r", end="", file=sys.stderr, flush=True)


@contextmanager
def elapsed_seconds(show: Callable[[str], object] = _show_status) -> Iterator[None]:
    """Show the elapsed seconds on a terminal while the block runs."""
    finished, began = threading.Event(), time.monotonic()

    def count_seconds() -> None:
        while not finished.wait(1):
            show(f"Working... {time.monotonic() - began:.0f} s")

    (clock := threading.Thread(target=count_seconds, daemon=True)).start()
    try:
        yield
    finally:
        finished.set()
        clock.join()
        show("")


def _replace_with_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letters = error.object[error.start : error.end]
    return "".join(_ASCII.get(letter, "?") for letter in letters), error.end
