"""The victory scene's animation and sounds: a headline, stars in turn, and fireworks."""

from math import inf, pi, sin

from pygame import FRect

from game.progress.stars import MOST_STARS
from game.scenes.session import Session
from game.ui.canvas import Align, Canvas
from game.ui.festival import draw_star
from game.ui.fireworks import Fireworks
from game.ui.layout import centred, columns
from game.ui.tile_words import draw_tile_word

STAR_INTERVAL = 0.3  # seconds
STAR_SIDES = (48, 60, 48)
ROCKETS, FANFARE_ROCKETS = 6, 10


class Celebration:
    """A `fanfare` sound adds more fireworks. Reduced motion leaves only it and the stars."""

    def __init__(self, session: Session, stars: int, fanfare: str | None) -> None:
        self._session = session
        self._stars = stars
        self.fireworks = Fireworks(FANFARE_ROCKETS if fanfare else ROCKETS, session.chance)
        self._sounds = [f"star{number + 1}" for number in range(stars)]
        self._sounds += filter(None, [fanfare])
        self._seconds = 0.0
        self._sounds_played = 0

    def update(self, seconds: float) -> bool:
        """Advance the animation and the sounds. Returns whether it needs drawing again."""
        before, speaker = self._animation_time, self._session.speaker
        self._seconds += seconds
        if self._sounds_played < min(len(self._sounds), self._seconds / STAR_INTERVAL - 0.5):
            speaker.play(self._sounds[self._sounds_played])
            self._sounds_played += 1
        if self.fireworks.bursts_by(self._animation_time) > self.fireworks.bursts_by(before):
            speaker.play("firework")
        return before < self.fireworks.duration

    def draw_headline(self, area: FRect, canvas: Canvas) -> None:
        draw_tile_word("Solved!", "!", area, Align.CENTRE, canvas, self._animation_time)

    def draw_stars(self, area: FRect, canvas: Canvas) -> None:
        slots = columns(centred(area, 190, area.h), MOST_STARS)
        for index, (slot, side) in enumerate(zip(slots, STAR_SIDES, strict=True)):
            centre = slot.centerx, slot.bottom - side / 2 - (side - min(STAR_SIDES)) / 3
            draw_star(canvas, centre, side - 3, earned=False)
            grown = min(1, self._animation_time / STAR_INTERVAL - index)
            if index < self._stars and grown > 0:
                swell = round(8 * (grown + 0.6 * sin(pi * grown))) / 8  # few sizes, few sprites
                draw_star(canvas, centre, side * swell)

    def draw_fireworks(self, canvas: Canvas) -> None:
        self.fireworks.draw(canvas, self._animation_time)

    @property
    def _animation_time(self) -> float:
        return inf if self._session.settings.reduced_motion else self._seconds
