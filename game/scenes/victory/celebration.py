"""The victory scene's animation and sounds: stars that appear in turn, and confetti."""

from math import inf, pi, sin

from pygame import FRect

from game.progress.stars import MOST_STARS
from game.scenes.session import Session
from game.ui import icons
from game.ui.canvas import Canvas
from game.ui.confetti import Confetti
from game.ui.layout import centred, columns

STAR_INTERVAL = 0.3  # seconds
STAR_SIDES = (52, 64, 52)
FANFARE_VOLLEYS = 3


class Celebration:
    """A `fanfare` sound adds more confetti. With Reduced motion, only the sounds play."""

    def __init__(self, session: Session, stars: int, fanfare: str | None) -> None:
        self._session = session
        self._stars = stars
        self._still = session.settings.reduced_motion
        self._confetti = Confetti(FANFARE_VOLLEYS if fanfare else 1, session.chance)
        self._sounds = [f"star{number + 1}" for number in range(stars)]
        self._sounds += filter(None, [fanfare])
        self._seconds = 0.0
        self._sounds_played = 0

    def update(self, seconds: float) -> bool:
        """Advance the animation and the sounds. Returns whether it needs drawing again."""
        moving = self._animation_time < self._confetti.duration
        self._seconds += seconds
        if self._sounds_played < min(len(self._sounds), self._seconds / STAR_INTERVAL - 0.5):
            self._session.speaker.play(self._sounds[self._sounds_played])
            self._sounds_played += 1
        return moving

    def draw_stars(self, area: FRect, canvas: Canvas) -> None:
        slots = columns(centred(area, 200, area.h), MOST_STARS)
        for index, (slot, side) in enumerate(zip(slots, STAR_SIDES, strict=True)):
            centre = slot.centerx, slot.bottom - side / 2 - (side - min(STAR_SIDES)) / 3
            canvas.icon(icons.STAR, centre, side - 3, canvas.palette.track)
            grown = min(1, self._animation_time / STAR_INTERVAL - index)
            if index < self._stars and grown > 0:
                swell = round(8 * (grown + 0.6 * sin(pi * grown))) / 8  # few sizes, few sprites
                canvas.icon(icons.STAR, centre, side * swell, canvas.palette.star)

    def draw_confetti(self, canvas: Canvas) -> None:
        self._confetti.draw(canvas, self._session.screen.area, self._animation_time)

    @property
    def _animation_time(self) -> float:
        return inf if self._still else self._seconds
