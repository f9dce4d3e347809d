"""Applies the techniques to a Kurodoku until they stall, and grades it by how far they get."""

from collections.abc import Sequence
from itertools import cycle

from game.puzzle.kurodoku.model import Kurodoku
from game.puzzle.kurodoku.techniques.facts import Contradiction
from game.puzzle.kurodoku.techniques.position import MAX_WAYS, Position
from game.puzzle.kurodoku.techniques.table import ADVANCED, BASIC, Finder
from game.puzzle.model import Level, Marks
from game.puzzle.teaching.guide import Technique


def settle(puzzle: Kurodoku, advanced: bool) -> Marks:
    """The marks that the techniques find. Raises Contradiction if the clues are impossible."""
    return settle_position(Position.at_start(puzzle), advanced).marks


def settle_position(position: Position, advanced: bool, max_ways: int = MAX_WAYS) -> Position:
    """Apply the basic techniques, and perhaps the advanced ones, until all stall."""
    position = apply_until_stalled(position, BASIC)
    while advanced and (further := apply_one_advanced(position, max_ways)) is not position:
        position = apply_until_stalled(further, BASIC)
    return position


def finishes(puzzle: Kurodoku, advanced: bool) -> bool:
    """Whether the techniques fill the whole board, which proves that it has one solution."""
    try:
        return settle_position(Position.at_start(puzzle), advanced).is_full
    except Contradiction:
        return False


def level_of(puzzle: Kurodoku) -> Level:
    if finishes(puzzle, advanced=False):
        return Level.EASY if puzzle.gives_every_wall else Level.MEDIUM
    return Level.HARD if finishes(puzzle, advanced=True) else Level.BEYOND


def apply_until_stalled(position: Position, techniques: Sequence[Technique[Finder]]) -> Position:
    """Apply these techniques until they find nothing more."""
    position.check()
    turns, idle = cycle(techniques), 0
    while idle < len(techniques):
        before, position = position, _apply(next(turns), position)
        idle = idle + 1 if position is before else 0
    return position


def apply_one_advanced(position: Position, max_ways: int = MAX_WAYS) -> Position:
    """Apply the simplest advanced technique that finds anything, or return the same position."""
    limited = Position(position.puzzle, position.known, max_ways=max_ways)
    for technique in ADVANCED:
        if (further := _apply(technique, limited)) is not limited:
            return further
    return position


def _apply(technique: Technique[Finder], position: Position) -> Position:
    gained = 0
    for finding in technique.find(position):
        gained |= finding.gives
    if gained & ~position.known:
        position = position.after(gained)
        position.check()
    return position
