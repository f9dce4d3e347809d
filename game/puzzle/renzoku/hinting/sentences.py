"""Puts one step into words, from the position in which it is taken."""

from collections.abc import Container
from functools import partial

from game.puzzle.grid import Cell, Grid
from game.puzzle.renzoku.hinting.outcomes import Outcomes
from game.puzzle.renzoku.hinting.premises import Detail, Premises, causes
from game.puzzle.renzoku.hinting.runs import RunWriter
from game.puzzle.renzoku.hinting.wording import FEW, Mentions, beside, held
from game.puzzle.renzoku.techniques.eliminations import partners
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.steps import (
    Candidate,
    DeadEnd,
    Direct,
    ForcedDigit,
    Fork,
    Neighbours,
    Removals,
    RunStep,
    Step,
    Subset,
    Supposition,
    each,
)
from game.puzzle.teaching.hints import LONGEST_SENTENCE
from game.puzzle.teaching.phrases import a_digit, all_of, any_of, in_words, listed, one_of, sentence


def describe(
    position: Position, step: Step, supposed: bool, known: Container[Cell]
) -> tuple[str, Mentions]:
    """The fullest sentence that fits a card. The player has seen the candidates of `known`."""
    room = LONGEST_SENTENCE
    if isinstance(step, ForcedDigit) and not supposed:
        room -= len(conclusion(position.puzzle.grid, step.placed)) + 1
    for detail in Detail:
        writer = _SentenceWriter(position, supposed, known, detail)
        if len(text := writer.text(step)) <= room:
            break
    return text, writer.mentions


def conclusion(grid: Grid, placed: Candidate) -> str:
    return f"So {result(grid, placed)}."


def result(grid: Grid, placed: Candidate) -> str:
    return f"{grid.name(placed.cell)} is {placed.digit}"


def reached(grid: Grid, removes: Removals) -> str:
    """The sentence that says what one choice of a fork rules out."""
    losses = [f"{one_of(digits)} in {grid.name(cell)}" for cell, digits in removes.items()]
    return (
        f"This choice rules out {listed(losses) if len(losses) <= FEW else 'what is crossed out'}."
    )


def searched(grid: Grid, cell: Cell) -> str:
    """The sentence for a digit that is taken from the solution."""
    return (
        f"No technique forces a digit anywhere. The one for {grid.name(cell)} "
        "comes from the solution, which was found by search."
    )


class _SentenceWriter:
    """Writes a step's sentence at one level of detail."""

    def __init__(
        self, position: Position, supposed: bool, known: Container[Cell], detail: Detail
    ) -> None:
        self.position, self.supposed, self.known, self.detail = position, supposed, known, detail
        self.grid = position.puzzle.grid
        self.mentions = Mentions(self.grid)
        self.name, self.names = self.mentions.name, self.mentions.names
        self.premises = Premises(position, self.mentions, detail)
        self.outcomes = Outcomes(position, self.mentions, detail)

    def text(self, step: Step) -> str:
        match step:
            case Direct():
                return self._direct(step)
            case ForcedDigit() if step.slot.line:
                return self._hidden(step)
            case ForcedDigit():
                return self._single(step)
            case Neighbours(technique="dot-pair"):
                return self._dot_pair(step)
            case Neighbours():
                return self._gap_pair(step)
            case RunStep():
                return RunWriter(self.position, self.mentions, self.detail).text(step)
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
        losses = self.outcomes.losses(step.removes)
        self.mentions.cells.update(source.cell for source in step.sources)
        if step.line:
            return sentence(f"{step.line.name} already has {held(step.sources)}, so {losses}")
        (source,), (cell,) = step.sources, step.removes
        self.mentions.link(cell, source.cell)
        ends = f"{self.name(cell)} to {self.mentions.neighbour(cell, source)}"
        if step.technique == "dot":
            return f"A dot joins {ends}, and allows only {beside(self.grid, source)}. So {losses}."
        return f"No dot joins {ends}, so {losses}."

    def _single(self, step: ForcedDigit) -> str:
        cell, digit = step.placed
        name, why = self.name(cell), partial(self.premises.about_cell, cell, step.removes[cell])
        if self.supposed and cell in self.known:
            self.premises.light(cell)
            return f"Then {name} must be {digit}, its last candidate. Pencil it in."
        if self.supposed:
            return f"Then {name} must be {digit}: {why()}."
        if causes(self.position, each(step.removes))[1]:  # a longer story needs its subject first
            return f"Just one digit fits {name}: {why()}."
        return sentence(why(owner="this"))

    def _hidden(self, step: ForcedDigit) -> str:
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
            return f"{self._opening(step.other)} So {cell}, across the dot, {outcome}."
        need = f"{any_of(lost)} in {cell} would need {any_of(needed)} across the dot"
        lack = f"{self.name(step.other)} cannot be {one_of(needed)}"
        need = f"now {need}" if self.supposed else need
        if step.other not in self.known and self.detail is not Detail.BARE:
            lack += f": {self.premises.about_cell(step.other, needed)}"
        return f"{sentence(need)} But {lack}. So {cell} {self._outcome(step)}."

    def _gap_pair(self, step: Neighbours) -> str:
        self.mentions.link(step.cell, step.other)
        cell, lost = self.name(step.cell), step.removes[step.cell]
        left, there = self.position.candidates[step.other], f"{any_of(lost)} in {cell}"
        if self.detail is Detail.FULL:
            fault = "differ from it by 1 with no dot"
            if lost & left:
                line = "row" if abs(step.cell - step.other) == 1 else "column"
                fault = f"repeat that digit in the {line}, or {fault}"
            either = {1: "Then", 2: "Either way,"}.get(left.bit_count(), "Whichever it is,")
            clash = f"{either} {there} would {fault}."
        else:
            them = {1: "that", 2: "both"}.get(left.bit_count(), "all three")
            clash = sentence(f"{there} (no dot) would rule out {them}")
        return f"{self._opening(step.other)} {clash} So {cell} {self._outcome(step)}."

    def _opening(self, cell: Cell) -> str:
        return f"{'Then ' if self.supposed else ''}{self._narrowed(cell)}"

    def _narrowed(self, cell: Cell) -> str:
        """A cell's candidates and, unless they were just shown, why it has no others."""
        left = self.position.candidates[cell]
        claim = f"{self.name(cell)} can only be {one_of(left)}"
        if cell in self.known or self.detail is Detail.BARE:
            return f"{claim}."
        gone = self.grid.all_digits & ~left
        if source := self.premises.sole_dot(cell, gone):
            return f"{claim}, as a dot joins it to {self.mentions.neighbour(cell, source)}."
        return f"{claim}: {self.premises.about_cell(cell, gone)}."

    def _outcome(self, step: Neighbours) -> str:
        return f"cannot be {one_of(step.removes[step.cell])}{self.outcomes.leaving(step.removes)}"

    def _subset(self, step: Subset) -> str:
        cells, digits = self.names(step.cells), all_of(step.digits)
        count = in_words(len(step.cells))
        if step.hidden:
            self.mentions.show(step.line.cells)
            return (
                f"In {step.line.name}, the digits {digits} fit nowhere but in {cells}. "
                f"They fill those {count} cells, so {self.outcomes.remainder(step.removes)}."
            )
        outcome = f"in {step.line.name}, so {self.outcomes.result(step.removes)}."
        if self.detail < Detail.SUMMED:
            narrowed = " ".join(map(self._narrowed, step.cells))
            return f"{narrowed} Between them they use up {digits} {outcome}"
        for cell in step.cells:
            self.premises.light(cell)
        return (
            f"Between them, {cells} have only the candidates {digits}. "
            f"These {count} cells use them up {outcome}"
        )

    def _supposition(self, step: Supposition) -> str:
        (cell, digit), fork = step.placed, step.fork
        claim = f"{self.name(cell)} is {digit}"
        if len(fork.choices) == 1:
            claim = claim if fork.slot.line else f"it is {digit}"
            advice = " Pencil it in and see what follows." if self.detail is Detail.FULL else ""
            return f"{self._two_way(fork)} What if {claim}?{advice}"
        if step.placed == fork.choices[0]:
            return f"{self._two_way(fork)} Try both. First, what if {claim}?"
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
            return f"{self._either(step)}, and either way {self.outcomes.losses(step.removes)}."
        verdict = (
            self.outcomes.losses(step.removes)
            if step.slot.line
            else self.outcomes.result(step.removes)
        )
        return f"That is a dead end, so the what-if was wrong: {verdict}."

    def _two_way(self, fork: Fork) -> str:
        """A fork's two options, and why there are no more."""
        (cell, digit), line = fork.slot.options[0], fork.slot.line
        if not line:
            return self._narrowed(cell)
        closed = [one.cell for one in fork.slot.options if not self.position.allows(one)]
        unseen = any(cell not in self.known for cell in self.position.empty(closed))
        if unseen and self.detail is not Detail.BARE:
            return f"{self._either(fork)}: {self.premises.about_digit(line, digit, closed)}."
        return f"{self._either(fork)}."

    def _either(self, fork: Fork) -> str:
        cells, digits = zip(*filter(self.position.allows, fork.slot.options), strict=True)
        if line := fork.slot.line:
            self.mentions.show(line.cells)
            return f"The {digits[0]} of {line.name} can only go in {self.names(cells, 'or')}"
        return f"{self.name(cells[0])} can only be {listed(digits, 'or')}"
