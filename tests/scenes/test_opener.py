"""Back, or Esc, leaves a game for the screen that opened it (C12)."""

from game.progress.journey import CHAPTERS
from game.puzzle.model import Level, PuzzleSpec
from game.scenes import routes
from tests.scenes.conftest import EASY
from tests.scenes.player import Player, game_of
from tests.scenes.solving import solve_by_pointer
from tests.scenes.tour import SOUND


def test_back_leads_to_the_chapter_of_the_puzzle():
    player = Player(routes.Journey(CHAPTERS[0]))
    last = CHAPTERS[8].puzzles[0]
    player.manager.go(routes.Open(last.puzzle, last.spec.level))
    player.click("Back")
    assert player.at == "Journey"
    assert "9-1" in player.buttons


def test_back_from_the_next_puzzle_leads_to_the_same_screen():
    player = Player(routes.Select("renzoku"))
    player.manager.go(routes.Deal(PuzzleSpec("renzoku", 4, Level.EASY)))
    solve_by_pointer(player)
    player.wait(4)
    player.click("Next puzzle")
    player.wait(0.1)
    player.click("Pause", "Settings", "Back", "Leave")
    assert player.at == "Select"


def test_back_leads_to_the_month_of_a_daily():
    player = Player(routes.Calendar())
    player.click("Earlier", "3", "Start")
    player.press("escape")
    assert player.at == "Calendar"
    assert "July" in player.reads()


def test_back_leads_to_the_list_that_was_pasted():
    player = Player()
    player.paste(f"{EASY}\n{SOUND}")
    listed = player.scene
    player.click("puzzle-2")
    player.wait(0.1)
    player.click("Back")
    assert player.scene is listed


def test_back_leads_to_the_workshop():
    player = Player(routes.Edit(game_of(SOUND).puzzle))
    player.wait(1)
    player.click("Play", "Back")
    assert player.at == "Editor"


def test_back_leads_to_the_rush_lobby():
    player = Player(routes.Rush())
    player.click("Start", "Back")
    assert player.at == "Rush"


def test_back_leads_home_from_a_game_that_no_screen_opened_and_from_continue(player):
    player.write(r1c2=2)
    player.click("Back", "Continue", "Back")
    assert player.at == "Home"


def test_back_from_the_lesson_that_begins_a_chapter_leads_to_the_screen_that_opened_it():
    player = Player()
    player.click("1-2", "Back")
    assert player.at == "Home"
    player.click("Chapters", "Chapter 9", "9-1")
    assert "Chapter 9 lesson" in player.reads()
    player.click("Back")
    assert (player.at, "9-1" in player.buttons) == ("Journey", True)
