"""The first scene."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.board.streaks import streaks
from game.puzzle.course import FIRST
from game.puzzle.kinds import DEFAULT_KIND, KINDS, published
from game.puzzle.phrases import counted
from game.scenes import routes
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.scenes.sharing import paste
from game.scenes.views.board import Board
from game.scenes.views.geometry import Geometry
from game.scenes.views.kits import KITS
from game.scenes.wording import game_summary
from game.ui import icons
from game.ui.assets import Weight
from game.ui.buttons import Button, Look
from game.ui.canvas import Style
from game.ui.layout import GAP, TOUCH, columns, picture_and_panel, rows, tiles
from game.ui.route import Route
from game.ui.widgets import BODY, Label, Widget

MOTTO = "Every dot is a clue. So is every gap."
FIRST_LESSON = "New here? Take the first lesson"


class MenuScene(Scene):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        store = session.store
        self._games = store.games.count()
        self._only = store.games.latest(1) if self._games == 1 else []
        self._days = store.records.days()
        self._new = not (self._games or store.records.last_solved() or store.lessons.done())

    def compose(self) -> Iterator[Widget]:
        screen = self.session.screen
        heights = [62, 28, *([54] if self._games or self._new else []), 54, 54, 54, TOUCH, TOUCH]
        picture, panel = picture_and_panel(screen, sum(heights) + GAP * (len(heights) - 1))
        title, motto, *lead, play, first, second, third, foot = rows(panel, heights)
        if cover := KITS[DEFAULT_KIND].cover:
            yield Board(Geometry(picture, cover().puzzle.size, screen.scale), cover())
        yield Label(title, "Renzoku", Style(56, Weight.EXTRABOLD))
        yield Label(motto.move(0, -6), MOTTO, BODY, self.session.palette.muted)
        if lead:
            yield from self._lead(lead[0])
        for (name, kind), slot in zip(KINDS.items(), columns(play, len(KINDS)), strict=True):
            look = Look.PLAIN if self._games else Look.PRIMARY
            yield Button(slot, f"Play {kind.title}", partial(routes.Select, name), look=look)
        daily, rush, learn, *slots = *columns(first, 2), *columns(second, 1 + len(published()))
        yield Button(daily, "Daily", routes.Calendar, caption=self._daily_caption())
        yield Button(rush, "Rush", routes.Rush, caption="against the clock")
        yield Button(learn, "Learn", routes.Learn, caption="lessons and practice")
        for known, slot in zip(published().values(), slots, strict=True):
            go = partial(routes.Open, known.puzzle(), known.level)
            yield Button(slot, known.title, go, caption=f"by {known.authors}")
        small: dict[str, Callable[[], Route]] = {
            "Paste": partial(paste, routes.Menu()),
            "Editor": routes.Editor,
            "Records": routes.Records,
            "How to play": partial(routes.Help, routes.Menu()),
            "Settings": partial(routes.Settings, routes.Menu()),
            "Quit": routes.Quit,
        }
        for (label, act), slot in zip(small.items(), tiles(third.union(foot), 3, 2), strict=True):
            yield Button(slot, label, act, size=14)

    def default_button(self) -> str:
        return "Continue" if self._games else "Play Renzoku"

    def _lead(self, area: FRect) -> Iterator[Button]:
        """Continue, which goes straight to a game that is the only one; or the first lesson."""
        resume = partial(Button, label="Continue", look=Look.PRIMARY, size=17)
        if self._new:
            lesson = partial(routes.Lesson, FIRST, routes.Learn())
            yield Button(area, FIRST_LESSON, lesson, icon=icons.BULB, look=Look.NOTICED)
        elif self._only:
            area, side = columns(area, [None, 54])
            game = self._only[0]
            yield resume(area, act=partial(routes.Play, game), caption=game_summary(game))
            yield Button(side, "", routes.Games, name="Games", icon=icons.LIST)
        else:
            yield resume(area, act=routes.Games, caption=f"{self._games} games in progress")

    def _daily_caption(self) -> str:
        today = self.session.today()
        streak = streaks(self._days, today).current
        if today in self._days:
            return f"solved · {counted(streak, 'day')}"
        return f"{today.day} {today:%B}"
