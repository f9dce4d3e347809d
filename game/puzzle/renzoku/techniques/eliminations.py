"""The explaining form of the techniques: what a step strikes, and what must be struck before it."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from game.puzzle.grid import Cell, Digits, Grid, digit_set, digits_in
from game.puzzle.renzoku.model import consecutive
from game.puzzle.renzoku.packed.ladder import Ladder
from game.puzzle.renzoku.packed.packing import Packed, Packing, bits
from game.puzzle.renzoku.packed.patterns import Pattern, run_of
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
    others = packing.digits_at(state, step.other)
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
    wanted = packing.digits_at(needed, cell)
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


def pattern_links(
    log: RoundLog, pattern: Pattern, number: int, target: Packed, needed: Packed
) -> Iterator[Elimination]:
    """The steps by which a pattern strikes the target in a round.

    For a run, each rival sequence fails on its cheapest digit.
    """
    step, widest = pattern.step, needed & pattern.strikes
    if isinstance(step, Subset):
        yield Elimination(step, widest, pattern.needs)
        return
    state, start = log.states[number], log.states[0]
    for removes in dict.fromkeys((widest, target)):
        needs = 0
        for digits, allows in run_of(log.packing, step.line, step.cells).sequences:
            if allows & removes and digits & start == digits and not digits & needs:
                gone = digits & ~state
                needs |= min(bits(gone & needed & ~removes or gone), key=log.last_round)
        yield Elimination(step, removes, needs)


def struck_by(packing: Packing, link: Elimination, state: Packed) -> Packed:
    """What a link strikes from a state. Outside a fork, it takes all that it can from its cells.

    A run with many fittings does not, as its sentence must say why each struck candidate fails.
    """
    step = link.step
    if isinstance(step, Neighbours):
        lost = state & packing.spread([step.cell], unpartnered(packing, state, step))
        return lost & link.removes if link.supposed else lost
    if isinstance(step, RunStep):
        run = run_of(packing, step.line, step.cells)
        fittings = sum(digits & state == digits for digits, _ in run.sequences)
        scope = _cells_of(packing, link) if fittings <= MAX_LISTED_FITTINGS else link.removes
        return scope & run.misfits(state)
    if link.needs & state:
        return 0
    if isinstance(step, Subset):
        lost = packing.grid.all_digits & ~step.digits if step.hidden else step.digits
        return state & _cells_of(packing, link) & packing.spread(step.line.cells, lost)
    return link.removes & state


def _cells_of(packing: Packing, link: Elimination) -> Packed:
    return packing.fields_of({candidate_of(packing, bit).cell for bit in bits(link.removes)})
