"""Finds the digits that the simplest techniques force, each with a short chain of steps."""

from collections.abc import Iterator
from typing import NamedTuple

from game.puzzle.bits import union
from game.puzzle.renzoku.hinting.chain import PatternFinder, Rounds
from game.puzzle.renzoku.packed.ladder import Ladder
from game.puzzle.renzoku.packed.packing import Packed, bits
from game.puzzle.renzoku.packed.rounds import PackedBoard, packed_forks
from game.puzzle.renzoku.techniques.eliminations import Elimination, last_options
from game.puzzle.renzoku.techniques.forks import NO_LIMIT

MAX_FAIR_STEPS = 10  # steps: a search that stops here is quick, so it is tried first
SHORT_ENOUGH = 4  # steps: a chain of no more is good enough to look no further
FORK_OVERHEAD = 3  # steps of a fork that are not reasoning: choice, dead end and verdict
LATER_ROUNDS = 2  # after the first that forces a digit, as a later one may have a shorter chain


class Proof(NamedTuple):
    digit: Packed
    links: tuple[Elimination, ...]  # the last one writes it

    @property
    def steps(self) -> int:
        """The number of steps that Why? shows."""
        return len(self.links) - 1


def shortest_proofs(board: PackedBoard) -> list[Proof]:
    """The proofs that tie for fewest steps; none if the ladder stalls."""
    if board.forced(board.candidates):
        return _trace_proofs(Rounds(board), 0)
    return fair_proofs(board) or _long_proofs(board)


def fair_proofs(board: PackedBoard) -> list[Proof]:
    """The shortest proofs where easy techniques stall; none if over MAX_FAIR_STEPS."""
    medium = _until_forced(board)
    if medium.forced:
        return _most_compact(board, _trace_proofs(medium, MAX_FAIR_STEPS))
    proofs = _by_patterns(board, MAX_FAIR_STEPS) or _by_forks(board, MAX_FAIR_STEPS)
    return _most_compact(board, proofs)


def _most_compact(board: PackedBoard, proofs: list[Proof]) -> list[Proof]:
    """Those that need reasons for the fewest cells. The generator has to follow each of them."""
    if len(proofs) < 2:
        return proofs
    packing = board.ladder.packing
    empty = packing.empty_fields(board.written)
    cells = [packing.cells_holding(empty & union(one.needs for one in p.links)) for p in proofs]
    return [proof for proof, count in zip(proofs, cells, strict=True) if count == min(cells)]


def proofs_of(board: PackedBoard, digit: Packed) -> list[Proof]:
    """The shortest proofs of one digit, by the simplest techniques that give a short one."""
    for finders in (), (Ladder.runs,), (Ladder.runs, Ladder.subsets):
        rounds = Rounds(board, finders)
        while not rounds.forced & digit and rounds.advance():
            pass
        proofs = [
            Proof(digit, (*chain.links, last))
            for last in last_options(rounds.packing, rounds.states[-1], digit)
            if (chain := rounds.chain_for(last.needs, MAX_FAIR_STEPS))
        ]
        if proofs:
            least = min(proof.steps for proof in proofs)
            return [proof for proof in proofs if proof.steps == least]
    return []


def _long_proofs(board: PackedBoard) -> list[Proof]:
    medium = _until_forced(board)
    if medium.forced:
        return _trace_proofs(medium, NO_LIMIT)
    proofs = _by_patterns(board, NO_LIMIT)
    return _by_forks(board, proofs[0].steps - 1 if proofs else NO_LIMIT) or proofs


def _by_patterns(board: PackedBoard, limit: int) -> list[Proof]:
    """Proofs by runs, pairs and triples. Runs go first: they are quick, and usually enough."""
    proofs = _trace_proofs(_until_forced(board, Ladder.runs), limit)
    if proofs and (limit := proofs[0].steps - 1) < SHORT_ENOUGH:
        return proofs
    return _trace_proofs(_until_forced(board, Ladder.runs, Ladder.subsets), limit) or proofs


def _by_forks(board: PackedBoard, limit: int) -> list[Proof]:
    """Proofs by forks. A failed choice forces a digit at once, so agreeing forks come last."""
    rounds = _until_forced(board, Ladder.runs, Ladder.subsets)
    if rounds.forced:
        rounds.states.pop()
    while not rounds.forced:
        if len(rounds.packed_forks) * FORK_OVERHEAD >= limit / 2:
            return []
        found = list(packed_forks(rounds, limit - FORK_OVERHEAD))
        found = [fork for fork in found if len(fork.trials) == 1] or found
        rounds.packed_forks[len(rounds.states) - 1] = found
        if not rounds.strike(union(fork.strikes for fork in found)):
            return []
        while not rounds.forced and rounds.advance():
            pass
    return _trace_proofs(rounds, limit, later_rounds=0)


def _until_forced(board: PackedBoard, *finders: PatternFinder) -> Rounds:
    rounds = Rounds(board, finders)
    while rounds.advance() and not rounds.forced:
        pass
    return rounds


def _trace_proofs(rounds: Rounds, limit: int, later_rounds: int = LATER_ROUNDS) -> list[Proof]:
    """The shortest proofs of the digits forced at the end of the rounds, if within the limit."""
    proofs: list[Proof] = []
    seen: set[Packed] = set()
    while rounds.forced:
        for digit, last in _goals(rounds, seen):
            if chain := rounds.chain_for(last.needs, limit):
                if len(chain.links) < limit:
                    proofs, limit = [], len(chain.links)
                proofs.append(Proof(digit, (*chain.links, last)))
        later_rounds -= 1
        is_short = limit <= max(SHORT_ENOUGH, len(rounds.states))
        if later_rounds < 0 or is_short or not rounds.advance():
            break
    return proofs


def _goals(rounds: Rounds, seen: set[Packed]) -> Iterator[tuple[Packed, Elimination]]:
    """The forced digits not seen before, the most promising first."""
    state = rounds.states[-1]
    goals = [
        (digit, link)
        for digit in bits(rounds.forced)
        for link in last_options(rounds.packing, state, digit)
        if link.needs not in seen
    ]
    seen.update(link.needs for _, link in goals)
    return iter(sorted(goals, key=lambda goal: rounds.weight(goal[1].needs)))
