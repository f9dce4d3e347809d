"""Reads and writes a Kurodoku's JSON ID, and writes its solution as rows or as a code."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches
from string import ascii_lowercase
from typing import Any

from game.puzzle.formats.broken_puzzle import BrokenPuzzleError
from game.puzzle.grid import Cell, Edge, Grid, grid_of
from game.puzzle.kurodoku import rules
from game.puzzle.kurodoku.division import divide
from game.puzzle.kurodoku.model import COMPASS, SIZES, Arrow, Kurodoku
from game.puzzle.layers import SHADED
from game.puzzle.model import Marks, PuzzleError
from game.puzzle.teaching.phrases import counted, listed

CODE_ROW, CODE_COLUMN = 3, 5
_REQUIRED_KEYS = ("kind", "size", "givens", "arrows")
_KEYS = (*_REQUIRED_KEYS, "borders", "shaded")
_ALIASES = {"walls": "borders", "shading": "shaded"}
_CELL = re.compile(r"r([0-9]{1,9})c([0-9]{1,9})")


def write_json(puzzle: Kurodoku) -> str:
    """The puzzle's ID. Saved games are keyed by it, so its format must never change."""
    grid = puzzle.grid
    with_arrows = sorted({arrow.cell for arrow in puzzle.arrows})
    record: dict[str, object] = {
        "kind": puzzle.kind,
        "size": puzzle.size,
        "givens": _rows(grid, puzzle.givens),
        "arrows": {grid.name(cell): arrow_names(puzzle, cell) for cell in with_arrows},
    }
    if puzzle.walls:
        record["borders"] = [[*map(grid.name, grid.edges[edge])] for edge in sorted(puzzle.walls)]
    if puzzle.shaded:
        record["shaded"] = [*map(grid.name, sorted(puzzle.shaded))]
    return json.dumps(record, separators=(",", ":"))


def arrow_names(puzzle: Kurodoku, cell: Cell) -> list[str]:
    """The compass directions of a cell's arrows, clockwise from north."""
    step = puzzle.grid.step
    return [
        name
        for name, direction in COMPASS.items()
        if (cell, step(cell, direction)) in puzzle.arrows
    ]


def solution_rows(puzzle: Kurodoku, marks: Marks) -> dict[str, list[str]]:
    """The digits, regions and shading of a solved board."""
    grid = puzzle.grid
    regions = zip(ascii_lowercase, divide(grid, marks.edges).areas, strict=False)
    letters = {cell: letter for letter, region in regions for cell in region}
    return {
        "digits": _rows(grid, marks.digits),
        "regions": _rows(grid, [letters[cell] for cell in grid.cells]),
        "shading": _rows(grid, ["#" if mark == SHADED else "." for mark in marks.shading]),
    }


def solution_code(puzzle: Kurodoku, marks: Marks) -> str:
    """The shaded digits of row CODE_ROW, then those of column CODE_COLUMN."""
    grid = puzzle.grid
    cells = grid.rows[CODE_ROW - 1].cells + grid.columns[CODE_COLUMN - 1].cells
    return "".join(str(marks.digits[cell]) for cell in cells if marks.shading[cell] == SHADED)


def read_json(text: str) -> Kurodoku:
    """Parse the puzzle in this JSON, or under its key "puzzle". Raises PuzzleError."""
    record = _parse(text)
    if isinstance(record, dict) and isinstance(record.get("puzzle"), dict):
        record = record["puzzle"]
    grid = _read_grid(record)
    for alias, key in _ALIASES.items():
        if not record.get(key) and _names_cells(record.get(alias), nested=key == "borders"):
            record[key] = record[alias]
    try:
        return _read_clues(grid, record)
    except PuzzleError as error:
        raise BrokenPuzzleError(str(error), _readable_part(grid, record)) from None


def _readable_part(grid: Grid, record: dict[str, Any]) -> Kurodoku:
    """A puzzle with only the valid clues of a broken record."""

    def items(value: Any) -> list[Any]:
        return value if isinstance(value, list) else [value]

    givens, digits = [0] * len(grid.cells), [*map(str, grid.digits)]
    for line, row in zip(grid.rows, items(record["givens"]), strict=False):
        for cell, digit in zip(line.cells, _lowercase(row), strict=False):
            givens[cell] = int(digit) if digit in digits else 0
    arrows, walls, shaded = set[Arrow](), set[Edge](), set[Cell]()
    for name, directions in record["arrows"].items() if isinstance(record["arrows"], dict) else ():
        for direction in items(directions):
            with suppress(PuzzleError):
                arrows.update(_arrows(grid, {name: [direction]}))
    for pair in items(record.get("borders")):
        with suppress(PuzzleError):
            walls.add(_wall(grid, pair))
    for name in items(record.get("shaded")):
        with suppress(PuzzleError):
            shaded.add(_cell(grid, name, "shaded"))
    return Kurodoku(
        grid.size, tuple(givens), frozenset(arrows), frozenset(walls), frozenset(shaded)
    )


def _read_clues(grid: Grid, record: dict[str, Any]) -> Kurodoku:
    def optional(key: str) -> list[Any]:
        return _require_list(record.get(key, []), f'"{key}"')

    givens = tuple(_givens(grid, record["givens"]))
    arrows = frozenset(_arrows(grid, record["arrows"]))
    walls = frozenset(_wall(grid, pair) for pair in optional("borders"))
    shaded = frozenset(_cell(grid, name, "shaded") for name in optional("shaded"))
    puzzle = Kurodoku(grid.size, givens, arrows, walls, shaded)
    if both := puzzle.shaded & {arrow.cell for arrow in puzzle.arrows}:
        raise PuzzleError(f"Cell {grid.name(min(both))} has an arrow, so it cannot be shaded.")
    if conflicts := rules.conflicts(puzzle, puzzle.start):
        raise PuzzleError(f"The givens clash. {conflicts[0].text}")
    return puzzle


def _rows(grid: Grid, values: Sequence[object]) -> list[str]:
    return ["".join(str(values[cell]) for cell in row.cells) for row in grid.rows]


def _parse(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_object_without_repeats, parse_int=_integer)
    except json.JSONDecodeError as error:
        place = f"column {error.colno}"
        if "\n" in text.strip():
            place = f"its line {error.lineno}, {place}"
        rest = text[error.pos :].strip()
        fault = f"before {_excerpt(rest)}" if rest else "where it ends too soon"
        raise PuzzleError(f"The JSON is broken at {place}, {fault}.") from error
    except RecursionError as error:
        raise PuzzleError("The JSON is nested too deeply to be a puzzle.") from error


def _object_without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = {}
    for written, value in pairs:
        if (key := written.strip().lower()) in record:
            raise PuzzleError(f"The JSON has the key {_excerpt(key)} twice.")
        record[key] = value
    return record


def _integer(digits: str) -> int:
    if len(digits) > 100:
        raise PuzzleError(f"The number {digits[:12]}… is too long.")
    return int(digits)


def _read_grid(record: Any) -> Grid:
    """Check the keys, the kind and the size, and return the grid of that size."""
    if not isinstance(record, dict):
        raise PuzzleError(f"A Kurodoku is a JSON object in braces, not {_excerpt(record)}.")
    # Other keys are allowed, but a misspelt one would silently lose its clues.
    for key in sorted(record.keys() - _KEYS):
        for meant in get_close_matches(key, set(_KEYS) - record.keys(), cutoff=0.8):
            raise PuzzleError(f'The key {_excerpt(key)} is unknown. Should it be "{meant}"?')
    if absent := [f'"{key}"' for key in _REQUIRED_KEYS if key not in record]:
        raise PuzzleError(f"The JSON has no {listed(absent, 'or')}.")
    kind, size = record["kind"], record["size"]
    if _lowercase(kind) != Kurodoku.kind:
        raise PuzzleError(f'"kind" is {_excerpt(kind)}, but must be "{Kurodoku.kind}".')
    if size not in [*SIZES, *map(str, SIZES)]:
        raise PuzzleError(
            f"The size is {_excerpt(size)}, but must be a number from {SIZES[0]} to {SIZES[-1]}."
        )
    return grid_of(int(size))


def _names_cells(value: Any, nested: bool) -> bool:
    """Whether it lists a cell, or a pair of cells. An alias may hold other things."""
    if not isinstance(value, list):
        return False
    if nested:
        return any(_names_cells(pair, nested=False) for pair in value)
    return any(_CELL.fullmatch(_lowercase(name)) for name in value)


def _givens(grid: Grid, rows: Any) -> Iterator[int]:
    size = grid.size
    if len(_require_list(rows, '"givens"')) != size:
        raise PuzzleError(f'"givens" has {counted(len(rows), "row")}, but the size is {size}.')
    for line, row in zip(grid.rows, rows, strict=True):
        if not isinstance(row, str) or len(row) != size:
            raise PuzzleError(
                f'In "givens", {line.name} is {_excerpt(row)}, but must be {size} digits in quotes.'
            )
        for cell, digit in zip(line.cells, row, strict=True):
            if not "0" <= digit <= str(size):
                raise PuzzleError(
                    f"Cell {grid.name(cell)} holds {_excerpt(digit)}, "
                    f"but must hold a digit up to {size}, or 0 for none."
                )
            yield int(digit)


def _arrows(grid: Grid, arrows: Any) -> Iterator[Arrow]:
    if not isinstance(arrows, dict):
        raise PuzzleError(f'"arrows" is {_excerpt(arrows)}, but must be like {{"r2c3": ["S"]}}.')
    for name, directions in arrows.items():
        cell = _cell(grid, name, "arrows")
        for written in _require_list(directions, f'In "arrows", {name}'):
            if (direction := _lowercase(written).upper()) not in COMPASS:
                raise PuzzleError(
                    f"An arrow in {name} points {_excerpt(written)}, "
                    f"but must point {listed(COMPASS, 'or')}."
                )
            if (target := grid.step(cell, COMPASS[direction])) is None:
                raise PuzzleError(f"The {direction} arrow in {name} points off the grid.")
            yield Arrow(cell, target)


def _wall(grid: Grid, pair: Any) -> Edge:
    if not isinstance(pair, list) or len(pair) != 2:
        raise PuzzleError(f'"borders" has {_excerpt(pair)}, but a wall is like ["r1c1", "r2c1"].')
    a, b = (_cell(grid, name, "borders") for name in pair)
    if b not in grid.neighbours[a]:
        raise PuzzleError(
            f"There is a wall between {grid.name(a)} and {grid.name(b)}, which share no side."
        )
    return grid.edge(a, b)


def _cell(grid: Grid, name: Any, key: str) -> Cell:
    if not (match := _CELL.fullmatch(_lowercase(name))):
        raise PuzzleError(f'"{key}" has {_excerpt(name)}, but a cell is named like "r2c3".')
    row, column = map(int, match.groups())
    if row not in grid.digits or column not in grid.digits:
        raise PuzzleError(f'"{key}" has {match[0]}, which is off the {grid.size}×{grid.size} grid.')
    return grid.rows[row - 1].cells[column - 1]


def _require_list(value: Any, what: str) -> list[Any]:
    if not isinstance(value, list):
        raise PuzzleError(f"{what} is {_excerpt(value)}, but must be a list in square brackets.")
    return value


def _lowercase(value: Any) -> str:
    return value.strip().lower() if isinstance(value, str) else ""


def _excerpt(value: Any) -> str:
    """The start of a value as ASCII JSON, to quote in a message."""
    text = ""
    for piece in json.JSONEncoder().iterencode(value):
        text += piece
        if len(text) > 24:
            return f"{text[:24]}…"
    return text
