"""Searches backwards from the candidates that must be struck for the fewest steps that strike them.

It is a beam search. Each chain grows at its front, by a step that strikes the last-struck candidate
that it still needs. So a step's premises always come before it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from game.puzzle.bits import union
from game.puzzle.renzoku.packed.ladder import Ladder
from game.puzzle.renzoku.packed.packing import Packed, bits
from game.puzzle.renzoku.packed.patterns import Pattern
from game.puzzle.renzoku.packed.rounds import PackedBoard, PackedFork, RoundLog, Trial
from game.puzzle.renzoku.techniques.eliminations import (
    Elimination,
    across_edges,
    other_digits,
    pattern_links,
    placings,
)
from game.puzzle.renzoku.techniques.forks import fork_of
from game.puzzle.renzoku.techniques.slots import slot_with, slots_of
from game.puzzle.renzoku.techniques.steps import DeadEnd, Supposition

BEAM_WIDTH = 3  # unfinished chains that are kept
FORKS_COMPARED = 3  # of those that strike the same candidate, shallowest first


class Chain(NamedTuple):
    links: tuple[Elimination, ...]
    removes: Packed
    needs: Packed  # what must be struck before it


Extender = Callable[[int, Packed, Packed, int], Iterable[Chain]]
PatternFinder = Callable[[Ladder, Packed], Iterable[Pattern]]


class Rounds(RoundLog):
    """The rounds played outside any fork, with the hard steps that each one found."""

    def __init__(self, board: PackedBoard, finders: Sequence[PatternFinder] = ()) -> None:
        super().__init__(board)
        self._finders = finders
        self._forced: dict[Packed, Packed] = {}
        self.patterns: dict[int, list[Pattern]] = {}
        self.packed_forks: dict[int, list[PackedFork]] = {}

    @property
    def forced(self) -> Packed:
        """The digits that the rounds so far force."""
        if (state := self.states[-1]) not in self._forced:
            self._forced[state] = self.board.forced(state)
        return self._forced[state]

    def advance(self) -> bool:
        """Play a round of pairs and patterns. Returns whether it changed anything."""
        ladder, state = self.board.ladder, self.states[-1]
        found = [pattern for find in self._finders for pattern in find(ladder, state)]
        self.patterns[len(self.states) - 1] = found
        return self.strike(ladder.pair_bans(state) | union(pattern.strikes for pattern in found))

    def chain_for(self, needed: Packed, limit: int) -> Chain | None:
        """The shortest chain found that strikes `needed`, or None if it is over the limit."""
        # A fork is found only after the rounds stall, however few of them it needs.
        after_forks = self.states[min(self.packed_forks)] if self.packed_forks else 0
        first = Chain((), 0, needed & self.states[0])
        return _shortest(self, self._extensions, [first], self.states[0], after_forks, limit)

    def _extensions(
        self, number: int, target: Packed, needed: Packed, limit: int
    ) -> Iterator[Chain]:
        if number in self.packed_forks:
            found = [fork for fork in self.packed_forks[number] if fork.strikes & target]
            for packed_fork in sorted(found, key=lambda fork: fork.rounds)[:FORKS_COMPARED]:
                for removes in dict.fromkeys((needed & packed_fork.strikes, target)):
                    if chain := fork_chain(packed_fork, removes, limit):
                        yield chain
            return
        links = list(across_edges(self, number, target, needed))
        for pattern in self.patterns.get(number, ()):
            if pattern.strikes & target:
                links += pattern_links(self, pattern, number, target, needed)
        yield from (Chain((link,), link.removes, link.needs) for link in links)


def fork_chain(packed_fork: PackedFork, removes: Packed, limit: int) -> Chain | None:
    """The chain of a fork: each choice with what follows from it, and then the conclusion."""
    packing = packed_fork.trials[0].packing
    fork = fork_of(packing, packed_fork._replace(strikes=removes))
    links: tuple[Elimination, ...] = ()
    needs = two_way = slot_with(packing, packed_fork.options)[1] ^ packed_fork.options
    for trial, choice in zip(packed_fork.trials, fork.choices, strict=True):
        ends = _dead_ends(trial) if trial.failed else [Chain((), 0, removes & trial.states[0])]
        branch = _shortest(
            trial, _trial_extender(trial), ends, trial.own, 0, limit - len(links) - 2
        )
        if branch is None:
            return None
        step = Supposition("fork", other_digits(packing.grid, choice), choice, fork)
        supposition = Elimination(step, trial.board.ladder.bans_of(trial.choice), 0)
        links += tuple(link._replace(supposed=True) for link in (supposition, *branch.links))
        needs |= branch.needs
    return Chain((*links, Elimination(fork, removes, two_way)), removes, needs)


def _trial_extender(trial: Trial) -> Extender:
    def extend(number: int, target: Packed, needed: Packed, _: int) -> Iterator[Chain]:
        links = *placings(trial, number, target), *across_edges(trial, number, target, needed)
        return (Chain((link,), link.removes, link.needs) for link in links)

    return extend


def _dead_ends(trial: Trial) -> list[Chain]:
    """A one-step chain for each slot that a trial has left with no option."""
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
    log: RoundLog, extend: Extender, chains: list[Chain], own: Packed, unranked: Packed, limit: int
) -> Chain | None:
    """Extend the chains until one needs none of `own` struck, and return the shortest found.

    What went in round n takes more than n steps, except for the `unranked`. That prunes the search.
    """
    best, least, start = None, inf, log.states[0]
    while chains:
        alive = []
        for chain in chains:
            if len(chain.links) + log.last_round(chain.needs & ~unranked) >= limit:
                continue
            if chain.needs & own:
                alive.append(chain)
            elif (cost := len(chain.links) + log.weight(chain.needs)) < least:
                best, least, limit = chain, cost, min(limit, cost - 1)
        if len(alive) > BEAM_WIDTH:
            alive.sort(key=lambda chain: len(chain.links) + log.weight(chain.needs))
        longer: dict[Packed, Chain] = {}
        for links, _, needed in alive[:BEAM_WIDTH]:
            number = log.last_round(needed & own)
            target = 1 << ((needed & own & log.states[number]).bit_length() - 1)
            for before, removes, needs in extend(number, target, needed, limit - len(links)):
                needs = ((needed & ~removes) | needs) & start
                longer.setdefault(needs, Chain(before + links, 0, needs))
        chains = list(longer.values())
    return best
