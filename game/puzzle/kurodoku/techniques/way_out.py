"""The `way out` technique: a region holds each cell that is its group's only way to a twin."""

from collections.abc import Iterator
from typing import NamedTuple

from game.puzzle.bits import bits_of, first, lowest, union
from game.puzzle.kurodoku.techniques.evidence import WayOut
from game.puzzle.kurodoku.techniques.facts import Contradiction, Finding, facts
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.reach import in_reach, nearly_settled


class _Route(NamedTuple):
    """One place for a group, with the places for its twin."""

    group: CellMask
    twins: frozenset[CellMask]


def way_out(position: Position) -> Iterator[Finding]:
    """Join up a group's piece and its gates, `others`. Wall off shading that is not its twin."""
    geometry, partition = position.geometry, position.partition
    for patch, piece in nearly_settled(position):
        routes, held = _survey(position, patch, piece)
        barred = union(position.barred(partition.piece_at[cell]) for cell in bits_of(held))
        if barred & held or not _open(position, routes, barred):
            name = position.names(lowest(patch))
            raise Contradiction(f"the group at {name} would reach no twin", patch)
        unlike = _unlike(position, patch, _twins(routes))
        walls = geometry.between(held, partition.with_pieces(unlike))
        if gives := facts(joins=geometry.inner(held), walls=walls) & ~position.known:
            evidence = _evidence(position, patch, routes, held)
            yield Finding(gives, patch, evidence.gates, evidence=evidence)


def way_from(position: Position, patch: CellMask) -> WayOut:
    """The paths from a group to its twins, even if its gates cannot share a region."""
    piece = position.partition.piece_at[first(patch)]
    return _evidence(position, patch, *_survey(position, patch, piece))


def _survey(position: Position, patch: CellMask, piece: CellMask) -> tuple[set[_Route], CellMask]:
    """The open routes, and the cells that the region holds whichever it takes."""
    shut = position.barred(piece)
    routes = _open(position, _routes(position, patch, piece), shut)
    return routes, position.partition.with_pieces(piece | _gates(position, routes, shut))


def _evidence(position: Position, patch: CellMask, routes: set[_Route], held: CellMask) -> WayOut:
    piece, twins = position.partition.piece_at[first(patch)], _twins(routes)
    shut = position.barred(piece)
    paths = union(_paths(position, route.group, shut) for route in routes)
    closed = _unlike(position, patch, twins) | shut
    blockers = position.geometry.flood(paths | held, position.unwalled, closed, 1)
    return WayOut(held & ~piece & ~patch, tuple(twins), paths, blockers & ~paths & ~held)


def _twins(routes: set[_Route]) -> list[CellMask]:
    return sorted({twin for route in routes for twin in route.twins})


def _routes(position: Position, patch: CellMask, piece: CellMask) -> set[_Route]:
    return {
        _Route(option.mask, frozenset(twin.mask for twin in in_reach(position, option, piece)))
        for option in position.catalogue.each(position.patches[patch])
    }


def _unlike(position: Position, patch: CellMask, twins: list[CellMask]) -> CellMask:
    """The shading that can be neither in the patch's group nor in one of these twins."""
    catalogue, own = position.catalogue, position.patches[patch]
    allowed = own | (catalogue.twins_for(own) & union(map(catalogue.lying_on, twins)))
    return union(other for other, options in position.patches.items() if not options & allowed)


def _paths(position: Position, group: CellMask, shut: CellMask) -> CellMask:
    """The group, and the cells that the N - 2k unshaded cells of its region can reach from it."""
    spare = position.size - 2 * group.bit_count()
    return position.geometry.flood(group, position.unwalled, ~shut & ~position.shaded, spare)


def _open(position: Position, routes: set[_Route], shut: CellMask) -> set[_Route]:
    """The routes that need no shut cell, each with the twins that it can still reach."""
    left = set()
    for group, twins in routes:
        if not group & shut:
            ends = position.geometry.flood(
                _paths(position, group, shut), position.unwalled, steps=1
            )
            if reached := frozenset(twin for twin in twins if twin & ends and not twin & shut):
                left.add(_Route(group, reached))
    return left


def _gates(position: Position, routes: set[_Route], shut: CellMask) -> CellMask:
    """The cells without which no route is open."""
    suspects = position.geometry.cells if routes else 0
    for group, twins in routes:
        paths = _paths(position, group, shut)
        for twin in twins:
            suspects &= twin | group | (paths & _paths(position, twin, shut))
    cells = (1 << cell for cell in bits_of(suspects))
    return union(cell for cell in cells if not _open(position, routes, shut | cell))
