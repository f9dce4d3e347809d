"""A board's short animations. They affect only drawing, so they never delay input."""

from math import pi, sin

from game.puzzle.grid import Cell, Grid

LANDING = 0.16  # seconds
RIPPLE = 0.36
RIPPLE_STEP = 0.04  # from one cell of a finished line to the next
SWEEP = 0.7


class Effects:
    def __init__(self, grid: Grid, still: bool = False) -> None:
        self._still = still  # every animation is over as soon as it begins
        self._grid = grid
        self._now = 0.0
        self._until = 0.0
        self._landed: dict[Cell, float] = {}
        self._ripples: dict[Cell, float] = {}
        self._swept = -SWEEP

    def update(self, seconds: float) -> bool:
        """Advance time. Returns whether the board needs redrawing."""
        moving = self._now < self._until and not self._still
        self._now += seconds
        return moving

    @property
    def moment(self) -> tuple[float, float]:
        """A cache key that changes whenever an animation may change the picture."""
        return min(self._now, self._until), self._until

    def land(self, cell: Cell) -> None:
        """Start the pop of a digit that has just been placed."""
        self._landed[cell] = self._begin(LANDING)

    def ripple(self, cells: tuple[Cell, ...], origin: Cell) -> None:
        """Start a glow that spreads along a finished row or column."""
        start = self._begin(RIPPLE + RIPPLE_STEP * len(cells))
        for index, cell in enumerate(cells):
            self._ripples[cell] = start + RIPPLE_STEP * abs(index - cells.index(origin))

    def sweep(self) -> None:
        """Start turning a solved board teal."""
        self._swept = self._begin(SWEEP)

    def digit_scale(self, cell: Cell) -> float:
        """The scale of a digit that has just been placed; 1 at rest."""
        left = 1 - self._progress(self._landed.get(cell), LANDING)
        return 1 + 0.1 * round(4 * left**2)

    def glow(self, cell: Cell) -> float:
        start = self._ripples.get(cell)
        return 0 if start is None else sin(pi * self._progress(start, RIPPLE))

    def teal(self, cell: Cell) -> float:
        """How far the sweep has coloured the cell, from 0 to 1.

        It runs from top left to bottom right.
        """
        along = sum(divmod(cell, self._grid.size)) / (2 * self._grid.size - 2)
        return self._progress(self._swept + along * SWEEP * 0.7, SWEEP * 0.29)

    def _begin(self, duration: float) -> float:
        self._until = max(self._until, self._now + duration)
        return self._now

    def _progress(self, start: float | None, duration: float) -> float:
        if start is None or self._still:
            return 1
        return min(1, max(0, (self._now - start) / duration))
