"""The screen before a Rush run: its rules and the high scores."""

from collections.abc import Iterator

from pygame import FRect

from game.progress import rush
from game.progress.rush import Run
from game.puzzle.teaching.phrases import counted
from game.scenes import routes
from game.scenes.common import card_colours
from game.scenes.common.wording import countdown_text
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.storage.scores import PLACES
from game.ui.assets import Weight
from game.ui.buttons import Button, Look, titled_page
from game.ui.canvas import Align, Style
from game.ui.layout import TOUCH, centred, columns, inset, rows
from game.ui.widgets import BODY, HEADING, SMALL, Card, Label, Widget

RULES = {
    countdown_text(rush.STARTING_SECONDS): "Solve a board to gain time. The next one is tougher.",
    f"×{rush.TOP_MULTIPLIER}": (
        f"Every {rush.STREAK_STEP} right digits in a row raise the multiplier."
    ),
    "Quick": (
        f"Digits under {rush.QUICK_SECONDS} s apart score double, until you slip on that board."
    ),
    f"−{rush.PENALTY_STEP} s": (
        "A wrong digit costs time and your streak. Later ones cost more, and points."
    ),
}


class RushScene(Scene):
    def __init__(self, session: Session, ended: Run | None = None) -> None:
        super().__init__(session)
        self._ended = ended
        self._running = session.store.games.running()
        scores = session.store.scores
        self._tables = {earlier: scores.top(PLACES, earlier) for earlier in (False, True)}
        only_earlier = bool(self._tables[True]) and not self._tables[False]
        self._earlier = ended.rules < rush.RULES if ended else only_earlier

    def compose(self) -> Iterator[Widget]:
        screen = self.session.screen
        page = screen.page(520, 860) if screen.portrait else screen.page(840, 580)
        body = yield from titled_page(page, "Rush", routes.Home())
        if screen.portrait:
            story, table, start = rows(body, [256, None, 60], 14)
        else:
            left, table = columns(body, 2, 20)
            story, start = rows(left, [None, 60], 14)
        yield Card(story, card_colours.NIGHT)
        yield from self._rules(centred(story, story.w - 36, min(story.h - 24, 340)))
        yield from self._start_buttons(start)
        yield from self._table(table)

    def default_button(self) -> str:
        return "resume" if self._running and not self._ended else "start"

    def _rules(self, area: FRect) -> Iterator[Widget]:
        for (figure, text), row in zip(RULES.items(), rows(area, len(RULES), 4), strict=True):
            badge, words = columns(row, [84, None], 14)
            badge = centred(badge, badge.w, 44)
            yield Card(badge, card_colours.GOLD, 22)
            yield Label(badge, figure, Style(20, Weight.EXTRABOLD), card_colours.NIGHT)
            yield Label(words, text, BODY, card_colours.WHITE, Align.START)

    def _start_buttons(self, area: FRect) -> Iterator[Button]:
        looks = {self.default_button(): Look.PRIMARY}
        label = "Play again" if self._ended else "Start"
        if (game := self._running) and (run := game.run):
            first, area = columns(area, 2, 10)
            caption = f"{run.score:,} points · {countdown_text(run.seconds_left)}"
            look = looks.get("resume", Look.PLAIN)
            yield Button(
                first,
                "resume",
                "Resume",
                lambda: routes.Play(game),
                caption=caption,
                size=17,
                look=look,
            )
            label = "New run"
        look = looks.get("start", Look.PLAIN)
        yield Button(area, "start", label, lambda: routes.RushBoard(Run()), size=17, look=look)

    def _table(self, area: FRect) -> Iterator[Widget]:
        palette = self.session.palette
        yield Card(area)
        title, body = rows(inset(area, 12, 8), [TOUCH, None], 0)
        title, switch = columns(inset(title, 8, 0), [None, 120])
        scores = self._tables[self._earlier]
        name = "Under the earlier rules" if self._earlier else "High scores"
        yield Label(title, name, HEADING, across=Align.START)
        if self._tables[True]:
            other = "High scores" if self._earlier else "Earlier scores"
            yield Button(switch, "table", other, self._switch, size=13.5, look=Look.LINK)
        if not scores:
            yield Label(body, "No run has finished yet.", BODY, palette.muted)
        for place, (score, row) in enumerate(zip(scores, rows(body, PLACES, 0), strict=False), 1):
            ink, faint = palette.ink, palette.muted
            if self._ended and score.token == self._ended.token:
                ink = faint = palette.on_accent
                yield Card(row, palette.accent, 9)
            rank, points, boards, day = columns(inset(row, 8, 0), [22, 80, None, 96])
            yield Label(rank, str(place), SMALL, faint, Align.END)
            yield Label(points, f"{score.score:,}", HEADING, ink, Align.END)
            yield Label(boards, counted(score.boards, "board"), SMALL, faint)
            yield Label(day, f"{score.day.day} {score.day:%b %Y}", SMALL, faint, Align.END)

    def _switch(self) -> None:
        self._earlier = not self._earlier
