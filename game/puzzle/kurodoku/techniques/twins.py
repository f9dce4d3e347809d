"""Techniques that start from a shaded group, and ask where its twin could lie."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from game.puzzle.bits import bits_of, first, lowest, union
from game.puzzle.grid import Digits
from game.puzzle.kurodoku.techniques.facts import (
    Contradiction,
    Facts,
    Finding,
    facts,
    sorts_in,
    striking,
)
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.options import Option, Options
from game.puzzle.kurodoku.techniques.position import Position

MOST_TRIED = 120  # options of a group, for each to be asked for a twin
MOST_LISTED = 12  # options of a group, for all their twins to be listed
MOST_PAIRS = 60
MOST_OUTLINES = 1500  # that are tried for digits and for what they leave over
MOST_WAYS = 60  # that pass


class Pair(NamedTuple):
    """Where a group and its twin lie."""

    own: CellMask
    twin: CellMask


class Way(NamedTuple):
    """A pair of twins, and a region round them."""

    pair: Pair
    region: CellMask
    options: Options  # the roles that the group can have in it
    spare: Digits  # that its unshaded cells can hold


Uses = dict[Digits, Options]  # the digits that twins hold together, and the group's roles with them


def twin_in_reach(position: Position) -> Iterator[Finding]:
    """A group cannot lie where it would have no twin."""
    every = position.catalogue.options
    for patch in position.in_focus(position.patches):
        options = position.patches[patch]
        if options.bit_count() <= MOST_TRIED:
            piece = position.partition.piece_at[first(patch)]
            lonely = (i for i in bits_of(options) if not any(twins_of(position, every[i], piece)))
            if wrong := sum(1 << index for index in lonely):
                yield Finding(facts(dropped=wrong), patch)


def twins_of(position: Position, option: Option, piece: CellMask) -> Iterator[Option]:
    """The options in reach that can be filled without a digit of this one."""
    if own := position.digit_sets(option):
        for twin in in_reach(position, option, piece):
            if any(not mine & theirs for theirs in position.digit_sets(twin) for mine in own):
                yield twin


def in_reach(position: Position, option: Option, piece: CellMask) -> Iterator[Option]:
    """The options of this shape and the other role that could share the region of the piece."""
    catalogue, barred = position.catalogue, position.barred(piece)
    if option.mask & barred:
        return
    matching = position.live & catalogue.twins_near(option)
    for cell in bits_of(piece & position.shaded & ~option.mask):
        matching &= catalogue.covering[cell]
    near = linked_to(position, option.mask, piece)
    held = piece | position.partition.with_pieces(option.mask)
    for index in bits_of(matching):
        twin = catalogue.options[index]
        if twin.mask & near and not twin.mask & barred:
            whole = held | position.partition.with_pieces(twin.mask)
            third = whole & position.shaded & ~option.mask & ~twin.mask
            if whole.bit_count() <= position.size and not third:
                yield twin


def linked_to(position: Position, group: CellMask, piece: CellMask) -> CellMask:
    """The cells that a twin could start on: the region has N - 2k unshaded cells to get there."""
    flood, allowed = position.geometry.flood, ~position.barred(piece)
    spare = position.size - 2 * group.bit_count()
    path = flood(group, position.unwalled, allowed & ~position.shaded, spare)
    return flood(path, position.unwalled, allowed, 1)


def twins_first(position: Position) -> Iterator[Finding]:
    """What the few ways to give a group its twin, and those two their region, agree on."""
    for patch in position.in_focus(position.patches):
        options = position.patches[patch]
        if options.bit_count() > MOST_LISTED or not _is_open(position, patch):
            continue
        agreed, count = ~position.known, 0
        for count, way in enumerate(ways_of(position, patch), 1):
            agreed = agreed & _follows(position, way, options) if way else 0
            if not agreed or count > MOST_WAYS:
                break
        else:
            if not count:
                name = position.names(lowest(patch))
                raise Contradiction(f"no region could hold the group at {name} and a twin", patch)
            yield from (Finding(gives, patch, ways=count) for gives in sorts_in(agreed))


def ways_of(position: Position, patch: CellMask) -> Iterator[Way | None]:
    """One way for each pair, and then the rest, so that they differ soon. None: too many to try."""
    piece = position.partition.piece_at[first(patch)]
    pairs = pairs_of(position, patch)
    if len(pairs) > MOST_PAIRS:
        yield None
        return
    budget = iter(range(MOST_OUTLINES))

    def ways(pair: Pair) -> Iterator[Way | None]:
        for region in outlines_round(position, pair, piece):
            if next(budget, None) is None:
                yield None
            elif way := way_in(position, pair, pairs[pair], region):
                yield way

    each = [ways(pair) for pair in pairs]
    yield from chain(*(islice(some, 1) for some in each), *each)


def pairs_of(position: Position, patch: CellMask) -> dict[Pair, Uses]:
    piece = position.partition.piece_at[first(patch)]
    pairs: dict[Pair, Uses] = defaultdict(lambda: defaultdict(int))
    for index in bits_of(position.patches[patch]):
        option = position.catalogue.options[index]
        own = position.digit_sets(option)
        for twin in twins_of(position, option, piece):
            uses = pairs[Pair(option.mask, twin.mask)]
            for theirs in position.digit_sets(twin):
                for mine in own:
                    if not mine & theirs:
                        uses[mine | theirs] |= 1 << index
            if len(pairs) > MOST_PAIRS:
                return pairs
    return pairs


def outlines_round(position: Position, pair: Pair, piece: CellMask) -> Iterator[CellMask]:
    """Each connected set of whole pieces with N cells: these, and others with no shading."""
    flood, size, unwalled = position.geometry.flood, position.size, position.unwalled
    piece_at = position.partition.piece_at
    base = piece | position.partition.with_pieces(pair.own | pair.twin)
    barred = union(position.barred(piece_at[cell]) for cell in bits_of(pair.own | pair.twin))
    stack = [] if barred & base else [(base, ~(base | position.shaded | barred))]
    while stack:
        region, free = stack.pop()
        linked, spare = flood(pair.own, unwalled, region), size - region.bit_count()
        if not spare:
            if linked == region:
                yield region
            continue
        rest = region & ~linked
        if rest and not flood(linked, unwalled, free | rest, spare + 1) & rest:
            continue
        choices = flood(linked, unwalled, free, 1) & ~region
        while choices:
            other = piece_at[first(choices)]
            fits = not other & ~free and other.bit_count() <= spare
            free, choices = free & ~other, choices & ~other
            if fits and not (against := position.barred(other)) & region:
                stack.append((region | other, free & ~against))


def way_in(position: Position, pair: Pair, uses: Uses, region: CellMask) -> Way | None:
    """None unless the unshaded cells can hold the other digits, and no cells are cut off."""
    plain, every = region & ~pair.own & ~pair.twin, position.grid.all_digits
    cells = [position.candidates[cell] for cell in bits_of(plain)]
    lacking = every & ~union(cells)
    options = spare = 0
    for used, roles in uses.items():
        if not lacking & ~used and all(digits & ~used for digits in cells):
            options, spare = options | roles, spare | (every & ~used)
    if not options or position.cut_off_by(region):
        return None
    return Way(pair, region, options, spare)


def _follows(position: Position, way: Way, options: Options) -> Facts:
    geometry, shaded = position.geometry, way.pair.own | way.pair.twin
    plain = way.region & ~shaded
    return striking(position.grid.all_digits & ~way.spare, plain) | facts(
        joins=geometry.inner(way.region),
        walls=geometry.outline(way.region),
        shaded=shaded,
        unshaded=plain | geometry.rim(shaded),
        dropped=options & ~way.options,
    )


def _is_open(position: Position, patch: CellMask) -> bool:
    """Whether the region of the patch has anything left to find."""
    piece = position.partition.piece_at[first(patch)]
    settled = position.placed & (position.shaded | position.unshaded)
    return piece.bit_count() < position.size or bool(piece & ~settled)
