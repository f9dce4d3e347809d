"""The celebration of a finished chapter: its lanterns light in turn, under fireworks."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from pygame import FRect

from game.progress.journey import ALL_PUZZLES, LENGTH, Chapter, Progress
from game.progress.stars import MOST_STARS
from game.scenes import routes
from game.scenes.journey.chapter_card import route_via_lesson
from game.scenes.journey.lanterns import Breeze, Lantern, lantern_string
from game.scenes.journey.sky_choice import sky_button
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.ui.assets import Weight
from game.ui.buttons import Button, Look
from game.ui.canvas import Canvas, Style
from game.ui.festival import draw_firework, firework_colour
from game.ui.input import Action
from game.ui.layout import centred, columns, inset, rows
from game.ui.route import Route
from game.ui.skies import SKIES
from game.ui.widgets import BODY, HEADING, Card, Drawing, Label, Widget

LIGHTING = 0.16  # seconds from one lantern to the next
BURSTS, BURST_GAP, BURST = 15, 0.3, 1.5  # how many, the seconds between them, and of each
STILL = (BURSTS - 1) * BURST_GAP + BURST * 0.36  # the show stops here, its last bursts open


class ChapterCompleteScene(Scene):
    def __init__(self, session: Session, chapter: Chapter) -> None:
        super().__init__(session)
        self._chapter, self._progress = chapter, session.store.records.journey()
        still = session.settings.reduced_motion
        self._seconds, self._breeze = STILL if still else 0.0, Breeze(still)
        session.speaker.play("chapter")

    def sky(self) -> int:
        return self._chapter.sky

    def default_button(self) -> str:
        return "onward"

    def update(self, seconds: float) -> Route | None:
        self._breeze.update(seconds)
        if self._seconds < STILL:
            lit, self._seconds = self._lit, min(STILL, self._seconds + seconds)
            self.needs_drawing = True
            if self._lit != lit:
                self.refresh()
        return super().update(seconds)

    def compose(self) -> Iterator[Widget]:
        screen, palette, chapter = self.session.screen, self.session.palette, self._chapter
        heights = [None, 56, 28, 150, 160 if screen.portrait else 92, 56]
        sky, title, below, string, prize, keys = rows(screen.page(760, 768), heights, 8)
        yield Drawing(lambda canvas: self._draw_fireworks(canvas, sky))
        whole = self._progress.solved == len(ALL_PUZZLES)
        words = "Journey complete!" if whole else f"Chapter {chapter.number} complete!"
        yield Label(title, words, Style(44, Weight.FREDOKA_BOLD), palette.accent)
        stars = sum(self._progress.best.get(entry, 0) for entry in chapter.puzzles)
        yield Label(below, f"{chapter.title} · {stars} of {MOST_STARS * LENGTH} stars", HEADING)
        yield from self._lanterns(string)
        yield from self._prize(centred(prize, min(prize.w, 560), prize.h - 8))
        yield from self._keys(centred(keys, min(keys.w, 560), keys.h))

    @property
    def _lit(self) -> int:
        return min(LENGTH, int(self._seconds / LIGHTING))

    def _lanterns(self, area: FRect) -> Iterator[Widget]:
        best, chapter = self._progress.best, self._chapter
        lit = Progress({e: best[e] for e in chapter.puzzles[: self._lit] if e in best})
        ends = 0, self.session.screen.area.right
        for widget in lantern_string(area, ends, chapter, lit, None, self._breeze, lambda _: None):
            if isinstance(widget, Lantern):  # only a picture here, and not a button
                yield Drawing(replace(widget, locked=False).draw)
            else:
                yield widget

    def _prize(self, area: FRect) -> Iterator[Widget]:
        inside = inset(area, 18, 14)
        if self.session.screen.portrait:
            words, key = rows(inside, [None, 56])
        else:
            words, key = columns(inside, [None, 170], 14)
        name, use = rows(centred(words, words.w, 50), [28, None], 0)
        yield Card(area)
        yield Label(name, f"This sky is yours: {SKIES[self._chapter.sky].name}", HEADING)
        text = "Choose it for free play, now or in Chapters."
        if self.session.settings.sky == self._chapter.sky:
            text = "You will see it in free play."
        yield Label(use, text, BODY._replace(size=14), self.session.palette.muted)
        yield sky_button(key, self.session, self._chapter, self._progress)

    def _keys(self, area: FRect) -> Iterator[Widget]:
        home, onward = columns(area, [140, None])
        route: Route = routes.Journey(self._chapter)
        label, caption = "See your Journey", ""
        if entry := self._progress.next:
            route = route_via_lesson(self.session, entry, self._progress)
            label, caption = f"On to chapter {entry.chapter.number}", entry.chapter.title
        yield Button(home, "home", "Home", routes.Home, size=18, shortcut=Action.BACK)
        yield Button(
            onward, "onward", label, lambda: route, caption=caption, size=20, look=Look.PRIMARY
        )

    def _draw_fireworks(self, canvas: Canvas, area: FRect) -> None:
        chance = Random(self._chapter.number)
        for burst in range(BURSTS):
            radius = min(area.h / 2, area.w / 5) * chance.uniform(0.75, 1)
            room = inset(area, radius, radius)
            across = (0.5, 0, 1, 0.25, 0.75)[(BURSTS - 1 - burst) % 5]
            centre = room.x + room.w * across, room.y + room.h * chance.random()
            age = (self._seconds - burst * BURST_GAP) / BURST
            draw_firework(canvas, centre, radius, age, firework_colour(canvas, burst), rays=18)
