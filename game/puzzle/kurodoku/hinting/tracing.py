"""Traces which earlier steps, and which of their facts, a step depends on."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from math import inf
from operator import or_
from typing import NamedTuple

from game.puzzle.bits import bits_of, union
from game.puzzle.kurodoku.hinting.derivation import Step
from game.puzzle.kurodoku.techniques.facts import Facts, facts, fields_of, marks_in, striking
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.table import WHAT_IF

FEW_PLACES = 12  # that are traced one by one; more are traced size by size

Needs = dict[Step, Facts]


class TracedStep(NamedTuple):
    """A step of a chain, cut down to what the chain needs of it."""

    step: Step
    wanted: Facts
    given: Facts  # what it needs beside the board


class Tracer:
    def __init__(self, board: Position) -> None:
        self.board = board
        self._needs: dict[tuple[Step, Facts], Needs] = {}

    def chain(self, goal: Step, wanted: Facts, most: float = inf) -> list[TracedStep]:
        """The steps that the goal depends on, then the goal. Empty if over `most` are shown.

        If it depends on marks that are not drawn yet, this is instead the chain of such a mark.
        """
        waiting: Needs = defaultdict(int, {goal: wanted})
        links: list[TracedStep] = []
        while waiting:
            step = max(waiting, key=lambda step: step.number)
            wanted = waiting.pop(step)
            needs = self.needs(step, wanted)
            links.append(TracedStep(step, wanted, union(needs.values())))
            for other, some in needs.items():
                if other.is_shown and not other.supposed and marks_in(other.finding.gives):
                    return self.chain(other, some, most)
                waiting[other] |= some
            if sum(step.is_shown for step in (*waiting, *(link.step for link in links))) > most:
                return []
        return self._what_if_first(links[::-1])

    def _what_if_first(self, links: list[TracedStep]) -> list[TracedStep]:
        """Move the steps that the chain's what-if does not depend on to after it."""
        early = {link.step for link in links if link.step.dead_end}
        for step, wanted, _ in reversed(links):
            if step in early:
                early.update(self.needs(step, wanted))
        return sorted(links, key=lambda link: link.step not in early)

    def needs(self, step: Step, wanted: Facts) -> Needs:
        if (step, wanted) not in self._needs:
            self._needs[step, wanted] = dict(self._traced(step, wanted))
        return self._needs[step, wanted]

    def _traced(self, step: Step, wanted: Facts) -> Iterator[tuple[Step, Facts]]:
        if step.dead_end:
            yield step.dead_end, 0
            return
        if step.technique is WHAT_IF:  # a supposition
            return

        def holds(given: Facts) -> bool:
            position = self.board.after(given)
            if not wanted:
                return step.contradiction_in(position) is not None
            return step.giving(wanted, position) is not None

        yield from _needed_steps(self.board, step.earlier, holds)


def _needed_steps(
    board: Position, steps: Sequence[Step], holds: Callable[[Facts], bool]
) -> Iterator[tuple[Step, Facts]]:
    """Enough of these steps for a test to hold, each cut down, latest first.

    Techniques are monotone, so bisection finds the shortest prefix that is enough. Its last
    step is needed; the search then repeats on the steps before that one.
    """
    prefixes = list(accumulate((step.finding.gives for step in steps), or_, initial=0))
    kept, count = 0, len(steps)
    while count := _shortest_prefix(prefixes, count, kept, holds):
        count -= 1
        parts = _parts(board, steps[count].finding.gives & ~prefixes[count] & ~kept)
        some = _needed_parts(parts, kept | prefixes[count], holds)
        kept |= some
        yield steps[count], some


def _needed_parts(parts: list[Facts], given: Facts, holds: Callable[[Facts], bool]) -> Facts:
    if len(parts) == 1:
        return parts[0]
    prefixes = list(accumulate(parts, or_, initial=0))
    kept, count = 0, len(parts)
    while count := _shortest_prefix(prefixes, count, given | kept, holds):
        count -= 1
        kept |= parts[count]
    return kept


def _shortest_prefix(
    prefixes: list[Facts], most: int, given: Facts, holds: Callable[[Facts], bool]
) -> int:
    """Bisect for the first prefix that is enough, given that the one at `most` is."""
    if not most or holds(given):
        return 0
    shorter = range(most - 1, 0, -1)
    return most - bisect_left(shorter, True, key=lambda count: not holds(given | prefixes[count]))


def _parts(board: Position, gives: Facts) -> list[Facts]:
    """Split facts into parts that a sentence can name: marks, cells, or groups' places or sizes."""
    new, catalogue = fields_of(gives), board.catalogue
    if new.placed:
        return [gives]
    parts = [1 << bit for bit in bits_of(marks_in(gives))]
    if new.struck:
        parts += (gives & striking(board.grid.all_digits, 1 << c) for c in board.grid.cells)
    if new.dropped.bit_count() > 2 * FEW_PLACES:
        parts += (facts(dropped=new.dropped & sized) for sized in catalogue.of_size)
    else:
        places: dict[int, Facts] = defaultdict(int)
        for index in bits_of(new.dropped):
            places[catalogue.options[index].mask] |= facts(dropped=1 << index)
        parts += places.values()
    return [part for part in parts if part]
