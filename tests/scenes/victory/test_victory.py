"""What a win is called, what it counts for, and how it is celebrated."""

from datetime import timedelta

import pytest

from game.progress.journey import ALL_PUZZLES
from game.puzzle.kinds import id_of
from game.puzzle.model import Level, PuzzleSpec
from game.scenes import routes
from game.scenes.journey.chapter_card import PLAY
from game.scenes.views.board import BoardWidget
from game.ui.layout import centred
from game.ui.theme import NIGHT
from game.ui.widgets import Label
from tests.sampling import sampled
from tests.scenes.player import TODAY, WINDOWS, Player, fresh_game
from tests.scenes.solving import frames_drawn, solve_by_keyboard, travelled

SMALL = PuzzleSpec("renzoku", 4, Level.EASY)


def board_of(player):
    return next(widget for widget in player.scene.widgets if isinstance(widget, BoardWidget))


def win(player):
    solve_by_keyboard(player)
    player.press("return")
    assert player.at == "Victory"
    return player.reads()


def test_a_solve_with_no_hint_and_no_conflict_is_flawless_however_slow(player):
    player.game.seconds = 900.0
    assert "Flawless" in win(player)


def test_the_star_that_was_missed_is_told_as_an_aim():
    player = Player(fresh_game(SMALL))
    player.game.seconds = 900.0
    player.press("h")
    assert "For three stars, finish in 01:30 with no hints" in win(player)


def test_a_hint_is_a_flaw(player):
    player.press("h")
    assert "Flawless" not in win(player)


def test_a_conflict_is_a_flaw_though_it_was_undone_before_a_restart(player):
    player.write(r1c2=1)
    player.press("u")
    player.write(r1c2=2)
    later = Player()
    later.click("Continue")
    assert "Flawless" not in win(later)


def test_a_pasted_puzzle_sets_no_best_time():
    player = Player()
    player.paste(id_of(fresh_game(SMALL).puzzle))
    later = Player()
    later.click("Continue")
    assert "only on newly dealt puzzles" in win(later)
    assert (later.store.records.of(SMALL).solved, later.store.records.of(SMALL).best) == (1, None)


def test_pasting_the_game_that_is_in_progress_spoils_nothing():
    player = Player(fresh_game(SMALL))
    player.paste(id_of(player.game.puzzle))
    assert "A new best time!" in win(player)


def test_a_daily_that_was_begun_and_deleted_sets_no_best_time():
    player = Player()
    player.click("Daily easy", "Start")
    player.manager.go(routes.Games())
    player.click("Delete 1", "Delete", "Back", "Daily easy", "Start")
    win(player)
    assert player.store.records.of(player.game.spec).best is None


def test_a_daily_shows_the_streak_and_leads_to_the_next():
    player = Player()
    yesterday = fresh_game(SMALL)
    yesterday.day = TODAY - timedelta(1)
    player.store.records.finish(yesterday)
    player.click("Daily easy", "Start")
    words = win(player)
    assert "2-day streak" in words
    assert "A new best time!" in words
    player.click("Next puzzle")
    player.wait(0.1)
    player.click("Start")
    assert (player.game.day, player.game.spec) == (TODAY, ("renzoku", 7, "medium"))


@pytest.mark.parametrize(
    ("solved", "news", "onward"),
    [
        (3, None, "Play 1-5"),
        (4, "Chapter 2 is open!", "Play 1-6"),
        (7, "Chapter 1 complete!", "Celebrate chapter 1"),
    ],
)
def test_the_journey_marks_its_milestones(solved, news, onward):
    player = travelled(solved)
    player.click(PLAY)
    words = win(player)
    player.wait(2)
    assert onward in words
    assert (news or "Solved!") in words
    assert ("chapter" in player.session.speaker.heard) == bool(news)


def test_a_replay_is_no_milestone_and_keeps_the_best_stars():
    player = travelled(5)
    player.click("1-5")
    player.finish_by_hints()
    assert "is open" not in player.reads()
    assert player.store.records.journey().best[ALL_PUZZLES[4]] == 3


def test_a_record_is_celebrated_for_longer_and_then_all_is_still():
    player, frames = Player(), []
    for seed, seconds in enumerate([30.0, 40.0]):
        player.open(fresh_game(SMALL, seed))
        player.game.seconds = seconds
        win(player)
        frames.append(frames_drawn(player, 5))
        assert frames_drawn(player, 1) == 0
    assert frames[0] > frames[1] > 0
    assert player.session.speaker.heard.count("record") == 1


@pytest.mark.parametrize("window", sampled(WINDOWS[2:], WINDOWS))
def test_fireworks_go_off_clear_of_the_board_and_of_every_word(window):
    player = Player(fresh_game(SMALL), window)
    win(player)
    player.wait(1.2)  # for the stars
    labels = [widget.area for widget in player.scene.widgets if isinstance(widget, Label)]
    words = [centred(area, min(area.w, 180), area.h) for area in labels]
    areas = [board_of(player).geometry.field, *words]
    skies, figures = set(), set()
    for _ in range(8):
        skies.add(hash(player.pixels(player.session.screen.area)))
        figures.add(tuple(map(player.pixels, areas)))
        player.wait(0.3)
    assert (len(skies), len(figures)) == (8, 1)
    assert player.session.speaker.heard.count("firework") >= 6


def test_the_fireworks_leave_lanterns_in_the_sky(player):
    win(player)
    screen = player.session.screen.area
    sky = screen.centerx + 60, 0, screen.w / 2 - 60, 150
    assert bytes(NIGHT.lantern_edge) not in player.pixels(sky)
    player.wait(5)
    assert bytes(NIGHT.lantern_edge) in player.pixels(sky)
    assert frames_drawn(player, 0.2) <= 1


def test_under_reduced_motion_nothing_moves(player):
    player.session.change(reduced_motion=True)
    win(player)
    first = player.pixels(player.session.screen.area)
    assert frames_drawn(player, 1) == 0
    assert player.pixels(player.session.screen.area) == first


def test_the_board_that_is_kept_before_the_fireworks_follows_the_theme(player):
    win(player)
    player.session.change(reduced_motion=True)
    board = board_of(player).geometry.frame
    drawn, kept = player.pixels(board), player.pixels(board)
    assert drawn == kept
    player.session.change(theme="light")
    player.scene.resume()
    assert player.pixels(board) != kept
