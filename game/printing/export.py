"""Solves puzzles, renders them and saves the PDF or the PNG."""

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

PDF, PNG = ".pdf", ".png"


@dataclass(frozen=True)
class SavedFile:
    """The saved file, and how many puzzles it holds and leaves out."""

    path: Path
    count: int
    left_out: int  # broken, or without exactly one solution
    remark: str = ""  # on what the heading leaves out


def save_new(
    puzzles: Iterable[Puzzle | PuzzleError],
    sheet: Sheet,
    folder: Path,
    fill: PuzzleSpec | None = None,
    seed: int = 0,
) -> SavedFile:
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
    path = files.create(folder, _file_stem(entries), _render(entries, sheet, PDF))
    return SavedFile(path, len(entries), left_out, heading_remark(sheet))


def save_new_picture(puzzle: Puzzle, sheet: Sheet, folder: Path) -> SavedFile:
    """Save a picture of the puzzle under an unused name."""
    files.prepare_folder(folder)
    entries = [entry for entry in [solve_for_print(puzzle)] if isinstance(entry, Printable)]
    picture = _render(entries, sheet, PNG)
    return SavedFile(
        files.create(folder, _file_stem(entries), picture, PNG), 1, 0, heading_remark(sheet)
    )


def save_as(entries: Sequence[Printable], sheet: Sheet, path: Path) -> None:
    """Save a PDF, or a PNG if the path ends so. It replaces a file only once it is complete."""
    files.replace(path, _render(entries, sheet, path.suffix.lower()))


def heading_remark(sheet: Sheet) -> str:
    """What the player should know of the title and author as printed. Mostly empty."""
    from game.printing import document  # as in `_render`

    return document.unprinted_remark(sheet.byline)


def _new_entries(spec: PuzzleSpec, seed: int, existing: Sequence[Printable]) -> Iterable[Printable]:
    taken = {entry.puzzle for entry in existing}
    fresh = engine.fresh_puzzles(spec, seed)
    solved = (solve_for_print(puzzle) for puzzle in fresh if puzzle not in taken)
    return (entry for entry in solved if isinstance(entry, Printable))


def _file_stem(entries: Sequence[Printable]) -> str:
    """A file name from the puzzles' kind, size and level, if they all share them."""
    names = {f"{puzzle.kind}-{puzzle.size}x{puzzle.size}-{level}" for puzzle, level, _ in entries}
    return names.pop() if len(names) == 1 else "renzoku-puzzles"


def _render(entries: Sequence[Printable], sheet: Sheet, suffix: str) -> bytes:
    if not entries:
        raise PrintError("There is no puzzle with exactly one solution to print.")
    from game.printing import document  # it loads reportlab, which is slow and large

    if suffix == PNG:
        return document.render_png(entries[0], sheet)
    return document.render_pdf(entries, sheet)
