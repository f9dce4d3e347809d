"""The digits that a board forces at the lowest level, each with a short chain."""

from collections.abc import Iterator
from typing import NamedTuple

from game.puzzle.bits import union
from game.puzzle.renzoku.hinting.chain import Finder, Rounds
from game.puzzle.renzoku.packed.packing import Packed, bits
from game.puzzle.renzoku.packed.rounds import PackedBoard, splits
from game.puzzle.renzoku.techniques.eliminations import Elimination, last_options, locks, run_fits
from game.puzzle.renzoku.techniques.forks import ENDLESS

FAIR = 10  # steps: a search that stops here is quick, so it is tried first
SHORT = 4  # steps: a chain of no more is good enough to look no further
FORK_FRAME = 3  # steps of a fork that are not reasoning: the choice, the dead end and the verdict
LATER_ROUNDS = 2  # after the first that forces a digit, as a later one may have a shorter chain


class Proof(NamedTuple):
    digit: Packed
    links: tuple[Elimination, ...]  # the last one writes it

    @property
    def steps(self) -> int:
        """Those under Why?."""
        return len(self.links) - 1


def shortest_proofs(board: PackedBoard) -> list[Proof]:
    """The proofs that tie for fewest steps; none if the ladder stalls."""
    if board.forced(board.candidates):
        return _traced(Rounds(board), 0)
    return fair_proofs(board) or _long_proofs(board)


def fair_proofs(board: PackedBoard) -> list[Proof]:
    """The same where easy techniques have stalled, but none if they are longer than FAIR."""
    medium = _until_forced(board)
    if medium.forced:
        return _traced(medium, FAIR)
    return _by_patterns(board, FAIR) or _by_forks(board, FAIR)


def _long_proofs(board: PackedBoard) -> list[Proof]:
    medium = _until_forced(board)
    if medium.forced:
        return _traced(medium, ENDLESS)
    proofs = _by_patterns(board, ENDLESS)
    return _by_forks(board, proofs[0].steps - 1 if proofs else ENDLESS) or proofs


def _by_patterns(board: PackedBoard, limit: int) -> list[Proof]:
    """Runs are quick to find, and nearly always enough."""
    proofs = _traced(_until_forced(board, run_fits), limit)
    if proofs and (limit := proofs[0].steps - 1) < SHORT:
        return proofs
    return _traced(_until_forced(board, run_fits, locks), limit) or proofs


def _by_forks(board: PackedBoard, limit: int) -> list[Proof]:
    """A choice that fails forces a digit at once. Forks that agree wait until none fails."""
    rounds = _until_forced(board, run_fits, locks)
    if rounds.forced:
        rounds.states.pop()
    while not rounds.forced:
        if len(rounds.splits) * FORK_FRAME >= limit / 2:
            return []
        found = list(splits(rounds, limit - FORK_FRAME))
        found = [split for split in found if len(split.trials) == 1] or found
        rounds.splits[len(rounds.states) - 1] = found
        if not rounds.strike(union(split.strikes for split in found)):
            return []
        while not rounds.forced and rounds.advance():
            pass
    return _traced(rounds, limit, later_rounds=0)


def _until_forced(board: PackedBoard, *finders: Finder) -> Rounds:
    rounds = Rounds(board, finders)
    while rounds.advance() and not rounds.forced:
        pass
    return rounds


def _traced(rounds: Rounds, limit: int, later_rounds: int = LATER_ROUNDS) -> list[Proof]:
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
        if later_rounds < 0 or limit <= max(SHORT, len(rounds.states)) or not rounds.advance():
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
