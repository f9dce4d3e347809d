"""From Home's "Stuck?" to play, by way of a picture."""

import pygame
import pytest

from game.board.draft import DraftMethod
from game.puzzle.model import Level
from game.scenes import routes
from tests.pictures import OTHER, PUZZLE, as_file, picture, side_by_side, smudged
from tests.scenes.picture.visits import confirming, doubting
from tests.scenes.player import Player


@pytest.fixture
def on_a_desktop(monkeypatch):
    """Call it with a stand-in for Pillow's clipboard."""

    def hold(grab):
        player = Player()
        pygame.scrap.put_text("")
        monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
        monkeypatch.setenv("PATH", "")  # keeps xclip away from the real clipboard
        monkeypatch.setattr("PIL.ImageGrab.grabclipboard", grab)
        return player

    return hold


def test_a_pasted_picture_is_confirmed_and_hint_finds_the_wrong_digit(on_a_desktop):
    player = on_a_desktop(lambda: picture(entered={1: 2, 15: 4}))
    player.click("Stuck?", "Paste the picture")
    player.wait(0.5)
    assert "1 given, 15 dots and 2 of your own" in player.reads()
    player.click("Play on")
    assert (player.at, player.game.puzzle) == ("Play", PUZZLE)
    assert player.game.marks.digits == (1, 2, *[0] * 13, 4)
    player.press("h")
    player.wait(0.2)
    assert "r4c4" in player.reads()
    player.click("Undo to last correct")
    assert player.game.marks.digits == (1, 2, *[0] * 14)


@pytest.mark.parametrize(("wayland", "program"), [("", "xclip"), ("wayland-0", "wl-paste")])
def test_a_missing_clipboard_program_is_named(on_a_desktop, monkeypatch, wayland, program):
    def grab():
        raise NotImplementedError

    monkeypatch.setenv("WAYLAND_DISPLAY", wayland)
    player = on_a_desktop(grab)
    player.paste("")
    assert f"install the program {program}" in player.reads()


def test_reading_can_be_cancelled(tmp_path):
    (file := tmp_path / "a.png").write_bytes(smudged())
    player = Player(routes.Stuck())
    player.session.worker.held = True
    player.drop(file)
    player.wait(0.3)
    player.click("Cancel")
    player.session.worker.held = False
    player.wait(0.3)
    assert player.at == "Stuck"


@pytest.mark.soak
def test_with_several_grids_the_player_chooses(tmp_path):
    (file := tmp_path / "a.png").write_bytes(as_file(side_by_side(picture(), picture(OTHER))))
    player = Player()
    player.drop(file)
    player.click("Grid 1", "Back")
    player.drag(player.buttons["Grid 2"].area.move(0, -100).center)  # its picture
    player.click("Play on")
    player.wait(0.1)
    assert player.game.puzzle == OTHER


def test_a_tap_on_the_picture_selects_that_cell_of_the_board():
    player = confirming()
    player.drag(player.scene.photo.cell(6).center)
    assert player.game.selected == 6


def test_a_tap_corrects_a_dot_and_there_is_no_play_until_then():
    player = confirming(dots=PUZZLE.dots - {0})
    assert "NO SOLUTION" in player.reads().upper()
    player.click("Play on")
    assert player.at == "Confirm"
    player.drag(player.scene.board.geometry.edges[0])
    player.wait(0.3)
    player.click("Play on")
    assert (player.at, player.game.puzzle) == ("Play", PUZZLE)


def by_taps(player):
    player.tap("r2c2")
    player.tap("r2c2")


def by_button(player):
    player.tap("r2c2")
    player.click("My own")


def by_keys(player):
    player.walk_to(5)
    player.press("space")


@pytest.mark.parametrize("disown", [by_taps, by_button, by_keys])
def test_a_given_becomes_the_players_own(disown):
    player = confirming(givens={0: 1, 5: 4}, entered={})
    disown(player)
    player.wait(0.3)
    player.press("return")
    assert (player.at, player.game.puzzle, player.game.marks.digits[5]) == ("Play", PUZZLE, 4)


def test_a_corrected_digit_keeps_its_owner_and_a_missed_one_is_the_players():
    player = confirming()
    player.write(r1c1=4, r2c2=3, r4c4=2)
    assert player.game.frozen.givens == (4, *[0] * 15)
    assert {write.place: write.value for write in player.game.entered} == {1: 2, 5: 3, 15: 2}


def test_a_missed_digit_is_given_if_the_player_has_written_none():
    player = confirming(entered={})
    player.write(r4c4=2)
    assert player.game.frozen.givens == (1, *[0] * 14, 2)


def test_a_flag_goes_when_its_place_is_corrected_and_returns_with_undo():
    player = doubting()
    assert "5 TO CHECK Look at the given 1 in r1c1, your own 4 in r2c2" in player.reads()
    player.write(r2c2=3)
    player.wait(0.3)
    assert "4 TO CHECK" in player.reads()
    player.click("Undo")
    player.wait(0.3)
    assert "5 TO CHECK" in player.reads()
    player.press("4")  # as it was read
    assert "4 TO CHECK" in player.reads()


def test_confirming_costs_no_hint_and_spares_the_workshops_draft():
    player = confirming()
    player.manager.go(routes.Open(PUZZLE, Level.EASY))
    player.write(r1c2=2)
    player.manager.go(routes.Confirm(confirming().scene.state.reading, routes.Home()))
    player.write(r2c2=3)
    player.wait(0.3)
    assert player.store.games.find(PUZZLE).hints_used == 0
    assert player.store.drafts.load("renzoku", 4, DraftMethod.COPY).blank
