"""The fork: follows both choices of a slot with easy and medium techniques."""

from collections.abc import Iterator

from game.puzzle.grid import digits_in
from game.puzzle.renzoku.techniques import finders
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.steps import (
    Branch,
    Candidate,
    DeadEnd,
    Filling,
    Fork,
    Slot,
    Supposition,
    cell_slot,
    line_slot,
)

# Rounds to go on after the first dead end: one that is found later may take fewer steps to tell.
EXTRA_ROUNDS = 2


def shortest_forks(position: Position) -> Iterator[Fork]:
    """The choices that fail soonest or, if none fails, what both choices of a slot agree on."""
    choices = dict(_two_way_slots(position))
    trials = {choice: Trial(position, choice) for both in choices.values() for choice in both}
    if failed := _race(list(trials.values())):
        for trial in failed:
            slot = next(slot for slot, both in choices.items() if trial.choice in both)
            yield _refuted(slot, trial)
        return
    # Of forks that remove the same digit the first is the one told, so short ones go first.
    for slot in sorted(choices, key=lambda s: sum(len(trials[c].position.log) for c in choices[s])):
        yield from _agreed(position, slot, *(trials[choice] for choice in choices[slot]))


def every_fork(position: Position) -> Iterator[Fork]:
    """Each fork followed to its end, as a player may follow any."""
    trials: dict[Candidate, Trial] = {}
    for slot, choices in _two_way_slots(position):
        for choice in (choice for choice in choices if choice not in trials):
            trial = trials[choice] = Trial(position, choice)
            while trial.advance():
                pass
            if trial.failed:
                yield _refuted(slot, trial)
        first, second = (trials[choice] for choice in choices)
        if not first.failed and not second.failed:
            yield from _agreed(position, slot, first, second)


def fill(position: Position, step: Filling) -> None:
    """Writes a digit and removes what it forbids."""
    position.apply(step)
    for direct in finders.forbidden_by(position, step.placed):
        position.apply(direct)


class Trial:
    """One choice, followed a round at a time on a copy of the position."""

    def __init__(self, position: Position, choice: Candidate) -> None:
        self.choice = choice
        self.position = position.copy()
        self.failed = False
        self._start = len(position.log)
        removes = finders.rivals(position.puzzle.grid, choice)
        fill(self.position, Supposition("fork", removes, choice))

    def advance(self) -> bool:
        """Plays one round, and says whether there may be more."""
        position = self.position
        if slot := next(_exhausted_slots(position), None):
            position.apply(DeadEnd("fork", {}, slot))
            self.failed = True
            return False
        if placements := [*finders.singles(position), *finders.hidden_singles(position)]:
            for step in placements:
                # If an earlier one took this option away, the next round finds the dead end.
                if position.allows(step.placed) and not position.digits[step.placed.cell]:
                    fill(position, step)
            return True
        eliminations = [*finders.dot_pairs(position), *finders.gap_pairs(position)]
        for elimination in eliminations:
            position.apply(elimination)
        return bool(eliminations)

    def branch(self) -> Branch:
        return Branch(self.choice, tuple(self.position.log), self._start)


def _refuted(slot: Slot, trial: Trial) -> Fork:
    cell, digit = trial.choice
    return Fork("fork", {cell: 1 << digit}, slot, (trial.branch(),))


def _agreed(position: Position, slot: Slot, first: Trial, second: Trial) -> Iterator[Fork]:
    """The fork that removes what both trials have lost, if they have lost anything."""
    outcomes = zip(first.position.candidates, second.position.candidates, strict=True)
    removes = {
        cell: lost
        for cell, (one, other) in enumerate(outcomes)
        if (lost := position.candidates[cell] & ~(one | other))
    }
    if removes:
        yield Fork("fork", removes, slot, (first.branch(), second.branch()))


def _race(trials: list[Trial]) -> list[Trial]:
    """The first trials to fail. In step, no time goes on the long trials that nobody will read."""
    running, rounds_left = trials, EXTRA_ROUNDS + 1
    while running and rounds_left:
        running = [trial for trial in running if trial.advance()]
        if any(trial.failed for trial in trials):
            rounds_left -= 1
    return [trial for trial in trials if trial.failed]


def _two_way_slots(position: Position) -> Iterator[tuple[Slot, list[Candidate]]]:
    grid = position.puzzle.grid
    slots = [cell_slot(grid, cell) for cell in grid.cells]
    slots += [line_slot(line, digit) for line in grid.lines for digit in grid.digits]
    for slot in slots:
        if len(left := list(filter(position.allows, slot.options))) == 2:
            yield slot, left


def _exhausted_slots(position: Position) -> Iterator[Slot]:
    grid, candidates = position.puzzle.grid, position.candidates
    yield from (cell_slot(grid, cell) for cell in grid.cells if not candidates[cell])
    for line in grid.lines:
        homeless = grid.all_digits
        for cell in line.cells:
            homeless &= ~candidates[cell]
        yield from (line_slot(line, digit) for digit in digits_in(homeless))
