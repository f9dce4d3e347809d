"""What the techniques about walls and joins say."""

from game.puzzle.bits import first, lowest
from game.puzzle.kurodoku.hinting.wording import (
    MOST_WALLS,
    Teller,
    Telling,
    agreement,
    cells_named,
    patch_starts,
    ways_named,
    written,
)
from game.puzzle.kurodoku.techniques.facts import Finding, fields_of
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.regions import Clash, clash
from game.puzzle.phrases import a_digit, all_of, counted, one_of


def _repeat(position: Position, found: Finding) -> Telling:
    repeats = found.others & ~position.places_of(position.unwritten(found.subject))
    cells = 0  # one of each piece, with a written digit if there is one
    for other in position.partition.next_to[found.subject]:
        culprits = other & repeats & position.placed or other & repeats
        cells |= lowest(culprits)
    digits = position.digits_of(cells)
    holders = found.subject & position.placed & position.places_of(digits)
    if cells & ~position.placed or cells.bit_count() > MOST_WALLS:
        rival = f"{cells_named(position, cells)} can only be {one_of(digits)}"
    elif cells.bit_count() == 1:
        rival = f"so does {position.piece_name(found.others, cells)}"
    else:
        rival = f"joins would bring in {written(position, cells)}"
    held = a_digit(first(digits)) if digits.bit_count() == 1 else all_of(digits)
    clause = f"{position.piece_name(found.subject, holders)} holds {held}, and {rival}"
    return Telling(f"{clause}. A region has each digit once", pencil=cells & ~position.placed)


def _too_big(position: Position, found: Finding) -> Telling:
    piece, other = _pair(position, found)
    sizes = found.subject.bit_count(), found.others.bit_count()
    return Telling(
        f"{piece} and {other} have {sizes[0]} and {sizes[1]} cells, "
        f"too many for one region of {position.size}"
    )


def _longer_wall(position: Position, found: Finding) -> Telling:
    piece, other = _pair(position, found)
    walls = position.geometry.between(found.subject, found.others) & position.walls
    ends = position.names(position.geometry.ends(lowest(walls)))
    clause = f"the wall between {ends} keeps {piece} apart from {other}"
    return Telling(clause, edges=walls)


def _room(position: Position, found: Finding) -> Telling:
    piece, other = _pair(position, found)
    room = position.geometry.flood(found.subject, position.unwalled, ~found.others)
    clause = (
        f"{other} is the only way out for {piece}"
        if room == found.subject
        else f"{piece} has room for only {room.bit_count()} cells without {other}"
    )
    walls = position.geometry.outline(room) & position.walls
    return Telling(f"{clause}, and a region needs {position.size} cells", room, walls)


def _group_clash(position: Position, found: Finding) -> Telling:
    both = found.subject | found.others
    fault = {
        Clash.THIRD: "more than two groups",
        Clash.SHAPE: "two groups that cannot match in size and shape",
        Clash.ROLE: "two groups that cannot be one renban and one whisper",
    }[clash(position.catalogue, position.groups_in(both))]
    piece, other = _pair(position, found)
    shading = cells_named(position, patch_starts(position, both))
    return Telling(f"if {piece} joined {other}, the shading at {shading} would make {fault}")


def _needed_digit(position: Position, found: Finding) -> Telling:
    piece, other = _pair(position, found)
    digit = a_digit(first(found.digits))
    clause = f"{piece} needs {digit} in its region, and can only reach one by taking in {other}"
    return Telling(clause, position.reach(found.subject, without=found.others))


def _completions(position: Position, found: Finding) -> Telling:
    clause = (
        f"the region of {position.names(lowest(found.subject))} needs every digit and two matching "
        f"groups, and may cut no cells off. It can be completed in only {ways_named(found.ways)}"
    )
    if dropped := fields_of(found.gives).dropped:
        left = position.live & position.catalogue.meeting(found.subject) & ~dropped
        groups = counted(left.bit_count(), "possible group")
        return Telling(f"{clause}, leaving {groups} on its known cells")
    return Telling(clause + agreement(found.ways))


def _pair(position: Position, found: Finding) -> tuple[str, str]:
    """Two pieces, each named after a cell where they meet."""
    at = position.geometry.ends(position.geometry.between(found.subject, found.others))
    return position.piece_name(found.subject, at), position.piece_name(found.others, at)


TELLERS: dict[str, Teller] = {
    "repeat": _repeat,
    "too big": _too_big,
    "longer wall": _longer_wall,
    "room": _room,
    "group clash": _group_clash,
    "needed digit": _needed_digit,
    "completions": _completions,
}
