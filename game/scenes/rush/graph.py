"""Draws a run's score over time, against the best run and the medals."""

from dataclasses import dataclass
from functools import lru_cache
from math import inf

import pygame
from pygame import FRect, Surface

from game.progress.rush import MEDALS, PACE_STEP, SECONDS, next_medal
from game.scenes.common.rush_pictures import draw_medal
from game.ui.canvas import Align, Canvas
from game.ui.layout import Point, centred, columns, inset, rows
from game.ui.theme import Colour
from game.ui.widgets import SMALL

OVERSAMPLE = 2
MEDAL_SIDE = 18
STEPS = SECONDS // PACE_STEP


@dataclass
class Graph:
    area: FRect
    scores: tuple[int, ...]  # from 0, one for each PACE_STEP
    best: tuple[int, ...]  # likewise; empty if there is no other run
    best_name: str
    shown: float  # the share of this run that has been drawn so far

    def draw(self, canvas: Canvas) -> None:
        palette = canvas.palette
        legend, plot, times = rows(self.area, [20, None, 18], 6)
        medals, plot = columns(inset(plot, 6, 4), [22, None], 4)
        highest = max(*self.scores, *self.best)
        goal = next_medal(self.scores[-1])
        top = max(highest, goal.score if goal else 0) * 1.06
        canvas.box(FRect(plot.x, plot.bottom, plot.w, 1.5), palette.track)
        above = -inf
        for medal in reversed(MEDALS):
            y = plot.bottom - plot.h * medal.score / top
            if medal.score > top or y < above + MEDAL_SIDE * 0.7:  # the discs would overlap
                continue
            above = y
            canvas.box(FRect(plot.x, y, plot.w, 1), palette.track)
            draw_medal(canvas, (medals.centerx, y - 3), MEDAL_SIDE, medal)
        for minute, across in enumerate((0, 1 / 3, 2 / 3, 0.97)):
            spot = plot.x + plot.w * across, times.centery
            canvas.glyphs(f"{minute}:00", [spot], SMALL, palette.muted)
        lines = {"This run": (self.scores, palette.accent, self.shown, 3.5)}
        if self.best:
            lines = {self.best_name: (self.best, palette.muted, 1, 1.5), **lines}
        slots = columns(centred(legend, 130 * len(lines), legend.h), len(lines))
        for (name, (scores, colour, shown, width)), slot in zip(lines.items(), slots, strict=True):
            key, words = columns(slot, [22, None], 6)
            canvas.box(centred(key, key.w, width), colour, width / 2)
            canvas.text(name, words, SMALL, palette.ink, Align.START)
            points = tuple((min(1, at / STEPS), 1 - score / top) for at, score in enumerate(scores))
            _draw_line(canvas, plot, points, colour, width, shown)


def _draw_line(
    canvas: Canvas,
    plot: FRect,
    points: tuple[Point, ...],
    colour: Colour,
    width: float,
    shown: float,
) -> None:
    """Draw the first share of a line, whose points are in shares of the plot, and its head."""
    scale, (across, down) = canvas.scale, points[round((len(points) - 1) * shown)]
    thickness = max(1, round(width * scale))
    sprite = _line(points, (round(plot.w * scale), round(plot.h * scale)), colour, thickness)
    part = sprite.subsurface(
        0, 0, thickness + across * (sprite.width - 2 * thickness), sprite.height
    )
    canvas.blits.append(
        (part, (round(plot.x * scale) - thickness, round(plot.y * scale) - thickness))
    )
    canvas.discs([(plot.x + plot.w * across, plot.y + plot.h * down)], width + 2, colour)


@lru_cache(maxsize=2)
def _line(points: tuple[Point, ...], size: tuple[int, int], colour: Colour, width: int) -> Surface:
    """A smooth line, with a margin of its own width."""
    whole = size[0] + 2 * width, size[1] + 2 * width
    large = Surface((whole[0] * OVERSAMPLE, whole[1] * OVERSAMPLE), pygame.SRCALPHA)
    large.fill((*colour, 0))
    spots = [
        ((x * size[0] + width) * OVERSAMPLE, (y * size[1] + width) * OVERSAMPLE) for x, y in points
    ]
    pygame.draw.lines(large, colour, False, spots, width * OVERSAMPLE)
    for spot in spots:
        pygame.draw.circle(large, colour, spot, width * OVERSAMPLE / 2)
    return pygame.transform.smoothscale(large, whole)
