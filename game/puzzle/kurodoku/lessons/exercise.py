"""An exercise in one Kurodoku rule, on a board that shows only what the rule needs."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.puzzle.grid import Cell, grid_of
from game.puzzle.hints import Reason
from game.puzzle.kurodoku.model import Arrow, Kurodoku
from game.puzzle.kurodoku.rules import conflicts
from game.puzzle.layers import SHADED, UNSHADED, WALL, Layer
from game.puzzle.lesson import Exercise, Feedback, Outcome
from game.puzzle.model import Move, Write

# Every task shows a part of this one solved board.
GRID = grid_of(6)
DIGITS = tuple(map(int, "153624 364251 245163 512436 426315 631542".replace(" ", "")))
REGIONS = "aabbcd aaabcd abbbcd eeeccd efeecd fffffd".replace(" ", "")
_CELLS = {GRID.name(cell): cell for cell in GRID.cells}


@dataclass(frozen=True)
class Task:
    """Cells are written by name, with spaces between them."""

    question: str
    answer: tuple[Layer, str]  # a cell to fill or shade, or the two cells to part with a wall
    why: str
    lit: str = ""  # the regions of these cells; without any, the arrows and the shading
    digits: str = ""
    shaded: str = ""
    clear: str = ""
    arrows: str = ""  # their cell, then their targets
    traps: Mapping[str, str] = field(default_factory=dict)  # by the cell shaded, or digit written

    def exercise(self) -> Exercise:
        answer, arrows, shown = self._answer(), _cells(self.arrows), _cells(self.digits)
        walls = {edge for edge, (a, b) in enumerate(GRID.edges) if REGIONS[a] != REGIONS[b]}
        puzzle = Kurodoku(
            GRID.size,
            tuple(DIGITS[cell] if cell in shown else 0 for cell in GRID.cells),
            frozenset(Arrow(arrows[0], target) for target in arrows[1:]),
            frozenset(walls - {answer.place} if answer.layer is Layer.EDGES else walls),
        )
        setup = (
            *(Write(Layer.SHADING, cell, SHADED) for cell in _cells(self.shaded)),
            *(Write(Layer.SHADING, cell, UNSHADED) for cell in _cells(self.clear)),
        )
        letters = {REGIONS[cell] for cell in _cells(self.lit)}
        lit = [c for c in GRID.cells if REGIONS[c] in letters] or arrows[:1] + _cells(self.shaded)
        clue = Reason(text=self.question, cells=frozenset(lit))
        return KurodokuExercise(puzzle, setup, self.question, clue, answer, self)

    def _answer(self) -> Write:
        layer, cells = self.answer[0], _cells(self.answer[1])
        if layer is Layer.EDGES:
            return Write(layer, GRID.edge(*cells), WALL)
        return Write(layer, cells[0], SHADED if layer is Layer.SHADING else DIGITS[cells[0]])


@dataclass(frozen=True)
class KurodokuExercise(Exercise):
    puzzle: Kurodoku
    task: Task

    def judge(self, move: Move) -> Feedback | None:
        writes = [write for write in move if write.layer.counts]
        if not writes:
            return None
        stray = next((write for write in writes if write != self.answer), None)
        if stray is None:
            return Feedback(Outcome.RIGHT, Reason(text=self.task.why, cells=self.clue.cells))
        board, cell = self.puzzle.start.after(self.setup), self.puzzle.cell_of(stray)
        if board[stray.layer][stray.place]:
            return self._aside(f"The mark in {GRID.name(cell)} is settled already.")
        if trap := self._trap(stray):
            return Feedback(Outcome.WRONG, Reason(text=trap, cells=self.clue.cells))
        if broken := conflicts(self.puzzle, board.after([stray])):
            first = broken[0]
            reason = Reason(
                text=first.text, cells=first.cells, edges=first.edges, pencilled=(stray,)
            )
            return Feedback(Outcome.WRONG, reason)
        return self._aside(
            f"That mark at {GRID.name(cell)} breaks no rule yet, but is not the answer."
        )

    def _trap(self, write: Write) -> str | None:
        if write.layer is self.answer.layer is Layer.SHADING:
            return self.task.traps.get(GRID.name(write.place))
        return self.task.traps.get(str(write.value)) if write[:2] == self.answer[:2] else None

    def _aside(self, text: str) -> Feedback:
        return Feedback(
            Outcome.OTHER, Reason(text=f"{text} {self.question}", cells=self.clue.cells)
        )


def _cells(names: str) -> list[Cell]:
    return [_CELLS[name] for name in names.split()]
