"""A hint's picture on the board, and its caption on the card."""

from dataclasses import replace
from itertools import pairwise

import pytest

from game.board.state import Game
from game.puzzle import engine
from game.puzzle.kurodoku.original import original
from game.puzzle.layers import JOIN, WALL, Layer
from game.puzzle.model import Level, Write
from game.puzzle.teaching.evidence import Evidence, Point
from game.puzzle.teaching.hints import Reason
from game.scenes.views.evidence.keys import key_colour
from game.ui.theme import NIGHT, THEMES
from tests.puzzle.renzoku.hinting.test_pictures import THREE_ONES
from tests.sampling import sampled
from tests.scenes.play.modes.test_lesson import lesson
from tests.scenes.play.test_why import about_to_ask, notes_after, shown, turn_with
from tests.scenes.player import WINDOWS, Player, game_of, stocked_game
from tests.ui.test_theme import contrast

LONGEST = "Not where a 4, 5 or 6 across the dot forbids it."


def colour_at(player, point):
    scale = player.look().scale
    return tuple(player.surface.get_at((int(point[0] * scale), int(point[1] * scale))))[:3]


def kurodoku_showing(monkeypatch, evidence, ways=(), window=WINDOWS[0]):
    player = Player(stocked_game(6, Level.EASY), window)
    hint = replace(engine.advise(player.game.puzzle, player.game.marks), because=(), ways=ways)
    monkeypatch.setattr(engine, "advise", lambda *_: replace(hint, evidence=evidence))
    player.press("h")
    return player


def test_the_counts_of_a_run_leave_its_tiles_in_view():
    player = lesson("run")
    player.click("Answer")
    run = shown(player).evidence.points[-1].counts[0].run
    (tile,) = filter(player.game.marks.digits.__getitem__, run)
    geometry = player.scene.board.geometry
    assert colour_at(player, geometry.spot(tile, (-0.3, -0.22))) == NIGHT.given


def test_the_answer_is_the_only_gold_tile():
    player = Player(game_of(THREE_ONES))
    player.press("h")
    player.wait(1)
    ((_, answer, _),) = shown(player).evidence.found
    spot = player.scene.board.geometry.spot
    fills = {cell: colour_at(player, spot(cell, (0.3, 0.1))) for cell in shown(player).cells}
    assert [cell for cell, fill in fills.items() if fill == NIGHT.lantern] == [answer]


def test_a_why_is_headed_by_its_goal_has_a_card_for_each_step_and_ends_on_the_answer():
    player, hint = about_to_ask("fork")
    player.press("h")
    for step in hint.because:
        player.press("w")
        assert shown(player) == step
        assert f"Goal: {hint.result}" in player.reads()
        assert player.scene.board.view.goal == hint.move[0].place
    player.click("Done")
    assert hint.evidence.answer in player.reads()


@pytest.mark.sample(1)
@pytest.mark.parametrize("window", WINDOWS[1:])
def test_the_fullest_caption_fits_with_every_link_and_the_line_on_notes(monkeypatch, window):
    _, _, hint = turn_with("run")
    player, _ = about_to_ask("run", notes_after(hint.because[0]), window=window)
    fullest = Evidence(
        question="Can r1c1 or r1c2 be 1, 2, 4 or 6?",
        points=(Point(LONGEST),) * 4,
        answer="Only r1c2 or r5c2. Suppose r5c2 is 1.",
    )
    steps = tuple(replace(step, evidence=fullest) for step in hint.because)
    hint = replace(hint, evidence=fullest, because=steps, misnoted=(0, 1))
    monkeypatch.setattr(engine, "advise", lambda *_: hint)
    for key in "hw":
        player.press(key)
        assert not [block for block in player.look().text_blocks if block.cut]
        lines = [one.area for one in player.scene.widgets if getattr(one, "text", "") == LONGEST]
        assert all(upper.bottom <= lower.top + 0.01 for upper, lower in pairwise(lines)), lines
        assert len(lines) == 4


@pytest.mark.parametrize("palette", THEMES.values())
def test_the_colours_of_the_keys_can_be_read_in_a_cell_and_on_a_badge(palette):
    for index in range(4):
        assert contrast(key_colour(palette, index), palette.socket) >= 4.5
        assert contrast(key_colour(palette, index), palette.card) >= 4.5


@pytest.mark.parametrize("border", [WALL, JOIN])
def test_a_wall_lies_along_its_edge_and_a_join_goes_across_it(monkeypatch, border):
    found = (Write(Layer.EDGES, 0, border),)
    player = kurodoku_showing(monkeypatch, Evidence(question="What is here?", found=found))
    geometry = player.scene.board.geometry
    (x, y), step = geometry.edges[0], geometry.side * 0.16
    assert (colour_at(player, (x, y + step)) == NIGHT.accent) == (border == WALL)
    assert (colour_at(player, (x + step, y)) == NIGHT.accent) == (border == JOIN)


def ways_at(places):
    return tuple(
        Reason(evidence=Evidence(question="", frame=place, answer=f"Way {n}."), cells=place)
        for n, place in enumerate(places)
    )


def showing_ways(monkeypatch, window, points=()):
    places = [frozenset({cell}) for cell in range(14)]
    evidence = Evidence(question="Where?", points=points, answer="Here.")
    return kurodoku_showing(monkeypatch, evidence, ways_at(places), window), evidence, places


@pytest.mark.parametrize("window", WINDOWS[1:])
def test_ways_are_small_pictures_on_one_card_and_a_tap_puts_one_on_the_board(monkeypatch, window):
    player, evidence, places = showing_ways(monkeypatch, window)
    assert "Why?" not in player.buttons
    assert "way-13" not in player.buttons
    player.click("way-2")
    assert (shown(player).cells, "Where? Way 1." in player.reads()) == (places[1], True)
    player.click("way-2")
    assert shown(player).evidence == evidence
    player.click("more-ways")
    assert "way-14" in player.buttons


def test_a_way_is_shown_on_the_board_as_it_was_before_the_hint(monkeypatch):
    player, _, _ = showing_ways(monkeypatch, WINDOWS[0])
    player.click("way-2")
    view = player.scene.board.view
    assert (view.marks, view.selected) == (player.game.puzzle.start, None)
    player.click("way-2")
    assert player.scene.board.view.marks == player.game.marks != view.marks


@pytest.mark.parametrize("window", WINDOWS[1:])
def test_a_way_that_stands_for_several_opens_them_and_each_can_be_put_on_the_board(
    monkeypatch, window
):
    cases = ways_at([frozenset({cell}) for cell in range(20)])
    several = replace(cases[0], ways=cases)
    evidence = Evidence(question="Where?", answer="Here.")
    player = kurodoku_showing(monkeypatch, evidence, (cases[1], several), window)
    player.click("way-2")
    for number, case in enumerate(cases, 1):
        if f"way-{number}" not in player.buttons:
            player.click("more-ways")
        player.click(f"way-{number}")
        assert shown(player).cells == case.cells
    assert "Where? Way 19." in player.reads()
    player.click("close-way")
    assert shown(player).evidence == evidence
    assert "way-2" in player.buttons and "way-3" not in player.buttons


def test_a_full_card_folds_its_ways_beside_the_words(monkeypatch):
    player, _, places = showing_ways(monkeypatch, WINDOWS[2], (Point(LONGEST),) * 4)
    assert LONGEST in player.reads() and "way-3" in player.buttons
    player.click("all-ways", "way-12")
    assert shown(player).cells == places[11]
    player.click("way-12")
    assert LONGEST in player.reads()


@pytest.mark.soak
def test_no_card_of_the_original_is_clipped_in_portrait():
    player = Player(Game(original(), Level.BEYOND), WINDOWS[2])

    def check():
        assert not [block.lines for block in player.look().text_blocks if block.cut]
        evidence = shown(player).evidence
        texts = {evidence.question, evidence.answer, *(point.text for point in evidence.points)}
        lines = [one.area for one in player.scene.widgets if getattr(one, "text", "") in texts]
        assert all(upper.bottom <= lower.top + 0.01 for upper, lower in pairwise(lines)), texts

    def check_with_its_ways():
        check()
        if "way-1" in player.buttons:
            player.click("way-1")
            check()

    for _ in range(sampled(4, 45)):
        player.press("h")
        check_with_its_ways()
        player.press("w")
        while "earlier-step" in player.buttons:
            check_with_its_ways()
            player.press("w")
