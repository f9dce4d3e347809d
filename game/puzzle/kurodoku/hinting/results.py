"""The clause that states what a step has found."""

from game.puzzle.bits import bits_of, first, lowest, mask_of, union
from game.puzzle.grid import Cell, Digits, digit_set, digits_in
from game.puzzle.kurodoku.hinting import wording as say
from game.puzzle.kurodoku.hinting.lookups import option_places, sole_role
from game.puzzle.kurodoku.hinting.picture import LostSizes
from game.puzzle.kurodoku.techniques.facts import Facts, facts, fields_of
from game.puzzle.kurodoku.techniques.geometry import DIGIT_BITS, CellMask, EdgeMask, parts_of
from game.puzzle.kurodoku.techniques.options import Options
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.teaching.phrases import in_words, listed, one_of
from game.puzzle.teaching.wording import in_full, varying

MAX_NAMED = 2  # cells that the card names; it counts more, as the board shows them in gold


def result(position: Position, gives: Facts) -> str:
    """State the facts. A terminal gets every mark by name."""
    new = fields_of(gives)
    if new.placed:
        return f"{position.names(new.placed)} is {position.after(gives).digit(first(new.placed))}"
    if marks := _mark_clauses(position, gives):
        return "; ".join(marks)
    if struck := struck_digits(position, gives):
        return _strikes(position, struck)
    return _groups(position, gives)


def goal(position: Position, gives: Facts) -> str:
    """The chief mark among the facts, by name. It heads a Why?."""
    new = fields_of(gives)
    if new.placed or new.shaded or not (new.walls or new.joins):
        shading = facts(shaded=lowest(new.shaded)) or facts(unshaded=lowest(new.unshaded))
        return in_full(result(position, gives if new.placed else shading))
    ends = position.geometry.ends(lowest(new.walls or new.joins))
    one, other = map(position.grid.name, bits_of(ends))
    return f"a wall parts {one} from {other}" if new.walls else f"{one} joins {other}"


def struck_digits(position: Position, gives: Facts) -> dict[Cell, Digits]:
    """The candidates that these facts take from cells which they do not fill."""
    new = fields_of(gives)
    return {
        cell: digits
        for cell in (bits_of(position.geometry.cells & ~new.placed) if new.struck else ())
        if (digits := (new.struck >> (DIGIT_BITS * cell)) & position.candidates[cell])
    }


def _mark_clauses(position: Position, gives: Facts) -> list[str]:
    """A clause for each type of mark: shaded cells, unshaded ones, and edges."""
    new = fields_of(gives)
    most_named = 1 if new.walls or new.joins else MAX_NAMED  # to leave the edges room
    clauses = [
        f"{_cells(position, cells, most_named)} {'are' if cells & (cells - 1) else 'is'} {state}"
        for cells, state in ((new.shaded, "shaded"), (new.unshaded, "unshaded"))
        if cells
    ]
    if new.walls or new.joins:
        counts = (new.walls.bit_count(), "wall"), (new.joins.bit_count(), "join")
        drawn = listed(say.number(count, noun) for count, noun in counts if count)
        verb = "go" if (new.walls | new.joins).bit_count() > 1 else "goes"
        clauses.append(varying(f"{drawn} {verb} here", _edges(position, new.walls, new.joins)))
    return clauses


def _cells(position: Position, cells: CellMask, most_named: int = MAX_NAMED) -> str:
    names, count = position.names(cells), cells.bit_count()
    return varying(names if count <= most_named else say.number(count, "cell"), names)


def _edges(position: Position, walls: EdgeMask, joins: EdgeMask) -> str:
    geometry = position.geometry
    parts = [
        f"{position.names(part)} are in one region"
        for part in parts_of(geometry, geometry.ends(joins), joins)
    ]
    if pairs := [f"between {position.names(geometry.ends(1 << bit))}" for bit in bits_of(walls)]:
        parts.insert(0, f"{'walls run' if pairs[1:] else 'a wall runs'} {', '.join(pairs)}")
    return "; ".join(parts)


def _strikes(position: Position, struck: dict[Cell, Digits]) -> str:
    cells, digits = mask_of(struck), union(struck.values())
    if all(position.candidates[cell] & digits == some for cell, some in struck.items()):
        return f"{_cells(position, cells)} cannot be {one_of(digits)}"
    each = (f"{position.grid.name(cell)} cannot be {one_of(some)}" for cell, some in struck.items())
    return varying("the crossed digits go", "; ".join(each))


def lost_sizes(position: Position, gives: Facts) -> LostSizes:
    """The group that loses the most options by these facts, and the sizes that it loses."""
    patches, dropped = position.patches, fields_of(gives).dropped
    patch = max(patches, key=lambda patch: (patches[patch] & dropped).bit_count(), default=0)
    options, sizes_of = patches.get(patch, 0), position.catalogue.sizes_of
    return LostSizes(patch, digit_set(sizes_of(options)) & ~digit_set(sizes_of(options & ~dropped)))


def _size_left(position: Position, patch: CellMask, lost: Digits, left: Options) -> str:
    """The size that a group has, if the step rules out every other. Else those that it loses."""
    open_sizes = position.group_sizes & ~digit_set(range(patch.bit_count())) & ~lost
    if open_sizes == digit_set(position.catalogue.sizes_of(left)):
        return f"has {say.sizes_named(position, left)}"
    return f"cannot have {say.cell_counts(digits_in(lost))}"


def _groups(position: Position, gives: Facts) -> str:
    """State the most useful fact about the group that loses the most options."""
    dropped, (patch, sizes) = fields_of(gives).dropped & position.live, lost_sizes(position, gives)
    places = option_places(position, dropped)
    if patch and position.patches[patch] & dropped:
        before, left = position.patches[patch], position.patches[patch] & ~dropped
        group, clauses = f"the group at {position.grid.name(first(patch))}", []
        if not left:
            return f"no place is left for {group}"
        if (role := sole_role(position, left)) and not sole_role(position, before):
            clauses.append(f"is a {say.ROLES[role]}")
        if sizes:
            clauses.append(_size_left(position, patch, sizes, left))
        if clauses:
            return f"{group} {listed(clauses)}"
        kept = option_places(position, left)
        if places[1:] and kept != option_places(position, before):
            count = say.number(len(kept), "place")
            return f"{group} has {count} left{say.places_listed(position, kept)}"
    role = sole_role(position, dropped)
    which = "this place" if len(places) == 1 else f"these {in_words(len(places))} places"
    which += say.places_listed(position, places)
    return f"no {say.ROLES[role] if role else 'group'} lies in {which}"
