"""The end of a run: its score counts up to a medal, beside a graph of it against the best."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from pygame import FRect

from game.board.state import Game
from game.progress.rush import MEDALS, medal_for, next_medal
from game.progress.streaks import streaks
from game.scenes import routes
from game.scenes.common.rush_pictures import draw_medal
from game.scenes.daily.share_day import share_day_button
from game.scenes.daily.wording import streak_text
from game.scenes.rush.graph import Graph
from game.scenes.rush.starting import new_run
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.storage.scores import PLACES
from game.ui.buttons import Button, Look, titled_page
from game.ui.canvas import Canvas
from game.ui.festival import draw_firework, firework_colour
from game.ui.input import Action, Key, Phase, Pointer
from game.ui.layout import centred, columns, inset, rows
from game.ui.lettering import draw_lettering
from game.ui.route import Route
from game.ui.theme import WHITE
from game.ui.widgets import HEADING, TITLE, Card, Drawing, Label, Widget, figures

COUNT_UP = 1.6  # seconds
COUNT_UP_STEPS = 32
CELEBRATION = 2.4  # seconds of fireworks after it, for a medal or a new best
FIREWORK_PLACES = ((0.14, 0.3), (0.86, 0.2), (0.2, 0.75), (0.82, 0.7))  # round the medal
INPUT_DELAY = 0.6  # seconds without a press before the buttons work, as they replace the pad


class RushOverScene(Scene):
    def __init__(self, session: Session, game: Game) -> None:
        super().__init__(session)
        assert game.run
        self._game, self._run = game, game.run
        top = session.store.scores.top(PLACES)
        tokens = [score.token for score in top]
        self._place = tokens.index(game.run.token) + 1 if game.run.token in tokens else None
        self._rival = next((s for s in top if s.token != game.run.token and s.score), None)
        self._day = date.fromisoformat(game.run.daily) if game.run.daily else None
        self._daily_score = session.store.scores.daily(self._day) if self._day else None
        self._title = _title(session, self._day)
        self._age = 0.0
        self._delay_left = INPUT_DELAY

    def compose(self) -> Iterator[Widget]:
        screen, run = self.session.screen, self._run
        body = yield from titled_page(screen.page(900, 860), self._title, routes.Home())
        if screen.portrait:
            result, tally, graph, links, again = rows(body, [None, 68, 200, 48, 62], 8)
        else:
            left, right = columns(centred(body, body.w, min(body.h, 540)), 2, 20)
            if self.session.settings.pad_on_left:
                left, right = right, left
            result, tally = rows(left, [None, 84], 10)
            graph, links, again = rows(right, [None, 50, 68], 10)
        yield from self._result(result)
        yield Card(tally)
        named = {
            "board" if run.boards == 1 else "boards": run.boards,
            "longest chain": run.longest_chain,
            "in fever": f"{run.fever_seconds:.0f} s",
            "slip" if run.mistakes == 1 else "slips": run.mistakes,
        }
        yield from figures(inset(tally, 8, 0), named, self.session.palette)
        yield Card(graph)
        best = (0, *self._rival.pace, self._rival.score) if self._rival else ()
        name = "Previous best" if self._is_record else "Your best"
        yield Graph(inset(graph, 12), (0, *run.pace, run.score), best, name, self._counted)
        start = partial(new_run, self.session)
        yield Button(again, "start", "Play again", start, size=24, look=Look.PRIMARY)
        yield from self._links(links)

    def default_button(self) -> str:
        return "start"

    def on_pointer(self, pointer: Pointer) -> Route | None:
        if pointer.phase is Phase.PRESS and self._is_too_soon():
            return None
        return super().on_pointer(pointer)

    def on_key(self, key: Key) -> Route | None:
        if key.action in (Action.SPACE, Action.ENTER) and self._is_too_soon():
            return None
        return super().on_key(key)

    def update(self, seconds: float) -> Route | None:
        self._delay_left -= seconds
        if self._age < COUNT_UP + CELEBRATION:
            medal, counting = medal_for(self._shown_score), self._age < COUNT_UP
            still = self.session.settings.reduced_motion
            self._age = COUNT_UP + CELEBRATION if still else self._age + seconds
            if counting and self._age >= COUNT_UP and self._is_record:
                self.session.speaker.play("record")
            elif medal_for(self._shown_score) != medal:
                self.session.speaker.play("cleared")
            self.refresh()
        return super().update(seconds)

    @property
    def _counted(self) -> float:
        """How far the score has counted up, from 0 to 1."""
        return int(COUNT_UP_STEPS * min(1, self._age / COUNT_UP)) / COUNT_UP_STEPS

    @property
    def _shown_score(self) -> int:
        """The score so far, as the count replays the run."""
        scores = 0, *self._run.pace, self._run.score
        return scores[round((len(scores) - 1) * self._counted)]

    @property
    def _is_record(self) -> bool:
        return self._place == 1 and self._run.score > 0

    def _is_too_soon(self) -> bool:
        """Whether a press was probably meant for the board. If so, restart the delay."""
        self._delay_left = INPUT_DELAY if self._delay_left > 0 else 0
        return self._delay_left > 0

    def _links(self, area: FRect) -> Iterator[Button]:
        last, best, *share = columns(area, 3 if self._daily_score else 2)
        to_board = partial(routes.RushLastBoard, self._game, self.here())
        yield Button(last, "last-board", "Last board", to_board)
        yield Button(best, "best-runs", "Best runs", partial(routes.Rush, self._run))
        if self._day and self._daily_score:
            yield share_day_button(share[0], self.session, self._day)

    def _result(self, area: FRect) -> Iterator[Widget]:
        palette, shown = self.session.palette, self._shown_score
        verdict, picture, score, medal, _ = rows(area, [36, None, area.h * 0.23, 26, 4], 2)
        yield Drawing(partial(self._draw_medal, picture))
        yield Drawing(
            partial(
                draw_lettering, text=f"{shown:,}", area=score, size=score.h * 0.82, colour=WHITE
            )
        )
        yield Label(medal, _medal_text(shown), HEADING)
        if self._counted == 1:
            yield Label(
                verdict, self._verdict(), TITLE, palette.accent if self._is_record else None
            )

    def _draw_medal(self, area: FRect, canvas: Canvas) -> None:
        medal = medal_for(self._shown_score)
        if medal or self._is_record:
            for turn, (across, down) in enumerate(FIREWORK_PLACES):
                centre = area.x + area.w * across, area.y + area.h * down
                age = (self._age - COUNT_UP - 0.3 * turn) / 1.4
                draw_firework(canvas, centre, 56, age, firework_colour(canvas, turn))
        draw_medal(canvas, area.center, min(190, area.h - 10), medal or MEDALS[0], won=bool(medal))

    def _verdict(self) -> str:
        if self._run.practice:
            return "Practice: it does not count"
        if self._is_record:
            return "New best!"
        if not (self._place and self._run.score):
            return "The run is over"
        ending = {2: "nd", 3: "rd"}.get(self._place, "th")
        return f"Your {self._place}{ending} best run"


def _title(session: Session, day: date | None) -> str:
    if day is None:
        return "Rush"
    days = session.store.dailies.streak_days()
    streak = streaks(days, session.today()).current
    return f"Daily Rush · {streak_text(streak)}" if streak and day in days else "Daily Rush"


def _medal_text(score: int) -> str:
    medal, goal = medal_for(score), next_medal(score)
    parts = [f"{medal.name} medal"] if medal else []
    return " · ".join([*parts, f"{goal.score - score:,} more for {goal.name}"] if goal else parts)
