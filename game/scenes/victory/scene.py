"""The victory scene: the solved board, the result, and what to play next."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.board.state import Game
from game.progress.journey import (
    ALL_PUZZLES,
    LENGTH,
    Chapter,
    JourneyPuzzle,
    Progress,
    journey_puzzle_of,
)
from game.progress.ranking import Result, is_flawless
from game.progress.stars import FEW_HINTS, MOST_STARS, par
from game.puzzle.kinds import code_of, published_as
from game.scenes import routes
from game.scenes.common.wording import clock_text, game_name, record_text, spec_text
from game.scenes.daily.pictures import Week
from game.scenes.daily.share_day import share_day_button
from game.scenes.exchange.sharing import copy, share_button
from game.scenes.journey.chapter_card import goal_text
from game.scenes.journey.sky_choice import sky_for
from game.scenes.review.opening import review_route
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.scenes.victory.celebration import Celebration
from game.scenes.victory.daily_win import DailyWin
from game.scenes.victory.layout import victory_layout
from game.scenes.victory.next_puzzle import next_choices
from game.scenes.views.board import fitted
from game.scenes.views.painter import BoardView
from game.ui.assets import Weight
from game.ui.buttons import Button, Look
from game.ui.canvas import Canvas, Style
from game.ui.festival import draw_lantern
from game.ui.input import Action, Key
from game.ui.layout import centred, columns, inset, rows
from game.ui.route import Route
from game.ui.widgets import HEADING, SMALL, Card, Drawing, Label, Widget, figures

NEXT_ID = "next-puzzle"  # the ID of the large button, wherever it leads
NAME, BANNER = Style(16, Weight.FREDOKA_MEDIUM), Style(21, Weight.FREDOKA)
PADDING, ROW_GAP = 12, 5  # in the card


class VictoryScene(Scene):
    def __init__(self, session: Session, game: Game, result: Result, before: Progress) -> None:
        super().__init__(session)
        self.game = game
        self._result = result
        self._entry = entry = journey_puzzle_of(game.puzzle)
        self._progress = session.store.records.journey() if entry else before
        milestone = milestone_of(entry, before, self._progress) if entry else None
        self._daily = DailyWin(session, game, game.day) if game.day else None
        if self._daily and self._daily.won_crown:
            milestone = "All three dailies solved!"
        self._banner_text = milestone or ("A new best time!" if result.is_record else None)
        fanfare = "chapter" if milestone else "record" if result.is_record else None
        self._celebration = Celebration(session, result.stars, fanfare)
        self._figures = self._make_figures()
        self._choices = next_choices(session, game, before, self._progress, self._daily)

    def compose(self) -> Iterator[Widget]:
        game, screen, palette = self.game, self.session.screen, self.session.palette
        results = list(self._results())
        heights = [height for height, _ in results]
        layout = victory_layout(screen, sum(heights) + ROW_GAP * (len(heights) - 1) + 2 * PADDING)
        title, name = rows(layout.headline, [None, 20], 8)
        solid = [layout.board, layout.card.unionall(layout.buttons)]
        text = [centred(title, 400, title.h), centred(name, 300, name.h)]
        self._celebration.fireworks.place(screen.area, solid, text)
        yield Drawing(self._celebration.draw_fireworks)
        yield fitted(layout.board, BoardView(game.puzzle, game.marks, solved=True), screen.scale)
        yield Drawing(partial(self._celebration.draw_headline, title))
        yield Label(name, f"{game_name(game)} · {spec_text(game.spec)}", NAME, palette.muted)
        yield Card(layout.card)
        areas = rows(inset(layout.card, PADDING), heights, ROW_GAP)
        for (_, widgets_in), area in zip(results, areas, strict=True):
            yield from widgets_in(area)
        yield from self._buttons(*layout.buttons)

    def sky(self) -> int:
        return sky_for(self.session, self.game)

    def default_button(self) -> str:
        return NEXT_ID

    def update(self, seconds: float) -> Route | None:
        self.needs_drawing |= self._celebration.update(seconds)
        return super().update(seconds)

    def _results(self) -> Iterator[tuple[float, Callable[[FRect], Iterable[Widget]]]]:
        """The rows of the card: each one's height, and what makes its widgets."""
        palette = self.session.palette
        yield 64, lambda area: [Drawing(partial(self._celebration.draw_stars, area))]
        if news := self._banner_text:
            yield 28, lambda area: [Label(area, news, BANNER, palette.accent)]
        yield 52, lambda area: figures(area, self._figures, palette)
        for remark in self._remarks():
            yield 17, partial(self._remark, remark)
        if code := code_of(self.game.puzzle, self.game.marks):
            yield 24, lambda area: [Label(area, f"Solution code {code}", HEADING)]
        if self._entry:
            chapter = self._entry.chapter
            yield 36, lambda area: [Drawing(partial(self._draw_lanterns, chapter, area))]
            if not self._progress.has_completed(chapter):
                lines = 1 if self._progress.has_opened(chapter) else 2
                yield 17 * lines, partial(self._remark, goal_text(chapter, self._progress))
        if self._daily:
            yield 80, partial(self._daily_progress, self._daily)

    def _make_figures(self) -> dict[str, object]:
        game, result = self.game, self._result
        values = {
            "time": clock_text(result.seconds),
            "hint" + "s" * (result.hints != 1): result.hints,
        }
        if self._entry and not published_as(game.puzzle):
            values["par time"] = clock_text(par(game.spec))
        else:
            values["best time"] = record_text(result.best)
        return values

    def _remarks(self) -> Iterator[str]:
        """Praise, and what the next star needs or why a fast time is not a record."""
        result = self._result
        if is_flawless(self.game):
            yield "Flawless: no hints and no broken rules"
        if result.is_unranked_best and not self._entry:
            yield "Best times count only on newly dealt puzzles"
        elif result.stars == 1:
            yield f"For two stars, use at most {FEW_HINTS} hints"
        elif result.stars < MOST_STARS:
            yield f"For three stars, finish in {clock_text(par(self.game.spec))} with no hints"

    def _remark(self, text: str, area: FRect) -> Iterator[Widget]:
        yield Label(area, text, SMALL, self.session.palette.muted)

    def _daily_progress(self, daily: DailyWin, area: FRect) -> Iterator[Widget]:
        week, news, goal = rows(area, [38, None, 17], 0)
        yield Week.of(centred(week, 252, week.h), self.session, daily.day)
        yield Label(news, daily.news, Style(16, Weight.FREDOKA), self.session.palette.accent)
        yield from self._remark(daily.goal, goal)

    def _draw_lanterns(self, chapter: Chapter, area: FRect, canvas: Canvas) -> None:
        """Draw a lantern for each puzzle of the chapter. Those that are solved are lit."""
        palette, string = canvas.palette, centred(area, 288, area.h).move(0, 2)
        canvas.box(FRect(string.x, string.y + 3, string.w, 1.5), palette.track)
        for each, slot in zip(chapter.puzzles, columns(string, LENGTH), strict=True):
            lit = each in self._progress.best
            if each == self._entry:
                canvas.glow([slot.center], 30, palette.lantern, 0.7)
            fill = palette.lantern if lit else palette.track
            ink = palette.on_lantern if lit else palette.ink
            draw_lantern(canvas, centred(slot, 24, 26), fill, ink, str(each.number))

    def _buttons(self, large: FRect, foot: FRect, sharing: FRect) -> Iterator[Button]:
        game, (first, *others) = self.game, self._choices
        yield Button(
            large,
            NEXT_ID,
            first.label,
            first.take,
            caption=first.caption,
            look=Look.PRIMARY,
            size=19,
        )
        *slots, home = columns(foot, len(others) + 1)
        for index, (choice, slot) in enumerate(zip(others, slots, strict=True)):
            yield Button(slot, f"choice-{index}", choice.label, choice.take, caption=choice.caption)
        yield Button(home, "home", "Home", routes.Home, shortcut=Action.BACK)
        review, sharing = columns(sharing, [sharing.w * (0.23 if game.day else 0.49), None])
        to_review = partial(review_route, self.session, game.token, self.here())
        yield Button(review, "review", "Review", to_review, shortcut=Action.UNDO)
        share = partial(share_button, puzzle=game.puzzle, back=self.here(), game=game)
        if game.day:
            day, puzzle = columns(sharing, 2)
            yield replace(share_day_button(day, self.session, game.day), label="Share day", size=15)
            yield replace(share(puzzle, label="Share puzzle"), icon=None, size=15)
        else:
            yield share(sharing)

    def on_key(self, key: Key) -> Route | None:
        if key.action is Action.COPY and not self.game.day:  # a daily shares its result
            copy(self.session, self.game.puzzle)
        return super().on_key(key)


def milestone_of(entry: JourneyPuzzle, before: Progress, after: Progress) -> str | None:
    """The banner for a Journey milestone that this solve has reached, if any."""
    chapter, following = entry.chapter, entry.chapter.following
    if entry in before.best:
        return None
    if after.solved == len(ALL_PUZZLES):
        return "You finished the whole Journey!"
    if after.has_completed(chapter):
        return f"Chapter {chapter.number} complete!"
    if following and after.has_opened(following) and not before.has_opened(following):
        return f"Chapter {following.number} is open!"
    return "You solved the last puzzle!" if entry == ALL_PUZZLES[-1] else None
