"""Works back from the candidates that must be gone to the fewest steps that strike them.

The search keeps a few unfinished chains. Each grows at its front, by a step for the last to go of
the candidates that it still needs. So a step's premises are always told before it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from game.puzzle.bits import union
from game.puzzle.renzoku.packed.ladder import Ladder
from game.puzzle.renzoku.packed.packing import Packed, bits
from game.puzzle.renzoku.packed.rounds import PackedBoard, RoundLog, Split, Trial
from game.puzzle.renzoku.techniques.eliminations import (
    Elimination,
    Lock,
    RunFit,
    across_edges,
    placings,
    rivals,
)
from game.puzzle.renzoku.techniques.forks import fork_of
from game.puzzle.renzoku.techniques.slots import slot_with, slots_of
from game.puzzle.renzoku.techniques.steps import DeadEnd, Supposition

BREADTH = 3  # unfinished chains that are kept
FORKS_WEIGHED = 3  # of those that strike the same candidate, shallowest first


class Chain(NamedTuple):
    links: tuple[Elimination, ...]
    removes: Packed
    needs: Packed  # what must be gone before it


Ways = Callable[[int, Packed, Packed, int], Iterable[Chain]]
Finder = Callable[[Ladder, Packed], Iterable[RunFit | Lock]]


class Rounds(RoundLog):
    """The outright rounds, with the hard steps that each one found."""

    def __init__(self, board: PackedBoard, finders: Sequence[Finder] = ()) -> None:
        super().__init__(board)
        self._finders = finders
        self._forced: dict[Packed, Packed] = {}
        self.patterns: dict[int, list[RunFit | Lock]] = {}
        self.splits: dict[int, list[Split]] = {}

    @property
    def forced(self) -> Packed:
        """The digits that the rounds so far force."""
        if (state := self.states[-1]) not in self._forced:
            self._forced[state] = self.board.forced(state)
        return self._forced[state]

    def advance(self) -> bool:
        """Plays a round of pairs and patterns, if it changes anything."""
        ladder, state = self.board.ladder, self.states[-1]
        found = [pattern for find in self._finders for pattern in find(ladder, state)]
        self.patterns[len(self.states) - 1] = found
        return self.strike(ladder.pair_bans(state) | union(pattern.strikes for pattern in found))

    def chain_for(self, needed: Packed, limit: int) -> Chain | None:
        # A fork is found only when the rounds are spent, however few of them it needs.
        after_forks = self.states[min(self.splits)] if self.splits else 0
        first = Chain((), 0, needed & self.states[0])
        return _shortest(self, self._ways, [first], self.states[0], after_forks, limit)

    def _ways(self, number: int, target: Packed, needed: Packed, limit: int) -> Iterator[Chain]:
        if number in self.splits:
            found = [split for split in self.splits[number] if split.strikes & target]
            found.sort(key=lambda split: sum(len(trial.placed) for trial in split.trials))
            for split in found[:FORKS_WEIGHED]:
                for removes in dict.fromkeys((needed & split.strikes, target)):
                    if chain := fork_chain(split, removes, limit):
                        yield chain
            return
        links = list(across_edges(self, number, target, needed))
        for pattern in self.patterns.get(number, ()):
            if pattern.strikes & target:
                links += pattern.links(self, number, target, needed)
        yield from (Chain((link,), link.removes, link.needs) for link in links)


def fork_chain(split: Split, removes: Packed, limit: int) -> Chain | None:
    """Each choice and what follows from it, and then what the fork keeps."""
    packing = split.trials[0].packing
    fork = fork_of(packing, split._replace(strikes=removes))
    links: tuple[Elimination, ...] = ()
    needs = two_way = slot_with(packing, split.options)[1] ^ split.options
    for trial, choice in zip(split.trials, fork.choices, strict=True):
        ends = _dead_ends(trial) if trial.failed else [Chain((), 0, removes & trial.states[0])]
        branch = _shortest(trial, _ways_in(trial), ends, trial.own, 0, limit - len(links) - 2)
        if branch is None:
            return None
        step = Supposition("fork", rivals(packing.grid, choice), choice, fork)
        supposition = Elimination(step, trial.board.ladder.bans_of(trial.choice), 0)
        links += tuple(link._replace(supposed=True) for link in (supposition, *branch.links))
        needs |= branch.needs
    return Chain((*links, Elimination(fork, removes, two_way)), removes, needs)


def _ways_in(trial: Trial) -> Ways:
    def ways(number: int, target: Packed, needed: Packed, _: int) -> Iterator[Chain]:
        links = *placings(trial, number, target), *across_edges(trial, number, target, needed)
        return (Chain((link,), link.removes, link.needs) for link in links)

    return ways


def _dead_ends(trial: Trial) -> list[Chain]:
    """The slots that a trial has emptied."""
    *_, before, last = trial.packing.everything, *trial.states
    slots = {
        options: slot
        for bit in bits(before ^ last)
        for slot, options in slots_of(trial.packing, bit)
        if not options & last
    }
    return [
        Chain((Elimination(DeadEnd("fork", {}, slot), 0, options),), 0, options & trial.states[0])
        for options, slot in slots.items()
    ]


def _shortest(
    trail: RoundLog, ways: Ways, chains: list[Chain], own: Packed, unranked: Packed, limit: int
) -> Chain | None:
    """The shortest way found to extend one of the chains until it needs nothing that is `own`.

    What went in round n takes more than n steps, but for the `unranked`. That cuts the search.
    """
    best, least, start = None, inf, trail.states[0]
    while chains:
        alive = []
        for chain in chains:
            if len(chain.links) + trail.last_round(chain.needs & ~unranked) >= limit:
                continue
            if chain.needs & own:
                alive.append(chain)
            elif (cost := len(chain.links) + trail.weight(chain.needs)) < least:
                best, least, limit = chain, cost, min(limit, cost - 1)
        if len(alive) > BREADTH:
            alive.sort(key=lambda chain: len(chain.links) + trail.weight(chain.needs))
        longer: dict[Packed, Chain] = {}
        for links, _, needed in alive[:BREADTH]:
            number = trail.last_round(needed & own)
            target = 1 << ((needed & own & trail.states[number]).bit_length() - 1)
            for before, removes, needs in ways(number, target, needed, limit - len(links)):
                needs = ((needed & ~removes) | needs) & start
                longer.setdefault(needs, Chain(before + links, 0, needs))
        chains = list(longer.values())
    return best
