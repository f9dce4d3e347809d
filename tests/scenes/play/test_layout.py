"""Which controls the play scene shows, where they go, and what the idle card says."""

from itertools import combinations, product

import pytest

from game.board.state import Game
from game.progress.chapter_ideas import IDEAS
from game.progress.journey import ALL_PUZZLES, CHAPTERS
from game.progress.stars import par
from game.puzzle.model import Level
from game.scenes import routes
from game.scenes.play.idle_card import stars_possible
from game.scenes.play.layout import Controls, play_layout
from game.ui.layout import TOUCH, Screen
from tests.scenes.gestures import on, the_original
from tests.scenes.player import WINDOWS, Player, stocked_game

ALWAYS = {"notes", "erase", "undo", "redo", "more", "reset", "check", "hint"}


def tools(player):
    ids = player.scene.buttons.keys() - {"back", "rules", "pause"}
    return {one for one in ids if not one.isdigit()}


def test_extra_tools_wait_behind_more_which_stays_open_until_it_is_tapped(player):
    assert tools(player) == ALWAYS
    player.click("More", "Fill notes")
    later = Player(player.store.games.latest(1)[0])
    assert tools(later) == ALWAYS | {"fill", "colour", "bookmark"}
    later.click("Colour", "More")
    assert tools(later) == ALWAYS
    assert "5" not in later.buttons  # the pad is back to digits


def test_the_keys_of_the_extra_tools_work_while_more_is_closed(player):
    player.tap("r2c2")
    player.press("f", "b", "v", "3")
    assert player.game.bookmark
    assert on(player, "notes", "r2c2")
    assert on(player, "colours", "r2c2") == (3,)


def test_kurodoku_always_shows_its_three_tools_and_rush_only_two_buttons():
    assert tools(the_original()) == ALWAYS | {"tool-0", "tool-1", "tool-2"}
    player = Player(routes.Rush())
    player.click("Start")
    assert tools(player) == {"notes", "erase"}


@pytest.mark.parametrize("window", [(800, 600), (480, 1000), (480, 800)])
def test_nine_digits_are_three_by_three(window):
    player = the_original(window)
    keys = [player.buttons[str(digit)].area for digit in range(1, 10)]
    assert [key.y == keys[0].y for key in keys] == [True] * 3 + [False] * 6


def test_a_setting_puts_the_pad_on_the_left(player):
    assert player.buttons["1"].area.x > player.area("r1c4").right
    player.click("Pause", "Settings", "Pad on the left", "Back", "Resume")
    assert player.buttons["4"].area.right < player.area("r1c1").x


@pytest.mark.parametrize("window", [*WINDOWS, (700, 700), (480, 1000), (2400, 700)])
def test_no_part_overlaps_another_and_every_button_can_be_touched(window):
    screen = Screen.of(*window)
    for size, colours, three, more in product(range(4, 10), *[(False, True)] * 3):
        controls = Controls(size, 6 if colours else size, 3 * three, more * (3 + three), 8)
        at = play_layout(screen, controls, pad_on_left=colours)
        buttons = [*at.tools, *at.keys, *at.extras, *at.actions]
        parts = [at.header, at.board, at.card, *buttons]
        assert len(buttons) == sum(controls[1:])
        assert min(min(button.size) for button in buttons) >= TOUCH - 0.01
        assert all(screen.area.contains(part) for part in parts)
        assert not any(one.colliderect(other) for one, other in combinations(parts, 2))
        assert at.card.h > 147


def test_the_card_shows_par_and_the_chapters_idea():
    entry = CHAPTERS[5].puzzles[0]
    text = Player(Game(entry.puzzle, entry.spec.level)).reads()
    assert f"par 0{par(entry.spec) // 60}:" in text
    assert IDEAS[6] in text
    assert IDEAS.keys() == {entry.chapter.number for entry in ALL_PUZZLES}


def test_a_star_goes_out_as_par_passes_even_with_the_timer_hidden(player):
    player.session.change(hide_timer=True)
    player.game.seconds = par(player.game.spec) + 0.9
    player.scene.refresh()
    before = player.pixels(player.session.screen.area)
    player.wait(0.2)
    assert stars_possible(player.game) == 2
    assert player.pixels(player.session.screen.area) != before


@pytest.mark.parametrize(("level", "find"), [(Level.EASY, False), (Level.HARD, True)])
def test_a_kurodokus_card_is_true_of_that_puzzle_and_explains_its_words(level, find):
    text = Player(stocked_game(6, level), (480, 800)).reads()
    assert ("Find 6 regions" in text) == find
    assert "Twins of 2+ cells: a renban (consecutive)" in text
    assert "a whisper (steps of 3+)" in text


def test_the_originals_card_has_its_authors_and_the_rules():
    text = the_original((480, 800)).reads()
    assert "By yttrio and Malrog. Find 9 regions of 9 cells." in text
    assert "licence" not in text
