"""Lists every solved game, to review, play again, share or export."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from io import StringIO
from typing import Any

from pygame import FRect

from game.board.state import Game
from game.printing import files
from game.printing.sheet import PrintError
from game.puzzle.kinds import DEFAULT_KIND, KINDS
from game.puzzle.model import Level, PuzzleError
from game.puzzle.teaching.phrases import counted
from game.scenes import routes
from game.scenes.common.stars import star_row
from game.scenes.common.wording import clock_text, game_name, size_text, spec_text
from game.scenes.review.coach import TALL_CARD, Coach
from game.scenes.review.opening import review_route
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.storage.folders import print_folder
from game.storage.solves import EVERY_GAME, SolvedGame, write_csv
from game.ui import icons
from game.ui.buttons import Button, Look, titled_page
from game.ui.canvas import Align
from game.ui.layout import TOUCH, centred, columns, inset, rows, tiles
from game.ui.paging import Pager
from game.ui.route import Route
from game.ui.theme import Colour
from game.ui.widgets import BODY, HEADING, SMALL, TITLE, Card, Label, Widget

GAMES_PER_PAGE = 6
SIZES = sorted({size for kind in KINDS.values() for size in kind.sizes})
# The label of each choice, by the field of the filter that it sets.
FILTERS: dict[str, dict[Any, str]] = {
    "kind": {None: "Both", **{name: kind.title for name, kind in KINDS.items()}},
    "size": {None: "Any", **{size: size_text(size) for size in SIZES}},
    "level": {None: "Any", **{level: level.title() for level in Level}},
}


class HistoryScene(Scene):
    shows_landmarks = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._filter = EVERY_GAME
        self._coach = Coach(session)
        self._show()

    def compose(self) -> Iterator[Widget]:
        screen = self.session.screen
        page = screen.page(940)
        body = yield from titled_page(page, "History", routes.Records())
        if self._filter == EVERY_GAME and not self._count:
            yield from _welcome(body, self.session.palette.muted)
            return
        export = FRect(page.right - 104, page.y, 104, TOUCH)
        yield Button(export, "export", "Export", self._export, icon=icons.SHARE)
        if screen.portrait:
            filters, games, coach = rows(body, [3 * TOUCH + 8, None, 76])
            slots = [
                columns(row, len(labels), 4)
                for row, labels in zip(rows(filters, 3, 4), FILTERS.values(), strict=True)
            ]
        else:
            side, games = columns(body, [270, None], 18)
            two_rows = 2 * TOUCH + 5
            kinds, sizes, levels, _, coach = rows(
                side, [TOUCH, two_rows, two_rows, None, TALL_CARD + 16], 18
            )
            slots = [columns(kinds, 3, 5), tiles(sizes, 4, 2, 5), tiles(levels, 3, 2, 5)]
        for name, areas in zip(FILTERS, slots, strict=True):
            yield from self._choices(name, areas)
        yield from self._list(games)
        yield from self._coach.card(coach, self.here())

    def default_button(self) -> str:
        return f"review-{self._pager.first + 1}" if self._count else "play"

    def update(self, seconds: float) -> Route | None:
        if self._coach.update():
            self.refresh()
        return super().update(seconds)

    def leave(self) -> None:
        self._coach.stop()

    def resume(self) -> None:
        self._coach.resume()
        self._reload()
        super().resume()

    def _show(self, **changes: Any) -> None:
        self._filter = self._filter._replace(**changes)
        self._pager = Pager()
        self._reload()

    def _reload(self) -> None:
        self._count = self.session.store.solves.count(self._filter)
        self._page_from = cache(self._load_page)

    def _load_page(self, first: int) -> list[tuple[SolvedGame, Game]]:
        """A page of solves, each with a new game of its puzzle."""
        page = []
        for solve in self.session.store.solves.latest(GAMES_PER_PAGE, first, self._filter):
            with suppress(PuzzleError):  # a damaged ID
                page.append((solve, Game(solve.puzzle, solve.spec.level, solve.day)))
        return page

    def _choices(self, name: str, areas: list[FRect]) -> Iterator[Button]:
        for (value, label), area in zip(FILTERS[name].items(), areas, strict=False):
            look = Look.CHOSEN if getattr(self._filter, name) == value else Look.PLAIN
            choose = partial(self._show, **{name: value})
            yield Button(area, f"{name}-{value or 'any'}", label, choose, look=look, size=15)

    def _list(self, area: FRect) -> Iterator[Widget]:
        shown, page_buttons = self._pager.lay_out(range(self._count), area, 1, GAMES_PER_PAGE)
        page = self._page_from(self._pager.first)
        for (solve, game), (index, slot) in zip(page, shown, strict=False):
            yield from self._entry(solve, game, index + 1, slot)
        yield from page_buttons
        if not self._count:
            card = FRect(area.topleft, (area.w, 76))
            yield Card(card)
            yield Label(card, "You have solved no such game.", BODY, self.session.palette.muted)

    def _entry(self, solve: SolvedGame, game: Game, number: int, area: FRect) -> Iterator[Widget]:
        session, palette = self.session, self.session.palette
        inside = centred(area, area.w - 24, TOUCH)
        words, result, review, again, send = columns(inside, [None, 62, 74, TOUCH, TOUCH], 6)
        (title, details), (time, stars) = (rows(each, [24, None], 1) for each in (words, result))
        yield Card(area)
        name = f"{game_name(game)} · {spec_text(solve.spec)}"
        yield Label(title, name, HEADING._replace(size=16), across=Align.START)
        yield Label(details, _details(solve), SMALL, palette.muted, Align.START)
        yield Label(time, clock_text(solve.seconds), HEADING)
        yield from star_row(inset(stars, 0, 2), solve.stars, palette.star, palette.track)
        to_review = partial(review_route, session, solve.token, self.here())
        yield Button(review, f"review-{number}", "Review", to_review, dim=not solve.has_log)
        small = partial(Button, stacked=True)
        replay = partial(routes.Open, game.puzzle, game.level)
        yield small(again, f"again-{number}", "Play", replay, icon=icons.RESET)
        to_share = partial(routes.Share, game.puzzle, self.here())
        yield small(send, f"share-{number}", "Share", to_share, icon=icons.SHARE)

    def _export(self) -> Route:
        """Save the list, as it is filtered, under a name that is not taken."""
        solves, text = self.session.store.solves.latest(only=self._filter), StringIO()
        write_csv(solves, text)
        try:
            files.prepare_folder(folder := print_folder())
            path = files.create(folder, "renzoku-history", text.getvalue().encode(), ".csv")
        except PrintError as error:
            return routes.Notice("Nothing was exported", str(error), self.here())
        saved = f"{counted(len(solves), 'game')} in {path.name}, in the folder\n{folder}"
        return routes.Notice("Your history is saved", saved, self.here(), folder=folder)


def _welcome(area: FRect, muted: Colour) -> Iterator[Widget]:
    """The card that stands in for a history with no game in it."""
    card = centred(area, min(area.w, 420), 200)
    title, text, key = rows(inset(card, 24, 20), [32, None, TOUCH + 4])
    promise = "Each puzzle that you solve is kept here, move by move, to watch and learn from."
    play = partial(routes.Select, DEFAULT_KIND)
    yield Card(card)
    yield Label(title, "No solved game yet", TITLE)
    yield Label(text, promise, BODY, muted)
    yield Button(centred(key, 200, key.h), "play", "Choose a puzzle", play, look=Look.PRIMARY)


def _details(solve: SolvedGame) -> str:
    hints = counted(solve.hints, "hint") if solve.hints else "no hints"
    if (finished := solve.finished) is None:
        return f"Date not kept · {hints}"
    return f"{finished.day} {finished:%b %Y, %H:%M} · {hints}"
