"""The card for one Journey chapter: its puzzles along a path, and the one to play next."""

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
PATH_DEPTHS = (0.75, 0.3, 0.05, 0.3, 0.75, 1, 0.7, 0.2)  # how far down each puzzle is drawn
PULSE, PULSES = 1.0, 3  # seconds, and times; it then stops, to save drawing


def unfinished_lesson(session: Session, chapter: Chapter, after: str | None = None) -> str | None:
    """The chapter's first unfinished lesson, optionally looking only after `after`."""
    names, scores = chapter.lessons, session.store.lessons.done()
    names = names[names.index(after) + 1 :] if after in names else names
    return next((name for name in names if scores.get(name, 0) < LESSONS[name].goal), None)


def route_via_lesson(session: Session, entry: JourneyPuzzle, progress: Progress) -> Route:
    """The route to a puzzle. In a chapter not yet begun, it leads to the lesson first."""
    chapter = entry.chapter
    begun = entry == FIRST or progress.solved_in(chapter) or session.store.games.find(entry.puzzle)
    if not begun and progress.has_opened(chapter) and (name := unfinished_lesson(session, chapter)):
        return routes.OpenLesson(name, routes.Home(), journey_puzzle=entry)
    return route_to_puzzle(entry)


def route_to_puzzle(entry: JourneyPuzzle) -> routes.Open:
    """The route straight to a puzzle."""
    return routes.Open(entry.puzzle, entry.spec.level)


def goal_text(chapter: Chapter, progress: Progress) -> str:
    """A line that says what the player must solve next in this chapter, and for what."""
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
    """A ring that pulses a few times round the next puzzle."""

    def __init__(self, still: bool) -> None:
        self._seconds_left = 0.0 if still else PULSE * PULSES

    def update(self, seconds: float) -> bool:
        """Advance the animation. Returns whether it needs drawing again."""
        before, self._seconds_left = self._extra_radius, max(0, self._seconds_left - seconds)
        return self._extra_radius != before

    def draw(self, centre: Point, radius: float, canvas: Canvas) -> None:
        canvas.discs([centre], radius + self._extra_radius, mix(NIGHT, GOLD, 0.25))

    @property
    def _extra_radius(self) -> float:
        return 6 + round(10 * sin(pi * self._seconds_left / PULSE) ** 2) / 2


@dataclass
class ChapterCard:
    session: Session
    progress: Progress
    chapter: Chapter

    def __post_init__(self) -> None:
        self.next = self._choose_next()
        self.beacon = Beacon(self.session.settings.reduced_motion or self._is_replay)
        self._has_played = self.session.store.records.last_solved() is not None
        self._route = route_via_lesson(self.session, self.next, self.progress)

    def widgets(self, area: FRect, link: str, route: Route) -> Iterator[Widget]:
        """The card's widgets, with a small button in the corner that leads to `route`."""
        chapter = self.chapter
        head, path, foot = rows(inset(area, 22, 18), [58, None, 48], 4)
        words, corner = columns(head, [None, 96])
        above, title = rows(words, [20, None], 0)
        yield Card(area, NIGHT)
        where = f"Journey · chapter {chapter.number} of {len(CHAPTERS)}"
        yield Label(above, where.upper(), TAG, PALE, Align.START)
        yield Label(title, chapter.title, Style(28, Weight.EXTRABOLD), WHITE, Align.START)
        yield from self._footer(foot)
        yield from self._path(inset(path, -8, 4))
        corner.h = TOUCH
        yield Tile(
            corner, "corner", lambda: route, label=link, fill=DUSK, ring=WHITE, radius=12, margin=3
        )
        yield Label(corner, link, SMALL._replace(weight=Weight.SEMIBOLD), WHITE)

    @property
    def _is_replay(self) -> bool:
        return self.next in self.progress.best

    def _choose_next(self) -> JourneyPuzzle:
        """The Journey's next puzzle if it is in this chapter; else one with the fewest stars."""
        progress = self.progress
        if (entry := progress.next) and entry.chapter == self.chapter:
            return entry
        playable = filter(progress.may_play, self.chapter.puzzles)
        return min(playable, key=lambda entry: progress.best.get(entry, 0))

    def _footer(self, area: FRect) -> Iterator[Widget]:
        entry, progress = self.next, self.progress
        key, words = columns(area, [min(210, area.w * 0.42), None], 16)
        label = f"{'Replay' if self._is_replay else 'Play'} {entry}"
        known = published_as(entry.puzzle)
        what = f"{size_text(entry.puzzle.size)} {KINDS[entry.chapter.kind].title}"
        goal = goal_text(self.chapter, progress)
        if known:
            what = f"{known.title}, by {known.authors}"
        elif entry == FIRST and not progress.best:
            label = "Start"
            if not self._has_played:
                goal = "Learn as you play, a rule at a time"
        elif isinstance(self._route, routes.OpenLesson):
            lessons = "A short lesson" if len(self.chapter.lessons) == 1 else "Short lessons"
            label, what = "Begin", f"{lessons}, then {entry}"
        yield Tile(key, PLAY, lambda: self._route, fill=GOLD, ring=WHITE, radius=13)
        yield Label(key, label, Style(18, Weight.BOLD), NIGHT)
        above, below = rows(inset(words, 0, 3), 2, 0)
        yield Label(above, what, BODY._replace(weight=Weight.SEMIBOLD), WHITE, Align.START)
        yield Label(below, goal, SMALL, PALE, Align.START)

    def _path(self, area: FRect) -> Iterator[Widget]:
        side = min(54, area.w / LENGTH)
        rise = min(area.h - side - 14, 110)
        top = area.centery - 7 - rise / 2
        slots = zip(columns(area, LENGTH, 0), PATH_DEPTHS, strict=True)
        centres = [(slot.centerx, top + rise * down) for slot, down in slots]
        yield Drawing(partial(self._draw_links, centres))
        if not self._is_replay:  # or it would run under the stars
            yield Drawing(partial(self.beacon.draw, centres[self.next.number - 1], side / 2 - 2))
        for entry, centre in zip(self.chapter.puzzles, centres, strict=True):
            yield from self._puzzle_button(entry, FRect(0, 0, side, side).move_to(center=centre))

    def _draw_links(self, centres: list[Point], canvas: Canvas) -> None:
        """Draw a line from each solved puzzle to the next, and dots between the others."""
        for entry, (start, end) in zip(self.chapter.puzzles, pairwise(centres), strict=False):
            solved = entry in self.progress.best
            steps = ceil(Vector2(start).distance_to(end) / (1.5 if solved else 8))
            spots = (Vector2(start).lerp(end, step / steps) for step in range(steps))
            canvas.discs(((x, y) for x, y in spots), 3 if solved else 2, BLUE if solved else DUSK)

    def _puzzle_button(self, entry: JourneyPuzzle, area: FRect) -> Iterator[Widget]:
        stars, is_next = self.progress.best.get(entry), entry == self.next
        fill, ink = (GOLD, NIGHT) if is_next else (BLUE, WHITE) if stars else (DUSK, WHITE)
        yield Tile(
            area,
            str(entry),
            partial(self._play, entry),
            fill=fill,
            ring=WHITE,
            radius=area.w,
            margin=2 if is_next else 6,
        )
        if self.progress.may_play(entry):
            yield Label(area, str(entry.number), Style(20 if is_next else 17, Weight.BOLD), ink)
        else:
            yield Symbol(inset(area, area.w / 2 - 9), icons.LOCK, PALE)
        if stars:
            yield from star_row(FRect(area.x, area.bottom - 1, area.w, 14), stars, GOLD, DUSK)

    def _play(self, entry: JourneyPuzzle) -> Route | None:
        if self.progress.may_play(entry):
            return route_via_lesson(self.session, entry, self.progress)
        self.session.notices.append(f"Locked. {goal_text(self.chapter, self.progress)}.")
        return None
