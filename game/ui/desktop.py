"""Opens a folder in the system's file manager."""

import os
import subprocess
import sys
from pathlib import Path


def open_folder(folder: Path) -> None:
    """Show the folder. Raises OSError if no file manager can be started."""
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        environment = dict(os.environ)
        if hasattr(sys, "frozen"):  # the executable's libraries would break other programs
            environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
        quiet = subprocess.DEVNULL
        command = [opener, str(folder.absolute())]
        subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, env=environment)
