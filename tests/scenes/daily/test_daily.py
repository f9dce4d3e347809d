from datetime import timedelta

import pygame
import pytest

from game.board.state import Game
from game.puzzle.model import Level
from game.puzzle.renzoku.daily import daily
from game.scenes import routes
from game.scenes.views.board import BoardWidget
from tests.scenes.player import TODAY, Player
from tests.scenes.solving import solve_by_keyboard


def boards_in_view(player):
    views = [widget.view for widget in player.scene.widgets if isinstance(widget, BoardWidget)]
    return [view for view in views if view.puzzle.size == 7 and not view.covered]


def win(player, day, level, seconds, hints=0):
    player.open(Game(daily(day, level), level, day))
    player.game.seconds, player.game.hints_used = seconds, hints
    solve_by_keyboard(player)


def test_the_board_is_hidden_whenever_its_clock_stands_still():
    player = Player(routes.Calendar())
    assert not boards_in_view(player)
    player.click("7×7")
    player.wait(3)
    assert not boards_in_view(player)
    player.press("return")
    assert (player.game.puzzle, player.game.day) == (daily(TODAY, Level.MEDIUM), TODAY)
    assert player.game.seconds == 0
    assert boards_in_view(player)
    player.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert not boards_in_view(player)
    for route in routes.Games(), routes.Home():
        player.manager.go(route)
        assert not boards_in_view(player)


def test_start_waits_for_a_daily_that_is_still_being_made():
    player = Player(routes.Calendar())
    player.session.worker.held = True
    player.click("Today", "Start")
    player.wait(1)
    assert "One moment" in player.reads()
    player.session.worker.held = False
    player.wait(0.1)
    assert player.game.puzzle == daily(TODAY)


def test_a_daily_that_was_begun_is_resumed():
    player = Player(routes.Daily(TODAY, Level.EASY))
    player.click("Start")
    player.wait(3)
    player.manager.go(routes.Daily(TODAY, Level.EASY))
    player.wait(0.1)
    assert "Resume" in player.reads()
    player.click("Start")
    assert player.game.seconds == pytest.approx(3, abs=0.1)


def test_any_level_keeps_the_streak_and_share_posts_the_first_solve():
    player = Player()
    win(player, TODAY - timedelta(1), Level.EASY, 50)
    win(player, TODAY, Level.MEDIUM, 252, hints=1)
    win(player, TODAY, Level.MEDIUM, 20)
    player.manager.go(routes.Calendar())
    assert "2 streak 2 best 2 solved" in player.reads()
    player.click("7×7", "Share")
    assert pygame.scrap.get_text().splitlines() == [
        "Renzoku daily, 20 August 2026",
        "7×7 medium in 04:12 with 1 hint ★★☆",
        "2-day streak",
    ]


def test_victory_shows_the_streak_and_shares_the_result():
    player = Player()
    win(player, TODAY, Level.EASY, 50)
    player.wait(2)
    assert "1 day streak" in player.reads()
    player.click("Share")
    assert "5×5 easy in 00:50 ★★★" in pygame.scrap.get_text()


def test_a_day_of_the_calendar_opens_on_its_first_unsolved_puzzle():
    player = Player()
    win(player, TODAY, Level.EASY, 50)
    player.manager.go(routes.Calendar())
    player.click(str(TODAY.day))
    assert "Share" not in player.buttons
    player.click("Start")
    assert player.game.level is Level.MEDIUM
