"""Turns a chain into Reasons, keeping track of what the reader knows at each step."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from game.puzzle.bits import union
from game.puzzle.grid import Cell, Digits, Grid
from game.puzzle.model import Move
from game.puzzle.renzoku.hinting.causes import Cause
from game.puzzle.renzoku.hinting.pictures import Illustrator, move_for
from game.puzzle.renzoku.techniques.eliminations import Elimination
from game.puzzle.renzoku.techniques.finders import forbidden_by
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.slots import removals_of
from game.puzzle.renzoku.techniques.steps import (
    DeadEnd,
    Filling,
    ForcedDigit,
    Fork,
    Neighbours,
    Removals,
    RunStep,
    Slot,
    Step,
    Subset,
    Supposition,
    by_cell,
    each,
)
from game.puzzle.teaching.evidence import KEYS, Evidence
from game.puzzle.teaching.hints import Reason, pictured


class ReasonBuilder:
    """Explains steps in order. With `noted`, the candidates are on the board and need no reason."""

    def __init__(self, position: Position, noted: bool = False) -> None:
        self.position = self._outright = position.copy()
        self._packing = packing = position.ladder.packing
        missing = packing.fields_of(position.empty(packing.grid.cells)) & ~position.packed
        self._proven = [Cause("notes", (), missing)] if noted else []
        self._causes = self._proven
        self._pencilled: Move = ()  # the supposition, and then the digits that follow from it
        self._trail: tuple[Cell, ...] = ()
        # With its picture, and the candidates in that.
        self._dead_end: tuple[Slot, Evidence, dict[Cell, Digits]] | None = None

    def explain_chain(self, links: Sequence[Elimination]) -> Iterator[Reason]:
        for (step, removes, _, supposed), following in zip_longest(links, links[1:]):
            if not isinstance(step, Filling):
                step = replace(step, removes=removals_of(self._packing, removes))
            coming = following.step if supposed else None
            fork = coming.fork if isinstance(coming, Supposition) else coming
            closes = isinstance(fork, Fork) and len(fork.choices) == 2
            yield self.explain(step, supposed, fork.removes if fork and closes else {})

    def explain(self, step: Step, supposed: bool = False, agreed: Removals | None = None) -> Reason:
        """`agreed` is what both choices of a fork strike, if this is the last step of one."""
        if isinstance(step, Supposition):
            self.position, self._causes = self._outright.copy(), self._proven[:]
            self._pencilled, self._trail, self._dead_end = (), (), None
        elif not supposed:
            self.position, self._causes = self._outright, self._proven
        also_gone = by_cell({*each(agreed or {})} - {*each(step.removes)})
        illustrator = Illustrator(self.position, self._causes, len(KEYS) - bool(also_gone))
        evidence = replace(self._illustrate(illustrator, step), choices=illustrator.choices)
        before = self.position.candidates[:]
        empty = self.position.empty(sorted(illustrator.with_candidates))
        self._apply(step, supposed, evidence)
        if also_gone:
            consequence = illustrator.consequence(self._pencilled[0].place, also_gone)
            evidence = replace(evidence, points=(*evidence.points, consequence))
        pencilled = self._pencilled if supposed or evidence.dead_end else ()
        if pencilled:
            evidence = replace(evidence, supposition=pencilled[:1], trail=self._trail)
        shown = before if isinstance(step, Filling) else self.position.candidates
        about, about_cell = _start_of(self._packing.grid, step)
        reason = Reason(
            technique=step.technique,
            removes={} if isinstance(step, Filling) else step.removes,
            keeps={cell: shown[cell] for cell in empty},
            pencilled=pencilled if supposed else pencilled[1:],
            supposed=supposed,
            about=about,
            about_cell=about_cell,
        )
        return pictured(reason, evidence, with_answer=supposed or not isinstance(step, Filling))

    def _illustrate(self, illustrator: Illustrator, step: Step) -> Evidence:
        match step:
            case ForcedDigit():
                return illustrator.forced(step)
            case Neighbours():
                return illustrator.neighbours(step)
            case RunStep():
                return illustrator.run(step)
            case Subset():
                return illustrator.subset(step)
            case Supposition():
                return illustrator.supposition(step)
            case DeadEnd():
                evidence = illustrator.dead_end(step)
                shown = {c: self.position.candidates[c] for c in illustrator.with_candidates}
                self._dead_end = step.slot, evidence, shown
                return evidence
            case Fork() if self._dead_end:
                return illustrator.failed_choice(step, *self._dead_end)
            case Fork():
                return illustrator.agreeing_choices(step)
        raise TypeError(step)

    def _apply(self, step: Step, supposed: bool, evidence: Evidence) -> None:
        self.position.apply(step)
        if isinstance(step, Filling):
            self._pencilled += move_for(step.placed)
            for direct in forbidden_by(self.position, step.placed):
                self.position.apply(direct)
        else:
            self._causes += self._causes_from(step, evidence)
        if supposed and not isinstance(step, Supposition | DeadEnd):
            self._trail += (min(step.removes),)

    def _causes_from(self, step: Step, evidence: Evidence) -> Iterator[Cause]:
        """A step that has been explained, as later steps cite it."""
        struck = sum(self._packing.bit(*candidate) for candidate in each(step.removes))
        match step:
            case Neighbours():
                for cell, other in step.pairs:
                    yield Cause(step.technique, (other,), struck & self._packing.fields[cell])
            case RunStep():
                drawn = (count for point in evidence.points for count in point.counts)
                counts = tuple(dict.fromkeys(one for one in drawn if one.run == step.cells))
                if all(one.fails_at is None and not one.either_way for one in counts):
                    # All that fit: they also show what earlier steps struck from these cells.
                    earlier = union(cause.forbids for cause in self._causes)
                    struck |= earlier & self._packing.fields_of(step.cells)
                yield Cause(step.technique, step.cells, struck, counts)
            case Subset():
                yield Cause(step.technique, step.cells, struck, hidden=step.digits * step.hidden)
            case Fork():
                kind = "fork" if step.choices[1:] else "dead end"
                yield Cause(kind, tuple({cell for cell, _ in step.choices}), struck)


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
