"""One game in progress."""

from collections.abc import Iterable
from datetime import date

from game.board.history import History
from game.puzzle.engine import wrong_marks
from game.puzzle.grid import Cell, Direction
from game.puzzle.kinds import kind_of
from game.puzzle.model import Conflict, Layer, Level, Marks, Move, Order, Puzzle, Write


class Game:
    """Each method that can change the board returns the move concerned, empty if there was none."""

    def __init__(self, puzzle: Puzzle, level: Level, day: date | None = None) -> None:
        self.puzzle = puzzle
        self.level = level
        self.day = day  # of a daily
        self.history = History(puzzle.start)
        self.selected: Cell | None = None
        self.noting = False
        self.tool = 0  # among those of its kind
        self.seconds = 0.0
        self.hints_used = 0
        self._judged: tuple[Marks, list[Conflict]] | None = None

    @property
    def order(self) -> Order:
        return Order(self.puzzle.kind, self.puzzle.size, self.level)

    @property
    def marks(self) -> Marks:
        return self.history.marks

    @property
    def conflicts(self) -> list[Conflict]:
        if self._judged is None or self._judged[0] is not self.marks:
            self._judged = self.marks, kind_of(self.puzzle).conflicts(self.puzzle, self.marks)
        return self._judged[1]

    @property
    def missing(self) -> str | None:
        return kind_of(self.puzzle).missing(self.puzzle, self.marks)

    @property
    def solved(self) -> bool:
        return all(self.marks.digits) and not self.conflicts and self.missing is None

    def still_to_place(self, digit: int) -> int:
        return max(0, self.puzzle.size - self.marks.digits.count(digit))

    def move_selection(self, direction: Direction) -> None:
        if self.selected is None:
            self.selected = 0
        elif (cell := self.puzzle.grid.step(self.selected, direction)) is not None:
            self.selected = cell

    def play(self, writes: Iterable[Write]) -> Move:
        """Record as one move those writes that change something and touch no given."""
        move = tuple(
            write
            for write in writes
            if self.marks[write.layer][write.place] != write.value
            and not self.puzzle.locks(write.layer, write.place)
        )
        if move:
            self.history.record(move)
        return move

    def enter(self, digit: int) -> Move:
        return self._fill(digit, notes=0) if digit in self.puzzle.grid.digits else ()

    def toggle_note(self, digit: int) -> Move:
        if self.selected is None or digit not in self.puzzle.grid.digits:
            return ()
        return self._fill(0, notes=self.marks.notes[self.selected] ^ 1 << digit)

    def erase(self) -> Move:
        return self._fill(0, notes=0)

    def reset(self) -> Move:
        return self.play(self.marks.writes_to_reach(self.puzzle.start))

    def play_hint(self, move: Move) -> Move:
        self.selected = self.puzzle.cell_of(move[0])
        filled = (write.place for write in move if write.layer is Layer.DIGITS)
        return self.play((*move, *(Write(Layer.NOTES, cell, 0) for cell in filled)))

    def undo(self) -> Move:
        return self._go_to(self.history.place - 1) if self.history.can_undo else ()

    def redo(self) -> Move:
        return self._go_to(self.history.place + 1) if self.history.can_redo else ()

    def undo_mistakes(self, solution: Marks) -> Move:
        """Undo back to the last position that had no wrong mark."""
        place = self.history.last_place_where(lambda marks: not wrong_marks(marks, solution))
        return self._go_to(place)

    def _fill(self, digit: int, notes: int) -> Move:
        if (cell := self.selected) is None:
            return ()
        return self.play((Write(Layer.DIGITS, cell, digit), Write(Layer.NOTES, cell, notes)))

    def _go_to(self, place: int) -> Move:
        if place == self.history.place:
            return ()
        move = self.history.moves[min(place, self.history.place)]
        self.history.place = place
        self.selected = self.puzzle.cell_of(move[0])
        return move
