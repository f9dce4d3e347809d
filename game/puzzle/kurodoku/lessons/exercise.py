"""A Kurodoku exercise, which judges the player's move."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.puzzle.kurodoku.model import Kurodoku
from game.puzzle.kurodoku.rules import conflicts
from game.puzzle.model import Marks, Move, Write
from game.puzzle.teaching.hints import Reason
from game.puzzle.teaching.lesson import Exercise, Feedback, Outcome


@dataclass(frozen=True)
class KurodokuExercise(Exercise):
    puzzle: Kurodoku
    solution: Marks
    right: frozenset[Write]
    success: Feedback
    traps: Mapping[Write, str]  # tempting marks, and what is wrong with the thought behind each

    def judge(self, move: Move) -> Feedback | None:
        writes = [write for write in move if write.layer.counts]
        if not writes:
            return None
        unwanted = [write for write in writes if write not in self.right]
        if not unwanted:
            return self.success
        mark = next((write for write in unwanted if not self._is_true(write)), unwanted[0])
        board = self.puzzle.start.after(self.setup)
        name = self.puzzle.grid.name(self.puzzle.cell_of(mark))
        if board[mark.layer][mark.place]:
            return self._ask_again(Outcome.OTHER, f"The mark at {name} is settled already.")
        if trap := self.traps.get(mark):
            outcome = Outcome.TRUE if self._is_true(mark) else Outcome.WRONG
            return Feedback(outcome, Reason(text=trap, cells=self.clue.cells))
        if self._is_true(mark):
            return self._ask_again(
                Outcome.TRUE, f"That mark at {name} is true, but not the one sought."
            )
        if broken := conflicts(self.puzzle, board.after([mark])):
            text, cells, edges = broken[0].text, broken[0].cells, broken[0].edges
            reason = Reason(text=text, cells=cells, edges=edges, pencilled=(mark,))
            return Feedback(Outcome.WRONG, reason)
        text = f"That mark at {name} breaks no rule yet, but is not the answer."
        return self._ask_again(Outcome.OTHER, text)

    def _is_true(self, write: Write) -> bool:
        return self.solution[write.layer][write.place] == write.value

    def _ask_again(self, outcome: Outcome, text: str) -> Feedback:
        return Feedback(outcome, Reason(text=f"{text} {self.question}", cells=self.clue.cells))
