"""Home's card for Rush: the best score and its medal, and how today's daily Rush stands."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.progress.rush import FEVER, medal_for
from game.scenes import routes
from game.scenes.common.rush_pictures import draw_gauge, draw_medal
from game.scenes.session import Session
from game.ui.assets import Weight
from game.ui.canvas import Align, Style
from game.ui.layout import centred, columns, inset, rows
from game.ui.tiles import Tile
from game.ui.widgets import SMALL, Drawing, Label, Widget

NAME = Style(20, Weight.EXTRABOLD)
STATUS = Style(13.5, Weight.SEMIBOLD)


class RushCard:
    def __init__(self, session: Session) -> None:
        self._session = session
        best, earlier = session.store.scores.best(), session.store.scores.best(earlier=True)
        self._medal = medal_for(best.score) if best else None
        shown = best or earlier
        self._figure = f"{shown.score:,}" if shown else "3:00"
        self._caption = "your best" if best else "earlier best" if earlier else "on the clock"
        self._is_running = session.store.games.running() is not None
        self._read_day()

    def widgets(self, area: FRect) -> Iterator[Widget]:
        if self._day != self._session.today():
            self._read_day()
        palette, wide = self._session.palette, area.w > 200
        yield Tile(area, "rush", routes.Rush)
        head, middle, status = rows(inset(area, 18 if wide else 14, 12), [34, None, 20], 0)
        side = min(middle.h + head.h, 88) if wide else 44
        words, picture = columns(head.union(middle), [None, side], 4)
        picture = centred(picture, side, side) if wide else FRect(picture.topleft, (side, side))
        if self._medal:
            yield Drawing(partial(draw_medal, centre=picture.center, side=side, medal=self._medal))
        else:
            yield Drawing(
                partial(draw_gauge, area=picture, text=f"×{FEVER}", share=0.8, multiplier=FEVER)
            )
        yield Label(head, "Rush", NAME, across=Align.START)
        middle = middle.clip(words) if wide else middle
        figure, caption = rows(centred(middle, middle.w, 56), [40, 16], 0)
        yield Label(figure, self._figure, Style(34, Weight.EXTRABOLD), across=Align.START)
        yield Label(caption, self._caption, SMALL, palette.muted, Align.START)
        yield Label(status, self._status(), STATUS, palette.accent, Align.START)

    def _read_day(self) -> None:
        self._day = self._session.today()
        self._daily = self._session.store.scores.daily(self._day)

    def _status(self) -> str:
        if self._is_running:
            return "A run is waiting"
        return f"Daily Rush: {self._daily.score:,}" if self._daily else "New daily Rush"
