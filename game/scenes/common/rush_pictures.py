"""Draws Rush's heat gauge and medals, which its screens and Home share."""

from functools import lru_cache

import pygame
from pygame import FRect, Surface, Vector2

from game.progress.rush import FEVER, Medal
from game.ui import icons, sprites
from game.ui.assets import Weight
from game.ui.canvas import Canvas, Style
from game.ui.icons import Icon
from game.ui.layout import Point
from game.ui.theme import BLACK, WHITE, Colour, mix, rgb

HOT_PINK = rgb(0xF58BF0)
# By multiplier, from 0, which is a stun. All are light, for dark text.
HEAT_COLOURS = tuple(
    map(
        rgb,
        (0xA9A6BD, 0xB4B0F0, 0xAE9BFF, 0xC79BFF, 0xDE92FA, 0xF58BF0, 0xFFA6DE, 0xFFD9A8, 0xFFC940),
    )
)
MEDAL_COLOURS = {
    "Bronze": rgb(0xD9955A),
    "Silver": rgb(0xCDD3E6),
    "Gold": rgb(0xFFC940),
    "Diamond": rgb(0x9AD8FF),
}
RIBBON_COLOUR = rgb(0x8A5CF0)
RIBBON = Icon(
    (((3, 1), (9, 1), (15, 16), (9, 16), (3, 1)), ((21, 1), (15, 1), (9, 16), (15, 16), (21, 1))),
    filled=True,
)
RING_STEPS = 90


def heat_colour(multiplier: int) -> Colour:
    return HEAT_COLOURS[multiplier]


def draw_gauge(
    canvas: Canvas, area: FRect, text: str, share: float, multiplier: int, swell: float = 0
) -> None:
    """Draw a disc that grows and warms with the multiplier, in a ring that is `share` full."""
    palette, centre, radius = canvas.palette, area.center, area.w * 0.46
    colour, warmth = heat_colour(multiplier), max(0, multiplier - 1) / (FEVER - 1)
    canvas.glow([centre], radius * 1.5, colour, 0.75 * warmth)
    _draw_ring(canvas, centre, radius, share)
    disc = radius * (0.6 + 0.22 * warmth + 0.1 * swell)
    canvas.discs([centre], disc + 1.5, palette.on_lantern if not palette.dark else colour)
    face = FRect(0, 0, 2 * disc, 2 * disc).move_to(center=centre)
    canvas.gradient(face, mix(colour, WHITE, 0.35), colour, disc)
    canvas.glyphs(text, [centre], Style(disc * 0.85, Weight.FREDOKA_BOLD), palette.on_lantern)


def draw_medal(canvas: Canvas, centre: Point, side: float, medal: Medal, won: bool = True) -> None:
    """Draw a medal on its ribbon, `side` high. One that is still to be won is dull."""
    palette, (x, y), radius = canvas.palette, centre, side * 0.35
    metal, ribbon = MEDAL_COLOURS[medal.name], RIBBON_COLOUR
    if not won:
        metal, ribbon = mix(palette.track, metal, 0.25), palette.track
    middle = [(x, y + side * 0.15)]
    canvas.glow(middle, radius * 2, metal, 0.5 * won)
    canvas.icon(RIBBON, (x, y - side * 0.19), side * 0.62, ribbon, thickness=1)
    canvas.discs(middle, radius, mix(metal, BLACK, 0.3))
    canvas.discs(middle, radius * 0.88, metal)
    canvas.discs(middle, radius * 0.7, mix(metal, BLACK, 0.15))
    canvas.icon(icons.STAR, middle[0], radius * 1.05, mix(metal, WHITE, 0.6 * won))


def _draw_ring(canvas: Canvas, centre: Point, radius: float, share: float) -> None:
    """Draw a ring that is filled clockwise from the top."""
    palette, scale = canvas.palette, canvas.scale
    half, cap = round(radius * scale), max(1, round(radius * 0.05 * scale))
    corner = round(centre[0] * scale) - half, round(centre[1] * scale) - half
    canvas.blits.append((sprites.disc(2 * half, palette.track, 2 * cap), corner))
    if steps := round(share * RING_STEPS):
        canvas.blits.append((_arc(half, cap, palette.ink, 360 * steps / RING_STEPS), corner))


@lru_cache(maxsize=2)
def _arc(half: int, cap: int, colour: Colour, degrees: float) -> Surface:
    """Part of a ring, with round ends of radius `cap`."""
    sprite, middle = sprites.disc(2 * half, colour, 2 * cap).copy(), Vector2(half, half)
    rest = [Vector2(0, -2 * half).rotate(degrees + (360 - degrees) * n / 6) for n in range(7)]
    if degrees < 360:
        pygame.draw.polygon(sprite, (*colour, 0), [middle, *(middle + ray for ray in rest)])
    for angle in 0, degrees:
        x, y = middle + Vector2(0, cap - half).rotate(angle)
        sprite.blit(sprites.disc(2 * cap, colour), (round(x - cap), round(y - cap)))
    return sprite
