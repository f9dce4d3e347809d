"""What is there when the player comes back: games, dailies and records."""

from dataclasses import replace
from datetime import date

import pytest

from game.progress.stars import par
from game.puzzle.model import Level, PuzzleSpec
from game.puzzle.renzoku.daily import daily
from game.scenes import routes
from tests.scenes.conftest import EASY
from tests.scenes.player import Player, fresh_game, game_of, stocked_game
from tests.scenes.solving import solution_of, solve_by_keyboard, solve_by_pointer
from tests.scenes.tour import many_games

SMALL = PuzzleSpec("renzoku", 4, Level.EASY)


def win(player, seconds, hints=0, seed=None):
    player.open(fresh_game(SMALL, seconds if seed is None else seed))
    player.game.seconds = seconds
    player.press(*"h" * hints)
    solve_by_pointer(player)
    player.wait(2)


@pytest.mark.parametrize("by_name", [False, True])
def test_a_game_that_was_never_closed_comes_back_whole(by_name):
    first = Player(stocked_game(6, Level.HARD))
    first.wait(3)
    first.press(
        "h", "h", "b", "r", "shift+down", "shift+right", "shift+2", "s", "down", "space", "u"
    )
    game = first.game
    player = Player(routes.Open(game.puzzle, game.level)) if by_name else Player()
    if not by_name:
        player.press("return")
    back = player.game
    assert (back.marks, back.bookmark, back.hints_used) == (game.marks, game.bookmark, 2)
    assert (back.history.moves, back.history.can_redo) == (game.history.moves, True)
    assert back.seconds == pytest.approx(3)


def test_thinking_time_is_saved_without_a_move():
    Player(game_of(EASY)).wait(62)
    player = Player()
    player.click("Continue")
    assert 57 <= player.game.seconds <= 62


@pytest.mark.soak
def test_starting_a_game_drops_no_other_and_the_list_reaches_them_all():
    player = many_games()()
    assert "5×5 · Medium" in player.reads()
    player.click("Next page")
    assert "Kurodoku 9×9 · Easy 0% · 00:00" in player.reads()
    player.tab_to("Resume 8")
    assert player.game.spec == ("kurodoku", 9, "easy")


def test_deleting_asks_first(player):
    player.click("Back", "Games", "Delete 1")
    assert "Delete this game?" in player.reads()
    player.press("return")
    assert player.store.games.count() == 1
    player.click("Delete 1", "Delete")
    assert "No game is in progress." in player.reads()
    assert player.store.games.count() == 0


def test_any_past_daily_can_be_solved_and_joins_the_streak():
    player = Player()
    player.session.today = lambda: date(2026, 3, 1)
    for names in ["Today"], ["Earlier", "28"]:
        player.click("Daily", *names, "Start")
        solve_by_keyboard(player)
        player.wait(2)
        player.click("Home")
    player.click("Daily")
    assert "2 day streak 2 best streak 2 solved" in player.reads()
    assert player.buttons["1"].lit
    assert "2" not in player.buttons


def test_the_daily_rolls_over_at_midnight_and_a_clock_put_back_loses_nothing():
    player = Player()
    player.session.today = lambda: date(2026, 3, 9)
    player.click("Daily", "Today", "Start")
    player.session.today = lambda: date(2026, 3, 10)
    solve_by_pointer(player)
    player.click("Back")
    assert player.store.records.days() == {date(2026, 3, 9)}
    player.session.today = lambda: date(2026, 3, 8)
    player.wait(0.1)
    assert player.buttons["9"].lit
    player.session.today = lambda: date(2026, 3, 11)
    player.wait(0.1)
    player.click("Today", "Start")
    assert player.game.puzzle == daily(date(2026, 3, 11))


@pytest.mark.parametrize(("late", "hints", "stars"), [(0, 0, 3), (1, 0, 2), (0, 2, 2), (0, 3, 1)])
def test_stars(late, hints, stars):
    player = Player()
    win(player, par(SMALL) + late, hints)
    player.wait(1)
    heard = [sound for sound in player.session.speaker.heard if sound.startswith("star")]
    assert heard == ["star1", "star2", "star3"][:stars]
    assert player.store.records.stars() == stars


def test_only_a_quicker_solve_without_hints_is_a_record():
    player, said = Player(), []
    for seconds, hints in (100, 0), (10, 1), (120, 0), (80, 0), (90, 0):
        win(player, seconds, hints)
        said.append("A new best time!" in player.reads())
    assert said == [True, False, False, True, False]
    player.click("Home", "Records")
    assert "× 5 01:20" in player.reads()
    player.click("renzoku 4 easy")
    assert "5 solved 01:20 best 01:30 median" in player.reads()
    player.click("Kurodoku")
    assert "0 solved – best – median" in player.reads()


def test_a_puzzle_whose_answer_has_been_seen_sets_no_best_time():
    player = Player()
    win(player, 100, hints=5, seed=1)
    win(player, 2, seed=1)
    assert "A new best time!" not in player.reads()
    assert player.store.records.of(SMALL).best is None


def test_undoing_the_last_move_opens_the_review_and_the_solve_counts_once():
    player = Player(fresh_game(SMALL))
    solve_by_keyboard(player)
    player.press("u")
    assert player.at == "Review"
    player.press("u", "ctrl+y", "escape")
    assert player.at == "Victory"
    assert (player.store.records.of(SMALL).solved, player.store.games.count()) == (1, 0)


def test_enter_resumes_the_first_game_of_the_page_in_view():
    player = many_games("Next page")()
    player.press("return")
    assert player.game.spec == SMALL._replace(level=Level.MEDIUM)


def test_the_arrows_reach_back_in_an_empty_list(player):
    player.click("Back", "Games", "Delete 1", "Delete")
    player.press("up", "return")
    assert player.at == "Home"


def test_a_puzzle_with_nothing_to_fill_in_sets_no_best_time(player):
    full = replace(player.game.puzzle, givens=solution_of(player).digits)
    player.manager.go(routes.Open(full, Level.EASY))
    player.wait(2)
    assert player.at == "Victory"
    assert player.store.records.of(SMALL).best is None
