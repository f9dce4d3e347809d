"""A chapter of the Journey on a card: its puzzles along a trail, and the one to play next."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from math import ceil, pi, sin

from pygame import FRect, Vector2

from game.progress.journey import CHAPTERS, FIRST, LENGTH, TO_OPEN, Chapter, JourneyPuzzle, Progress
from game.puzzle.kinds import KINDS, published_as
from game.puzzle.teaching.course import LESSONS
from game.scenes import routes
from game.scenes.common.card_colours import BLUE, DUSK, GOLD, NIGHT, PALE, WHITE
from game.scenes.common.stars import star_row
from game.scenes.common.wording import size_text
from game.scenes.session import Session
from game.ui import icons
from game.ui.assets import Weight
from game.ui.canvas import Align, Canvas, Style
from game.ui.layout import TOUCH, Point, columns, inset, rows
from game.ui.route import Route
from game.ui.theme import mix
from game.ui.tiles import Tile
from game.ui.widgets import BODY, SMALL, TAG, Card, Drawing, Label, Symbol, Widget

PLAY = "play-the-next"  # the ID of its large button
HILLS = (0.75, 0.3, 0.05, 0.3, 0.75, 1, 0.7, 0.2)  # how far down each puzzle stands
PULSE, PULSES = 1.0, 3  # seconds, and times: then the card is still, and costs nothing


def lesson_due(session: Session, chapter: Chapter, after: str | None = None) -> str | None:
    """The first of its lessons, or of those after one, that is still to do."""
    names, scores = chapter.lessons, session.store.lessons.done()
    names = names[names.index(after) + 1 :] if after in names else names
    return next((name for name in names if scores.get(name, 0) < LESSONS[name].goal), None)


def way_to(session: Session, stage: JourneyPuzzle, progress: Progress) -> Route:
    """A chapter that has not been begun opens with its lesson."""
    chapter = stage.chapter
    begun = stage == FIRST or progress.solved_in(chapter) or session.store.games.find(stage.puzzle)
    if not begun and progress.has_opened(chapter) and (name := lesson_due(session, chapter)):
        return routes.OpenLesson(name, routes.Home(), stage=stage)
    return opening(stage)


def opening(stage: JourneyPuzzle) -> routes.Open:
    return routes.Open(stage.puzzle, stage.order.level)


def goal_text(chapter: Chapter, progress: Progress) -> str:
    """What more solves in the chapter will bring."""
    solved, following = progress.solved_in(chapter), chapter.following
    if not progress.has_opened(chapter):
        return f"Solve its last, or {TO_OPEN} of chapter {chapter.number - 1}"
    if solved == LENGTH:
        return "Chapter complete"
    if following is None or progress.has_opened(following):
        return f"{LENGTH - solved} more to complete the chapter"
    left = f"{TO_OPEN - solved} more" if solved else TO_OPEN
    return f"Solve {left}, or the last, for chapter {following.number}"


class Beacon:
    """Pulses a few times round the next puzzle."""

    def __init__(self, still: bool) -> None:
        self._left = 0.0 if still else PULSE * PULSES

    def update(self, seconds: float) -> bool:
        """Whether it needs drawing again."""
        before, self._left = self._reach, max(0, self._left - seconds)
        return self._reach != before

    def draw(self, centre: Point, radius: float, canvas: Canvas) -> None:
        canvas.discs([centre], radius + self._reach, mix(NIGHT, GOLD, 0.25))

    @property
    def _reach(self) -> float:
        return 6 + round(10 * sin(pi * self._left / PULSE) ** 2) / 2


@dataclass
class ChapterCard:
    session: Session
    progress: Progress
    chapter: Chapter

    def __post_init__(self) -> None:
        self.next = self._choose()
        self.beacon = Beacon(self.session.settings.reduced_motion or self._is_replay)
        self._has_played = self.session.store.records.last_solved() is not None
        self._way = way_to(self.session, self.next, self.progress)

    def widgets(self, area: FRect, link: str, route: Route) -> Iterator[Widget]:
        """With a small button in its corner, which leads to `route`."""
        chapter = self.chapter
        head, path, foot = rows(inset(area, 22, 18), [58, None, 48], 4)
        words, corner = columns(head, [None, 96])
        above, title = rows(words, [20, None], 0)
        yield Card(area, NIGHT)
        where = f"Journey · chapter {chapter.number} of {len(CHAPTERS)}"
        yield Label(above, where.upper(), TAG, PALE, Align.START)
        yield Label(title, chapter.title, Style(28, Weight.EXTRABOLD), WHITE, Align.START)
        yield from self._foot(foot)
        yield from self._path(inset(path, -8, 4))
        corner.h = TOUCH
        yield Tile(
            corner, "corner", lambda: route, label=link, fill=DUSK, ring=WHITE, radius=12, margin=3
        )
        yield Label(corner, link, SMALL._replace(weight=Weight.SEMIBOLD), WHITE)

    @property
    def _is_replay(self) -> bool:
        return self.next in self.progress.best

    def _choose(self) -> JourneyPuzzle:
        """The Journey's next, if it is here; else an unsolved one, or one that lacks a star."""
        progress = self.progress
        if (stage := progress.next) and stage.chapter == self.chapter:
            return stage
        playable = filter(progress.may_play, self.chapter.stages)
        return min(playable, key=lambda stage: progress.best.get(stage, 0))

    def _foot(self, area: FRect) -> Iterator[Widget]:
        stage, progress = self.next, self.progress
        key, words = columns(area, [min(210, area.w * 0.42), None], 16)
        label = f"{'Replay' if self._is_replay else 'Play'} {stage}"
        known = published_as(stage.puzzle)
        what = f"{size_text(stage.puzzle.size)} {KINDS[stage.chapter.kind].title}"
        goal = goal_text(self.chapter, progress)
        if known:
            what = f"{known.title}, by {known.authors}"
        elif stage == FIRST and not progress.best:
            label = "Start"
            if not self._has_played:
                goal = "Learn as you play, a rule at a time"
        elif isinstance(self._way, routes.OpenLesson):
            lessons = "A short lesson" if len(self.chapter.lessons) == 1 else "Short lessons"
            label, what = "Begin", f"{lessons}, then {stage}"
        yield Tile(key, PLAY, lambda: self._way, fill=GOLD, ring=WHITE, radius=13)
        yield Label(key, label, Style(18, Weight.BOLD), NIGHT)
        above, below = rows(inset(words, 0, 3), 2, 0)
        yield Label(above, what, BODY._replace(weight=Weight.SEMIBOLD), WHITE, Align.START)
        yield Label(below, goal, SMALL, PALE, Align.START)

    def _path(self, area: FRect) -> Iterator[Widget]:
        side = min(54, area.w / LENGTH)
        rise = min(area.h - side - 14, 110)
        top = area.centery - 7 - rise / 2
        slots = zip(columns(area, LENGTH, 0), HILLS, strict=True)
        centres = [(slot.centerx, top + rise * down) for slot, down in slots]
        yield Drawing(partial(self._draw_links, centres))
        if not self._is_replay:  # or it would run under the stars
            yield Drawing(partial(self.beacon.draw, centres[self.next.number - 1], side / 2 - 2))
        for stage, centre in zip(self.chapter.stages, centres, strict=True):
            yield from self._stop(stage, FRect(0, 0, side, side).move_to(center=centre))

    def _draw_links(self, centres: list[Point], canvas: Canvas) -> None:
        """A line from each solved puzzle to the one after it, and dots elsewhere."""
        for stage, (start, end) in zip(self.chapter.stages, pairwise(centres), strict=False):
            walked = stage in self.progress.best
            steps = ceil(Vector2(start).distance_to(end) / (1.5 if walked else 8))
            spots = (Vector2(start).lerp(end, step / steps) for step in range(steps))
            canvas.discs(((x, y) for x, y in spots), 3 if walked else 2, BLUE if walked else DUSK)

    def _stop(self, stage: JourneyPuzzle, area: FRect) -> Iterator[Widget]:
        stars, is_next = self.progress.best.get(stage), stage == self.next
        fill, ink = (GOLD, NIGHT) if is_next else (BLUE, WHITE) if stars else (DUSK, WHITE)
        yield Tile(
            area,
            str(stage),
            partial(self._play, stage),
            fill=fill,
            ring=WHITE,
            radius=area.w,
            margin=2 if is_next else 6,
        )
        if self.progress.may_play(stage):
            yield Label(area, str(stage.number), Style(20 if is_next else 17, Weight.BOLD), ink)
        else:
            yield Symbol(inset(area, area.w / 2 - 9), icons.LOCK, PALE)
        if stars:
            yield from star_row(FRect(area.x, area.bottom - 1, area.w, 14), stars, GOLD, DUSK)

    def _play(self, stage: JourneyPuzzle) -> Route | None:
        if self.progress.may_play(stage):
            return way_to(self.session, stage, self.progress)
        self.session.notices.append(f"Locked. {goal_text(self.chapter, self.progress)}.")
        return None
