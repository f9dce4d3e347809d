"""Sentences for the techniques about one shaded group."""

from game.puzzle.bits import first, lowest, union
from game.puzzle.grid import digit_set, digits_in
from game.puzzle.kurodoku.hinting.cases.places import (
    MAX_PER_SIZE,
    describe_size_with_cases,
    filled,
    near_misses,
    of_each_size,
    possible,
    unfillable,
)
from game.puzzle.kurodoku.hinting.results import struck_digits
from game.puzzle.kurodoku.hinting.sentences.digits import why_ruled_out
from game.puzzle.kurodoku.hinting.wording import (
    ROLE_NAMES,
    Describer,
    Description,
    cells_named,
    group_named,
    number,
    patch_at,
    places_of,
    role_explained,
    sizes_named,
    sole_role,
    written,
)
from game.puzzle.kurodoku.techniques.evidence import SharedCount
from game.puzzle.kurodoku.techniques.facts import Finding, fields_of, striking
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.options import TWIN_ROLE
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.teaching.hints import LONGEST_SENTENCE
from game.puzzle.teaching.phrases import listed, one_of

MAX_FAILED = 12  # cases, where the failures are the whole reason


def _arrow(position: Position, found: Finding) -> Description:
    arrows = "arrow" if fields_of(found.gives).shaded.bit_count() == 1 else "arrows"
    where = cells_named(position, found.subject)
    return Description(f"an arrow always points at a shaded cell: follow the {arrows} in {where}")


def _across_wall(position: Position, found: Finding) -> Description:
    walls = position.geometry.between(found.subject, fields_of(found.gives).unshaded)
    shaded = position.geometry.ends(walls & position.walls) & found.subject
    verb = "is" if shaded.bit_count() == 1 else "are"
    rule = "A group never crosses a wall, and two groups never share a side"
    return Description(f"{position.names(shaded)} {verb} shaded. {rule}", edges=walls)


def _arrow_digit(position: Position, found: Finding) -> Description:
    cell, patch = first(found.subject), patch_at(position, found.others)
    wrong = struck_digits(position, found.gives).get(cell, 0)
    if fields_of(found.gives).placed:  # then account for every other size
        wrong = position.group_sizes & ~found.digits
    small = wrong & digit_set(range(patch.bit_count()))
    cramped = wrong & ~small & position.candidates[cell]
    seen = why_ruled_out(position, cell, wrong & ~small & ~cramped)
    causes = [f"it has {number(patch.bit_count(), 'cell')} already"] if small else []
    if patch.bit_count() == position.largest_group:
        causes[-1:] = [f"it has {number(patch.bit_count(), 'cell')}, the most that twins can have"]
    failed = of_each_size(position, found.others, cramped)
    counts = lowest(position.arrows_at(patch) & position.placed)
    if cramped and counts:
        causes.append(f"{written(position, counts)} counts that group too")
    elif cramped:
        sized_so = union(position.catalogue.of_size[size] for size in digits_in(cramped))
        fault = "is left that fits there" if failed else "fits between the unshaded cells"
        causes.append(f"no group of {sizes_named(position, sized_so)} {fault}")
    clause = f"the digit in {position.names(found.subject)} is the size of "
    clause += group_named(position, found.others)
    clause += f": {'; '.join(filter(None, [*causes, seen.clause]))}"
    pencil = found.subject & ~fields_of(found.gives).placed
    return Description(clause, patch | seen.cells | counts, pencil=pencil, cases=tuple(failed))


def _shared_count(position: Position, found: Finding) -> Description:
    assert isinstance(found.evidence, SharedCount)
    return Description(
        f"the arrows in {position.names(found.subject)} are both in "
        f"{position.unit_name(found.evidence.unit)}, so their digits differ, and one group cannot "
        f"cover {position.names(found.others)}"
    )


def _group_shape(position: Position, found: Finding) -> Description:
    patch, new, rim = found.subject, fields_of(found.gives), position.geometry.rim
    places, size = (
        places_of(position, position.patches[patch]),
        describe_size_with_cases(position, patch),
    )
    if places == [patch]:
        clause = "It is complete"
    elif len(places) == 1:
        clause = f"It must be {position.names(places[0])}"
    else:
        shared = [f"covers {position.names(new.shaded)}"] if new.shaded else []
        shared += [f"lies beside {cells_named(position, new.unshaded)}"] if new.unshaded else []
        clause = f"Each of the {number(len(places), 'place')} left for it {' and '.join(shared)}"
    if new.unshaded:
        clause += ", and groups never share a side"
    sizes = {place.bit_count() for place in places}

    def would_refute(place: CellMask) -> bool:
        return place.bit_count() in sizes and bool(
            new.shaded & ~place or new.unshaded & ~rim(place)
        )

    cases = possible(position, position.patches[patch]) if len(places) > 1 else []
    cases += [*size.cases, *near_misses(position, patch, would_refute, MAX_PER_SIZE)]
    described = size._replace(clause=f"{size.clause}. {clause}", cases=tuple(cases))
    return _with_bounds(position, places, described)


def _one_group(position: Position, found: Finding) -> Description:
    cells = position.names(found.subject)
    return Description(f"{cells} are shaded side by side: one group, which no wall may cut")


def _no_group(position: Position, found: Finding) -> Description:
    cell = found.subject
    beside = position.geometry.rim(cell) & position.shaded
    clause = f"no group can cover {position.names(cell)}"
    if beside:
        groups = [group_named(position, patch) for patch in position.patches if patch & beside]
        clause += f": it would join {listed(groups)}, and no such group is left"
    failed = near_misses(position, cell, lambda _: True, MAX_FAILED)
    return Description(clause, beside, cases=tuple(failed))


def _group_fit(position: Position, found: Finding) -> Description:
    wrong = position.catalogue.each(fields_of(found.gives).dropped & position.live)
    cases = tuple(unfillable(position, option) for option in wrong)
    if len(cases) == 1:
        return cases[0]._replace(supposes=0)
    roles = {option.role for option in wrong}
    where = f"a group of {position.piece_name(found.subject)}"
    if found.subject in position.patches:
        where = group_named(position, found.subject)
    needs = "its digits must make a renban or a whisper"
    failing = f"{role_explained(position, *roles)} fails" if len(roles) == 1 else "they cannot"
    clause = f"wherever {where} lies, {needs}. In {number(len(cases), 'case')} {failing}"
    return Description(clause, cases=cases)


def _group_digits(position: Position, found: Finding) -> Description:
    patch, cell = found.subject, found.others
    options = position.patches[patch]
    places, each = places_of(position, options), position.catalogue.each(options)
    name, role = position.names(cell), sole_role(position, position.fillable(options))
    if not role:
        roles = (role_explained(position, role) for role in ROLE_NAMES)
        being = f"{name} is in {listed(roles, 'or')}"
    elif sole_role(position, options):
        being = f"{name} is in {role_explained(position, role)}"
    else:
        being = f"the digits make {ROLE_NAMES[TWIN_ROLE[role]]} impossible for {name}'s group, "
        being += f"so it is {role_explained(position, role)}"
    if len(places) > 1:
        context = "However that lies"
    elif (others := places[0] & ~cell) & ~position.placed:
        context = "With the digits shown"
    else:
        context = f"With {written(position, others)}"
    clause = f"{being}. {context}, {name} can only be "
    freed = Position(position.puzzle, position.known & ~striking(position.grid.all_digits, cell))
    in_role = (option for option in each if not role or option.role == role)
    suited = union(freed.usable(option)[option.cells.index(first(cell))] for option in in_role)
    seen = why_ruled_out(position, first(cell), suited & ~found.digits)
    fuller = f"{clause}{one_of(suited)}, and {seen.clause}"
    if not seen.clause or found.digits.bit_count() > 2 or len(fuller) > LONGEST_SENTENCE - 30:
        fuller, seen = clause + one_of(found.digits), Description("")
    cases = tuple(filled(position, option) for option in each) if len(each) > 1 else ()
    spread = places[0] if len(places) == 1 else patch
    return Description(fuller, spread | seen.cells, pencil=spread, cases=cases)


def _with_bounds(
    position: Position, places: list[CellMask], description: Description
) -> Description:
    """Add as evidence the cells that a group could cover, and the walls that stop it."""
    spread = union(places)
    walls = position.geometry.outline(spread) & position.walls
    return description._replace(cells=description.cells | spread, edges=walls)


DESCRIBERS: dict[str, Describer] = {
    "arrow": _arrow,
    "across a wall": _across_wall,
    "arrow digit": _arrow_digit,
    "shared count": _shared_count,
    "group shape": _group_shape,
    "one group": _one_group,
    "no group": _no_group,
    "group fit": _group_fit,
    "group digits": _group_digits,
}
