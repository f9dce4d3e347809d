"""An exercise in one Renzoku technique: write the digit that it forces, or strike a note."""

from dataclasses import dataclass, replace
from typing import Self

from game.puzzle.grid import digits_in
from game.puzzle.layers import Layer
from game.puzzle.model import Move, Write
from game.puzzle.renzoku import solver
from game.puzzle.renzoku.lessons.reasons import clue_for, objection, proof, refutation
from game.puzzle.renzoku.techniques.finders import FINDERS
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.steps import Candidate, ForcedDigit, Fork, Step, Subset, each
from game.puzzle.teaching.hints import Reason
from game.puzzle.teaching.lesson import Exercise, Feedback, Outcome

_MOVES_COMPARED = 4  # of the simplest moves, for the one with the shortest proof


@dataclass(frozen=True)
class RenzokuExercise(Exercise):
    technique: str
    position: Position
    solution: tuple[int, ...]
    justified: dict[Candidate, Step]  # every right move, with its simplest step

    @classmethod
    def on(cls, position: Position, technique: str) -> Self:
        """Build the exercise for a position in which the technique has a step."""
        puzzle, justified = position.puzzle, dict[Candidate, Step]()
        for step in sorted(FINDERS[technique](position), key=_effort):
            targets = [step.placed] if isinstance(step, ForcedDigit) else each(step.removes)
            for target in filter(position.allows, targets):
                justified.setdefault(target, step)
        proofs = {t: proof(position, justified[t], t) for t in list(justified)[:_MOVES_COMPARED]}
        cell, digit = target = min(proofs, key=lambda target: len(proofs[target]))
        row, column = puzzle.grid.lines_of(cell)
        name, last = f"{puzzle.grid.name(cell)} ({row.name}, {column.name})", proofs[target][-1]
        if isinstance(justified[target], ForcedDigit):
            question, clue = "Find one, and write its digit.", f"Write the digit of {name}."
            answer = Write(Layer.DIGITS, cell, digit)
        else:
            question = "Strike out such a note: select its cell, and press its digit."
            clue = f"Strike out a note from {name}."
            answer = Write(Layer.NOTES, cell, position.candidates[cell] & ~(1 << digit))
        # With notes on the board, a single would give itself away.
        noted = [] if technique == "single" else position.empty(puzzle.grid.cells)
        return cls(
            puzzle,
            tuple(Write(Layer.NOTES, cell, position.candidates[cell]) for cell in noted),
            question,
            clue_for(last, clue),
            answer,
            technique,
            position,
            solver.solve(puzzle).solutions[0].digits,
            justified,
        )

    def judge(self, move: Move) -> Feedback | None:
        layer, cell, value = move[0]
        striking = self.answer.layer is Layer.NOTES
        if layer is Layer.DIGITS:
            judge = self._judge_digit_over_notes if striking else self._judge_digit
            return judge(Candidate(cell, value))
        if layer is not Layer.NOTES or not striking:
            return None
        (digit,) = digits_in(value ^ self.position.candidates[cell])
        return self._judge_strike(Candidate(cell, digit))

    def _judge_digit(self, target: Candidate) -> Feedback:
        name, digit = self.puzzle.grid.name(target.cell), target.digit
        if target in self.justified:
            return self._right(target, f" So {name} is {digit}.")
        if not self.position.allows(target):
            return Feedback(Outcome.WRONG, refutation(self.position, target))
        if self.solution[target.cell] == digit:
            objected = objection(self.position, self.technique, target)
            return _feedback(
                Outcome.TRUE, target, f"Yes, {name} is {digit}, by another way. {objected}"
            )
        return self._refuse(Outcome.WRONG, target, f"In fact {name} is not {digit}.")

    def _judge_digit_over_notes(self, target: Candidate) -> Feedback:
        """Judge a digit where a strike was asked for. The only note left counts as right."""
        (cell, digit), name = target, self.puzzle.grid.name(target.cell)
        notes = digits_in(self.position.candidates[cell])
        others = [Candidate(cell, note) for note in notes if note != digit]
        if target in self.justified:
            text = (
                f"The {digit} can go from {name}. To strike it, turn Notes on and press it again."
            )
            return _feedback(Outcome.OTHER, target, text)
        if self.solution[cell] != digit:
            return _feedback(Outcome.WRONG, target, f"{name} is not {digit}. {self.question}")
        if len(others) == 1 and others[0] in self.justified:
            return self._right(others[0], f" So {name} is {digit}.")
        text = f"Yes, {name} is {digit}, but that takes more steps. {self.question}"
        return _feedback(Outcome.TRUE, target, text)

    def _judge_strike(self, target: Candidate) -> Feedback:
        name, digit = self.puzzle.grid.name(target.cell), target.digit
        if target in self.justified:
            return self._right(target)
        if not self.position.allows(target):
            text = f"The {digit} has gone from {name} already. Choose a note that is still there."
            return _feedback(Outcome.OTHER, target, text)
        if self.solution[target.cell] == digit:
            text = f"{name} is {digit}, so keep that note: with Notes on, the pad would strike it."
            return _feedback(Outcome.OTHER, target, f"{text} Choose a note that can go.")
        return self._refuse(
            Outcome.OTHER, target, f"{name} is not {digit}, but that takes another step."
        )

    def _right(self, target: Candidate, conclusion: str = "") -> Feedback:
        *because, last = proof(self.position, self.justified[target], target)
        return Feedback(Outcome.RIGHT, replace(last, text=last.text + conclusion), tuple(because))

    def _refuse(self, outcome: Outcome, target: Candidate, truth: str) -> Feedback:
        return _feedback(
            outcome, target, f"{objection(self.position, self.technique, target)} {truth}"
        )


def _feedback(outcome: Outcome, target: Candidate, text: str) -> Feedback:
    return Feedback(outcome, Reason(text=text, cells=frozenset({target.cell})))


def _effort(step: Step) -> tuple[int, ...]:
    if isinstance(step, Fork):
        return len(step.choices), step.rounds
    return (isinstance(step, Subset) and step.hidden,)
