"""Reads the puzzles in a file, a stream or a string, in any supported format."""

from game.puzzle.formats.text_match import Entry
from game.reading.batch import Batch, PuzzlesOf, has_puzzle, read_file, read_stream, read_text

__all__ = ["Batch", "Entry", "PuzzlesOf", "has_puzzle", "read_file", "read_stream", "read_text"]
