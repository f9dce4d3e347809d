"""Cases that show where a group could lie, and why it cannot lie elsewhere."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from game.puzzle.bits import bits_of, first, lowest, union
from game.puzzle.grid import Digits, digit_set, digits_in
from game.puzzle.kurodoku.hinting.sentences.digits import why_ruled_out
from game.puzzle.kurodoku.hinting.wording import (
    ROLE_NAMES,
    Description,
    cell_counts,
    describe_size,
    number,
    patch_at,
    places_of,
    role_explained,
    written,
)
from game.puzzle.kurodoku.techniques.facts import facts, striking
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.options import TWIN_ROLE, Option, Options
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.reach import in_reach, linked_to, twins_of
from game.puzzle.teaching.phrases import listed, one_of

MAX_PER_SIZE = 6


def shaded_case(
    place: CellMask, clause: str, cells: CellMask = 0, pencil: CellMask = 0
) -> Description:
    """A case that shades a place, and lights it with any other evidence."""
    return Description(clause, place | cells, pencil=pencil, supposes=facts(shaded=place))


def place_name(position: Position, place: CellMask) -> str:
    return f"{position.names(place)}{' alone' if place.bit_count() == 1 else ''}"


def possible(position: Position, options: Options) -> list[Description]:
    return [
        shaded_case(place, f"the group could be {place_name(position, place)}")
        for place in places_of(position, options)
    ]


def filled(position: Position, option: Option) -> Description:
    """A case that shows an option with the digits that it could use."""
    every, usable = position.grid.all_digits, position.usable(option)
    if not usable[0]:
        return unfillable(position, option)
    cells = list(zip(option.cells, usable, strict=True))
    holds = [
        f"{position.grid.name(cell)} can be {one_of(digits)}"
        for cell, digits in cells
        if not (position.placed >> cell) & 1
    ]
    role = role_explained(position, option.role) if option.sides else "a lone cell"
    beside = option.mask & position.placed
    given = f" with {written(position, beside)}" if beside else ""
    struck = union(striking(every & ~digits, 1 << cell) for cell, digits in cells)
    case = shaded_case(option.mask, f"as {role}{given}, {'; '.join(holds)}", pencil=option.mask)
    return case._replace(supposes=case.supposes | struck)


def unfillable(position: Position, option: Option) -> Description:
    role = role_explained(position, option.role)
    clause = f"{position.names(option.mask)} cannot be {role} with {_held(position, option.mask)}"
    return shaded_case(option.mask, clause, pencil=option.mask)


def near_misses(
    position: Position, cell: CellMask, would_do: Callable[[CellMask], bool], most: int = 1
) -> list[Description]:
    """Cases for the places over a cell that would refute a conclusion, and why each fails.

    Places that fail alike share a case. Those that a wall or other shading closes are plain to see,
    and have one only if no other is left.
    """
    places = list(filter(would_do, _lost(position, cell)))
    alike: dict[tuple[CellMask, int], list[CellMask]] = defaultdict(list)
    for place in places:
        if not _is_closed(position, place):
            arrows = _miscounted(position, place)
            alike[arrows or place, place.bit_count()].append(place)
    return [_all_ruled_out(position, some) for some in [*alike.values()][:most] or [places] if some]


def of_each_size(position: Position, cell: CellMask, sizes: Digits) -> list[Description]:
    """Cases for why the group over a cell has none of these sizes. Empty if it has no room."""
    patch, cases, cramped = patch_at(position, cell), [], []
    for size in digits_in(sizes & ~digit_set(range(patch.bit_count()))):
        places = [place for place in _lost(position, cell) if place.bit_count() == size]
        if not places:
            cramped.append(size)
        elif arrows := position.arrows_at(patch) & ~position.places[size]:
            why = _miscount(position, arrows, size)
            clause = f"the group cannot have {number(size, 'cell')}: {why.clause}"
            cases.append(why._replace(clause=clause, cells=why.cells | patch))
        else:
            cases += near_misses(position, cell, places.__contains__, MAX_PER_SIZE)
    if cases and cramped:
        room = position.geometry.flood(patch, position.geometry.edges, ~position.unshaded)
        clause = f"unshaded cells leave the group no room for {cell_counts(cramped)}"
        cases.append(Description(clause, room))
    return cases


def describe_size_with_cases(position: Position, patch: CellMask) -> Description:
    """Describe a group's size. Unless a digit gives it, cases rule out the other sizes."""
    described = describe_size(position, patch)
    if position.arrows_at(patch) & position.placed:
        return described
    left = digit_set(position.catalogue.sizes_of(position.patches[patch]))
    if described.pencil.bit_count() == 1 and position.digits_of(described.pencil) == left:
        return described
    return described._replace(
        cases=tuple(of_each_size(position, patch, position.group_sizes & ~left))
    )


def miscounted_twins(position: Position, patch: CellMask) -> Iterator[Description]:
    """Cases for places in reach that only an arrow denies the twin: one for each arrow."""
    catalogue, piece = position.catalogue, position.partition.piece_at[first(patch)]
    covered = 0
    for option in catalogue.each(position.patches[patch]):
        near = catalogue.meeting(linked_to(position, option.mask, piece))
        lost = catalogue.twins_near(option) & near & ~position.live
        for twin in catalogue.each(lost & ~catalogue.meeting(position.unshaded)):
            arrows = _miscounted(position, twin.mask)
            if arrows and not arrows & covered and not _is_closed(position, twin.mask):
                covered |= arrows
                why = _miscount(position, arrows, len(twin.cells))
                clause = f"its twin cannot be {place_name(position, twin.mask)}: {why.clause}"
                yield shaded_case(option.mask | twin.mask, clause, why.cells, why.pencil)


def _lost(position: Position, cell: CellMask) -> list[CellMask]:
    """The places for the group over a cell that are ruled out, and not just by unshaded cells."""
    catalogue, patch = position.catalogue, patch_at(position, cell)
    options = catalogue.covering[first(cell)] & ~catalogue.meeting(position.unshaded)
    left = places_of(position, options & position.live)
    lost = places_of(position, options & ~position.live)
    return [place for place in lost if place not in left and not patch & ~place]


def why_no_twin(position: Position, option: Option, piece: CellMask) -> Description:
    """Why an option has no twin: no room for one in reach, or no digits."""
    if not position.digit_sets(option):
        return unfillable(position, option)
    place, spare = option.mask, position.size - 2 * len(option.cells)
    roles = [one for one in _options_on(position, place) if any(in_reach(position, one, piece))]
    role = f"{ROLE_NAMES[option.role]} on " if roles and option.sides else ""
    suppose = f"if the group were {role}{place_name(position, place)}"
    if barred := place & position.barred(piece):
        clause = f"{position.names(lowest(barred))} would have to join a region that shuts it out"
        return shaded_case(place, f"{suppose}, {clause}, by a wall, a repeat or its size", piece)
    twins = list(in_reach(position, option, piece))
    if not twins:
        near = linked_to(position, place, piece) & ~position.geometry.rim(place)
        near &= ~position.unshaded
        twin = f"{ROLE_NAMES[TWIN_ROLE[option.role]]} of that shape" if role else "the same shape"
        clause = (
            f"{suppose}, its region would have just {number(spare, 'unshaded cell')} to reach "
            f"a twin with. The twin must cover a lit cell, but {twin} fits over none"
        )
        return shaded_case(place, clause, near)
    places = sorted({twin.mask for twin in twins})
    where = position.names(places[0]) if len(places) == 1 else number(len(places), "lit place")
    if not option.sides:
        fault = "with the same digit"
    elif any(map(position.digit_sets, twins)):
        fault = f"where {ROLE_NAMES[TWIN_ROLE[option.role]]} would repeat one of its digits"
    else:
        fault = f"where the digits do not allow {role_explained(position, TWIN_ROLE[option.role])}"
    spread = union(places)
    clause = f"{suppose}, its twin could only lie on {where}, {fault}"
    return shaded_case(place, clause, spread, place | spread)


def _all_ruled_out(position: Position, places: list[CellMask]) -> Description:
    """Why the first of these places fails, and that the rest do too."""
    case, others = _ruled_out(position, places[0]), len(places) - 1
    if not others:
        return case
    cause = "That"
    if _is_closed(position, places[0]):
        walled = any(position.geometry.inner(place) & position.walls for place in places)
        cause = "Shading or a wall" if walled else "Shading"
    rest = f"{cause} rules out {number(others, 'other place')} too"
    return case._replace(clause=f"{case.clause}. {rest}")


def _is_closed(position: Position, place: CellMask) -> bool:
    geometry = position.geometry
    return bool(geometry.inner(place) & position.walls or geometry.rim(place) & position.shaded)


def _miscount(position: Position, arrows: CellMask, size: int) -> Description:
    """Why one of these arrows cannot count so many cells."""
    if arrow := lowest(arrows & position.placed):
        return Description(f"{written(position, arrow)} counts its cells", arrow)
    arrow = lowest(arrows)
    seen = why_ruled_out(position, first(arrow), 1 << size)
    clause = f"the arrow in {position.names(arrow)} would be {size}, but {seen.clause}"
    return Description(clause, arrow | seen.cells, pencil=arrow)


def _ruled_out(position: Position, place: CellMask) -> Description:
    geometry, name = position.geometry, place_name(position, place)
    if walls := geometry.inner(place) & position.walls:
        return shaded_case(place, f"the group cannot be {name}: it would cross a wall")._replace(
            edges=walls
        )
    if other := lowest(geometry.rim(place) & position.shaded):
        clause = (
            f"the group cannot be {name}: shaded {position.names(other)} would share a side with it"
        )
        return shaded_case(place, clause, other)
    if arrows := _miscounted(position, place):
        why = _miscount(position, arrows, place.bit_count())
        return shaded_case(
            place, f"the group cannot be {name}: {why.clause}", why.cells, why.pencil
        )
    options = _options_on(position, place)
    if not any(map(position.digit_sets, options)):
        clause = f"{name} make neither a renban nor a whisper with {_held(position, place)}"
        return shaded_case(place, clause, pencil=place)
    if place & position.shaded:
        piece = position.partition.piece_at[first(place & position.shaded)]
        if not any(any(twins_of(position, option, piece)) for option in options):
            return why_no_twin(position, next(filter(position.digit_sets, options)), piece)
    return shaded_case(place, f"the group cannot be {name}: an earlier step has ruled that out")


def _options_on(position: Position, place: CellMask) -> list[Option]:
    return position.catalogue.each(position.catalogue.lying_on(place))


def _miscounted(position: Position, place: CellMask) -> CellMask:
    """The arrows that point at a place, and cannot hold its size."""
    return position.arrows_at(place) & ~position.places[place.bit_count()]


def _held(position: Position, cells: CellMask) -> str:
    """The digits written in these cells, and the candidates of the rest."""
    digits, empty = [position.digit(c) for c in bits_of(cells & position.placed)], cells
    if not (empty := empty & ~position.placed):
        return listed(digits)
    if empty.bit_count() > 1:
        return "the digits left for them"
    return f"{listed(digits)}, and {one_of(position.digits_of(empty))} in {position.names(empty)}"
