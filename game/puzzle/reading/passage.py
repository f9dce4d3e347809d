"""What a form finds in a text, and what reading it gives."""

from collections.abc import Callable
from typing import NamedTuple

from game.puzzle.model import Move, Puzzle, PuzzleError


class Entry(NamedTuple):
    line: int  # where it begins, counted from 1
    puzzle: Puzzle | PuzzleError
    progress: Move = ()  # a save file's digits and notes, as writes on `puzzle.start`
    warning: str = ""  # if some of that progress was lost


class Passage(NamedTuple):
    """Text that looks like one puzzle, sound or broken."""

    start: int
    end: int
    text: str
    read: Callable[[int, str], Entry]  # from its line and its text; raises PuzzleError
