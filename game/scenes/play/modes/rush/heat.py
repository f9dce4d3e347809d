"""Shows Rush's heat in the sky, the board's frame and the fireworks behind the board."""

from dataclasses import dataclass
from random import Random

from pygame import FRect

from game.progress.rush import FEVER, Run
from game.scenes.common.rush_pictures import heat_colour
from game.scenes.views.geometry import Geometry
from game.ui.brush import Brush, Tints
from game.ui.canvas import Canvas
from game.ui.festival import draw_firework, firework_colour
from game.ui.layout import Point, inset
from game.ui.skies import SKIES, Sky
from game.ui.theme import WHITE, mix, rgb

FIREWORK_SECONDS = 1.1
FEVER_INTERVAL = 0.4  # seconds between a fever's fireworks
FRAME_GROWTH = 7  # points, at the top multiplier
BEAT = 0.45  # seconds, as in the music
HEAT_STAGES = (0, 1, 1, 2, 2, 3, 3, 4)  # of the sky and the music, by multiplier

FEVER_NIGHT = Tints(*map(rgb, (0x2C085E, 0x921880, 0x741A8C, 0x3E0E68)))
# The hills are blue by day, as green would turn grey on its way to violet.
COLD_DAY = Tints(*map(rgb, (0x8CCBFF, 0xE2F0FF, 0xB4D0FA, 0x9DBBF2)))
FEVER_DAY = Tints(*map(rgb, (0xE3B0FF, 0xFFD6F8, 0xE9B2F2, 0xD49AEA)))


def _bare_hills(brush: Brush) -> None:
    """A landscape with no landmark, which would stand behind the gauge."""
    brush.ridge(brush.far, 65, 4, 19)
    brush.ridge(brush.near, 76, 3, 14, phase=2)


def _sky_at(share: float) -> Sky:
    def toward(cold: Tints, hot: Tints) -> Tints:
        return Tints(*(mix(a, b, share) for a, b in zip(cold, hot, strict=True)))

    night, day = toward(SKIES[0].night, FEVER_NIGHT), toward(COLD_DAY, FEVER_DAY)
    return Sky("Rush", _bare_hills, night, day)


HEAT_SKIES = tuple(map(_sky_at, (0, 0.2, 0.4, 0.6, 1)))


def heat_stage(run: Run) -> int:
    """The heat from 0 to 4, which is a fever."""
    return HEAT_STAGES[run.multiplier - 1]


@dataclass
class _Firework:
    place: Point  # in shares of the area's width and height
    radius: float
    turn: int  # decides its colour
    age: float = 0


class RushFireworks:
    """Bursts for finished lines and boards, and all through a fever."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._live: list[_Firework] = []
        self._launched = 0
        self._until_next = 0.0
        self._scatter = Random(run.boards)

    def launch(self, count: int) -> None:
        """Start bursts at the left and the right by turns, clear of the score between them."""
        for index in range(count):
            self._launched += 1
            across = self._scatter.uniform(0.04, 0.13)
            place = across if self._launched % 2 else 1 - across, self._scatter.uniform(0.14, 0.28)
            radius = self._scatter.choice((40, 52))
            self._live.append(_Firework(place, radius, self._launched, age=-0.12 * index))

    def update(self, seconds: float) -> None:
        for firework in self._live:
            firework.age += seconds / FIREWORK_SECONDS
        self._live = [firework for firework in self._live if firework.age < 1]
        self._until_next -= seconds
        if self._run.fever and not self._run.over and self._until_next <= 0:
            self._until_next = FEVER_INTERVAL
            self.launch(1)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        for firework in self._live:
            across, down = firework.place
            centre = area.x + area.w * across, area.y + area.h * down
            colour = firework_colour(canvas, firework.turn)
            draw_firework(canvas, centre, firework.radius, firework.age, colour)


def draw_frame(canvas: Canvas, board: Geometry, run: Run, still: bool) -> None:
    """Draw over the board's frame. It thickens and warms with the heat, and throbs in a fever.

    In a stun it is coral, and thins as the stun wears off, so that the eyes can stay on the board.
    """
    if run.stun:
        colour = canvas.palette.coral
        growth: float = 0 if still else round(FRAME_GROWTH * run.stun / run.full_stun)
    elif run.multiplier > 1:
        throb = round(2 * (run.seconds_left / BEAT % 1)) / 8 if run.fever and not still else 0
        colour = mix(heat_colour(run.multiplier), WHITE, throb)
        growth = FRAME_GROWTH * (run.multiplier - 1) / (FEVER - 1)
    else:
        return
    radius = board.frame_radius + growth
    canvas.box(inset(board.frame, -growth), colour, radius, board.border + growth)
