"""Home, the picker, and the map of the Journey."""

import shutil
from datetime import date

import pytest

from game.board.state import Game
from game.progress.journey import ALL_PUZZLES, CHAPTERS
from game.progress.ranking import is_flawless
from game.progress.rush import Run
from game.puzzle import engine
from game.puzzle.kurodoku.original import original
from game.puzzle.model import Level, PuzzleSpec
from game.puzzle.teaching.course import LESSONS
from game.scenes import routes
from game.scenes.journey.chapter_card import PLAY
from game.storage.store import FILE_NAME
from tests.sampling import soak
from tests.scenes.play.modes.test_lesson import answer_by_pointer
from tests.scenes.player import TODAY, Player, fresh_game
from tests.scenes.solving import frames_drawn, travelled
from tests.storage.specimen import FORMATS

SMALL = PuzzleSpec("renzoku", 4, Level.EASY)


@pytest.mark.parametrize(
    ("taps", "scene"),
    [
        (["Continue"], "Play"),
        (["Play Renzoku"], "Select"),
        (["Play Kurodoku"], "Select"),
        (["Rush"], "Rush"),
        (["Daily hard"], "Daily"),
        (["Daily"], "Calendar"),
        (["Games"], "Games"),
        (["Records"], "Records"),
        (["How to play"], "Help"),
        (["Chapters"], "Journey"),
        (["Learn"], "Learn"),
        (["More", "Settings"], "Settings"),
    ],
)
def test_everything_is_within_two_taps(player, taps, scene):
    player.session.worker.held = True
    player.click("Back", *taps, touch=True)
    assert player.at == scene


def test_a_tap_beside_the_card_of_more_closes_it_and_does_nothing_else():
    player = Player()
    beneath = player.buttons["Records"].area.center
    player.click("More")
    player.drag(beneath)
    assert (player.at, "Quit" in player.buttons) == ("Home", False)


def test_a_daily_that_is_under_way_says_so():
    player, daily = Player(), fresh_game(PuzzleSpec("renzoku", 7, Level.MEDIUM))
    daily.day = TODAY
    player.open(daily)
    player.click("Back")
    assert "easy 5×5 started 7×7 hard 9×9" in player.reads()


def test_continue_goes_to_the_game_played_last_of_several(player):
    last = fresh_game(SMALL)
    player.open(last)
    player.click("Back", "Continue")
    assert player.game.token == last.token


def test_home_shows_the_stars_the_dailies_and_the_best_run():
    player = travelled(27)
    daily = fresh_game(PuzzleSpec("renzoku", 7, Level.MEDIUM))
    daily.day, daily.seconds = TODAY, 72.0
    player.store.records.finish(daily)
    player.store.scores.finish(Game(daily.puzzle, daily.level, run=Run(score=12480, boards=6)))
    player.manager.go(routes.Home())
    words = player.reads()
    for shown in (
        "CHAPTER 4 OF 12",
        "Play 4-4",
        "Solve 2 more puzzles to open chapter 5",
        "1-day streak",
        "01:12 7×7",
    ):
        assert shown in words
    assert "Best 12,480" in words
    assert words.endswith(f" {3 * 28}")
    player.session.today = lambda: date(2027, 1, 1)
    player.wait(0.1)
    assert "Solve one to start a streak" in player.reads()


def test_a_player_from_format_1_finds_their_progress_on_home(tmp_path):
    shutil.copyfile(FORMATS / "1.sqlite3", tmp_path / FILE_NAME)
    player = Player(folder=tmp_path)
    assert "Earlier best 1,250" in player.reads()
    assert player.store.records.stars() == 8
    assert player.store.records.journey().best == {ALL_PUZZLES[-1]: 1}  # they solved the original
    assert not is_flawless(player.store.games.find(original()))  # its conflicts were not recorded
    player.click("Play Renzoku")
    assert "4×4 00:50" in player.reads()


def test_a_player_who_knows_the_rules_is_told_what_opens_chapter_2():
    player = Player()
    assert "The first puzzle teaches you the rules" in player.reads()
    player.store.records.finish(fresh_game(SMALL))
    player.manager.go(routes.Home())
    assert "Solve 5 puzzles to open chapter 2" in player.reads()


def test_home_makes_no_puzzle_and_comes_to_rest(monkeypatch):
    monkeypatch.setattr(engine, "fresh_puzzles", pytest.fail)
    player = Player()
    assert frames_drawn(player, 4) > 10
    assert frames_drawn(player, 2) == 0
    player.session.change(reduced_motion=True)
    for route in routes.Home(), routes.Journey(CHAPTERS[0]):
        player.manager.go(route)
        assert frames_drawn(player, 1) == 0


def test_the_picker_shows_the_best_stars_and_the_best_time():
    player = Player()
    for seed, (seconds, hints) in enumerate([(20.0, 3), (500.0, 0), (10.0, 1)]):
        game = fresh_game(SMALL, seed)
        game.seconds, game.hints_used = seconds, hints
        player.store.records.finish(game)
    player.click("Play Renzoku")
    assert "4×4 08:20 5×5" in player.reads()
    gold = player.session.palette.star
    lit = [widget.area for widget in player.scene.widgets if getattr(widget, "colour", 0) == gold]
    assert len(lit) == 2
    assert all(map(player.buttons["4×4 · Easy"].area.contains, lit))


def test_a_locked_chapter_offers_its_last_puzzle_alone():
    player = Player()
    player.click("Chapters", "Chapter 3", "3-1")
    assert "locked. To open it, solve 5 puzzles in chapter 2, or just puzzle 3-8" in player.reads()
    player.click("3-8")
    assert "Journey 3-8" in player.reads()
    player.finish_by_hints()
    assert "Chapter 4 is open!" in player.reads()
    player.click("Chapters", "Chapter 3", "3-1")
    assert player.game.puzzle == CHAPTERS[2].puzzles[0].puzzle


@pytest.mark.parametrize("chapter", [CHAPTERS[1], soak(CHAPTERS[8])], ids=["renzoku", "kurodoku"])
def test_a_chapter_opens_with_its_lessons_which_lead_to_its_first_puzzle(chapter):
    player = travelled(ALL_PUZZLES.index(chapter.puzzles[0]))
    player.click(PLAY)
    for name in chapter.lessons:
        assert LESSONS[name].title in player.reads()
        assert f"Chapter {chapter.number} lesson" in player.reads()
        for _ in range(LESSONS[name].goal):
            answer_by_pointer(player)
            player.press("return")
    assert player.game.puzzle == chapter.puzzles[0].puzzle


def test_a_lesson_can_be_passed_over_and_does_not_come_again():
    player = travelled(8)
    player.click(PLAY, "Onward", "Back", "Chapters", PLAY)
    assert player.game.puzzle == ALL_PUZZLES[8].puzzle


def test_the_next_puzzle_is_offered_once_when_it_is_the_game_in_progress():
    player = Player()
    player.click(PLAY)
    player.press("1")
    player.click("Back")
    assert "Continue" in player.buttons
    assert PLAY not in player.buttons


def test_with_all_solved_home_offers_a_puzzle_that_lacks_a_star():
    player = travelled(96, hinted=[ALL_PUZZLES[40]])
    assert "Replay 6-1" in player.reads()
