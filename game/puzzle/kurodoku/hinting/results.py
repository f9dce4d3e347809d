"""The clause that states what a step has found."""

from game.puzzle.bits import bits_of, first, mask_of, union
from game.puzzle.grid import Cell, Digits
from game.puzzle.kurodoku.hinting.wording import (
    MAX_NAMED_CELLS,
    MAX_NAMED_WALLS,
    ROLE_NAMES,
    cells_named,
    group_named,
    number,
    places_of,
    sizes_named,
    sole_role,
)
from game.puzzle.kurodoku.techniques.facts import Facts, fields_of
from game.puzzle.kurodoku.techniques.geometry import DIGIT_BITS, CellMask, EdgeMask, parts_of
from game.puzzle.kurodoku.techniques.options import Options
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.teaching.phrases import listed, one_of


def result(position: Position, gives: Facts, brief: bool = False) -> str | None:
    """State the facts as a clause. None if they only drop options of groups with no shading yet."""
    new = fields_of(gives)
    if new.placed:
        return f"{position.names(new.placed)} is {position.after(gives).digit(first(new.placed))}"
    if marks := _marks(position, gives, brief):
        return marks
    if struck := struck_digits(position, gives):
        return _strikes(position, struck)
    return _groups(position, new.dropped & position.live)


def struck_digits(position: Position, gives: Facts) -> dict[Cell, Digits]:
    """The candidates that these facts take from cells which they do not fill."""
    new = fields_of(gives)
    return {
        cell: digits
        for cell in (bits_of(position.geometry.cells & ~new.placed) if new.struck else ())
        if (digits := (new.struck >> (DIGIT_BITS * cell)) & position.candidates[cell])
    }


def _marks(position: Position, gives: Facts, brief: bool) -> str | None:
    """State the marks. With marks of several types, only shaded cells are named."""
    new = fields_of(gives)
    sorts = sum(map(bool, (new.shaded, new.unshaded, new.walls, new.joins)))
    if brief and sorts > 1:
        return "the marks shown can be drawn"
    parts = []
    if new.shaded:
        parts.append(_shading(position, new.shaded, "shaded", named=not brief))
    if new.unshaded:
        parts.append(_shading(position, new.unshaded, "unshaded", named=not brief and sorts < 3))
    if sorts == 1 and not brief and (named := _edges_named(position, new.walls, new.joins)):
        return named
    counts = [(new.walls.bit_count(), "wall"), (new.joins.bit_count(), "join")]
    if drawn := [number(count, noun) for count, noun in counts if count]:
        parts.append(f"{listed(drawn)} can be drawn")
    return "; ".join(parts) or None


def _shading(position: Position, cells: CellMask, state: str, named: bool) -> str:
    count = cells.bit_count()
    named = named and count <= MAX_NAMED_CELLS
    which = position.names(cells) if named else number(count, "cell")
    return f"{which} {'is' if count == 1 else 'are'} {state}"


def _edges_named(position: Position, walls: EdgeMask, joins: EdgeMask) -> str | None:
    geometry = position.geometry
    if 0 < walls.bit_count() <= MAX_NAMED_WALLS:
        pairs = [f"between {position.names(geometry.ends(1 << bit))}" for bit in bits_of(walls)]
        return f"{'a wall runs' if len(pairs) == 1 else 'walls run'} {', and '.join(pairs)}"
    ends = geometry.ends(joins)
    if ends.bit_count() <= MAX_NAMED_CELLS and len(parts_of(geometry, ends, joins)) == 1:
        return f"{position.names(ends)} are in one region"
    return None


def _strikes(position: Position, struck: dict[Cell, Digits]) -> str:
    cells, digits = mask_of(struck), union(struck.values())
    if any(position.candidates[cell] & digits != some for cell, some in struck.items()):
        return f"{cells_named(position, cells)} lose the digits struck out"
    return f"{cells_named(position, cells)} cannot be {one_of(digits)}"


def _groups(position: Position, dropped: Options) -> str | None:
    """State the most useful fact about the group that loses the most options."""
    patches = position.patches
    patch = max(patches, key=lambda patch: (patches[patch] & dropped).bit_count(), default=0)
    if not patch or not patches[patch] & dropped:
        return None
    before, left = patches[patch], patches[patch] & ~dropped
    group, catalogue = group_named(position, patch), position.catalogue
    if not left:
        return f"no place is left for {group}"
    if (role := sole_role(position, left)) and not sole_role(position, before):
        return f"{group} is {ROLE_NAMES[role]}"
    if catalogue.sizes_of(left) != catalogue.sizes_of(before):
        return f"{group} has {sizes_named(position, left)}"
    kept = places_of(position, left)
    lost = [place for place in places_of(position, before) if place not in kept]
    if len(lost) == 1:
        return f"the group is not {position.names(lost[0])}"
    if lost:
        return f"{number(len(kept), 'place')} {'is' if len(kept) == 1 else 'are'} left for {group}"
    return None
