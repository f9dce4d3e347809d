"""Looks up the groups, pieces, places and roles that hints speak of."""

from game.puzzle.bits import first
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.options import Options
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.layers import RENBAN, WHISPER


def patch_at(position: Position, cells: CellMask) -> CellMask:
    return next((patch for patch in position.patches if patch & cells), cells)


def piece_at(position: Position, cells: CellMask) -> CellMask:
    return position.partition.piece_at[first(cells)]


def option_places(position: Position, options: Options) -> list[CellMask]:
    """Where these options lie, whatever their roles, smallest first."""
    places = {option.mask for option in position.catalogue.each(options)}
    return sorted(places, key=lambda place: (place.bit_count(), place))


def sole_role(position: Position, options: Options) -> int | None:
    """Renban or whisper, if the options leave no choice."""
    roles = [role for role, in_role in enumerate(position.catalogue.of_role) if in_role & options]
    return roles[0] if len(roles) == 1 and roles[0] in (RENBAN, WHISPER) else None


def fillable_role(position: Position, options: Options) -> int | None:
    """Renban or whisper, if the options that the candidates can fill leave no choice."""
    return sole_role(position, position.fillable(options) or options)
