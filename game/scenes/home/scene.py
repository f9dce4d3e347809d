"""The Home screen: the Journey's next puzzle, today's dailies, Rush, and links to the rest."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.board.state import Game
from game.progress.journey import ALL_PUZZLES
from game.puzzle.teaching.phrases import counted
from game.scenes import routes
from game.scenes.common.wording import size_text, special_name, time_spent
from game.scenes.exchange.sharing import paste
from game.scenes.home.rush_card import rush_card
from game.scenes.home.tiles import ONE_LINE_WIDTH, home_tiles
from game.scenes.home.today_card import today_card
from game.scenes.journey.chapter_card import PLAY, ChapterCard
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.ui import icons
from game.ui.assets import Weight
from game.ui.buttons import Button, Look
from game.ui.canvas import Align, Style
from game.ui.festival import Moon
from game.ui.input import Action, Phase, Pointer
from game.ui.layout import GAP, TOUCH, centred, columns, inset, rows
from game.ui.route import Route
from game.ui.tile_words import draw_tile_word
from game.ui.tiles import Tile
from game.ui.widgets import Drawing, Label, Modal, Symbol, Widget

GUTTER = 12  # between cards


class HomeScene(Scene):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        progress = session.store.records.journey()
        entry = progress.next or min(ALL_PUZZLES, key=progress.best.__getitem__)
        self._chapter_card = ChapterCard(session, progress, entry.chapter)
        self._latest = next(iter(session.store.games.latest(1)), None)
        self._games, self._stars = session.store.games.count(), session.store.records.stars()
        self._more = False

    def sky(self) -> int:
        return self._chapter_card.chapter.sky

    def compose(self) -> Iterator[Widget]:
        screen, card = self.session.screen, self._chapter_card
        page = screen.page(920, 860 if screen.portrait else 620)
        if screen.portrait:
            header, journey, middle, foot = rows(page, [48, None, 176, 180], GUTTER)
            today, rush = columns(middle, [None, 160], GUTTER)
        else:
            heights = [54, None, 78 if page.w > ONE_LINE_WIDTH else 108]
            header, middle, foot = rows(inset(page, 4), heights, GUTTER + 6)
            journey, side = columns(middle, [None, 236], GUTTER + 4)
            today, rush = rows(side, [None, middle.h * 0.42], GUTTER)
        heading, string, keys = rows(journey.move(0, 4), [80, None, 64], 4)
        yield Moon((heading.right - 44, heading.y + (26 if screen.portrait else 44)), 26)
        yield from card.heading(heading)
        ends = 0, screen.area.right if screen.portrait else today.x + 8
        yield from card.lanterns(string.move(0, 0 if screen.portrait else -16), ends)
        yield from self._keys(keys.move(0, -4))
        yield from today_card(today, self.session)
        yield from rush_card(rush, self.session)
        yield from home_tiles(foot, screen, self.session.palette, GUTTER)
        yield from self._header(header)
        if self._more:
            yield from self._more_card()

    def default_button(self) -> str:
        return "close" if self._more else "continue" if self._latest else PLAY

    def on_pointer(self, pointer: Pointer) -> Route | None:
        if pointer.phase is Phase.PRESS and any(
            isinstance(widget, Modal) and not widget.card.collidepoint(pointer.at)
            for widget in self.widgets
        ):
            self._more = False
            return None
        return super().on_pointer(pointer)

    def update(self, seconds: float) -> Route | None:
        self.needs_drawing |= self._chapter_card.breeze.update(seconds)
        return super().update(seconds)

    def _keys(self, area: FRect) -> Iterator[Widget]:
        """The main buttons. Continue leads if there is a game in progress."""
        card = self._chapter_card
        if latest := self._latest:
            is_next = latest.puzzle == card.next.puzzle  # then Play would only repeat Continue
            area.w = min(area.w, 480 if is_next else 600)
            widths = [None, 68, *[area.w * 0.21] * (not is_next), max(98, area.w * 0.22)]
            resume, games, *plays, chapters = columns(area, widths)
            yield _continue_button(resume, latest)
            count = counted(self._games, "game")
            yield Button(games, "games", count, routes.Games, icon=icons.LIST, stacked=True)
            yield from (card.play_button(play, Look.PLAIN) for play in plays)
        else:
            play, chapters = columns(area, [min(250, area.w - 142), 130], GUTTER)
            yield card.play_button(play)
        yield Button(
            chapters, "chapters", "Chapters", partial(routes.Journey, card.chapter), size=16
        )

    def _header(self, area: FRect) -> Iterator[Widget]:
        palette, count = self.session.palette, f"{self._stars:,}"
        widths = [None, 48 + 10 * len(count), TOUCH, TOUCH]
        name, stars, rules, more = columns(centred(area, area.w, TOUCH + 2), widths, 6)
        logo = centred(name, name.w, area.h)
        yield Drawing(partial(draw_tile_word, "Renzoku", "z", logo, Align.START))
        yield Tile(stars, "records", routes.Records)
        star, figure = columns(inset(stars, 10, 0), [22, None], 0)
        yield Symbol(star, icons.STAR, palette.star)
        yield Label(figure, count, Style(18, Weight.FREDOKA))
        to_rules = partial(routes.Help, routes.Home())
        yield Button(rules, "how-to-play", "", to_rules, icon=icons.QUESTION, shortcut=Action.RULES)
        yield Button(more, "more", "", self._toggle_more, icon=icons.MORE)

    def _more_card(self) -> Iterator[Widget]:
        button = partial(Button, FRect())
        menu = [
            button("records", "Records", routes.Records, icon=icons.STAR),
            button("paste", "Paste a puzzle", partial(paste, routes.Home()), icon=icons.CLIPBOARD),
            button(
                "settings",
                "Settings",
                partial(routes.OpenSettings, routes.Home()),
                icon=icons.SLIDERS,
            ),
            button("quit", "Quit", routes.Quit, icon=icons.POWER),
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


def _continue_button(area: FRect, game: Game) -> Button:
    name = special_name(game) or f"{size_text(game.puzzle.size)} {game.level}"
    resume, caption = partial(routes.Play, game), f"{name} · {time_spent(game)}"
    return Button(area, "continue", "Continue", resume, caption=caption, size=24, look=Look.PRIMARY)
