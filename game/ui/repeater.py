"""Auto-repeat and long presses, for keys and buttons alike."""

from typing import Generic, TypeVar

T = TypeVar("T")

# Seconds. A key has the longer delay, so that a beginner's slow press still types its digit.
LONG_ON_A_CELL, LONG_ON_A_KEY = 0.55, 0.9


class Repeater(Generic[T]):
    """Repeats a held key or button.

    pygame's own repeat covers every key, so a held note would flicker.
    """

    DELAY = 0.38
    INTERVAL = 0.07

    def __init__(self) -> None:
        self._held: T | None = None
        self._wait = 0.0

    def hold(self, held: T | None) -> None:
        self._held, self._wait = held, self.DELAY

    def tick(self, seconds: float) -> T | None:
        self._wait -= seconds
        if self._held is None or self._wait > 0:
            return None
        self._wait = self.INTERVAL
        return self._held


class LongPress(Generic[T]):
    """Reports a held key or button once, after a delay."""

    def __init__(self, delay: float) -> None:
        self._delay = delay
        self._held: T | None = None
        self._wait = 0.0

    def hold(self, held: T | None) -> None:
        self._held, self._wait = held, self._delay

    def tick(self, seconds: float) -> T | None:
        self._wait -= seconds
        if self._wait > 0:
            return None
        held, self._held = self._held, None
        return held
