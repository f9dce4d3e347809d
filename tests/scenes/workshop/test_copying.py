"""Copying and mending a puzzle, by real events."""

import json
from urllib.parse import unquote

import pygame
import pytest

from game.board.draft import DraftMethod
from game.puzzle import engine
from game.puzzle.editing.drafting import marks_of
from game.puzzle.editing.jobs import clues_of
from game.puzzle.kinds import KINDS, id_of
from game.puzzle.kurodoku.clues import arrow_clue
from game.puzzle.model import Level
from game.scenes import routes
from game.scenes.views.kurodoku import cell_layout
from game.ui.theme import NIGHT
from game.worker import WorkerError
from tests.ids import IMPOSSIBLE, SEVERAL, SOUND
from tests.puzzle.editing.test_jobs import with_a_dot_misplaced, with_an_arrow_turned
from tests.sampling import soak
from tests.scenes.player import Player, game_of
from tests.scenes.solving import enter_by_pointer
from tests.stocked import stocked

read = KINDS["renzoku"].read
KURODOKU = stocked(6, Level.MEDIUM)[0]
ONWARD = {"Play", "Share"}


def copied(puzzle):
    player = Player(routes.Workshop())
    enter_by_pointer(player, puzzle)
    player.wait(0.5)
    return player


def bench(kind="renzoku", size=4):
    return Player(routes.EditDraft(kind, size, DraftMethod.COPY))


@pytest.mark.parametrize("puzzle", [read(SOUND), KURODOKU], ids=KINDS)
def test_a_sound_copy_is_graded_shared_and_played(puzzle):
    player, level = copied(puzzle), engine.solve(puzzle).level
    assert f"ONE SOLUTION, {level.upper()}" in player.reads()
    assert "Hardest technique: " in player.reads()
    assert player.buttons.keys() >= ONWARD
    player.press("ctrl+c")
    assert pygame.scrap.get_text() == id_of(puzzle)
    player.click("Play")
    assert (player.at, player.game.puzzle, player.game.level) == ("Play", puzzle, level)


def test_share_offers_a_renzoku_as_a_link_to_unequal():
    player = copied(read(SOUND))
    player.click("Share", "Copy the ID")
    assert pygame.scrap.get_text() == SOUND
    player.click("Unequal link", "Back")
    link = pygame.scrap.get_text()
    assert unquote(link).endswith(f"/~sgtatham/puzzles/js/unequal.html#{SOUND}")
    assert link[-1].isalnum()
    player.click("Clear")
    player.paste(link)
    assert player.game.frozen == read(SOUND)


def test_nothing_is_judged_until_the_player_is_done():
    player = bench()
    player.session.worker.held = True
    player.press("down", "3", "right", "3", "shift+down")
    player.wait(1)
    assert (player.session.worker.jobs, player.scene.board.view.conflicts) == ([], ())
    assert "SOLUTION" not in player.reads()
    assert "conflict" not in player.session.speaker.heard
    player.tab_to("Done")
    assert player.fill_of("r1c1") == NIGHT.coral
    assert "NO SOLUTION Row 1 has the digit 3 twice" in player.reads()
    player.click("Still copying")
    assert player.fill_of("r1c1") != NIGHT.coral


def test_a_misplaced_dot_is_found_from_what_is_lit():
    copy, wrong = with_a_dot_misplaced(7, Level.MEDIUM, 1)
    player = copied(copy)
    assert "NO SOLUTION" in player.reads()
    assert not ONWARD & player.buttons.keys()
    assert wrong <= player.scene.board.view.reason.edges
    for edge in wrong:
        assert copy.grid.between(edge) in player.reads()
    for edge in wrong:
        player.drag(player.scene.board.geometry.edges[edge])
    player.wait(0.5)
    assert "ONE SOLUTION, MEDIUM" in player.reads()


def test_a_dot_that_could_belong_in_either_of_two_places_is_named():
    copy = read(
        "7a:0,0,0,0D,0,0,0,0,0,0,0,0,0,0,0,0RD,0D,5,0,6D,0D,0R,0R,0RD,0,0R,0,0,"
        "0D,5D,0,0,0,0D,0,0,0R,0RD,0,0R,0,0,0,0,0R,0,0,0R,0,"
    )
    player = Player(routes.Edit(copy))
    player.wait(0.5)
    assert "Look first at the dot between r6c5 and r6c6." in player.reads()


def test_enter_takes_the_next_step():
    player = bench()
    player.game.replace_marks(marks_of(4, clues_of(read(SOUND))))
    player.press("return")
    player.wait(0.5)
    player.press("return")
    assert (player.at, player.game.puzzle) == ("Play", read(SOUND))
    player = Player(routes.EditDraft("renzoku", 4, DraftMethod.COMPOSE))
    player.press("return")
    player.wait(0.5)
    solution = player.game.marks
    player.press("return")
    player.wait(0.5)
    assert all(solution.digits)
    assert player.game.marks == solution


def test_the_hardest_technique_leads_to_its_lesson_and_back():
    player = copied(read(SOUND))
    player.click("Learn")
    assert player.at == "Play"
    player.click("Back")
    assert "ONE SOLUTION" in player.reads()


def test_the_arrows_of_a_clash_are_lit_and_the_others_are_not():
    copy, _ = with_an_arrow_turned(KURODOKU)
    player = Player(routes.Edit(copy))
    player.wait(0.5)
    geometry, clash = player.scene.board.geometry, player.scene.state.clash.clues
    player.look()
    for arrow in copy.arrows:
        way = copy.direction_of(arrow)
        colour = player._colour_drawn_at(geometry.spot(arrow.cell, cell_layout.offset_of(way)))
        assert (colour == NIGHT.evidence_edge) == (arrow_clue(arrow.cell, way) in clash)


def test_several_solutions_light_the_cells_that_differ():
    player = copied(read(SEVERAL))
    one, other = (marks.digits for marks in engine.solve(read(SEVERAL)).solutions)
    assert "SEVERAL SOLUTIONS" in player.reads()
    assert not ONWARD & player.buttons.keys()
    lit = [fill == NIGHT.evidence for fill in player.fills_of(range(16)).values()]
    assert lit == [a != b for a, b in zip(one, other, strict=True)]
    player.write(r1c1=1)
    player.wait(0.5)
    assert "ONE SOLUTION" in player.reads()
    assert player.fill_of("r4c4") != NIGHT.evidence


def test_an_arrow_comes_from_the_compass_the_numpad_or_a_second_tap():
    player = bench("kurodoku", 6)
    area = player.area("r1c2")
    corner = area.right - 5, area.bottom - 5
    player.drag(corner)
    assert player.game.blank
    player.drag(corner)
    player.click("W", "N")  # north is off the grid
    player.press("kp_1", "kp_8", "shift+down")
    assert json.loads(id_of(player.game.frozen))["arrows"] == {"r1c2": ["SE", "S", "SW", "W"]}
    player.click("W")
    assert len(player.game.frozen.arrows) == 3
    player.click("Erase")
    assert player.game.blank


def test_walls_and_shading_are_drawn_by_key_and_by_one_drag():
    player = bench("kurodoku", 6)
    player.press("r", "down", "shift+right", "s", "space")
    assert (player.game.frozen.walls, player.game.frozen.shaded) == ({0}, {0})
    player.click("Walls")
    player.drag(player.area("r3c1").midbottom, player.area("r3c6").midbottom)
    assert len(player.game.frozen.walls) == 7
    player.press("ctrl+z")
    assert player.game.frozen.walls == {0}


def test_each_kind_and_size_keeps_its_draft_and_its_undo_history():
    player = copied(read(SOUND))
    player.click("Clear", "Back", "6×6", "Copy a puzzle")
    player.write(r6c6=6)
    player.click("Back", "Kurodoku", "Copy a puzzle", "Digits")
    player.write(r1c1=2)
    player = Player(routes.Workshop())
    player.press("return")
    assert (player.game.frozen.kind, player.game.frozen.givens[0]) == ("kurodoku", 2)
    player.click("Back", "Renzoku", "Copy a puzzle")
    assert player.game.frozen.givens == (0,) * 35 + (6,)
    player.click("Back", "4×4", "Copy a puzzle", "Undo")
    assert player.game.frozen == read(SOUND)


@pytest.fixture
def checking():
    player = copied(read(SEVERAL))
    player.session.worker.held = True
    player.write(r1c1=1)
    player.wait(0.3)
    assert "CHECKING" in player.reads()
    return player


@pytest.mark.parametrize("button", ["2", "Cancel", *map(soak, ["Back", "Still copying"])])
def test_a_slow_check_blocks_nothing_and_is_cancelled_when_stale(checking, button):
    checking.click(button)
    assert [job.cancelled for job in checking.session.worker.jobs] == [True]


def test_a_check_goes_on_after_a_detour(checking):
    checking.click("Rules", "Back")
    checking.session.worker.held = False
    checking.wait(0.3)
    assert "ONE SOLUTION" in checking.reads()


def test_a_verdict_that_does_not_come_is_said_and_can_be_asked_for_again(checking):
    worker = checking.session.worker
    job, worker.held = worker.jobs.pop(), False
    job.done, job.error = True, WorkerError("The background process stopped unexpectedly.")
    checking.wait(0.5)
    assert "stopped unexpectedly" in checking.reads()
    assert "CHECKING" not in checking.reads()
    checking.click("Try again")
    checking.wait(0.3)
    assert "ONE SOLUTION" in checking.reads()


def test_a_paste_loads_the_draft_and_undo_brings_back_the_old_one():
    player = bench()
    player.write(r4c4=2)
    before = player.game.frozen
    player.paste(IMPOSSIBLE)
    assert (player.at, player.game.frozen) == ("Editor", read(IMPOSSIBLE))
    player.click("Undo")
    assert player.game.frozen == before


def test_a_dropped_list_loads_the_one_that_is_picked(tmp_path):
    (tmp_path / "two.txt").write_text(f"{SOUND}\n{id_of(KURODOKU)}")
    player = Player(routes.Workshop())
    player.drop(tmp_path / "two.txt")
    player.click("Puzzle 2")
    assert (player.at, player.game.frozen) == ("Editor", KURODOKU)


@pytest.mark.parametrize(
    ("text", "remains"),
    [
        (IMPOSSIBLE, IMPOSSIBLE),
        (SEVERAL, SEVERAL),
        (SOUND.replace(":1RD,0", ":1RD,1"), SOUND.replace(":1RD,0", ":1RD,1")),
        (SOUND.replace(":1", ":7"), SEVERAL),
        (SOUND.replace(":1", ":1U"), SOUND),
        (SOUND.removesuffix("0UL,"), SOUND),
        (SOUND.replace("0UDL,", ""), SOUND),
        (SOUND.replace("0UDL,", "0UDL,0UDL,"), SOUND),
        (id_of(KURODOKU).replace('"arrows":{', '"arrows":{"r7c1":["N"],'), id_of(KURODOKU)),
        (id_of(KURODOKU).replace('"borders":[', '"borders":[["r1c1"],'), id_of(KURODOKU)),
    ],
    ids=[
        "none",
        "several",
        "clash",
        "high digit",
        "frame",
        "short",
        "skip",
        "stutter",
        "arrow",
        "wall",
    ],
)
def test_a_bad_puzzle_pasted_anywhere_can_be_mended(text, remains):
    player = Player()
    player.paste(text)
    player.click("Mend it")
    assert (player.at, id_of(player.game.frozen)) == ("Editor", remains)


def test_nothing_is_offered_to_mend_where_nothing_could_be_read():
    player = Player()
    player.paste("5ade#123")
    assert list(player.buttons) == ["OK"]


def test_a_game_opens_in_the_workshop_and_stays_in_progress():
    player = Player(game_of(SOUND))
    player.write(r1c2=2)
    player.click("Pause", "Share", "Edit", "Edit")
    player.wait(0.3)
    assert player.game.frozen == read(SOUND)
    assert "ONE SOLUTION" in player.reads()
    player.click("Play")
    assert player.game.marks.digits[1] == 2
