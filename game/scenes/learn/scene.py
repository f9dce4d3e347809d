"""The Learn screen: each kind's lessons, with a picture of every idea."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from pygame import FRect

from game.puzzle.kinds import KINDS
from game.puzzle.model import Level
from game.puzzle.teaching.lesson import Lesson
from game.scenes import routes
from game.scenes.common.shared_buttons import kind_switch
from game.scenes.common.wording import level_name
from game.scenes.learn.pictures import lesson_picture
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.ui import icons
from game.ui.assets import Weight
from game.ui.buttons import titled_page
from game.ui.canvas import Align, Style
from game.ui.layout import TOUCH, centred, columns, inset, rows, tiles
from game.ui.tiles import Tile
from game.ui.widgets import HEADING, SMALL, Card, Label, Symbol, Widget


class LearnScene(Scene):
    shows_landmarks = False

    def __init__(self, session: Session, kind: str) -> None:
        super().__init__(session)
        self._scores = session.store.lessons.done()
        self._switch(kind)

    def compose(self) -> Iterator[Widget]:
        screen, lessons = self.session.screen, KINDS[self._kind].lessons
        body = yield from titled_page(screen.page(900, 768), "Learn", routes.Home())
        bar, below = rows(body, [TOUCH, None], 12)
        kinds, _, count = columns(bar, [280, None, 140])
        yield from kind_switch(kinds, self._kind, self._switch)
        done = f"{sum(map(self._is_done, lessons))} of {len(lessons)} done"
        yield Label(count, done, HEADING, across=Align.END)
        across = max(3, ceil(len(lessons) / 5)) if screen.portrait else ceil(len(lessons) / 3)
        slots = tiles(below, across, ceil(len(lessons) / across), 10)
        for lesson, slot in zip(lessons, slots, strict=False):
            yield from self._tile(lesson, slot)

    def default_button(self) -> str | None:
        """A lesson that was left half done, or else the first that is still to do."""
        to_do = [lesson.name for lesson in KINDS[self._kind].lessons if not self._is_done(lesson)]
        return max(to_do, key=lambda name: bool(self._scores.get(name)), default=None)

    def _switch(self, kind: str) -> None:
        self._kind = kind

    def _is_done(self, lesson: Lesson) -> bool:
        return lesson.is_finished_at(self._scores.get(lesson.name, 0))

    def _caption(self, lesson: Lesson) -> str:
        score = self._scores.get(lesson.name, 0)
        if self._is_done(lesson):
            return f"{score} solved" if lesson.endless else "Done"
        rank = level_name(lesson.rank) if isinstance(lesson.rank, Level) else "A rule"
        return f"{rank} · {score} of {lesson.goal}" if score else rank

    def _tile(self, lesson: Lesson, area: FRect) -> Iterator[Widget]:
        palette, is_next = self.session.palette, lesson.name == self.default_button()
        start = partial(routes.OpenLesson, lesson.name, routes.Learn(self._kind))
        yield Tile(area, lesson.name, start, label=lesson.title, marked=is_next)
        size, height = (16, 24) if area.w > 170 else (14, 35)  # a narrow title takes two lines
        picture, title, caption = rows(inset(area, 6, 7), [None, height, 16], 0)
        yield lesson_picture(lesson, inset(picture, 4, 2), self.session.screen.scale)
        yield Label(title, lesson.title, Style(size, Weight.FREDOKA))
        yield Label(
            caption, self._caption(lesson), SMALL, palette.accent if is_next else palette.muted
        )
        if self._is_done(lesson):
            badge = FRect(area.right - 27, area.bottom - 27, 20, 20)
            yield Card(badge, palette.lantern, 10)
            yield Symbol(centred(badge, 13, 13), icons.TICK, palette.on_lantern)
