"""An exercise in one of the rules: write a digit that it decides. No notes are needed."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from game.puzzle.grid import Cell
from game.puzzle.layers import Layer
from game.puzzle.model import Move, Write
from game.puzzle.renzoku import solver
from game.puzzle.renzoku.lessons.positions import MIN_EMPTY_CELLS
from game.puzzle.renzoku.lessons.reasons import clue_for, refutation
from game.puzzle.renzoku.lessons.tips import decided_by, tips
from game.puzzle.renzoku.making.latin import shuffled
from game.puzzle.renzoku.model import Renzoku
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.steps import Candidate
from game.puzzle.teaching.hints import Reason
from game.puzzle.teaching.lesson import Exercise, Feedback, Outcome, Tip

IDEAS = {
    "line": "Every row and every column holds each digit once. "
    "Dots join digits that differ by 1; they come next.",
    "dot": "A dot joins digits that differ by 1. Across a dot from a 3 stands a 2 or a 4, "
    "and its row or column may tell you which.",
    "gap": "No dot is a clue too: those neighbours never differ by 1. Across a plain gap from "
    "a 3, neither 2 nor 4 can stand.",
}
_WANTED = {
    "line": "the last digit of a row or column",
    "dot": "a digit that a dot decides",
    "gap": "a digit that a plain gap decides",
}


@dataclass(frozen=True)
class RuleExercise(Exercise):
    puzzle: Renzoku
    solution: tuple[int, ...]
    decided: dict[Cell, Tip]

    @classmethod
    def on(cls, puzzle: Renzoku, technique: str, rng: Random) -> Self | None:
        """Add givens until the rule decides a digit. None if too few cells stay empty."""
        solution, digits = solver.solve(puzzle).solutions[0].digits, list(puzzle.givens)
        rules = ("row", "column") if technique == "line" else (technique,)
        spare = shuffled([cell for cell, digit in enumerate(digits) if not digit], rng)
        while not (found := [tip for rule in rules for tip in tips(puzzle, digits, rule)]):
            if len(spare) <= MIN_EMPTY_CELLS:
                return None
            cell = spare.pop()
            digits[cell] = solution[cell]
        first = found[0]
        right = [tip for rule in rules for tip in decided_by(puzzle, digits, rule)]
        row, column = puzzle.grid.lines_of(first.cell)
        name = f"{puzzle.grid.name(first.cell)} ({row.name}, {column.name})"
        return cls(
            replace(puzzle, givens=tuple(digits)),
            (),
            f"Write {_WANTED[technique]}.",
            clue_for(first.reason, f"Write the digit of {name}."),
            Write(Layer.DIGITS, first.cell, first.digit),
            solution,
            {tip.cell: tip for tip in reversed(found + right)},
        )

    def judge(self, move: Move) -> Feedback | None:
        layer, cell, digit = move[0]
        if layer is not Layer.DIGITS:
            return None
        name, here = self.puzzle.grid.name(cell), frozenset({cell})
        if digit != self.solution[cell]:
            position = Position.noted(self.puzzle, self.puzzle.givens)
            if not position.allows(Candidate(cell, digit)):
                return Feedback(Outcome.WRONG, refutation(position, Candidate(cell, digit)))
            text = f"That breaks no rule yet, but {name} is not {digit}. {self.question}"
            return Feedback(Outcome.WRONG, Reason(text=text, cells=here))
        if tip := self.decided.get(cell):
            return Feedback(
                Outcome.RIGHT,
                replace(tip.reason, text=f"{tip.reason.text} So {name} is {digit}."),
            )
        text = f"Yes, {name} is {digit}, though this rule is not what shows it. {self.question}"
        return Feedback(Outcome.TRUE, Reason(text=text, cells=here))
