"""Groups like squares into lattices, and maps a lattice's rows and columns to the picture."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from math import exp
from statistics import median

from game.reading.picture.squares import Square

Place = tuple[int, int]  # a column and a row
FEWEST_SQUARES = 10
SLACK = 0.16  # how far from its place a square may lie, in steps


@dataclass
class Lattice:
    squares: dict[Place, Square]  # some may be missing
    columns: int
    rows: int

    @cached_property
    def locate(self) -> Callable[[float, float], complex]:
        """Maps a column and a row to a point. It follows perspective, and paper that is bent."""
        centres = {place: square.centre for place, square in self.squares.items()}
        rough = _fit_quadratic(centres)
        errors = {place: abs(centre - rough(*place)) for place, centre in centres.items()}
        limit = 3 * median(errors.values()) + 0.01 * abs(rough(1, 0) - rough(0, 0))
        centres = {place: centre for place, centre in centres.items() if errors[place] <= limit}
        smooth = _fit_quadratic(centres)
        bends = [(x, y, centre - smooth(x, y)) for (x, y), centre in centres.items()]

        def locate(column: float, row: float) -> complex:
            near = [(exp(-((x - column) ** 2) - (y - row) ** 2), bend) for x, y, bend in bends]
            pull = sum(weight * bend for weight, bend in near)
            return smooth(column, row) + pull / (0.3 + sum(weight for weight, _ in near))

        return locate

    @cached_property
    def centre(self) -> complex:
        return self.locate((self.columns - 1) / 2, (self.rows - 1) / 2)

    @cached_property
    def step(self) -> complex:
        """From one column to the next, on average."""
        middle = (self.rows - 1) / 2
        return (self.locate(self.columns - 1, middle) - self.locate(0, middle)) / (self.columns - 1)

    @property
    def cell_share(self) -> float:
        """How much of a step the inside of a cell takes up."""
        side = median(square.side for square in self.squares.values())
        return min(1, side / (abs(self.step.real) + abs(self.step.imag)))

    @property
    def is_regular(self) -> bool:
        """Whether it is too complete to be chance, as a lattice among letters is."""
        return len(self.squares) >= 0.8 * self.rows * self.columns

    @property
    def is_complete(self) -> bool:
        return len(self.squares) == self.rows * self.columns

    def overlaps(self, other: "Lattice") -> bool:
        return self._covers(other.centre) or other._covers(self.centre)

    def _covers(self, point: complex) -> bool:
        offset = (point - self.centre) / self.step
        return abs(offset.real) < self.columns / 2 and abs(offset.imag) < self.rows / 2

    def window(self, left: int, top: int, columns: int, rows: int) -> "Lattice":
        """A part of the lattice, which may reach beyond it."""
        moved = (((x - left, y - top), square) for (x, y), square in self.squares.items())
        inside = {(x, y): square for (x, y), square in moved if 0 <= x < columns and 0 <= y < rows}
        return Lattice(inside, columns, rows)


def find_lattices(squares: list[Square]) -> list[Lattice]:
    """The lattices of at least 4×4 places, best first. None lies on another."""
    found, free = [], set(squares)
    for seed in squares:
        if seed in free:
            alike = [s for s in squares if 0.55 < s.side / seed.side < 1.8 and s in free]
            for lattice in filter(None, map(_trimmed, _parts(_grow(seed, alike)))):
                found.append(lattice)
                free.difference_update(lattice.squares.values())
    kept: list[Lattice] = []
    for lattice in sorted(found, key=_weight, reverse=True):
        is_slight = kept and not lattice.is_regular and _weight(lattice) < _weight(kept[0]) / 3
        if not is_slight and not any(other.overlaps(lattice) for other in kept):
            kept.append(lattice)
    return kept


def _weight(lattice: Lattice) -> float:
    seen = sum(square.sightings**0.5 for square in lattice.squares.values())
    return float(seen * abs(lattice.step) * len(lattice.squares) / lattice.rows / lattice.columns)


def _neighbours(square: Square, others: list[Square]) -> Iterator[Square]:
    centre, side = square.centre, square.side
    near = [other for other in others if abs(other.centre - centre) < 3.8 * side]
    return (other for other in near if 0.72 < other.side / side < 1.39)


def _grow(seed: Square, others: list[Square]) -> dict[Place, Square]:
    """Step outwards from a seed, adjusting the steps as the perspective changes."""
    peers = (other for other in _neighbours(seed, others) if 2 * other.sightings >= seed.sightings)
    steps = sorted((other.centre - seed.centre for other in peers), key=abs)
    steps = [step for step in steps if 0.65 * seed.side < abs(step) < 2.5 * seed.side]
    rights = [s if s.real > 0 else -s for s in steps if abs(s.imag) < 0.8 * abs(s.real)]
    downs = [s if s.imag > 0 else -s for s in steps if abs(s.real) < 0.8 * abs(s.imag)]
    if not rights or not downs or abs(downs[0] / rights[0] - 1j) > 0.45:
        return {}
    found, queue = {(0, 0): seed}, [(0, 0, rights[0], downs[0])]
    taken = {seed}
    for x, y, right, down in queue:
        here, area = found[x, y], _cross(right, down)
        for other in _neighbours(here, others):
            step = other.centre - here.centre
            across, along = _cross(step, down) / area, _cross(right, step) / area
            i, j = round(across), round(along)
            fits = max(abs(across - i), abs(along - j)) < SLACK and 0 < abs(i) + abs(j) <= 2
            if fits and (x + i, y + j) not in found and other not in taken:
                found[x + i, y + j] = other
                taken.add(other)
                new_right = right if j else (2 * right + step / i) / 3
                new_down = down if i else (2 * down + step / j) / 3
                queue.append((x + i, y + j, new_right, new_down))
    return found


def _cross(a: complex, b: complex) -> float:
    return a.real * b.imag - a.imag * b.real


def _parts(squares: dict[Place, Square]) -> Iterator[dict[Place, Square]]:
    """Cut at an empty line what is too long for one grid: two that happen to be in step."""
    if len(squares) < FEWEST_SQUARES:
        return
    spans = [range(min(lines), max(lines) + 1) for lines in zip(*squares, strict=True)]
    for axis, (span, breadth) in enumerate((spans, spans[::-1])):
        counts = Counter(place[axis] for place in squares)
        gap = min(span[1:-1], key=counts.__getitem__, default=span[0])
        if len(span) > min(9, len(breadth) + 3) and counts[gap] <= 0.35 * len(breadth):
            yield from _parts({at: square for at, square in squares.items() if at[axis] < gap})
            yield from _parts({at: square for at, square in squares.items() if at[axis] > gap})
            return
    yield squares


def _trimmed(squares: dict[Place, Square]) -> Lattice | None:
    """Drop outer rows and columns that are mostly empty, such as buttons beside the grid."""
    while len(squares) >= FEWEST_SQUARES:
        xs, ys = [x for x, _ in squares], [y for _, y in squares]
        columns, rows = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
        share, axis, line = min(
            (lines.count(end) / length, axis, end)
            for axis, lines, length in ((0, xs, rows), (1, ys, columns))
            for end in (min(lines), max(lines))
        )
        if share > 0.35:
            if min(columns, rows) < 4 or len(squares) < 0.6 * columns * rows:
                return None
            return Lattice(squares, columns, rows).window(min(xs), min(ys), columns, rows)
        squares = {place: square for place, square in squares.items() if place[axis] != line}
    return None


def _fit_quadratic(points: dict[Place, complex]) -> Callable[[float, float], complex]:
    """The least-squares fit, by Gauss-Jordan elimination on the normal equations."""

    def terms(x: float, y: float) -> tuple[complex, ...]:
        return 1, x, y, x * y, x * x, y * y

    samples = [(*terms(*place), point) for place, point in points.items()]
    matrix = [[sum(s[i] * s[j] for s in samples) + 0j for j in range(7)] for i in range(6)]
    for i in range(6):
        matrix[i][i] += 1e-6  # keeps it solvable when too few rows are left
    for i in range(6):
        pivot = [value / matrix[i][i] for value in matrix[i]]
        matrix = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in matrix]
        matrix[i] = pivot
    return lambda x, y: sum(term * row[6] for term, row in zip(terms(x, y), matrix, strict=True))
