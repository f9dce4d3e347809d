"""Puts the links of a chain into words."""

from collections import defaultdict

from game.puzzle.grid import Cell, Grid
from game.puzzle.hints import LONGEST_SENTENCE
from game.puzzle.phrases import a_digit, all_of, listed, one_of, sentence
from game.puzzle.renzoku.hinting.chain import Link
from game.puzzle.renzoku.hinting.premises import Premises
from game.puzzle.renzoku.hinting.wording import beside, held, joined, names, side_of
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.steps import (
    Candidate,
    DeadEnd,
    Direct,
    Fork,
    Neighbours,
    Placement,
    Removals,
    RunStep,
    Subset,
    Supposition,
    merged,
)

MOST_FITTINGS = 4  # that a sentence spells out


def tell(position: Position, link: Link) -> str:
    """The fullest wording that fits a hint card, or failing that the shortest."""
    full = _Teller(position, link, brief=False).text()
    return full if _has_room(position, link, full) else _Teller(position, link, brief=True).text()


def fits(position: Position, link: Link) -> bool:
    """Whether a link's sentence can hold its grounds. Only one about a cell or a slot can."""
    has_grounds = isinstance(link.step, Placement | DeadEnd | Neighbours)
    return has_grounds and _has_room(position, link, tell(position, link))


def conclusion(grid: Grid, placed: Candidate) -> str:
    return f"So {grid.name(placed.cell)} is {placed.digit}."


def searched(position: Position, cell: Cell) -> str:
    name, left = position.puzzle.grid.name(cell), one_of(position.candidates[cell])
    return (
        f"The techniques narrow {name} down to {left}, but force no digit anywhere. "
        "This one comes from the solution, which was found by search."
    )


def _has_room(position: Position, link: Link, text: str) -> bool:
    if isinstance(link.step, Placement) and not link.supposed:
        text += " " + conclusion(position.puzzle.grid, link.step.placed)
    return len(text) <= LONGEST_SENTENCE


class _Teller:
    """Words for one link. A brief teller leaves out what the board or earlier steps show."""

    def __init__(self, position: Position, link: Link, brief: bool) -> None:
        self.position, self.link, self.brief = position, link, brief
        self.grid = position.puzzle.grid
        self.name = self.grid.name
        self.premises = Premises(self.grid, link, brief)

    def text(self) -> str:
        step = self.link.step
        match step:
            case Direct():
                return self._direct(step)
            case Placement():
                return self._placement(step)
            case Neighbours():
                return self._neighbours(step)
            case RunStep():
                return self._run(step)
            case Subset():
                return self._subset(step)
            case Supposition() if self.link.fork:
                return self._supposition(step.placed, self.link.fork)
            case DeadEnd():
                return self._dead_end(step)
            case Fork():
                return self._fork(step)
        raise TypeError(step)

    def _direct(self, step: Direct) -> str:
        losses = self._losses(step.removes)
        if step.line:
            return sentence(f"{step.line.name} already has {held(step.sources)}, so {losses}")
        (source,), (cell,) = step.sources, step.removes
        ends = f"{self.name(cell)} to the {source.digit} {side_of(self.grid, cell, source)}"
        if step.technique == "dot":
            return (
                f"A dot joins {ends}, so {self.name(cell)} can only be {beside(self.grid, source)}."
            )
        return f"No dot joins {ends}, so {losses}."

    def _placement(self, step: Placement) -> str:
        (cell, digit), line = step.placed, step.slot.line
        if line is None:
            if self.link.supposed:
                return f"Then {self.name(cell)} must be {digit}: {self.premises.about_cell(cell)}."
            return sentence(self.premises.about_cell(cell, owner="this"))
        why = self.premises.about_digit(line)
        if self.link.supposed:
            why = why or "all its other cells are filled"
            return f"Then the {digit} of {line.name} must go in {self.name(cell)}: {why}."
        if not why:
            return sentence(f"{line.name} has one empty cell left, and lacks only {a_digit(digit)}")
        return sentence(f"{line.name} needs {a_digit(digit)} and has just one place for it: {why}")

    def _neighbours(self, step: Neighbours) -> str:
        lost, cell = one_of(merged(step.removes)), self.name(step.cell)
        premise = f"{self.premises.limit(step)}: {self.premises.about_cell(step.other)}."
        if step.technique == "dot-pair":
            return f"{premise} So {cell}, across the dot from it, cannot be {lost}."
        line = "row" if abs(step.cell - step.other) == 1 else "column"
        return (
            f"{premise} So {cell} cannot be {lost}: "
            f"the two would be equal in one {line}, or 1 apart with no dot."
        )

    def _run(self, step: RunStep) -> str:
        span = f"{self.name(step.cells[0])} to {self.name(step.cells[-1])}"
        rule = f"Dots join {span}, so these {len(step.cells)} cells count straight up or down."
        fittings = ["-".join(map(str, count)) for count in self.position.fittings(step.cells)]
        spelled = len(fittings) <= MOST_FITTINGS and not self.brief
        only = f"Their candidates allow only {listed(fittings, 'or')}"
        losses = self._losses(step.removes)
        if step.removes.keys() <= set(step.cells):
            if spelled:
                return f"{rule} {only}, so {losses}."
            return f"{rule} Whichever count their candidates allow, {losses}."
        used = all_of(merged(step.removes))
        uses = f"{only}. That uses up" if spelled else "Every count that fits uses up"
        return f"{rule} {uses} the {used} of {step.line.name}, so {losses}."

    def _subset(self, step: Subset) -> str:
        cells, digits = names(self.grid, step.cells), all_of(step.digits)
        losses = self._losses(step.removes)
        if step.hidden:
            return (
                f"In {step.line.name}, the digits {digits} can only go in {cells}. "
                f"They fill those cells, so {losses}."
            )
        return (
            f"{cells} can only be {one_of(step.digits)}. "
            f"Between them they use up the {digits} of {step.line.name}, so {losses}."
        )

    def _supposition(self, choice: Candidate, fork: Fork) -> str:
        claim = f"{self.name(choice.cell)} is {choice.digit}"
        if len(fork.branches) == 1:
            return f"What if {claim}? Pencil it in and see what follows."
        if choice == fork.branches[0].choice:
            return f"{self._either(fork)}. Try both. First, what if {claim}?"
        return f"Now rub that out and try the other choice: what if {claim}?"

    def _dead_end(self, step: DeadEnd) -> str:
        (cell, digit), line = step.slot.options[0], step.slot.line
        if line:
            why = self.premises.about_digit(line)
            return f"But now {line.name} has no place for {a_digit(digit)}: {why}."
        return f"But now no digit fits {self.name(cell)}: {self.premises.about_cell(cell)}."

    def _fork(self, step: Fork) -> str:
        if len(step.branches) == 2:
            return f"{self._either(step)}, and either way {self._losses(step.removes)}."
        cell, digit = step.branches[0].choice
        return f"That is a dead end, so the what-if was wrong: {self.name(cell)} cannot be {digit}."

    def _either(self, fork: Fork) -> str:
        first, second = (branch.choice for branch in fork.branches)
        if fork.slot.line:
            places = names(self.grid, (first.cell, second.cell), "or")
            return f"The {first.digit} of {fork.slot.line.name} goes in {places}"
        return f"{self.name(first.cell)} is {first.digit} or {second.digit}"

    def _losses(self, removes: Removals) -> str:
        if self.brief:
            return "the crossed-out digits cannot stay"
        cells_losing = defaultdict(list)
        for cell, digits in removes.items():
            cells_losing[digits].append(cell)
        return joined(
            [
                f"{names(self.grid, cells)} cannot be {one_of(lost)}"
                for lost, cells in cells_losing.items()
            ]
        )
