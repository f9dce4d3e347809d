"""The sign, the warning on quitting, the folding of the log, and a run in two windows."""

import shutil
from contextlib import closing

import pygame
import pytest

from game.progress.rush import Run
from game.puzzle import engine
from game.scenes import routes
from game.storage.store import FILE_NAME, Store
from tests.ids import SOUND
from tests.scenes.player import Player, game_of
from tests.scenes.solving import solve_by_pointer
from tests.storage.samples import ORDER, locked, wait_for_checkpoints

QUIT = pygame.Event(pygame.QUIT)


@pytest.fixture
def playing():
    player = Player(game_of(SOUND))
    player.tap(player.game.puzzle.givens.index(0))
    settle(player)
    return player


def test_a_sign_stays_until_the_moves_are_saved(playing, home):
    with locked(home / FILE_NAME):
        playing.press("1", "2", "3")
        assert "Not saved" not in playing.reads()
        playing.wait(12)
        assert "Not saved: another program has locked your games" in playing.reads()
    playing.store.database.catch_up()
    playing.wait(0.1)
    assert "Not saved" not in playing.reads()
    assert "saved again" in playing.reads()
    assert Player().store.games.latest(1)[0].history.moves == playing.game.history.moves


def test_quitting_with_unsaved_moves_asks_first(playing, home):
    scene = playing.scene
    with locked(home / FILE_NAME):
        playing.press("1")
        playing.send(QUIT)
        assert "Quit without saving?" in playing.reads()
        playing.press("return")
        assert playing.scene is scene
        playing.send(QUIT)
        assert playing.manager.running
        playing.click("Quit anyway")
        assert not playing.manager.running


@pytest.mark.parametrize("asked", [False, True], ids=["before asking", "while asking"])
def test_quitting_goes_ahead_once_the_moves_can_be_saved(playing, home, asked):
    game = playing.game
    with locked(home / FILE_NAME):
        playing.press("1")
        if asked:
            playing.send(QUIT)
    if asked:
        playing.store.database.catch_up()
        playing.wait(0.1)
    else:
        playing.send(QUIT)
    assert not playing.manager.running
    assert Player().store.games.latest(1)[0].history.moves == game.history.moves


def settle(player):
    wait_for_checkpoints()
    player.wait(0.02)  # a fold may have had to wait for the one before
    wait_for_checkpoints()


def without_its_log(player, home):
    settle(player)
    copy = home.with_name("copy")
    copy.mkdir()
    shutil.copy(home / FILE_NAME, copy)
    return closing(Store(copy, pytest.fail))


@pytest.mark.parametrize("button", ["Pause", "Rules", "Back"])
def test_the_log_is_folded_in_at_a_pause_and_a_change_of_scene(playing, home, button):
    game = playing.game
    playing.press("1", "2")
    playing.click(button)
    with without_its_log(playing, home) as store:
        assert store.games.latest(1)[0].history.moves == game.history.moves


def test_the_log_is_folded_in_at_a_victory(playing, home):
    solve_by_pointer(playing)
    with without_its_log(playing, home) as store:
        assert store.records.of(ORDER).solved == 1


def slip(player, off_by=1):
    cell = player.game.marks.digits.index(0)
    right = engine.solve(player.game.puzzle).solutions[0].digits[cell]
    player.tap(cell)
    player.press(str((right + off_by - 1) % player.game.puzzle.size + 1))
    player.wait(1)


@pytest.fixture
def windows():
    """One in a run, and another that has loaded it and offers to resume it."""
    first = Player(routes.RushBoard(Run()))
    first.wait(5)
    return first, Player(routes.Rush())


def test_a_run_moves_as_it_stands_to_the_window_that_resumes_it(windows):
    first, second = windows
    slip(first)
    second.click("Resume")
    assert second.game.run.mistakes == 1
    first.press("1")
    assert first.at == "Rush"
    assert "moved to another window" in first.reads()
    second.wait(5)
    slip(second, off_by=2)
    first.click("Resume")
    second.wait(0.1)
    assert (first.game.run.mistakes, second.at, first.store.games.count()) == (2, "Rush", 1)


def test_a_run_that_has_ended_elsewhere_cannot_be_resumed(windows):
    first, second = windows
    first.game.run.score, first.game.run.seconds_left = 120, 0.01
    first.wait(0.1)
    second.click("Resume")
    assert second.at == "Rush"
    assert "ended in another window" in second.reads()
    assert [score.score for score in second.store.scores.top(9)] == [120]
