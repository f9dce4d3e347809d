"""Turns a chain into Reasons: each step's sentence, and what the board shows with it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from game.puzzle.grid import Cell, Grid
from game.puzzle.layers import Layer
from game.puzzle.model import Move, Write
from game.puzzle.renzoku.hinting import sentences
from game.puzzle.renzoku.hinting.wording import is_few
from game.puzzle.renzoku.packed.packing import packing_of
from game.puzzle.renzoku.techniques.eliminations import Elimination
from game.puzzle.renzoku.techniques.finders import forbidden_by
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.slots import removals_of
from game.puzzle.renzoku.techniques.steps import (
    Candidate,
    DeadEnd,
    Filling,
    ForcedDigit,
    Fork,
    Neighbours,
    Removals,
    RunStep,
    Step,
    Subset,
    Supposition,
    by_cell,
    each,
)
from game.puzzle.teaching.hints import LONGEST_SENTENCE, Reason


class ReasonBuilder:
    """Explains steps in order, each from just the candidates that the player has by then."""

    def __init__(self, position: Position, noted: Iterable[Cell] = ()) -> None:
        self.position = self._outright = position.copy()
        self._noted = set(noted)  # cells whose candidates are in view anyway
        self._stated: dict[Cell, int] = {}  # the candidates that a sentence has left a cell with
        self._pencilled: Move = ()

    def explain_chain(self, links: Sequence[Elimination]) -> Iterator[Reason]:
        packing = packing_of(self.position.puzzle.size)
        for (step, removes, _, supposed), following in zip_longest(links, links[1:]):
            if not isinstance(step, Filling):
                step = replace(step, removes=removals_of(packing, removes))
            reason = self.explain(step, supposed)
            coming = following.step if supposed else None
            fork = coming.fork if isinstance(coming, Supposition) else coming
            if isinstance(fork, Fork) and len(fork.choices) == 2:
                reason = self._closing_a_choice(reason, fork)
            yield reason

    def explain(self, step: Step, supposed: bool = False) -> Reason:
        if isinstance(step, Supposition):
            self.position, self._pencilled = self._outright.copy(), ()
        elif not supposed:
            self.position, self._pencilled = self._outright, ()
        position = self.position
        known = {
            cell for cell, stated in self._stated.items() if stated == position.candidates[cell]
        }
        text, mentions = sentences.describe(position, step, supposed, known | self._noted)
        before = position.candidates[:]
        self._apply(step)
        removes = self._struck(step)
        shown = before if isinstance(step, Filling) else position.candidates
        about, about_cell = _start_of(position.puzzle.grid, step)
        return Reason(
            technique=step.technique,
            text=text,
            cells=frozenset(mentions.cells),
            edges=frozenset(mentions.edges),
            removes=removes,
            keeps={cell: shown[cell] for cell in position.empty([*mentions.noted])},
            pencilled=self._pencilled,
            supposed=supposed,
            about=about,
            about_cell=about_cell,
        )

    def _closing_a_choice(self, reason: Reason, fork: Fork) -> Reason:
        """Add the fork's result to the last step of one of its choices."""
        text = f"{reason.text} {sentences.reached(self.position.puzzle.grid, fork.removes)}"
        if set(each(reason.removes)).issuperset(each(fork.removes)):
            return reason
        return replace(
            reason,
            text=text if len(text) <= LONGEST_SENTENCE else reason.text,
            cells=reason.cells.union(fork.removes),
            removes=by_cell([*each(reason.removes), *each(fork.removes)]),
        )

    def _apply(self, step: Step) -> None:
        position = self.position
        if isinstance(step, Neighbours):
            step = replace(step, left=position.candidates[step.other])
        position.apply(step)
        if isinstance(step, Filling):
            self._pencilled += move_for(step.placed)
            for direct in forbidden_by(position, step.placed):
                position.apply(direct)
        elif isinstance(step, Neighbours):
            for cell in (step.cell, step.other):
                if is_few(position.candidates[cell]):
                    self._stated[cell] = position.candidates[cell]

    def _struck(self, step: Step) -> Removals:
        """The candidates to cross out. For a dead end, its slot's options before the fork."""
        if isinstance(step, DeadEnd):
            had = filter(self._outright.allows, step.slot.options)
            return by_cell(one for one in had if not self.position.digits[one.cell])
        return {} if isinstance(step, Filling) else step.removes


def _start_of(grid: Grid, step: Step) -> tuple[str, Cell | None]:
    """Where a gentle hint points, in words, and the first cell that those words name."""
    match step:
        case ForcedDigit(slot=slot) | Supposition(fork=Fork(slot=slot)):
            cell, digit = slot.options[0]
            if slot.line:
                return f"the places for the {digit} of {slot.line.name}", None
            return grid.name(cell), cell
        case Neighbours(cell=cell, other=other):
            edge = "dot" if step.technique == "dot-pair" else "plain gap"
            return f"{grid.name(other)}, and its {edge} to {grid.name(cell)}", min(cell, other)
        case RunStep():
            return f"the run of dots in {step.line.name}", None
        case Subset():
            return f"the candidates in {step.line.name}", None
    return "", None


def move_for(placed: Candidate) -> Move:
    return (Write(Layer.DIGITS, placed.cell, placed.digit),)
