"""The clauses of a sentence that say why candidates are gone."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from enum import IntEnum
from functools import partial

from game.puzzle.bits import union
from game.puzzle.grid import Cell, Digits, Line, digit_set
from game.puzzle.renzoku.hinting.wording import (
    FEW,
    Mentions,
    beside,
    held,
    is_few,
    joined,
)
from game.puzzle.renzoku.model import dotted_runs
from game.puzzle.renzoku.techniques.finders import forbidden_by
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.steps import (
    Candidate,
    Direct,
    Filling,
    Fork,
    Neighbours,
    RunStep,
    Step,
    Subset,
    by_cell,
    each,
)
from game.puzzle.teaching.phrases import all_of, any_of, listed, one_of

Coverage = tuple[Direct, set[Candidate]]  # a step, and what it explains

_MISFITS = {
    "dot-pair": ("have no partner across a dot", "have no partner across the dot in"),
    "gap-pair": ("clash across a gap", "clash across the gap with"),
}
_SHORT_NAMES = {
    "dot-pair": "the lit dots",
    "gap-pair": "the lit gaps",
    "run": "a run",
    "pair": "a pair",
    "triple": "a triple",
    "fork": "a what-if",
}


class Detail(IntEnum):
    """How much a sentence says. The fullest level that fits the card is used."""

    FULL = 0
    BRIEF = 1
    SUMMED = 2  # the longer half of the reasons in a few words
    BARE = 3  # both halves


def causes(position: Position, gone: Iterable[Candidate]) -> tuple[list[Direct], list[Step]]:
    """A few placed digits that forbid the candidates, and the steps that struck the rest."""
    left = {candidate for candidate in gone if not position.digits[candidate.cell]}
    cells = {candidate.cell for candidate in left}
    lines = {line for cell in cells for line in position.puzzle.grid.lines_of(cell)}
    in_sight = {cell for line in lines for cell in line.cells}
    nearly_full = _nearly_full(position, *cells) if len(cells) == 1 else []
    offers = [
        (step, left.intersection(each(step.removes)))
        for source in map(Candidate._make, enumerate(position.digits))
        if source.digit and source.cell in in_sight
        for step in forbidden_by(position, source)
        if not cells.isdisjoint(step.removes)
    ]
    offers.sort(key=lambda offer: offer[0].line is None)  # on a tie, a line is easiest to see
    plans = (_covering(offers, left, first) for first in (*nearly_full, None))
    direct = min(plans, key=lambda plan: len({step.line or step.sources for step in plan}))
    left.difference_update(*(each(step.removes) for step in direct))
    earlier: dict[Hashable, Step] = {}
    for logged in position.log:
        if not isinstance(logged, Direct | Filling) and (covers := left & {*each(logged.removes)}):
            left -= covers
            if same := earlier.get(_evidence(logged)):
                covers.update(each(same.removes))
            earlier[_evidence(logged)] = replace(logged, removes=by_cell(covers))
    return direct, list(earlier.values())


def _covering(offers: list[Coverage], wanted: set[Candidate], first: Line | None) -> list[Direct]:
    """Choose digits that forbid all of `wanted`: those of the line `first`, then greedily."""
    left, direct = set(wanted), []
    while useful := [(step, covers & left) for step, covers in offers if covers & left]:
        step, covers = max(
            useful, key=lambda one: (bool(first) and one[0].line == first, len(one[1]))
        )
        direct.append(replace(step, removes=by_cell(covers)))
        left -= covers
    return direct


def _nearly_full(position: Position, cell: Cell) -> list[Line]:
    """The cell's fuller line, if it lacks only a few digits: a person would start from those."""
    line = min(position.puzzle.grid.lines_of(cell), key=lambda one: len(position.empty(one.cells)))
    lacking = len(position.empty(line.cells))
    return [line] if lacking <= FEW and 2 * lacking < len(line.cells) else []


def _evidence(step: Step) -> Hashable:
    """A key that is equal for steps on the same evidence, which are recalled as one."""
    match step:
        case Neighbours():
            return step.technique, step.cell, step.other
        case RunStep() | Subset():
            return step.technique, step.cells
    return id(step)


class Premises:
    def __init__(self, position: Position, mentions: Mentions, detail: Detail) -> None:
        self.position, self.mentions, self.detail = position, mentions, detail
        self.grid = position.puzzle.grid

    def about_cell(self, cell: Cell, gone: Digits, owner: str = "its") -> str:
        """Why a cell lacks these digits."""
        direct, earlier = self._lit_causes(each({cell: gone}))
        recalled = [self._recalled_in_cell(step, cell) for step in earlier]
        if self.detail is Detail.BARE and earlier:
            struck = union(step.removes[cell] for step in earlier)
            verb = "is" if struck.bit_count() == 1 else "are"
            recalled = [f"{all_of(struck)} {verb} lost to {_short_names(earlier)}"]
        if self.detail < Detail.SUMMED or len(direct) < 2:
            ends_in_list = not direct and self._lists_candidates(earlier[:1])
            return joined(self._read_in_cell(direct, cell, owner) + recalled, ends_in_list)
        seen = union(step.removes[cell] for step in direct)
        rest = self.grid.all_digits & ~seen
        is_partial = rest & ~gone & ~self.position.candidates[cell]  # other digits forbid more
        if is_partial or (earlier and seen.bit_count() < rest.bit_count()):
            summary = f"rule out {all_of(seen)}"
        elif earlier:
            summary = f"leave only {one_of(rest)}"
        else:
            summary = "rule out the rest" if rest else "rule out every one"
        return joined([f"the lit digits {summary}", *recalled])

    def about_digit(self, line: Line, digit: int, cells: Iterable[Cell]) -> str:
        """Why these cells of a line cannot take a digit."""
        direct, earlier = self._lit_causes(Candidate(cell, digit) for cell in cells)
        self.mentions.cells.update(line.cells)
        pairs = [step for step in earlier if isinstance(step, Neighbours)]
        groups = [
            alike
            for technique in _MISFITS
            if (alike := [step for step in pairs if step.technique == technique])
        ]
        recalled = [f"in {self._places(alike)} it would {self._misfit(*alike)}" for alike in groups]
        recalled += [self._kept_out(step) for step in earlier if step not in pairs]
        if self.detail >= Detail.SUMMED and earlier:
            culprits = _short_names(earlier)
            if self.detail is Detail.SUMMED and pairs == earlier:
                culprits = f"the candidates of {self.mentions.names({one.other for one in pairs})}"
            recalled = [f"it is kept out of {self._places(earlier, 'and')} by {culprits}"]
        ends_in_list = not direct and any(map(self._lists_candidates, groups[:1]))
        return joined(self._read_in_line(direct) + recalled, ends_in_list)

    def light(self, cell: Cell) -> None:
        """Light the digits that narrow a cell, for a card with no room to name them."""
        self._lit_causes(each({cell: self.grid.all_digits & ~self.position.candidates[cell]}))

    def sole_dot(self, cell: Cell, gone: Digits) -> Candidate | None:
        """The digit across a dot, if that alone explains what a cell lacks."""
        match self._lit_causes(each({cell: gone})):
            case [Direct(technique="dot", sources=(source,))], []:
                return source
        return None

    def _lit_causes(self, gone: Iterable[Candidate]) -> tuple[list[Direct], list[Step]]:
        direct, earlier = causes(self.position, gone)
        for step in direct:
            source = step.sources[0].cell
            self.mentions.link(source, *(() if step.line else step.removes))
        return direct, earlier

    def _read_in_cell(self, direct: list[Direct], cell: Cell, owner: str) -> list[str]:
        neighbour = partial(self.mentions.neighbour, cell)
        clauses = [
            f"{neighbour(source)} allows only {beside(self.grid, source)} across the dot"
            for _, source in _by_source(direct, "dot")
        ]
        for line in self.grid.lines_of(cell):
            if sources := [s for step, s in _by_source(direct, "line") if step.line == line]:
                clauses.append(f"{owner} {line.kind} {self._holding(line, cell, sources)}")
        no_dot = ", with no dot between," if self.detail is Detail.FULL else " (no dot)"
        return clauses + [
            f"{neighbour(source)}{no_dot} rules out {all_of(step.removes[cell])}"
            for step, source in _by_source(direct, "gap")
        ]

    def _holding(self, line: Line, cell: Cell, sources: list[Candidate]) -> str:
        lacking = self.grid.all_digits & ~digit_set(source.digit for source in sources)
        is_whole = lacking.bit_count() == len(self.position.empty(line.cells))
        if is_whole and line in _nearly_full(self.position, cell):
            return f"lacks only {(all_of if lacking.bit_count() > 1 else any_of)(lacking)}"
        return f"already has {held(sources)}"

    def _read_in_line(self, direct: list[Direct]) -> list[str]:
        clauses = []
        if crossing := sorted({step.line for step in direct if step.line}):
            numbers, kind = listed(one.number for one in crossing), crossing[0].kind
            kinds, verb = (f"{kind}s", "have") if len(crossing) > 1 else (kind, "has")
            clauses.append(f"{kinds} {numbers} already {verb} one")
        if self.detail is Detail.BARE and (edged := [step for step in direct if not step.line]):
            return [*clauses, f"the digits next to {self._places(edged, 'and')} forbid it"]
        for technique, fault in ("dot", "break the dot to {}"), ("gap", "touch {} with no dot"):
            if steps := [step for step in direct if step.technique == technique]:
                digits = any_of(digit_set(step.sources[0].digit for step in steps))
                clauses.append(f"in {self._places(steps)} it would {fault.format(digits)}")
        return clauses

    def _recalled_in_cell(self, step: Step, cell: Cell) -> str:
        lost = step.removes[cell]
        match step:
            case Neighbours():
                return f"{any_of(lost)} would {self._misfit(step)}"
            case Fork(choices=(_,)):
                return f"trying {any_of(lost)} there leads to a dead end"
        return f"{self._pattern(step)} rules out {all_of(lost)}"

    def _kept_out(self, step: Step) -> str:
        if isinstance(step, Fork) and len(step.choices) == 1:
            return f"trying it in {self._places([step])} leads to a dead end"
        return f"{self._pattern(step)} keeps it out of {self.mentions.names(step.removes)}"

    def _places(self, steps: Iterable[Step], last: str = "or") -> str:
        return self.mentions.names((cell for step in steps for cell in step.removes), last)

    def _misfit(self, step: Neighbours, *more: Neighbours) -> str:
        """What goes wrong across an edge, or across several of one sort."""
        for one in (step, *more):
            self.mentions.link(one.cell, one.other)
            self.mentions.show([one.other])
        in_general, with_a_cell = _MISFITS[step.technique]
        if more:
            return in_general
        other = self.mentions.name(step.other)
        if self._lists_candidates([step]):
            other += f", which can only be {one_of(step.left)}"
        return f"{with_a_cell} {other}"

    def _lists_candidates(self, steps: Sequence[Step]) -> bool:
        """Whether the clause that recalls these steps ends by listing a neighbour's candidates."""
        match steps:
            case [Neighbours(other=other, left=left)] if self.detail is Detail.FULL:
                # A list that has shrunk since its step would not agree with that step's sentence.
                return left == self.position.candidates[other] and is_few(left)
        return False

    def _pattern(self, step: Step) -> str:
        match step:
            case RunStep():
                self.mentions.link(*step.cells)
                run = "run of dots" if self.detail is Detail.FULL else "run"
                runs = dotted_runs(self.grid, self.position.puzzle.dots)
                if sum(line == step.line for line, _ in runs) > 1:
                    return f"the {run} from {self.grid.name(step.cells[0])}"
                return f"the {run} in {step.line.name}"
            case Subset():
                self.mentions.show(step.cells)
                return f"the {step.technique} in {step.line.name}"
        return "each choice of the fork"


def _by_source(steps: list[Direct], technique: str) -> list[tuple[Direct, Candidate]]:
    return [(step, step.sources[0]) for step in steps if step.technique == technique]


def _short_names(steps: list[Step]) -> str:
    return listed(dict.fromkeys(_SHORT_NAMES[step.technique] for step in steps))
