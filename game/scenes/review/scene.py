"""The review scene: a replay of a solved game, beside its moments and the coach."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from pygame import FRect

from game.board.state import Game
from game.puzzle import engine
from game.puzzle.kinds import kind_of
from game.review.coach import GameMoment
from game.review.moments import Moment, Review, review
from game.review.replay import Replay
from game.scenes import routes
from game.scenes.common.wording import clock_text, game_name, size_text
from game.scenes.review.coach import TALL_CARD, Coach
from game.scenes.review.moment_cards import CLOSED_HEIGHT, OPEN_HEIGHT, moment_button, open_card
from game.scenes.review.playback import Playback
from game.scenes.review.timeline import Timeline
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.scenes.views.board import fitted
from game.scenes.views.painter import NO_REASON, BoardView
from game.ui import icons
from game.ui.buttons import Button, Look
from game.ui.canvas import Align
from game.ui.input import Action, Key, Phase, Pointer
from game.ui.layout import GAP, TOUCH, centred, columns, inset, rows
from game.ui.route import Route
from game.ui.widgets import BODY, HEADING, TAG, TITLE, Card, Clock, Label, Widget
from game.worker import Job, WorkerError

TIMELINE_HEIGHT = 56
WIDE_CARD_HEIGHT = 140  # in portrait, where its text takes fewer lines
LINE_NUMBERS = 10  # the room above the board for its column numbers
PLAY = icons.Icon((((7, 4), (20, 12), (7, 20), (7, 4)),), filled=True)


class ReviewScene(Scene):
    shows_landmarks = False

    def __init__(self, session: Session, route: routes.ReviewGame) -> None:
        super().__init__(session)
        self._solve, self._back = route.solve, route.back
        self._puzzle = puzzle = route.solve.puzzle
        self._name = game_name(Game(puzzle, route.solve.spec.level, route.solve.day))
        self.playback = Playback(Replay(puzzle, route.log))
        self._review: Review | None = None
        self._status = "Looking through your game…"  # shown until there is a review
        self._job: Job[Review] | None = self._submit()
        self._coach = Coach(session)
        self._chosen: int | None = None  # the index of the open moment
        self._is_dragging = False

    @property
    def timeline(self) -> Timeline:
        return next(widget for widget in self.widgets if isinstance(widget, Timeline))

    def compose(self) -> Iterator[Widget]:
        screen = self.session.screen
        page = screen.page(1040)
        if screen.portrait:
            left, panel, coach = rows(page, [None, TOUCH + GAP + WIDE_CARD_HEIGHT, 76])
        else:
            left, right = columns(page, [None, min(360, page.w * 0.39)], 22)
            panel, coach = rows(right, [None, TALL_CARD])
        header, board, controls = rows(left, [TOUCH, None, TIMELINE_HEIGHT])
        yield from self._header(header)
        yield fitted(rows(board, [LINE_NUMBERS, None], 0)[1], self._view(), screen.scale)
        yield from self._controls(controls)
        yield from self._panel(panel)
        yield from self._coach.card(coach, self.here())

    def default_button(self) -> str:
        return "play" if self._chosen is None else "try-again"

    def update(self, seconds: float) -> Route | None:
        if self._job and self._job.done:
            self._receive(self._job)
        played = self.playback.update(seconds, glides=not self.session.settings.reduced_motion)
        if played | (self._job is None and self._coach.update()):
            self.refresh()
        return super().update(seconds)

    def on_key(self, key: Key) -> Route | None:
        if key.action is Action.DIGIT:
            self._choose(key.digit - 1)
        elif key.action is Action.PAUSE or (key.action is Action.SPACE and self.focus is None):
            self.playback.toggle()
        elif key.action in (Action.UNDO, Action.REDO):
            self._step(-1 if key.action is Action.UNDO else 1)
        elif key.direction and self.focus is None:
            down, across = key.direction
            if across:
                self._step(across)
            else:
                self._choose((self._chosen or 0) + down)
        else:
            return super().on_key(key)
        return None

    def on_pointer(self, pointer: Pointer) -> Route | None:
        timeline = self.timeline
        if pointer.phase is Phase.PRESS and (index := timeline.moment_at(pointer.at)) is not None:
            self._choose(index)
        elif pointer.phase is not Phase.MOVE:
            is_on_timeline = timeline.area.collidepoint(pointer.at)
            self._is_dragging = pointer.phase is Phase.PRESS and is_on_timeline
        if self._is_dragging:
            self.playback.drag_to(timeline.share_at(pointer.at))
            self.refresh()
        return super().on_pointer(pointer)

    def on_focus_lost(self) -> None:
        self._is_dragging = False
        super().on_focus_lost()

    def leave(self) -> None:
        self.playback.is_playing = False
        self._coach.stop()
        if self._job:
            self._job.abandon()

    def resume(self) -> None:
        self._job = self._job and self._submit()
        self._coach.resume()
        super().resume()

    @property
    def _moments(self) -> list[Moment]:
        return self._review.highlights if self._review else []

    def _submit(self) -> Job[Review]:
        log = self.playback.replay.log
        return self.session.worker.submit(review, self._puzzle, log, self._solve.hints)

    def _receive(self, job: Job[Review]) -> None:
        self._job = None
        try:
            self._review = job.result()
        except WorkerError as error:
            self._status = f"The moments could not be worked out. {error}"
        if self._moments and self.playback.step == self.playback.replay.last:
            self._choose(self._moments.index(max(self._moments, key=lambda one: one.seconds)))
        elif self._moments:  # the player is already watching
            self._chosen = 0
        self.refresh()

    def _choose(self, index: int) -> None:
        if 0 <= index < len(self._moments):
            self._chosen = index
            self.playback.go_to(self._moments[index].step)
            self.focus = self.focus and "try-again"

    def _step(self, steps: int) -> None:
        self.playback.go_to(self.playback.step + steps)

    def _retry(self, moment: Moment, shows_answer: bool) -> Route:
        position = GameMoment(self._solve.token, self._puzzle, self._solve.spec.level, moment)
        return routes.Retry([position], self.here(), shows_answer)

    def _view(self) -> BoardView[Any]:
        """The board at this step, with the cell of the open moment or of the last move selected.

        If the open moment is about a wrong mark, that is shown as wrong for as long as it stands.
        """
        puzzle, step, replay = self._puzzle, self.playback.step, self.playback.replay
        marks, is_solved = replay.boards[step], step == replay.last
        writes = replay.log[step - 1].writes if step and not is_solved else ()
        reason = NO_REASON
        if self._chosen is not None:
            moment = self._moments[self._chosen]
            writes = (moment.mark,) if moment.step == step else writes
            if moment.mark in engine.wrong_marks(marks, moment.solution):
                reason = engine.mistake(puzzle, [moment.mark], moment.solution)
        selected = puzzle.cell_of(writes[0]) if writes else None
        conflicts = kind_of(puzzle).conflicts(puzzle, marks)
        return BoardView(
            puzzle, marks, selected, conflicts, reason, solved=is_solved, numbered=True
        )

    def _header(self, area: FRect) -> Iterator[Widget]:
        muted, solve, playback = self.session.palette.muted, self._solve, self.playback
        back, title, clock = columns(area, [TOUCH, None, 66], 12)
        above, below = rows(inset(title, 0, 2), [16, None], 0)
        name = f"{self._name} · {size_text(solve.spec.size)} in {clock_text(solve.seconds)}"
        yield Button(
            back, "back", "", lambda: self._back, icon=icons.PREVIOUS, shortcut=Action.BACK
        )
        yield Label(above, f"Review · {solve.spec.level}".upper(), TAG, muted, Align.START)
        yield Label(below, name, HEADING, across=Align.START)
        if not playback.step or playback.replay.is_timed(playback.step):
            yield Clock(clock, clock_text(playback.seconds), muted)

    def _controls(self, area: FRect) -> Iterator[Widget]:
        playback = self.playback
        *keys, timeline = columns(area, [TOUCH, TOUCH + 6, TOUCH, None], 5)
        earlier, play, later = (centred(key, key.w, TOUCH + 4) for key in keys)
        icon = icons.PAUSE if playback.is_playing else PLAY
        step = partial(Button, label="", repeats=True, sound=None)
        yield step(earlier, "step-back", act=partial(self._step, -1), icon=icons.PREVIOUS)
        yield Button(play, "play", "", playback.toggle, icon=icon, look=Look.PRIMARY)
        yield step(later, "step-on", act=partial(self._step, 1), icon=icons.NEXT)
        yield Timeline(timeline, playback.replay, self._moments, self._chosen, playback.seconds)

    def _panel(self, area: FRect) -> Iterator[Widget]:
        result, moments, portrait = self._review, self._moments, self.session.screen.portrait
        heading, body = rows(area, [TOUCH, None])
        if self._chosen is None or result is None:
            card = area if portrait else FRect(body.topleft, (body.w, OPEN_HEIGHT))
            yield from self._summary(card)
            return
        if portrait:
            heading, *tabs = columns(heading, [None, *[TOUCH] * len(moments)], 4)
            for index, tab in enumerate(tabs):
                choose = partial(self._choose, index)
                yield moment_button(tab, index + 1, moments[index], choose, index == self._chosen)
        yield from self._headline(heading, result)
        has_room = OPEN_HEIGHT + (len(moments) - 1) * (CLOSED_HEIGHT + GAP) <= body.h
        closed = CLOSED_HEIGHT if has_room else TOUCH
        heights = [OPEN_HEIGHT if n == self._chosen else closed for n in range(len(moments))]
        for index, (moment, slot) in enumerate(zip(moments, rows(body, heights), strict=True)):
            if index == self._chosen:
                retry = partial(self._retry, moment)
                yield from open_card(body if portrait else slot, index + 1, moment, retry)
            elif not portrait:
                yield moment_button(slot, index + 1, moment, partial(self._choose, index))

    def _headline(self, area: FRect, result: Review) -> Iterator[Widget]:
        style = TITLE._replace(size=18 if self.session.screen.portrait else 22)
        if result.remark:
            area, below = rows(area, [None, 16], 0)
            muted = self.session.palette.muted
            yield Label(below, result.remark, BODY._replace(size=12.5), muted, Align.START)
        yield Label(area, result.headline, style, across=Align.START)

    def _summary(self, area: FRect) -> Iterator[Widget]:
        """The card that stands in for the moments while there are none."""
        muted, inside = self.session.palette.muted, inset(area, 16)
        yield Card(area)
        if self._review is None:
            yield Label(inside, self._status, BODY, muted)
        else:
            above, below = rows(centred(inside, inside.w, 80), [38, None], 0)
            yield Label(above, self._review.headline, TITLE)
            yield Label(below, self._review.remark, BODY, muted)
