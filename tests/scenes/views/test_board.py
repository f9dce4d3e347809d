"""What the board looks like, read from its pixels."""

from math import dist

import pygame
import pytest

from game.puzzle.model import Level, PuzzleSpec
from game.ui.theme import NIGHT, THEMES, WHITE
from tests.ids import SOLUTION
from tests.sampling import sampled
from tests.scenes.player import fresh_game
from tests.scenes.victory.test_victory import board_of

CELLS = [f"r{row}c{column}" for row in range(1, 5) for column in range(1, 5)]


def between(player, a, b):
    return player.area(a).union(player.area(b)).center


def coloured(player, *colours):
    return {cell for cell, fill in player.fills_of(CELLS).items() if fill in colours}


def ink_in(player, area):
    """The share of dark pixels by day: what is seen without colour vision."""
    player.session.change(theme="light")
    pixels = player.pixels(area)
    player.session.change(theme="dark")
    return sum(green < 100 for green in pixels[1::3]) / len(pixels) * 3


def fill_in(player, but=()):
    answers = dict(zip(CELLS, "".join(SOLUTION), strict=True))
    player.write(**{cell: digit for cell, digit in answers.items() if cell not in but})


def test_cells_are_separate_squares_in_a_thick_frame(player):
    first, second = player.area("r2c3"), player.area("r2c4")
    assert first.w == first.h
    assert 0 < second.left - first.right < first.w / 8
    assert player.colour_at(first.center) == NIGHT.socket
    assert player.colour_at(between(player, "r2c3", "r2c4")) == NIGHT.gap
    frame = player.scene.board.geometry.frame
    assert {player.colour_at((frame.x + x, frame.centery)) for x in (1, 4, 7)} == {NIGHT.frame}


def test_dots_lie_midway_and_a_tap_does_not_change_them(player):
    puzzle = player.game.puzzle
    player.drag(between(player, "r1c1", "r1c2"))
    player.press("ctrl+shift+a")
    for edge, (a, b) in enumerate(puzzle.grid.edges):
        expected = NIGHT.ink if edge in puzzle.dots else NIGHT.gap
        assert player.colour_at(between(player, a, b)) == expected
    assert not player.game.history.moves


def test_givens_digits_and_notes_differ(player):
    player.write(r2c3=1)
    player.tap("r3c2")
    player.press("shift+1")
    player.tap("r4c1")
    player.wait(1)
    fills = player.fills_of(["r1c1", "r2c3", "r3c2"])
    assert list(fills.values()) == [NIGHT.given, NIGHT.tile, NIGHT.socket]
    digit, note = (player.area(cell).inflate(-40, -40) for cell in ("r2c3", "r3c2"))
    assert ink_in(player, digit) > 3 * ink_in(player, note) > 0


def test_a_note_keeps_its_spot_whatever_the_others(player):
    player.tap("r3c2")
    spot = pygame.FRect(0, 0, 18, 26)
    spot.center = player.scene.board.geometry.spot(player.cell("r3c2"), (-0.17, 0.17))
    player.press("shift+3")
    alone = player.pixels(spot)
    player.press("shift+1", "shift+2", "shift+4")
    assert player.pixels(spot) == alone
    assert ink_in(player, spot) > 0


@pytest.mark.parametrize(
    ("digits", "coral"),
    [
        ({"r1c4": 1}, {"r1c1", "r1c4"}),
        ({"r2c4": 2}, {"r2c4", "r4c4"}),
        ({"r1c2": 3}, {"r1c1", "r1c2"}),
        ({"r1c2": 4}, {"r1c1", "r1c2"}),  # nothing wraps
        ({"r2c2": 3, "r2c3": 4}, {"r2c2", "r2c3"}),
        ({"r2c2": 4, "r2c3": 1}, set()),
        ({"r2c3": 4}, set()),  # wrong, but no rule shows it yet
    ],
)
def test_exactly_the_cells_of_a_broken_rule_are_coral(player, digits, coral):
    player.write(**digits)
    player.wait(0.5)
    assert coloured(player, NIGHT.coral) == coral
    player.click("Reset")
    assert not coloured(player, NIGHT.coral)


def test_a_given_in_a_conflict_still_differs_from_the_player_s_digit(player):
    player.write(r1c4=1)
    player.wait(0.5)
    given, own = (player.pixels(player.area(cell).inflate(-40, -40)) for cell in ("r1c1", "r1c4"))
    assert bytes(NIGHT.on_given) in given and bytes(NIGHT.on_coral) not in given
    assert bytes(NIGHT.on_coral) in own and bytes(NIGHT.on_given) not in own


def test_a_solved_board_turns_teal_lingers_and_is_teal_again(player):
    fill_in(player, but=["r3c3"])
    player.wait(1)
    assert not coloured(player, NIGHT.teal)
    player.write(r3c3=2)
    player.press("4")  # too late to spoil it
    player.wait(1)
    assert (player.at, coloured(player, NIGHT.teal)) == ("Play", set(CELLS))
    player.wait(1)
    assert player.at == "Victory"
    board = board_of(player).geometry
    assert {player.colour_at((a.x + 12, a.y + 12)) for a in board.cells.values()} == {NIGHT.teal}


def test_a_full_board_with_a_conflict_does_not_win(player):
    fill_in(player, but=["r3c3"])
    player.write(r3c3=3)
    player.wait(3)
    assert (player.at, coloured(player, NIGHT.teal)) == ("Play", set())


@pytest.mark.parametrize(
    ("first", "second", "digits"), [("r2c2", "r2c3", "34"), ("r3c1", "r3c2", "24")]
)
def test_a_conflict_is_marked_without_colour_on_cell_and_edge(player, first, second, digits):
    edge = pygame.FRect(0, 0, 30, 30)
    edge.center = between(player, first, second)
    area = player.area(first)
    foot = pygame.FRect(area.centerx - 10, area.y + area.h * 0.755, 20, 5)
    player.write(**{first: digits[0]})
    player.tap("r4c3")
    player.wait(1)
    calm_edge = player.pixels(edge)
    assert ink_in(player, foot) == 0
    player.write(**{second: digits[1]})
    player.tap("r4c3")
    player.wait(1)
    assert ink_in(player, foot) > 0.4
    crossed = player.pixels(edge)
    assert crossed != calm_edge
    assert bytes(WHITE) in crossed
    assert bytes(NIGHT.card if digits == "24" else NIGHT.on_coral) in crossed


def test_the_selection_its_lines_and_its_digit_are_marked(player):
    player.tap("r2c3")
    assert coloured(player, NIGHT.selected) == {"r2c3"}
    player.press("1")
    player.wait(0.5)
    assert player.colour_at(player.area("r2c3").move(1, 0).midright) == NIGHT.outline
    assert coloured(player, NIGHT.lit_given) == {"r1c1"}
    assert coloured(player, NIGHT.line) == {"r2c1", "r2c2", "r2c4", "r1c3", "r3c3", "r4c3"}


def lit_dots(player):
    """The dots that are drawn as burning lanterns, each named by its two cells."""
    player.press("ctrl+shift+a")
    player.wait(0.6)
    grid, edges = player.game.puzzle.grid, player.scene.board.geometry.edges
    lantern = player.session.palette.lantern
    return {
        " ".join(map(grid.name, grid.edges[edge]))
        for edge, (x, y) in edges.items()
        if dist(player.colour_at((x + 7, y)), lantern) < 70
    }


@pytest.mark.parametrize("theme", sampled(["dark"], THEMES))
def test_a_dot_lights_while_its_digits_differ_by_one(player, theme):
    player.session.change(theme=theme)
    assert lit_dots(player) == set()  # though the given 1 is one more than an empty cell's 0
    player.write(r1c2=2)
    assert lit_dots(player) == {"r1c1 r1c2"}
    player.write(r1c2=3)
    assert lit_dots(player) == set()
    player.press("ctrl+z")
    assert lit_dots(player) == {"r1c1 r1c2"}


def test_a_lit_dot_tells_only_what_the_rules_show(player):
    player.write(r3c1=2, r3c2=1)  # both wrong
    player.write(r2c3=3, r1c3=4)  # consecutive, but with no dot
    player.tap("r4c3")
    player.press("shift+3")  # a note
    assert lit_dots(player) == {"r3c1 r3c2"}


def test_an_idle_board_is_drawn_only_when_the_clock_moves_on(player):
    player.look()
    player.wait(0.9)
    assert not player.scene.needs_drawing
    player.wait(0.2)
    assert player.scene.needs_drawing


def test_a_paused_board_shows_neither_digits_nor_dots(player):
    player.write(r1c2=2)
    player.press("p")
    paused = player.pixels(player.scene.board.geometry.frame)
    player.open(fresh_game(PuzzleSpec("renzoku", 4, Level.EASY)))
    player.press("p")
    assert player.pixels(player.scene.board.geometry.frame) == paused
