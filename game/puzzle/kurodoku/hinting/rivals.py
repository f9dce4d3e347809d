"""The lines for a step that compares ways: how many fit, and where the others go wrong."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from itertools import chain, islice
from operator import and_

from game.puzzle.bits import bits_of, union
from game.puzzle.kurodoku.hinting import wording as say
from game.puzzle.kurodoku.hinting.picture import Clause, Story, Way, commonest_tag, grouped
from game.puzzle.kurodoku.hinting.summing import gist_of, summed_up, with_ties
from game.puzzle.kurodoku.techniques.geometry import CellMask

MOST_FAULT_TEXT = 80  # characters
MAX_RINGS = 3  # of one line
MAX_RINGED = 4  # cells in one ring: a larger cause is left to its small picture
MAX_SAME_TAGS = 2  # more crosses with one fault share a tag


def all_agree(story: Story, ways: Sequence[Way], noun: str) -> list[Clause]:
    """How many ways fit, a line for the commonest fault of the others, and one for the rest."""
    fitting = [way for way in ways if not way.fails]
    count, spread = len(fitting), [way.region or way.shaded for way in fitting]
    agree = {1: "fits", 2: "fit, and both agree"}.get(count, "fit, and all agree")
    text = f"only {say.number(count, noun)}{say.places_listed(story, spread)} {agree}"
    ghosts, choices = sorted({way.shaded for way in fitting} - {0}), _choices(fitting)
    rings = union(choices) if union(choices).bit_count() <= MAX_RINGED else 0
    lines = [Clause(text, rings, ghosts=ghosts, lit=union(spread), tags=choices)]
    sorts = grouped((way for way in ways if way.fails), lambda way: gist_of(way.line))
    sorts.sort(key=len, reverse=True)
    crossed = 0
    for opening, some in ("otherwise", sorts[:1]), ("or", sorts[1:]):
        if failed := [way for sort in some for way in sort]:
            why = summed_up(story, [way.line for way in failed], room=MOST_FAULT_TEXT)
            rings = _commonest_causes(failed)
            # A way that only leaves out a cell which the region needs has taken no wrong turn.
            astray = [way for way in failed if not way.line.causes & rings & union(spread)]
            crosses = _wrong_turns(story, astray, union(spread), rings | crossed)
            tags = _shared_tags(crosses) or dict(
                islice((_ring_tag(way) for way in failed if way not in astray), 1)
            )
            if len(crosses) <= 1:  # else the line has tags enough
                tags |= _untagged_fault(some, {*tags.values(), *crosses.values()}, crossed)
            line = Clause(f"{opening} {why.text}", rings, places=tuple(crosses), tags=tags)
            lines.append(with_ties(line, (way.line for way in failed if way.line.causes & rings)))
            crossed |= union(crosses)
    return lines


def shared_cells(ways: Sequence[Way]) -> CellMask:
    """The cells that the region holds in every way that fits."""
    return reduce(and_, (way.region for way in ways if not way.fails))


def _choices(fitting: Sequence[Way]) -> dict[CellMask, str]:
    """Tags for the cells in which the regions of these ways differ."""
    shared = shared_cells(fitting)
    extras = sorted({way.region & ~shared for way in fitting} - {0})
    if len(extras) == 2:
        return dict(zip(extras, ("either", "or"), strict=True))
    return {union(extras): f"{len(fitting)} ways"} if extras else {}


def _ring_tag(way: Way) -> tuple[CellMask, str]:
    """The cause of a way's fault, and what to write on it."""
    cause = way.line.causes
    if cause in way.line.tags and way.region and not cause & way.region:
        return cause, f"left out: {way.line.tags[cause]}"
    return cause, way.line.tag


def _shared_tags(crosses: dict[CellMask, str]) -> dict[CellMask, str]:
    """A tag for each cross, but only one for those of the commonest fault, if they are many."""
    most = max(grouped(crosses, crosses.get), key=len, default=[])
    if len(most) <= MAX_SAME_TAGS:
        return dict(crosses)
    rest = {cell: tag for cell, tag in crosses.items() if cell not in most}
    return {**rest, union(most): crosses[most[0]]}


def _untagged_fault(
    sorts: Sequence[Sequence[Way]], tagged: set[str], crossed: CellMask
) -> dict[CellMask, str]:
    """The commonest fault that no new cross names, on the earlier cross that most often has it."""
    for ways in sorts:
        if tagged.isdisjoint(way.line.tag for way in ways):
            stops = (bits_of((way.region or way.shaded) & crossed) for way in ways)
            for cell, _ in Counter(chain(*stops)).most_common(1):
                stopped = (way.line for way in ways if (way.region or way.shaded) >> cell & 1)
                return {1 << cell: commonest_tag(stopped)}
    return {}


def _commonest_causes(ways: Sequence[Way]) -> CellMask:
    causes = Counter(way.line.causes for way in ways if way.line.causes.bit_count() <= MAX_RINGED)
    del causes[0]
    return union(cells for cells, _ in causes.most_common(MAX_RINGS))


def _wrong_turns(
    story: Story, ways: Sequence[Way], spread: CellMask, marked: CellMask
) -> dict[CellMask, str]:
    """A few unmarked cells that no fitting way uses, and that between them stop these ways.

    Each comes with the commonest fault of the ways that it stops.
    """
    beyond = (((way.region or way.shaded) & ~spread, way.line) for way in ways)
    strays = [(cells & story.geometry.rim(spread) or cells, fault) for cells, fault in beyond]
    turns = {}
    while counts := Counter(1 << cell for cells, _ in strays for cell in bits_of(cells & ~marked)):
        turn = counts.most_common(1)[0][0]
        turns[turn] = commonest_tag(fault for cells, fault in strays if cells & turn)
        strays = [(cells, fault) for cells, fault in strays if not cells & turn]
    return turns
