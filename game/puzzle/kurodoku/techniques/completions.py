"""The `completions` technique: keep what all the ways to complete a region agree on."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from game.puzzle.bits import first, lowest
from game.puzzle.kurodoku.techniques.facts import (
    Contradiction,
    Facts,
    Finding,
    facts,
    split_by_type,
    striking,
)
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.groups import agreed_shading, twin_pairs
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.regions import clash

MAX_REACH = 36  # cells that the region could hold
MAX_OUTLINES = 120  # that are tried for digits, twins and what they leave over
MAX_COMPLETIONS = 24  # that pass


def completions(position: Position) -> Iterator[Finding]:
    """What the completions of one piece agree on, for the tightest piece that gives anything.

    `ways` is their number, and `others` the cells that they cover.
    """
    reaches = {
        piece: position.reach(piece) for piece in position.in_focus(position.partition.unfinished)
    }
    for piece in sorted(reaches, key=lambda piece: reaches[piece].bit_count()):
        if reaches[piece].bit_count() > MAX_REACH:
            return
        if findings := list(_agreed(position, piece, reaches[piece])):
            yield from findings
            return


def _agreed(position: Position, piece: CellMask, reach: CellMask) -> Iterator[Finding]:
    outlines = list(islice(outlines_of(position, piece, reach), MAX_OUTLINES + 1))
    if len(outlines) > MAX_OUTLINES:
        return
    agreed, spread, ways = ~position.known, 0, 0
    for region in outlines:
        if gives := follows_from(position, piece, region):
            agreed, spread, ways = agreed & gives, spread | region, ways + 1
            if not agreed or ways > min(MAX_COMPLETIONS, position.max_ways):
                return
    if not ways:
        name = position.names(lowest(piece))
        raise Contradiction(f"the region of {name} could not be completed", piece)
    yield from (Finding(gives, piece, spread, ways=ways) for gives in split_by_type(agreed))


def outlines_of(position: Position, piece: CellMask, reach: CellMask) -> Iterator[CellMask]:
    """Each set of compatible pieces that has N cells in all and includes this piece."""
    geometry, size, piece_at = position.geometry, position.size, position.partition.piece_at
    rim = cache(geometry.rim)
    clashes = cache(lambda shaded: clash(position.catalogue, position.groups_in(shaded)))
    stack = [(piece, rim(piece), reach & ~piece)]
    while stack:
        region, near, free = stack.pop()
        while choices := near & free:
            other = piece_at[first(choices)]
            fits = not other & ~free
            free &= ~other
            grown, barred = region | other, position.barred(other)
            if not fits or barred & region or grown.bit_count() > size:
                continue
            if other & position.shaded and clashes(grown & position.shaded):
                continue
            if grown.bit_count() == size:
                yield grown
            else:
                stack.append((grown, near | rim(other), free & ~barred))


def follows_from(position: Position, piece: CellMask, region: CellMask) -> Facts:
    """The facts that follow if this is the piece's region; 0 if it cannot be."""
    geometry, catalogue = position.geometry, position.catalogue
    missing, empty = position.unwritten(region), region & ~position.placed
    if missing & ~position.digits_of(empty) or empty & ~position.places_of(missing):
        return 0
    used, shadings = twin_pairs(position, region, position.live)
    if shadings and (fillable := position.fillable(used)) != used:
        used, shadings = twin_pairs(position, region, fillable)
    if not shadings or position.cut_off_by(region):
        return 0
    always, never = agreed_shading(region, shadings)
    return striking(position.grid.all_digits & ~missing, piece & empty) | facts(
        joins=geometry.inner(region),
        walls=geometry.outline(region),
        shaded=always,
        unshaded=never,
        dropped=catalogue.meeting(piece) & ~used,
    )
