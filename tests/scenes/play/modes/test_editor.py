"""The editor, by real events."""

import pygame
import pytest

from game.puzzle import engine
from game.puzzle.kinds import KINDS
from game.puzzle.model import Level, Order
from game.ui.theme import LIGHT
from tests.ids import IMPOSSIBLE, SEVERAL, SOUND
from tests.scenes.player import Player, fresh_game
from tests.scenes.solving import enter_by_pointer

read = KINDS["renzoku"].read


def editing(puzzle):
    player = Player()
    player.click("Editor")
    enter_by_pointer(player, puzzle)
    player.wait(0.3)
    return player


def test_a_sound_draft_is_graded_shared_and_played():
    puzzle = fresh_game(Order("renzoku", 6, Level.MEDIUM)).puzzle
    player = editing(puzzle)
    assert "ONE SOLUTION, MEDIUM" in player.reads()
    player.click("Share")
    assert read(pygame.scrap.get_text()) == puzzle
    player.click("Play")
    player.wait(0.1)
    assert (player.game.puzzle, player.game.level) == (puzzle, Level.MEDIUM)


def test_several_solutions_light_the_cells_that_differ():
    player = editing(read(SEVERAL))
    one, other = (marks.digits for marks in engine.solve(read(SEVERAL)).solutions)
    assert "SEVERAL SOLUTIONS" in player.reads()
    lit = [player.fill_of(cell) == LIGHT.evidence for cell in range(16)]
    assert lit == [a != b for a, b in zip(one, other, strict=True)]
    player.write(r1c1=1)
    player.wait(0.3)
    assert "ONE SOLUTION" in player.reads()
    assert player.fill_of("r4c4") != LIGHT.evidence


def test_no_solution_is_said_and_cannot_be_played():
    player = editing(read(IMPOSSIBLE))
    assert "NO SOLUTION" in player.reads()
    player.click("Play")
    player.wait(0.1)
    assert "It has no solution" in player.reads()
    player.click("OK")
    assert player.game.frozen == read(IMPOSSIBLE)


def test_givens_that_clash_are_coral_until_the_dot_is_there():
    player = Player()
    player.tab_to("Editor")
    player.press("down", "3", "right", "4")
    assert player.fill_of("r1c1") == LIGHT.coral
    player.press("shift+left", "shift+up", "shift+2")
    assert player.fill_of("r1c1") != LIGHT.coral
    assert (player.game.frozen.dots, player.game.frozen.givens[:2]) == ({0}, (3, 4))


def test_each_size_keeps_its_draft_and_its_undo_history():
    player = editing(read(SOUND))
    player.click("Reset", "7×7")
    player.write(r7c7=7)
    player = Player()
    player.click("Editor")
    assert player.game.frozen.givens[-1] == 7
    player.click("4×4", "Undo")
    assert player.game.frozen == read(SOUND)


@pytest.mark.parametrize("then", ["edit", "leave"])
def test_a_slow_check_blocks_nothing_and_is_cancelled_when_stale(then):
    player = editing(read(SEVERAL))
    player.session.worker.held = True
    player.write(r1c1=1)
    player.wait(0.3)
    assert "CHECKING" in player.reads()
    player.press("2" if then == "edit" else "escape")
    assert [job.cancelled for job in player.session.worker.jobs] == [True]
