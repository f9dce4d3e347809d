"""The lines for a step that compares ways: how many fit, and where the others go wrong."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from itertools import islice
from operator import and_

from game.puzzle.bits import bits_of, union
from game.puzzle.kurodoku.hinting import wording as say
from game.puzzle.kurodoku.hinting.picture import Clause, Story, Way, commonest_tag, grouped
from game.puzzle.kurodoku.hinting.summing import gist_of, summed_up, with_ties
from game.puzzle.kurodoku.techniques.geometry import CellMask

MOST_FAULT_TEXT = 80  # characters
MAX_RINGS = 3  # of one line
MAX_RINGED = 4  # cells in one ring: a larger cause is left to its small picture


def all_agree(story: Story, ways: Sequence[Way], noun: str) -> list[Clause]:
    """How many ways fit, a line for the commonest fault of the others, and one for the rest."""
    fitting = [way for way in ways if not way.fails]
    count, spread = len(fitting), [way.region or way.shaded for way in fitting]
    agree = {1: "fits", 2: "fit, and both agree"}.get(count, "fit, and all agree")
    text = f"only {say.number(count, noun)}{say.places_listed(story, spread)} {agree}"
    lines = [Clause(text, ghosts=sorted({way.shaded for way in fitting} - {0}), lit=union(spread))]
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
            left_out = {way.line.causes: way.line.tag for way in failed if way not in astray}
            tags = crosses or dict(islice(left_out.items(), 1))
            line = Clause(f"{opening} {why.text}", rings, places=tuple(crosses), tags=tags)
            lines.append(with_ties(line, (way.line for way in failed if way.line.causes & rings)))
            crossed |= union(crosses)
    return lines


def shared_cells(ways: Sequence[Way]) -> CellMask:
    """The cells that the region holds in every way that fits."""
    return reduce(and_, (way.region for way in ways if not way.fails))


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
