"""Lists the games in progress, to resume or delete."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial

from pygame import FRect

from game.board.state import Game
from game.progress import ranking
from game.scenes import routes
from game.scenes.common.wording import game_name, game_summary, spec_text, time_spent
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.scenes.views.board import covered, thumbnail
from game.ui import icons
from game.ui.buttons import Button, Look, titled_page
from game.ui.canvas import Align
from game.ui.input import Action
from game.ui.layout import TOUCH, centred, columns, inset, rows
from game.ui.paging import Pager
from game.ui.widgets import BODY, HEADING, SMALL, TITLE, Card, Label, Modal, Widget, meter

GAMES_PER_PAGE = 6


class GamesScene(Scene):
    shows_landmarks = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._pager = Pager()
        self._to_delete: Game | None = None
        self._reload()

    def compose(self) -> Iterator[Widget]:
        screen = self.session.screen
        body = yield from titled_page(screen.page(), "Continue", routes.Home())
        across = 1 if screen.portrait else 2
        shown, page_buttons = self._pager.lay_out(
            range(self._count), body, across, GAMES_PER_PAGE // across
        )
        for game, (index, area) in zip(self._page_from(self._pager.first), shown, strict=False):
            yield from self._entry(game, index, area)
        yield from page_buttons
        if not self._count:
            yield Label(body, "No game is in progress.", BODY, self.session.palette.muted)
        if self._to_delete:
            yield from self._delete_dialog(self._to_delete)

    def default_button(self) -> str:
        return "keep" if self._to_delete else f"resume-{self._pager.first + 1}"

    def _reload(self) -> None:
        self._count = self.session.store.games.count()
        self._page_from = cache(partial(self.session.store.games.latest, GAMES_PER_PAGE))

    def _entry(self, game: Game, index: int, area: FRect) -> Iterator[Widget]:
        screen, palette = self.session.screen, self.session.palette
        inside = inset(area, 10)
        picture, rest = columns(inside, [min(inside.h, 136), None], 14)
        words, keys = (
            columns(rest, [None, 150]) if screen.portrait else rows(rest, [None, TOUCH], 6)
        )
        resume, delete = columns(centred(keys, keys.w, TOUCH), [None, TOUCH])
        name, title, state, bar = rows(centred(words, words.w, 70), [17, 24, 21, 6], 0)
        yield Card(area)
        board = thumbnail(picture, game.puzzle, game.marks, screen.scale)
        yield replace(board, view=covered(game.puzzle)) if game.run or game.day else board
        yield Label(name, game_name(game), SMALL, palette.muted, Align.START)
        yield Label(title, spec_text(game.spec), HEADING, across=Align.START)
        progress = f"{game.progress:.0%} · {time_spent(game)}"
        yield Label(state, progress, SMALL, palette.muted, Align.START)
        yield from meter(bar, game.progress, palette)
        number = index + 1
        go = partial(routes.Play, game)
        look = Look.PRIMARY if index == self._pager.first else Look.PLAIN
        yield Button(resume, f"resume-{number}", "Resume", go, look=look)
        ask = partial(self._confirm_delete, game)
        yield Button(delete, f"delete-{number}", "", ask, icon=icons.BIN, look=Look.LINK)

    def _delete_dialog(self, game: Game) -> Iterator[Widget]:
        card = centred(self.session.screen.area, 380, 210)
        title, text, keys = rows(inset(card, 20), [36, None, 48])
        keep, delete = columns(keys, 2)
        yield Modal(card)
        yield Label(title, "Delete this game?", TITLE)
        yield Label(text, f"{game_name(game)} · {game_summary(game)}\nIt cannot be brought back.")
        yield Button(
            keep,
            "keep",
            "Keep",
            partial(self._confirm_delete, None),
            look=Look.PRIMARY,
            shortcut=Action.BACK,
        )
        yield Button(delete, "delete", "Delete", partial(self._delete, game), icon=icons.BIN)

    def _confirm_delete(self, game: Game | None) -> None:
        self._to_delete = game

    def _delete(self, game: Game) -> None:
        store = self.session.store
        ranking.on_delete(store.games, game.puzzle)
        if game.run and game.run.daily and (latest := store.games.claim_run(game)):
            store.scores.finish(latest)  # or deleting it would buy a second first run
        store.games.delete(game)
        self._to_delete = None
        self._reload()
