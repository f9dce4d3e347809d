"""The Journey scene: one chapter's lanterns under its sky, above a picture of each chapter."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial

from pygame import FRect

from game.progress.journey import ALL_PUZZLES, CHAPTERS, LENGTH, Chapter, Progress
from game.progress.stars import MOST_STARS
from game.scenes import routes
from game.scenes.journey.chapter_card import PLAY, ChapterCard
from game.scenes.journey.sky_choice import sky_button
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.ui import icons
from game.ui.assets import Weight
from game.ui.buttons import RADIUS, Button, titled_page
from game.ui.canvas import Align, Canvas, Style
from game.ui.layout import TOUCH, columns, inset, rows, tiles
from game.ui.route import Route
from game.ui.skies import SKIES
from game.ui.widgets import Card, Label, Symbol, Widget


class JourneyScene(Scene):
    def __init__(self, session: Session, chapter: Chapter) -> None:
        super().__init__(session)
        self._progress = session.store.records.journey()
        self._show(chapter)

    def sky(self) -> int:
        return self._card.chapter.sky

    def compose(self) -> Iterator[Widget]:
        screen, card = self.session.screen, self._card
        page = screen.page(920, 768)
        body = yield from titled_page(page, "Journey", routes.Home())
        yield from self._stars(FRect(page.right - 128, page.y, 128, TOUCH - 4))
        heights = [78, None, 54, 356 if screen.portrait else 188]
        heading, string, keys, below = rows(body, heights, 10)
        yield from card.heading(heading)
        yield from card.lanterns(string, (0, screen.area.right))
        play, lesson, sky = columns(keys, [None, 104, 160] if screen.portrait else [200, 120, 180])
        to_lesson = routes.OpenLesson(
            card.chapter.lessons[0], routes.Journey(card.chapter), journey_puzzle=card.next
        )
        yield card.play_button(play)
        yield Button(lesson, "lesson", "Lesson", lambda: to_lesson, icon=icons.BULB)
        yield sky_button(sky, self.session, card.chapter, self._progress)
        slots = tiles(below.move(0, 2), *((3, 4) if screen.portrait else (6, 2)))
        for chapter, slot in zip(CHAPTERS, slots, strict=True):
            yield ChapterButton(
                slot,
                f"chapter-{chapter.number}",
                "",
                partial(self._show, chapter),
                chapter=chapter,
                progress=self._progress,
                shown=chapter == card.chapter,
            )

    def default_button(self) -> str:
        return PLAY

    def update(self, seconds: float) -> Route | None:
        self.needs_drawing |= self._card.breeze.update(seconds)
        return super().update(seconds)

    def _show(self, chapter: Chapter) -> None:
        self._card = ChapterCard(self.session, self._progress, chapter)

    def _stars(self, area: FRect) -> Iterator[Widget]:
        star, count = columns(inset(area, 10, 0), [20, None], 2)
        earned = f"{self._progress.stars} of {MOST_STARS * len(ALL_PUZZLES)}"
        yield Card(area)
        yield Symbol(star, icons.STAR, self.session.palette.star)
        yield Label(count, earned, Style(16, Weight.FREDOKA))


@dataclass
class ChapterButton(Button):
    """A chapter's sky as a postcard, with its title and a small lantern for each puzzle."""

    _: KW_ONLY
    chapter: Chapter
    progress: Progress
    shown: bool

    def draw(self, canvas: Canvas) -> None:
        palette, chapter, progress = canvas.palette, self.chapter, self.progress
        face = self.area.move(0, 2 * self.pressed)
        if palette.outlined:
            canvas.box(face, palette.card, RADIUS)
        else:
            canvas.postcard(face, SKIES[chapter.sky], RADIUS)
        if self.shown:
            canvas.box(inset(face, -1), palette.accent, RADIUS + 1, width=3)
        else:
            edge = palette.given if palette.dark else palette.card
            canvas.box(face, palette.ink if self.hovered or palette.outlined else edge, RADIUS, 1.5)
        if self.focused:
            canvas.box(inset(face, -4), palette.outline, RADIUS + 4, width=2.5)
        title, foot = rows(inset(face, 9, 7), [None, 18], 0)
        number, pips = columns(foot, [20, None], 0)
        start = Align.START
        canvas.text(chapter.title, title, Style(14, Weight.FREDOKA), palette.ink, start, start)
        canvas.text(str(chapter.number), number, Style(16, Weight.FREDOKA_BOLD), palette.ink, start)
        if not progress.has_opened(chapter):
            canvas.icon(icons.LOCK, (pips.right - 8, pips.centery), 16, palette.ink)
            return
        for entry, slot in zip(chapter.puzzles, columns(pips, LENGTH, 0), strict=True):
            solved = entry in progress.best
            canvas.discs([slot.center], 4.4 if solved else 2.2, palette.muted)
            if solved:
                canvas.discs([slot.center], 4.4 if palette.dark else 3.4, palette.lantern)
