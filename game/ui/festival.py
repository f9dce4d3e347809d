"""Draws the festival's ornaments: lanterns, stars, fireworks and the moon."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import cos, sin, tau

from pygame import FRect

from game.ui import icons
from game.ui.assets import Weight
from game.ui.canvas import Canvas, Style
from game.ui.icons import Icon
from game.ui.layout import Point, centred, inset
from game.ui.theme import WHITE, Colour, luminance, mix, rgb

# None of them can be taken for coral or teal.
FIREWORK_COLOURS = tuple(map(rgb, (0xFFC940, 0x7CC4FF, 0xC79BFF, 0xF58BF0)))
DAY_FIREWORK_COLOURS = tuple(map(rgb, (0xD98A00, 0x1565E0, 0x7A3BE0, 0xC42BC0)))
MOONLIGHT, SUNLIGHT = rgb(0xFFF4DE), rgb(0xFFF9D6)
# A lit lantern has caps, so that it differs from a plain dot without colour vision.
CAPS = Icon((((9, 2), (15, 2), (15, 22), (9, 22), (9, 2)),), filled=True)

BALLOON = Icon(
    (
        (
            (8.5, 21),
            (4, 8),
            (5, 4.5),
            (8, 2.5),
            (12, 2),
            (16, 2.5),
            (19, 4.5),
            (20, 8),
            (15.5, 21),
            (8.5, 21),
        ),
    ),
    filled=True,
)


def draw_dot(canvas: Canvas, centre: Point, radius: float, lit: bool = True) -> None:
    """Draw a dot as the board does, for use in small pictures."""
    if lit:
        canvas.glow([centre], radius * 3.4, canvas.palette.lantern, 0.6)
    (draw_lit_dots if lit else draw_unlit_dots)(canvas, [centre], radius)


def draw_unlit_dots(canvas: Canvas, centres: Sequence[Point], radius: float) -> None:
    palette = canvas.palette
    canvas.discs(centres, radius * 1.28, palette.gap if palette.dark else palette.card)
    canvas.discs(centres, radius, palette.ink)


def draw_lit_dots(canvas: Canvas, centres: Sequence[Point], radius: float) -> None:
    """Draw dots as small lanterns. The caller adds the light around them."""
    palette, radius = canvas.palette, radius * 1.15
    for centre in centres:
        canvas.icon(CAPS, centre, radius * 3.2, palette.cord, thickness=3.5)
        canvas.icon(CAPS, centre, radius * 3.2, palette.lantern_edge, thickness=0.5)
    canvas.discs(centres, radius * 1.16, palette.cord)
    canvas.discs(centres, radius, palette.lantern)
    canvas.glow(centres, radius * 1.1, WHITE, 1)


def draw_lantern(canvas: Canvas, area: FRect, fill: Colour, ink: Colour, text: str = "") -> None:
    """Draw a paper lantern, with its caps just outside the area. The caller adds any glow."""
    palette, radius = canvas.palette, area.w * 0.48
    canvas.box(centred(area, area.w * 0.46, area.h * 1.18), palette.cord, area.w * 0.07)
    canvas.gradient(area, mix(fill, WHITE, 0.3 * luminance(fill) + 0.07), fill, radius)
    if palette.outlined:
        canvas.box(area, palette.frame, radius, width=1.5)
    for share in -0.29, 0.29:
        rib = centred(area, area.w * 0.84, 1).move(0, area.h * share)
        canvas.box(rib, mix(fill, palette.cord, 0.14))
    if text:
        canvas.glyphs(text, [area.center], Style(area.w * 0.48, Weight.FREDOKA), ink)


def draw_sky_lantern(canvas: Canvas, centre: Point, side: float) -> None:
    """Draw a paper lantern that floats. High contrast has no such scenery."""
    palette, (x, y) = canvas.palette, centre
    if not palette.outlined:
        canvas.glow([centre], side * 1.5, palette.lantern, 0.55)
        canvas.icon(BALLOON, (x, y + side / 14), side, palette.lantern_edge, thickness=3)
        canvas.icon(BALLOON, centre, side, palette.lantern, thickness=3)
        canvas.glow([(x, y + side * 0.2)], side * 0.42, WHITE, 1)


def draw_star(canvas: Canvas, centre: Point, side: float, earned: bool = True) -> None:
    """Draw a star, which glows if it is earned."""
    palette = canvas.palette
    if earned:
        canvas.glow([centre], side, palette.lantern, 0.35)
        canvas.icon(icons.STAR, (centre[0], centre[1] + side / 18), side, palette.lantern_edge)
    canvas.icon(icons.STAR, centre, side, palette.star if earned else palette.track)


def firework_colour(canvas: Canvas, turn: int) -> Colour:
    """The colours come round in turn, and are darker by day."""
    colours = FIREWORK_COLOURS if canvas.palette.dark else DAY_FIREWORK_COLOURS
    return colours[turn % len(colours)]


def draw_firework(
    canvas: Canvas, centre: Point, radius: float, age: float, colour: Colour, rays: int = 14
) -> None:
    """Draw one burst. `age` runs from 0 to 1; at 0.5 it makes a good still picture."""
    if not 0 < age < 1:
        return
    x, y = centre
    reach, droop = radius * (1 - (1 - age) ** 3), radius * 0.2 * age**2
    spark = max(1.4, radius / 26) * min(1, 3 * (1 - age))
    canvas.glow([centre], radius * 0.8, colour, 0.5 * (1 - age))
    for step in range(6):  # each ray is a trail of sparks, largest at its tip
        out, turn = reach * (1 - 0.075 * step), 0.0
        if step == 5:
            out, turn = reach * 0.42, tau / rays / 2
        spots = [(x + out * across, y + out * down + droop) for across, down in _rays(rays, turn)]
        tip = step == 0 and canvas.palette.dark
        canvas.discs(spots, spark * (1 - 0.11 * step), WHITE if tip else colour)


@cache
def _rays(count: int, turn: float) -> list[Point]:
    """Directions that are evenly spread round a circle, from the angle `turn`."""
    angles = (tau * ray / count + turn for ray in range(count))
    return [(cos(angle), sin(angle)) for angle in angles]


@dataclass
class Moon:
    """The moon, or by day the sun. A scene places it where it has no text."""

    centre: Point
    radius: float = 30

    def draw(self, canvas: Canvas) -> None:
        if canvas.palette.outlined:
            return
        dark, (x, y), radius = canvas.palette.dark, self.centre, self.radius
        light = MOONLIGHT if dark else SUNLIGHT
        canvas.glow([self.centre], radius * 3, light, 0.4 if dark else 0.9)
        canvas.discs([self.centre], radius, light)
        if dark:
            crater = mix(light, canvas.palette.tile_edge, 0.25)
            for across, down, size in (-0.35, -0.25, 0.2), (0.3, 0.3, 0.26), (0.25, -0.45, 0.11):
                canvas.discs([(x + across * radius, y + down * radius)], size * radius, crater)


def draw_tile(canvas: Canvas, area: FRect, text: str = "", given: bool = False) -> None:
    """Draw a raised tile like those on the board, for use in small pictures."""
    palette, depth = canvas.palette, max(1.5, area.h * 0.08)
    fill, edge, ink = (
        (palette.given, palette.given_edge, palette.on_given)
        if given
        else (palette.tile, palette.tile_edge, palette.on_tile)
    )
    face = inset(area, 0, depth / 2).move(0, -depth / 2)
    canvas.box(area, edge, area.h * 0.18)
    canvas.box(face, fill, area.h * 0.18)
    if palette.outlined:
        canvas.box(area, palette.frame, area.h * 0.18, width=1)
    if text:
        canvas.glyphs(text, [face.center], Style(area.h * 0.62, Weight.FREDOKA), ink)


def draw_icon_tile(canvas: Canvas, area: FRect, icon: Icon) -> None:
    """Draw a given's tile with an icon in place of the digit."""
    draw_tile(canvas, area, given=True)
    centre = area.centerx, area.centery - area.h * 0.04
    canvas.icon(icon, centre, area.w * 0.6, canvas.palette.on_given)
