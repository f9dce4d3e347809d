"""An unexpected error, in the real frame loop."""

import pygame
import pytest

from game import app, crashes
from game.puzzle.formats.text_match import Entry
from game.puzzle.kinds import KINDS
from game.puzzle.model import Level
from game.scenes.common.save_status import SaveStatus
from game.scenes.manager import Manager
from game.scenes.play.commands import Commands
from game.storage.file import database
from game.storage.store import FILE_NAME, Store
from tests.ids import SOUND
from tests.scenes.player import key_event
from tests.storage.samples import locked

PUZZLE = KINDS["renzoku"].read(SOUND)


def fail(*_):
    raise ZeroDivisionError("a bug")


@pytest.fixture
def play(monkeypatch):
    """Runs the program with one key a frame, and returns what each frame said."""
    frames, draw = [], Manager.draw

    def watch(manager, surface):
        written = draw(manager, surface).text_blocks
        frames.append("".join(line for block in written for line in block.lines).replace(" ", ""))

    def play(*chords):
        events = iter([key_event(pygame.KEYDOWN, chord)] if chord else [] for chord in chords)
        monkeypatch.setattr(pygame.event, "get", lambda: next(events, [pygame.Event(pygame.QUIT)]))
        app.run((Entry(1, PUZZLE), Level.EASY), play.complaints.append)
        return frames

    play.frames, play.complaints = frames, []
    monkeypatch.setattr(Manager, "draw", watch)
    monkeypatch.setattr(pygame, "quit", lambda: None)  # other tests hold on to its fonts
    return play


def test_the_player_is_told_where_the_log_is_and_plays_on(play, home, monkeypatch):
    monkeypatch.setattr(Commands, "check", fail)
    frames = play("down", "right", "2", "c", None, "return", "return", "right", "4")
    assert any(str(home / crashes.LOG_NAME) in frame for frame in frames)
    assert "ZeroDivisionError: a bug" in (home / crashes.LOG_NAME).read_text(encoding="utf-8")
    assert Store(home, pytest.fail).games.find(PUZZLE).marks.digits[:3] == (1, 2, 4)


def test_if_nothing_can_be_drawn_it_closes_with_a_message(play, home, monkeypatch):
    monkeypatch.setattr(Manager, "draw", fail)
    with pytest.raises(app.WindowError, match=crashes.LOG_NAME):
        play(None, None, None)
    assert Store(home, pytest.fail).games.find(PUZZLE)


def test_without_a_folder_for_the_log_the_error_itself_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert "a bug" in crashes.report(ZeroDivisionError("a bug"), tmp_path / "file")


def test_unsaved_games_are_not_called_saved(play, monkeypatch):
    monkeypatch.setattr(Store, "unsaved", "the disk is full")
    monkeypatch.setattr(Commands, "check", fail)
    monkeypatch.setattr(SaveStatus, "redirect", fail)  # on the way out, which ends the loop
    with pytest.raises(app.WindowError, match="Your last moves are not saved: the disk is full"):
        play("down", "c", None)
    card = play.frames[-1]
    assert "Youcanplayon" in card
    assert "gamesaresaved" not in card


def test_ctrl_c_says_so_if_moves_are_unsaved(play, home, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Commands, "check", interrupt)
    monkeypatch.setattr(database, "CLOSE_TIMEOUT", 0)
    with pytest.raises(KeyboardInterrupt):
        play("down", "right", "2", "c")
    assert not play.complaints
    with locked(home / FILE_NAME), pytest.raises(KeyboardInterrupt):
        play("down", "right", "3", "c")
    assert play.complaints == [
        "Your last moves are not saved: another program has locked your games."
    ]
