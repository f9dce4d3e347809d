"""An exercise in one Renzoku technique: write the digit that it forces, or strike a note."""

from dataclasses import dataclass, replace
from typing import Self

from game.puzzle.grid import digits_in
from game.puzzle.hints import Reason
from game.puzzle.layers import Layer
from game.puzzle.lesson import Exercise, Feedback, Outcome
from game.puzzle.model import Move, Write
from game.puzzle.renzoku import solver
from game.puzzle.renzoku.lessons.positions import steps_of
from game.puzzle.renzoku.lessons.reasons import objection, proof, refutation
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.steps import Candidate, Fork, Placement, Step, Subset, each

_WEIGHED = 4  # of the simplest moves, for the one with the shortest proof


@dataclass(frozen=True)
class RenzokuExercise(Exercise):
    technique: str
    position: Position
    solution: tuple[int, ...]
    justified: dict[Candidate, Step]  # every right move, with its simplest step

    @classmethod
    def on(cls, position: Position, technique: str) -> Self:
        puzzle, justified = position.puzzle, dict[Candidate, Step]()
        for step in sorted(steps_of(position, technique), key=_effort):
            targets = [step.placed] if isinstance(step, Placement) else each(step.removes)
            for target in filter(position.allows, targets):
                justified.setdefault(target, step)
        proofs = {t: proof(position, justified[t], t) for t in list(justified)[:_WEIGHED]}
        cell, digit = target = min(proofs, key=lambda target: len(proofs[target]))
        row, column = puzzle.grid.lines_of(cell)
        name, last = f"{puzzle.grid.name(cell)} ({row.name}, {column.name})", proofs[target][-1]
        if isinstance(justified[target], Placement):
            question, clue = "Find one, and write its digit.", f"Write the digit of {name}."
            answer = Write(Layer.DIGITS, cell, digit)
        else:
            question = "Find such a note: select its cell, press its digit."
            clue = f"Press a digit to strike a note from {name}."
            answer = Write(Layer.NOTES, cell, position.candidates[cell] & ~(1 << digit))
        # With notes on the board, a single would give itself away.
        noted = [] if technique == "single" else position.empty(puzzle.grid.cells)
        return cls(
            puzzle,
            tuple(Write(Layer.NOTES, cell, position.candidates[cell]) for cell in noted),
            question,
            Reason(text=clue, cells=last.cells, edges=last.edges),
            answer,
            technique,
            position,
            solver.solve(puzzle).solutions[0].digits,
            justified,
        )

    def judge(self, move: Move) -> Feedback | None:
        layer, cell, value = move[0]
        if self.answer.layer is Layer.DIGITS:
            return self._written(Candidate(cell, value)) if layer is Layer.DIGITS else None
        (digit,) = digits_in(value ^ self.position.candidates[cell])
        return self._struck(Candidate(cell, digit))

    def _written(self, target: Candidate) -> Feedback:
        name, digit = self.puzzle.grid.name(target.cell), target.digit
        if target in self.justified:
            return self._right(target, f" So {name} is {digit}.")
        if not self.position.allows(target):
            return Feedback(Outcome.WRONG, refutation(self.position, target))
        if self.solution[target.cell] == digit:
            return self._refuse(
                Outcome.OTHER, target, f"{name} is {digit}, but that takes another step."
            )
        return self._refuse(Outcome.WRONG, target, f"In fact {name} is not {digit}.")

    def _struck(self, target: Candidate) -> Feedback:
        name, digit = self.puzzle.grid.name(target.cell), target.digit
        if target in self.justified:
            return self._right(target)
        if not self.position.allows(target):
            text = f"The {digit} has gone from {name} already. Choose a note that is still there."
            return Feedback(Outcome.OTHER, Reason(text=text, cells=frozenset({target.cell})))
        if self.solution[target.cell] == digit:
            return self._refuse(
                Outcome.WRONG, target, f"In fact {name} is {digit}: keep that note."
            )
        return self._refuse(
            Outcome.OTHER, target, f"{name} is not {digit}, but that takes another step."
        )

    def _right(self, target: Candidate, conclusion: str = "") -> Feedback:
        *because, last = proof(self.position, self.justified[target], target)
        return Feedback(Outcome.RIGHT, replace(last, text=last.text + conclusion), tuple(because))

    def _refuse(self, outcome: Outcome, target: Candidate, truth: str) -> Feedback:
        text = f"{objection(self.position, self.technique, target)} {truth}"
        return Feedback(outcome, Reason(text=text, cells=frozenset({target.cell})))


def _effort(step: Step) -> tuple[int, ...]:
    if isinstance(step, Fork):
        return len(step.branches), len(step.branches[0].log)
    return (isinstance(step, Subset) and step.hidden,)
