"""Settings, note helpers, gentle hints and the bookmark."""

import pytest

from game.puzzle.grid import digits_in
from game.puzzle.model import Level
from game.storage.settings import Settings
from game.ui.theme import DARK, LIGHT
from tests.scenes.player import Player, stocked_game
from tests.scenes.solving import solution_of, solve_by_pointer


def choose(player, *names):
    player.click("Pause", "Settings", *names, "Back", "Resume")


def notes(player, cell):
    return digits_in(player.game.marks.notes[player.cell(cell)])


def test_settings_are_kept(player):
    assert player.session.settings == Settings()
    player.click("Pause", "Settings")
    for name in "Dark", "20%", "Gentle hints", "800×600":
        player.tab_to(name)
    player.press("f11")
    again = Player()
    changed = {"gentle_hints": True, "full_screen": True, "window_size": (800, 600)}
    assert again.session.settings == Settings(theme="dark", volume=20, **changed)
    assert again.session.speaker.volume == 0.2
    assert again.colour_at((1, 1)) == DARK.ground


def test_a_hidden_timer_still_counts(player):
    choose(player, "Hide the timer")
    player.wait(2)
    before = player.pixels(player.session.screen.area)
    player.wait(2)
    assert player.pixels(player.session.screen.area) == before
    assert player.game.seconds == pytest.approx(4)


def test_with_reduced_motion_nothing_moves(player):
    choose(player, "Reduced motion")
    solve_by_pointer(player)
    at_once = player.pixels(player.session.screen.area)
    player.wait(1)
    assert player.pixels(player.session.screen.area) == at_once
    assert player.fill_of("r4c4") == LIGHT.teal


def test_hidden_conflicts_show_from_check_until_the_next_move(player):
    choose(player, "Conflicts only on Check")
    player.write(r1c3=1)
    assert player.fill_of("r1c1") != LIGHT.coral
    assert "twice" not in player.reads()
    assert "conflict" not in player.session.speaker.heard
    player.press("c")
    assert player.fill_of("r1c1") == LIGHT.coral
    player.write(r3c3=2)
    assert player.fill_of("r1c1") != LIGHT.coral


def test_note_helpers_are_off_at_first(player):
    player.tap("r1c4")
    player.press("shift+4")
    player.write(r1c3=4)
    assert (notes(player, "r1c4"), notes(player, "r2c2")) == ((4,), ())


def test_fill_writes_what_lines_dots_and_gaps_allow_as_one_move(player):
    choose(player, "Fill in candidates")
    player.click("Fill")
    assert [notes(player, cell) for cell in ("r1c2", "r1c3", "r3c4", "r2c4")] == [
        (2,),
        (2, 3, 4),
        (1, 3),
        (1, 3, 4),
    ]
    player.press("u")
    assert player.game.marks == player.game.puzzle.start
    player.write(r2c3=1)
    assert notes(player, "r2c4") == (3, 4)
    assert len(player.game.history.moves) == 1


def test_tidying_is_part_of_the_digit_s_move(player):
    choose(player, "Tidy notes")
    for cell in "r2c1", "r2c3", "r4c2", "r3c3":
        player.tap(cell)
        player.press("shift+1", "shift+2", "shift+3", "shift+4")
    before = player.game.marks
    player.write(r2c2=3)
    left = [notes(player, cell) for cell in ("r2c1", "r2c3", "r4c2", "r3c3")]
    assert left == [(2, 4), (1,), (1, 2, 4), (1, 2, 3, 4)]
    player.press("u")
    assert player.game.marks == before


def test_kurodoku_s_candidates_heed_regions_and_keep_every_true_digit():
    player = Player(stocked_game(6, Level.EASY))
    choose(player, "Fill in candidates")
    player.press("f")
    marks, grid, regions_helped = player.game.marks, player.game.puzzle.grid, False
    for cell in (cell for cell in grid.cells if not marks.digits[cell]):
        in_lines = {marks.digits[other] for line in grid.lines_of(cell) for other in line.cells}
        noted = set(digits_in(marks.notes[cell]))
        assert solution_of(player).digits[cell] in noted
        assert not noted & in_lines
        regions_helped |= noted != set(grid.digits) - in_lines
    assert regions_helped


def test_a_gentle_hint_shows_the_place_and_then_the_digit(player):
    choose(player, "Gentle hints")
    player.press("h")
    cell = player.game.selected
    assert player.game.marks == player.game.puzzle.start
    assert "Press Hint again" in player.reads()
    assert player.scene.board.view.reason.cells
    player.press("h")
    assert player.game.marks.digits[cell] == solution_of(player).digits[cell]
    assert player.game.hints_used == 1


def test_a_bookmark_styles_later_digits_and_one_press_returns_to_it(player):
    player.write(r1c2=2)
    player.press("down", "shift+3", "shift+4", "b")
    marked = player.game.marks
    player.write(r2c2=3, r3c3=1)
    player.wait(1)
    assert bytes(LIGHT.trial) in player.pixels(player.area("r2c2"))
    assert bytes(LIGHT.trial) not in player.pixels(player.area("r1c2"))
    tried = player.game.marks
    player.click("Bookmark")
    assert player.game.marks == marked
    player.press("u")
    assert player.game.marks == tried
    player.click("Keep them")
    assert (player.game.marks, player.game.bookmark) == (tried, None)


def test_a_gentle_hint_names_its_cell_wherever_the_selection_goes(player):
    choose(player, "Gentle hints")
    player.press("h")
    name = player.game.puzzle.grid.name(player.game.selected)
    player.tap("r1c1")
    assert f"Start with {name}" in player.reads()
