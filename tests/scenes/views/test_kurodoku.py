"""Kurodoku's tools and board, by real events."""

import pygame
import pytest

from game.board.state import Game
from game.puzzle.kinds import KINDS, code_of
from game.puzzle.kurodoku.original import original
from game.puzzle.layers import JOIN, RENBAN, SHADED, UNSHADED, WALL, WHISPER
from game.puzzle.model import DEALT_LEVELS, Level
from game.ui.theme import NIGHT
from tests.sampling import sampled
from tests.scenes.gestures import digit, notes, on, press_long, selected, tap_with, through
from tests.scenes.player import Player, stocked_game
from tests.scenes.solving import solution_of, solve_by_keyboard, solve_by_pointer, to_mark

SPARSE = """{"kind": "kurodoku", "size": 6, "arrows": {"r5c3": ["S"]}, "shaded": ["r6c6"],
 "givens": ["000000", "000000", "000000", "000000", "000000", "400000"],
 "borders": [["r5c5", "r5c6"]]}"""


@pytest.fixture
def player():
    player = Player()
    player.session.worker.held = True  # this board is for drawing on; solving it would be slow
    player.open(Game(KINDS["kurodoku"].read(SPARSE), Level.BEYOND))
    return player


def marked(player, layer, value):
    grid, marks, start = player.game.puzzle.grid, player.game.marks, player.game.puzzle.start
    places = [
        place
        for place, mark in enumerate(getattr(marks, layer))
        if mark == value and not getattr(start, layer)[place]
    ]
    if layer == "edges":
        return {"-".join(map(grid.name, grid.edges[edge])) for edge in places}
    return set(map(grid.name, places))


def between(player, a, b):
    return player.area(a).union(player.area(b)).center


def corner(player, cell):
    """The crossing of grid lines at the cell's bottom right."""
    return player.area(cell).bottomright


def test_tools_switch_by_key_and_button_and_digits_work_under_each(player):
    for key, name, cell in ("s", "Shade", 0), ("r", "Regions", 7), ("d", "Digits", 14):
        player.press(key)
        assert player.buttons[name].look.name == "CHOSEN"
        player.walk_to(cell)
        player.press("2")
        assert player.game.marks.digits[cell] == 2
        player.click("3")
        assert player.game.marks.digits[cell] == 3


@pytest.mark.parametrize("by_key", [False, True])
def test_shading_cycles(player, by_key):
    player.tap("r2c2")
    player.click("Shade")
    seen = []
    for _ in range(3):
        player.press("space") if by_key else player.tap("r2c2")
        seen.append(player.game.marks.shading[player.cell("r2c2")])
    assert seen == [SHADED, UNSHADED, 0]


def test_a_fast_drag_paints_every_unknown_cell_in_one_move(player):
    player.press("s")
    player.tap("r5c2")
    player.tap("r5c2")
    through(player, "r5c1", "r5c5")
    assert marked(player, "shading", SHADED) == {"r5c1", "r5c4", "r5c5"}  # not the arrow or the dot
    player.press("u")
    assert (marked(player, "shading", SHADED), marked(player, "shading", UNSHADED)) == (
        set(),
        {"r5c2"},
    )


def test_a_drag_spreads_its_first_cell_s_mark_and_leaves_that_cell(player):
    player.press("s")
    player.tap("r1c1")
    through(player, "r1c1", "r1c2")
    player.tap("r3c1", button=3)
    through(player, "r3c1", "r3c2")
    assert marked(player, "shading", SHADED) == {"r1c1", "r1c2"}
    assert marked(player, "shading", UNSHADED) == {"r3c1", "r3c2"}


@pytest.mark.parametrize("long", [False, True])
def test_the_right_button_or_a_long_press_marks_unshaded(player, long):
    def unshade(*cells):
        points = [player.area(cell).center for cell in cells]
        press_long(player, *points) if long else player.drag(*points, button=3)

    player.press("s")
    player.tap("r1c2")
    player.tap("r3c3")
    unshade("r1c1", "r1c3")
    unshade("r3c3")
    assert marked(player, "shading", UNSHADED) == {"r1c1", "r1c3", "r3c3"}
    assert (marked(player, "shading", SHADED), len(player.game.history.moves)) == ({"r1c2"}, 4)


def test_space_cycles_the_whole_selection(player):
    player.press("s")
    player.tap("r1c1")
    tap_with(player, "lctrl", "r3c3")
    player.press("shift+right", "space")
    assert marked(player, "shading", SHADED) == selected(player) == {"r1c1", "r3c3", "r3c4"}
    player.press("space")
    assert marked(player, "shading", UNSHADED) == selected(player)


@pytest.mark.parametrize("by_key", [False, True])
def test_under_shade_erase_clears_the_shading_and_then_the_digit(player, by_key):
    player.press("s")
    player.tap("r2c2")
    player.press("3")
    left = []
    for _ in range(2):
        player.press("delete") if by_key else player.click("Erase")
        left.append((marked(player, "shading", SHADED), digit(player, "r2c2")))
    assert left == [(set(), 3), (set(), 0)]


def test_under_regions_erase_clears_a_cell_s_walls_and_joins_and_then_the_digit(player):
    player.write(r5c5=2)
    player.press("r", "shift+up", "ctrl+left", "left", "shift+up", "right")
    player.click("Erase")
    assert (marked(player, "edges", WALL), marked(player, "edges", JOIN)) == ({"r4c4-r5c4"}, set())
    assert digit(player, "r5c5") == 2
    player.click("Erase")  # the given wall is still there, and is not the player's
    assert digit(player, "r5c5") == 0


def test_a_tap_that_slips_shades_one_cell_or_toggles_one_wall(player):
    x, y = between(player, "r2c2", "r2c3")
    slip = (x - 1, y), (x + player.area("r2c2").w * 0.45, y)
    for tool in "sr":
        player.press(tool)
        player.drag(*slip, touch=True)
    assert marked(player, "shading", SHADED) == {"r2c2"}
    assert marked(player, "edges", WALL) == {"r2c2-r2c3"}


def test_a_drag_along_joins_and_on_past_them_grows_the_piece(player):
    player.press("r")
    through(player, "r1c1", "r1c3")
    through(player, "r1c1", "r1c4")
    assert marked(player, "edges", JOIN) == {"r1c1-r1c2", "r1c2-r1c3", "r1c3-r1c4"}
    through(player, "r1c4", "r1c1")
    assert (marked(player, "edges", JOIN), len(player.game.history.moves)) == (set(), 3)


def test_corner_marks_by_alt_or_their_button_are_saved_undone_and_erased(player):
    through(player, "r6c1", "r6c3")  # from a given
    player.press("alt+2", "shift+5")
    player.click("More", "Corner", "3")
    assert [on(player, "corners", cell) for cell in ("r6c1", "r6c2")] == [(), (2, 3)]
    assert notes(player, "r6c3") == (5,)
    later = Player()
    later.session.worker.held = True
    later.click("Continue")
    assert later.game.marks == player.game.marks
    later.press("u")
    assert on(later, "corners", "r6c2") == (2,)
    later.press("backspace", "right", "6")
    assert not any(later.game.marks.corners)


def test_holding_a_digit_takes_up_the_digits_tool_and_another_tool_lets_it_go(player):
    player.press("s")
    player.click("2")
    player.tap("r1c1")
    player.press("s")
    player.tap("r2c2")
    assert (digit(player, "r1c1"), digit(player, "r2c2")) == (2, 0)
    assert marked(player, "shading", SHADED) == {"r2c2"}


def test_a_tag_follows_its_group_as_it_grows_and_shrinks(player):
    player.press("s")
    player.tap("r1c1")
    player.press("n", "space", "n")
    player.tap("r1c2")
    assert marked(player, "tags", RENBAN) == {"r1c1", "r1c2"}
    player.tap("r1c1")
    assert marked(player, "tags", RENBAN) == {"r1c2"}
    player.press("u", "u")
    assert marked(player, "tags", RENBAN) == {"r1c1"}


def test_a_stroke_shows_as_it_goes_and_survives_the_loss_of_focus(player):
    player.press("s")
    player.pointer(pygame.MOUSEBUTTONDOWN, player.area("r1c1").center)
    player.pointer(pygame.MOUSEMOTION, player.area("r1c2").center)
    assert player.scene.board.view.marks.shading[:3] == (SHADED, SHADED, 0)
    player.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    player.pointer(pygame.MOUSEMOTION, player.area("r1c4").center)
    assert marked(player, "shading", SHADED) == {"r1c1", "r1c2"}


def test_a_tap_on_an_edge_toggles_its_wall_and_one_on_a_cell_only_selects(player):
    player.press("r")
    player.tap("r3c3")
    player.drag(between(player, "r1c1", "r1c2"))
    player.drag(between(player, "r2c2", "r3c2"))
    player.drag(between(player, "r1c1", "r1c2"))
    assert marked(player, "edges", WALL) == {"r2c2-r3c2"}
    assert len(player.game.history.moves) == 3


def test_a_drag_along_edges_turns_corners_and_takes_no_crossing_edge(player):
    player.press("r")
    path = corner(player, "r1c1"), corner(player, "r1c3"), corner(player, "r3c3")
    player.drag(*path)
    assert marked(player, "edges", WALL) == {"r1c2-r2c2", "r1c3-r2c3", "r2c3-r2c4", "r3c3-r3c4"}
    player.drag(*path[1:], corner(player, "r4c3"))
    assert marked(player, "edges", WALL) == {"r1c2-r2c2", "r1c3-r2c3"}


def test_a_drag_through_cells_toggles_joins_even_from_near_an_edge(player):
    player.press("r")
    x, y = player.area("r1c1").midright
    player.drag((x - 2, y), player.area("r1c3").center, player.area("r2c3").center)
    assert marked(player, "edges", JOIN) == {"r1c1-r1c2", "r1c2-r1c3", "r1c3-r2c3"}
    through(player, "r1c2", "r1c3")
    assert marked(player, "edges", JOIN) == {"r1c1-r1c2", "r1c3-r2c3"}
    assert not marked(player, "edges", WALL)


def test_keys_toggle_walls_and_joins_once_however_long_they_are_held(player):
    player.tap("r1c2")
    player.press("r", "shift+up", "shift+left", "alt+down", "ctrl+right", "ctrl+right")
    player.hold("shift+right", 0.45)
    assert marked(player, "edges", WALL) == {"r1c1-r1c2", "r1c2-r1c3"}
    assert marked(player, "edges", JOIN) == {"r1c2-r2c2"}
    assert player.game.selected == 1


def test_a_full_piece_is_walled_without_storing_walls(player):
    player.press("r")
    through(player, "r1c1", "r1c5")
    assert player.colour_at(between(player, "r1c3", "r2c3")) != NIGHT.wall
    through(player, "r1c5", "r1c6")
    player.drag(between(player, "r1c4", "r2c4"))
    assert player.colour_at(between(player, "r1c3", "r2c3")) == NIGHT.wall
    assert not marked(player, "edges", WALL)


def test_givens_are_locked_and_look_different(player):
    player.press("s")
    player.tap("r5c3")
    player.tap("r6c6")
    player.press("r")
    player.drag(between(player, "r5c5", "r5c6"))
    through(player, "r5c5", "r5c6")
    assert not player.game.history.moves
    player.drag(between(player, "r2c2", "r2c3"))
    player.press("s")
    player.tap("r3c4")
    player.press("up", "left", "left")
    assert player.colour_at(between(player, "r5c5", "r5c6")) == NIGHT.ink
    assert player.colour_at(between(player, "r2c2", "r2c3")) == NIGHT.wall
    assert player.colour_at(player.area("r3c4").center) == NIGHT.shade
    assert player.colour_at(player.area("r6c6").center) == NIGHT.shade
    ears = [
        player.colour_at(player.area(cell).move(-5, -5).bottomright) for cell in ("r6c6", "r3c4")
    ]
    assert ears == [NIGHT.ink, NIGHT.shade]


def test_shading_across_a_wall_is_coral_and_check_names_the_rule(player):
    player.press("s")
    through(player, "r1c1", "r1c2")
    assert not player.game.conflicts
    player.press("r", "shift+right", "down", "c")
    assert player.colour_at(player.area("r1c1").center) == NIGHT.coral_shade
    assert player.game.conflicts[0].text in player.reads()


def test_with_the_digits_full_it_says_what_is_missing():
    player = Player(stocked_game(6, Level.MEDIUM))
    for cell, answer in enumerate(solution_of(player).digits):
        player.tap(cell)
        player.press(str(answer))
    player.wait(3)
    assert player.at == "Play"
    assert player.game.missing in player.reads()


def test_with_notes_on_a_tap_tags_the_whole_group(player):
    player.press("s")
    through(player, "r1c1", "r1c2")
    player.press("n")
    player.tap("r3c3")
    player.tap("r1c1")
    assert marked(player, "tags", RENBAN) == marked(player, "shading", SHADED) == {"r1c1", "r1c2"}
    player.press("space")
    assert marked(player, "tags", WHISPER) == {"r1c1", "r1c2"}


@pytest.mark.parametrize(
    ("layer", "value", "words"),
    [("shading", UNSHADED, "Shading r"), ("edges", JOIN, "The wall between r")],
)
def test_hint_points_at_wrong_shading_and_walls(layer, value, words):
    player = Player(stocked_game(6, Level.HARD))
    place = next(to_mark(player, layer, value))
    player.press("s" if layer == "shading" else "r")
    player.tap(place) if layer == "shading" else player.drag(
        player.scene.board.geometry.edges[place]
    )
    player.press("h")
    assert words in player.reads()
    player.click("Undo to last correct")
    assert player.game.marks == player.game.puzzle.start


@pytest.mark.parametrize("solve", [solve_by_pointer, solve_by_keyboard])
@pytest.mark.parametrize("level", sampled([Level.MEDIUM], DEALT_LEVELS))
def test_a_whole_game_ends_with_its_solution_code(level, solve):
    player = Player()
    player.maker.held = True
    for name in "Play Kurodoku", f"6×6 · {level.title()}":
        player.click(name) if solve is solve_by_pointer else player.tab_to(name)
    solve(player)
    player.wait(2)
    assert f"Solution code {code_of(player.game.puzzle, solution_of(player))}" in player.reads()


def test_the_original_opens_at_once_with_its_credit_whisper_gap_and_rules():
    player = Player()
    player.session.worker.held = True
    player.click("Play Kurodoku", "The original")
    assert player.game.puzzle == original()
    assert "yttrio and Malrog" in player.reads()
    assert "whispers differ by 5+" in player.reads()
    player.click("Rules")
    assert "Find the regions" in player.reads()
    player.click("Back")
    assert player.game.puzzle == original()
