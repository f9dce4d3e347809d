"""Sentences for the techniques about a group and its twin."""

from itertools import islice

from game.puzzle.bits import first, union
from game.puzzle.kurodoku.hinting.cases.places import (
    describe_size_with_cases,
    miscounted_twins,
    near_misses,
    place_name,
    shaded_case,
    why_no_twin,
)
from game.puzzle.kurodoku.hinting.cases.regions import failed_twins, twin_cases
from game.puzzle.kurodoku.hinting.results import struck_digits
from game.puzzle.kurodoku.hinting.wording import (
    MAX_NEAR_MISSES,
    ROLE_NAMES,
    Describer,
    Description,
    cells_named,
    describe_size,
    group_named,
    kind_named,
    number,
    only_ways,
    patch_starts,
    places_of,
    sole_role,
)
from game.puzzle.kurodoku.techniques.evidence import EitherTwin, WayOut
from game.puzzle.kurodoku.techniques.facts import Finding, fields_of
from game.puzzle.kurodoku.techniques.geometry import CellMask, parts_of
from game.puzzle.kurodoku.techniques.groups import twin_pairs
from game.puzzle.kurodoku.techniques.options import TWIN_ROLE, Options
from game.puzzle.kurodoku.techniques.position import FEW_WAYS, Position


def _twin_shape(position: Position, found: Finding) -> Description:
    options, size = position.patches[found.others], describe_size(position, found.others)
    known = size.clause
    if sole_role(position, options):
        known = f"{group_named(position, found.others)} {kind_named(position, options)}"
    twin = kind_named(position, position.catalogue.twins_for(options))
    alike = " in the same shape" if max(position.catalogue.sizes_of(options)) > 2 else ""
    piece = position.piece_name(found.subject)
    return size._replace(
        clause=f"{known}. Any other group in {piece} is its twin, and {twin}{alike}"
    )


def _two_groups(position: Position, found: Finding) -> Description:
    firsts = patch_starts(position, found.others)
    piece = position.piece_name(found.subject)
    return Description(
        f"{position.names(firsts)} cannot be in one group, so {piece} has both of its groups, "
        "and any more shading in it belongs to one of them"
    )


def _twins(position: Position, found: Finding) -> Description:
    region, shaded = found.subject, found.subject & position.shaded
    used, shadings = twin_pairs(position, region, position.live)
    if roles := _roles(position, region, used) if fields_of(found.gives).dropped else None:
        return roles
    clause = f"{position.piece_name(region)} needs two matching groups that share no side"
    if shaded:
        clause += f" and cover {cells_named(position, shaded)}"
    cases = [_shading(position, shading) for shading in sorted(shadings)]
    cases += unmatched(position, region, used)[:MAX_NEAR_MISSES]
    return Description(f"{clause}. {only_ways(len(shadings), 'way')}", cases=tuple(cases))


def _roles(position: Position, region: CellMask, used: Options) -> Description | None:
    """Describe one twin's role by the other's, if that is known."""
    patches = {p: options for p, options in position.patches.items() if p & region}
    for patch, options in patches.items():
        role = sole_role(position, options & used)
        if role and not sole_role(position, options):
            for other in patches:
                if sole_role(position, patches[other]) == TWIN_ROLE[role]:
                    known = f"{group_named(position, other)} is {ROLE_NAMES[TWIN_ROLE[role]]}"
                    clause = f"one twin is a renban, and the other a whisper. Here {known}"
                    return Description(clause, patch | other)
    return None


def _shading(position: Position, shaded: CellMask) -> Description:
    one, other = parts_of(position.geometry, shaded, position.geometry.edges)
    return shaded_case(
        shaded, f"the twins could be {position.names(one)}, with {position.names(other)}"
    )


def unmatched(position: Position, region: CellMask, used: Options) -> list[Description]:
    """Places for a group of the region that leave no room for its twin."""
    catalogue, shaded = position.catalogue, region & position.shaded
    options = catalogue.covering[first(shaded)] if shaded else catalogue.meeting(region)
    matched = places_of(position, used)
    cases = [
        shaded_case(
            place, f"a group of {place_name(position, place)} fails: no twin for it fits the region"
        )
        for place in places_of(position, position.live & options & ~used)
        if place not in matched
    ]
    return cases or (near_misses(position, shaded & -shaded, lambda _: True) if shaded else [])


def _twin_in_reach(position: Position, found: Finding) -> Description:
    patch = found.subject
    piece = position.partition.piece_at[first(patch)]
    dropped = fields_of(found.gives).dropped & position.live
    each = position.catalogue.each(dropped)
    cases = tuple(dict.fromkeys(why_no_twin(position, option, piece) for option in each))
    needs = f"{group_named(position, patch)} needs a twin near enough to share its region"
    return Description(f"{needs}. In {number(len(cases), 'case')} it would have none", cases=cases)


def _way_out(position: Position, found: Finding) -> Description:
    way, new = found.evidence, fields_of(found.gives)
    assert isinstance(way, WayOut)
    group = group_named(position, found.subject)
    clause = f"{group} shares a region with its twin, and with no other group"
    if way.gates:
        clause += f". Every way to a twin uses {cells_named(position, way.gates)}"
    if new.walls:
        walled = position.partition.with_pieces(position.geometry.ends(new.walls)) & position.shaded
        others = patch_starts(position, walled & ~found.subject & ~way.gates & ~union(way.twins))
        if others:
            clause += f". The shading at {cells_named(position, others)} is not that twin"
    cases = _twin_places(position, way.twins) if len(way.twins) <= FEW_WAYS else ()
    return Description(clause, way.blockers & position.shaded, cases=cases)


def _either_twin(position: Position, found: Finding) -> Description:
    either = found.evidence
    assert isinstance(either, EitherTwin)
    size, count = describe_size(position, found.subject), len(either.twins)
    clause = f"{size.clause}. Its twin has only {number(count, 'place')} in reach"
    if counting := union(1 << cell for cell in struck_digits(position, found.gives)):
        clause += f", counted by {position.names(counting)}"
    missed = islice(miscounted_twins(position, found.subject), MAX_NEAR_MISSES)
    cases = *_twin_places(position, either.twins), *missed
    return size._replace(clause=clause, cells=size.cells | counting, cases=cases)


def _twin_places(position: Position, places: tuple[CellMask, ...]) -> tuple[Description, ...]:
    return tuple(
        shaded_case(place, f"the twin could be {place_name(position, place)}") for place in places
    )


def _twins_first(position: Position, found: Finding) -> Description:
    patch, size = found.subject, describe_size_with_cases(position, found.subject)
    count, ways = twin_cases(position, patch, found.gives)
    failed = islice(failed_twins(position, patch, found.gives), MAX_NEAR_MISSES)
    uncounted = islice(miscounted_twins(position, patch), MAX_NEAR_MISSES)
    clause = f"{size.clause}. It needs a twin, and a region round both. {only_ways(count, 'way')}"
    return size._replace(clause=clause, cases=(*size.cases, *ways, *failed, *uncounted))


DESCRIBERS: dict[str, Describer] = {
    "twin shape": _twin_shape,
    "two groups": _two_groups,
    "twins": _twins,
    "twin in reach": _twin_in_reach,
    "way out": _way_out,
    "either twin": _either_twin,
    "twins first": _twins_first,
}
