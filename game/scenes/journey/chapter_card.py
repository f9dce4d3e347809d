"""One Journey chapter as Home and the Journey show it: its heading, lanterns and Play button."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect

from game.progress.journey import CHAPTERS, FIRST, LENGTH, TO_OPEN, Chapter, JourneyPuzzle, Progress
from game.puzzle.kinds import KINDS, published_as
from game.puzzle.teaching.phrases import counted
from game.scenes import routes
from game.scenes.common.wording import size_text
from game.scenes.journey.lanterns import Breeze, lantern_string
from game.scenes.session import Session
from game.ui.assets import Weight
from game.ui.buttons import Button, Look
from game.ui.canvas import Align, Style
from game.ui.layout import rows
from game.ui.route import Route
from game.ui.widgets import TAG, Label, Widget

PLAY = "play-the-next"  # the ID of its large button


def unfinished_lesson(session: Session, chapter: Chapter, after: str | None = None) -> str | None:
    """The chapter's first unfinished lesson, optionally looking only after `after`."""
    names, finished = chapter.lessons, session.store.lessons.finished()
    names = names[names.index(after) + 1 :] if after in names else names
    return next((name for name in names if name not in finished), None)


def route_via_lesson(session: Session, entry: JourneyPuzzle, progress: Progress) -> Route:
    """The route to a puzzle. In a chapter not yet begun, it leads to the lesson first."""
    chapter = entry.chapter
    begun = entry == FIRST or progress.solved_in(chapter) or session.store.games.find(entry.puzzle)
    if not begun and progress.has_opened(chapter) and (name := unfinished_lesson(session, chapter)):
        from_journey = isinstance(session.opener, routes.Journey)
        back = routes.Journey(chapter) if from_journey else routes.Home()
        return routes.OpenLesson(name, back, journey_puzzle=entry)
    return route_to_puzzle(entry)


def route_to_puzzle(entry: JourneyPuzzle) -> routes.Open:
    """The route straight to a puzzle."""
    return routes.Open(entry.puzzle, entry.spec.level)


def goal_text(chapter: Chapter, progress: Progress) -> str:
    """A line that says what the player must solve next in this chapter, and for what."""
    solved, following = progress.solved_in(chapter), chapter.following
    last = chapter.puzzles[-1]
    if not progress.has_opened(chapter):
        before = chapter.number - 1
        return f"To open it, solve {TO_OPEN} puzzles in chapter {before}, or just puzzle {last}"
    if progress.has_completed(chapter):
        return "Chapter complete"
    if following is None or progress.has_opened(following):
        return f"Solve {counted(LENGTH - solved, 'more puzzle')} to complete the chapter"
    left = counted(TO_OPEN - solved, "more puzzle" if solved else "puzzle")
    return f"Solve {left} to open chapter {following.number}"


@dataclass
class ChapterCard:
    session: Session
    progress: Progress
    chapter: Chapter

    def __post_init__(self) -> None:
        self.next = self._choose_next()
        self.breeze = Breeze(self.session.settings.reduced_motion)
        self._has_played = self.session.store.solves.count() > 0
        self._route = route_via_lesson(self.session, self.next, self.progress)

    def heading(self, area: FRect) -> Iterator[Widget]:
        """The chapter's number, its title, and what to do in it."""
        palette, chapter = self.session.palette, self.chapter
        above, title, below = rows(area, [18, None, 20], 0)
        where = f"Chapter {chapter.number} of {len(CHAPTERS)} · {KINDS[chapter.kind].title}"
        goal = goal_text(chapter, self.progress)
        if self.next == FIRST and not self._has_played:
            goal = "New here? The first puzzle teaches you the rules"
        yield Label(above, where.upper(), TAG._replace(size=13), palette.accent, Align.START)
        yield Label(title, chapter.title, Style(32, Weight.FREDOKA), across=Align.START)
        yield Label(below, goal, Style(13.5, Weight.MEDIUM), palette.muted, Align.START)

    def lanterns(self, area: FRect, ends: tuple[float, float]) -> Iterator[Widget]:
        return lantern_string(
            area, ends, self.chapter, self.progress, self.next, self.breeze, self._play
        )

    def play_button(self, area: FRect, look: Look = Look.PRIMARY) -> Button:
        entry = self.next
        label = f"{'Replay' if entry in self.progress.best else 'Play'} {entry}"
        caption = f"{size_text(entry.puzzle.size)} {entry.spec.level}"
        if known := published_as(entry.puzzle):
            caption = known.title
        elif entry == FIRST and not self.progress.best and look is Look.PRIMARY:
            label = "Start"
        elif isinstance(self._route, routes.OpenLesson):
            lessons = "a short lesson" if len(self.chapter.lessons) == 1 else "short lessons"
            label, caption = "Begin", f"with {lessons}"
        size = 24 if area.w > 160 else 18
        return Button(area, PLAY, label, lambda: self._route, caption=caption, size=size, look=look)

    def _choose_next(self) -> JourneyPuzzle:
        """The Journey's next puzzle if it is in this chapter; else one with the fewest stars."""
        progress = self.progress
        if (entry := progress.next) and entry.chapter == self.chapter:
            return entry
        playable = filter(progress.may_play, self.chapter.puzzles)
        return min(playable, key=lambda entry: progress.best.get(entry, 0))

    def _play(self, entry: JourneyPuzzle) -> Route | None:
        if self.progress.may_play(entry):
            return route_via_lesson(self.session, entry, self.progress)
        goal = goal_text(self.chapter, self.progress)
        self.session.notices.append(f"This chapter is locked. {goal}.")
        return None
