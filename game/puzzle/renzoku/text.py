"""Reads and writes a Renzoku's ID: the game ID of Simon Tatham's Unequal in Adjacent mode."""

import re
from collections.abc import Iterator

from game.directions import SIDES
from game.puzzle.formats.broken_puzzle import BrokenPuzzleError
from game.puzzle.grid import Cell, Edge, Grid, grid_of
from game.puzzle.model import PuzzleError
from game.puzzle.renzoku import rules
from game.puzzle.renzoku.model import SIZES, Renzoku
from game.puzzle.teaching.phrases import counted

_SIDE_OF = dict(zip("URDL", SIDES, strict=True))
_QUOTES = "\"'`\u2018\u2019\u201c\u201d\u201e«»"
# The head may name a level, as in "5ade". It is ignored, as the game grades each puzzle.
_ID = re.compile(r"([0-9]{1,9})(A?)(?:D[A-Z])?\s*([:#])(.*)", re.DOTALL)
_CELL = re.compile(r"([0-9]{1,9})([URDL]*)")


def write_id(puzzle: Renzoku) -> str:
    """The puzzle's ID. Saved games are keyed by it, so its format must never change."""
    pairs = [puzzle.grid.edges[edge] for edge in puzzle.dots]
    across = [pair for pair in pairs if pair[1] == pair[0] + 1]
    down = [pair for pair in pairs if pair[1] != pair[0] + 1]
    cells = [str(given) for given in puzzle.givens]
    for letter, dotted, end in ("U", down, 1), ("R", across, 0), ("D", down, 0), ("L", across, 1):
        for pair in dotted:
            cells[pair[end]] += letter
    return f"{puzzle.size}a:{','.join(cells)},"


def read_id(text: str) -> Renzoku:
    """Parse an ID, ignoring case, spaces and quotes. Raises PuzzleError."""
    grid, body = _read_head(text.strip().strip(_QUOTES).strip().upper())
    try:
        return _read_body(grid, body)
    except PuzzleError as error:
        raise BrokenPuzzleError(str(error), _readable_part(grid, body)) from None


def checked_grid(size: int) -> Grid:
    """The grid of that size. Raises PuzzleError if no Renzoku has it."""
    if size not in SIZES:
        raise PuzzleError(f"The size is {size}, but must be from {SIZES[0]} to {SIZES[-1]}.")
    return grid_of(size)


def _readable_part(grid: Grid, body: str) -> Renzoku:
    """A puzzle with only the valid givens and dots of a broken ID."""
    givens, dots = [0] * len(grid.cells), set[Edge]()
    for cell, field in zip(grid.cells, _realigned(grid, _split(body)), strict=False):
        if match := _CELL.search(field):
            givens[cell] = int(match[1]) if int(match[1]) <= grid.size else 0
            others = (grid.step(cell, _SIDE_OF[letter]) for letter in match[2])
            dots.update(grid.edge(cell, other) for other in others if other is not None)
    return Renzoku(grid.size, tuple(givens), frozenset(dots))


def _realigned(grid: Grid, fields: list[str]) -> list[str]:
    """Insert or remove cells to fix the count, at the place that leaves fewest dots unpaired."""
    count, size = len(grid.cells), grid.size
    lost, added = max(0, count - len(fields)), max(0, len(fields) - count)
    if not 0 < lost + added <= count // 2:
        return fields
    sides = [sum((letter in field) << at for at, field in enumerate(fields)) for letter in "URDL"]
    inner = sum(1 << cell for cell in grid.cells if cell % size)  # with a neighbour on the left

    def unpaired_dots(at: int) -> int:
        up, right, down, left = (
            bits % (1 << at) | bits >> (at + added) << (at + lost) for bits in sides
        )
        blank = (1 << lost) - 1 << at  # an inserted cell pairs with any dot
        across = (right << 1 ^ left) & ~(blank | blank << 1) | (right << 1 | left) & ~inner
        return across.bit_count() + ((down << size ^ up) & ~(blank | blank << size)).bit_count()

    at = min(range(count - lost, -1, -1), key=unpaired_dots)
    return [*fields[:at], *[""] * lost, *fields[at + added :]]


def _read_body(grid: Grid, body: str) -> Renzoku:
    givens: list[int] = []
    dots: set[Edge] = set()
    for cell, field in enumerate(_fields(grid, body)):
        given, letters = _read_cell(grid, cell, field)
        givens.append(given)
        dots.update(_dots(grid, cell, letters))
    puzzle = Renzoku(grid.size, tuple(givens), frozenset(dots))
    if conflicts := rules.conflicts(puzzle, puzzle.start):
        raise PuzzleError(f"The givens clash. {conflicts[0].text}")
    return puzzle


def _read_head(text: str) -> tuple[Grid, str]:
    """The grid that the head names, and the text after it."""
    match = _ID.fullmatch(text)
    if not match:
        raise PuzzleError("This is not a Renzoku ID, which begins with a size, such as '5a:'.")
    digits, adjacent, separator, body = match.groups()
    size = int(digits)
    if not adjacent:
        raise PuzzleError(
            "This ID is for Futoshiki, another puzzle. A Renzoku ID has an 'a' after its size."
        )
    if separator == "#":
        raise PuzzleError(
            "This is a random seed, which only Simon Tatham's Unequal can turn into a puzzle. "
            "Open it there and copy the game ID."
        )
    return checked_grid(size), body


def _split(body: str) -> list[str]:
    fields = [field.strip() for field in body.split(",")]
    return fields if fields[-1] else fields[:-1]


def _fields(grid: Grid, body: str) -> list[str]:
    fields = _split(body)
    if len(fields) != len(grid.cells):
        raise PuzzleError(
            f"The ID lists {counted(len(fields), 'cell')}, "
            f"but size {grid.size} needs {len(grid.cells)}."
        )
    return fields


def _read_cell(grid: Grid, cell: Cell, field: str) -> tuple[int, str]:
    """A cell's given, and the letters of its dotted sides."""
    match = _CELL.fullmatch(field)
    if not match:
        raise PuzzleError(
            f"Cell {grid.name(cell)} is written {field[:12]!r}. "
            "It should be a digit (0 for none), then any of U, R, D and L."
        )
    given = int(match[1])
    if given > grid.size:
        raise PuzzleError(
            f"Cell {grid.name(cell)} holds {given}, but the highest digit is {grid.size}."
        )
    return given, match[2]


def _dots(grid: Grid, cell: Cell, letters: str) -> Iterator[Edge]:
    for letter in letters:
        other = grid.step(cell, _SIDE_OF[letter])
        if other is None:
            raise PuzzleError(f"Cell {grid.name(cell)} has a dot on the frame (side {letter}).")
        yield grid.edge(cell, other)
