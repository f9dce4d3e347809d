"""Sentences for the techniques about walls and joins."""

from itertools import combinations, islice

from game.puzzle.bits import first, lowest
from game.puzzle.kurodoku.hinting.cases.places import possible
from game.puzzle.kurodoku.hinting.cases.regions import completion_cases, failed_outlines
from game.puzzle.kurodoku.hinting.wording import (
    MAX_NAMED_CELLS,
    MAX_NEAR_MISSES,
    Describer,
    Description,
    cells_named,
    group_named,
    kind_named,
    number,
    only_ways,
    patch_starts,
    written,
)
from game.puzzle.kurodoku.techniques.facts import Finding
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.regions import JoinConflict, clash
from game.puzzle.teaching.phrases import a_digit, all_of, one_of


def _repeat(position: Position, found: Finding) -> Description:
    repeats = found.others & ~position.places_of(position.unwritten(found.subject))
    cells = 0  # one of each piece, with a written digit if there is one
    for other in position.partition.next_to[found.subject]:
        culprits = other & repeats & position.placed or other & repeats
        cells |= lowest(culprits)
    digits = position.digits_of(cells)
    holders = found.subject & position.placed & position.places_of(digits)
    if cells & ~position.placed or cells.bit_count() > MAX_NAMED_CELLS - 1:
        rival = f"{cells_named(position, cells)} can only be {one_of(digits)}"
    elif cells.bit_count() == 1:
        rival = f"so does {position.piece_name(found.others, cells)}"
    else:
        rival = f"joins would bring in {written(position, cells)}"
    held = a_digit(first(digits)) if digits.bit_count() == 1 else all_of(digits)
    clause = f"{position.piece_name(found.subject, holders)} holds {held}, and {rival}"
    return Description(f"{clause}. A region has each digit once", pencil=cells & ~position.placed)


def _too_big(position: Position, found: Finding) -> Description:
    piece, other = _pair(position, found)
    sizes = found.subject.bit_count(), found.others.bit_count()
    return Description(
        f"{piece} has {number(sizes[0], 'cell')} and {other} has {number(sizes[1], 'cell')}: "
        "too many for one region"
    )


def _longer_wall(position: Position, found: Finding) -> Description:
    piece, other = _pair(position, found)
    walls = position.geometry.between(found.subject, found.others) & position.walls
    ends = position.names(position.geometry.ends(lowest(walls)))
    clause = f"the wall between {ends} keeps {piece} apart from {other}"
    return Description(clause, edges=walls)


def _room(position: Position, found: Finding) -> Description:
    piece, other = _pair(position, found)
    room = position.geometry.flood(found.subject, position.unwalled, ~found.others)
    clause = (
        f"{other} is the only way out for {piece}"
        if room == found.subject
        else f"{piece} has room for only {number(room.bit_count(), 'cell')} without {other}"
    )
    walls = position.geometry.outline(room) & position.walls
    return Description(f"{clause}, and a region needs {number(position.size, 'cell')}", room, walls)


def _group_clash(position: Position, found: Finding) -> Description:
    both, catalogue = found.subject | found.others, position.catalogue
    patches = {patch: options for patch, options in position.patches.items() if patch & both}
    piece, other = _pair(position, found)
    joined, fault = f"if {piece} joined {other}", clash(catalogue, list(patches.values()))
    if fault is JoinConflict.THIRD:
        shading = cells_named(position, patch_starts(position, both))
        return Description(f"{joined}, the shading at {shading} would make more than two groups")
    one, two = next(
        pair for pair in combinations(patches, 2) if clash(catalogue, [patches[p] for p in pair])
    )
    group, rival = group_named(position, one), f"that at {position.names(lowest(two))}"
    if fault is JoinConflict.ROLE or not set(catalogue.sizes_of(patches[one])).intersection(
        catalogue.sizes_of(patches[two])
    ):
        unlike = f"{group} {kind_named(position, patches[one])}, and {rival} "
        unlike += kind_named(position, patches[two])
    else:
        unlike = f"{group} and {rival} cannot have the same shape"
    arrows = position.arrows_at(one | two)
    cases = (*possible(position, patches[one]), *possible(position, patches[two]))
    clause = f"{unlike}. Yet they would have to be twins {joined}"
    return Description(clause, arrows, pencil=arrows, cases=cases if len(cases) > 2 else ())


def _needed_digit(position: Position, found: Finding) -> Description:
    piece, other = _pair(position, found)
    digit = a_digit(first(found.digits))
    clause = f"{piece} needs {digit} in its region, and can only reach one by taking in {other}"
    reach = position.reach(found.subject, without=found.others)
    return Description(f"{clause}. No other lit cell can hold one", reach, pencil=reach)


def _completions(position: Position, found: Finding) -> Description:
    ways = completion_cases(position, found.subject)
    clause = (
        f"the region of {position.names(lowest(found.subject))} needs every digit and two matching "
        f"groups, and may cut no cells off. {only_ways(len(ways), 'outline')}"
    )
    failed = islice(failed_outlines(position, found.subject, found.gives), MAX_NEAR_MISSES)
    return Description(clause, cases=(*ways, *failed))


def _pair(position: Position, found: Finding) -> tuple[str, str]:
    """Two pieces, each named after a cell where they meet."""
    at = position.geometry.ends(position.geometry.between(found.subject, found.others))
    return position.piece_name(found.subject, at), position.piece_name(found.others, at)


DESCRIBERS: dict[str, Describer] = {
    "repeat": _repeat,
    "too big": _too_big,
    "longer wall": _longer_wall,
    "room": _room,
    "group clash": _group_clash,
    "needed digit": _needed_digit,
    "completions": _completions,
}
