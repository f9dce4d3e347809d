"""Sums up the faults of several ways in one line."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import and_

from game.puzzle.bits import first, union
from game.puzzle.kurodoku.hinting.picture import (
    MAX_OUTLINED,
    Clause,
    Story,
    Way,
    combined,
    grouped,
    would,
)
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.teaching.wording import in_brief, in_full, varying

ROOM = 64  # characters that a list of faults may take on a card


def summed_up(story: Story, faults: Sequence[Clause], many: str = "", room: int = ROOM) -> Clause:
    """One line for the faults of several ways.

    If they need more room, the card says `many`, or else names the commonest fault.
    """
    sorts = [_shared_words(some) for some in grouped(faults, gist_of)]
    outcomes = [one.outcome for one in sorts if one.outcome]
    briefs = [would(_either(outcomes)).text] if outcomes else []
    brief = ", or ".join(briefs + [one.text for one in sorts if not one.outcome])
    if sorts[1:] and len(brief) > room:
        commonest = _shared_words(max(grouped(faults, gist_of), key=len))
        brief = many or f"{commonest.text}, among other faults"
    alike = grouped(faults, lambda fault: in_brief(fault.text))
    line = combined(varying(brief, ", or ".join(_in_full(story, some) for some in alike)), faults)
    return line if sorts[1:] else line._replace(outcome=sorts[0].outcome, gist=sorts[0].gist)


def why_all_fail(story: Story, ways: Sequence[Way]) -> Clause:
    """One line for these failing ways. A few are outlined on the board."""
    faults = [way.line for way in ways]
    places = tuple(dict.fromkeys(way.shaded for way in ways))
    line = with_ties(summed_up(story, faults), faults)._replace(tags=cause_tags(story, ways))
    if len(places) <= MAX_OUTLINED:
        return line._replace(places=places, lit=0)
    return line._replace(places=(), keeps={}, lit=union(places))


def with_ties(line: Clause, faults: Iterable[Clause]) -> Clause:
    """The line, crossing only the digits that these faults tie to a cause."""
    tied = combined("", [fault for fault in faults if fault.ties])
    return line._replace(crossed=tied.crossed, ties=tied.ties)


def gist_of(fault: Clause) -> str:
    return fault.gist or in_brief(fault.text)


def _either(outcomes: list[str]) -> str:
    *others, last = outcomes
    return f"{', '.join(others)}, or {last}" if others else last


def _shared_words(faults: Sequence[Clause]) -> Clause:
    """The card's words for faults with one gist: their own if they agree, else the gist."""
    one = faults[0]
    if len({in_brief(fault.text) for fault in faults}) == 1:
        return Clause(in_brief(one.text), outcome=in_brief(one.outcome), gist=one.gist)
    return would(one.gist, gist=one.gist) if one.outcome else Clause(one.gist, gist=one.gist)


def _in_full(story: Story, faults: Sequence[Clause]) -> str:
    """A terminal's words for faults that read alike on the card."""
    texts, marks = [*dict.fromkeys(in_full(one.text) for one in faults)], combined("", faults)
    if texts[1:] and marks.causes and not marks.keeps:
        return f"{in_brief(faults[0].text)} ({story.names(marks.causes)})"
    return ", or ".join(texts)


def cause_tags(story: Story, ways: Sequence[Way]) -> dict[CellMask, str]:
    """Name each sort of fault once, on the cause that lies farthest from the ways."""
    start, tags = first(reduce(and_, (way.shaded for way in ways)) or ways[0].shaded), {}
    faults = (way.line for way in ways if way.line.causes and not way.line.ties)
    for some in grouped(faults, lambda fault: fault.tag):
        farthest = max(some, key=lambda fault: story.grid.distance(first(fault.causes), start))
        tags[farthest.causes] = farthest.tag
    return tags
