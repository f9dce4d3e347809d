from datetime import timedelta

import pygame
import pytest

from game.puzzle.model import Level
from game.puzzle.renzoku.daily import daily
from game.scenes import routes
from game.scenes.daily.pictures import Week
from game.scenes.views.board import BoardWidget
from game.storage.overview import overview_of
from tests.scenes.daily.history import EASY, HARD, MEDIUM, ago, regular, solved_before, win
from tests.scenes.player import TODAY, Player
from tests.scenes.solving import frames_drawn, solve_by_keyboard, solve_by_pointer


def boards_in_view(player):
    views = [widget.view for widget in player.scene.widgets if isinstance(widget, BoardWidget)]
    return [view for view in views if view.puzzle.size == 7 and not view.covered]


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
    assert "Your first solve stays" in player.reads()
    player.manager.go(routes.Calendar())
    assert "2 day streak 2 best streak 2 solved 0 crowns" in player.reads()
    player.click("7×7", "Share")
    assert pygame.scrap.get_text().splitlines() == [
        "Renzoku daily, 20 August 2026",
        "7×7 ★★☆ 04:12 with 1 hint",
        "2-day streak",
    ]


def test_victory_shows_the_streak_and_shares_the_result():
    player = Player()
    win(player, TODAY, Level.EASY, 50)
    player.wait(2)
    assert "1-day streak Solve 2 more for a crown" in player.reads()
    player.click("Share")
    assert "5×5 ★★★ 00:50" in pygame.scrap.get_text()


def test_a_day_of_the_calendar_opens_on_its_first_unsolved_puzzle():
    player = Player()
    win(player, TODAY, Level.EASY, 50)
    player.manager.go(routes.Calendar())
    player.click(str(TODAY.day))
    player.click("Start")
    assert player.game.level is Level.MEDIUM


def week_of(player):
    return next(widget for widget in player.scene.widgets if isinstance(widget, Week))


def lanterns_lit(player):
    """Which of the week's lanterns are drawn in gold, from Monday, as in "MT.T..."."""
    area = week_of(player).area
    spots = [(area.x + area.w * (n + 0.5) / 7 - 8, area.bottom - 14) for n in range(7)]
    colours = map(player.colour_at, spots)
    return "".join(
        letter if red > 2 * blue else "."
        for letter, (red, _, blue) in zip("MTWTFSS", colours, strict=True)
    )


def test_the_morning_after_home_shows_the_streak_at_stake_until_one_is_solved():
    player = regular()
    assert lanterns_lit(player) == "M.WT..."
    assert "at stake" not in player.reads()
    assert (player.buttons["7×7"].caption, player.buttons["7×7"].stars) == ("12:34", 2)
    player.session.today = lambda: ago(-1)
    player.wait(0.1)
    assert "2-day streak Streak at stake" in player.reads()
    assert (player.buttons["7×7"].caption, player.buttons["7×7"].stars) == ("medium", 0)
    player.click("5×5", "Start")
    solve_by_keyboard(player)
    player.press("return", "escape")
    assert "3-day streak Solve 2 more for a crown" in player.reads()
    assert lanterns_lit(player) == "M.WTF.."


def test_the_daily_rush_keeps_the_streak_once_a_board_is_cleared_and_is_no_puzzle():
    player = Player()
    solved_before(player, ago(1))
    player.click("Rush", "Daily Rush", "Back", "Back")
    assert "1-day streak Streak at stake" in player.reads()
    player.click("Rush", "Daily Rush")
    solve_by_pointer(player)
    player.manager.update(0.8)
    player.click("Back", "Back")
    assert "2-day streak Solve all three for a crown" in player.reads()
    player.click("Rush", "Daily Rush")
    player.game.run.seconds_left = 0.1
    player.press("down")
    player.wait(5)
    assert player.at == "RushOver"
    assert "2-day streak" in player.reads()
    overview = overview_of(player.store, TODAY)
    assert (overview.streaks, overview.dailies) == ((2, 2), 1)
    win(player, TODAY)
    player.click("Share")
    _, puzzle, rush, _, streak = pygame.scrap.get_text().splitlines()
    assert (puzzle, streak) == ("5×5 ★★★ 00:50", "2-day streak")
    assert rush.startswith(f"Rush: {player.store.scores.daily(TODAY).score:,} points · 1 board")


def test_the_third_puzzle_wins_a_crown_once():
    player = regular("Daily")
    assert not player.buttons["20"].crowned
    win(player, TODAY)
    assert "All three dailies solved!" in player.reads()
    player.press("return")
    assert "You won a crown!" in player.reads()
    assert "3 crowns so far" in player.reads()
    assert frames_drawn(player, 0.2) == 12
    player.manager.update(10)
    assert frames_drawn(player, 0.2) == 0
    player.press("ctrl+c")
    assert pygame.scrap.get_text().splitlines() == [
        "Renzoku daily, 20 August 2026 👑",
        "5×5 ★★★ 00:50",
        "7×7 ★★☆ 12:34 with 1 hint",
        "9×9 ★★☆ 12:34 with 1 hint",
        "2-day streak",
    ]
    player.tab_to("Calendar")
    assert [n for n in range(1, 21) if player.buttons[str(n)].crowned] == [11, 17, 20]
    win(player, TODAY)
    assert "Collect your crown" not in player.buttons


def test_the_crown_is_still_under_reduced_motion():
    player = regular()
    player.session.change(reduced_motion=True)
    player.manager.go(routes.Crown(ago(3)))
    assert frames_drawn(player, 0.2) == 0


@pytest.mark.parametrize(
    ("history", "missed", "news", "offered"),
    [
        ([], 5, "15 August filled in Solve", 4),
        ([6, 4], 5, "15 August filled in: 3 days in a row", 3),
        ([], 1, "19 August filled in: 1-day streak", 2),
        ([0, 1, 3, 4], 2, "Your streak grew from 2 to 5 days", 5),
    ],
)
def test_a_missed_day_shows_what_it_did_and_leads_to_the_next(history, missed, news, offered):
    player = Player()
    for days in history:
        solved_before(player, ago(days))
    win(player, ago(missed))
    assert news in player.reads()
    assert "0-day" not in player.reads()
    player.press("return", "return")
    assert (player.game.day, player.game.level) == (ago(offered), EASY)


def test_a_second_puzzle_of_a_past_day_leads_to_its_third():
    player = Player()
    solved_before(player, ago(5), HARD)
    win(player, ago(5))
    assert "15 August: 2 of 3 solved Solve 1 more for a crown" in player.reads()
    player.press("return", "return")
    assert (player.game.day, player.game.level) == (ago(5), MEDIUM)


def test_back_from_a_day_returns_to_its_month():
    player = Player()
    player.click("Daily", "Earlier", "14", "Back")
    assert "July 2026" in player.reads()
