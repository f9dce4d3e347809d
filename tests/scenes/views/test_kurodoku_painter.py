"""What a Kurodoku looks like, read from its pixels."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pygame
import pytest

from game.puzzle.kurodoku.model import COMPASS
from game.puzzle.layers import JOIN, SHADED, UNSHADED, WALL, Layer
from game.puzzle.model import Write
from game.puzzle.teaching.hints import Reason
from game.scenes.views.kurodoku import cell_layout
from game.ui.theme import NIGHT, THEMES
from tests.sampling import sampled
from tests.scenes.gestures import the_original, through
from tests.scenes.player import WINDOWS
from tests.ui.test_theme import contrast, luminance

NOBODY = "ctrl+shift+a"


@pytest.fixture
def player():
    return the_original()


def changes(player, cell, act):
    """The pixels of a cell that an act changes, with nothing selected."""
    area = player.area(cell)
    player.press(NOBODY)
    before = player.pixels(area)
    player.tap(cell) if player.game.tool == 0 else player.walk_to(player.cell(cell))
    act()
    player.press(NOBODY)
    after = player.pixels(area)
    return {n // 3 for n, (a, b) in enumerate(zip(before, after, strict=True)) if abs(a - b) > 40}


def shows(player, colour, area):
    return bytes(colour) in player.pixels(area)


@pytest.mark.parametrize("theme", THEMES)
def test_cells_touch_and_nothing_but_shading_fills_them(player, theme):
    player.session.change(theme=theme)
    assert player.area("r2c1").right == pytest.approx(player.area("r2c2").left)
    player.press("r")
    through(player, "r2c1", "r2c9")  # a closed region
    player.press("s")
    through(player, "r2c1", "r2c2")
    player.tap("r7c4")
    player.press("d")
    player.write(r5c5=8)
    player.scene.board.view = replace(player.scene.board.view, reason=Reason(cells={9, 30}))
    player.look()
    fills = {
        cell: tuple(player.surface.get_at([n * player.session.screen.scale for n in spot]))[:3]
        for cell in range(81)
        for spot in [player.scene.board.geometry.spot(cell, (-0.17, -0.33))]
    }
    palette = THEMES[theme]
    assert {cell for cell, fill in fills.items() if fill != palette.open_cell} == {9, 10, 57}
    assert {fills[9], fills[10], fills[57]} == {palette.shade}


@pytest.mark.parametrize("theme", THEMES)
def test_shading_is_darker_than_an_open_cell_by_a_contrast_of_two(player, theme):
    player.session.change(theme=theme)
    player.press("s")
    player.tap("r7c4")
    shaded, plain = (player.colour_at(player.area(cell).center) for cell in ("r7c4", "r7c5"))
    assert luminance(shaded) < luminance(plain)
    assert contrast(shaded, plain) >= 2


@pytest.mark.parametrize("theme", THEMES)
def test_a_join_is_quieter_than_a_note_and_of_another_colour(player, theme):
    player.session.change(theme=theme)
    palette = THEMES[theme]
    note = changes(player, "r8c5", lambda: player.press("shift+8"))
    player.press("r")
    link = changes(player, "r7c4", lambda: through(player, "r7c4", "r7c5"))
    assert 0 < 2 * len(link) < len(note)  # half of the link is in this cell
    assert shows(player, palette.join, player.area("r7c4"))
    assert not shows(player, palette.join, player.area("r8c5"))
    assert contrast(palette.join, palette.open_cell) < contrast(palette.pen, palette.open_cell)
    hues = [pygame.Color(colour).hsva[0] for colour in (palette.join, palette.pen)]
    assert 90 < abs(hues[0] - hues[1]) < 270


def test_no_join_is_drawn_inside_a_shaded_group(player):
    def linked(a, b):
        return shows(player, NIGHT.join, player.area(a).union(player.area(b)).inflate(-40, -8))

    player.press("r")
    through(player, "r2c1", "r2c3")
    assert linked("r2c1", "r2c2")
    player.press("s")
    through(player, "r2c1", "r2c2")
    assert not linked("r2c1", "r2c2")
    assert linked("r2c2", "r2c3")


def test_a_piece_of_n_cells_gets_walls_that_are_not_stored(player):
    x, y = player.area("r2c2").midbottom
    player.press("r")
    through(player, "r2c1", "r2c8")
    assert player.colour_at((x, y)) != NIGHT.wall
    through(player, "r2c8", "r2c9")
    assert player.colour_at((x, y)) == NIGHT.wall
    assert all(
        write.value == JOIN for write in player.game.puzzle.start.writes_to_reach(player.game.marks)
    )


def test_colour_and_coral_show_with_shading(player):
    player.press("s")
    player.tap("r2c1")
    player.press("shift+right", "ctrl+shift+4")
    assert shows(player, NIGHT.shaded_cell_colours[3], player.area("r2c1"))
    assert shows(player, NIGHT.cell_colours[3], player.area("r2c2"))
    player.press("5")
    assert shows(player, NIGHT.coral_shade, player.area("r2c1"))
    assert shows(player, NIGHT.coral, player.area("r2c2"))


def test_one_outline_goes_round_the_whole_selection(player):
    through(player, "r7c4", "r7c5")
    first, second = player.area("r7c4"), player.area("r7c5")
    assert shows(player, NIGHT.outline, pygame.FRect(first.left, first.centery, 8, 2))
    assert shows(player, NIGHT.outline, pygame.FRect(first.right - 1, first.top, 2, 8))
    assert not shows(player, NIGHT.outline, pygame.FRect(second.left - 8, first.centery, 16, 2))


def test_the_selection_s_lines_and_its_digit_are_marked(player):
    player.write(r7c1=8)
    player.wait(1)
    top = [player.area(cell).midtop for cell in ("r7c5", "r8c5", "r9c5")]
    above, below, apart = (player.pixels(pygame.FRect(x, y - 2, 2, 4)) for x, y in top)
    assert above == below != apart
    assert shows(player, NIGHT.digit_highlight, player.area("r3c4"))


def test_joins_are_links_until_the_region_closes_and_the_piece_shows_its_size(player):
    def badge():
        x, y = player.area("r2c1").topright
        return player.pixels(pygame.FRect(x - 5, y - 5, 10, 10))

    x, y = player.area("r2c2").midright
    link = pygame.FRect(x + 3, y, 2, 16)
    player.press("r")
    through(player, "r2c1", "r2c4")
    four = badge()
    assert bytes(NIGHT.outline) in four
    assert shows(player, NIGHT.join, link)
    through(player, "r2c1", "r2c5")
    assert badge() != four
    through(player, "r2c1", "r2c9")
    assert not shows(player, NIGHT.join, link)
    assert bytes(NIGHT.outline) not in badge()[: len(four) // 3]


@pytest.mark.parametrize("window", sampled([(480, 800)], WINDOWS))
@pytest.mark.parametrize("cell", ["r8c2", "r5c4"])
def test_notes_corner_marks_and_arrows_keep_clear_of_each_other(cell, window):
    player = the_original(window)
    pixels = player.pixels(player.area(cell))
    blank = player.pixels(player.area("r7c5"))
    arrows = {n // 3 for n, (a, b) in enumerate(zip(pixels, blank, strict=True)) if a - b > 40}
    marks = []
    for modifier in "shift", "alt":
        chords = [f"{modifier}+{digit}" for digit in range(1, 10)]
        marks.append(changes(player, cell, lambda chords=chords: player.press(*chords)))
    assert all(marks)
    assert arrows
    assert not (marks[0] | marks[1]) & arrows


@pytest.mark.parametrize("seed", range(sampled(200, 5000) // 200))
def test_nothing_in_any_cell_overlaps(seed):
    rng = Random(seed)
    for _ in range(200):
        arrows = frozenset(rng.sample(list(COMPASS.values()), rng.randrange(7)))
        notes, corners = (2 * rng.choice([511, rng.randrange(512)]) for _ in range(2))
        spots = cell_layout.arranged(notes, corners, arrows, frozenset()).each
        boxes = [
            pygame.FRect(0, 0, spot.size * 0.62, spot.size * 0.73).move_to(center=spot[1:3])
            for spot in spots
        ]
        boxes += [
            pygame.FRect(0, 0, 0.2, 0.2).move_to(center=cell_layout.offset_of(a)) for a in arrows
        ]
        assert len(spots) == notes.bit_count() + corners.bit_count()
        assert all(pygame.FRect(-0.43, -0.43, 0.86, 0.86).contains(box) for box in boxes)
        assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))


def test_a_tag_leaves_the_notes_clear_and_its_two_strokes_differ_in_shape(player):
    player.press("s")
    through(player, "r7c4", "r7c5")
    inked = changes(player, "r7c4", lambda: player.press("shift+1", "shift+2", "shift+3"))
    player.press("n")
    renban = changes(player, "r7c4", lambda: player.press("space"))
    assert shows(player, NIGHT.renban, player.area("r7c5"))
    purple = player.pixels(player.area("r7c5"))
    whisper = changes(player, "r7c4", lambda: player.press("space"))
    green = player.pixels(player.area("r7c5"))
    assert inked and renban and whisper
    assert not inked & (renban | whisper)
    assert purple.count(bytes(NIGHT.renban)) > 1.4 * green.count(bytes(NIGHT.whisper)) > 0


@pytest.mark.parametrize(
    ("layer", "value"),
    [
        *((Layer.DIGITS, 5), (Layer.SHADING, SHADED), (Layer.SHADING, UNSHADED)),
        *(
            (Layer.EDGES, WALL),
            (Layer.EDGES, JOIN),
        ),
    ],
)
def test_what_a_hint_pencils_in_looks_unlike_the_player_s_own(player, layer, value):
    cell, board = player.cell("r7c4"), player.scene.board
    place = player.game.puzzle.grid.edge(cell, cell + 1) if layer.on_edges else cell
    write, area = Write(layer, place, value), player.area(cell).inflate(20, 20)
    ground = [Write(Layer.SHADING, cell, SHADED)] if layer is Layer.TAGS else []
    plain = replace(board.view, marks=board.view.marks.after(ground))
    pencilled = replace(plain, reason=Reason(pencilled=(write,)))
    looks = set()
    for board.view in plain, pencilled, replace(plain, marks=plain.marks.after([write])):
        looks.add(player.pixels(area))
    assert len(looks) == 3
