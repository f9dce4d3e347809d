"""From puzzles to a saved PDF."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from game.printing import files
from game.printing.sheet import MAX_PUZZLES, Printable, PrintError, Sheet, check_count, examine
from game.puzzle import engine
from game.puzzle.model import Puzzle, PuzzleError, PuzzleSpec


@dataclass(frozen=True)
class Printed:
    path: Path
    count: int
    left_out: int  # broken, or without exactly one solution


def save_new(
    puzzles: Iterable[Puzzle | PuzzleError],
    sheet: Sheet,
    folder: Path,
    fill: PuzzleSpec | None = None,
    seed: int = 0,
) -> Printed:
    """Save the sound puzzles under a name not yet in use. New ones of `fill` end the last page."""
    files.prepare_folder(folder)
    puzzles = list(islice(puzzles, MAX_PUZZLES + 1))
    check_count(len(puzzles))
    examined = [examine(one) if isinstance(one, Puzzle) else one for one in puzzles]
    entries = [entry for entry in examined if isinstance(entry, Printable)]
    left_out = len(examined) - len(entries)
    if fill is not None:
        room = -len(entries) % sheet.per_page if examined else sheet.per_page
        entries += islice(_fresh_entries(fill, seed, entries), room)
    pdf = _render(entries, sheet)
    return Printed(files.create(folder, _stem(entries), pdf), len(entries), left_out)


def save_as(entries: Sequence[Printable], sheet: Sheet, path: Path) -> None:
    """Save under that name. A file that has it is replaced only by a complete one."""
    files.replace(path, _render(entries, sheet))


def _fresh_entries(
    order: PuzzleSpec, seed: int, beside: Sequence[Printable]
) -> Iterable[Printable]:
    taken = {entry.puzzle for entry in beside}
    fresh = engine.fresh_puzzles(order, seed)
    examined = (examine(puzzle) for puzzle in fresh if puzzle not in taken)
    return (entry for entry in examined if isinstance(entry, Printable))


def _stem(entries: Sequence[Printable]) -> str:
    """A file name that says what is inside."""
    names = {f"{puzzle.kind}-{puzzle.size}x{puzzle.size}-{level}" for puzzle, level, _ in entries}
    return names.pop() if len(names) == 1 else "renzoku-puzzles"


def _render(entries: Sequence[Printable], sheet: Sheet) -> bytes:
    if not entries:
        raise PrintError("There is no puzzle with exactly one solution to print.")
    from game.printing.document import render  # it loads reportlab, which is slow and large

    return render(entries, sheet)
