"""Makes a chain quicker to read: steps strike only what is used, and like steps become one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from game.puzzle.bits import union
from game.puzzle.renzoku.packed.packing import Packed, Packing
from game.puzzle.renzoku.packed.rounds import PackedBoard
from game.puzzle.renzoku.techniques.eliminations import Elimination, partners
from game.puzzle.renzoku.techniques.slots import removals_of
from game.puzzle.renzoku.techniques.steps import DeadEnd, Fork, Neighbours, RunStep, each, merged


def one_for_each_idea(board: PackedBoard, links: Sequence[Elimination]) -> list[Elimination]:
    """A trimmed chain, with one link for each card of its Why?."""
    packing, cards = board.ladder.packing, list[Elimination]()
    stretches = groupby(
        _narrowed(board, links), lambda link: (isinstance(link.step, Neighbours), link.supposed)
    )
    for _, stretch in stretches:
        cards += _merged(packing, stretch)
    return cards


def _narrowed(board: PackedBoard, links: Sequence[Elimination]) -> list[Elimination]:
    """The links, with runs and open pairs cut down to what later links need.

    A pair across from a cell with two candidates or fewer is plain enough to keep whole.
    """
    packing, narrowed, needed = board.ladder.packing, list[Elimination](), 0
    state = board.candidates ^ union(link.removes for link in links[:-1] if not link.supposed)
    for link in reversed(links):
        step, used = link.step, link.removes & needed
        state |= 0 if link.supposed else link.removes
        is_open = (
            isinstance(step, Neighbours) and (state & packing.fields[step.other]).bit_count() > 2
        )
        kept = (
            link._replace(removes=used) if used and (is_open or isinstance(step, RunStep)) else link
        )
        needed |= _needs(packing, kept)
        narrowed.append(kept)
    return narrowed[::-1]


def _needs(packing: Packing, link: Elimination) -> Packed:
    """All that may have to be struck before a link."""
    match step := link.step:
        case Neighbours():
            lost, dotted = removals_of(packing, link.removes), step.technique == "dot-pair"
            return union(
                packing.spread([other], partners(packing.grid, lost[cell], dotted))
                for cell, other in step.pairs
            )
        case RunStep():
            return packing.fields_of(step.cells)
        case DeadEnd():
            return union(packing.bit(*option) for option in step.slot.options)
        case Fork():
            return link.needs | union(packing.bit(*struck) for struck in each(step.removes))
    return link.needs


def _merged(packing: Packing, links: Iterator[Elimination]) -> list[Elimination]:
    """Move each pair step onto an earlier one with the same idea, if it needs nothing since."""
    cards = list[Elimination]()
    for link in links:
        for at, card in enumerate(cards):
            since = union(later.removes for later in cards[at:])
            if (both := _joined(packing, card, link)) and not _needs(packing, link) & since:
                cards[at] = both
                break
        else:
            cards.append(link)
    return cards


def _joined(packing: Packing, card: Elimination, link: Elimination) -> Elimination | None:
    """One link for two that strike the same digits, or that strike from round the same cell."""
    first, second = card.step, link.step
    if not (isinstance(first, Neighbours) and isinstance(second, Neighbours)):
        return None
    if first.technique != second.technique or card.removes & packing.fields[second.cell]:
        return None
    lost = removals_of(packing, card.removes | link.removes)
    same_digits = all(digits == merged(lost) for digits in lost.values())
    if not same_digits and any(other != second.other for _, other in first.pairs):
        return None
    step = replace(first, also=(*first.also, *second.pairs))
    return card._replace(step=step, removes=card.removes | link.removes)
