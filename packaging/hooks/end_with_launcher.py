"""Run as the executable starts. The process that people see only unpacks the game and waits.

It passes signals on, but cannot pass on SIGKILL, which would leave the game and its workers behind.
"""

import ctypes
import signal
import sys

PR_SET_PDEATHSIG = 1  # from Linux's prctl.h

if sys.platform == "linux":
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGTERM)
