"""When the techniques stall: suppose something false, and follow it to a broken rule.

The solution only chooses what to suppose. No proof uses it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.puzzle.bits import bits_of, lowest, mask_of, union
from game.puzzle.kurodoku.hinting.derivation import (
    COMPARING,
    SIMPLE,
    DeadEndError,
    Derivation,
    Step,
)
from game.puzzle.kurodoku.hinting.tracing import TracedStep, Tracer
from game.puzzle.kurodoku.ladder import settle_position
from game.puzzle.kurodoku.model import Kurodoku
from game.puzzle.kurodoku.techniques.facts import (
    Facts,
    Finding,
    facts,
    marks_in,
    placing,
    striking,
)
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.position import FEW_WAYS, MAX_WAYS, Position
from game.puzzle.kurodoku.techniques.table import ADVANCED, WHAT_IF

MAX_STEPS = 8  # of one what-if, with its supposition and its contradiction
MAX_TRACED = 12  # steps of one that may yet be cut down to that
MAX_ADVANCED_ROUNDS = 4  # rounds of advanced techniques in one trial
FEW_CANDIDATES = 3
_ROUNDS = [technique for technique in ADVANCED if technique not in COMPARING], COMPARING


class Supposition(NamedTuple):
    false: Facts
    true: Facts  # what holds if that does not
    cells: CellMask


class Refutation(NamedTuple):
    supposition: Supposition
    script: tuple[TracedStep, ...]  # the steps that are shown, from there to the contradiction


@lru_cache(maxsize=8)
def proof_cache(puzzle: Kurodoku) -> dict[Facts, list[Refutation]]:
    """The proofs found so far, by the stall that they were found at, earliest first."""
    return {}


def what_if(stalled: Derivation, solved: Position) -> list[Step]:
    """One what-if step for a stall, or none. It searches only if no cached proof applies."""
    position, kept = stalled.position, proof_cache(stalled.position.puzzle)
    for stall, proofs in kept.items():
        if not stall & ~position.known and (steps := _first_useful(stalled, proofs)):
            return steps
    if position.known not in kept:
        kept[position.known] = _search(position, solved)
    return _first_useful(stalled, kept[position.known])


def _first_useful(stalled: Derivation, proofs: Iterable[Refutation]) -> list[Step]:
    """The first proof that still gives a new fact, as a step of this derivation."""
    for proof in proofs:
        _, true, cells = proof.supposition
        if true & ~stalled.position.known and (end := _replay(stalled, proof)):
            end = _from_the_board(stalled.start, proof, end) or end
            return [replace(stalled.step(WHAT_IF, Finding(true, cells)), dead_end=end)]
    return []


def _from_the_board(board: Position, proof: Refutation, end: Step) -> Step | None:
    """Replay a proof with no step before it, so that the hint opens with its supposition.

    The earlier steps that it needs move inside it. None if that would make it too long.
    """
    start = Derivation(board)
    if alone := _replay(start, proof):
        return alone
    chain = Tracer(board).chain(end, 0, MAX_TRACED)
    if not chain or chain[-1].step is not end:
        return None
    script = tuple(one for one in chain if one.step.is_shown and one.step.technique is not WHAT_IF)
    whole = _shortened(start, proof._replace(script=script))
    return _replay(start, whole) if whole else None


def _replay(stalled: Derivation, proof: Refutation) -> Step | None:
    """Replay a proof one step at a time. Returns its contradiction, or None."""
    trial = Derivation(stalled.position, stalled.steps, supposed=True)
    try:
        _suppose(trial, proof.supposition)
        for step, wanted, _ in proof.script:
            found = trial.found([step.technique], lowest(step.finding.subject), step.max_ways)
            gains = {(one.finding.gives & wanted).bit_count(): one for one in found}
            if best := max(gains, default=0):
                trial.take([gains[best]])
        trial.found(SIMPLE)  # steps taken one at a time may break another rule first
    except DeadEndError as end:
        return end.step
    return None


def _shortened(stalled: Derivation, proof: Refutation) -> Refutation | None:
    """Drop steps until the proof is within the limit; None if it cannot be."""
    script = proof.script
    for place in reversed(range(len(script) - 1)):
        if len(script) < MAX_STEPS or len(script) - (place + 1) >= MAX_STEPS:
            break
        shorter = script[:place] + script[place + 1 :]
        if _replay(stalled, proof._replace(script=shorter)):
            script = shorter
    proof = proof._replace(script=script)
    return proof if len(script) < MAX_STEPS and _replay(stalled, proof) else None


def _search(stall: Position, solved: Position) -> list[Refutation]:
    """Refute the most rewarding supposition that has a short proof. Shortest proofs first."""
    for max_ways, suppositions in product((FEW_WAYS, MAX_WAYS), (_about_groups, _about_the_rest)):
        by_worth = defaultdict(list)
        for one in suppositions(stall, solved):
            by_worth[_worth(stall, one)].append(one)
        for worth in sorted(by_worth, reverse=True):
            proofs = (_refute(stall, one, max_ways) for one in by_worth[worth])
            if found := sorted(filter(None, proofs), key=lambda proof: len(proof.script)):
                return found
    return []


def _worth(stall: Position, supposition: Supposition) -> tuple[bool, int]:
    """Whether its denial settles a cell or edge, and how many marks basic techniques then have.

    A denial that settles something ends the hint, which so needs no second supposition.
    """
    denied = stall.after(supposition.true)
    settles = marks_in(supposition.true) or denied.digits_of(supposition.cells).bit_count() == 1
    return bool(settles), marks_in(settle_position(denied, advanced=False).known).bit_count()


def _refute(stall: Position, supposition: Supposition, max_ways: int) -> Refutation | None:
    """Follow a supposition to a contradiction. None if no short proof is found."""
    trial = Derivation(stall, supposed=True)
    try:
        _suppose(trial, supposition)
        _take_basic_steps(trial)
        for _ in range(MAX_ADVANCED_ROUNDS):
            rounds = (trial.found(some, max_ways=max_ways) for some in _ROUNDS)
            if not trial.take(next(filter(None, rounds), [])):
                break
            _take_basic_steps(trial)
    except DeadEndError as end:
        if chain := Tracer(stall).chain(end.step, 0, MAX_TRACED):
            script = tuple(link for link in chain if link.step.is_shown)[1:]
            return _shortened(Derivation(stall), Refutation(supposition, script))
    return None


def _take_basic_steps(trial: Derivation) -> None:
    while trial.take(trial.found(SIMPLE)):
        pass


def _suppose(trial: Derivation, supposition: Supposition) -> None:
    # Kept whole, as a hint may state it before the cell's other candidates are struck.
    whole = Finding(supposition.false, supposition.cells)
    trial.take([replace(trial.step(WHAT_IF, whole), finding=whole)])


def _about_groups(stall: Position, solved: Position) -> Iterator[Supposition]:
    """Suppositions about an arrow's digit or a cell beside a group, which lead furthest."""
    yield from _digits(stall, solved, stall.arrows_at(-1))
    yield from _shading(stall, solved, stall.geometry.rim(stall.shaded))


def _about_the_rest(stall: Position, solved: Position) -> Iterator[Supposition]:
    geometry = stall.geometry
    few = mask_of(c for c in stall.grid.cells if stall.candidates[c].bit_count() <= FEW_CANDIDATES)
    yield from _digits(stall, solved, few & ~stall.arrows_at(-1))
    yield from _shading(stall, solved, geometry.cells & ~geometry.rim(stall.shaded))
    beside = geometry.touching(stall.shaded | union(stall.partition.joined))
    for bit in bits_of(beside & stall.unwalled & ~stall.joins):
        yield _either(solved, facts(walls=1 << bit), facts(joins=1 << bit), geometry.ends(1 << bit))


def _digits(stall: Position, solved: Position, cells: CellMask) -> Iterator[Supposition]:
    for cell in bits_of(cells & ~stall.placed):
        for digit in bits_of(stall.candidates[cell] & ~solved.candidates[cell]):
            yield Supposition(placing(digit, cell), striking(1 << digit, 1 << cell), 1 << cell)


def _shading(stall: Position, solved: Position, cells: CellMask) -> Iterator[Supposition]:
    for cell in bits_of(cells & ~stall.shaded & ~stall.unshaded):
        yield _either(solved, facts(shaded=1 << cell), facts(unshaded=1 << cell), 1 << cell)


def _either(solved: Position, one: Facts, other: Facts, cells: CellMask) -> Supposition:
    return Supposition(other, one, cells) if one & solved.known else Supposition(one, other, cells)
