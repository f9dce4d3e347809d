"""When the techniques stall: suppose something false, and follow it to a broken rule.

The solution only chooses what to suppose. No proof uses it.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from game.puzzle.bits import bits_of, lowest, mask_of, union
from game.puzzle.kurodoku.hinting.derivation import (
    COMPARING,
    FEW_WAYS,
    SIMPLE,
    DeadEndError,
    Derivation,
    Step,
)
from game.puzzle.kurodoku.hinting.tracing import TracedStep, Tracer
from game.puzzle.kurodoku.model import Kurodoku
from game.puzzle.kurodoku.techniques.facts import (
    Facts,
    Finding,
    facts,
    fields_of,
    placing,
    striking,
)
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.position import MAX_WAYS, Position
from game.puzzle.kurodoku.techniques.table import ADVANCED, WHAT_IF

MAX_STEPS = 8  # of one what-if, with its supposition and its contradiction
MAX_TRACED = 12  # steps of one that may yet be cut down to that
MAX_ADVANCED_ROUNDS = 8  # rounds of advanced techniques in one trial
ENOUGH = 3  # proofs, at which a costly search stops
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


def what_ifs(stalled: Derivation, solved: Position) -> list[Step]:
    """What-if steps for a stalled derivation. It searches only if no cached proof applies."""
    position, kept = stalled.position, proof_cache(stalled.position.puzzle)
    for stall, proofs in kept.items():
        if not stall & ~position.known and (steps := _replay_proofs(stalled, proofs)):
            return steps
    if position.known not in kept:
        kept[position.known] = _search(position, solved)
    return _replay_proofs(stalled, kept[position.known])


def _replay_proofs(stalled: Derivation, proofs: Iterable[Refutation]) -> list[Step]:
    """The proofs that still give a new fact, as steps of this derivation."""
    steps = []
    for proof in proofs:
        _, true, cells = proof.supposition
        if true & ~stalled.position.known and (end := _replay(stalled, proof)):
            steps.append(replace(stalled.step(WHAT_IF, Finding(true, cells)), dead_end=end))
    return steps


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
    """All refutations by basic techniques, or else the first few by advanced ones."""
    for max_ways, suppositions in product(
        (2 * FEW_WAYS, MAX_WAYS), (_about_groups, _about_the_rest)
    ):
        trials = [_Trial(stall, one, max_ways) for one in suppositions(stall, solved)]
        proofs = [proof for trial in trials if (proof := trial.advance())]
        for _ in range(MAX_ADVANCED_ROUNDS):
            if not proofs:
                trials.sort(key=_Trial.progress, reverse=True)
                proofs = list(islice(filter(None, map(_Trial.advance, trials)), ENOUGH))
        if proofs:
            return sorted(proofs, key=lambda proof: len(proof.script))
    return []


class _Trial:
    """One supposition, followed a stage at a time."""

    def __init__(self, stall: Position, supposition: Supposition, max_ways: int) -> None:
        self._stall, self._supposition, self._max_ways = stall, supposition, max_ways
        self._derivation = Derivation(stall, supposed=True)
        self._over = False

    def progress(self) -> int:
        new = fields_of(self._derivation.position.known & ~self._stall.known)
        return (new.placed | new.shaded | new.unshaded).bit_count() + new.struck.bit_count()

    def advance(self) -> Refutation | None:
        """Take the supposition, or else one advanced round, and then all basic steps."""
        derivation = self._derivation
        if self._over:
            return None
        try:
            if derivation.steps:
                touched = self._touched() if self._max_ways < MAX_WAYS else -1
                rounds = (derivation.found(some, touched, self._max_ways) for some in _ROUNDS)
                self._over = not derivation.take(next(filter(None, rounds), []))
            else:
                _suppose(derivation, self._supposition)
            while not self._over and derivation.take(derivation.found(SIMPLE)):
                pass
        except DeadEndError as end:
            self._over = True
            if chain := Tracer(self._stall).chain(end.step, 0, MAX_TRACED):
                script = tuple(link for link in chain if link.step.is_shown)[1:]
                return _shortened(Derivation(self._stall), Refutation(self._supposition, script))
        return None

    def _touched(self) -> CellMask:
        """The cells where the supposition has changed marks or groups, to search next."""
        stall, position = self._stall, self._derivation.position
        new = fields_of(position.known & ~stall.known)
        cells = new.placed | new.shaded | new.unshaded | stall.geometry.ends(new.walls | new.joins)
        groups = (p for p, options in position.patches.items() if stall.patches.get(p) != options)
        return cells | stall.geometry.rim(cells) | union(groups)


def _suppose(trial: Derivation, supposition: Supposition) -> None:
    trial.take([trial.step(WHAT_IF, Finding(supposition.false, supposition.cells))])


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
