"""Puts a run of dots into words: the counts that fit, or why the others fail."""

from collections.abc import Iterable, Iterator

from game.puzzle.grid import Cell
from game.puzzle.renzoku.hinting.outcomes import Outcomes
from game.puzzle.renzoku.hinting.premises import Detail
from game.puzzle.renzoku.hinting.wording import FEW, Mentions, joined
from game.puzzle.renzoku.techniques.eliminations import MAX_LISTED_FITTINGS
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.steps import (
    Candidate,
    Removals,
    RunStep,
    by_cell,
    counts,
    each,
    merged,
)
from game.puzzle.teaching.phrases import all_of, any_of, in_words, listed, sentence


class RunWriter:
    def __init__(self, position: Position, mentions: Mentions, detail: Detail) -> None:
        self.position, self.mentions, self.detail = position, mentions, detail
        self.grid = position.puzzle.grid
        self.name, self.names = mentions.name, mentions.names
        self.outcomes = Outcomes(position, mentions, detail)

    def text(self, step: RunStep) -> str:
        """The step's sentences: one reason for the run, another for the rest of its line."""
        self.mentions.link(*step.cells)
        self.mentions.show(step.cells)
        span = f"from {self.name(step.cells[0])} to {self.name(step.cells[-1])}"
        length = in_words(len(step.cells))
        parts = [
            f"Dots join the {length} cells {span}, so they count straight up or down."
            if self.detail is Detail.FULL
            else f"The run {span} counts up or down."
        ]
        inside = {cell: digits for cell, digits in step.removes.items() if cell in step.cells}
        outside = {cell: digits for cell, digits in step.removes.items() if cell not in inside}
        fittings, every = self.position.fittings(step.cells), "Every count that fits"
        result = self.outcomes.result
        if self.detail < Detail.SUMMED and (outside or len(fittings) <= MAX_LISTED_FITTINGS):
            so = f", so {self.outcomes.remainder(inside)}" if inside else ""
            parts.append(f"The candidates allow only {_listed(fittings)}{so}.")
            every = "Each" if fittings[1:] else "That"
        elif inside and self.detail is Detail.BARE:
            parts.append(f"No count that fits has what is crossed out in {self.names(inside)}.")
        elif inside and outside:
            parts.append(f"No count that fits has {self._located(each(inside))}.")
        elif inside:
            parts += [*self._misfits(step.cells, inside), f"So {result(inside)}."]
        if outside:
            uses = f"uses up the {all_of(merged(outside))} of {step.line.name}"
            parts.append(f"{every} {uses}, so {result(outside)}.")
        return " ".join(parts)

    def _misfits(self, run: tuple[Cell, ...], struck: Removals) -> Iterator[str]:
        """Why no count of a run has any of these digits in these cells."""
        tried, counted = [], set[Candidate]()
        for count in counts(self.grid, len(run)):
            if met := set(map(Candidate, run, count)).intersection(each(struck)):
                tried.append(count)
                counted |= met
        if stranded := set(each(struck)) - counted:
            overrun = self._overrun(run, stranded)
            yield f"With {self._located(stranded)}, the count would run {overrun}."
        if not tried:
            return
        lacking = by_cell(self._lacking(run, count) for count in tried)
        filled = [
            f"{self.name(c)} is {known}" for c in lacking if (known := self.position.digits[c])
        ]
        empty = {cell: lacking[cell] for cell in self.position.empty([*lacking])}
        faults = joined([*filled, *self.outcomes.denials(empty)])
        if self.detail is Detail.FULL:
            yield sentence(f"{self._located(counted)} would mean {_listed(tried)}, but {faults}")
        else:
            yield f"Every count with {self._located(counted)} fails, as {faults}."

    def _overrun(self, run: tuple[Cell, ...], stranded: Iterable[Candidate]) -> str:
        """The ends of the digits that counts from these candidates would overrun."""
        counted = [
            digit + way * (at - run.index(cell))
            for cell, digit in stranded
            for way in (1, -1)
            for at in range(len(run))
        ]
        size = self.grid.size
        ends = {"below 1": min(counted) < 1, f"above {size}": max(counted) > size}
        return listed((end for end, is_passed in ends.items() if is_passed), "or")

    def _lacking(self, run: tuple[Cell, ...], count: range) -> Candidate:
        """A candidate that the count lacks, in its tightest cell, so that counts fail alike."""
        gone = (one for one in map(Candidate, run, count) if not self.position.allows(one))
        return min(gone, key=lambda one: self.position.candidates[one.cell].bit_count())

    def _located(self, candidates: Iterable[Candidate]) -> str:
        places = by_cell(candidates).items()
        return listed((f"{any_of(digits)} in {self.name(cell)}" for cell, digits in places), "or")


def _listed(fittings: list[range]) -> str:
    """List fittings, as in "2-3-4 or 5-4-3". A long list that reads both ways is halved."""
    if len(fittings) > FEW and all(count[::-1] in fittings for count in fittings):
        return f"{_listed([count for count in fittings if count.step > 0])} (in either direction)"
    return listed(("-".join(map(str, count)) for count in fittings), "or")
