"""Links, pictures, the player's marks, and a draft's title and author."""

import pygame
import pytest
from PIL import Image

from game.puzzle.byline import MAX_LENGTH, Byline
from game.puzzle.kinds import KINDS, id_of
from game.scenes import routes
from game.scenes.views.board import BoardWidget
from game.storage.folders import print_folder
from tests.ids import SOUND
from tests.links import decoding
from tests.pictures import OTHER
from tests.printing.reading import pages, placed_digits, texts
from tests.scenes.player import Player

PUZZLE = KINDS["renzoku"].read(SOUND)


def type_text(player, text):
    player.send(pygame.Event(pygame.TEXTINPUT, text=text))


def copied_link(player):
    player.click("Copy a link")
    player.wait(0.1)
    return decoding.decoded(pygame.scrap.get_text())


def byline(player):
    return player.store.drafts.find(PUZZLE).byline


@pytest.fixture
def setter():
    player = Player(routes.Edit(PUZZLE))
    player.wait(0.5)
    player.click("Share")
    return player


def faces_up(player):
    boards = (widget for widget in player.scene.widgets if isinstance(widget, BoardWidget))
    return [not board.view.covered for board in boards]


def test_no_screen_behind_the_pause_card_shows_the_board(player):
    player.write(r1c2=2)
    player.click("Pause", "Share")
    assert faces_up(player) == [False]
    for button in "My marks", "Print", "Back", "Settings":
        player.click(button)
        assert not any(faces_up(player)), button


def test_a_setter_sees_the_puzzle_that_is_shared(setter):
    assert faces_up(setter) == [True]


def test_marks_go_in_a_link_only_when_asked_and_cost_no_hint(player):
    game = player.game
    player.write(r1c2=2)
    player.click("Pause", "Share")
    assert "Title" not in player.buttons
    assert decoding.drawn_digits(copied_link(player)) == {}
    player.click("My marks")
    record = copied_link(player)
    assert decoding.drawn_digits(record) == {1: 2}
    assert decoding.givens(record) == game.puzzle.givens
    assert player.store.games.find(game.puzzle).hints_used == 0


@pytest.mark.parametrize("choices", [[], ["My marks"]])
def test_marks_are_printed_only_when_asked(player, choices):
    player.write(r1c2=2)
    player.click("Pause", "Share", "Print", *choices, "Save as PDF")
    player.wait(0.1)
    (path,) = print_folder().glob("*.pdf")
    own = [word.text for word in placed_digits(pages(path)[0]) if not word.bold]
    assert own == ["2"] * len(choices)


def test_a_picture_shows_the_marks_in_blue(player):
    player.write(r1c2=2)
    player.click("Pause", "Share", "My marks", "Save a picture")
    player.wait(0.1)
    assert "Your picture is ready" in player.reads()
    (path,) = print_folder().glob("*.png")
    with Image.open(path) as picture:
        upper_half = picture.crop((0, 0, picture.width, picture.height // 2))
        assert (28, 92, 217) in {colour for _, colour in upper_half.getcolors(10_000)}


def test_a_title_and_an_author_stay_with_the_draft_and_go_out_with_it(setter):
    setter.click("Title")
    type_text(setter, "Moon <b>")
    setter.press("return")
    type_text(setter, "Zoë")
    setter.click("Back", "Back", "Copy a puzzle", "Done")
    setter.wait(0.5)
    setter.click("Share", "Copy the rules")
    assert pygame.scrap.get_text().startswith("Moon <b>, by Zoë\n\nWrite the digits from 1 to 4")
    assert copied_link(setter)["metadata"]["author"] == "Zoë"
    setter.click("Print", "Save as PDF")
    setter.wait(0.1)
    assert texts(next(print_folder().glob("*.pdf")))[0].startswith("Moon <b> by Zoë")


def test_a_pasted_puzzle_has_no_title_and_undo_brings_the_drafts_back(setter):
    setter.click("Title")
    type_text(setter, "Moon")
    setter.click("Back")
    setter.paste(id_of(OTHER))
    setter.wait(0.5)
    assert setter.store.drafts.find(OTHER).byline == Byline()
    stored = setter.store.drafts.latest()  # as it would be opened another day
    stored.undo()
    assert stored.byline == Byline("Moon")
    for _ in range(2):
        setter.click("Undo")
        assert byline(setter) == Byline("Moon")
        setter.click("Redo")
        assert setter.store.drafts.find(OTHER).byline == Byline()


def test_keys_edit_the_text_and_are_no_shortcuts(setter):
    before = setter.session.settings
    setter.tab_to("Title")  # its Enter moves on to the author
    setter.press("shift+tab", "m")
    type_text(setter, "mon")
    setter.press("left")
    type_text(setter, "ox")
    setter.press("backspace", "home", "delete")
    assert byline(setter) == Byline("oon") and setter.session.settings == before
    setter.press("ctrl+a")
    setter.paste("two\nlines " + "x" * 100)
    assert byline(setter).title == ("two lines " + "x" * 100)[:MAX_LENGTH]
    setter.press("escape")
    assert setter.at == "Share" and pygame.key.get_repeat()[0] == 0


def test_a_title_with_no_width_is_drawn(setter):
    setter.click("Title")
    type_text(setter, "❤\N{VARIATION SELECTOR-16}")
    setter.press("home", "delete")
    assert byline(setter).title == "\N{VARIATION SELECTOR-16}"
    assert "Copy a link" in setter.reads()


def test_select_all_and_paste_work_on_a_cyrillic_keyboard(setter):
    setter.click("Title")
    type_text(setter, "old")
    pygame.scrap.put_text("Луна")
    for letter, scancode in ("ф", pygame.KSCAN_A), ("м", pygame.KSCAN_V):
        keys = {"key": ord(letter), "scancode": scancode, "mod": pygame.KMOD_LCTRL}
        setter.send(pygame.Event(pygame.KEYDOWN, keys))
    assert byline(setter).title == "Луна"
