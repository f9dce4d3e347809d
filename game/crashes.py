"""The log of errors that nobody expected."""

import platform
import traceback
from datetime import datetime
from pathlib import Path

from game import __version__

LOG_NAME = "errors.log"
LONGEST_LOG = 2**20  # bytes; after that it begins again


def report(error: BaseException, folder: Path) -> str:
    """Write the error down, and return a sentence that tells the player where."""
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
