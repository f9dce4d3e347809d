"""Turns a chain of steps into a hint."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.puzzle.bits import first
from game.puzzle.grid import Cell
from game.puzzle.kurodoku.hinting.derivation import with_obvious
from game.puzzle.kurodoku.hinting.display import (
    answered,
    cells_of,
    reason_for,
    to_reason,
    with_evidence,
    with_pencilled,
)
from game.puzzle.kurodoku.hinting.merging import Use, merged_reason, uses_of
from game.puzzle.kurodoku.hinting.picture import Clause, Picture, Story
from game.puzzle.kurodoku.hinting.pictures.dead_ends import dead_end
from game.puzzle.kurodoku.hinting.results import goal, lost_sizes, result
from game.puzzle.kurodoku.hinting.tracing import TracedStep
from game.puzzle.kurodoku.techniques.facts import (
    ALL_DIGITS,
    Facts,
    Finding,
    fields_of,
    placing,
    striking,
)
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.table import WHAT_IF
from game.puzzle.teaching.hints import Hint, Reason
from game.puzzle.teaching.wording import for_terminal, in_full

# These say all that a cell can be, so that its last digit needs no card of its own.
SETTLING = ("arrow digit", "group digits", "either twin")


class Stated(NamedTuple):
    """A link of the chain, with the facts that its card states."""

    link: TracedStep
    gives: Facts  # what it wants, or the digit that this leaves in its cell


class Telling:
    """Tells a chain card by card. Its last link makes marks; the rest rule out or suppose.

    Each step is redone in the position that the reader has seen by then.
    """

    def __init__(self, board: Position, chain: Sequence[TracedStep]) -> None:
        self._board, self._chain = board, chain
        *earlier, self._last = _cards([link for link in chain if not link.step.supposed])
        self._earlier: list[tuple[Stated, Position]] = []
        position = board
        for card in earlier:
            if self._earlier and _same_idea(*self._earlier[-1], card):
                told, before = self._earlier.pop()
                self._earlier.append((told._replace(gives=told.gives | card.gives), before))
            elif card.link.step.dead_end or card.gives & ~position.known:
                self._earlier.append((card, position))
            position = with_obvious(position, card.gives)
        self._position, self._found = position, self._last.link.step.finding
        self.gives = self._last.gives
        self._uses: list[Use] = []
        if not self._last.link.step.dead_end:
            self._position, self._found = self._redone(position, self._last.link)
            if not fields_of(self.gives).placed:
                self._uses = uses_of(self._last.link.step.technique, self._position, self._found)
                self.gives = sum(use.found.gives for use in self._uses)

    @property
    def steps(self) -> int:
        """The length of the Why?, without the steps inside a what-if."""
        return len(self._earlier)

    def hint(self) -> Hint:
        because: list[Reason] = []
        for card, position in self._earlier:
            if card.link.step.dead_end:
                because += self._what_if(card, position)
            else:
                because.append(self._step(card, position))
        story, step = self._story(self._position, is_read=False), self._last.link.step
        if step.dead_end:
            *trial, reason = self._what_if(self._last, self._position, is_hint=True)
            because += trial
        elif self._uses[1:]:
            reason = merged_reason(story, self._uses)
        else:
            found = self._found._replace(gives=self.gives)
            reason = reason_for(step.technique.name, story, found, is_hint=True)
        return concluded(reason, self._position, self.gives, because)

    def _story(self, position: Position, supposed: bool = False, is_read: bool = True) -> Story:
        steps = (link.step for link in self._chain if supposed or not link.step.supposed)
        lost = [lost_sizes(before, card.gives) for card, before in self._earlier]
        shown = [(step.technique.name, step.finding) for step in steps if step.is_shown]
        return Story(position, shown, lost, is_read)

    def _step(self, card: Stated, position: Position) -> Reason:
        position, found = self._redone(position, card.link)
        story, name = self._story(position, card.link.step.supposed), card.link.step.technique.name
        gives = card.gives if fields_of(card.gives).placed else card.gives & ~position.known
        reason = reason_for(name, story, found._replace(gives=gives))
        return replace(reason, pencilled=position.writes(gives))

    def _redone(self, position: Position, link: TracedStep) -> tuple[Position, Finding]:
        """Redo a step with all that earlier steps have shown or, if it fails so, with its needs."""
        if found := link.step.giving(link.wanted, position):
            return position, found
        position = with_obvious(self._board, link.given)
        return position, link.step.giving(link.wanted, position) or link.step.finding

    def _what_if(self, verdict: Stated, start: Position, is_hint: bool = False) -> Iterator[Reason]:
        """The supposition, the steps from it, the broken rule, and what that proves."""
        end = verdict.link.step.dead_end
        assert end
        trial = {*end.earlier, end}
        opening, *middle, last = _cards(
            [link for link in self._chain if link.step.supposed and link.step in trial]
        )
        supposed = opening.link.step.finding
        clause, supposition = in_full(result(start, supposed.gives)), start.writes(supposed.gives)
        pencilled = supposition
        trail: tuple[Cell, ...] = ()

        def inside(reason: Reason) -> Reason:
            reason = with_evidence(reason, supposition=supposition, trail=trail)
            ways = tuple(with_pencilled(pencilled, way) for way in reason.ways)
            cells = reason.cells.union(map(start.puzzle.cell_of, pencilled))
            return replace(reason, pencilled=pencilled, ways=ways, cells=cells, supposed=True)

        lines = [Clause("nothing else leads on, so try it and see what breaks")]
        picture = Picture(f"what if {clause}?", lines)
        about = answered(WHAT_IF.name, start, picture, supposed)
        reason = to_reason(WHAT_IF.name, start, picture, f"suppose that {clause}.")
        yield inside(replace(reason, about=about.about, about_cell=about.about_cell))

        position = with_obvious(start, supposed.gives)
        for card in middle:
            if gives := card.gives & ~position.known:
                reason = self._step(card, position)
                pencilled += position.writes(gives)
                acted = (*map(start.puzzle.cell_of, position.writes(gives)), *reason.removes)
                trail += (acted[0] if acted else first(card.link.step.finding.subject),)
                yield inside(reason)
                position = with_obvious(position, gives)

        broken = position.after(last.link.given)
        if not (fault := end.contradiction_in(broken)):
            fault = end.contradiction_in(broken := self._board.after(last.link.given))
        assert fault
        picture = dead_end(end.technique.name, self._story(broken, supposed=True), fault)
        reason = to_reason(WHAT_IF.name, broken, picture, f"dead end: {fault}.")
        yield inside(with_evidence(reason, dead_end=cells_of(fault.cells)))

        digits = fields_of(supposed.gives).placed
        false = verdict.link.step.finding.gives if digits else supposed.gives
        lines = [Clause(f"then {fault}", fault.cells, crossed=false)]
        picture = Picture(f"could it be that {clause}?", lines)
        found = supposed._replace(gives=verdict.gives)
        reason = answered(WHAT_IF.name, start, picture, found, is_hint)
        yield with_evidence(reason, trail=trail, dead_end=cells_of(fault.cells))


def concluded(
    reason: Reason, position: Position, gives: Facts, because: Sequence[Reason] = ()
) -> Hint:
    """The hint that makes these marks for that reason."""
    move = position.writes(gives)
    return Hint(
        **vars(replace(reason, cells=reason.cells.union(map(position.puzzle.cell_of, move)))),
        move=move,
        conclusion=for_terminal(f"So {result(position, gives)}."),
        result=goal(position, gives),
        because=tuple(because),
    )


def settles(link: TracedStep, last_digit: TracedStep) -> bool:
    """Whether a step can tell the whole of why a cell has its last digit."""
    cell, struck = last_digit.step.finding.subject, fields_of(link.wanted).struck
    own = fields_of(striking(ALL_DIGITS, cell)).struck
    is_next = last_digit.step.technique.name == "last digit"
    return is_next and link.step.technique.name in SETTLING and bool(struck) and not struck & ~own


def _same_idea(told: Stated, before: Position, card: Stated) -> bool:
    """Whether a card only takes the last one's argument to another cell of the same group."""
    steps = told.link.step, card.link.step
    return (
        all(step.technique.name == "group digits" for step in steps)
        and steps[0].finding.subject == steps[1].finding.subject
        and not fields_of(told.gives | card.gives).placed
        and card.link.step.giving(card.gives, before) is not None
    )


def _cards(links: Sequence[TracedStep]) -> list[Stated]:
    """The links to show. One that leaves a cell its last digit absorbs the `last digit` step."""
    cards: list[Stated] = []
    for link in (link for link in links if link.step.is_shown):
        found, gives = link.step.finding, link.wanted
        if found.digits and (placed := fields_of(gives).placed):
            gives = placing(first(found.digits), first(placed))
        if cards and settles(cards[-1].link, link):
            cards[-1] = Stated(cards[-1].link, gives)
        else:
            cards.append(Stated(link, gives))
    return cards
