"""Puts one step into words, from the position in which it is taken."""

from collections import defaultdict
from collections.abc import Container
from functools import partial

from game.puzzle.grid import Cell, Grid
from game.puzzle.hints import LONGEST_SENTENCE
from game.puzzle.phrases import a_digit, all_of, any_of, in_words, listed, one_of, sentence
from game.puzzle.renzoku.hinting.premises import Detail, Premises, causes
from game.puzzle.renzoku.hinting.wording import FEW, Mentions, beside, held, is_few, joined
from game.puzzle.renzoku.techniques.finders import partners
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
    Step,
    Subset,
    Supposition,
    by_cell,
    counts,
    each,
    merged,
)

MOST_FITTINGS = 4  # that a sentence spells out


def tell(
    position: Position, step: Step, supposed: bool, known: Container[Cell]
) -> tuple[str, Mentions]:
    """The fullest wording that fits a card. The reader has seen the candidates of `known` cells."""
    room = LONGEST_SENTENCE
    if isinstance(step, Placement) and not supposed:
        room -= len(conclusion(position.puzzle.grid, step.placed)) + 1
    for detail in Detail:
        teller = _Teller(position, supposed, known, detail)
        if len(text := teller.text(step)) <= room:
            break
    return text, teller.mentions


def conclusion(grid: Grid, placed: Candidate) -> str:
    return f"So {grid.name(placed.cell)} is {placed.digit}."


def reached(grid: Grid, removes: Removals) -> str:
    """What one choice of a fork has come to."""
    losses = [f"{one_of(digits)} in {grid.name(cell)}" for cell, digits in removes.items()]
    return (
        f"This choice rules out {listed(losses) if len(losses) <= FEW else 'what is crossed out'}."
    )


def searched(grid: Grid, cell: Cell) -> str:
    return (
        f"No technique forces a digit anywhere. The one for {grid.name(cell)} "
        "comes from the solution, which was found by search."
    )


class _Teller:
    def __init__(
        self, position: Position, supposed: bool, known: Container[Cell], detail: Detail
    ) -> None:
        self.position, self.supposed, self.known, self.detail = position, supposed, known, detail
        self.grid = position.puzzle.grid
        self.mentions = Mentions(self.grid)
        self.name, self.names = self.mentions.name, self.mentions.names
        self.premises = Premises(position, self.mentions, detail)

    def text(self, step: Step) -> str:
        match step:
            case Direct():
                return self._direct(step)
            case Placement() if step.slot.line:
                return self._hidden(step)
            case Placement():
                return self._single(step)
            case Neighbours(technique="dot-pair"):
                return self._dot_pair(step)
            case Neighbours():
                return self._gap_pair(step)
            case RunStep():
                return self._run(step)
            case Subset():
                return self._subset(step)
            case Supposition():
                return self._supposition(step)
            case DeadEnd():
                return self._dead_end(step)
            case Fork():
                return self._fork(step)
        raise TypeError(step)

    def _direct(self, step: Direct) -> str:
        losses = self._losses(step.removes)
        self.mentions.cells.update(source.cell for source in step.sources)
        if step.line:
            return sentence(f"{step.line.name} already has {held(step.sources)}, so {losses}")
        (source,), (cell,) = step.sources, step.removes
        self.mentions.link(cell, source.cell)
        ends = f"{self.name(cell)} to {self.mentions.neighbour(cell, source)}"
        if step.technique == "dot":
            return f"A dot joins {ends}, and allows only {beside(self.grid, source)}. So {losses}."
        return f"No dot joins {ends}, so {losses}."

    def _single(self, step: Placement) -> str:
        cell, digit = step.placed
        name, why = self.name(cell), partial(self.premises.about_cell, cell, step.removes[cell])
        if self.supposed:
            return f"Then {name} must be {digit}: {why()}."
        if causes(self.position, each(step.removes))[1]:  # a longer story needs its subject first
            return f"Test each digit in {name}: {why()}."
        return sentence(why(owner="this"))

    def _hidden(self, step: Placement) -> str:
        (cell, digit), line = step.placed, step.slot.line
        assert line
        why = self.premises.about_digit(line, digit, set(line.cells) - {cell})
        if self.supposed:
            why = why or "all its other cells are filled"
            return f"Then the {digit} of {line.name} must go in {self.name(cell)}: {why}."
        if not why:
            return sentence(f"{line.name} has one empty cell left, and lacks only {a_digit(digit)}")
        if self.detail is not Detail.FULL:
            return sentence(f"{line.name} has one place for {a_digit(digit)}: {why}")
        return sentence(f"{line.name} needs {a_digit(digit)} and has just one place for it: {why}")

    def _dot_pair(self, step: Neighbours) -> str:
        self.mentions.link(step.cell, step.other)
        cell, lost = self.name(step.cell), step.removes[step.cell]
        left, needed = self.position.candidates[step.other], partners(self.grid, lost, True)
        if left.bit_count() <= max(FEW, needed.bit_count()):
            fitting = partners(self.grid, left, True)
            all_stay = self.position.candidates[step.cell] & ~lost == fitting
            outcome = f"can only be {one_of(fitting)}" if all_stay else self._outcome(step)
            return f"{self._narrowed(step.other)} So {cell}, across the dot, {outcome}."
        need = f"{any_of(lost)} in {cell} would need {any_of(needed)} across the dot"
        lack = f"{self.name(step.other)} cannot be {one_of(needed)}"
        need = f"now {need}" if self.supposed else need
        if step.other not in self.known and self.detail is not Detail.BARE:
            lack += f": {self.premises.about_cell(step.other, needed)}"
        return f"{sentence(need)} But {lack}. So {cell} {self._outcome(step)}."

    def _gap_pair(self, step: Neighbours) -> str:
        self.mentions.link(step.cell, step.other)
        cell, lost = self.name(step.cell), step.removes[step.cell]
        line = "row" if abs(step.cell - step.other) == 1 else "column"
        left, fault = self.position.candidates[step.other], "differ from it by 1 with no dot"
        if lost & left:
            fault = f"repeat that digit in the {line}, or {fault}"
        either = {1: "Then", 2: "Either way,"}.get(left.bit_count(), "Whichever it is,")
        return (
            f"{self._narrowed(step.other)} {either} {any_of(lost)} in {cell} would {fault}. "
            f"So {cell} {self._outcome(step)}."
        )

    def _narrowed(self, cell: Cell) -> str:
        """A cell's candidates, and unless the reader has just seen them, why it has no others."""
        left = self.position.candidates[cell]
        claim = f"{'Then ' if self.supposed else ''}{self.name(cell)} can only be {one_of(left)}"
        if cell in self.known or self.detail is Detail.BARE:
            return f"{claim}."
        gone = self.grid.all_digits & ~left
        if source := self.premises.sole_dot(cell, gone):
            return f"{claim}, as a dot joins it to {self.mentions.neighbour(cell, source)}."
        return f"{claim}: {self.premises.about_cell(cell, gone)}."

    def _outcome(self, step: Neighbours) -> str:
        return f"cannot be {one_of(step.removes[step.cell])}{self._leaving(step.removes)}"

    def _leaving(self, removes: Removals) -> str:
        """What is left, if one cell loses digits and is down to a few."""
        (cell, lost), *others = removes.items()
        left = self.position.candidates[cell] & ~lost
        worth_saying = is_few(left) and not others and self.detail is not Detail.BARE
        return f", which leaves {one_of(left)}" if worth_saying else ""

    def _run(self, step: RunStep) -> str:
        self.mentions.link(*step.cells)
        self.mentions.show(step.cells)
        span = f"{self.name(step.cells[0])} to {self.name(step.cells[-1])}"
        length = in_words(len(step.cells))
        rule = f"Dots join the {length} cells from {span}, so they count straight up or down."
        fittings = self.position.fittings(step.cells)
        inside = {cell: digits for cell, digits in step.removes.items() if cell in step.cells}
        claimed = merged({c: digits for c, digits in step.removes.items() if c not in inside})
        losses = self._losses(step.removes) + self._leaving(step.removes)
        if len(fittings) <= MOST_FITTINGS and self.detail is Detail.FULL:
            only = f"Their candidates allow only {listed(map(_spelt, fittings), 'or')}"
            uses = f". That uses up the {all_of(claimed)} of {step.line.name}" if claimed else ""
            return f"{rule} {only}{uses}, so {losses}."
        if claimed:
            uses = f"uses up the {all_of(claimed)} of {step.line.name}"
            return f"{rule} Every count that their candidates allow {uses}, so {losses}."
        if len(struck := list(each(inside))) == 1 and self.detail is Detail.FULL:
            return f"{rule} {self._misfit(step.cells, struck[0])} So {losses}."
        return f"{rule} Try each count that their candidates allow: {losses}."

    def _misfit(self, run: tuple[Cell, ...], struck: Candidate) -> str:
        """Why no count of a run has a digit in a cell."""
        place, there = (
            run.index(struck.cell),
            f"{a_digit(struck.digit)} in {self.name(struck.cell)}",
        )
        tried = [count for count in counts(self.grid, len(run)) if count[place] == struck.digit]
        if not tried:
            return f"With {there}, the count would run below 1 or above {self.grid.size}."
        lacking = [
            next(one for one in map(Candidate, run, count) if not self.position.allows(one))
            for count in tried
        ]
        faults = [
            f"{self.name(cell)} is {known}"
            if (known := self.position.digits[cell])
            else f"{self.name(cell)} cannot be {one_of(digits)}"
            for cell, digits in by_cell(lacking).items()
        ]
        return sentence(
            f"{there} would mean {listed(map(_spelt, tried), 'or')}, but {listed(faults)}"
        )

    def _subset(self, step: Subset) -> str:
        cells, digits = self.names(step.cells), all_of(step.digits)
        losses = self._losses(step.removes) + self._leaving(step.removes)
        count = in_words(len(step.cells))
        if step.hidden:
            self.mentions.show(step.line.cells)
            return (
                f"In {step.line.name}, the digits {digits} fit nowhere but in {cells}. "
                f"They fill those {count} cells, so {losses}."
            )
        return (
            f"Between them, {cells} have only the candidates {digits}. "
            f"These {count} cells use them up in {step.line.name}, so {losses}."
        )

    def _supposition(self, step: Supposition) -> str:
        (cell, digit), fork = step.placed, step.fork
        claim = f"{self.name(cell)} is {digit}"
        if len(fork.choices) == 1:
            claim = claim if fork.slot.line else f"it is {digit}"
            return f"{self._either(fork)}. What if {claim}? Pencil it in and see what follows."
        if step.placed == fork.choices[0]:
            return f"{self._either(fork)}. Try both. First, what if {claim}?"
        return f"Now rub that out and try the other choice: what if {claim}?"

    def _dead_end(self, step: DeadEnd) -> str:
        (cell, digit), line = step.slot.options[0], step.slot.line
        if line:
            why = self.premises.about_digit(line, digit, line.cells) or "all its cells are filled"
            return f"But now {line.name} has no place for {a_digit(digit)}: {why}."
        why = self.premises.about_cell(cell, self.grid.all_digits)
        return f"But now no digit fits {self.name(cell)}: {why}."

    def _fork(self, step: Fork) -> str:
        if len(step.choices) == 2:
            return f"{self._either(step)}, and either way {self._losses(step.removes)}."
        return f"That is a dead end, so the what-if was wrong: {self._losses(step.removes)}."

    def _either(self, fork: Fork) -> str:
        cells, digits = zip(*filter(self.position.allows, fork.slot.options), strict=True)
        if line := fork.slot.line:
            self.mentions.show(line.cells)
            return f"The {digits[0]} of {line.name} can only go in {self.names(cells, 'or')}"
        return f"{self.name(cells[0])} can only be {listed(digits, 'or')}"

    def _losses(self, removes: Removals) -> str:
        self.mentions.show(removes)
        if self.detail is Detail.BARE:
            return "the crossed-out candidates go"
        cells_losing = defaultdict(list)
        for cell, digits in removes.items():
            cells_losing[digits].append(cell)
        return joined(
            [
                f"{self.names(cells)} cannot be {one_of(lost)}"
                for lost, cells in cells_losing.items()
            ]
        )


def _spelt(count: range) -> str:
    return "-".join(map(str, count))
