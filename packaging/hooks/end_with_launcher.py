"""Ends the game when PyInstaller's launcher, the process that unpacks it, is killed.

The launcher forwards signals, but not SIGKILL, which would leave the game and its workers running.
"""

import ctypes
import signal
import sys

PR_SET_PDEATHSIG = 1  # from Linux's prctl.h

if sys.platform == "linux":
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGTERM)
