"""The places and marks of a Kurodoku hint, as they are drawn."""

from itertools import groupby

from game.puzzle.teaching.evidence import Evidence, Point, Tag
from game.scenes.views.evidence.keys import key_colour
from game.ui.theme import NIGHT
from tests.scenes.play.test_hint_card import kurodoku_showing


def test_a_possible_place_is_dashed_in_the_colour_of_its_line(monkeypatch):
    points = (Point("First."), Point("Second.", ghosts=(frozenset({14}),)))
    player = kurodoku_showing(monkeypatch, Evidence(question="Where?", points=points))
    geometry, scale = player.scene.board.geometry, player.look().scale
    spots = (geometry.spot(14, (x / 50, 0.37)) for x in range(-16, 17))
    side = (player.surface.get_at((int(x * scale), int(y * scale)))[:3] for x, y in spots)
    assert [colour for colour, _ in groupby(side)].count(key_colour(NIGHT, 1)) == 3


def test_a_line_with_no_mark_on_the_board_has_no_key(monkeypatch):
    points = (Point("A rule."), Point("A cause.", frozenset({14})))
    player = kurodoku_showing(monkeypatch, Evidence(question="Where?", points=points))
    for index, point in enumerate(points):
        (line,) = (w.area for w in player.scene.widgets if getattr(w, "text", "") == point.text)
        margin = player.pixels((line.x - 34, line.y, 34, line.h))
        assert (bytes(key_colour(NIGHT, index)) in margin) == bool(point.causes)


def test_a_tag_moves_to_the_foot_of_its_cell_if_its_neighbour_is_in_the_way(monkeypatch):
    tags = tuple(Tag(frozenset({cell}), "a long fault") for cell in (14, 15))
    points = (Point("Faults.", tags=tags),)
    player = kurodoku_showing(monkeypatch, Evidence(question="Where?", points=points))
    geometry, scale = player.scene.board.geometry, player.look().scale

    def is_tagged(cell, rise):
        x, y = geometry.spot(cell, (0, rise))
        return player.surface.get_at((int(x * scale), int(y * scale)))[:3] == key_colour(NIGHT, 0)

    assert is_tagged(14, -0.445) and is_tagged(15, 0.445) and not is_tagged(15, -0.445)
