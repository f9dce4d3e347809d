"""Names for the things on a board, and the sentence that states a result."""

from collections.abc import Callable
from typing import NamedTuple

from game.puzzle.bits import bits_of, first, lowest, mask_of, union
from game.puzzle.grid import Cell, Digits
from game.puzzle.kurodoku.model import whisper_gap
from game.puzzle.kurodoku.techniques.facts import Facts, Finding, fields_of
from game.puzzle.kurodoku.techniques.geometry import DIGIT_BITS, CellMask, EdgeMask
from game.puzzle.kurodoku.techniques.options import Options
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.layers import RENBAN, WHISPER
from game.puzzle.phrases import listed, one_of

MOST_CELLS, MOST_WALLS = 6, 3  # that a sentence names; more are counted
ROLE_NAMES: dict[int, str] = {RENBAN: "a renban", WHISPER: "a whisper"}


class Telling(NamedTuple):
    """A technique's reason, in words and on the board."""

    clause: str
    cells: CellMask = 0  # evidence, beside the finding's own cells
    edges: EdgeMask = 0
    pencil: CellMask = 0  # whose candidates the clause relies on


Teller = Callable[[Position, Finding], Telling]


def agreement(ways: int) -> str:
    return {1: "", 2: ". Both agree on this"}.get(ways, ". All agree on this")


def cells_named(position: Position, cells: CellMask, last: str = "and") -> str:
    if cells.bit_count() > MOST_CELLS:
        return f"{position.names(lowest(cells))} and {cells.bit_count() - 1} other cells"
    return position.names(cells, last)


def written(position: Position, cells: CellMask) -> str:
    """Digits with their places: "the 3 in r1c2 and the 5 in r1c3"."""
    return listed(f"the {position.digit(c)} in {position.grid.name(c)}" for c in bits_of(cells))


def group_named(position: Position, patch: CellMask) -> str:
    return f"the group at {position.grid.name(first(patch))}"


def patch_starts(position: Position, cells: CellMask) -> CellMask:
    """The first cell of each shaded patch that meets these cells, to name it by."""
    return union(lowest(patch) for patch in position.patches if patch & cells)


def ways_named(ways: int) -> str:
    return "one way" if ways == 1 else f"{ways} ways"


def sizes_named(position: Position, options: Options) -> str:
    sizes = position.catalogue.sizes_of(options)
    return "1 cell" if sizes == [1] else f"{listed(sizes, 'or')} cells"


def roles_of(position: Position, options: Options) -> list[int]:
    return [role for role, cast in enumerate(position.catalogue.of_role) if cast & options]


def kind_named(position: Position, options: Options) -> str:
    """What is known of a group: "is a renban of 2 cells" or "has 1 or 2 cells"."""
    roles, sizes = roles_of(position, options), sizes_named(position, options)
    if len(roles) == 1 and roles[0] in ROLE_NAMES:
        return f"is {ROLE_NAMES[roles[0]]} of {sizes}"
    return f"has {sizes}"


def role_explained(position: Position, role: int) -> str:
    gap = whisper_gap(position.size)
    rule = "consecutive digits" if role == RENBAN else f"neighbours {gap} or more apart"
    return f"{ROLE_NAMES[role]} ({rule})"


def struck_digits(position: Position, gives: Facts) -> dict[Cell, Digits]:
    """The candidates that these facts take from cells which they do not fill."""
    new = fields_of(gives)
    return {
        cell: digits
        for cell in bits_of(position.geometry.cells & ~new.placed)
        if (digits := (new.struck >> (DIGIT_BITS * cell)) & position.candidates[cell])
    }


def result(position: Position, gives: Facts) -> str | None:
    """The facts as a clause, or None if they only rule out places for groups."""
    new = fields_of(gives)
    if new.placed:
        return f"{position.names(new.placed)} is {position.after(gives).digit(first(new.placed))}"
    if cells := new.shaded | new.unshaded:
        verb = "is" if cells.bit_count() == 1 else "are"
        return f"{cells_named(position, cells)} {verb} {'shaded' if new.shaded else 'unshaded'}"
    if new.walls:
        return _walls(position, new.walls)
    if new.joins:
        return f"{cells_named(position, position.geometry.ends(new.joins))} are in one region"
    if struck := struck_digits(position, gives):
        cells, digits = mask_of(struck), union(struck.values())
        return f"{cells_named(position, cells)} cannot be {one_of(digits)}"
    return None


def _walls(position: Position, walls: EdgeMask) -> str:
    if walls.bit_count() > MOST_WALLS:
        return f"{walls.bit_count()} walls can be drawn"
    pairs = [position.names(position.geometry.ends(1 << bit)) for bit in bits_of(walls)]
    if len(pairs) == 1:
        return f"a wall runs between {pairs[0]}"
    return f"walls run {listed(f'between {pair}' for pair in pairs)}"
