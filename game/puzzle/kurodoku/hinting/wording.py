"""The description of a step, and helpers that name the things on a board."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.puzzle.bits import bits_of, first, lowest, mask_of, union
from game.puzzle.grid import digit_set
from game.puzzle.kurodoku.model import whisper_gap
from game.puzzle.kurodoku.techniques.facts import Facts, Finding
from game.puzzle.kurodoku.techniques.geometry import CellMask, EdgeMask
from game.puzzle.kurodoku.techniques.options import Options
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.layers import RENBAN, WHISPER
from game.puzzle.teaching.phrases import in_words, listed

MAX_NAMED_CELLS, MAX_NAMED_WALLS = 4, 2  # that a sentence names; more are counted
MAX_NEAR_MISSES = 3  # cases that fail, beside those that a step compares
ROLE_NAMES: dict[int, str] = {RENBAN: "a renban", WHISPER: "a whisper"}


class Description(NamedTuple):
    """A technique's reason, or one of the cases that it compares, in words and on the board."""

    clause: str
    cells: CellMask = 0  # evidence
    edges: EdgeMask = 0
    pencil: CellMask = 0  # whose candidates the clause relies on
    cases: tuple["Description", ...] = ()
    supposes: Facts = 0  # what a case draws on the board


Describer = Callable[[Position, Finding], Description]


def number(count: int, noun: str) -> str:
    """A count with its noun. Small counts are words, so that nobody takes them for digits."""
    return f"{in_words(count)} {noun}" if count == 1 else f"{in_words(count)} {noun}s"


def only_ways(count: int, noun: str) -> str:
    agreement = {1: "is left", 2: "are left, and both agree"}.get(count, "are left, and all agree")
    return f"Only {number(count, noun)} {agreement}"


def cells_named(position: Position, cells: CellMask, last: str = "and") -> str:
    if cells.bit_count() > MAX_NAMED_CELLS:
        others = number(cells.bit_count() - 1, "other cell")
        return f"{position.names(lowest(cells))} {last} {others}"
    return position.names(cells, last)


def written(position: Position, cells: CellMask) -> str:
    """Digits with their places: "the 3 in r1c2 and the 5 in r1c3"."""
    return listed(f"the {position.digit(c)} in {position.grid.name(c)}" for c in bits_of(cells))


def group_named(position: Position, patch: CellMask) -> str:
    return f"the group at {position.grid.name(first(patch))}"


def patch_at(position: Position, cells: CellMask) -> CellMask:
    return next((patch for patch in position.patches if patch & cells), cells)


def patch_starts(position: Position, cells: CellMask) -> CellMask:
    """The first cell of each shaded patch that meets these cells, to name it by."""
    return union(lowest(patch) for patch in position.patches if patch & cells)


def places_of(position: Position, options: Options) -> list[CellMask]:
    """Where these options lie, whatever their roles, smallest first."""
    places = {option.mask for option in position.catalogue.each(options)}
    return sorted(places, key=lambda place: (place.bit_count(), place))


def sizes_named(position: Position, options: Options) -> str:
    return cell_counts(position.catalogue.sizes_of(options))


def cell_counts(sizes: Sequence[int]) -> str:
    *others, last = sizes
    return listed([*map(in_words, others), number(last, "cell")], "or")


def sole_role(position: Position, options: Options) -> int | None:
    """Renban or whisper, if the options leave no choice."""
    roles = [role for role, in_role in enumerate(position.catalogue.of_role) if in_role & options]
    return roles[0] if len(roles) == 1 and roles[0] in ROLE_NAMES else None


def kind_named(position: Position, options: Options) -> str:
    """What is known of a group: "is a renban of two cells" or "has one or two cells"."""
    role, sizes = sole_role(position, options), sizes_named(position, options)
    return f"is {ROLE_NAMES[role]} of {sizes}" if role else f"has {sizes}"


def role_explained(position: Position, role: int) -> str:
    gap = whisper_gap(position.size)
    rule = "consecutive digits" if role == RENBAN else f"neighbours {gap} or more apart"
    return f"{ROLE_NAMES[role]} ({rule})"


def describe_size(position: Position, patch: CellMask) -> Description:
    """Describe how many cells a group has, with the arrow that shows it."""
    options, arrows = position.patches[patch], position.arrows_at(patch)
    group, sizes = group_named(position, patch), sizes_named(position, options)
    if counts := lowest(arrows & position.placed):
        return Description(f"{group} has {sizes}, by {written(position, counts)}", patch | counts)
    left = digit_set(position.catalogue.sizes_of(options))
    limiting = [
        cell for cell in bits_of(arrows) if position.candidates[cell] != position.group_sizes
    ]
    for cell in limiting:
        if position.candidates[cell] == left:
            clause = f"{group} has {sizes}, as the digits left for {position.grid.name(cell)} show"
            return Description(clause, patch | (1 << cell), pencil=1 << cell)
    lit = mask_of(limiting)
    return Description(f"{group} can only have {sizes}", patch | lit, pencil=lit)
