"""Reads a file, a stream or a string into a batch of puzzles, within the size limits."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from game.puzzle.formats.limits import MAX_BYTES, MAX_PUZZLES, check_input_size
from game.puzzle.formats.text_match import Entry
from game.puzzle.kinds import KINDS
from game.puzzle.model import Puzzle, PuzzleError
from game.reading import plain_text
from game.reading.picture import files as picture_files
from game.reading.picture.reading import Reading
from game.reading.search import find_puzzles


class Batch(ABC):
    """The puzzles of an input. There is at least one, though it may be broken."""

    @abstractmethod
    def __len__(self) -> int: ...

    @abstractmethod
    def __getitem__(self, index: int) -> Entry: ...

    def __iter__(self) -> Iterator[Entry]:
        return (self[index] for index in range(len(self)))


class TextBatch(Batch):
    """The puzzles of a text. They are counted at once, but each is parsed on demand."""

    def __init__(self, text: str, input_name: str) -> None:
        self._matches = find_puzzles(text)
        if len(self._matches) > MAX_PUZZLES:
            raise PuzzleError(f"The {input_name} is over the limit of {MAX_PUZZLES:,} puzzles.")
        if not self._matches:
            raise PuzzleError(f"The {input_name} holds no puzzle. {describe_formats()}")

    def __len__(self) -> int:
        return len(self._matches)

    def __getitem__(self, index: int) -> Entry:
        line, match = self._matches[index]
        try:
            return match.read(line, match.text)
        except PuzzleError as error:
            return Entry(line, copy(error))  # a traceback would keep its frames alive


@dataclass
class PictureBatch(Batch):
    """The grids of a picture. In place of a line, each entry has its number on the page."""

    grids: Sequence[Reading | PuzzleError]

    def __len__(self) -> int:
        return len(self.grids)

    def __getitem__(self, index: int) -> Entry:
        grid = self.grids[index]
        if isinstance(grid, PuzzleError):
            return Entry(index + 1, grid)
        return Entry(index + 1, grid.puzzle, grid.progress, grid.warning)


@dataclass(frozen=True)
class PuzzlesOf:
    """Iterates over a batch's puzzles and errors. Unlike a generator, it can be pickled."""

    batch: Batch

    def __iter__(self) -> Iterator[Puzzle | PuzzleError]:
        return (entry.puzzle for entry in self.batch)


def read_file(path: Path) -> Batch:
    """Read a file. Raises PuzzleError if it is unreadable, too large, or holds no puzzle."""
    try:
        if path.is_dir():
            raise PuzzleError("This is a folder, not a file of puzzles.")
        with path.open("rb") as file:
            return read_stream(file, path.stat().st_size)
    except OSError as error:
        raise PuzzleError(f"The file cannot be read: {error.strerror}.") from error


def read_stream(file: BinaryIO, known_size: int = 0) -> Batch:
    """Read an open binary file, such as standard input. Raises PuzzleError like `read_file`."""
    head = file.read(picture_files.HEAD_BYTES)
    if picture_files.is_picture(head):
        picture_files.check_bytes(known_size)
        return _read_picture(head + file.read(picture_files.MAX_BYTES + 1 - len(head)))
    check_input_size(known_size, "file")
    # A terminal would wait for a second end of input, if it were read after the first.
    has_more = len(head) == picture_files.HEAD_BYTES
    data = head + file.read(MAX_BYTES + 1 - len(head)) if has_more else head
    check_input_size(len(data), "file")
    return TextBatch(plain_text.decode(data), "file")


def _read_picture(data: bytes) -> PictureBatch:
    from game.reading.picture import loading, reader  # here, as Pillow is slow to import

    picture_files.check_bytes(len(data))
    return PictureBatch(reader.read_picture(loading.decode(data)))


def read_text(text: str) -> Batch:
    """Read a string, such as the clipboard. Raises PuzzleError like `read_file`."""
    data = text[: MAX_BYTES + 1].encode(errors="replace")  # replaces lone surrogates
    check_input_size(len(data), "text")
    return TextBatch(data.decode(), "text")


def describe_formats() -> str:
    """A sentence that lists the supported formats."""
    formats = "; or ".join(f"a {kind.title} as {kind.formats_summary}" for kind in KINDS.values())
    return f"The game reads {formats}."


def has_puzzle(text: str) -> bool:
    """Whether any of the text looks like a puzzle, valid or broken."""
    return bool(find_puzzles(text))
