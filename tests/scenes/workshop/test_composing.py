"""Composing a puzzle, by real events."""

from game.board.draft import DraftMethod
from game.puzzle import engine
from game.puzzle.editing import jobs
from game.puzzle.editing.drafting import without_implied_marks
from game.puzzle.kinds import KINDS
from game.puzzle.layers import Layer
from game.puzzle.model import Level
from game.scenes import routes
from game.ui.theme import NIGHT
from tests.ids import SEVERAL, SOLUTION, SOUND
from tests.scenes.player import Player
from tests.stocked import stocked

read = KINDS["renzoku"].read
KURODOKU = stocked(6, Level.EASY)[0]


def ask(player, *names):
    for name in names:
        player.click(name)
        player.wait(0.5)


def typed(digits):
    player = Player(routes.EditDraft("renzoku", 4, DraftMethod.COMPOSE))
    player.tap("r1c1")
    player.click(*digits)
    return player


def kurodoku():
    """With a whole solution, and nothing given."""
    solution = without_implied_marks(6, engine.solve(KURODOKU).solutions[0])
    return Player(routes.EditDraft("kurodoku", 6, DraftMethod.COMPOSE, solution))


def test_dots_follow_a_typed_solution_and_a_tap_gives_or_hides():
    player = typed("".join(SOLUTION))
    ask(player, "Choose clues")
    assert player.game.frozen == read(SEVERAL)
    assert "THE CLUES" in player.reads()
    player.tap("r1c1")
    player.wait(0.5)
    assert player.game.frozen == read(SOUND)
    assert "ONE SOLUTION" in player.reads()
    player.press("space", "3")
    assert player.game.frozen == read(SEVERAL)
    assert "Play" not in player.buttons


def test_a_repeat_in_the_solution_is_coral_and_holds_the_selection():
    player = typed("11")
    assert (player.fill_of("r1c1"), player.game.selected) == (NIGHT.coral, 1)


def test_part_of_a_solution_is_completed_or_said_to_be_stuck():
    player = typed("123")
    player.write(r2c4=4)
    ask(player, "Complete it")
    assert "No solution has all these marks" in player.reads()
    ask(player, "Undo", "Complete it")
    assert player.game.marks.digits[:4] == (1, 2, 3, 4)
    assert "Finish for me" in player.reads()


def test_a_random_solution_is_finished_as_one_move_and_played():
    player = Player(routes.EditDraft("renzoku", 6, DraftMethod.COMPOSE))
    ask(player, "Random", "Medium")
    assert "ONE SOLUTION, MEDIUM" in player.reads()
    puzzle = player.game.frozen
    ask(player, "Undo")
    assert all(player.game.marks.digits)
    assert not any(player.game.frozen.givens)
    ask(player, "Redo", "Preview")
    assert player.scene.board.view.marks == puzzle.start
    ask(player, "Play")
    assert (player.game.puzzle, player.game.level) == (puzzle, Level.MEDIUM)


def test_a_level_out_of_reach_is_said_and_changes_nothing(monkeypatch):
    monkeypatch.setattr(jobs, "finish", lambda *_: None)
    player = typed("".join(SOLUTION))
    before = player.game.marks
    ask(player, "Choose clues", "Hard")
    assert "CANNOT MAKE IT HARD" in player.reads()
    assert player.game.marks == before


def test_a_move_cancels_finishing():
    player = typed("".join(SOLUTION))
    player.session.worker.held = True
    ask(player, "Choose clues", "Medium")
    assert "MAKING IT MEDIUM" in player.reads()
    player.tap("r1c1")
    assert [job.cancelled for job in player.session.worker.jobs] == [True]


def test_cancelling_the_finish_goes_back_to_the_verdict():
    player = typed("".join(SOLUTION))
    ask(player, "Choose clues")
    player.tap("r1c1")
    player.session.worker.held = True
    ask(player, "Hard", "Cancel")
    player.session.worker.held = False
    player.wait(0.1)
    assert ("ONE SOLUTION" in player.reads(), player.game.frozen) == (True, read(SOUND))


def test_only_what_the_solution_has_can_be_given():
    player = kurodoku()
    player.session.worker.held = True
    marks, geometry = player.game.marks, player.scene.board.geometry
    arrow = min(KURODOKU.arrows)
    (x, y), (to_x, to_y) = (geometry.cells[cell].center for cell in arrow)
    player.drag((x + (to_x - x) / 3, y + (to_y - y) / 3))
    player.tap(marks.shading.index(1))
    player.click("Walls")
    for mark in 0, 1:
        player.drag(geometry.edges[marks.edges.index(mark)])
    player.click("Shade")
    for mark in 0, 1:
        player.tap(marks.shading.index(mark))
    frozen = player.game.frozen
    assert (frozen.arrows, frozen.walls) == ({arrow}, {marks.edges.index(1)})
    assert frozen.shaded == {marks.shading.index(1)}
    player.click("Clear")
    assert player.game.marks == marks


def test_an_arrow_goes_when_the_solution_no_longer_allows_it():
    player = kurodoku()
    cell = min(KURODOKU.arrows).cell
    player.walk_to(cell)
    player.press("space")
    assert {arrow.cell for arrow in player.game.frozen.arrows} == {cell}
    player.click("Solution", "Digits", "6")
    assert not player.game.frozen.arrows


def test_another_solution_is_lit_where_it_differs_from_the_setters():
    player = Player(routes.EditDraft("renzoku", 5, DraftMethod.COMPOSE))
    ask(player, "Random")
    digits = player.game.marks.digits
    player.tap(digits.index(3))  # the mirror image has its 3s in the same cells
    player.wait(0.5)
    assert "SEVERAL SOLUTIONS" in player.reads()
    one, other = (marks.digits for marks in engine.solve(player.game.frozen).solutions)
    differences = [{c for c in range(25) if rival[c] != digits[c]} for rival in (one, other)]
    assert player.scene.board.view.reason.cells in filter(None, differences)


def test_a_sound_copy_is_reworked_from_its_solution():
    player = Player(routes.Edit(KURODOKU))
    player.wait(0.3)
    player.click("Change the clues")
    assert (player.game.method, player.game.frozen) == (DraftMethod.COMPOSE, KURODOKU)
    assert player.game.marks[Layer.DIGITS] == engine.solve(KURODOKU).solutions[0].digits


def test_a_solution_is_typed_like_text_with_no_cell_chosen_first():
    player = Player(routes.EditDraft("renzoku", 4, DraftMethod.COMPOSE))
    player.press("1", "2", "4", "3", "backspace", "backspace", "3", "4", "2")
    assert player.game.marks.digits[:6] == (1, 2, 3, 4, 2, 0)


def test_the_card_warns_that_a_change_stops_the_making():
    player = Player(routes.EditDraft("renzoku", 4, DraftMethod.COMPOSE))
    player.session.worker.held = True
    player.click("Random")
    assert "A change to the board stops this." in player.reads()
