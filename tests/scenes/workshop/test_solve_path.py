"""Stepping through a draft's solve path, by real events."""

from dataclasses import replace

import pytest

from game.puzzle import engine
from game.puzzle.kinds import KINDS
from game.puzzle.kurodoku.original import original
from game.puzzle.model import Level
from game.scenes import routes
from game.scenes.workshop.path_chart import PathChart
from tests.ids import IMPOSSIBLE, SEVERAL, SOUND
from tests.scenes.player import Player
from tests.stocked import stocked

read = KINDS["renzoku"].read


def editing(puzzle):
    player = Player(routes.Edit(puzzle))
    player.wait(0.5)
    return player


def following(puzzle):
    player = editing(puzzle)
    player.click("Solve path")
    player.wait(0.5)
    return player


def test_the_path_is_the_hints_in_order_and_back_leaves_the_draft_as_it_was():
    puzzle = read(SOUND)
    player, hints = following(puzzle), list(engine.hints_to_finish(puzzle))
    for number, hint in enumerate(hints, 1):
        assert f"Step {number} of {len(hints)}" in player.reads()
        assert hint.evidence.question in player.reads()
        player.click("Next step")
    assert "They never stall" in player.reads()
    player.click("Previous")
    assert player.scene.step.hint == hints[-1]
    player.click("Back")
    assert (player.at, player.game.frozen) == ("Editor", puzzle)


def test_keys_and_the_chart_move_along_the_path():
    player = editing(read(SOUND))
    player.press("h")
    player.wait(0.5)
    player.press("left", "right", "right", "return", "left")
    assert player.scene.index == 2
    (chart,) = (one.area for one in player.scene.widgets if isinstance(one, PathChart))
    player.drag(chart.center, (chart.right - 2, chart.centery))
    assert "Solved" in player.reads()
    player.drag((chart.left + 2, chart.centery), (chart.left + 3, chart.centery))
    assert player.scene.index == 0


def test_a_draft_with_no_first_step_stalls_at_once_and_one_with_no_solution_has_no_path():
    assert "no first step" in following(read(SEVERAL)).reads()
    assert "Solve path" not in editing(read(IMPOSSIBLE)).buttons


@pytest.mark.soak
def test_a_kurodoku_with_several_solutions_stalls_on_marks_that_all_of_them_share():
    whole = stocked(6, Level.EASY)[0]
    puzzle = replace(whole, givens=(0,) * 36, arrows=frozenset(sorted(whole.arrows)[:4]))
    player = following(puzzle)
    player.click("To the stall")
    assert "IT STALLS HERE" in player.reads()
    assert "Try a what-if" not in player.buttons
    assert "outlined" not in player.reads()  # nearly every cell would be
    end = player.scene.path.end
    assert end != puzzle.start
    for solution in (*engine.solve(puzzle).solutions, *engine.solve(whole).solutions):
        assert not engine.wrong_marks(end, solution)


@pytest.mark.soak
def test_the_original_shows_its_stall_before_a_what_if_is_sought_and_then_goes_on():
    player = following(original())
    player.click("To the stall")
    stall = player.scene.index
    assert "IT STALLS HERE" in player.reads()
    assert all(step.level is not Level.BEYOND for step in player.scene.path.steps)
    player.click("Try a what-if")
    player.click("Cancel")
    player.wait(0.5)
    assert len(player.scene.path.steps) == stall
    player.press("return")
    player.wait(0.5)
    assert (player.scene.index, player.scene.step.level) == (stall, Level.BEYOND)
    player.click("To the end")
    assert "They need 1 what-if" in player.reads()
