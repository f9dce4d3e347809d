"""Decides whether a solve counts: as hinted, as flawless, and as a best time.

A best time needs a game with no hints, on a puzzle that the player had not seen before. Screens
report what happened through the functions here, and storage only keeps the facts.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Protocol
from zlib import crc32

from game.progress.stars import stars
from game.puzzle.kinds import DEFAULT_KIND, id_of, published, published_as
from game.puzzle.layers import Layer
from game.puzzle.model import Conflict, Level, Marks, Puzzle, PuzzleError, PuzzleSpec
from game.puzzle.renzoku.daily import DAILIES, EASY_GIVENS

OUTSIDE_HELP = 1  # the hints that an imported position or a visible solution counts as


class GameState(Protocol):
    """The part of `board.state.Game` that these rules use. That module imports this package."""

    seconds: float
    hints_used: int
    faultless: bool
    hinted_position: int

    @property
    def spec(self) -> PuzzleSpec: ...
    @property
    def marks(self) -> Marks: ...
    @property
    def conflicts(self) -> list[Conflict]: ...
    @property
    def solved(self) -> bool: ...
    def log_hint(self) -> None: ...


class GameStore(Protocol):
    """The part of storage that these rules use."""

    def puzzle_ids(self) -> set[str]: ...
    def find(self, puzzle: Puzzle) -> GameState | None: ...
    def unrank(self, puzzle: Puzzle) -> None: ...
    def raise_hints(self, puzzle: Puzzle, minimum: int) -> bool: ...


@dataclass(frozen=True)
class Result:
    """How a solve went. The fields are in the order of their columns in storage."""

    stars: int
    seconds: float
    hints: int
    best: float | None  # the best time at this size and level, this solve included
    is_record: bool

    @property
    def is_unranked_best(self) -> bool:
        """Whether it would have set a best time, had the puzzle been new to the player."""
        return not self.is_record and _beats(self.best, self.seconds, self.hints)


def result_of(game: GameState, best: float | None, seen_before: bool) -> Result:
    """Judge a solved game. `seen_before` is true of a puzzle that was solved or unranked."""
    is_record = not seen_before and _beats(best, game.seconds, game.hints_used)
    best = game.seconds if is_record else best
    earned = stars(game.spec, game.seconds, game.hints_used)
    return Result(earned, game.seconds, game.hints_used, best, is_record)


def is_flawless(game: GameState) -> bool:
    """Whether the game has had no hint and no conflict, not even one that was undone."""
    return game.faultless and not game.hints_used


def solution_costs_a_hint(game: GameState) -> bool:
    """Whether seeing the solution now would add to the game's hints."""
    return not game.solved and game.hints_used < OUTSIDE_HELP


def ids_at_stake(games: GameStore) -> set[str]:
    """The IDs of the puzzles that `on_solution_shown` may affect, apart from dailies."""
    return games.puzzle_ids() | {id_of(one.puzzle()) for one in published().values()}


def puzzles_with_ids(puzzles: Iterable[Puzzle | PuzzleError], ids: set[str]) -> set[Puzzle]:
    """Pick out the puzzles at stake from a list. The worker runs this, as the list may be long."""
    sound = (one for one in puzzles if isinstance(one, Puzzle))
    return {one for one in sound if _could_be_daily(one) or id_of(one) in ids}


def on_move(game: GameState) -> None:
    game.faultless &= not game.conflicts


def on_hint(game: GameState) -> None:
    """Count a hint, unless the last one was given in this same position."""
    if game.hinted_position != _position_checksum(game):
        game.hints_used += 1
        game.log_hint()
    on_hint_continued(game)


def on_hint_continued(game: GameState) -> None:
    """Let the hint that was last counted cover the present position."""
    game.hinted_position = _position_checksum(game)


def on_progress_imported(game: GameState) -> None:
    """Count marks made elsewhere as a hint, as that work was not timed."""
    game.hints_used = max(game.hints_used, OUTSIDE_HELP)


def on_open(games: GameStore, puzzle: Puzzle, day: date | None) -> None:
    """Unrank a puzzle that the player chose, unless it is a daily, published or in progress."""
    if not (day or published_as(puzzle) or games.find(puzzle)):
        games.unrank(puzzle)


def on_solution_shown(games: GameStore, puzzle: Puzzle) -> bool:
    """Count a hint in the puzzle's unhinted games, and unrank it. Returns whether there were any.

    Other puzzles need no record: `on_open` unranks them if the player ever brings them in. A
    link that is copied for a friend does not count: it holds the solution, but shows none.
    """
    counted = games.raise_hints(puzzle, OUTSIDE_HELP)
    if counted or published_as(puzzle) or _could_be_daily(puzzle):
        games.unrank(puzzle)
    return counted


def on_delete(games: GameStore, puzzle: Puzzle) -> None:
    """Unrank the puzzle of a game that is being deleted, as the player has seen it."""
    games.unrank(puzzle)


def _could_be_daily(puzzle: Puzzle) -> bool:
    """Whether it has a daily's size and number of givens. Its date cannot be worked out."""
    if puzzle.kind != DEFAULT_KIND or puzzle.size not in DAILIES.values():
        return False
    givens = sum(map(bool, puzzle.givens))
    return givens == EASY_GIVENS if puzzle.size == DAILIES[Level.EASY] else givens <= puzzle.size


def _beats(best: float | None, seconds: float, hints: int) -> bool:
    return not hints and (best is None or seconds < best)


def _position_checksum(game: GameState) -> int:
    """A number for the marks on the board that is the same in every process, so it can be saved."""
    values = [int(value) for layer in Layer for value in game.marks[layer]]  # some are bools
    return crc32(repr(values).encode())
