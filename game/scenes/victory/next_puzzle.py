"""What to play after a win."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from game.board.state import Game
from game.progress.journey import Chapter, Progress, stage_of
from game.puzzle.kinds import KINDS
from game.puzzle.model import DEALT_LEVELS, Level, PuzzleSpec
from game.puzzle.renzoku.daily import DAILIES
from game.scenes import routes
from game.scenes.common.wording import order_text
from game.scenes.journey.chapter_card import way_to
from game.scenes.session import Session
from game.ui.route import Route


class NextChoice(NamedTuple):
    label: str
    route: Route
    caption: str = ""

    def take(self) -> Route:
        return self.route


def ways_on(session: Session, game: Game, progress: Progress) -> list[NextChoice]:
    """The obvious one first."""
    if game.day:
        return list(_after_a_daily(session, game.day, game.order))
    if stage := stage_of(game.puzzle):
        return list(_along_the_journey(session, stage.chapter, progress))
    return list(_more_like(game.order))


def _along_the_journey(
    session: Session, chapter: Chapter, progress: Progress
) -> Iterator[NextChoice]:
    stage, following = progress.next, chapter.following
    if stage is None:
        yield NextChoice("See your Journey", routes.Journey(chapter))
        return
    route = way_to(session, stage, progress)
    if stage.chapter == chapter:
        yield NextChoice(f"Play {stage}", route, order_text(stage.order))
    else:
        yield NextChoice(f"On to chapter {stage.chapter.number}", route, stage.chapter.title)
    if following and following != stage.chapter and progress.has_opened(following):
        yield NextChoice(f"Chapter {following.number}", routes.Journey(following), following.title)
    else:
        yield NextChoice("Chapters", routes.Journey(stage.chapter))


def _after_a_daily(session: Session, day: date, order: PuzzleSpec) -> Iterator[NextChoice]:
    solved = session.store.dailies.on(day)
    if level := next((level for level in DAILIES if level not in solved), None):
        caption = order_text(PuzzleSpec(order.kind, DAILIES[level], level))
        yield NextChoice("Next daily", routes.Daily(day, level), caption)
    else:
        yield next(_more_like(order))
    yield NextChoice("Calendar", routes.Calendar())


def _more_like(order: PuzzleSpec) -> Iterator[NextChoice]:
    same = order._replace(level=Level.HARD) if order.level is Level.BEYOND else order
    yield NextChoice("Next puzzle", routes.Deal(same))
    if harder := _next_level(same):
        yield NextChoice("Next level", routes.Deal(harder), order_text(harder))


def _next_level(order: PuzzleSpec) -> PuzzleSpec | None:
    """The level above; after hard, the next size up."""
    if order.level is not Level.HARD:
        return order._replace(level=DEALT_LEVELS[DEALT_LEVELS.index(order.level) + 1])
    larger = order._replace(size=order.size + 1)
    return larger if larger.size in KINDS[order.kind].sizes else None
