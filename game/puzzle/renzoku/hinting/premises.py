"""The clauses of a sentence that say why candidates are gone."""

from collections import defaultdict
from collections.abc import Iterable

from game.puzzle.grid import Cell, Digits, Grid, Line
from game.puzzle.phrases import a_digit, all_of, listed, one_of
from game.puzzle.renzoku.hinting.chain import Link
from game.puzzle.renzoku.hinting.wording import beside, held, joined, kind_of_line, names, side_of
from game.puzzle.renzoku.model import consecutive
from game.puzzle.renzoku.techniques.finders import partners
from game.puzzle.renzoku.techniques.steps import (
    Candidate,
    Direct,
    Fork,
    Neighbours,
    Placement,
    Removals,
    RunStep,
    Step,
    Subset,
    merged,
)


class Premises:
    """Those of one link. Brief ones leave out what the board or earlier steps show."""

    def __init__(self, grid: Grid, link: Link, brief: bool) -> None:
        self.grid, self.link, self.brief = grid, link, brief
        self.name = grid.name

    def about_cell(self, cell: Cell, owner: str = "its") -> str:
        """Why a cell lacks the digits that the link needs gone."""
        clauses = [
            f"the {source.digit} {side_of(self.grid, cell, source)} "
            f"allows only {beside(self.grid, source)} across the dot"
            for _, source in self._grounds("dot")
        ]
        for line in self.grid.lines_of(cell):
            if sources := [s for step, s in self._grounds("line") if step.line == line]:
                clauses.append(f"{owner} {kind_of_line(line)} already has {held(sources)}")
        for step, source in self._grounds("gap"):
            neighbour = f"the {source.digit} {side_of(self.grid, cell, source)}"
            no_dot = " (no dot)" if self.brief else ", with no dot between,"
            clauses.append(f"{neighbour}{no_dot} rules out {all_of(step.removes[cell])}")
        clauses += [f"{cause} {all_of(merged(removes))}" for cause, removes in self._recalled()]
        return joined(clauses)

    def about_digit(self, line: Line) -> str:
        """Why the other empty cells of a line cannot take a digit."""
        clauses = []
        if crossing := sorted({step.line.name for step, _ in self._grounds("line") if step.line}):
            numbers = listed(name.split()[1] for name in crossing)
            kind = "column" if line in self.grid.rows else "row"
            kinds, verb = (f"{kind}s", "have") if len(crossing) > 1 else (kind, "has")
            clauses.append(f"{kinds} {numbers} already {verb} one")
        clauses += [
            f"{names(self.grid, step.removes)} must be {beside(self.grid, source)}"
            + (" (dot)" if self.brief else f" because of its dot to {a_digit(source.digit)}")
            for step, source in self._grounds("dot")
        ]
        touching: dict[int, list[Cell]] = defaultdict(list)
        for step, source in self._grounds("gap"):
            touching[source.digit] += step.removes
        clauses += [
            f"in {names(self.grid, cells, 'or')} it would touch {a_digit(digit)} with no dot"
            for digit, cells in touching.items()
        ]
        clauses += [f"{cause} {names(self.grid, removes)}" for cause, removes in self._recalled()]
        return joined(clauses)

    def limit(self, step: Neighbours) -> str:
        """What the neighbour lacks, or what it has left if that is clearer."""
        dotted = step.technique == "dot-pair"
        gone = partners(self.grid, merged(step.removes), dotted)
        left = self.grid.all_digits & ~gone
        if dotted and gone.bit_count() <= left.bit_count():
            return f"{self.name(step.other)} cannot be {one_of(gone)}"
        for dot, source in self._grounds("dot"):
            if step.other in dot.removes:
                left &= consecutive(self.grid, 1 << source.digit)
        return f"{self.name(step.other)} can only be {one_of(left)}"

    def _grounds(self, technique: str) -> list[tuple[Direct, Candidate]]:
        steps = (step for step in self.link.grounds if step.technique == technique)
        return [(step, source) for step in steps for source in step.sources]

    def _recalled(self) -> Iterable[tuple[str, Removals]]:
        """What earlier steps removed, each with the start of a clause that recalls them."""
        causes: dict[str, dict[Cell, Digits]] = defaultdict(lambda: defaultdict(int))
        for step in self.link.earlier:
            for cell, digits in step.removes.items():
                causes[self._cause(step)][cell] |= digits
        return causes.items()

    def _cause(self, step: Step) -> str:
        """The hint itself names its causes. After Why?, the reader has just seen them."""
        is_hint = isinstance(self.link.step, Placement) and not self.link.supposed
        match step if is_hint and not self.brief else None:
            case Neighbours(technique="dot-pair") as pair:
                return f"{self.limit(pair)}, so its dot rules out"
            case Neighbours() as pair:
                return f"{self.limit(pair)}, so the lack of a dot to it rules out"
            case RunStep(line=line):
                return f"the run of dots in {line.name} rules out"
            case Subset(line=line, digits=digits):
                return f"the {step.technique} {all_of(digits)} in {line.name} rules out"
            case Fork(branches=(_,)):
                return "a what-if leads to a dead end, which rules out"
            case Fork():
                return "trying both choices of a what-if rules out"
        return "the steps under Why? rule out" if is_hint else "we have ruled out"
