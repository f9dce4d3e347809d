"""Formats times, sizes and the names of games for the screen."""

from math import ceil

from game.board.state import Game
from game.progress.journey import journey_puzzle_of
from game.puzzle.kinds import kind_of, published_as
from game.puzzle.model import Level, PuzzleSpec


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute:02}:{second:02}"


def record_text(seconds: float | None) -> str:
    """Format a best or median time, of which there may be none yet."""
    return "–" if seconds is None else clock_text(seconds)


def countdown_text(seconds: float) -> str:
    """Format a time left. It is rounded up, so that it shows zero only at the end."""
    return clock_text(ceil(seconds))


def size_text(size: int) -> str:
    return f"{size}×{size}"


def spec_text(spec: PuzzleSpec) -> str:
    return f"{size_text(spec.size)} · {level_name(spec.level)}"


def level_name(level: Level) -> str:
    return "Beyond hard" if level is Level.BEYOND else level.title()


def game_name(game: Game) -> str:
    return special_name(game) or kind_of(game.puzzle).title


def special_name(game: Game) -> str | None:
    """The name of a run, a daily, a published puzzle or a Journey puzzle. None for any other."""
    if game.run:
        return "Rush"
    if game.day:
        return f"Daily, {game.day.day} {game.day:%b}"
    if known := published_as(game.puzzle):
        return known.title
    journey_puzzle = journey_puzzle_of(game.puzzle)
    return f"Journey {journey_puzzle}" if journey_puzzle else None


def time_spent(game: Game) -> str:
    return f"{countdown_text(game.run.seconds_left)} left" if game.run else clock_text(game.seconds)


def game_summary(game: Game) -> str:
    return f"{spec_text(game.spec)} · {time_spent(game)}"
