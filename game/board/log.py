"""The log of a game as it was played: every move, undo and hint, with its time."""

from collections.abc import Iterable
from enum import IntEnum
from itertools import accumulate
from typing import NamedTuple

from game.board.history import UndoHistory
from game.puzzle.grid import Cell
from game.puzzle.model import Marks, Move


class Act(IntEnum):
    """What the player did. These numbers are stored."""

    MOVE = 0
    UNDO = 1
    REDO = 2
    HINT = 3


class Event(NamedTuple):
    at: float | None  # on the game's clock, to a tenth of a second; None if it was not kept
    act: Act
    writes: Move = ()  # what changed on the board
    selected: Cell | None = None  # when a hint was asked for, as the choice of hint depends on it


def positions(start: Marks, log: Iterable[Event]) -> list[Marks]:
    """The board at the start, and after each event."""
    return list(accumulate((event.writes for event in log), Marks.after, initial=start))


def untimed_log(start: Marks, history: UndoHistory) -> list[Event]:
    """A log for a game that has none: its undo stack, with no times."""
    log = [Event(None, Act.MOVE, move) for move in history.moves]
    if history.can_redo:
        furthest = positions(start, log)[-1]
        log.append(Event(None, Act.UNDO, tuple(furthest.writes_to_reach(history.marks))))
    return log
