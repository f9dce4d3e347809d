"""The explaining form of the techniques: what a step strikes, and what must be struck before it."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from game.puzzle.bits import bits_of, union
from game.puzzle.grid import Cell, Digits, Grid, Line, digit_set, digits_in
from game.puzzle.renzoku.model import consecutive, dotted_runs
from game.puzzle.renzoku.packed.ladder import Ladder
from game.puzzle.renzoku.packed.packing import Packed, Packing, bits
from game.puzzle.renzoku.packed.patterns import tight_subsets
from game.puzzle.renzoku.packed.rounds import RoundLog, Trial
from game.puzzle.renzoku.techniques.slots import candidate_of, slots_of
from game.puzzle.renzoku.techniques.steps import (
    Candidate,
    ForcedDigit,
    Neighbours,
    Removals,
    RunStep,
    Step,
    Subset,
    counts,
)

MAX_LISTED_FITTINGS = 4  # of a run: with more, it is clearer to say why the others fail


class Elimination(NamedTuple):
    """A step with the candidates that it strikes and those that it needs struck first.

    It is one link of a chain. `step.removes` stays empty until the chain is chosen.
    """

    step: Step
    removes: Packed
    needs: Packed
    supposed: bool = False


@cache
def partners(grid: Grid, digits: Digits, dotted: bool) -> Digits:
    """The digits that can stand across an edge from at least one of these."""
    if dotted:
        return consecutive(grid, digits)
    return digit_set(b for a in digits_in(digits) for b in grid.digits if abs(a - b) > 1)


def unpartnered(packing: Packing, state: Packed, step: Neighbours) -> Digits:
    """`dot-pair` and `gap-pair`: the digits that have no partner in the step's other cell."""
    grid = packing.grid
    others = (state >> (step.other * packing.width)) & grid.all_digits
    return grid.all_digits & ~partners(grid, others, step.technique == "dot-pair")


def neighbour_steps(ladder: Ladder, cell: Cell) -> list[Neighbours]:
    """A `dot-pair` or `gap-pair` step for each edge of a cell, with no removals yet."""
    return [steps[edge in ladder.dots] for edge, steps in _edges_of(ladder.packing, cell)]


def other_digits(grid: Grid, placed: Candidate) -> Removals:
    """The other digits of a cell that is being filled."""
    return {placed.cell: grid.all_digits & ~(1 << placed.digit)}


def across_edges(
    log: RoundLog, number: int, target: Packed, needed: Packed
) -> Iterator[Elimination]:
    """The pair steps that strike the target in a round, alone or with its cell's other needs."""
    packing, state = log.packing, log.states[number]
    grid, width = packing.grid, packing.width
    cell, digit = divmod(target.bit_length() - 1, width)
    wanted = (needed >> (cell * width)) & grid.all_digits
    for step in neighbour_steps(log.board.ladder, cell):
        lost = wanted & unpartnered(packing, state, step)
        if (lost >> digit) & 1:
            for digits in (lost,) if lost == 1 << digit else (lost, 1 << digit):
                needs = partners(grid, digits, step.technique == "dot-pair") << (step.other * width)
                yield Elimination(step, digits << (cell * width), needs)


@cache
def _edges_of(packing: Packing, cell: Cell) -> list[tuple[int, list[Neighbours]]]:
    grid = packing.grid
    return [
        (grid.edge(cell, other), [Neighbours(t, {}, cell, other) for t in ("gap-pair", "dot-pair")])
        for other in grid.neighbours[cell]
    ]


def placings(trial: Trial, number: int, target: Packed) -> Iterator[Elimination]:
    """The steps that write a digit in a round of a trial, where that forbids the target."""
    packing = trial.packing
    for digit in bits(trial.placed[number]):
        if (bans := trial.board.ladder.bans_of(digit)) & target:
            for link in last_options(packing, trial.states[number], digit):
                yield link._replace(removes=bans)


def last_options(packing: Packing, state: Packed, digit: Packed) -> list[Elimination]:
    """The `single` and `hidden` steps that write a digit."""
    return [link for link in _placements(packing, digit) if not link.needs & state]


@lru_cache(maxsize=9**3)
def _placements(packing: Packing, digit: Packed) -> list[Elimination]:
    placed = candidate_of(packing, digit)
    others = other_digits(packing.grid, placed)
    return [
        Elimination(
            ForcedDigit("hidden" if slot.line else "single", others, placed, slot), 0, mask ^ digit
        )
        for slot, mask in slots_of(packing, digit)
    ]


class RunSequence(NamedTuple):
    """One rising or falling sequence of digits for a run."""

    digits: Packed
    allows: Packed  # of its line: its own digits, and in the other cells the digits that it leaves


class RunFit(NamedTuple):
    """A run, with its sequences and what it strikes in one round."""

    step: RunStep
    counts: Sequence[RunSequence]
    strikes: Packed

    def links(
        self, log: RoundLog, number: int, target: Packed, needed: Packed
    ) -> Iterator[Elimination]:
        """The steps that strike the target. Each rival sequence fails on its cheapest digit."""
        state, start, widest = log.states[number], log.states[0], needed & self.strikes
        for removes in dict.fromkeys((widest, target)):
            needs = 0
            for digits, allows in self.counts:
                if allows & removes and digits & start == digits and not digits & needs:
                    gone = digits & ~state
                    needs |= min(bits(gone & needed & ~removes or gone), key=log.last_round)
            yield Elimination(self.step, removes, needs)


class SubsetFit(NamedTuple):
    """A pair or a triple, with what it needs and what it strikes."""

    step: Subset
    needs: Packed
    strikes: Packed

    def links(
        self, log: RoundLog, number: int, target: Packed, needed: Packed
    ) -> Iterator[Elimination]:
        yield Elimination(self.step, needed & self.strikes, self.needs)


def run_fits(ladder: Ladder, state: Packed) -> Iterator[RunFit]:
    """`run`: each run that strikes something."""
    for step, line, sequences in _runs_of(ladder):
        if strikes := _misfits(line & state, sequences):
            yield RunFit(step, sequences, strikes)


def struck_by(ladder: Ladder, link: Elimination, state: Packed) -> Packed:
    """What a link strikes from a state. Outside a fork, it takes all that it can from its cells.

    A run with many fittings does not, as its sentence must say why each struck candidate fails.
    """
    packing, step = ladder.packing, link.step
    if isinstance(step, Neighbours):
        lost = state & packing.spread([step.cell], unpartnered(packing, state, step))
        return lost & link.removes if link.supposed else lost
    if isinstance(step, RunStep):
        _, line, sequences = _run(packing, step.line, step.cells)
        is_listed = sum(digits & state == digits for digits, _ in sequences) <= MAX_LISTED_FITTINGS
        scope = _cells_of(packing, link) if is_listed else link.removes
        return scope & _misfits(line & state, sequences)
    if link.needs & state:
        return 0
    if isinstance(step, Subset):
        lost = packing.grid.all_digits & ~step.digits if step.hidden else step.digits
        return state & _cells_of(packing, link) & packing.spread(step.line.cells, lost)
    return link.removes & state


def _cells_of(packing: Packing, link: Elimination) -> Packed:
    return packing.fields_of({candidate_of(packing, bit).cell for bit in bits(link.removes)})


def _misfits(line: Packed, sequences: Sequence[RunSequence]) -> Packed:
    return line & ~union(allows for digits, allows in sequences if digits & line == digits)


@lru_cache(maxsize=1)
def _runs_of(ladder: Ladder) -> list[tuple[RunStep, Packed, list[RunSequence]]]:
    packing = ladder.packing
    return [_run(packing, *run) for run in dotted_runs(packing.grid, ladder.dots)]


@lru_cache(maxsize=128)
def _run(
    packing: Packing, line: Line, cells: tuple[Cell, ...]
) -> tuple[RunStep, Packed, list[RunSequence]]:
    rest = packing.spread((cell for cell in line.cells if cell not in cells), 1)
    sequences = []
    for count in counts(packing.grid, len(cells)):
        digits = sum(map(packing.bit, cells, count))
        sequences.append(
            RunSequence(digits, digits | rest * (packing.grid.all_digits & ~digit_set(count)))
        )
    return RunStep("run", {}, line, cells), packing.fields_of(line.cells), sequences


def subset_fits(ladder: Ladder, state: Packed) -> Iterator[SubsetFit]:
    """`pair` and `triple`: each one that strikes something."""
    candidates = ladder.packing.unpack(state)
    for line in ladder.packing.grid.lines:
        for fit in _subset_fits_in(
            ladder.packing, line, tuple([candidates[c] for c in line.cells])
        ):
            if fit.strikes & state:
                yield fit


@lru_cache(maxsize=256)  # most lines are the same from one round to the next
def _subset_fits_in(
    packing: Packing, line: Line, candidates: tuple[Digits, ...]
) -> list[SubsetFit]:
    left = dict(zip(line.cells, candidates, strict=True))
    cells = [cell for cell in line.cells if left[cell].bit_count() > 1]
    if len(cells) < 4:  # a pair among three open cells would leave a hidden single
        return []
    # A cell that is down to one digit may not be written yet, and is still a place for it.
    taken = union(left[cell] for cell in line.cells if cell not in cells)
    digits = digits_in(packing.grid.all_digits & ~taken)
    places = [sum([1 << at for at, c in enumerate(cells) if (left[c] >> d) & 1]) for d in digits]
    naked = [(some, held, False) for some, held in tight_subsets([left[cell] for cell in cells])]
    hidden = [
        (tuple(bits_of(spots)), digit_set(digits[at] for at in some), True)
        for some, spots in tight_subsets(places)
    ]
    found = []
    for some, held, is_hidden in sorted(naked + hidden, key=lambda subset: len(subset[0])):
        members = tuple(cells[at] for at in some)
        step = Subset("pair" if len(some) == 2 else "triple", {}, line, members, held, is_hidden)
        inside = packing.spread(members, packing.grid.all_digits & ~held)
        outside = packing.spread((cell for cell in line.cells if cell not in members), held)
        found.append(
            SubsetFit(step, outside, inside) if is_hidden else SubsetFit(step, inside, outside)
        )
    return found
