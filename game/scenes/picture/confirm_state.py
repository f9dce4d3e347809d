"""The workshop's editor state, for a puzzle that was read from a picture."""

from collections.abc import Iterable

from game.board.draft import Draft, DraftMethod
from game.board.history import UndoHistory
from game.puzzle.editing.drafting import marks_of
from game.puzzle.editing.jobs import clues_of
from game.puzzle.grid import Cell, Edge
from game.puzzle.layers import Layer
from game.puzzle.model import Conflict, Marks, Move, Puzzle, Write
from game.reading.picture.reading import KIND, Reading
from game.scenes.session import Session
from game.scenes.workshop.editor_state import EditorState


class PictureDraft(Draft):
    """A copy in which only some digits are given. The others are the player's own."""

    def __init__(self, reading: Reading) -> None:
        super().__init__(KIND, reading.size, DraftMethod.COPY)
        flags = (Write(Layer.GIVEN_DIGITS, cell, 1) for cell in reading.givens)
        clues = marks_of(reading.size, clues_of(reading.puzzle))
        self._is_started = bool(reading.entered)
        self.history = UndoHistory(clues.after([*flags, *reading.progress]))

    def frozen_with(self, marks: Marks) -> Puzzle:
        digits = zip(marks.digits, marks.given_digits, strict=True)
        return super().frozen_with(marks.having(digits=(digit * given for digit, given in digits)))

    @property
    def conflicts(self) -> list[Conflict]:
        """Among the clues alone. The player's own mistakes are for Hint to find."""
        return self.kind.conflicts(self.frozen, self.frozen.start)

    @property
    def entered(self) -> Move:
        givens = self.frozen.givens
        digits = enumerate(self.marks.digits)
        return tuple(Write(Layer.DIGITS, cell, d) for cell, d in digits if d and not givens[cell])

    def is_given(self, cell: Cell) -> bool:
        """Whether the cell's digit is given, or a digit that is typed there will be.

        Where the player has written, a digit that was missed is most likely theirs.
        """
        if self.marks.digits[cell]:
            return bool(self.marks.given_digits[cell])
        return not self._is_started


class ConfirmState(EditorState):
    draft: PictureDraft
    is_in_workshop = False

    def __init__(self, session: Session, reading: Reading) -> None:
        self.reading = reading
        self._first = (draft := PictureDraft(reading)).marks
        self._approved = set[Cell]()
        super().__init__(session, draft)

    @property
    def doubtful_cells(self) -> list[Cell]:
        """The flagged cells that the player has neither changed nor entered again as read."""
        changes = self._first.writes_to_reach(self.draft.marks)
        changed = {write.place for write in changes if not write.layer.on_edges}
        return sorted(self.reading.doubtful_cells - changed - self._approved)

    @property
    def doubtful_edges(self) -> list[Edge]:
        dots, first = self.draft.marks.dots, self._first.dots
        return sorted(edge for edge in self.reading.doubtful_edges if dots[edge] == first[edge])

    @property
    def is_as_read(self) -> bool:
        return self.draft.marks == self._first

    @property
    def judged(self) -> bool:
        return True

    def write(self, writes: Iterable[Write]) -> None:
        move = list(writes)
        if not self.draft.move_of(move):
            self._approved.update(write.place for write in move if not write.layer.on_edges)
        flags = [
            Write(Layer.GIVEN_DIGITS, cell, int(bool(digit) and self.draft.is_given(cell)))
            for layer, cell, digit in move
            if layer is Layer.DIGITS
        ]
        super().write([*move, *flags])

    def set_given(self, is_given: bool) -> None:
        """Make the selected digit a given, or the player's own."""
        cell = self.draft.selected
        if cell is None or not self.draft.marks.digits[cell]:
            self.session.notices.append("Select a digit first")
        else:
            self.write([Write(Layer.GIVEN_DIGITS, cell, int(is_given))])

    @property
    def _wants_a_verdict(self) -> bool:
        return True
