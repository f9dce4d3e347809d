"""What to play after a win."""

from collections.abc import Iterator
from typing import NamedTuple

from game.board.state import Game
from game.progress.journey import Chapter, Progress, journey_puzzle_of
from game.puzzle.kinds import KINDS
from game.puzzle.model import DEALT_LEVELS, Level, PuzzleSpec
from game.puzzle.renzoku.daily import DAILIES
from game.scenes import routes
from game.scenes.common.wording import spec_text
from game.scenes.daily.wording import date_text
from game.scenes.journey.chapter_card import route_via_lesson
from game.scenes.session import Session
from game.scenes.victory.daily_win import DailyWin
from game.storage.dailies import first_unsolved
from game.ui.route import Route


class NextChoice(NamedTuple):
    label: str
    route: Route
    caption: str = ""

    def take(self) -> Route:
        return self.route


def next_choices(
    session: Session, game: Game, before: Progress, progress: Progress, daily: DailyWin | None
) -> list[NextChoice]:
    """The choices of what to play next, the default first. `before` lacks this solve."""
    if daily:
        return list(_after_a_daily(daily, game.spec))
    if entry := journey_puzzle_of(game.puzzle):
        chapter = entry.chapter
        if progress.has_completed(chapter) and not before.has_completed(chapter):
            label, prize = f"Celebrate chapter {chapter.number}", "You have won a new sky"
            return [NextChoice(label, routes.ChapterComplete(chapter), prize)]
        return list(_after_a_journey_puzzle(session, chapter, progress))
    return list(_more_like(game.spec))


def _after_a_journey_puzzle(
    session: Session, chapter: Chapter, progress: Progress
) -> Iterator[NextChoice]:
    entry, following = progress.next, chapter.following
    if entry is None:
        yield NextChoice("See your Journey", routes.Journey(chapter))
        return
    route = route_via_lesson(session, entry, progress)
    if entry.chapter == chapter:
        yield NextChoice(f"Play {entry}", route, spec_text(entry.spec))
    else:
        yield NextChoice(f"On to chapter {entry.chapter.number}", route, entry.chapter.title)
    if following and following != entry.chapter and progress.has_opened(following):
        yield NextChoice(f"Chapter {following.number}", routes.Journey(following), following.title)
    else:
        yield NextChoice("Chapters", routes.Journey(entry.chapter))


def _after_a_daily(daily: DailyWin, spec: PuzzleSpec) -> Iterator[NextChoice]:
    day, level = daily.day, first_unsolved(daily.results.solves)
    if daily.won_crown:
        yield NextChoice("Collect your crown", routes.Crown(day))
        return
    if daily.filled_a_missed_day:
        missed = daily.next_missed_day
        route = routes.Daily(missed, Level.EASY, routes.Calendar(missed))
        yield NextChoice("Next missed day", route, date_text(missed))
    if level:
        label = "Same day" if daily.filled_a_missed_day else "Next daily"
        caption = spec_text(PuzzleSpec(spec.kind, DAILIES[level], level))
        yield NextChoice(label, routes.Daily(day, level), caption)
    else:
        yield next(_more_like(spec))
    yield NextChoice("Calendar", routes.Calendar(day))


def _more_like(spec: PuzzleSpec) -> Iterator[NextChoice]:
    same = spec._replace(level=Level.HARD) if spec.level is Level.BEYOND else spec
    yield NextChoice("Next puzzle", routes.Deal(same))
    if harder := _next_level(same):
        yield NextChoice("Next level", routes.Deal(harder), spec_text(harder))


def _next_level(spec: PuzzleSpec) -> PuzzleSpec | None:
    """The next level up; after hard, the next size up. None at the top."""
    if spec.level is not Level.HARD:
        return spec._replace(level=DEALT_LEVELS[DEALT_LEVELS.index(spec.level) + 1])
    larger = spec._replace(size=spec.size + 1)
    return larger if larger.size in KINDS[spec.kind].sizes else None
