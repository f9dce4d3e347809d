"""Works back from a forced digit to just the steps that it needs."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Set
from dataclasses import dataclass, replace
from itertools import filterfalse
from typing import TypeVar

from game.puzzle.grid import Cell, digits_in
from game.puzzle.renzoku.techniques.finders import partners
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.steps import (
    Candidate,
    DeadEnd,
    Direct,
    Filling,
    Fork,
    Neighbours,
    Placement,
    RunStep,
    Step,
    Subset,
    Supposition,
    by_cell,
    counts,
    each,
    merged,
)

S = TypeVar("S", bound=Step)
Wanted = dict[int, set[Candidate]]  # by place in the log: the removals needed of that step
_NO_STEP = -1


@dataclass(frozen=True)
class Link:
    """A step of a chain with its premises, each cut down to the removals that are needed."""

    step: Step
    grounds: tuple[Direct, ...] = ()  # told in the step's own sentence
    earlier: tuple[Step, ...] = ()  # told by earlier links
    supposed: bool = False
    fork: Fork | None = None  # the fork that a supposition opens


class Tracer:
    """Follows one log backwards. `fits` says whether a link can be told in one sentence."""

    def __init__(
        self, position: Position, fits: Callable[[Link], bool], fork: Fork | None = None
    ) -> None:
        self._position, self._fits, self._fork = position, fits, fork
        self._grid, self._log = position.puzzle.grid, position.log
        self._start = fork.branches[0].start if fork else 0
        self._touching: dict[Cell, list[int]] = defaultdict(list)
        self._filling: dict[Cell, int] = {}
        for index, step in enumerate(self._log):
            for cell in step.removes:
                self._touching[cell].append(index)
            if isinstance(step, Filling):
                self._filling[step.placed.cell] = index

    def chain(self, placement: Placement) -> list[Link]:
        """The links in the order of telling, ending with the placement."""
        last, wanted = self._link(placement, len(self._log), set())
        links, _ = self._trace(wanted, set())
        return [*links, last]

    def _trace(self, wanted: Wanted, free: Set[int]) -> tuple[list[Link], Wanted]:
        """The links for what is wanted, and what a branch still wants of the outright steps."""
        links: list[Link] = []
        while (index := max(wanted, default=_NO_STEP)) >= self._start:
            step = _narrowed(self._log[index], wanted[index])
            earlier = {at: removals for at, removals in wanted.items() if at != index}
            link, needs = self._link(step, index, free | earlier.keys())
            links, wanted = [link, *links], _joined(earlier, needs)
            if isinstance(step, Fork):
                for branch in reversed(step.branches):
                    position = replace(self._position, log=list(branch.log))
                    inside, outright = Tracer(position, self._fits, step)._branch(step)
                    links, wanted = inside + links, _joined(wanted, outright)
        return links, wanted

    def _branch(self, fork: Fork) -> tuple[list[Link], Wanted]:
        """A draft shows which supposed digits get told anyway, so any link may lean on those."""
        draft, _ = self._trace(self._goal(fork, set()), set())
        fillings = (link.step for link in draft if isinstance(link.step, Filling))
        free = {self._filling[step.placed.cell] for step in fillings}
        return self._trace(self._goal(fork, free), free)

    def _goal(self, fork: Fork, free: Set[int]) -> Wanted:
        """What a branch must show: its dead end, or the removals that the fork keeps."""
        if isinstance(self._log[-1], DeadEnd):
            return {self._start: set(), len(self._log) - 1: set()}
        support = self._support(set(each(fork.removes)), len(self._log), free | {self._start})
        return {self._start: set(), **support}

    def _link(self, step: Step, index: int, free: Set[int]) -> tuple[Link, Wanted]:
        """The link for a step, and what it needs but does not tell."""
        support = self._support(self._premises(step), index, free)
        used = [step] if isinstance(step, Direct) else self._steps(support)
        needs: Wanted = {at: set() for ground in used for at in self._fillings_behind(ground)}
        told = [at for at in support if isinstance(self._log[at], Direct)]
        while not self._fits(link := self._telling(step, support, told)) and told:
            told.pop()
        return link, needs | {at: support[at] for at in support if at not in told}

    def _telling(self, step: Step, support: Wanted, told: list[int]) -> Link:
        steps = dict(zip(support, self._steps(support), strict=True))
        return Link(
            step,
            grounds=tuple(s for at, s in steps.items() if at in told and isinstance(s, Direct)),
            earlier=tuple(
                s for at, s in steps.items() if at not in told and not isinstance(s, Filling)
            ),
            supposed=self._fork is not None,
            fork=self._fork if isinstance(step, Supposition) else None,
        )

    def _support(self, premises: set[Candidate], index: int, free: Set[int]) -> Wanted:
        """Few steps that remove the premises, reading them off the board wherever possible."""
        premises = {premise for premise in premises if not self._position.digits[premise.cell]}
        # A supposed digit costs a chain of its own, so the `free` ones, told anyway, come first.
        usable = set(free)
        for premise in premises.difference(*self._offers(premises, index, usable).values()):
            usable.update(self._fillings_behind(self._log[self._cause(premise)]))
        offers = self._offers(premises, index, usable)
        support: Wanted = defaultdict(set)
        fillings = set(self._filling.values())
        while any(offer & premises for offer in offers.values()):
            # A cell that is pencilled in needs no words, so on a tie that is the best reason.
            best = max(offers, key=lambda at: (len(offers[at] & premises), at in fillings))
            support[best] = offers[best] & premises
            premises -= offers[best]
        for premise in sorted(premises):
            support[self._cause(premise)].add(premise)
        return support

    def _offers(
        self, premises: set[Candidate], index: int, usable: set[int]
    ) -> dict[int, set[Candidate]]:
        """The premises that each earlier step removes just by a digit being written."""
        return {
            at: premises.intersection(each(self._log[at].removes))
            for at in sorted({at for cell, _ in premises for at in self._touching[cell]})
            if at < index
            and isinstance(self._log[at], Direct | Filling)
            and usable.issuperset(self._fillings_behind(self._log[at]))
        }

    def _fillings_behind(self, step: Step) -> list[int]:
        """Where in the log the supposed digits are that a step places or reads."""
        match step:
            case Direct(sources=digits):
                return [self._filling[cell] for cell, _ in digits if cell in self._filling]
            case Filling():
                return [self._filling[step.placed.cell]]
        return []

    def _steps(self, wanted: Wanted) -> Iterator[Step]:
        return (_narrowed(self._log[index], candidates) for index, candidates in wanted.items())

    def _cause(self, candidate: Candidate) -> int:
        """The first step to remove a candidate. A cell that is filled on the board needs none."""
        cell, digit = candidate
        steps = (at for at in self._touching[cell] if (self._log[at].removes[cell] >> digit) & 1)
        return next(steps, _NO_STEP)

    def _premises(self, step: Step) -> set[Candidate]:
        """The candidates that must be gone for a step to hold."""
        match step:
            case Placement():
                return set(step.slot.options) - {step.placed}
            case DeadEnd():
                return set(step.slot.options)
            case Fork(branches=(first, second)):
                return set(step.slot.options) - {first.choice, second.choice}
            case Neighbours():
                dotted = step.technique == "dot-pair"
                return set(each({step.other: partners(self._grid, merged(step.removes), dotted)}))
            case Subset(hidden=True):
                return set(each({c: step.digits for c in step.line.cells if c not in step.cells}))
            case Subset():
                return set(each(dict.fromkeys(step.cells, self._grid.all_digits & ~step.digits)))
            case RunStep():
                return self._blockers(step)
        return set()

    def _blockers(self, run: RunStep) -> set[Candidate]:
        """A missing candidate for each count that would contradict the step."""
        removed = set(each(run.removes))
        claimed = digits_in(merged({c: d for c, d in run.removes.items() if c not in run.cells}))
        options = []
        for count in counts(self._grid, len(run.cells)):
            fitting = list(map(Candidate, run.cells, count))
            if removed.intersection(fitting) or any(digit not in count for digit in claimed):
                options.append(sorted(filterfalse(self._position.allows, fitting), key=self._cause))
        # The counts that held out longest choose first, as their blockers may serve others too.
        blockers: set[Candidate] = set()
        for gone in sorted(options, key=lambda gone: -self._cause(gone[0])):
            if blockers.isdisjoint(gone):
                blockers.add(gone[0])
        return blockers


def _joined(some: Wanted, more: Wanted) -> Wanted:
    return some | {at: some.get(at, set()) | removals for at, removals in more.items()}


def _narrowed(step: S, candidates: Iterable[Candidate]) -> S:
    if isinstance(step, Filling):
        return step
    removes = by_cell(candidates)
    if isinstance(step, Direct) and step.line:
        sources = tuple(source for source in step.sources if (merged(removes) >> source.digit) & 1)
        return replace(step, removes=removes, sources=sources)
    return replace(step, removes=removes)
