"""The Home screen: the Journey's next puzzle, today's dailies, Rush, and links to the rest."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.progress.journey import ALL_PUZZLES
from game.scenes import routes
from game.scenes.exchange.sharing import paste
from game.scenes.home.cards import RushCard, TodayCard
from game.scenes.home.tiles import HomeTiles
from game.scenes.journey.chapter_card import PLAY, ChapterCard
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.ui import icons
from game.ui.assets import Weight
from game.ui.buttons import Button, Look
from game.ui.canvas import Align, Style
from game.ui.input import Action, Phase, Pointer
from game.ui.layout import GAP, TOUCH, centred, columns, inset, rows
from game.ui.route import Route
from game.ui.tiles import Tile
from game.ui.widgets import Label, Modal, Symbol, Widget

GUTTER = 14  # between cards


class HomeScene(Scene):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        progress = session.store.records.journey()
        stage = progress.next or min(ALL_PUZZLES, key=progress.best.__getitem__)
        self._chapter_card = ChapterCard(session, progress, stage.chapter)
        self._today, self._rush, self._tiles = (
            TodayCard(session),
            RushCard(session),
            HomeTiles(session),
        )
        self._stars = session.store.records.stars()
        self._more = False

    def compose(self) -> Iterator[Widget]:
        screen = self.session.screen
        page = screen.page(900, 860 if screen.portrait else 620)
        if screen.portrait:
            header, journey, middle, home_tiles = rows(page, [48, None, 144, 196], GUTTER - 2)
            today, rush = columns(middle, [None, 150], GUTTER - 2)
        else:
            header, middle, home_tiles = rows(inset(page, 4), [52, None, 138], GUTTER)
            journey, side = columns(middle, [None, page.w * 0.34], GUTTER)
            today, rush = rows(side, 2, GUTTER)
        yield from self._chapter_card.widgets(
            journey, "Chapters", routes.Journey(self._chapter_card.chapter)
        )
        yield from self._today.widgets(today)
        yield from self._rush.widgets(rush)
        yield from self._tiles.widgets(home_tiles, GUTTER - 2 * screen.portrait)
        yield from self._header(header)
        if self._more:
            yield from self._more_card()

    def default_button(self) -> str:
        return "close" if self._more else "continue" if self._tiles.latest else PLAY

    def on_pointer(self, pointer: Pointer) -> Route | None:
        if pointer.phase is Phase.PRESS and any(
            isinstance(widget, Modal) and not widget.card.collidepoint(pointer.at)
            for widget in self.widgets
        ):
            self._more = False
            return None
        return super().on_pointer(pointer)

    def update(self, seconds: float) -> Route | None:
        self.needs_drawing |= self._chapter_card.beacon.update(seconds)
        return super().update(seconds)

    def _header(self, area: FRect) -> Iterator[Widget]:
        palette, count = self.session.palette, f"{self._stars:,}"
        width = 54 + 11 * len(count)
        title, stars, rules, more = columns(centred(area, area.w, TOUCH + 2), [None, width, 54, 54])
        yield Label(inset(title, 2, -4), "Renzoku", Style(38, Weight.EXTRABOLD), across=Align.START)
        yield Tile(stars, "records", routes.Records, radius=13)
        star, figure = columns(inset(stars, 11, 0), [22, None], 2)
        yield Symbol(star, icons.STAR, palette.star)
        yield Label(figure, count, Style(18, Weight.BOLD))
        to_rules = partial(routes.Help, routes.Home())
        yield Tile(rules, "how-to-play", to_rules, radius=13, shortcut=Action.RULES)
        yield Symbol(centred(rules, 22, 22), icons.QUESTION, palette.ink)
        yield Tile(more, "more", self._toggle_more, radius=13)
        yield Symbol(centred(more, 22, 22), icons.MORE, palette.ink)

    def _more_card(self) -> Iterator[Widget]:
        button = partial(Button, FRect())
        menu = [
            button("learn", "Learn", routes.Learn),
            button("records", "Records", routes.Records),
            button("paste", "Paste a puzzle", partial(paste, routes.Home())),
            button("settings", "Settings", partial(routes.OpenSettings, routes.Home())),
            button("quit", "Quit", routes.Quit),
        ]
        card = centred(self.session.screen.area, 300, (len(menu) + 1) * (52 + GAP) + 32)
        *slots, close = rows(inset(card, 20), len(menu) + 1)
        yield Modal(card)
        for item, slot in zip(menu, slots, strict=True):
            yield replace(item, area=slot)
        yield Button(
            close, "close", "Close", self._toggle_more, look=Look.PRIMARY, shortcut=Action.BACK
        )

    def _toggle_more(self) -> None:
        self._more = not self._more
