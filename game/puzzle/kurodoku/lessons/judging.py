"""What a lesson says to a move, right or not."""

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
    praise: Feedback
    traps: Mapping[Write, str]  # tempting marks, and what is wrong with the thought behind each

    def judge(self, move: Move) -> Feedback | None:
        writes = [write for write in move if write.layer.counts]
        if not writes:
            return None
        strays = [write for write in writes if write not in self.right]
        if not strays:
            return self.praise
        stray = next((write for write in strays if not self._is_true(write)), strays[0])
        board = self.puzzle.start.after(self.setup)
        name = self.puzzle.grid.name(self.puzzle.cell_of(stray))
        if board[stray.layer][stray.place]:
            return self._aside(Outcome.OTHER, f"The mark at {name} is settled already.")
        if trap := self.traps.get(stray):
            outcome = Outcome.TRUE if self._is_true(stray) else Outcome.WRONG
            return Feedback(outcome, Reason(text=trap, cells=self.clue.cells))
        if self._is_true(stray):
            return self._aside(
                Outcome.TRUE, f"That mark at {name} is true, but not the one sought."
            )
        if broken := conflicts(self.puzzle, board.after([stray])):
            text, cells, edges = broken[0].text, broken[0].cells, broken[0].edges
            reason = Reason(text=text, cells=cells, edges=edges, pencilled=(stray,))
            return Feedback(Outcome.WRONG, reason)
        text = f"That mark at {name} breaks no rule yet, but is not the answer."
        return self._aside(Outcome.OTHER, text)

    def _is_true(self, write: Write) -> bool:
        return self.solution[write.layer][write.place] == write.value

    def _aside(self, outcome: Outcome, text: str) -> Feedback:
        return Feedback(outcome, Reason(text=f"{text} {self.question}", cells=self.clue.cells))
