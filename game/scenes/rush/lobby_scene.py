"""The screen before a Rush run: its rules, the medals and the best runs."""

from collections.abc import Iterator
from functools import partial
from itertools import zip_longest

from pygame import FRect

from game.progress.rush import MEDALS, Run, medal_for
from game.puzzle.teaching.phrases import counted
from game.scenes import routes
from game.scenes.common.rush_pictures import draw_medal
from game.scenes.common.shared_buttons import music_button
from game.scenes.common.wording import countdown_text
from game.scenes.daily.share_day import share_day_button
from game.scenes.rush.rule_pictures import RULES
from game.scenes.rush.starting import daily_run, new_run
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.storage.scores import PLACES
from game.ui.buttons import Button, Look, titled_page
from game.ui.canvas import Align
from game.ui.layout import TOUCH, centred, columns, inset, rows
from game.ui.widgets import BODY, HEADING, SMALL, TAG, Card, Drawing, Label, Widget


class RushScene(Scene):
    def __init__(self, session: Session, ended: Run | None = None) -> None:
        super().__init__(session)
        self._ended = ended
        self._running = session.store.games.running()
        scores = session.store.scores
        self._tables = {earlier: scores.top(PLACES, earlier) for earlier in (False, True)}
        self._earlier = bool(self._tables[True]) and not self._tables[False]

    def compose(self) -> Iterator[Widget]:
        screen = self.session.screen
        page = screen.page(520, 860) if screen.portrait else screen.page(860, 580)
        body = yield from titled_page(page, "Rush", routes.Home())
        if screen.portrait:
            rules, medals, table, daily, start = rows(body, [196, 88, None, 54, 58], 8)
        else:
            left, right = columns(body, 2, 16)
            rules, medals = rows(left, [None, 132], 10)
            table, daily, start = rows(right, [None, 58, 64], 10)
        yield from self._rules(rules)
        yield from self._medals(medals)
        yield from self._start_buttons(start)
        yield from self._daily_buttons(daily)
        yield from self._table(table)
        yield music_button(FRect(page.right - 124, page.y, 124, TOUCH), self.session)

    def default_button(self) -> str:
        return "resume" if self._running and not self._ended else "start"

    def _rules(self, area: FRect) -> Iterator[Widget]:
        yield Card(area)
        narrow = self.session.screen.portrait
        for rule, row in zip(RULES, rows(inset(area, 16, 8), len(RULES), 2), strict=True):
            picture, words = columns(row, [112 if narrow else 136, None], 18)
            yield Drawing(partial(rule.draw_in, picture))
            title, text = rows(centred(words, words.w, 46 if narrow else 66), [26, None], 0)
            yield Label(title, rule.title, HEADING._replace(size=20), across=Align.START)
            line = rule.text.replace("\n", " ") if narrow else rule.text
            yield Label(text, line, BODY, self.session.palette.muted, Align.START, Align.START)

    def _medals(self, area: FRect) -> Iterator[Widget]:
        yield Card(area)
        palette, best = self.session.palette, max((s.score for s in self._tables[False]), default=0)
        for medal, slot in zip(MEDALS, columns(inset(area, 10, 8), len(MEDALS)), strict=True):
            picture, name, score = rows(slot, [None, 18, 16], 0)
            side, won = picture.h - 6, best >= medal.score
            yield Drawing(
                partial(draw_medal, centre=picture.center, side=side, medal=medal, won=won)
            )
            yield Label(name, medal.name, TAG._replace(size=14))
            yield Label(score, "won" if won else f"{medal.score:,}", SMALL, palette.muted)

    def _start_buttons(self, area: FRect) -> Iterator[Button]:
        def button(area: FRect, name: str, label: str, caption: str) -> Button:
            look = Look.PRIMARY if name == self.default_button() else Look.PLAIN
            act = partial(routes.Play, game) if game and name == "resume" else start
            return Button(area, name, label, act, caption=caption, size=20, look=look)

        game, start = self._running, partial(new_run, self.session)
        if game and game.run:
            first, area = columns(area, 2)
            caption = f"{game.run.score:,} points · {countdown_text(game.run.seconds_left)}"
            yield button(first, "resume", "Resume", caption)
        yield button(area, "start", "New run" if game else "Start", "three minutes")

    def _daily_buttons(self, area: FRect) -> Iterator[Button]:
        session, day = self.session, self.session.today()
        caption = "the same boards for everyone · your first run counts"
        if score := session.store.scores.daily(day):
            area, share = columns(area, [None, 112])
            caption = f"{score.score:,} today · play again for practice"
            yield share_day_button(share, session, day)
        elif day in session.store.games.daily_rush_days():
            caption = "begun: carry on"
        play = partial(daily_run, session)
        yield Button(area, "daily-rush", "Daily Rush", play, caption=caption, size=18)

    def _table(self, area: FRect) -> Iterator[Widget]:
        palette, scores = self.session.palette, self._tables[self._earlier]
        yield Card(area)
        title, body = rows(inset(area, 12, 6), [TOUCH, None], 0)
        title, switch = columns(inset(title, 8, 0), [None, 120])
        name = "Under earlier rules" if self._earlier else "Best runs"
        yield Label(title, name, HEADING, across=Align.START)
        if self._tables[True]:
            other = "Best runs" if self._earlier else "Earlier scores"
            yield Button(switch, "table", other, self._switch, size=14, look=Look.LINK)
        if not scores:
            yield from self._first_goal(body)
            return
        for place, (score, row) in enumerate(zip_longest(scores, rows(body, PLACES, 0)), 1):
            ink, faint = palette.ink, palette.muted
            if score and self._ended and score.token == self._ended.token:
                ink = faint = palette.on_chosen
                yield Card(row, palette.chosen, 9)
            rank, points, badge, boards, day = columns(inset(row, 8, 0), [20, 72, 24, None, 92])
            yield Label(rank, str(place), SMALL, faint, Align.END)
            if not score:
                yield Label(points, "–", SMALL, faint, Align.END)
                continue
            yield Label(points, f"{score.score:,}", HEADING._replace(size=17), ink, Align.END)
            if not self._earlier and (medal := medal_for(score.score)):
                yield Drawing(partial(draw_medal, centre=badge.center, side=21, medal=medal))
            yield Label(boards, counted(score.boards, "board"), SMALL, faint)
            yield Label(day, f"{score.day.day} {score.day:%b %Y}", SMALL, faint, Align.END)

    def _first_goal(self, area: FRect) -> Iterator[Widget]:
        """Fill the empty table with the first medal."""
        medal = MEDALS[0]
        picture, goal, _ = rows(centred(area, area.w, min(area.h, 230)), [None, 50, 20], 4)
        yield Drawing(partial(draw_medal, centre=picture.center, side=picture.h, medal=medal))
        yield Label(goal, f"No runs yet.\nScore {medal.score:,} for your first medal.", BODY)

    def _switch(self) -> None:
        self._earlier = not self._earlier
