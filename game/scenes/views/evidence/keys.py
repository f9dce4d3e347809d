"""The colours and lettered badges that key a card's points to their marks on the board."""

from pygame import FRect

from game.ui.assets import Weight
from game.ui.canvas import Canvas, Style
from game.ui.layout import Point, inset
from game.ui.theme import Colour, Palette, rgb

TAG_LEADING = 1.3  # a tag's height, in sizes of its text

# None can be taken for coral, teal or the answer's gold.
_BY_NIGHT = tuple(map(rgb, (0x8FE0FF, 0xC8A2FF, 0xB9F27C, 0xFF8AD0)))
_BY_DAY = tuple(map(rgb, (0x0A55C4, 0x7626CC, 0x2F6A00, 0xAD1274)))


def key_colour(palette: Palette, index: int) -> Colour:
    return (_BY_NIGHT if palette.dark else _BY_DAY)[index]


def gold(palette: Palette) -> Colour:
    """The colour of lines that mark an answer, a goal or a supposition."""
    return palette.lantern if palette.dark else palette.lantern_edge


def draw_badge(canvas: Canvas, centre: Point, radius: float, text: str, colour: Colour) -> None:
    """Draw a letter or number on a disc, with a rim that sets it off from the board."""
    card = canvas.palette.card
    ink = canvas.palette.on_lantern if colour == canvas.palette.lantern else card
    canvas.discs([centre], radius + 1.2, card)
    canvas.discs([centre], radius, colour)
    canvas.glyphs(text, [centre], Style(radius * 1.4, Weight.FREDOKA_BOLD), ink)


def tag_plate(text: str, side: float) -> FRect:
    """The shape of a tag on a cell of this side."""
    size = max(10.0, side * 0.19)
    return FRect(0, 0, size * (0.53 * len(text) + 1), size * TAG_LEADING)


def draw_tag(canvas: Canvas, plate: FRect, text: str, colour: Colour) -> None:
    """Draw a word or two on a plate, with a rim like a badge's."""
    card = canvas.palette.card
    canvas.box(inset(plate, -1.2), card, plate.h / 2)
    canvas.box(plate, colour, plate.h / 2)
    canvas.glyphs(text, [plate.center], Style(plate.h / TAG_LEADING, Weight.FREDOKA), card)
