"""Reads every Renzoku in a picture: finds the grids, and runs the stages on each."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from PIL import Image

from game.puzzle.kinds import KINDS
from game.puzzle.model import PuzzleError
from game.reading.picture import dots
from game.reading.picture.choosing import choose_reading
from game.reading.picture.lattice import Lattice, find_lattices
from game.reading.picture.marks import Mark, upright_marks
from game.reading.picture.reading import KIND, Reading
from game.reading.picture.squares import Search, find_squares
from game.reading.picture.straighten import straighten

# The second round is for faint lines, and for a small grid in a large picture.
ROUNDS = (
    (Search(1300, 1, (28, 10)), Search(600, 2, (16, 7))),
    (Search(2600, 1, (20,)), Search(850, 2, (20, 11, 6, 4)), Search(400, 1, (7, 3))),
)
MOST_GRIDS = 12
NO_GRID = (
    "No puzzle grid was found in the picture. "
    "Try a sharper one, taken from straight above, that shows the whole grid."
)
TURNED = "The picture was turned to stand upright."
UNEVEN = "The edge of the grid was unclear in the picture."

Outcome = Reading | PuzzleError


class _GridReading(NamedTuple):
    lattice: Lattice
    outcome: Outcome
    is_sound: bool = False  # whether it was read as a puzzle with exactly one solution


def read_picture(picture: Image.Image) -> list[Outcome]:
    """Each grid's reading, or why it has none, in the page's order.

    Raises PuzzleError if the picture has no Renzoku.
    """
    grids: list[_GridReading] = []
    for searches in ROUNDS:
        lattices = find_lattices(find_squares(picture, searches))
        if sum(lattice.is_regular for lattice in lattices) > MOST_GRIDS:
            raise PuzzleError(f"The picture has over {MOST_GRIDS} grids. Crop it to fewer.")
        for lattice in lattices[:MOST_GRIDS]:
            grids = _with_lattice(picture, grids, lattice)
        if grids and all(map(_is_settled, grids)):
            break
    if not any(isinstance(grid.outcome, Reading) for grid in grids):
        raise PuzzleError(str(grids[0].outcome) if grids else NO_GRID)
    # An oblong of squares beside a puzzle is a keypad or a calendar.
    grids = [grid for grid in grids if grid.is_sound or _is_square(grid.lattice)]
    lattices = [grid.lattice for grid in grids]
    grids.sort(key=lambda grid: (_band(grid.lattice, lattices), grid.lattice.centre.real))
    return [grid.outcome for grid in grids]


def _is_settled(grid: _GridReading) -> bool:
    """Whether a further search could not improve on it."""
    return grid.is_sound or (_is_square(grid.lattice) and grid.lattice.is_complete)


def _with_lattice(
    picture: Image.Image, grids: list[_GridReading], lattice: Lattice
) -> list[_GridReading]:
    """Add a lattice's grid, unless it is chance, or a better one is already in its place."""
    rivals = [grid for grid in grids if grid.lattice.overlaps(lattice)]
    if any(rival.is_sound for rival in rivals):
        return grids
    grid = _read_lattice(picture, lattice)
    is_fuller = all(len(lattice.squares) > len(rival.lattice.squares) for rival in rivals)
    if grid.is_sound or (is_fuller and lattice.is_regular):
        return [*(other for other in grids if other not in rivals), grid]
    return grids


def _is_square(lattice: Lattice) -> bool:
    return lattice.columns == lattice.rows


def _band(lattice: Lattice, lattices: list[Lattice]) -> int:
    """How many grids lie clearly above this one, which is the same for those side by side."""
    top = lattice.centre.imag - abs(lattice.step) * lattice.rows / 2
    return sum(other.centre.imag < top for other in lattices)


def _read_lattice(picture: Image.Image, lattice: Lattice) -> _GridReading:
    sizes = KINDS[KIND].sizes
    if _is_square(lattice) and lattice.rows in sizes:
        return _GridReading(lattice, *_read_grid(picture, lattice))
    for square in _squared(lattice):
        if square.rows in sizes:
            outcome, is_sound = _read_grid(picture, square)
            if isinstance(outcome, PuzzleError) and square.is_complete:
                return _GridReading(lattice, outcome)
            if is_sound and isinstance(outcome, Reading):
                if square.rows > min(lattice.rows, lattice.columns):  # a given may be out of sight
                    outcome = replace(outcome, remarks=(UNEVEN, *outcome.remarks))
                return _GridReading(square, outcome, True)
    message = (
        f"The grid in the picture has {lattice.rows} rows and {lattice.columns} columns, but a "
        f"Renzoku is square, from {sizes[0]}×{sizes[0]} to {sizes[-1]}×{sizes[-1]}."
    )
    if not _is_square(lattice) and max(lattice.rows, lattice.columns) in sizes:
        message += " Is part of it cut off?"
    return _GridReading(lattice, PuzzleError(message))


def _squared(lattice: Lattice) -> list[Lattice]:
    """The square grids that it may be, if it has taken in buttons or text, or has lost a row."""
    columns, rows = lattice.columns, lattice.rows
    inner, outer = sorted((columns, rows))
    lefts, tops = range(columns - inner + 1), range(rows - inner + 1)
    parts = [lattice.window(left, top, inner, inner) for left in lefts for top in tops]
    squares = sorted(parts, key=lambda part: -len(part.squares))[:2]
    squares += (
        lattice.window(left, top, outer, outer)
        for left in {0, columns - outer}
        for top in {0, rows - outer}
    )
    return [square for square in squares if len(square.squares) > 0.6 * square.rows**2]


def _read_grid(picture: Image.Image, lattice: Lattice) -> tuple[Outcome, bool]:
    """The reading of a square lattice, and whether it has exactly one solution."""
    size, straightened = lattice.rows, straighten(picture, lattice)
    board, marks = upright_marks(straightened, size, lattice.cell_share)
    splits = dots.find_dots(board, size)
    bare = dots.Split(0, [-1.0] * 2 * size * (size - 1))
    reading, is_sound = choose_reading(size, marks, splits or [bare])
    if not is_sound and (sign := _other_sort(board, size, splits, _is_on_tiles(marks.values()))):
        message = f"The {size}×{size} grid in the picture is not a Renzoku: {sign}."
        return PuzzleError(message), False
    remarks = reading.remarks if board is straightened else (TURNED, *reading.remarks)
    return replace(reading, remarks=remarks, photo=board.tobytes()), is_sound


def _is_on_tiles(marks: Iterable[Mark]) -> bool:
    """Whether some digits are light and some dark, as on this game's own board."""
    return len({mark.is_light for mark in marks if mark.owner.nobody < 0.1}) == 2


def _other_sort(
    board: Image.Image, size: int, splits: list[dots.Split], on_tiles: bool
) -> str | None:
    """What shows that a grid is another sort of puzzle, if anything does."""
    if not splits or splits[0].clarity < 0.5 or dots.is_bare(board, size):
        return "it has no clear dots or bars between its cells"
    # The colours of tiles would mislead the tests of a mark's look.
    if not on_tiles and dots.are_arrows(board, size, splits[0].dots):
        return "it has arrows or other signs, as in a Kurodoku or a Futoshiki"
    usual = 4 * (size - 1)  # dots in a random Latin square
    if not 0.55 * usual < len(splits[0].dots) < 2.2 * usual:
        return "the marks between its cells are too few or too many for dots"
    if not on_tiles and dots.are_black_and_white(board, size, splits):
        return "it has both black and white dots, as a Kropki does"
    return None
