"""Puts the links of a chain into words. Every sentence of a Renzoku hint is made here."""

from collections import defaultdict
from collections.abc import Iterable

from game.puzzle.grid import DOWN, LEFT, RIGHT, UP, Cell, Digits, Grid, Line, digits_in
from game.puzzle.hints import LONGEST_SENTENCE
from game.puzzle.phrases import a_digit, listed, sentence
from game.puzzle.renzoku.hinting.chain import Link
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
    Run,
    Step,
    Subset,
    Supposition,
    consecutive,
    merged,
)

MOST_FITTINGS = 4  # that a sentence spells out
_SIDES = {UP: "above it", RIGHT: "on its right", DOWN: "below it", LEFT: "on its left"}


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
    name, left = position.puzzle.grid.name(cell), _any(position.candidates[cell])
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

    def text(self) -> str:
        step = self.link.step
        match step:
            case Direct():
                return self._direct(step)
            case Placement():
                return self._placement(step)
            case Neighbours():
                return self._neighbours(step)
            case Run():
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
            return sentence(f"{step.line.name} already has {_held(step.sources)}, so {losses}")
        (source,), (cell,) = step.sources, step.removes
        ends = f"{self.name(cell)} to the {source.digit} {self._side(cell, source)}"
        if step.technique == "dot":
            return f"A dot joins {ends}, so {self.name(cell)} can only be {self._beside(source)}."
        return f"No dot joins {ends}, so {losses}."

    def _placement(self, step: Placement) -> str:
        (cell, digit), line = step.placed, step.slot.line
        if line is None:
            if self.link.supposed:
                return f"Then {self.name(cell)} must be {digit}: {self._about_cell(cell)}."
            return sentence(self._about_cell(cell, owner="this"))
        why = self._about_digit(line)
        if self.link.supposed:
            why = why or "all its other cells are filled"
            return f"Then the {digit} of {line.name} must go in {self.name(cell)}: {why}."
        if not why:
            return sentence(f"{line.name} has one empty cell left, and lacks only {a_digit(digit)}")
        return sentence(f"{line.name} needs {a_digit(digit)} and has just one place for it: {why}")

    def _neighbours(self, step: Neighbours) -> str:
        lost, cell = _any(merged(step.removes)), self.name(step.cell)
        premise = f"{self._limit(step)}: {self._about_cell(step.other)}."
        if step.technique == "dot-pair":
            return f"{premise} So {cell}, across the dot from it, cannot be {lost}."
        line = "row" if abs(step.cell - step.other) == 1 else "column"
        return (
            f"{premise} So {cell} cannot be {lost}: "
            f"it would repeat that digit in the {line}, or be 1 away from it with no dot."
        )

    def _limit(self, step: Neighbours) -> str:
        """What the neighbour lacks, or what it has left if that is clearer."""
        dotted = step.technique == "dot-pair"
        gone = partners(self.grid, merged(step.removes), dotted)
        left = self.grid.all_digits & ~gone
        if dotted and gone.bit_count() <= left.bit_count():
            return f"{self.name(step.other)} cannot be {_any(gone)}"
        for dot, source in self._grounds("dot"):
            if step.other in dot.removes:
                left &= consecutive(self.grid, 1 << source.digit)
        return f"{self.name(step.other)} can only be {_any(left)}"

    def _run(self, step: Run) -> str:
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
        used = _all(merged(step.removes))
        uses = f"{only}. That uses up" if spelled else "Every count that fits uses up"
        return f"{rule} {uses} the {used} of {step.line.name}, so {losses}."

    def _subset(self, step: Subset) -> str:
        cells, digits, losses = (
            self._names(step.cells),
            _all(step.digits),
            self._losses(step.removes),
        )
        if step.hidden:
            return (
                f"In {step.line.name}, the digits {digits} can only go in {cells}. "
                f"They fill those cells, so {losses}."
            )
        return (
            f"{cells} can only be {_any(step.digits)}. "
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
            why = self._about_digit(line)
            return f"But now {line.name} has no place for {a_digit(digit)}: {why}."
        return f"But now no digit fits {self.name(cell)}: {self._about_cell(cell)}."

    def _fork(self, step: Fork) -> str:
        if len(step.branches) == 2:
            return f"{self._either(step)}, and either way {self._losses(step.removes)}."
        cell, digit = step.branches[0].choice
        return f"That is a dead end, so the what-if was wrong: {self.name(cell)} cannot be {digit}."

    def _either(self, fork: Fork) -> str:
        first, second = (branch.choice for branch in fork.branches)
        if fork.slot.line:
            places = self._names((first.cell, second.cell), "or")
            return f"The {first.digit} of {fork.slot.line.name} goes in {places}"
        return f"{self.name(first.cell)} is {first.digit} or {second.digit}"

    def _about_cell(self, cell: Cell, owner: str = "its") -> str:
        """Why a cell lacks the digits that the link needs gone."""
        clauses = [
            f"the {source.digit} {self._side(cell, source)} "
            f"allows only {self._beside(source)} across the dot"
            for _, source in self._grounds("dot")
        ]
        for line in self.grid.lines_of(cell):
            if held := [s for step, s in self._grounds("line") if step.line == line]:
                clauses.append(f"{owner} {_kind(line)} already has {_held(held)}")
        clauses += [
            f"the {source.digit} {self._side(cell, source)} rules out {_all(step.removes[cell])} "
            + ("(no dot)" if self.brief else "as no dot joins them")
            for step, source in self._grounds("gap")
        ]
        clauses += [f"{cause} {_all(merged(removes))}" for cause, removes in self._recalled()]
        return _joined(clauses)

    def _about_digit(self, line: Line) -> str:
        """Why the other empty cells of a line cannot take a digit."""
        clauses = []
        if crossing := sorted({step.line.name for step, _ in self._grounds("line") if step.line}):
            numbers = listed(name.split()[1] for name in crossing)
            kind = "column" if line in self.grid.rows else "row"
            subject = (
                f"{kind}s {numbers} already have" if crossing[1:] else f"{crossing[0]} already has"
            )
            clauses.append(f"{subject} one")
        clauses += [
            f"{self._names(step.removes)} must be {self._beside(source)}"
            + (" (dot)" if self.brief else f" because of its dot to {a_digit(source.digit)}")
            for step, source in self._grounds("dot")
        ]
        touching: dict[int, list[Cell]] = defaultdict(list)
        for step, source in self._grounds("gap"):
            touching[source.digit] += step.removes
        clauses += [
            f"in {self._names(cells, 'or')} it would touch {a_digit(digit)} with no dot"
            for digit, cells in touching.items()
        ]
        clauses += [f"{cause} {self._names(removes)}" for cause, removes in self._recalled()]
        return _joined(clauses)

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
                return f"{self._limit(pair)}, so its dot rules out"
            case Neighbours() as pair:
                return f"{self._limit(pair)}, which with no dot between rules out"
            case Run(line=line):
                return f"the run of dots in {line.name} rules out"
            case Subset(line=line, digits=digits):
                return f"the {step.technique} {_all(digits)} in {line.name} rules out"
            case Fork(branches=(_,)):
                return "a what-if leads to a dead end, which rules out"
            case Fork():
                return "trying both choices of a what-if rules out"
        return "the steps under Why? rule out" if is_hint else "we have ruled out"

    def _losses(self, removes: Removals) -> str:
        if self.brief:
            return "the crossed-out digits cannot stay"
        cells_losing = defaultdict(list)
        for cell, digits in removes.items():
            cells_losing[digits].append(cell)
        return _joined(
            [f"{self._names(cells)} cannot be {_any(lost)}" for lost, cells in cells_losing.items()]
        )

    def _names(self, cells: Iterable[Cell], last: str = "and") -> str:
        return listed(map(self.name, sorted(cells)), last)

    def _side(self, cell: Cell, source: Candidate) -> str:
        return next(w for side, w in _SIDES.items() if self.grid.step(cell, side) == source.cell)

    def _beside(self, source: Candidate) -> str:
        return _any(consecutive(self.grid, 1 << source.digit))


def _kind(line: Line) -> str:
    return line.name.split()[0]


def _held(sources: Iterable[Candidate]) -> str:
    digits = sorted(source.digit for source in sources)
    return listed(digits) if digits[1:] else a_digit(digits[0])


def _all(digits: Digits) -> str:
    return listed(digits_in(digits))


def _any(digits: Digits) -> str:
    return listed(digits_in(digits), "or")


def _joined(clauses: list[str]) -> str:
    """Clauses may hold lists of their own, so three or more are parted by semicolons."""
    if len(clauses) < 3:
        return ", and ".join(clauses)
    return f"{'; '.join(clauses[:-1])}; and {clauses[-1]}"
