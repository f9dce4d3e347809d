"""Where a hint's picture puts what is too much for a cell."""

from dataclasses import replace
from datetime import date
from functools import cache
from itertools import combinations

import pytest
from pygame import FRect

from game.board.state import Game
from game.puzzle import engine
from game.puzzle.model import Level
from game.puzzle.renzoku.daily import daily
from game.puzzle.renzoku.techniques.steps import each
from game.puzzle.teaching.evidence import Evidence, Point, Tie
from game.scenes.views.evidence import digits, strokes
from game.scenes.views.evidence.arrows import arrows_for
from game.scenes.views.evidence.bubbles import Letter, bubble_near
from game.scenes.views.evidence.callouts import Callouts
from game.scenes.views.geometry import Geometry
from game.ui.theme import NIGHT
from tests.puzzle.renzoku.hinting.test_pictures import turns
from tests.scenes.play.test_why import about_to_ask, shown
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


def test_a_callout_would_rather_not_cover_a_digit():
    first = Callouts(GEOMETRY, [40], []).near(40, SIZES)
    under = [cell for cell, area in GEOMETRY.cells.items() if first.colliderect(area)]
    other = Callouts(GEOMETRY, [40], [], filled=under).near(40, SIZES)
    assert not any(other.collidepoint(GEOMETRY.cells[cell].center) for cell in under)


@pytest.mark.parametrize("cell", [0, 40, 80])
def test_a_bubble_has_each_reasons_digits_after_its_letter(cell):
    crossed = {1: 0, 2: 0, 3: 2, 4: 2, 6: 0, 7: 1, 9: 2}
    bubble = bubble_near(Callouts(GEOMETRY, [cell], []), cell, crossed, 20, keyed=True)
    items, places = zip(*bubble.places(), strict=True)
    assert items == (Letter(0), 1, 2, 6, Letter(1), 7, Letter(2), 3, 4, 9)
    assert all(map(bubble.area.inflate(-20, -20).collidepoint, places))


def test_arrows_of_two_reasons_along_one_line_pass_on_opposite_sides():
    points = [Point("", ties=(Tie(0, 4), Tie(1, 4))), Point(""), Point("", ties=(Tie(2, 4),))]
    first, second, other = (arrow.end.y for arrow in arrows_for(GEOMETRY, points))
    assert first == second < GEOMETRY.cells[4].centery < other


def test_the_counts_of_a_run_lie_level_with_it_even_past_a_lit_cell():
    run = GEOMETRY.cells[0].union(GEOMETRY.cells[18])
    area = Callouts(GEOMETRY, [0, 9, 18, 1, 2], []).beside(run, 60)
    assert (area.top, area.bottom) == pytest.approx((run.top, run.bottom))


def test_only_what_a_step_strikes_is_on_a_plate(monkeypatch):
    player, hint = about_to_ask("run")
    player.press("h")
    drawn = []
    monkeypatch.setattr(digits, "draw_digit", lambda *call, **_: drawn.append(call))
    for step in hint.because:
        drawn.clear()
        player.press("w")
        player.look()
        plated = [digit for _, digit, _, _, ink in drawn if ink == NIGHT.socket]
        assert sorted(plated) == sorted(digit for _, digit in each(step.removes))


def test_the_gold_of_an_answer_drops_in_with_its_tile():
    player, hint = about_to_ask("run")
    player.press("h")
    area = player.area(hint.move[0].place)
    above = area.x + area.w * 0.3, area.y - area.h * 0.2
    assert player.colour_at(above) == NIGHT.lantern
    player.wait(0.3)
    assert player.colour_at(above) != NIGHT.lantern


def test_four_reasons_on_the_smallest_card_are_in_comfortable_type(monkeypatch):
    puzzle, _ = crossing_runs()
    player, line = Player(Game(puzzle, Level.HARD), WINDOWS[2]), "Not in a row that has one."
    evidence = Evidence(question="Where?", points=(Point(line),) * 4, answer="Here.")
    hint = replace(engine.advise(puzzle, puzzle.start), evidence=evidence)
    monkeypatch.setattr(engine, "advise", lambda *_: hint)
    player.press("h")
    sizes = [one.style.size for one in player.scene.widgets if getattr(one, "text", "") == line]
    assert len(sizes) == 4 and min(sizes) >= 13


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


@pytest.mark.parametrize(("order", "is_tangled"), [((10, 11), True), ((11, 10), False)])
def test_tails_that_cross_are_noticed_in_a_trial_that_takes_no_room(order, is_tangled):
    room = Callouts(GEOMETRY, [*range(20), 21], [])
    trial = room.copy()
    first, _ = (trial.near(cell, SIZES) for cell in order)
    assert trial.is_tangled == is_tangled
    assert room.near(order[0], SIZES) == first
