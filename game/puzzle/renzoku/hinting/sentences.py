"""Puts one step into words, from the position in which it is taken."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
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

MOST_FITTINGS = 4  # with more, it is clearer to say why the others fail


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
            return f"Just one digit fits {name}: {why()}."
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
        """A cell's candidates, and unless the reader has just seen them, why it has no others."""
        left = self.position.candidates[cell]
        claim = f"{self.name(cell)} can only be {one_of(left)}"
        if cell in self.known or self.detail is Detail.BARE:
            return f"{claim}."
        gone = self.grid.all_digits & ~left
        if source := self.premises.sole_dot(cell, gone):
            return f"{claim}, as a dot joins it to {self.mentions.neighbour(cell, source)}."
        return f"{claim}: {self.premises.about_cell(cell, gone)}."

    def _outcome(self, step: Neighbours) -> str:
        return f"cannot be {one_of(step.removes[step.cell])}{self._leaving(step.removes)}"

    def _result(self, removes: Removals) -> str:
        return self._losses(removes) + self._leaving(removes)

    def _leaving(self, removes: Removals) -> str:
        """What is left, if one cell loses digits and is down to a few."""
        (cell, lost), *others = removes.items()
        left = self.position.candidates[cell] & ~lost
        worth_saying = is_few(left) and not others and self.detail is not Detail.BARE
        return f", which leaves {one_of(left)}" if worth_saying else ""

    def _run(self, step: RunStep) -> str:
        """What goes from the run and what goes from the rest of its line have different reasons."""
        self.mentions.link(*step.cells)
        self.mentions.show(step.cells)
        span = f"from {self.name(step.cells[0])} to {self.name(step.cells[-1])}"
        length = in_words(len(step.cells))
        told = [
            f"Dots join the {length} cells {span}, so they count straight up or down."
            if self.detail is Detail.FULL
            else f"The run {span} counts up or down."
        ]
        inside = {cell: digits for cell, digits in step.removes.items() if cell in step.cells}
        outside = {cell: digits for cell, digits in step.removes.items() if cell not in inside}
        fittings, every = self.position.fittings(step.cells), "Every count that fits"
        result = self._losses if inside and outside else self._result
        if self.detail < Detail.SUMMED and (outside or len(fittings) <= MOST_FITTINGS):
            so = f", so {result(inside)}" if inside else ""
            told.append(f"The candidates allow only {_spelt(fittings)}{so}.")
            every = "Each" if fittings[1:] else "That"
        elif inside and self.detail is Detail.BARE:
            told.append(f"No count that fits has what is crossed out in {self.names(inside)}.")
        elif inside and outside:
            told.append(f"No count that fits has {self._there(each(inside))}.")
        elif inside:
            told += [*self._misfits(step.cells, inside), f"So {result(inside)}."]
        if outside:
            uses = f"uses up the {all_of(merged(outside))} of {step.line.name}"
            told.append(f"{every} {uses}, so {result(outside)}.")
        return " ".join(told)

    def _misfits(self, run: tuple[Cell, ...], struck: Removals) -> Iterator[str]:
        """Why no count of a run has any of these digits in these cells."""
        tried, counted = [], set[Candidate]()
        for count in counts(self.grid, len(run)):
            if met := set(map(Candidate, run, count)).intersection(each(struck)):
                tried.append(count)
                counted |= met
        if stranded := set(each(struck)) - counted:
            yield f"With {self._there(stranded)}, the count would run {self._past(run, stranded)}."
        if not tried:
            return
        lacking = by_cell(self._lacking(run, count) for count in tried)
        filled = [
            f"{self.name(c)} is {known}" for c in lacking if (known := self.position.digits[c])
        ]
        empty = {cell: lacking[cell] for cell in self.position.empty([*lacking])}
        faults = joined([*filled, *self._denials(empty)])
        if self.detail is Detail.FULL:
            yield sentence(f"{self._there(counted)} would mean {_spelt(tried)}, but {faults}")
        else:
            yield f"Every count with {self._there(counted)} fails, as {faults}."

    def _past(self, run: tuple[Cell, ...], stranded: Iterable[Candidate]) -> str:
        """The ends of the digits that counts from these candidates would overrun."""
        counted = [
            digit + way * (at - run.index(cell))
            for cell, digit in stranded
            for way in (1, -1)
            for at in range(len(run))
        ]
        size = self.grid.size
        ends = {"below 1": min(counted) < 1, f"above {size}": max(counted) > size}
        return listed((end for end, is_passed in ends.items() if is_passed), "or")

    def _lacking(self, run: tuple[Cell, ...], count: range) -> Candidate:
        """Where a count fails. The tightest cell is chosen, so that several fail in the same."""
        gone = (one for one in map(Candidate, run, count) if not self.position.allows(one))
        return min(gone, key=lambda one: self.position.candidates[one.cell].bit_count())

    def _there(self, candidates: Iterable[Candidate]) -> str:
        places = by_cell(candidates).items()
        return listed((f"{any_of(digits)} in {self.name(cell)}" for cell, digits in places), "or")

    def _subset(self, step: Subset) -> str:
        cells, digits = self.names(step.cells), all_of(step.digits)
        losses = self._result(step.removes)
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
            return f"{self._either(step)}, and either way {self._losses(step.removes)}."
        verdict = self._losses(step.removes) if step.slot.line else self._result(step.removes)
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

    def _losses(self, removes: Removals) -> str:
        self.mentions.show(removes)
        if self.detail is Detail.BARE:
            return "the crossed-out candidates go"
        return joined(self._denials(removes))

    def _denials(self, removes: Removals) -> list[str]:
        cells_losing = defaultdict(list)
        for cell, digits in removes.items():
            cells_losing[digits].append(cell)
        return [
            f"{self.names(cells)} cannot be {one_of(lost)}" for lost, cells in cells_losing.items()
        ]


def _spelt(fittings: list[range]) -> str:
    """Counts, as in "2-3-4 or 5-4-3". A long list is halved if it reads the same both ways."""
    if len(fittings) > FEW and all(count[::-1] in fittings for count in fittings):
        return f"{_spelt([count for count in fittings if count.step > 0])} (in either direction)"
    return listed(("-".join(map(str, count)) for count in fittings), "or")
