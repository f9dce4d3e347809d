"""An exercise in one Kurodoku rule, on a board that shows only what the rule needs."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from game.puzzle.grid import Cell, grid_of
from game.puzzle.kurodoku.lessons.exercise import KurodokuExercise
from game.puzzle.kurodoku.model import Arrow, Kurodoku
from game.puzzle.layers import JOIN, SHADED, UNSHADED, WALL, Layer
from game.puzzle.model import Write
from game.puzzle.teaching.evidence import Evidence, Point
from game.puzzle.teaching.hints import Reason
from game.puzzle.teaching.lesson import Exercise, Feedback, Outcome

# Every task shows a part of this one solved board.
GRID = grid_of(6)
DIGITS = tuple(map(int, "153624 364251 245163 512436 426315 631542".replace(" ", "")))
REGIONS = "aabbcd aaabcd abbbcd eeeccd efeecd fffffd".replace(" ", "")
SHADING = ".#.#.# #..#.# .##.#. #..#.# ..#..# ##.##.".replace(" ", "")
SOLUTION = (
    *(Write(Layer.DIGITS, cell, digit) for cell, digit in enumerate(DIGITS)),
    *(Write(Layer.SHADING, c, SHADED if s == "#" else UNSHADED) for c, s in enumerate(SHADING)),
    *(
        Write(Layer.EDGES, edge, JOIN if REGIONS[a] == REGIONS[b] else WALL)
        for edge, (a, b) in enumerate(GRID.edges)
    ),
)
_CELLS = {GRID.name(cell): cell for cell in GRID.cells}


@dataclass(frozen=True)
class Task:
    """The data of one rule exercise. Cells are given by name, separated by spaces."""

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
        evidence = Evidence(
            question="Why is this the answer?",
            points=tuple(map(Point, re.split(r"(?<=\.) ", self.why))),
            frame=clue.cells,
            found=(answer,),
        )
        everything = frozenset(GRID.cells)  # a rule may cite what lies outside the frame
        success = Feedback(
            Outcome.RIGHT, Reason(text=self.why, evidence=evidence, cells=everything)
        )
        traps = {_trap(answer, key): text for key, text in self.traps.items()}
        solution = puzzle.start.after(SOLUTION)
        return KurodokuExercise(
            puzzle,
            setup,
            self.question,
            clue,
            answer,
            solution,
            frozenset([answer]),
            success,
            traps,
        )

    def _answer(self) -> Write:
        layer, cells = self.answer[0], _cells(self.answer[1])
        if layer is Layer.EDGES:
            return Write(layer, GRID.edge(*cells), WALL)
        return Write(layer, cells[0], SHADED if layer is Layer.SHADING else DIGITS[cells[0]])


def _trap(answer: Write, key: str) -> Write:
    """The wrong move that a key stands for: another digit, or shading in another cell."""
    return answer._replace(value=int(key)) if key.isdigit() else answer._replace(place=_CELLS[key])


def _cells(names: str) -> list[Cell]:
    return [_CELLS[name] for name in names.split()]
