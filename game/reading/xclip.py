"""Reads X11's clipboard through the program xclip.

SDL 2 cannot take what is handed over in pieces, and its attempt can make the owner lose it.
"""

import os
import subprocess
import sys

PATIENCE = 3  # seconds


def fetch() -> bytes:
    """The clipboard as text, or whatever its owner hands over for that. Empty if there is none.

    Call it in the worker: it waits for the clipboard's owner, which may be our window.
    """
    use_system_libraries()
    command = ["xclip", "-out", "-selection", "clipboard"]
    try:
        return subprocess.run(command, capture_output=True, timeout=PATIENCE).stdout
    except (OSError, subprocess.TimeoutExpired):
        return b""


def use_system_libraries() -> None:
    """In the programs that this process starts, which the executable's libraries would break."""
    if hasattr(sys, "frozen"):
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
