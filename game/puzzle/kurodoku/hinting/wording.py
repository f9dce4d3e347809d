"""Names the things on a board: briefly for the card, and by their cells for a terminal."""

from collections.abc import Sequence

from game.puzzle.bits import bits_of, first, lowest, union
from game.puzzle.grid import Digits, digit_set, digits_in
from game.puzzle.kurodoku.hinting.lookups import sole_role
from game.puzzle.kurodoku.model import whisper_gap
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.options import Options
from game.puzzle.kurodoku.techniques.position import FEW_WAYS, Position
from game.puzzle.layers import RENBAN, WHISPER
from game.puzzle.teaching.phrases import a_digit, all_of, in_words, listed, one_of
from game.puzzle.teaching.wording import varying

ROLES: dict[int, str] = {RENBAN: "renban", WHISPER: "whisper"}
MAX_HELD = 26  # characters of a card's list of candidates


def number(count: int, noun: str) -> str:
    """A count with its noun. Small counts are words, so that nobody takes them for digits."""
    return f"{in_words(count)} {noun}" if count == 1 else f"{in_words(count)} {noun}s"


def cell_counts(sizes: Sequence[int]) -> str:
    *others, last = sizes
    return listed([*map(in_words, others), number(last, "cell")], "or")


def aside(text: str) -> str:
    """Words that only a terminal needs."""
    return varying("", text)


def at(position: Position, cells: CellMask) -> str:
    """For a terminal, the first of these cells in brackets."""
    return aside(f" ({position.names(lowest(cells))})")


def here(position: Position, cells: CellMask, last: str = "and") -> str:
    return varying("here", f"in {position.names(cells, last)}")


def these(position: Position, cells: CellMask) -> str:
    return varying("these cells" if cells & (cells - 1) else "this cell", position.names(cells))


def group(position: Position, patch: CellMask, card: str = "this group") -> str:
    return varying(card, f"the group at {position.names(lowest(patch))}")


def piece(position: Position, cells: CellMask, which: str = "this") -> str:
    noun = {1: "cell", position.size: "region"}.get(cells.bit_count(), "piece")
    return varying(f"{which} {noun}", position.piece_name(cells))


def unit(position: Position, cells: CellMask) -> str:
    is_line = cells in position.geometry.lines.values()
    return position.unit_name(cells) if is_line else piece(position, cells)


def written(position: Position, cells: CellMask) -> str:
    """Written digits, with their places in a terminal: "the 3 in r1c2 and the 5 in r1c3"."""
    names = position.grid.name
    return listed(f"the {position.digit(c)}{aside(f' in {names(c)}')}" for c in bits_of(cells))


def digits_named(digits: Digits) -> str:
    """Digits that a line or piece has: "a 5", or "4 and 9"."""
    return all_of(digits) if digits & (digits - 1) else a_digit(first(digits))


def held(position: Position, cells: CellMask) -> str:
    """The digit or the candidates of each cell: "3, 7/8 and 1–4"."""
    each = {position.grid.name(cell): position.candidates[cell] for cell in bits_of(cells)}
    brief = listed(map(in_runs, each.values()))
    full = ", and ".join(f"{one_of(digits)} in {name}" for name, digits in each.items())
    return varying(brief if len(brief) <= MAX_HELD else "the pencilled digits", full)


def in_runs(digits: Digits) -> str:
    """Candidates, with three or more in a row as a range: "1/4–7"."""
    starts, ends = digits_in(digits & ~(digits << 1)), digits_in(digits & ~(digits >> 1))
    runs = zip(starts, ends, strict=True)
    return "/".join(f"{a}" if a == b else f"{a}/{b}" if b == a + 1 else f"{a}–{b}" for a, b in runs)


def place_name(position: Position, place: CellMask) -> str:
    return "+".join(map(position.grid.name, bits_of(place)))


def places_listed(position: Position, places: Sequence[CellMask]) -> str:
    """For a terminal, the places in brackets, or the cells that hold them if they are many."""
    if len(places) > FEW_WAYS:
        return aside(f" (within {position.names(union(places))})")
    return aside(f" ({listed((place_name(position, place) for place in places), 'or')})")


def lying(position: Position, places: Sequence[CellMask]) -> str:
    """Where a question asks whether a group can lie."""
    if places[1:]:
        return f"in these places{places_listed(position, places)}"
    return here(position, places[0])


def with_rule(position: Position, role: int) -> str:
    """A role with its rule: "whisper (gap 5)"."""
    gap = whisper_gap(position.size)
    if role == RENBAN:
        return f"renban ({varying('consecutive', 'consecutive digits')})"
    return f"whisper ({varying(f'gap {gap}', f'neighbours {gap} or more apart')})"


def spare_cells(position: Position, group: CellMask) -> str:
    """The unshaded cells of a group's region, which must link it to its twin."""
    return number(position.size - 2 * group.bit_count(), "unshaded cell")


def sizes_named(position: Position, options: Options) -> str:
    return cell_counts(position.catalogue.sizes_of(options))


def size_tag(sizes: Sequence[int]) -> str:
    """A group's possible sizes, to write on it: "size 2/3"."""
    return f"size {in_runs(digit_set(sizes))}"


def as_role(position: Position, options: Options) -> str:
    """Words to end a question with, if these options are all renbans or all whispers."""
    role = sole_role(position, options)
    return f" as a {ROLES[role]}" if role else ""
