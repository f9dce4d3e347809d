import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ui.canvas import Canvas
from game.ui.renderer import Renderer
from game.ui.theme import NIGHT, THEMES

SIZE = (900, 500)
RED, BLUE = (200, 0, 0), (0, 0, 200)
BOXES = [
    (pygame.FRect(x, y, w, h), colour, radius)
    for (x, y, w, h) in [(-9, -9, 60, 60), (30, 30, 70, 70), (20, 60, 801, 333), (850, 450, 90, 90)]
    for colour, radius in [(RED, 0), (BLUE, 12)]
]


def canvas_of(boxes, palette=NIGHT):
    canvas = Canvas(SIZE, 1, palette)
    for box in boxes:
        canvas.box(*box)
    return canvas


def shown(*canvases):
    surface, projector = pygame.Surface(SIZE), Renderer()
    for canvas in canvases:
        projector.show(canvas, surface)
    return surface


@given(*[st.lists(st.sampled_from(BOXES), max_size=4)] * 2)
def test_nothing_of_the_last_frame_shows(first, second):
    after_another = shown(canvas_of(first), canvas_of(second)).get_buffer().raw
    assert bool(after_another == shown(canvas_of(second)).get_buffer().raw)


def test_things_that_only_change_places_in_the_stack_are_painted_again():
    surface = shown(canvas_of(BOXES[2:4]), canvas_of(BOXES[3:1:-1]))
    assert surface.get_at((60, 60))[:3] == RED


def test_another_theme_paints_the_ground_again():
    surface = shown(canvas_of([]), canvas_of([], THEMES["light"]))
    assert surface.get_at((0, 0))[:3] == THEMES["light"].background


@pytest.mark.parametrize("forgets", [False, True])
def test_what_has_not_changed_is_left_alone_unless_it_may_be_lost(forgets):
    surface, projector = pygame.Surface(SIZE), Renderer()
    projector.show(canvas_of(BOXES[:1]), surface)
    surface.set_at((800, 20), RED)
    if forgets:
        projector.invalidate()
    projector.show(canvas_of(BOXES[1:2]), surface)
    assert surface.get_at((20, 20))[:3] == BLUE
    assert surface.get_at((800, 20))[:3] == (NIGHT.background if forgets else RED)


def test_a_large_box_is_tiled_to_the_pixel():
    area = pygame.Rect(BOXES[4][0])
    mask = pygame.mask.from_threshold(shown(canvas_of(BOXES[4:5])), RED, (1, 1, 1))
    assert (mask.get_bounding_rects(), mask.count()) == ([area], area.w * area.h)


def test_a_change_of_order_in_one_corner_leaves_the_rest_alone():
    surface, projector = pygame.Surface(SIZE), Renderer()
    projector.show(canvas_of([BOXES[6], BOXES[2], BOXES[3]]), surface)
    surface.set_at((880, 480), BLUE)
    projector.show(canvas_of([BOXES[6], BOXES[3], BOXES[2]]), surface)
    assert (surface.get_at((60, 60))[:3], surface.get_at((880, 480))[:3]) == (RED, BLUE)
