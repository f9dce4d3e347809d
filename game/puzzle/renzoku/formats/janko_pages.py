"""Reads janko.at's page data: a size, a problem and its solution, which gives the dots."""

import re
from collections.abc import Iterator
from itertools import islice

from game.puzzle.formats.limits import check_puzzle_size
from game.puzzle.formats.text_match import Entry, TextMatch, line_end, lines_from
from game.puzzle.model import PuzzleError
from game.puzzle.renzoku.making.full_grid import FullGrid
from game.puzzle.renzoku.text import checked_grid
from game.puzzle.rules import line_repeats

_SIZE = re.compile(r"""\bsize\]?[ \t,;:="']++([0-9]{1,4})\b""", re.IGNORECASE)
_WORD = re.compile(r"""[^\s,;"'\[\]:]+""")
_VALUE = re.compile("[0-9]{1,2}|[-._]")
_BLOCKS = ("problem", "solution")
_MAX_LINES = 100  # from the size to the end of the solution


def find(text: str) -> Iterator[TextMatch]:
    end = 0
    while size := _SIZE.search(text, end):
        end = line_end(text, size.end())
        blocks, last = _blocks(text, end)
        if blocks["problem"]:
            parts = [size[1], *("\n".join(blocks[name]) for name in _BLOCKS)]
            end = last
            yield TextMatch(size.start(), end, "/".join(parts), read)


def read(line: int, text: str) -> Entry:
    """Parse "size/problem/solution", as `find` joins them."""
    check_puzzle_size(text)
    head, *blocks = text.split("/")
    size = int(head)
    grid = checked_grid(size)
    givens, solution = (
        _digits(name, rows, size) for name, rows in zip(_BLOCKS, blocks, strict=True)
    )
    for cell in grid.cells:
        if solution[cell] not in grid.digits:
            raise PuzzleError(f"The solution needs a digit from 1 to {size} in {grid.name(cell)}.")
        if givens[cell] not in (0, solution[cell]):
            raise PuzzleError(f"The problem and its solution differ in {grid.name(cell)}.")
    if repeat := next(line_repeats("R1", grid, solution), None):
        raise PuzzleError(f"The solution breaks a rule. {repeat.text}")
    given_cells = [cell for cell in grid.cells if givens[cell]]
    return Entry(line, FullGrid(size, tuple(solution)).puzzle(given_cells))


def _blocks(text: str, position: int) -> tuple[dict[str, list[str]], int]:
    """The rows of the problem and of the solution, and where the last row ends."""
    blocks: dict[str, list[str]] = {name: [] for name in _BLOCKS}
    rows, last = None, position
    for line, end in islice(lines_from(text, position), _MAX_LINES):
        words = _WORD.findall(line[:200].lower())
        if len(words) == 1 and words[0] in blocks:
            rows = blocks[words[0]]
        elif rows is not None and len(words) > 2 and all(map(_VALUE.fullmatch, words)):
            rows.append(" ".join(words))
            last = end
            if len(blocks["solution"]) == len(blocks["problem"]):
                break
        elif _SIZE.search(line[:200]):
            break
        elif words:
            rows = None
    return blocks, last


def _digits(name: str, block: str, size: int) -> list[int]:
    rows = [row.split() for row in block.splitlines()]
    if not rows:
        raise PuzzleError(f"The {name} is missing, and a problem has no dots without it.")
    if [len(row) for row in rows] != [size] * size:
        raise PuzzleError(f"The {name} must have {size} rows of {size} cells.")
    return [int(word) if word.isdecimal() else 0 for row in rows for word in row]
