"""Solves puzzles, renders them and saves the PDF."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from game.printing import files
from game.printing.sheet import (
    MAX_PUZZLES,
    Printable,
    PrintError,
    Sheet,
    check_count,
    solve_for_print,
)
from game.puzzle import engine
from game.puzzle.model import Puzzle, PuzzleError, PuzzleSpec


@dataclass(frozen=True)
class SavedPdf:
    """The saved PDF, and how many puzzles it holds and leaves out."""

    path: Path
    count: int
    left_out: int  # broken, or without exactly one solution


def save_new(
    puzzles: Iterable[Puzzle | PuzzleError],
    sheet: Sheet,
    folder: Path,
    fill: PuzzleSpec | None = None,
    seed: int = 0,
) -> SavedPdf:
    """Save the sound puzzles under an unused name. New puzzles of `fill` fill the last page."""
    files.prepare_folder(folder)
    puzzles = list(islice(puzzles, MAX_PUZZLES + 1))
    check_count(len(puzzles))
    solved = [solve_for_print(one) if isinstance(one, Puzzle) else one for one in puzzles]
    entries = [entry for entry in solved if isinstance(entry, Printable)]
    left_out = len(solved) - len(entries)
    if fill is not None:
        room = -len(entries) % sheet.per_page if solved else sheet.per_page
        entries += islice(_new_entries(fill, seed, entries), room)
    pdf = _render(entries, sheet)
    return SavedPdf(files.create(folder, _file_stem(entries), pdf), len(entries), left_out)


def save_as(entries: Sequence[Printable], sheet: Sheet, path: Path) -> None:
    """Save at that path. An existing file is replaced only once the new one is complete."""
    files.replace(path, _render(entries, sheet))


def _new_entries(spec: PuzzleSpec, seed: int, existing: Sequence[Printable]) -> Iterable[Printable]:
    taken = {entry.puzzle for entry in existing}
    fresh = engine.fresh_puzzles(spec, seed)
    solved = (solve_for_print(puzzle) for puzzle in fresh if puzzle not in taken)
    return (entry for entry in solved if isinstance(entry, Printable))


def _file_stem(entries: Sequence[Printable]) -> str:
    """A file name from the puzzles' kind, size and level, if they all share them."""
    names = {f"{puzzle.kind}-{puzzle.size}x{puzzle.size}-{level}" for puzzle, level, _ in entries}
    return names.pop() if len(names) == 1 else "renzoku-puzzles"


def _render(entries: Sequence[Printable], sheet: Sheet) -> bytes:
    if not entries:
        raise PrintError("There is no puzzle with exactly one solution to print.")
    from game.printing.document import render  # it loads reportlab, which is slow and large

    return render(entries, sheet)
