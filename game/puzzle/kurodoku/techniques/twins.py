"""The `twins first` technique: list the places for a group's twin, then the regions around both."""

from collections import defaultdict, deque
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.puzzle.bits import bits_of, first, lowest, union
from game.puzzle.grid import Digits
from game.puzzle.kurodoku.techniques.facts import (
    Contradiction,
    Facts,
    Finding,
    facts,
    split_by_type,
    striking,
)
from game.puzzle.kurodoku.techniques.geometry import DIGIT_BITS, CellMask
from game.puzzle.kurodoku.techniques.options import Options
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.reach import twins_of

# Pairs and ways count once for each role that the group can have in them.
MAX_LISTED = 12  # options of a group, for all their twins to be listed
MAX_PAIRS = 60
OUTLINES_PER_WAY = 25  # that are tried for digits and for what they leave over
MIN_OUTLINES = 200

DigitSets = int  # bit s is the set of digits s, so that `&` keeps the sets that two tests allow


class Pair(NamedTuple):
    """Where a group and its twin lie."""

    own: CellMask
    twin: CellMask
    spares: dict[Options, DigitSets]  # for each role of the group, what the two may leave unused


class TwinLayout(NamedTuple):
    """A pair of twins, and a region round them."""

    pair: Pair
    region: CellMask
    options: Options  # the roles that the group can have in it
    spare: Digits  # that its unshaded cells can hold


def twins_first(position: Position) -> Iterator[Finding]:
    """Find what all the ways to give a group its twin, and both a region, agree on."""
    for patch in position.in_focus(position.patches):
        options = position.patches[patch]
        if options.bit_count() > MAX_LISTED or not _is_open(position, patch):
            continue
        agreed, count = ~position.known, 0
        for way in ways_of(position, patch):
            if not way or (count := count + way.options.bit_count()) > position.max_ways:
                break
            if not (agreed := agreed & _follows(position, way, options)):
                break
        else:
            if not count:
                name = position.names(lowest(patch))
                raise Contradiction(f"no region could hold the group at {name} and a twin", patch)
            yield from (Finding(gives, patch, ways=count) for gives in split_by_type(agreed))


def ways_of(position: Position, patch: CellMask) -> Iterator[TwinLayout | None]:
    """Yield each layout, alternating between pairs so that they soon differ. None: too many."""
    piece = position.partition.piece_at[first(patch)]
    pairs = pairs_of(position, patch)
    if pairs is None:
        yield None
        return
    turns, tried = deque((pair, outlines_around(position, pair, piece)) for pair in pairs), 0
    most = max(MIN_OUTLINES, OUTLINES_PER_WAY * position.max_ways)
    while turns:
        pair, outlines = turn = turns.popleft()
        if region := next(outlines, 0):
            turns.append(turn)
            if (tried := tried + 1) > most:
                yield None
            elif (way := way_in(position, pair, region)) and not position.cut_off_by(region):
                yield way


def pairs_of(position: Position, patch: CellMask) -> list[Pair] | None:
    """Each place for the patch's group together with a twin. None if there are too many."""
    piece, every = position.partition.piece_at[first(patch)], position.grid.all_digits
    spares: dict[tuple[CellMask, CellMask], dict[Options, DigitSets]] = defaultdict(dict)
    count = 0
    for index in bits_of(position.patches[patch]):
        option = position.catalogue.options[index]
        for twin in twins_of(position, option, piece):
            if (count := count + 1) > MAX_PAIRS:
                return None
            unused = _unused(every, position.digit_sets(option), position.digit_sets(twin))
            spares[option.mask, twin.mask][1 << index] = unused
    return [Pair(own, twin, sets) for (own, twin), sets in spares.items()]


def outlines_around(position: Position, pair: Pair, piece: CellMask) -> Iterator[CellMask]:
    """Each region of N cells made of the pair's pieces and of pieces with no shading."""
    flood, size, unwalled = position.geometry.flood, position.size, position.unwalled
    piece_at = position.partition.piece_at
    base = piece | position.partition.with_pieces(pair.own | pair.twin)
    barred = union(position.barred(piece_at[cell]) for cell in bits_of(pair.own | pair.twin))
    barred |= ~position.places_of(_digits_in_any(union(pair.spares.values()))) & ~base
    stack = [] if barred & base else [(base, pair.own, ~(base | position.shaded | barred))]
    while stack:
        region, linked, free = stack.pop()
        if linked != region:
            linked = flood(linked, unwalled, region)
        rest, room = region & ~linked, size - region.bit_count()
        if not room:
            if not rest:
                yield region
        elif not rest or flood(linked, unwalled, free | rest, room + 1) & rest:
            choices, grown = flood(linked, unwalled, free, 1) & ~region, []
            while choices:
                other = piece_at[first(choices)]
                fits = not other & ~free and other.bit_count() <= room
                free, choices = free & ~other, choices & ~other
                if fits and not (against := position.barred(other)) & region:
                    grown.append((region | other, linked | other, free & ~against))
            stack += reversed(grown)


def way_in(position: Position, pair: Pair, region: CellMask) -> TwinLayout | None:
    """The layout of a pair in a region. None if the unshaded cells cannot hold the other digits."""
    fitting, held, candidates = -1, 0, position.candidates
    for cell in bits_of(region & ~pair.own & ~pair.twin):
        fitting &= _sets_meeting(candidates[cell])
        held |= candidates[cell]
    fitting &= ~_sets_meeting(position.grid.all_digits & ~held)
    options = spares = 0
    for role, sets in pair.spares.items():
        if sets & fitting:
            options, spares = options | role, spares | (sets & fitting)
    return TwinLayout(pair, region, options, _digits_in_any(spares)) if options else None


@lru_cache(maxsize=1024)
def _unused(every: Digits, own: tuple[Digits, ...], twin: tuple[Digits, ...]) -> DigitSets:
    return union(1 << (every & ~a & ~b) for a in own for b in twin if not a & b)


@lru_cache(maxsize=1024)
def _sets_meeting(digits: Digits) -> DigitSets:
    if not digits & (digits - 1):
        return sum(1 << some for some in range(1 << DIGIT_BITS) if some & digits)
    return _sets_meeting(lowest(digits)) | _sets_meeting(digits & (digits - 1))


@lru_cache(maxsize=1024)
def _digits_in_any(sets: DigitSets) -> Digits:
    return sum(1 << digit for digit in range(DIGIT_BITS) if sets & _sets_meeting(1 << digit))


def _follows(position: Position, way: TwinLayout, options: Options) -> Facts:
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
