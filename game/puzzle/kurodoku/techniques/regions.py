"""Techniques that draw walls and joins."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import combinations

from game.puzzle.bits import union
from game.puzzle.grid import digits_in
from game.puzzle.kurodoku.techniques.facts import Contradiction, Finding, facts
from game.puzzle.kurodoku.techniques.geometry import CellMask, parts_of
from game.puzzle.kurodoku.techniques.options import Catalogue, Options
from game.puzzle.kurodoku.techniques.position import Position


class JoinConflict(IntEnum):
    """Why some groups cannot share a region."""

    NONE = 0
    THIRD = 1
    SHAPE = 2
    ROLE = 3


def closed(position: Position) -> Iterator[Finding]:
    """Wall in each piece of N cells, and join up each walled area of N cells."""
    geometry, size = position.geometry, position.size
    for piece in position.in_focus(position.partition.joined):
        if piece.bit_count() > size:
            raise Contradiction(f"a region would have more than {size} cells", piece)
        walls = geometry.outline(piece) if piece.bit_count() == size else 0
        if gives := facts(walls=walls, joins=geometry.inner(piece)) & ~position.known:
            yield Finding(gives, piece)
    for area in position.in_focus(parts_of(geometry, geometry.cells, position.unwalled)):
        if area.bit_count() % size:
            raise Contradiction("walls would close in cells that make no whole regions", area)
        if area.bit_count() == size and (joins := geometry.inner(area) & ~position.joins):
            yield Finding(facts(joins=joins), area)


def repeat_wall(position: Position) -> Iterator[Finding]:
    """Wall a piece off from `others`: pieces with a cell that must repeat one of its digits."""
    for piece in position.in_focus(position.partition.unfinished):
        if piece & position.placed:
            repeats = ~position.places_of(position.unwritten(piece))
            beside = position.partition.next_to[piece]
            if others := sum(other for other in beside if other & repeats):
                yield _wall(position, piece, others)


def too_big(position: Position) -> Iterator[Finding]:
    """Wall apart two pieces that together have more than N cells."""
    for piece in position.in_focus(position.partition.joined):
        for other in position.partition.next_to[piece]:
            if (piece | other).bit_count() > position.size:
                yield _wall(position, piece, other)


def longer_wall(position: Position) -> Iterator[Finding]:
    """Two pieces with a wall between them are walled wherever they meet."""
    for piece in position.in_focus(position.partition.joined):
        for other in position.partition.next_to[piece]:
            if position.geometry.between(piece, other) & position.walls:
                yield _wall(position, piece, other)


def room(position: Position) -> Iterator[Finding]:
    """Join a piece to the piece `others`, without which the walls leave it too few cells."""
    for piece, other in position.partition.cramped:
        if piece & position.focus:
            joins = position.geometry.between(piece, other)
            yield Finding(facts(joins=joins), piece, other)


def group_clash(position: Position) -> Iterator[Finding]:
    """Wall a piece off from the piece `others`, as their groups cannot share a region."""
    for piece in position.in_focus(position.partition.unfinished):
        if piece & position.shaded:
            beside = position.partition.next_to[piece]
            for other in (other for other in beside if other & position.shaded):
                if clash(position.catalogue, position.groups_in(piece | other)):
                    yield _wall(position, piece, other)


def clash(catalogue: Catalogue, groups: Sequence[Options]) -> JoinConflict:
    """Why these groups cannot share a region, if so. Patches with no common option are separate."""
    if any(not (a & b or a & c or b & c) for a, b, c in combinations(groups, 3)):
        return JoinConflict.THIRD
    for a, b in combinations(groups, 2):
        if not a & b and not catalogue.twins_for(a) & b:
            return JoinConflict.ROLE if catalogue.shaped_like(a) & b else JoinConflict.SHAPE
    return JoinConflict.NONE


def needed_digit(position: Position) -> Iterator[Finding]:
    """Join a piece to the piece `others`, its only way to a digit that it lacks."""
    for piece in position.in_focus(position.partition.unfinished):
        beside = position.partition.next_to[piece]
        allowed = [position.digits_of(one) for one in beside if not one & position.barred(piece)]
        twice = union(a & b for a, b in combinations(allowed, 2))  # so neither way is the only one
        if not (scarce := position.grid.all_digits & ~position.digits_of(piece) & ~twice):
            continue
        for other in beside:
            reach = position.reach(piece, without=other)
            if digit := next((d for d in digits_in(scarce) if not position.places[d] & reach), 0):
                joins = position.geometry.between(piece, other)
                yield Finding(facts(joins=joins), piece, other, 1 << digit)


def _wall(position: Position, piece: CellMask, other: CellMask) -> Finding:
    return Finding(facts(walls=position.geometry.between(piece, other)), piece, other)
