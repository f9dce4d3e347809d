"""The time above Rush's board: a clock, and a fuse that burns down."""

from pygame import FRect

from game.progress.rush import SECONDS, Run
from game.scenes.common.rush_pictures import HOT_PINK
from game.scenes.common.wording import countdown_text
from game.ui.canvas import Canvas
from game.ui.festival import draw_firework
from game.ui.layout import centred, columns
from game.ui.theme import WHITE, mix
from game.ui.widgets import Clock

HURRY = 10  # seconds left
HEIGHT = 16
FLICKERS = 12  # of the spark, each second


def draw_time_bar(canvas: Canvas, area: FRect, run: Run, still: bool) -> None:
    palette, hurry = canvas.palette, run.seconds_left <= HURRY
    beat = round(4 * (run.seconds_left % 1) ** 3) / 4 if hurry and not still else 0
    clock, track = columns(area, [68, None], 6)
    ink = palette.on_lantern if hurry else palette.ink
    if hurry:
        canvas.box(centred(clock, clock.w + 6 * beat, 36 + 6 * beat), HOT_PINK, 12)
    Clock(clock, countdown_text(run.seconds_left).removeprefix("0"), ink, 27).draw(canvas)
    track = centred(track, track.w - 8, HEIGHT)
    canvas.box(track, palette.card, HEIGHT / 2)
    canvas.box(track, palette.card_edge, HEIGHT / 2, width=1)
    if run.over:
        return
    left = int(run.seconds_left) if still else run.seconds_left
    fuse = track.move_to(w=HEIGHT + (track.w - HEIGHT) * left / SECONDS)
    colour = mix(HOT_PINK, WHITE, beat / 2) if hurry else palette.lantern
    canvas.box(fuse, colour, HEIGHT / 2)
    flicker = 0 if still else int(run.seconds_left * FLICKERS) % 3
    tip = fuse.right - HEIGHT / 2, fuse.centery
    spark = colour if palette.dark else palette.lantern_edge
    draw_firework(canvas, tip, 19, 0.35 + 0.1 * flicker, spark, rays=9 + flicker)
