"""Steps of reasoning as plain data: what each one concludes, and from what evidence."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.puzzle.bits import union
from game.puzzle.grid import Cell, Digits, Grid, Line, digits_in

Removals = Mapping[Cell, Digits]


class Candidate(NamedTuple):
    cell: Cell
    digit: int


class Slot(NamedTuple):
    """Candidates of which exactly one is true: a cell's digits, or a digit's places in a line."""

    options: tuple[Candidate, ...]
    line: Line | None = None


@dataclass(frozen=True)
class Step:
    """What a technique strikes. `line`, `dot` and `gap` need no more than this."""

    technique: str
    removes: Removals


@dataclass(frozen=True)
class Filling(Step):
    """A step that writes a digit, and so removes the other digits of its cell."""

    placed: Candidate


@dataclass(frozen=True)
class ForcedDigit(Filling):
    """`single` or `hidden`: the last option of a slot."""

    slot: Slot


@dataclass(frozen=True)
class Neighbours(Step):
    """`dot-pair` or `gap-pair`: digits of `cell` that would leave `other` with nothing."""

    cell: Cell
    other: Cell
    also: tuple[tuple[Cell, Cell], ...] = ()  # more pairs of cells, told on the same card

    @property
    def pairs(self) -> tuple[tuple[Cell, Cell], ...]:
        return (self.cell, self.other), *self.also


@dataclass(frozen=True)
class RunStep(Step):
    """`run`: strikes from cells that dots join, or from the rest of their line."""

    line: Line
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Subset(Step):
    """`pair` or `triple`: cells and as many digits, which must go in them."""

    line: Line
    cells: tuple[Cell, ...]
    digits: Digits
    hidden: bool  # the digits have no other cells, rather than the cells no other digits


@dataclass(frozen=True)
class Supposition(Filling):
    """One choice of a fork."""

    fork: "Fork"


@dataclass(frozen=True)
class DeadEnd(Step):
    """A slot that a choice has left with no option."""

    slot: Slot


@dataclass(frozen=True)
class Fork(Step):
    """One choice that comes to a dead end, or both choices, which agree."""

    slot: Slot
    choices: tuple[Candidate, ...]
    rounds: int  # that it takes to follow them


def each(removals: Removals) -> Iterator[Candidate]:
    """Each struck candidate."""
    for cell, digits in removals.items():
        for digit in digits_in(digits):
            yield Candidate(cell, digit)


def by_cell(candidates: Iterable[Candidate]) -> Removals:
    """Group candidates by their cell."""
    removals: dict[Cell, Digits] = {}
    for cell, digit in sorted(candidates):
        removals[cell] = removals.get(cell, 0) | (1 << digit)
    return removals


def merged(removals: Removals) -> Digits:
    """All digits that are struck, from whichever cell."""
    return union(removals.values())


def counts(grid: Grid, length: int) -> list[range]:
    """Every way to count straight up or down over that many cells."""
    rising = [range(low, low + length) for low in range(1, grid.size - length + 2)]
    return rising + [count[::-1] for count in rising]
