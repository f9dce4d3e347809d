"""The screen for choosing a size and level. Each button shows the best stars and time."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from random import Random

from pygame import FRect

from game.puzzle.kinds import KINDS
from game.puzzle.model import DEALT_LEVELS, Level, PuzzleSpec
from game.scenes import routes
from game.scenes.common.shared_buttons import kind_switch
from game.scenes.common.stars import star_row
from game.scenes.common.wording import clock_text, size_text
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.storage.records import Record
from game.ui.assets import Weight
from game.ui.buttons import Button, titled_page
from game.ui.canvas import Align, Canvas, Style
from game.ui.festival import draw_lantern
from game.ui.layout import TOUCH, centred, columns, inset, rows
from game.ui.theme import mix
from game.ui.widgets import BODY, SMALL, Card, Drawing, Label, Widget

FILLED = {Level.EASY: 0.42, Level.MEDIUM: 0.22, Level.HARD: 0.08}  # of the tiny boards


def _button_id(spec: PuzzleSpec) -> str:
    return f"{spec.size}x{spec.size}-{spec.level}"


class SelectScene(Scene):
    shows_landmarks = False

    def __init__(self, session: Session, kind: str) -> None:
        super().__init__(session)
        self._records = session.store.records.summaries()
        self._switch(kind)

    def compose(self) -> Iterator[Widget]:
        page, published = self.session.screen.page(800, 768), KINDS[self._kind].published
        body = yield from titled_page(page, "Choose a puzzle", routes.Home())
        kinds, *areas = rows(body, [TOUCH, *[None] * len(DEALT_LEVELS), *[54] * len(published)], 10)
        yield from kind_switch(kinds, self._kind, self._switch)
        for level, area in zip(DEALT_LEVELS, areas, strict=False):
            yield from self._level(level, area)
        for known, area in zip(published, areas[len(DEALT_LEVELS) :], strict=True):
            go = partial(routes.Open, known.puzzle(), known.level)
            yield Button(area, "published", known.title, go, caption=f"by {known.authors}", size=18)
            spec = PuzzleSpec(self._kind, known.puzzle().size, known.level)
            if stars := self._stars[known]:
                record = replace(self._records.get(spec, Record()), most_stars=stars)
                yield from self._best(record, FRect(area.right - 90, area.y + 8, 80, 32))

    def default_button(self) -> str:
        return _button_id(PuzzleSpec(self._kind, KINDS[self._kind].sizes[0], Level.EASY))

    def _switch(self, kind: str) -> None:
        self._kind = kind
        # Other puzzles may share a published one's size and level, though they set no best time.
        stars_on = self.session.store.records.most_stars_on
        self._stars = {known: stars_on(known.puzzle()) for known in KINDS[kind].published}

    def _level(self, level: Level, area: FRect) -> Iterator[Widget]:
        palette, portrait = self.session.palette, self.session.screen.portrait
        yield Card(area)
        words, keys = rows(inset(area, 10, 8), [None, 108 if portrait else 74], 4)
        words = inset(words, 6, 0)
        name, description = rows(words, [30, None], 0) if portrait else columns(words, [172, None])
        lanterns, name = columns(name, [72, None])
        yield Drawing(partial(_draw_lanterns, lanterns, DEALT_LEVELS.index(level) + 1))
        yield Label(name, level.title(), Style(23, Weight.FREDOKA), across=Align.START)
        about = KINDS[self._kind].guide.levels[level]
        yield Label(description, about, BODY._replace(size=14), palette.muted, Align.START)
        sizes, side = KINDS[self._kind].sizes, 31 if portrait else 42
        for size, key in zip(sizes, columns(keys, len(sizes), 6), strict=True):
            spec = PuzzleSpec(self._kind, size, level)
            record = self._records.get(spec, Record())
            yield Button(key, _button_id(spec), "", partial(routes.Deal, spec))
            words, height = key.move(0, -2), 44 if record.best is None else 60
            if portrait:
                grid, words = rows(centred(words, words.w, 38 + height), [38, None], 0)
            else:
                grid, words = columns(centred(words, 104, words.h), [46, None], 6)
            yield _Grid(centred(grid, side, side), spec, bool(record.most_stars))
            label, below = rows(centred(words, words.w, height), [28, None], 0)
            yield Label(label, size_text(size), Style(21, Weight.FREDOKA))
            yield from self._best(record, below)

    def _best(self, record: Record, area: FRect) -> Iterator[Widget]:
        palette = self.session.palette
        stars, time = rows(area, [15, None], 1)
        unlit = mix(palette.button, palette.ink, 0.2)
        yield from star_row(stars, record.most_stars, palette.star, unlit)
        if record.best is not None:
            yield Label(time, clock_text(record.best), SMALL, palette.muted)


def _draw_lanterns(area: FRect, lit: int, canvas: Canvas) -> None:
    """The level, as one, two or three lit lanterns."""
    palette = canvas.palette
    for index, slot in enumerate(columns(area, len(DEALT_LEVELS), 0)):
        canvas.glow([slot.center] * (index < lit), 22, palette.lantern)
        fill = palette.lantern if index < lit else palette.track
        draw_lantern(canvas, centred(slot, 19, 21), fill, palette.on_lantern)


@dataclass
class _Grid:
    """A tiny board of that size, with fewer tiles the harder it is. They turn gold once solved."""

    area: FRect
    spec: PuzzleSpec
    solved: bool

    def draw(self, canvas: Canvas) -> None:
        canvas.draw_cached(self.area.topleft, self, self._paint)

    def _paint(self, canvas: Canvas) -> None:
        palette, scale, size = canvas.palette, canvas.scale, self.spec.size
        pitch = max(2, round(self.area.w * scale / size))  # whole pixels, so that it looks even
        left, top = (round(part * scale - pitch * size / 2) for part in self.area.center)
        tray = left - 2, top - 2, pitch * size + 3, pitch * size + 3
        canvas.box(FRect([part / scale for part in tray]), palette.gap, 3)
        tile = palette.lantern if self.solved else palette.chosen
        socket = palette.track if palette.dark else palette.socket
        places = list(product(range(size), repeat=2))
        filled = Random(size).sample(places, round(len(places) * FILLED[self.spec.level]))
        for column, row in places:
            pixels = left + column * pitch, top + row * pitch, pitch - 1, pitch - 1
            colour = tile if (column, row) in filled else socket
            canvas.box(FRect([part / scale for part in pixels]), colour, pitch // 7)
