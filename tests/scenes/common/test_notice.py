"""Wherever the window names a folder it offers to open it, as the font may lack its letters."""

import os
import subprocess
import sys

import pygame
import pytest

from game.printing.sheet import PrintError
from game.progress.journey import CHAPTERS
from game.puzzle.model import Level, PuzzleSpec
from game.scenes import routes
from game.scenes.common.save_status import TAKEN
from game.storage.store import FILE_NAME
from game.ui import desktop
from game.ui.widgets import Label
from tests.ids import SOUND
from tests.scenes.player import WINDOWS, Player, game_of


@pytest.fixture
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "パズル; $HOME"
    monkeypatch.setenv("RENZOKU_HOME", str(folder))
    return folder


@pytest.fixture
def opened(monkeypatch):
    folders = []
    monkeypatch.setattr(desktop, "open_folder", folders.append)
    return folders


def printed():
    player = Player(game_of(SOUND))
    player.click("Pause", "Share", "Print", "Save as PDF")
    player.wait(0.1)
    return player


def damage(folder):
    folder.mkdir()
    (folder / FILE_NAME).write_bytes(b"no database" * 100)


def test_the_folder_of_a_pdf(folder, opened):
    printed().click("Open folder")
    assert opened == [folder]
    assert list(folder.glob("*.pdf"))


def test_the_folder_that_took_no_pdf(folder, opened):
    def refuse():
        raise PrintError(f"Nothing can be written in {folder}.")

    player = Player(routes.SaveFile(refuse, routes.Home()))
    player.wait(0.1)
    player.click("Open folder")
    assert opened == [folder]


def test_the_folder_of_the_error_log(folder, opened):
    player = Player()
    player.manager.recover(f"The details are in {folder}")
    player.tab_to("Open folder")
    assert opened == [folder]


def test_the_folder_of_a_damaged_file_and_then_the_puzzle_that_was_asked_for(folder, opened):
    damage(folder)
    player = Player(routes.Deal(PuzzleSpec("renzoku", 4, Level.EASY)))
    player.wait(0.2)
    assert "damaged" in player.reads()
    player.click("Open folder", "OK")
    assert (opened, player.at) == ([folder], "Play")


def test_a_toast_stays_a_toast_when_the_folder_is_a_full_stop(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("RENZOKU_HOME", ".")
    player = Player(routes.Journey(CHAPTERS[-1]))
    player.click("12-1")
    player.wait(0.1)
    assert player.at == "Journey"
    assert "This chapter is locked." in player.reads()


def test_the_path_stands_apart_from_the_news(folder):
    damage(folder)
    player = Player()
    player.wait(0.1)
    texts = [widget.text for widget in player.scene.compose() if isinstance(widget, Label)]
    news, where = texts[-1].split("\n\n")
    assert news.endswith("starts afresh.")
    assert where.startswith(f"The damaged file is kept as {folder}")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows opens a folder itself")
def test_the_file_manager_gets_the_name_whole(folder, monkeypatch):
    commands = []
    monkeypatch.setattr(subprocess, "Popen", lambda command, **_: commands.append(command))
    desktop.open_folder(folder)
    assert [command[1:] for command in commands] == [[str(folder)]]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows opens a folder itself")
def test_a_missing_file_manager_is_said(folder, monkeypatch):
    player = printed()
    monkeypatch.setitem(os.environ, "PATH", str(folder))
    player.click("Open folder")
    assert "No file manager could be started." in player.reads()


@pytest.mark.parametrize("driver", ["x11", "windows"])
def test_an_empty_clipboard_names_the_limit_where_there_is_one(driver, monkeypatch):
    player = Player()
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    monkeypatch.setenv("PATH", "")  # xclip would lift the limit
    monkeypatch.setattr("PIL.ImageGrab.grabclipboard", lambda: None)
    player.paste("")
    assert "holds no text" in player.reads()
    assert ("1 MB" in player.reads()) == (driver == "x11")


@pytest.mark.parametrize("window", WINDOWS)
def test_a_passing_notice_keeps_clear_of_the_buttons(window):
    player = Player(routes.Rush(), window)
    before = player.pixels(player.session.screen.area)
    keys = {name: player.pixels(key.area) for name, key in player.buttons.items()}
    player.session.notices.append(TAKEN)
    player.wait(0.1)
    assert TAKEN in player.reads()
    assert player.pixels(player.session.screen.area) != before
    assert [n for n, key in player.buttons.items() if player.pixels(key.area) != keys[n]] == []
