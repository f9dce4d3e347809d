"""Putting Ctrl+C off for a moment."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

CAN_HOLD = sys.platform != "win32"


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Ctrl+C waits until the end of this. A thread or a process begun inside never hears it."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.siginterrupt(signal.SIGINT, True)  # undone by a library that borrows the signal
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
