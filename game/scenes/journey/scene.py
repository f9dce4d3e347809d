"""The Journey scene: the chosen chapter's card, above a tile for each chapter."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.progress.journey import ALL_PUZZLES, CHAPTERS, LENGTH, Chapter
from game.progress.stars import MOST_STARS
from game.scenes import routes
from game.scenes.journey.chapter_card import PLAY, ChapterCard
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.ui import icons
from game.ui.assets import Weight
from game.ui.buttons import titled_page
from game.ui.canvas import Align, Style
from game.ui.layout import TOUCH, centred, columns, inset, rows, tiles
from game.ui.route import Route
from game.ui.theme import mix
from game.ui.tiles import Tile
from game.ui.widgets import SMALL, Card, Label, Symbol, Widget


class JourneyScene(Scene):
    def __init__(self, session: Session, chapter: Chapter) -> None:
        super().__init__(session)
        self._progress = session.store.records.journey()
        self._show(chapter)

    def compose(self) -> Iterator[Widget]:
        screen, palette, chapter = self.session.screen, self.session.palette, self._card.chapter
        page = screen.page(920, 768)
        body = yield from titled_page(page, "Journey", routes.Home())
        star, count = columns(FRect(page.right - 120, page.y, 120, TOUCH), [20, None], 5)
        yield Symbol(star, icons.STAR, palette.star)
        earned = f"{self._progress.stars} of {MOST_STARS * len(ALL_PUZZLES)}"
        yield Label(count, earned, Style(15, Weight.SEMIBOLD), across=Align.START)
        card, below = rows(body, [None, 400 if screen.portrait else 204], 12)
        lesson = routes.OpenLesson(
            chapter.lessons[0], routes.Journey(chapter), journey_puzzle=self._card.next
        )
        yield from self._card.widgets(card, "Lesson", lesson)
        slots = tiles(below, *((3, 4) if screen.portrait else (6, 2)))
        for each, slot in zip(CHAPTERS, slots, strict=True):
            yield from self._tile(each, slot)

    def default_button(self) -> str:
        return PLAY

    def update(self, seconds: float) -> Route | None:
        self.needs_drawing |= self._card.beacon.update(seconds)
        return super().update(seconds)

    def _show(self, chapter: Chapter) -> None:
        self._card = ChapterCard(self.session, self._progress, chapter)

    def _tile(self, chapter: Chapter, area: FRect) -> Iterator[Widget]:
        palette, progress = self.session.palette, self._progress
        opened = progress.has_opened(chapter)
        fill, ink = (palette.card, palette.ink) if opened else (palette.gap, palette.muted)
        lit = palette.accent
        if chapter == self._card.chapter:
            fill, ink, lit = palette.accent, palette.on_accent, palette.on_accent
        show = partial(self._show, chapter)
        yield Tile(area, f"chapter-{chapter.number}", show, fill=fill)
        head, title, pips = rows(inset(area, 11, 9), [24, None, 7], 2)
        yield Label(head, str(chapter.number), Style(19, Weight.EXTRABOLD), ink, Align.START)
        count, badge = columns(head, [None, 16], 3)
        if stars := sum(progress.best.get(entry, 0) for entry in chapter.puzzles):
            yield Label(count, str(stars), SMALL, ink, Align.END)
            yield Symbol(badge, icons.STAR, ink if fill == palette.accent else palette.star)
        elif not opened:
            yield Symbol(badge, icons.LOCK, ink)
        yield Label(title, chapter.title, Style(13, Weight.SEMIBOLD), ink, Align.START, Align.START)
        for entry, slot in zip(chapter.puzzles, columns(pips, LENGTH, 3), strict=True):
            colour = lit if entry in progress.best else mix(fill, ink, 0.2)
            yield Card(centred(slot, slot.w, 6), colour, 3)
