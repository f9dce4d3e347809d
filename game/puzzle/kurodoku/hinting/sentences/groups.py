"""What the techniques about shaded groups say."""

from game.puzzle.bits import first, lowest, mask_of
from game.puzzle.grid import digit_set
from game.puzzle.kurodoku.hinting.wording import (
    ROLE_NAMES,
    Teller,
    Telling,
    agreement,
    cells_named,
    group_named,
    kind_named,
    patch_starts,
    role_explained,
    roles_of,
    sizes_named,
    ways_named,
    written,
)
from game.puzzle.kurodoku.techniques.facts import Finding, fields_of
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.options import Options
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.phrases import all_of, counted, listed, one_of


def _arrow(position: Position, found: Finding) -> Telling:
    arrows = "arrow" if fields_of(found.gives).shaded.bit_count() == 1 else "arrows"
    where = cells_named(position, found.subject)
    return Telling(f"an arrow always points at a shaded cell: follow the {arrows} in {where}")


def _across_wall(position: Position, found: Finding) -> Telling:
    walls = position.geometry.between(found.subject, fields_of(found.gives).unshaded)
    shaded = position.geometry.ends(walls & position.walls) & found.subject
    verb = "is" if shaded.bit_count() == 1 else "are"
    rule = "A group never crosses a wall, and two groups never share a side"
    return Telling(f"{position.names(shaded)} {verb} shaded. {rule}", edges=walls)


def _group_size(position: Position, found: Finding) -> Telling:
    if found.subject & position.placed:
        size = counted(first(found.digits), "cell")
        arrow, target = written(position, found.subject), position.names(found.others)
        return Telling(f"{arrow} points at {target}, so the group there has {size}")
    wrong = position.catalogue.each(fields_of(found.gives).dropped)
    sizes = one_of(digit_set(len(option.cells) for option in wrong))
    arrow, group = position.names(found.subject), group_named(position, found.others)
    clause = f"the digit in {arrow} is the size of {group}, and cannot be {sizes}"
    return Telling(clause, pencil=found.subject)


def _arrow_digit(position: Position, found: Finding) -> Telling:
    options = position.live & position.catalogue.covering[first(found.others)]
    group, sizes = group_named(position, found.others), sizes_named(position, options)
    clause = f"the digit in {position.names(found.subject)} counts the cells of {group}"
    return _hemmed_in(position, options, f"{clause}, which can only have {sizes}")


def _group_shape(position: Position, found: Finding) -> Telling:
    patch, new = found.subject, fields_of(found.gives)
    options = position.patches[patch]
    places = {option.mask for option in position.catalogue.each(options)}
    clause = f"{group_named(position, patch)} must have {sizes_named(position, options)}"
    arrows = mask_of(cell for cell, target in position.puzzle.arrows if (patch >> target) & 1)
    if counts := arrows & position.placed:
        clause += f", by {written(position, lowest(counts))}"
    if places == {patch}:
        clause += ". It is complete, and no other group may share a side with it"
    elif new.unshaded:
        clause += (
            f". Wherever it fits, it lies beside {cells_named(position, new.unshaded)}, "
            "and groups never share a side"
        )
    elif len(places) == 1:
        clause += ". Only one place is left for it"
    else:
        clause += (
            f". Each of the {len(places)} places left for it covers {position.names(new.shaded)}"
        )
    return _hemmed_in(position, options, clause)


def _one_group(position: Position, found: Finding) -> Telling:
    cells = position.names(found.subject)
    return Telling(f"{cells} are shaded side by side: one group, which no wall may cut")


def _no_group(position: Position, found: Finding) -> Telling:
    cells = fields_of(found.gives).unshaded
    clause = (
        f"no group is left that could cover {cells_named(position, cells, 'or')} "
        "and still suit the shading, walls and digits round it"
    )
    return Telling(clause, position.geometry.rim(cells) & position.shaded)


def _twin_shape(position: Position, found: Finding) -> Telling:
    options = position.patches[found.others]
    group, piece = group_named(position, found.others), position.piece_name(found.subject)
    twin = kind_named(position, position.catalogue.twins_for(options))
    alike = " in the same shape" if _shapes_differ(position, options) else ""
    return Telling(
        f"{group} {kind_named(position, options)}. Any other group in {piece} is its twin, "
        f"so it {twin}{alike}"
    )


def _two_groups(position: Position, found: Finding) -> Telling:
    firsts = patch_starts(position, found.others)
    piece = position.piece_name(found.subject)
    return Telling(
        f"{position.names(firsts)} cannot be in one group, so {piece} has both of its groups, "
        "and any more shading in it belongs to one of them"
    )


def _twins(position: Position, found: Finding) -> Telling:
    shaded, dropped = found.subject & position.shaded, fields_of(found.gives).dropped
    clause = f"{position.piece_name(found.subject)} needs two matching groups that share no side"
    if shaded:
        clause += f" and cover {cells_named(position, shaded)}"
    clause += f". They fit in only {ways_named(found.ways)}"
    if not dropped:
        return Telling(clause + agreement(found.ways))
    left = position.live & position.catalogue.meeting(found.subject) & ~dropped
    clause += f", with {sizes_named(position, left)} each"
    for patch, options in position.patches.items():
        roles = roles_of(position, options & left)
        if len(roles) == 1 < len(roles_of(position, options)) and roles[0] in ROLE_NAMES:
            group = group_named(position, patch)
            return Telling(
                f"{clause}. One is a renban, one a whisper, so {group} is {ROLE_NAMES[roles[0]]}"
            )
    return Telling(clause)


def _group_fit(position: Position, found: Finding) -> Telling:
    wrong = position.catalogue.each(fields_of(found.gives).dropped)
    one = min(wrong, key=lambda option: (option.mask & ~position.placed).bit_count())
    role = role_explained(position, one.role)
    clause = f"{position.names(one.mask)} cannot be {role} with {_contents(position, one.mask)}"
    if len(wrong) > 1:
        clause += f". Digits also rule out {counted(len(wrong) - 1, 'other possible group')} there"
    return Telling(clause, one.mask, pencil=one.mask & ~position.placed)


def _group_digits(position: Position, found: Finding) -> Telling:
    options = position.patches[found.subject]
    roles = listed((role_explained(position, role) for role in roles_of(position, options)), "or")
    spread = _spread(position, options)
    verb = "goes" if found.digits.bit_count() == 1 else "go"
    clause = (
        f"{position.names(found.others)} is in {roles}. Of the digits left for it, only "
        f"{all_of(found.digits)} {verb} with {_contents(position, spread & ~found.others)}"
    )
    return Telling(clause, spread, pencil=spread & ~position.placed)


def _twin_in_reach(position: Position, found: Finding) -> Telling:
    group = group_named(position, found.subject)
    return Telling(f"{group} cannot lie where it would have no twin in reach")


def _twins_first(position: Position, found: Finding) -> Telling:
    group, ways = group_named(position, found.subject), ways_named(found.ways)
    return Telling(f"{group} and its twin fit in a region in only {ways}{agreement(found.ways)}")


def _contents(position: Position, cells: CellMask) -> str:
    """The digits written in these cells, or the candidates of a lone one, or just where to look."""
    if cells.bit_count() <= 3 and not cells & ~position.placed:
        return written(position, cells)
    if cells.bit_count() == 1:
        return f"{one_of(position.digits_of(cells))} in {position.names(cells)}"
    where = position.names(cells) if cells.bit_count() <= 4 else "the rest of the group"
    return f"the digits possible in {where}"


def _spread(position: Position, options: Options) -> CellMask:
    return mask_of(cell for option in position.catalogue.each(options) for cell in option.cells)


def _shapes_differ(position: Position, options: Options) -> bool:
    return any(len(option.cells) > 2 for option in position.catalogue.each(options))


def _hemmed_in(position: Position, options: Options, clause: str) -> Telling:
    """With the cells that a group could cover, and the walls that stop it, as evidence."""
    spread = _spread(position, options)
    return Telling(clause, spread, position.geometry.outline(spread) & position.walls)


TELLERS: dict[str, Teller] = {
    "arrow": _arrow,
    "across a wall": _across_wall,
    "group size": _group_size,
    "arrow digit": _arrow_digit,
    "group shape": _group_shape,
    "one group": _one_group,
    "no group": _no_group,
    "twin shape": _twin_shape,
    "two groups": _two_groups,
    "twins": _twins,
    "group fit": _group_fit,
    "group digits": _group_digits,
    "twin in reach": _twin_in_reach,
    "twins first": _twins_first,
}
