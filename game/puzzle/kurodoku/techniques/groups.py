"""Techniques about shaded groups: arrows, shapes, twins, renbans and whispers."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations

from game.puzzle.bits import bits_of, first, mask_of
from game.puzzle.grid import Cell, Digits, digit_set, digits_in
from game.puzzle.kurodoku.model import Arrow
from game.puzzle.kurodoku.techniques.evidence import SharedCount
from game.puzzle.kurodoku.techniques.facts import (
    Contradiction,
    Finding,
    facts,
    split_by_type,
    striking,
)
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.options import TWIN_ROLE, Options
from game.puzzle.kurodoku.techniques.position import Position

MAX_OPTIONS = 64  # of one group, for their digits to be tried


def misfits(position: Position) -> Iterator[Finding]:
    """Drop options that hold an unshaded cell, touch another shaded cell or cross a wall."""
    catalogue, live = position.catalogue, position.live
    for cells, table in (
        (position.unshaded, catalogue.covering),
        (position.shaded, catalogue.touching),
    ):
        for cell in bits_of(cells & position.focus):
            if options := table[cell] & live:
                yield Finding(facts(dropped=options), 1 << cell)
    for edge in bits_of(position.walls & position.geometry.touching(position.focus)):
        if options := catalogue.crossing[edge] & live:
            yield Finding(facts(dropped=options), position.geometry.ends(1 << edge))


def arrow_targets(position: Position) -> Iterator[Finding]:
    shaded = position.shaded
    if arrows := [arrow for arrow in position.puzzle.arrows if not (shaded >> arrow.target) & 1]:
        targets = mask_of(arrow.target for arrow in arrows)
        yield Finding(facts(shaded=targets), mask_of(arrow.cell for arrow in arrows))


def group_size(position: Position) -> Iterator[Finding]:
    """Drop options at `others` whose size the arrow that points there cannot hold."""
    catalogue = position.catalogue
    for cell, target in _arrows(position):
        digits = position.candidates[cell]
        sized = sum(catalogue.of_size[digit] for digit in digits_in(digits))
        if wrong := position.live & catalogue.covering[target] & ~sized:
            yield Finding(facts(dropped=wrong), 1 << cell, 1 << target, digits)


def arrow_limit(position: Position) -> Iterator[Finding]:
    """Strike digits above the largest group size from cells with an arrow."""
    too_large = position.grid.all_digits & ~position.group_sizes
    if cells := position.arrows_at(-1) & position.places_of(too_large):
        yield Finding(striking(too_large, cells), cells)


def arrow_digit(position: Position) -> Iterator[Finding]:
    """Limit an arrow's digit to the sizes, `digits`, that the group at `others` can have."""
    catalogue = position.catalogue
    for cell, target in _arrows(position):
        options = position.live & catalogue.covering[target]
        sizes = digit_set(catalogue.sizes_of(options))
        if sizes and (wrong := position.candidates[cell] & ~sizes):
            yield Finding(striking(wrong, 1 << cell), 1 << cell, 1 << target, sizes)


def shared_count(position: Position) -> Iterator[Finding]:
    """Drop options that cover both targets, `others`, of two arrows in one line or piece."""
    covering = position.catalogue.covering
    for a, b in combinations(sorted(position.puzzle.arrows), 2):
        cells = (1 << a.cell) | (1 << b.cell)
        wrong = covering[a.target] & covering[b.target] & position.live
        if wrong and a.cell != b.cell and cells & position.focus:
            units = *position.geometry.lines.values(), position.partition.piece_at[a.cell]
            if unit := next((unit for unit in units if not cells & ~unit), 0):
                targets = (1 << a.target) | (1 << b.target)
                yield Finding(facts(dropped=wrong), cells, targets, evidence=SharedCount(unit))


def one_group(position: Position) -> Iterator[Finding]:
    """Join shaded cells that share a side: they are one group, and so in one region."""
    for patch in position.in_focus(position.patches):
        if joins := position.geometry.inner(patch) & ~position.joins:
            yield Finding(facts(joins=joins), patch)


def across_wall(position: Position) -> Iterator[Finding]:
    geometry = position.geometry
    for patch in position.in_focus(position.patches):
        beyond = geometry.ends(geometry.outline(patch) & position.walls) & ~patch
        if cells := beyond & ~position.unshaded:
            yield Finding(facts(unshaded=cells), patch)


def group_shape(position: Position) -> Iterator[Finding]:
    """Shade what all the options of a group cover, and mark what all touch as unshaded."""
    catalogue = position.catalogue
    for patch in position.in_focus(position.patches):
        options = position.patches[patch]
        if not options:
            raise Contradiction(f"no group would fit at {position.names(patch)}", patch)
        one = catalogue.options[first(options)]
        cells = bits_of(one.mask & ~position.shaded)
        shaded = mask_of(cell for cell in cells if not options & ~catalogue.covering[cell])
        cells = bits_of(one.rim & ~position.unshaded)
        clear = mask_of(cell for cell in cells if not options & ~catalogue.touching[cell])
        if shaded or clear:
            yield Finding(facts(shaded=shaded, unshaded=clear), patch)


def no_group(position: Position) -> Iterator[Finding]:
    """Mark each cell that no option covers as unshaded."""
    covering, live = position.catalogue.covering, position.live
    unknown = position.geometry.cells & ~position.unshaded & ~position.shaded
    for cell in bits_of(unknown & position.focus):
        if not covering[cell] & live:
            yield Finding(facts(unshaded=1 << cell), 1 << cell)


def twin_shape(position: Position) -> Iterator[Finding]:
    """Drop options in the piece of the patch `others` that are neither its group nor a twin."""
    catalogue = position.catalogue
    for patch, options in position.patches.items():
        piece = position.partition.piece_at[first(patch)]
        if piece & position.focus and options:
            allowed = options | catalogue.twins_for(options)
            if wrong := position.live & catalogue.meeting(piece) & ~allowed:
                yield Finding(facts(dropped=wrong), piece, patch)


def two_groups(position: Position) -> Iterator[Finding]:
    """Drop options for a third group in a piece with two separate patches, `others`."""
    for piece in position.in_focus(position.partition.joined):
        patches = [item for item in position.patches.items() if item[0] & piece]
        for (patch, options), (other, other_options) in combinations(patches, 2):
            if not options & other_options:
                allowed = options | other_options
                if wrong := position.live & position.catalogue.meeting(piece) & ~allowed:
                    yield Finding(facts(dropped=wrong), piece, patch | other)


def twins(position: Position) -> Iterator[Finding]:
    """Find what all the ways to put two matching groups in a whole region agree on."""
    for region in position.in_focus(position.partition.regions):
        used, ways = twin_pairs(position, region, position.live)
        if not ways:
            raise Contradiction("a region would have no room for two matching groups", region)
        always, never = agreed_shading(region, ways)
        unused = position.catalogue.meeting(region) & ~used
        agreed = facts(shaded=always, unshaded=never, dropped=unused) & ~position.known
        yield from (Finding(gives, region, ways=len(ways)) for gives in split_by_type(agreed))


def twin_pairs(
    position: Position, region: CellMask, live: Options
) -> tuple[Options, set[CellMask]]:
    """The options that can be one of this region's twins, and each shading that twins give it."""
    catalogue = position.catalogue
    inside = live & catalogue.meeting(region) & ~catalogue.meeting(position.geometry.rim(region))
    shaded = position.shaded & region
    used = 0
    ways: set[CellMask] = set()
    for index in bits_of(inside & catalogue.covering[first(shaded)] if shaded else inside):
        one = catalogue.options[index]
        partners = inside & catalogue.of_shape[one.shape] & catalogue.of_role[TWIN_ROLE[one.role]]
        for cell in bits_of(shaded & ~one.mask):
            partners &= catalogue.covering[cell]
        if partners and (partners := partners & ~catalogue.meeting(one.mask | one.rim)):
            used |= (1 << index) | partners
            ways.update(one.mask | other.mask for other in catalogue.each(partners))
    return used, ways


def agreed_shading(region: CellMask, ways: Iterable[CellMask]) -> tuple[CellMask, CellMask]:
    """The cells of a region that all of these ways shade, and those that none does."""
    always = never = region
    for shaded in ways:
        always, never = always & shaded, never & ~shaded
    return always, never


def group_fit(position: Position) -> Iterator[Finding]:
    """Drop options, of a patch or in a whole region, that the candidates cannot fill."""
    subjects = {p: o for p, o in position.patches.items() if o.bit_count() <= MAX_OPTIONS}
    subjects |= {
        r: position.live & position.catalogue.meeting(r) for r in position.partition.regions
    }
    for subject in position.in_focus(subjects):
        if wrong := subjects[subject] & ~position.fillable(subjects[subject]):
            yield Finding(facts(dropped=wrong), subject)


def group_digits(position: Position) -> Iterator[Finding]:
    """Limit a shaded cell, `others`, to the `digits` that its group can use in either role."""
    for patch in position.in_focus(position.patches):
        options = position.patches[patch]
        if patch & ~position.placed and 0 < options.bit_count() <= MAX_OPTIONS:
            usable = defaultdict[Cell, Digits](int)
            for option in position.catalogue.each(options):
                for cell, digits in zip(option.cells, position.usable(option), strict=True):
                    usable[cell] |= digits
            for cell in bits_of(patch & ~position.placed):
                if wrong := position.candidates[cell] & ~usable[cell]:
                    yield Finding(striking(wrong, 1 << cell), patch, 1 << cell, usable[cell])


def _arrows(position: Position) -> list[Arrow]:
    return sorted(arrow for arrow in position.puzzle.arrows if (position.focus >> arrow.cell) & 1)
