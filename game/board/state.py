"""One game in progress."""

from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from os import urandom

from game.board.history import UndoHistory
from game.board.log import Act, Event
from game.board.selection import Selection
from game.directions import Direction
from game.progress.rush import Run
from game.puzzle.engine import wrong_marks
from game.puzzle.grid import Cell
from game.puzzle.kinds import kind_of
from game.puzzle.model import Conflict, Level, Marks, Move, Puzzle, PuzzleSpec, Write


class Game:
    """A puzzle, the player's moves on it, and the clock.

    Each method that can change the board returns the move concerned, empty if there was none.
    """

    def __init__(
        self, puzzle: Puzzle, level: Level, day: date | None = None, run: Run | None = None
    ) -> None:
        self.token = urandom(8).hex()  # identifies this game, so its solve is counted only once
        self.puzzle = puzzle
        self.level = level
        self.day = day  # its date, if it is a daily
        self.run = run  # the Rush run that it belongs to
        self.history = UndoHistory(puzzle.start)
        self.log: list[Event] = []  # unlike the history, it forgets nothing
        self.bookmark: Marks | None = None
        self.selection = Selection()
        self.noting = False
        self.tool = 0  # an index into the tools of its kind
        self.seconds = 0.0
        self.hints_used = 0
        self.faultless = True  # until a rule is broken, even if that is undone
        self.hinted_position = 0  # a checksum of the marks at the last hint

    @property
    def spec(self) -> PuzzleSpec:
        return PuzzleSpec(self.puzzle.kind, self.puzzle.size, self.level)

    @property
    def selected(self) -> Cell | None:
        """The selection's cursor. Setting it selects that cell alone."""
        return self.selection.cursor

    @selected.setter
    def selected(self, cell: Cell | None) -> None:
        self.selection = Selection(() if cell is None else (cell,))

    @property
    def marks(self) -> Marks:
        return self.history.marks

    @property
    def frozen(self) -> Puzzle:
        """The puzzle that the marks are checked against. Only a draft's changes with them."""
        return self.puzzle

    @property
    def conflicts(self) -> list[Conflict]:
        return _conflicts(self.frozen, self.marks)

    @property
    def missing(self) -> str | None:
        """What a board with no conflicts still lacks, in a sentence. None if nothing."""
        return _missing(self.frozen, self.marks)

    @property
    def solved(self) -> bool:
        return all(self.marks.digits) and not self.conflicts and self.missing is None

    @property
    def progress(self) -> float:
        """The share of the open cells that have a digit. It is 1 only when solved."""
        filled = 1 - self.marks.digits.count(0) / max(1, self.puzzle.givens.count(0))
        return filled if self.solved else min(filled, 0.99)

    def still_to_place(self, digit: int) -> int:
        return max(0, self.puzzle.size - self.marks.digits.count(digit))

    def move_selection(self, direction: Direction) -> None:
        if self.selected is None:
            self.selected = 0
        elif (cell := self.puzzle.grid.step(self.selected, direction)) is not None:
            self.selected = cell

    def move_of(self, writes: Iterable[Write]) -> Move:
        """Keep only the writes that change something and touch no given."""
        return tuple(
            write
            for write in writes
            if self.marks[write.layer][write.place] != write.value
            and not self.puzzle.locks(write.layer, write.place)
        )

    def play(self, writes: Iterable[Write]) -> Move:
        if move := self.move_of(writes):
            self.history.record(move)
            self._log(Act.MOVE, move)
        return move

    def log_hint(self) -> None:
        self._log(Act.HINT, selected=self.selected)

    def undo(self) -> Move:
        return self._go_to(self.history.place - 1) if self.history.can_undo else ()

    def redo(self) -> Move:
        return self._go_to(self.history.place + 1) if self.history.can_redo else ()

    def undo_mistakes(self, solution: Marks) -> Move:
        """Undo back to the last position that had no wrong mark."""
        place = self.history.last_place_where(lambda marks: not wrong_marks(marks, solution))
        return self._go_to(place)

    def _go_to(self, place: int) -> Move:
        if place == self.history.place:
            return ()
        move = self.history.moves[min(place, self.history.place)]
        act, before = Act.UNDO if place < self.history.place else Act.REDO, self.marks
        self.history.place = place
        self._log(act, tuple(before.writes_to_reach(self.marks)))
        self.selected = self.puzzle.cell_of(move[0])
        return move

    def _log(self, act: Act, writes: Move = (), selected: Cell | None = None) -> None:
        self.log.append(Event(round(self.seconds, 1), act, writes, selected))


# These are cached because every frame calls them.


@lru_cache(maxsize=4)
def _conflicts(puzzle: Puzzle, marks: Marks) -> list[Conflict]:
    return kind_of(puzzle).conflicts(puzzle, marks)


@lru_cache(maxsize=4)
def _missing(puzzle: Puzzle, marks: Marks) -> str | None:
    return kind_of(puzzle).missing(puzzle, marks)
