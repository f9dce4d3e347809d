"""Where a hint's picture puts what is too much for a cell."""

from datetime import date
from functools import cache
from itertools import combinations

import pytest
from pygame import FRect

from game.board.state import Game
from game.puzzle.model import Level
from game.puzzle.renzoku.daily import daily
from game.scenes.views.evidence import digits, strokes
from game.scenes.views.evidence.callouts import Callouts
from game.scenes.views.geometry import Geometry
from tests.puzzle.renzoku.hinting.test_pictures import turns
from tests.scenes.play.test_why import shown
from tests.scenes.player import WINDOWS, Player

GEOMETRY = Geometry(FRect(0, 0, 420, 420), 9, 1)
SIZES = [(110, 26), (66, 44)]


@cache
def crossing_runs():
    puzzle = daily(date(2026, 12, 31), Level.HARD)
    return puzzle, next(marks for marks, hint in turns(puzzle) if hint.because)


@pytest.mark.parametrize("cell", [0, 40, 76])
def test_callouts_keep_to_the_board_and_clear_of_lit_cells_and_of_each_other(cell):
    lit = GEOMETRY.grid.lines_of(cell)[0].cells
    callouts = Callouts(GEOMETRY, lit, [])
    areas = [callouts.near(cell, SIZES) for _ in range(2)]
    assert all(map(GEOMETRY.frame.contains, areas))
    assert not any(
        a.colliderect(b) for a, b in combinations([*areas, *map(GEOMETRY.cells.get, lit)], 2)
    )


def test_a_board_that_is_all_lit_has_no_room_for_a_callout():
    assert Callouts(GEOMETRY, GEOMETRY.cells, []).near(40, SIZES) is None


def test_a_crowded_hint_on_the_smallest_board_draws_every_crossed_digit_legibly(monkeypatch):
    puzzle, marks = crossing_runs()
    game, drawn = Game(puzzle, Level.HARD), []
    game.play(tuple(puzzle.start.writes_to_reach(marks)))
    player = Player(game, WINDOWS[2])

    def note(canvas, digit, at, size, colour, crossed=False):
        drawn.append((digit, size, crossed))

    monkeypatch.setattr(digits, "draw_digit", note)
    monkeypatch.setattr(strokes, "draw_digit", note)
    for key in "hww":
        drawn.clear()
        player.press(key)
        player.look()
        crossed = {mark.value for point in shown(player).evidence.points for mark in point.crossed}
        assert crossed and crossed <= {digit for digit, _, is_crossed in drawn if is_crossed}
        assert min(size for _, size, _ in drawn) >= 14
