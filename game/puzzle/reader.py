"""Finds the puzzles in whatever a player brings: a file, a stream or some text."""

import codecs
import io
import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import BinaryIO, NamedTuple

from game.puzzle.braces import passages
from game.puzzle.kinds import KINDS
from game.puzzle.model import Puzzle, PuzzleError

MOST_BYTES = 16 * 2**20
MOST_PUZZLES = 100_000
LONGEST_PUZZLE = 16 * 2**10

_NUMBERING = r"\W{0,20}(?:(?:puzzle|n[or]\.?)?\W{0,3}[0-9]{1,6}\W{1,20})??"
_CELL = r"[0-9]{1,2}[URDL]{0,4},"
# For each kind, patterns whose first group is a puzzle's text. They are wider than the real
# syntax on purpose: a broken puzzle must be reported, not skipped as if it were a title.
_SIGNS = {
    "renzoku": [
        re.compile(pattern, re.IGNORECASE)
        for pattern in (
            rf"\b([0-9]{{1,9}}(?:[A-Z]{{1,3}}: ?|:){_CELL}{_CELL}.*)",  # a head and cells, anywhere
            rf"^{_NUMBERING}([0-9]{{1,9}}(?:(?:A|A?D[A-Z]) ?[:#]|#[0-9]).*)",  # a head alone
            rf"^(?=.*[0-9][URDL]{{1,4}},{_CELL}{_CELL})(.*)",  # cells alone
        )
    ],
    "kurodoku": [re.compile(r'("kind" ?: ?"kurodoku.*)', re.IGNORECASE)],  # with no opening brace
}
_COMMENT = re.compile(
    r"(?:^|\s)(?://|#(?![0-9]{1,6}\W{1,3}[0-9]{1,2}[A-Z]{1,3}:)).*", re.IGNORECASE
)
_CLOSING_QUOTE = re.compile("[\"'`\u2019\u201c\u201d«»][, ]*$")
_SEPARATOR = re.compile(r'"?(?:[,;]\s*|\t+)"?')  # a spreadsheet splits an ID at its commas
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\xad\x1a]")
_CONTROL = re.compile("[\0-\x08\x0e-\x19]")


class Entry(NamedTuple):
    line: int  # counted from 1
    puzzle: Puzzle | PuzzleError


class Batch:
    """The puzzles in a text. They are counted at once, but each is read only when it is reached."""

    def __init__(self, text: str) -> None:
        _check_size(len(text))
        self._found = list(islice(_find(text), MOST_PUZZLES + 1))
        if len(self._found) > MOST_PUZZLES:
            raise PuzzleError(f"It is over the limit of {MOST_PUZZLES:,} puzzles.")
        if not self._found:
            raise PuzzleError("It holds no puzzle.")

    def __len__(self) -> int:
        return len(self._found)

    def __iter__(self) -> Iterator[Entry]:
        return (Entry(line, _read(kind, text)) for line, kind, text in self._found)


def read_file(path: Path) -> Batch:
    """Raises PuzzleError if the file as a whole is of no use."""
    try:
        if path.is_dir():
            raise PuzzleError("It is a folder, not a file of puzzles.")
        _check_size(path.stat().st_size)
        with path.open("rb") as file:
            return read_stream(file)
    except OSError as error:
        raise PuzzleError(f"It cannot be read: {error.strerror}.") from error


def read_stream(stream: BinaryIO) -> Batch:
    data = stream.read(MOST_BYTES + 1)
    _check_size(len(data))
    text = _decode(data)
    if _CONTROL.search(text):
        raise PuzzleError("It is a binary file, not text.")
    return Batch(text)


def has_puzzle(text: str) -> bool:
    """Whether any of the text looks like a puzzle, sound or broken."""
    return any(_find(text))


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise PuzzleError(f"It is over the limit of {MOST_BYTES // 2**20} MB.")


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    # Without its mark, UTF-16 shows by the zero byte beside each ASCII character.
    for encoding, high_bytes in ("utf-16-le", data[1::2]), ("utf-16-be", data[::2]):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return data.decode(encoding, "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


def _find(text: str) -> Iterator[tuple[int, str, str]]:
    """The line number, the kind and the text of each puzzle."""
    # Word processors and web pages add wide commas, hard spaces and marks that nobody sees.
    lines = (
        unicodedata.normalize("NFKC", _INVISIBLE.sub("", line))
        for line in io.StringIO(text, newline=None)
    )
    for number, passage, is_json in passages(lines, LONGEST_PUZZLE, _is_renzoku):
        if is_json:
            yield number, "kurodoku", passage
        elif not passage.isspace() and (found := _find_in_line(passage)):
            yield number, *found


def _is_renzoku(line: str) -> bool:
    return '":' not in line and any(sign.search(line) for sign in _SIGNS["renzoku"])


def _find_in_line(line: str) -> tuple[str, str] | None:
    line = _SEPARATOR.sub(",", _COMMENT.sub("", line))
    line = " ".join(line.split()).replace(" ,", ",")
    for kind, signs in _SIGNS.items():
        for sign in signs:
            if match := sign.search(line):
                return kind, match[1]
    return None


def _read(kind: str, text: str) -> Puzzle | PuzzleError:
    if len(text) > LONGEST_PUZZLE:
        return PuzzleError(f"The puzzle is over the limit of {LONGEST_PUZZLE // 2**10} KB.")
    try:
        puzzle: Puzzle = KINDS[kind].read(_CLOSING_QUOTE.sub("", text).rstrip(", "))
    except PuzzleError as error:
        return error
    return puzzle
