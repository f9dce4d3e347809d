"""The places and marks of a Kurodoku hint, as they are drawn."""

from dataclasses import replace
from itertools import combinations, groupby
from unittest.mock import Mock

from game.puzzle.grid import grid_of
from game.puzzle.layers import JOIN, SHADED, UNSHADED, WALL, Layer
from game.puzzle.model import Write
from game.puzzle.teaching.evidence import Evidence, Point, Tag
from game.scenes.views.evidence.callouts import Callouts
from game.scenes.views.evidence.keys import gold, key_colour
from game.scenes.views.evidence.shapes import Shapes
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


def test_a_tag_keeps_off_a_cross_in_a_small_window(monkeypatch):
    pair = frozenset({14, 20})
    point = Point("A fault.", places=(pair,), tags=(Tag(frozenset({20}), "no whisper"),))
    pictures = []
    for one in point, replace(point, tags=()):
        evidence = Evidence(question="Where?", points=(one,))
        player = kurodoku_showing(monkeypatch, evidence, window=(480, 800))
        x, y = player.scene.board.geometry.spot(20, (0, -0.5))
        pictures.append(player.pixels((x - 8, y - 8, 16, 16)))
    assert pictures[0] == pictures[1]


def test_a_tag_keeps_off_a_wall_that_the_step_proves(monkeypatch):
    wall = (Write(Layer.EDGES, grid_of(6).edges.index((14, 20)), WALL),)
    pictures = []
    for tags in (Tag(frozenset({20}), "cuts off"),), ():
        point = Point("A fault.", frozenset({20}), tags=tags)
        evidence = Evidence(question="Where?", points=(point,), found=wall)
        player = kurodoku_showing(monkeypatch, evidence, window=(480, 800))
        x, y = player.scene.board.geometry.spot(20, (0, -0.5))
        pictures.append(player.pixels((x - 8, y - 8, 16, 16)))
    assert pictures[0] == pictures[1]


def colour_at(player, spot):
    scale = player.look().scale
    return player.surface.get_at((int(spot[0] * scale), int(spot[1] * scale)))[:3]


def test_a_crossed_cell_that_is_proved_unshaded_has_its_gold_dot(monkeypatch):
    point = Point("A rule.", crossed=(Write(Layer.SHADING, 14, SHADED),))
    found = (Write(Layer.SHADING, 14, UNSHADED),)
    player = kurodoku_showing(monkeypatch, Evidence(question="?", points=(point,), found=found))
    assert colour_at(player, player.scene.board.geometry.spot(14, (0.32, 0.32))) == gold(NIGHT)


def test_many_joins_that_lead_out_of_the_frame_are_gold(monkeypatch):
    edges = grid_of(6).edges
    joins = [Write(Layer.EDGES, edges.index((cell, cell + 1)), JOIN) for cell in range(12, 17)]
    found = (*joins, Write(Layer.EDGES, edges.index((14, 20)), WALL))
    evidence = Evidence(question="?", frame=frozenset({12}), found=found)
    player = kurodoku_showing(monkeypatch, evidence)
    centres = player.scene.board.geometry.edges
    assert {colour_at(player, centres[join.place]) for join in joins} == {gold(NIGHT)}


def test_a_cited_wall_is_hollow(monkeypatch):
    point = Point("A wall.", edges=frozenset({grid_of(6).edges.index((14, 20))}))
    player = kurodoku_showing(monkeypatch, Evidence(question="?", points=(point,)))
    spots = (player.scene.board.geometry.spot(14, (0, y)) for y in (0.45, 0.5, 0.55))
    blue = key_colour(NIGHT, 0)
    assert [colour_at(player, spot) for spot in spots] == [blue, NIGHT.card, blue]


def test_places_that_overlap_are_drawn_apart_each_with_its_own_cells(monkeypatch):
    shapes = frozenset({8, 14, 20}), frozenset({14, 15, 20})
    point = Point("Neither fits.", frozenset({14}), shapes=shapes)
    player = kurodoku_showing(monkeypatch, Evidence(question="?", points=(point,)))
    geometry, canvas = player.scene.board.geometry, Mock(palette=NIGHT)
    apart = Shapes(geometry, [point], Callouts(geometry, {8, 14, 15, 20}, []))
    apart.draw(canvas, [0] * 36)
    blue = key_colour(NIGHT, 0)
    tiles = [call.args[0] for call in canvas.box.call_args_list if call.args[1] == blue]
    assert len(tiles) == 6 and all(map(apart.area.contains, tiles))
    assert not any(a.colliderect(b) for a, b in combinations(tiles, 2))
    assert [len({round(tile.x) for tile in some}) for some in (tiles[:3], tiles[3:])] == [1, 2]
    assert apart.area.collidelist([geometry.cells[cell] for cell in (8, 14, 15, 20)]) < 0
