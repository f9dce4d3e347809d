"""The first scene."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from game.assets import Weight
from game.board.state import Game
from game.puzzle.kinds import KINDS, original
from game.puzzle.model import Level, Puzzle
from game.puzzle.renzoku.daily import daily
from game.scenes import routes
from game.scenes.buttons import Button, Look, sound_button
from game.scenes.canvas import Style
from game.scenes.grid.board import Board
from game.scenes.grid.geometry import Geometry
from game.scenes.layout import TOUCH, columns, picture_and_panel, rows
from game.scenes.manual.renzoku import COVER
from game.scenes.scene import Scene
from game.scenes.widgets import BODY, Label, Widget
from game.scenes.wording import clock_text, order_text

MOTTO = "Every dot is a clue. So is every gap."


class MenuScene(Scene):
    def compose(self) -> Iterator[Widget]:
        screen, game = self.session.screen, self._unfinished()
        heights = [64, 30, *([56] if game else []), 56, 56, TOUCH, TOUCH]
        picture, panel = picture_and_panel(screen, sum(heights) + 10 * (len(heights) - 1))
        title, motto, *resume, play, special, manual, foot = rows(panel, heights, 10)
        yield Board(Geometry(picture, COVER.puzzle.size, screen.scale), COVER)
        yield Label(title, "Renzoku", Style(58, Weight.EXTRABOLD))
        yield Label(motto.move(0, -8), MOTTO, BODY, self.session.palette.muted)
        if game:
            caption = f"{order_text(game.order)} · {clock_text(game.seconds)}"
            back = partial(routes.Play, game)
            yield Button(resume[0], "Continue", back, caption=caption, look=Look.PRIMARY, size=17)
        for (name, kind), slot in zip(KINDS.items(), columns(play, len(KINDS), 10), strict=True):
            look = Look.PLAIN if game else Look.PRIMARY
            yield Button(slot, f"Play {kind.title}", partial(routes.Select, name), look=look)
        today, published = columns(special, 2, 10)
        day = date.today()
        yield Button(today, "Daily", self._daily, caption=f"{day.day} {day:%B}")
        to_original = partial(self._open, original(), Level.BEYOND)
        yield Button(published, "The original", to_original, caption="by yttrio and Malrog")
        yield Button(manual, "How to play", lambda: routes.Help(back=routes.Menu()))
        sound, leave = columns(foot, 2, 10)
        yield sound_button(sound, self.session)
        yield Button(leave, "Quit", routes.Quit)

    def default_button(self) -> str:
        return "Continue" if self._unfinished() else "Play Renzoku"

    def _unfinished(self) -> Game | None:
        game = self.session.game
        return game if game and not game.solved else None

    def _daily(self) -> routes.Play:
        return self._open(daily(date.today()), Level.EASY, date.today())

    def _open(self, puzzle: Puzzle, level: Level, day: date | None = None) -> routes.Play:
        game = self._unfinished()
        return routes.Play(game if game and game.puzzle == puzzle else Game(puzzle, level, day))
