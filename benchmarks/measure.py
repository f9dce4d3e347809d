"""What every benchmark reports, and how it is timed."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import TypeVar

T = TypeVar("T")

MEDIAN, WORST = 50, 100
HEADER = f"{'':52}{'runs':>7}{'median':>9}{'95%':>9}{'worst':>9}"


@dataclass
class Figure:
    name: str
    unit: str
    samples: Sequence[float]
    target: float | None = None
    held_at: int = MEDIAN  # the percentile that must stay under the target

    def percentile(self, share: int) -> float:
        return sorted(self.samples)[ceil(len(self.samples) * share / 100) - 1]

    @property
    def missed(self) -> bool:
        return self.target is not None and self.percentile(self.held_at) > self.target

    def __str__(self) -> str:
        figures = "".join(f"{self.percentile(share):9.2f}" for share in (MEDIAN, 95, WORST))
        row = f"{self.name:52}{len(self.samples):7}{figures} {self.unit:3}"
        if self.target is None:
            return row
        held = {MEDIAN: "median", WORST: "worst"}.get(self.held_at, f"{self.held_at}%")
        verdict = "MISSED" if self.missed else "met"
        return (
            f"{row} {verdict}: {held} {self.percentile(self.held_at):.2f}, target {self.target:g}"
        )


@dataclass
class Skipped:
    name: str
    why: str
    missed = False

    def __str__(self) -> str:
        return f"{self.name:52}skipped: {self.why}"


Row = Figure | Skipped


def timed(work: Callable[[], T], clock: Callable[[], float] = time.perf_counter) -> tuple[T, float]:
    """The result, and the milliseconds that it took."""
    start = clock()
    result = work()
    return result, (clock() - start) * 1000


def check(holds: object, what: str) -> None:
    if not holds:
        raise SystemExit(f"Wrong answer: {what}")
