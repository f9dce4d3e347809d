"""The Learn screen, which lists the lessons."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from pygame import FRect

from game.puzzle.kinds import KINDS
from game.puzzle.model import Level
from game.puzzle.teaching.course import LESSONS
from game.puzzle.teaching.lesson import Lesson
from game.scenes import routes
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.ui import icons
from game.ui.buttons import Button, Look, titled_page
from game.ui.canvas import Align
from game.ui.layout import GAP, centred, inset, rows, tiles
from game.ui.widgets import HEADING, SMALL, Card, Label, Symbol, Widget

HEADING_HEIGHT = 28


class LearnScene(Scene):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._scores = session.store.lessons.done()

    def compose(self) -> Iterator[Widget]:
        screen = self.session.screen
        body = yield from titled_page(screen.page(900, 768), "Learn", routes.Home())
        across = 3 if screen.portrait else 4
        downs = {kind: ceil(len(KINDS[kind].lessons) / across) for kind in KINDS}
        pitch = (body.h - (HEADING_HEIGHT + GAP) * len(KINDS) + GAP) / sum(downs.values())
        heights = [HEADING_HEIGHT + pitch * down for down in downs.values()]
        for (kind, down), area in zip(downs.items(), rows(body, heights), strict=True):
            heading, below = rows(area, [HEADING_HEIGHT, None])
            yield from self._heading(kind, inset(heading, 4, 0))
            for lesson, tile in zip(KINDS[kind].lessons, tiles(below, across, down), strict=False):
                yield from self._tile(lesson, tile)

    def default_button(self) -> str | None:
        """A lesson that was left half done, or else the first that is still to do."""
        to_do = [name for name, lesson in LESSONS.items() if not self._is_done(lesson)]
        return max(to_do, key=lambda name: bool(self._scores.get(name)), default=None)

    def _heading(self, kind: str, area: FRect) -> Iterator[Widget]:
        lessons, muted = KINDS[kind].lessons, self.session.palette.muted
        done = f"{sum(map(self._is_done, lessons))} of {len(lessons)} done"
        yield Label(area, KINDS[kind].title, HEADING, across=Align.START, down=Align.END)
        yield Label(area, done, SMALL, muted, Align.END, Align.END)

    def _is_done(self, lesson: Lesson) -> bool:
        return self._scores.get(lesson.name, 0) >= lesson.goal

    def _tile(self, lesson: Lesson, area: FRect) -> Iterator[Widget]:
        palette, score = self.session.palette, self._scores.get(lesson.name, 0)
        caption = [lesson.rank if lesson.rank in list(Level) else f"rule {lesson.rank}"]
        if 0 < score < lesson.goal:
            caption.append(f"{score} of {lesson.goal}")
        elif score and lesson.endless:
            caption = [f"{score} solved"]
        yield Button(
            area,
            lesson.name,
            lesson.title,
            partial(routes.OpenLesson, lesson.name, routes.Learn()),
            caption=" · ".join(caption),
            size=13 if self.session.screen.portrait else 15,
            look=Look.PRIMARY if lesson.name == self.default_button() else Look.PLAIN,
        )
        if self._is_done(lesson):
            badge = FRect(area.right - 24, area.bottom - 26, 20, 20)
            yield Card(badge, palette.teal, 10)
            yield Symbol(centred(badge, 13, 13), icons.TICK, palette.on_teal)
