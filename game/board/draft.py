"""A puzzle that is being edited in the workshop."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache

from game.board.state import Game
from game.puzzle.byline import NO_BYLINE, Byline
from game.puzzle.editing.drafting import Clue, is_given, marks_of
from game.puzzle.editing.jobs import drafting_of
from game.puzzle.grid import grid_of
from game.puzzle.kinds import KINDS
from game.puzzle.model import Level, Marks, Move, Puzzle, Write


class DraftMethod(StrEnum):
    COPY = "copy"  # every mark is a clue
    COMPOSE = "compose"  # the marks are a solution, and say which of its clues are given


class Draft(Game):
    """A game on a blank board whose marks are the clues, so it shares the game's undo stack."""

    def __init__(self, kind: str, size: int, method: DraftMethod) -> None:
        self.kind, self.method = KINDS[kind], method
        self.bylines = {0: NO_BYLINE}  # each holds from its place in the history onwards
        if size not in self.kind.sizes:
            raise ValueError(size)
        super().__init__(drafting_of(kind).freeze(size, Marks.blank(size)), Level.BEYOND)

    @property
    def frozen(self) -> Puzzle:
        """The puzzle that the present marks make."""
        return self.frozen_with(self.marks)

    def frozen_with(self, marks: Marks) -> Puzzle:
        """The puzzle that these marks would make."""
        return _frozen(self.puzzle.kind, self.puzzle.size, self.method, marks)

    @property
    def offered(self) -> list[Clue]:
        """The clues that the player can choose from, given the composed solution."""
        return _offered(self.puzzle.kind, self.puzzle.size, self.marks)

    @property
    def blank(self) -> bool:
        return self.marks == self.puzzle.start

    @property
    def solved(self) -> bool:
        return False

    def replace_marks(self, marks: Marks) -> Move:
        """Replace all the marks in one move, so that Undo restores them."""
        return self.play(self.marks.writes_to_reach(marks))

    def take_in(self, marks: Marks) -> Move:
        """Replace the draft with another puzzle, which does not inherit its title and author."""
        if move := self.replace_marks(marks):
            self.bylines[self.history.place] = NO_BYLINE
        return move

    def play(self, writes: Iterable[Write]) -> Move:
        if move := super().play(writes):  # which drops the moves that had been undone
            self.bylines = {at: b for at, b in self.bylines.items() if at < self.history.place}
        return move

    @property
    def byline(self) -> Byline:
        return self.bylines[self._byline_place]

    @byline.setter
    def byline(self, byline: Byline) -> None:
        self.bylines[self._byline_place] = byline

    @property
    def _byline_place(self) -> int:
        return max(place for place in self.bylines if place <= self.history.place)


# These are cached because every frame calls them.


@lru_cache(maxsize=4)
def _offered(kind: str, size: int, marks: Marks) -> list[Clue]:
    return drafting_of(kind).offered(grid_of(size), marks)


@lru_cache(maxsize=4)
def _frozen(kind: str, size: int, method: DraftMethod, marks: Marks) -> Puzzle:
    if method is DraftMethod.COMPOSE:
        marks = marks_of(size, (c for c in _offered(kind, size, marks) if is_given(c, marks)))
    puzzle: Puzzle = drafting_of(kind).freeze(size, marks)
    return puzzle
