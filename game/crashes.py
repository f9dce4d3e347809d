"""Writes unexpected errors to a log in the data folder."""

import platform
import traceback
from datetime import datetime
from pathlib import Path

from game import __version__

LOG_NAME = "errors.log"
LONGEST_LOG = 2**20  # bytes; a longer log is overwritten


def report(error: BaseException, folder: Path) -> str:
    """Append the error to the log. Returns a sentence that tells the player where it is."""
    log = folder / LOG_NAME
    system = f"Python {platform.python_version()}, {platform.platform()}"
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S}  Renzoku {__version__}, {system}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        full = log.exists() and log.stat().st_size > LONGEST_LOG
        with log.open("w" if full else "a", encoding="utf-8", errors="replace") as file:
            print(heading, "".join(traceback.format_exception(error)), sep="\n", file=file)
    except OSError as fault:
        return f"It was {error!r}. No log could be written in {folder}: {fault.strerror}."
    return f"The details are in {log}"
