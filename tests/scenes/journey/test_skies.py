"""The Journey's skies, and the celebration that wins one."""

from game.progress.journey import CHAPTERS
from game.puzzle.model import Level, PuzzleSpec
from game.scenes import routes
from game.scenes.journey.chapter_card import PLAY
from game.ui.buttons import Look
from game.ui.skies import SKIES
from tests.scenes.player import Player, fresh_game
from tests.scenes.solving import frames_drawn, travelled

FREE = PuzzleSpec("renzoku", 4, Level.EASY)


def sky_of(player):
    return [sky.name for sky in SKIES].index(player.look().sky.name)


def test_a_finished_chapter_is_celebrated_once_and_its_sky_can_be_kept_for_free_play():
    player = travelled(15)
    assert sky_of(player) == 1
    player.click(PLAY)
    assert sky_of(player) == 1
    player.finish_by_hints()
    main = [button.label for button in player.buttons.values() if button.look is Look.PRIMARY]
    assert main == ["Celebrate chapter 2"]
    player.press("return")
    assert (player.at, sky_of(player)) == ("ChapterComplete", 1)
    assert "Chapter 2 complete!" in player.reads()
    assert frames_drawn(player, 6) > 100
    assert frames_drawn(player, 1) == 0
    player.tab_to("Use this sky")
    player.click("Home")
    assert sky_of(player) == 2
    assert sky_of(Player(fresh_game(FREE))) == 1

    player.click("Chapters", "Chapter 2", "2-8")
    player.finish_by_hints()
    assert "Celebrate" not in player.reads()


def test_the_celebration_is_still_under_reduced_motion_and_leads_to_the_next_chapter():
    player = travelled(8)
    player.session.change(reduced_motion=True)
    player.manager.go(routes.ChapterComplete(CHAPTERS[0]))
    assert frames_drawn(player, 1) == 0
    player.press("return")
    assert "Chapter 2 lesson" in player.reads()
    assert sky_of(player) == 1


def test_only_a_finished_chapters_sky_can_be_chosen():
    player = travelled(23)
    player.click("Chapters", "Use this sky")
    assert "Solve all 8 puzzles to use this sky" in player.reads()
    assert player.session.settings.sky == 0
    player.click("Chapter 2", "Use this sky")
    assert player.session.settings.sky == 1
    player.click("Chapter 1", "Use this sky")
    assert player.session.settings.sky == 0


def test_a_newcomer_can_begin_with_kurodoku():
    player = Player()
    player.click("Chapters", "Chapter 9", "9-1")
    assert "Chapter 9 lesson" in player.reads()
