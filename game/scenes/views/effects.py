"""A board's short animations. They affect only drawing, so they never delay input."""

from collections.abc import Iterable
from functools import cached_property
from math import ceil, inf, pi, sin

from game.puzzle.grid import Cell, Edge, Grid
from game.ui.layout import Point

# In seconds.
FALL, BOUNCE = 0.09, 0.13  # of a tile that drops in
CATCH = 0.4  # a lantern's flare
SHAKE = 0.36
RIPPLE = 0.32
RIPPLE_STEP = 0.045  # from one cell of a finished line to the next
SWEEP = 0.62  # a win's wave, from the first cell to the last
TEAL_STEPS = 5  # few, as each colour needs sprites of its own

# In sides of a cell.
DROP_HEIGHT, BOUNCE_HEIGHT, HOP_HEIGHT, SHAKE_WIDTH = 0.3, 0.05, 0.1, 0.07


class Effects:
    def __init__(self, grid: Grid, still: bool = False) -> None:
        self._still = still  # every animation is over as soon as it begins
        self._grid = grid
        self._now = 0.0
        self._until = 0.0
        # When each animation starts.
        self._landed: dict[Cell, float] = {}
        self._shaken: dict[Cell, float] = {}
        self._ripples: dict[Cell, float] = {}
        self._caught: dict[Edge, float] = {}
        self._swept = -inf
        self._spans: dict[Cell, tuple[float, float]] = {}  # when each cell starts and stops moving

    def update(self, seconds: float) -> bool:
        """Advance time. Returns whether the board needs redrawing."""
        moving = self.moving
        self._now += seconds
        return moving

    @property
    def moving(self) -> bool:
        return self._now < self._until and not self._still

    @property
    def moment(self) -> tuple[float, float]:
        """A cache key that changes whenever an animation may change the picture."""
        return min(self._now, self._until), self._until

    def moment_of(self, cell: Cell) -> tuple[float, float]:
        """A cache key that changes only while that cell is moving."""
        start, end = self._spans.get(cell, (0, 0))
        return min(max(start, self._now), end), end

    def land(self, cell: Cell) -> None:
        """Drop in a digit that has just been placed."""
        self._landed[cell] = self._move(cell, FALL + BOUNCE)

    def light(self, edges: Iterable[Edge]) -> None:
        """Let lanterns catch, as the digit beside them lands."""
        for edge in edges:
            self._caught[edge] = self._begin(CATCH, delay=FALL)

    def shake(self, cells: Iterable[Cell]) -> None:
        for cell in cells:
            self._shaken[cell] = self._move(cell, SHAKE, delay=FALL)

    def ripple(self, cells: tuple[Cell, ...], origin: Cell) -> None:
        """Send a wave along a finished row or column."""
        for index, cell in enumerate(cells):
            delay = FALL + RIPPLE_STEP * abs(index - cells.index(origin))
            self._ripples[cell] = self._move(cell, RIPPLE, delay)

    def sweep(self) -> None:
        """Send a wave over a solved board: it lights the lanterns in turn, and leaves teal."""
        self._swept = self._begin(SWEEP + RIPPLE)
        for cell in self._grid.cells:
            self._ripples[cell] = self._move(cell, RIPPLE, self._sweep_delays[cell])
        for edge, (_, last) in enumerate(self._grid.edges):
            self._caught[edge] = self._begin(CATCH, self._sweep_delays[last])

    def offset(self, cell: Cell) -> Point:
        """How far a cell's digit is from its place, in sides of a cell."""
        start, end = self._spans.get(cell, (0, 0))
        if self._still or not start <= self._now < end:
            return 0, 0
        if cell not in self._landed and cell not in self._shaken:
            return 0, -HOP_HEIGHT * self.glow(cell)
        landed = self._landed.get(cell, -inf)
        height = DROP_HEIGHT * (1 - self._progress(landed, FALL) ** 2)
        height += BOUNCE_HEIGHT * _swell(self._progress(landed + FALL, BOUNCE))
        shaken = self._progress(self._shaken.get(cell, -inf), SHAKE)
        aside = SHAKE_WIDTH * sin(6 * pi * shaken) * (1 - shaken)
        return aside, -height - HOP_HEIGHT * self.glow(cell)

    def glow(self, cell: Cell) -> float:
        """How near the crest of a wave is to the cell, from 0 to 1."""
        start = self._ripples.get(cell, -inf)
        if self._still or not start < self._now < start + RIPPLE:
            return 0
        return _swell((self._now - start) / RIPPLE)

    def burn(self, edge: Edge) -> float:
        """How far a lantern has caught: 0 while it is out, and 1 once it burns steadily."""
        return self._progress(self._caught.get(edge, -inf), CATCH)

    def teal(self, cell: Cell) -> float:
        """How far the sweep has coloured the cell, from 0 to 1."""
        if not self.moving:
            return 1
        share = self._progress(self._swept + self._sweep_delays[cell], RIPPLE / 2)
        return ceil(share * TEAL_STEPS) / TEAL_STEPS

    @cached_property
    def _sweep_delays(self) -> list[float]:
        """When the sweep reaches each cell. It runs from top left to bottom right."""
        size = self._grid.size
        return [SWEEP * sum(divmod(cell, size)) / (2 * size - 2) for cell in self._grid.cells]

    def _move(self, cell: Cell, duration: float, delay: float = 0) -> float:
        """Begin an animation of one cell. Returns when it starts."""
        start = self._begin(duration, delay)
        first, last = self._spans.get(cell, (0, 0))
        first = min(first, start) if last > self._now else start
        self._spans[cell] = first, max(last, start + duration)
        return start

    def _begin(self, duration: float, delay: float = 0) -> float:
        self._until = max(self._until, self._now + delay + duration)
        return self._now + delay

    def _progress(self, start: float, duration: float) -> float:
        share = (self._now - start) / duration
        return max(0, share) if share < 1 and self.moving else 1


def _swell(progress: float) -> float:
    """Rise from 0 to 1 and fall back."""
    return 4 * progress * (1 - progress)
