"""The way into Rush and out of it: its rules or a run's result, and the high scores."""

from collections.abc import Iterator

from pygame import FRect

from game.board.rush import PENALTY_STEP, STARTING_SECONDS, STREAK_STEP, TOP_MULTIPLIER, Run
from game.puzzle.phrases import counted
from game.scenes import routes
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.scenes.wording import countdown_text
from game.ui.assets import Weight
from game.ui.buttons import Button, Look, titled_page
from game.ui.canvas import Align, Style
from game.ui.layout import centred, columns, inset, rows
from game.ui.widgets import BODY, HEADING, SMALL, TITLE, Card, Label, Widget, figures

PLACES = 10
RULES = (
    (countdown_text(STARTING_SECONDS), "The clock counts down, and there are no hints."),
    ("+ time", "A solved board adds time, and points if flawless. The next is tougher."),
    (f"×2…{TOP_MULTIPLIER}", f"Every {STREAK_STEP} right digits in a row raise the multiplier."),
    (f"−{PENALTY_STEP} s", "A wrong digit resets the multiplier, and each costs more time."),
)


class RushScene(Scene):
    def __init__(self, session: Session, ended: Run | None = None) -> None:
        super().__init__(session)
        self._ended = ended
        self._running = session.store.games.running()
        self._scores = session.store.scores.top(PLACES)
        tokens = [score.token for score in self._scores]
        self._place = tokens.index(ended.token) + 1 if ended and ended.token in tokens else None

    def compose(self) -> Iterator[Widget]:
        screen = self.session.screen
        page = screen.page(520, 860) if screen.portrait else screen.page(840, 580)
        header, body = titled_page(page, "Rush", routes.Menu())
        if screen.portrait:
            story, table, start = rows(body, [256, None, 60], 14)
        else:
            left, table = columns(body, 2, 20)
            story, start = rows(left, [None, 60], 14)
        yield from header
        yield Card(story)
        story = centred(story, story.w - 36, min(story.h - 24, 340))
        yield from self._result(story, self._ended) if self._ended else self._rules(story)
        yield from self._start_buttons(start)
        yield from self._table(table)

    def default_button(self) -> str:
        return "Resume" if self._running and not self._ended else "Start"

    def _rules(self, area: FRect) -> Iterator[Widget]:
        palette = self.session.palette
        for (figure, text), row in zip(RULES, rows(area, len(RULES), 4), strict=True):
            badge, words = columns(row, [84, None], 14)
            badge = centred(badge, badge.w, 44)
            yield Card(badge, palette.line, 10)
            yield Label(badge, figure, Style(20, Weight.EXTRABOLD), palette.accent)
            yield Label(words, text, across=Align.START)

    def _result(self, area: FRect, run: Run) -> Iterator[Widget]:
        palette = self.session.palette
        _, title, score, _, numbers, _ = rows(area, [None, 34, 92, None, 52, None], 0)
        yield Label(title, self._verdict(), TITLE)
        yield Label(score, f"{run.score:,}", Style(68, Weight.EXTRABOLD), palette.accent)
        tally = {"solved": run.boards, "best streak": run.best_streak, "wrong": run.mistakes}
        yield from figures(numbers, tally, palette)

    def _verdict(self) -> str:
        if self._place == 1 and self._scores[0].score:
            return "New high score!"
        return f"Time is up: place {self._place}" if self._place else "Time is up"

    def _start_buttons(self, area: FRect) -> Iterator[Button]:
        looks = {self.default_button(): Look.PRIMARY}
        label = "Play again" if self._ended else "Start"
        if (game := self._running) and (run := game.run):
            first, area = columns(area, 2, 10)
            caption = f"{run.score:,} points · {countdown_text(run.seconds_left)}"
            look = looks.get("Resume", Look.PLAIN)
            yield Button(
                first, "Resume", lambda: routes.Play(game), caption=caption, size=17, look=look
            )
            label = "New run"
        look = looks.get("Start", Look.PLAIN)
        yield Button(area, label, lambda: routes.RushBoard(Run()), name="Start", size=17, look=look)

    def _table(self, area: FRect) -> Iterator[Widget]:
        palette = self.session.palette
        yield Card(area)
        title, body = rows(inset(area, 12), [30, None], 4)
        yield Label(inset(title, 8, 0), "High scores", HEADING, across=Align.START)
        if not self._scores:
            yield Label(body, "No run has finished yet.", BODY, palette.muted)
        for place, (score, row) in enumerate(
            zip(self._scores, rows(body, PLACES, 0), strict=False), 1
        ):
            ink, faint = palette.ink, palette.muted
            if place == self._place:
                ink = faint = palette.on_accent
                yield Card(row, palette.accent, 9)
            rank, points, boards, day = columns(inset(row, 8, 0), [22, 80, None, 96])
            yield Label(rank, str(place), SMALL, faint, Align.END)
            yield Label(points, f"{score.score:,}", HEADING, ink, Align.END)
            yield Label(boards, counted(score.boards, "board"), SMALL, faint)
            yield Label(day, f"{score.day.day} {score.day:%b %Y}", SMALL, faint, Align.END)
