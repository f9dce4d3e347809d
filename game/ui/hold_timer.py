"""Auto-repeat and long presses, for keys and buttons alike."""

from math import inf
from typing import Generic, TypeVar

T = TypeVar("T")

# Seconds. A key has the longer delay, so that a beginner's slow press still types its digit.
LONG_ON_A_CELL, LONG_ON_A_KEY = 0.55, 0.9
REPEAT_DELAY, REPEAT_INTERVAL = 0.38, 0.07


class HoldTimer(Generic[T]):
    """Reports a held key or button after a delay: once, or again at each `interval`.

    pygame's own repeat covers every key, so a held note would flicker.
    """

    def __init__(self, delay: float, interval: float = inf) -> None:
        self._delay = delay
        self._interval = interval
        self._held: T | None = None
        self._wait = 0.0

    def hold(self, held: T | None) -> None:
        self._held, self._wait = held, self._delay

    def tick(self, seconds: float) -> T | None:
        self._wait -= seconds
        if self._wait > 0:
            return None
        self._wait = self._interval
        return self._held
