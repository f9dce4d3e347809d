"""Home's row of tiles: the game played last, each kind's picker, and the workshop."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.puzzle.kinds import KINDS
from game.scenes import routes
from game.scenes.common.wording import size_text, special_name, time_spent
from game.scenes.session import Session
from game.scenes.views.kinds import KIND_VIEWS
from game.ui import icons
from game.ui.assets import Weight
from game.ui.canvas import Align, Canvas, Style
from game.ui.icons import Icon
from game.ui.layout import TOUCH, centred, columns, inset, rows, tiles
from game.ui.route import Route
from game.ui.tiles import Tile
from game.ui.widgets import SMALL, Card, Drawing, Label, Symbol, Widget

PICTURE = 46


class HomeTile(NamedTuple):
    id: str
    title: str
    caption: str
    act: Callable[[], Route]
    picture: Icon | str  # or a mini board, in the notation of `KindView.emblem`


class HomeTiles:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.latest = next(iter(session.store.games.latest(1)), None)
        self._games = session.store.games.count()

    def widgets(self, area: FRect, gap: float) -> Iterator[Widget]:
        home_tiles = list(self._tiles())
        down = 2 if self._session.screen.portrait else 1
        slots = tiles(area, ceil(len(home_tiles) / down), down, gap)
        if self.latest:
            slots[0], side = columns(slots[0], [None, TOUCH], 4)
        for tile, slot in zip(home_tiles, slots, strict=False):
            yield from self._tile(tile, slot)
            if tile.id == "continue":
                yield from self._list_button(side)

    def _tiles(self) -> Iterator[HomeTile]:
        if game := self.latest:
            filled = ceil(9 * game.progress)
            name = special_name(game) or f"{size_text(game.puzzle.size)} {game.level}"
            caption = f"{name}\n{time_spent(game)}"
            emblem = "+" * filled + "." * (9 - filled)
            yield HomeTile("continue", "Continue", caption, partial(routes.Play, game), emblem)
        else:
            yield HomeTile("learn", "Learn", "lessons and practice", routes.Learn, icons.BULB)
        for name, kind in KINDS.items():
            caption = next((f"and {p.title.lower()}" for p in kind.published), "any size and level")
            pick = partial(routes.Select, name)
            yield HomeTile(f"play-{name}", kind.title, caption, pick, KIND_VIEWS[name].emblem)
        yield HomeTile("editor", "Workshop", "make, paste, print", routes.Workshop, icons.PENCIL)

    def _tile(self, tile: HomeTile, area: FRect) -> Iterator[Widget]:
        palette, portrait = self._session.palette, self._session.screen.portrait
        yield Tile(area, tile.id, tile.act)
        inside = inset(area, 12 if portrait else 16, 14)
        lines = 34 if self.latest else 17  # room for Continue's second, so that the titles line up
        if portrait:
            picture, words = columns(inside, [PICTURE, None], 10)
            title, caption = rows(centred(words, words.w, 26 + lines), [26, None], 0)
        else:
            picture, title, caption = rows(inside, [None, 25, lines], 0)
            picture.size = PICTURE, PICTURE
        picture = centred(picture, PICTURE, PICTURE)
        if isinstance(tile.picture, str):
            yield Drawing(partial(_draw_emblem, picture, tile.picture))
        else:
            yield Card(picture, palette.same_digit, 11)
            yield Symbol(inset(picture, 9), tile.picture, palette.accent)
        yield Label(title, tile.title, Style(19, Weight.BOLD), across=Align.START)
        yield Label(caption, tile.caption, SMALL, palette.muted, Align.START, Align.START)

    def _list_button(self, area: FRect) -> Iterator[Widget]:
        muted = self._session.palette.muted
        icon, count = rows(centred(area, area.w, 42), [20, None], 2)
        yield Tile(area, "games", routes.Games)
        yield Symbol(icon, icons.LIST, muted)
        yield Label(count, str(self._games), SMALL, muted)


def _draw_emblem(area: FRect, emblem: str, canvas: Canvas) -> None:
    palette, cells = canvas.palette, tiles(area, 3, 3, 2)
    for cell, letter in zip(cells, emblem, strict=True):
        canvas.box(cell, {"+": palette.accent, "#": palette.ink}.get(letter, palette.track), 3.5)
    for cell, letter in zip(cells, emblem, strict=True):
        if dot := {">": (cell.right + 1, cell.centery), "v": (cell.centerx, cell.bottom + 1)}.get(
            letter
        ):
            canvas.discs([dot], 3.2, palette.ink)
