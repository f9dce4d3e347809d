"""Searches an input for every form, and keeps what it finds until it is wanted."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from game.puzzle.formats.limits import MOST_BYTES, MOST_PUZZLES, check_input
from game.puzzle.formats.text_match import Entry
from game.puzzle.kinds import KINDS
from game.puzzle.model import Puzzle, PuzzleError
from game.reading import plain
from game.reading.search import find_puzzles


class Batch:
    """The puzzles of an input. They are counted at once, but each is read only when reached."""

    def __init__(self, text: str, what: str) -> None:
        self._found = find_puzzles(text)
        if len(self._found) > MOST_PUZZLES:
            raise PuzzleError(f"The {what} is over the limit of {MOST_PUZZLES:,} puzzles.")
        if not self._found:
            raise PuzzleError(f"The {what} holds no puzzle. {readable()}")

    def __len__(self) -> int:
        return len(self._found)

    def __getitem__(self, index: int) -> Entry:
        line, passage = self._found[index]
        try:
            return passage.read(line, passage.text)
        except PuzzleError as error:
            return Entry(line, copy(error))  # a traceback would keep its frames alive

    def __iter__(self) -> Iterator[Entry]:
        return (self[index] for index in range(len(self)))


@dataclass(frozen=True)
class PuzzlesOf:
    """Each puzzle of a batch, or its fault. Unlike a generator, it can be sent to the worker."""

    batch: Batch

    def __iter__(self) -> Iterator[Puzzle | PuzzleError]:
        return (entry.puzzle for entry in self.batch)


def read_file(path: Path) -> Batch:
    """Like the other two, it raises PuzzleError if the input as a whole is of no use."""
    try:
        if path.is_dir():
            raise PuzzleError("This is a folder, not a file of puzzles.")
        check_input(path.stat().st_size, "file")
        with path.open("rb") as file:
            return read_stream(file)
    except OSError as error:
        raise PuzzleError(f"The file cannot be read: {error.strerror}.") from error


def read_stream(file: BinaryIO) -> Batch:
    data = file.read(MOST_BYTES + 1)
    check_input(len(data), "file")
    return Batch(plain.decode(data), "file")


def read_text(text: str) -> Batch:
    data = text[: MOST_BYTES + 1].encode(errors="replace")  # which rids it of lone surrogates
    check_input(len(data), "text")
    return Batch(data.decode(), "text")


def readable() -> str:
    """What the game can read, in a sentence."""
    forms = "; or ".join(f"a {kind.title} as {kind.forms_named}" for kind in KINDS.values())
    return f"The game reads {forms}."


def has_puzzle(text: str) -> bool:
    """Whether any of the text looks like a puzzle, sound or broken."""
    return bool(find_puzzles(text))
