"""Gives a player a history of dailies, and leads to the screens that show it."""

from datetime import timedelta

from game.board.state import Game
from game.puzzle.model import Level
from game.puzzle.renzoku.daily import DAILIES, daily
from game.scenes import routes
from tests.scenes.player import TODAY, Player
from tests.scenes.solving import solve_by_keyboard

EASY, MEDIUM, HARD = DAILIES


def ago(days):
    return TODAY - timedelta(days)


def solved_before(player, day, *levels, seconds=95.0, hints=0):
    """Store solves. All use one small puzzle, as the large ones are slow to make."""
    puzzle = daily(TODAY)
    for level in levels or [Level.EASY]:
        game = Game(puzzle, level, day)
        game.seconds, game.hints_used = seconds, hints
        player.store.records.finish(game)


def win(player, day, level=Level.EASY, seconds=50, hints=0):
    player.open(Game(daily(day, level), level, day))
    player.game.seconds, player.game.hints_used = seconds, hints
    solve_by_keyboard(player)
    player.press("return")
    assert player.at == "Victory"


def regular(*names):
    """A player at Home with two of today's solved, a crown, and a missed day two days ago."""
    player = Player()
    for days in 1, 3, 4, 5, 9:
        solved_before(player, ago(days), *list(DAILIES)[: 3 if days % 3 == 0 else 1])
    solved_before(player, TODAY, MEDIUM, HARD, seconds=754.0, hints=1)
    player.manager.go(routes.Home())
    player.click(*names)
    player.wait(0.1)
    return player


def missed_day_won():
    player = regular()
    win(player, ago(2))
    return player


def crown():
    player = regular()
    win(player, TODAY)
    player.press("return")
    player.wait(1.6)
    return player
