"""The victory scene: the solved board, the result, and what to play next."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.board.state import Game
from game.progress.journey import ALL_PUZZLES, LENGTH, JourneyPuzzle, Progress, journey_puzzle_of
from game.progress.ranking import Result, is_flawless
from game.progress.stars import FEW_HINTS, MOST_STARS, par
from game.progress.streaks import streaks
from game.puzzle.kinds import code_of, published_as
from game.scenes import routes
from game.scenes.common.card_colours import GOLD, NIGHT
from game.scenes.common.wording import clock_text, game_name, spec_text
from game.scenes.daily.share_result import share_result_button
from game.scenes.exchange.sharing import copy, share_button
from game.scenes.journey.chapter_card import goal_text
from game.scenes.journey.sky_choice import sky_for
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.scenes.victory.celebration import Celebration
from game.scenes.victory.next_puzzle import next_choices
from game.scenes.views.board import fitted
from game.scenes.views.painter import BoardView
from game.ui.assets import Weight
from game.ui.buttons import Button, Look
from game.ui.canvas import Style
from game.ui.input import Action, Key
from game.ui.layout import GAP, TOUCH, centred, columns, picture_and_panel, rows
from game.ui.route import Route
from game.ui.widgets import BODY, HEADING, SMALL, Card, Drawing, Label, Widget, figures

NEXT_ID = "next-puzzle"  # the ID of the large button, wherever it leads


class VictoryScene(Scene):
    def __init__(self, session: Session, game: Game, result: Result, before: Progress) -> None:
        super().__init__(session)
        self.game = game
        self._result = result
        self._entry = entry = journey_puzzle_of(game.puzzle)
        self._progress = session.store.records.journey() if entry else before
        milestone = milestone_of(entry, before, self._progress) if entry else None
        self._banner_text = milestone or ("A new best time!" if result.is_record else None)
        fanfare = "chapter" if milestone else "record" if result.is_record else None
        self._celebration = Celebration(session, result.stars, fanfare)
        self._figures = self._make_figures()
        self._choices = next_choices(session, game, before, self._progress)

    def compose(self) -> Iterator[Widget]:
        game, screen, palette = self.game, self.session.screen, self.session.palette
        code = code_of(game.puzzle, game.marks)
        banner_height, journey = 36 if self._banner_text else 0, 34 if self._entry else 0
        heights = [52, 18, 66, banner_height, 22, 54, 22 if code else 0, journey, 54, 50, TOUCH]
        picture, panel = picture_and_panel(screen, sum(heights) + GAP * (len(heights) - 1))
        title, name, stars, banner, remark, numbers, below, pips, *keys = rows(panel, heights)
        view = BoardView(game.puzzle, game.marks, solved=True)
        yield fitted(picture, view, screen.scale)
        yield Drawing(self._celebration.draw_confetti)
        yield Label(title, "Solved!", Style(50, Weight.EXTRABOLD), palette.solved_frame)
        yield Label(name, f"{game_name(game)} · {spec_text(game.spec)}", BODY, palette.muted)
        yield Drawing(partial(self._celebration.draw_stars, stars))
        if self._banner_text:
            yield Card(banner, GOLD, banner.h / 2)
            yield Label(banner, self._banner_text, Style(17, Weight.BOLD), NIGHT)
        yield self._remark(remark)
        yield from figures(numbers, self._figures, palette)
        if code:
            yield Label(below, f"Solution code {code}", HEADING, palette.solved_frame)
        if self._entry:
            yield from self._chapter_progress(self._entry, pips)
        yield from self._buttons(*keys)

    def sky(self) -> int:
        return sky_for(self.session, self.game)

    def default_button(self) -> str:
        return NEXT_ID

    def update(self, seconds: float) -> Route | None:
        self.needs_drawing |= self._celebration.update(seconds)
        return super().update(seconds)

    def _make_figures(self) -> dict[str, object]:
        game, result = self.game, self._result
        values = {
            "time": clock_text(result.seconds),
            "hint" + "s" * (result.hints != 1): result.hints,
        }
        if self._entry and not published_as(game.puzzle):
            values["par"] = clock_text(par(game.spec))
        else:
            values["best"] = "–" if result.best is None else clock_text(result.best)
        if game.day:
            days = self.session.store.records.days()
            values["day streak"] = streaks(days, self.session.today()).current
        return values

    def _remark(self, area: FRect) -> Label:
        """A line of praise, what the next star needs, or why a fast time is not a record."""
        result, palette = self._result, self.session.palette
        flawless, advice = is_flawless(self.game), ""
        if result.is_unranked_best and not self._entry:
            advice = "A best time needs a fresh deal"
        elif result.stars == 1:
            advice = f"For two stars: at most {FEW_HINTS} hints"
        elif result.stars < MOST_STARS:
            advice = f"For three stars: no hints, within {clock_text(par(self.game.spec))}"
        if flawless and not advice:
            return Label(area, "Flawless", HEADING._replace(weight=Weight.BOLD), palette.accent)
        return Label(area, f"Flawless · {advice}" if flawless else advice, SMALL, palette.muted)

    def _chapter_progress(self, entry: JourneyPuzzle, area: FRect) -> Iterator[Widget]:
        palette, progress = self.session.palette, self._progress
        pips, words = rows(area, [10, None], 4)
        for each, slot in zip(entry.chapter.puzzles, columns(pips, LENGTH, 5), strict=True):
            colour = palette.accent if each in progress.best else palette.track
            yield Card(centred(slot, slot.w, 10), GOLD if each == entry else colour, 5)
        yield Label(words, goal_text(entry.chapter, progress), SMALL, palette.muted)

    def _buttons(self, large: FRect, foot: FRect, sharing: FRect) -> Iterator[Button]:
        game, (first, *others) = self.game, self._choices
        yield Button(
            large,
            NEXT_ID,
            first.label,
            first.take,
            caption=first.caption,
            look=Look.PRIMARY,
            size=17,
        )
        *slots, home = columns(foot, len(others) + 1)
        for index, (choice, slot) in enumerate(zip(others, slots, strict=True)):
            yield Button(slot, f"choice-{index}", choice.label, choice.take, caption=choice.caption)
        yield Button(home, "home", "Home", routes.Home, shortcut=Action.BACK)
        if game.day:
            result, sharing = columns(sharing, 2)
            yield share_result_button(result, self.session, game.day, game.level)
        label = "Share puzzle" if game.day else "Share"
        yield share_button(sharing, game.puzzle, self.here(), game, label)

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
        return "The whole Journey is yours!"
    if after.solved_in(chapter) == LENGTH:
        return f"Chapter {chapter.number} complete!"
    if following and after.has_opened(following) and not before.has_opened(following):
        return f"Chapter {following.number} is open!"
    return "You have reached the end!" if entry == ALL_PUZZLES[-1] else None
