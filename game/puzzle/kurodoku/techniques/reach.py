"""Where a group's twin could lie, and the techniques `twin in reach` and `either twin`."""

from collections.abc import Iterator

from game.puzzle.bits import bits_of, first, lowest, union
from game.puzzle.kurodoku.techniques.evidence import EitherTwin
from game.puzzle.kurodoku.techniques.facts import (
    Contradiction,
    Finding,
    facts,
    split_by_type,
    striking,
)
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.options import Option
from game.puzzle.kurodoku.techniques.position import Position

MAX_TRIED = 120  # options of a group, for each to be checked for a twin
MAX_FOLLOWED = 4  # options of a group, for their twins to be compared: two places, in two roles
MAX_TWINS = 3  # places that `either twin` compares


def twin_in_reach(position: Position) -> Iterator[Finding]:
    """Drop each option of a group that would leave it no twin."""
    every = position.catalogue.options
    for patch in position.in_focus(position.patches):
        options = position.patches[patch]
        if options.bit_count() <= MAX_TRIED:
            piece = position.partition.piece_at[first(patch)]
            without_twin = (
                i for i in bits_of(options) if not any(twins_of(position, every[i], piece))
            )
            wrong = sum(1 << index for index in without_twin)
            if wrong and wrong == options:
                name = position.names(lowest(patch))
                raise Contradiction(f"the group at {name} would have no twin in reach", patch)
            if wrong:
                yield Finding(facts(dropped=wrong), patch)


def either_twin(position: Position) -> Iterator[Finding]:
    """Find what a group's few possible twins agree on: shading, and the digit of an arrow."""
    for patch, piece in nearly_settled(position):
        options = position.catalogue.each(position.patches[patch])
        places = sorted({twin.mask for one in options for twin in twins_of(position, one, piece)})
        if not 0 < len(places) <= MAX_TWINS:
            continue
        agreed, arrows = ~position.known, position.geometry.cells
        for place in places:
            counting = position.arrows_at(place)
            miscounts = striking(position.grid.all_digits & ~(1 << place.bit_count()), counting)
            agreed &= miscounts | facts(shaded=place, unshaded=position.geometry.rim(place))
            arrows &= counting
        for gives in split_by_type(agreed):
            reach = union(linked_to(position, one.mask, piece) for one in options)
            evidence = EitherTwin(tuple(places), reach, arrows)
            yield Finding(gives, patch, union(places), ways=len(places), evidence=evidence)


def nearly_settled(position: Position) -> Iterator[tuple[CellMask, CellMask]]:
    """Each patch, with its piece, whose group has few options and whose region is unfinished."""
    for patch in position.in_focus(position.patches):
        piece = position.partition.piece_at[first(patch)]
        few = 0 < position.patches[patch].bit_count() <= MAX_FOLLOWED
        if few and piece.bit_count() < position.size:
            yield patch, piece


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
