"""Reads the puzzles in a file, a stream, a string or a picture, in any supported format."""

from game.puzzle.formats.text_match import Entry
from game.reading.batch import (
    Batch,
    PictureBatch,
    PuzzlesOf,
    has_puzzle,
    read_file,
    read_stream,
    read_text,
)
from game.reading.clipboard import read_clipboard

__all__ = [
    "Batch",
    "Entry",
    "PictureBatch",
    "PuzzlesOf",
    "has_puzzle",
    "read_clipboard",
    "read_file",
    "read_stream",
    "read_text",
]
