"""Solves, hints and generates puzzles of any kind. These calls can be slow."""

from collections.abc import Container, Iterator
from dataclasses import replace
from functools import lru_cache
from random import Random

from game.puzzle.grid import Cell, Grid
from game.puzzle.kinds import KINDS, id_of, kind_of
from game.puzzle.layers import SHADED, WALL, Layer
from game.puzzle.model import Marks, Puzzle, PuzzleSpec, Verdict, Write
from game.puzzle.teaching.hints import SEARCH, Hint, Mistake
from game.puzzle.teaching.phrases import in_words, sentence

MAX_REPEATS = 10_000  # in a row, before a generator counts as run out


@lru_cache(maxsize=8)
def solve(puzzle: Puzzle) -> Verdict:
    return kind_of(puzzle).solve(puzzle)


def is_solved(puzzle: Puzzle, marks: Marks) -> bool:
    kind = kind_of(puzzle)
    return kind.missing(puzzle, marks) is None and not kind.conflicts(puzzle, marks)


def wrong_marks(marks: Marks, solution: Marks) -> list[Write]:
    """The marks that contradict the solution."""
    return [
        write for write in solution.writes_to_reach(marks) if write.value and write.layer.counts
    ]


def advise(puzzle: Puzzle, marks: Marks, near: Cell | None = None) -> Hint | Mistake:
    """The next hint, or the mistake to fix first. The board is unfinished and the puzzle sound."""
    (solution,) = solve(puzzle).solutions
    if wrong := wrong_marks(marks, solution):
        return mistake(puzzle, wrong, solution)
    misnoted = tuple(
        cell
        for cell, notes in enumerate(marks.notes)
        if notes and not marks.digits[cell] and not (notes >> solution.digits[cell]) & 1
    )
    return replace(kind_of(puzzle).hint(puzzle, marks, solution, near), misnoted=misnoted)


def hint_for_mark(puzzle: Puzzle, marks: Marks, mark: Write) -> Hint | None:
    """Why one right mark is forced on a correct board. None if no short argument shows it."""
    if hint := kind_of(puzzle).hint_for_mark(puzzle, marks, mark):
        return hint
    usual = advise(puzzle, marks, puzzle.cell_of(mark))  # it may try more, such as a what-if
    if isinstance(usual, Hint) and usual.technique != SEARCH and mark in usual.move:
        return usual
    return None


def hints_to_finish(puzzle: Puzzle, marks: Marks | None = None) -> Iterator[Hint]:
    """The hints that finish the puzzle, from the start or from a correct position."""
    (solution,) = solve(puzzle).solutions
    marks = marks or puzzle.start
    selected = None
    while not is_solved(puzzle, marks):
        hint = kind_of(puzzle).hint(puzzle, marks, solution, selected)
        yield hint
        marks = marks.after(hint.move)
        selected = puzzle.cell_of(hint.move[0])


def fresh_puzzles(spec: PuzzleSpec, seed: int | str | None = None) -> Iterator[Puzzle]:
    """Generate puzzles without repeats, until there are no more."""
    seen: set[str] = set()
    repeats = 0
    for puzzle in KINDS[spec.kind].generate(spec.size, spec.level, Random(seed)):
        if (puzzle_id := id_of(puzzle)) not in seen:
            seen.add(puzzle_id)
            repeats = 0
            yield puzzle
        elif (repeats := repeats + 1) == MAX_REPEATS:
            return


def make(spec: PuzzleSpec, seed: int, avoid: Container[str] = ()) -> Puzzle | None:
    """A puzzle whose ID is not in `avoid`, or None if no such puzzle is left."""
    wanted = (puzzle for puzzle in fresh_puzzles(spec, seed) if id_of(puzzle) not in avoid)
    return next(wanted, None)


def mistake(puzzle: Puzzle, wrong: list[Write], solution: Marks) -> Mistake:
    """What is shown for these wrong marks, in place of a hint."""
    text = sentence(f"{describe_mark(puzzle.grid, wrong[0])} is wrong")
    if others := len(wrong) - 1:
        text += " So is one other mark." if others == 1 else f" So are {in_words(others)} others."
    return Mistake(
        technique="mistake",
        text=text,
        cells=frozenset(write.place for write in wrong if not write.layer.on_edges),
        edges=frozenset(write.place for write in wrong if write.layer.on_edges),
        solution=solution,
    )


def describe_mark(grid: Grid, write: Write) -> str:
    layer, place, value = write
    if layer is Layer.EDGES:
        return f"the {'wall' if value == WALL else 'join'} {grid.between(place)}"
    if layer is Layer.SHADING:
        return f"{'shading' if value == SHADED else 'the unshaded mark in'} {grid.name(place)}"
    return f"the {value} in {grid.name(place)}"
