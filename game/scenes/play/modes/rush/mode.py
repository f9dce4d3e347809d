"""Rush: each digit is judged as it is entered, against a clock that counts down."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import ceil
from typing import Any

from pygame import FRect

from game.board.state import Game
from game.progress.rush import Run
from game.puzzle import engine
from game.puzzle.grid import Cell
from game.puzzle.layers import Layer
from game.puzzle.model import Move, Puzzle, Write
from game.puzzle.renzoku.rush_boards import STAGES, rush_board, stage_of
from game.scenes import routes
from game.scenes.common.wording import spec_text
from game.scenes.play.modes.mode import Mode
from game.scenes.play.modes.rush import overlay
from game.scenes.play.modes.rush.heat import HEAT_SKIES, RushFireworks, draw_frame, heat_stage
from game.scenes.play.modes.rush.scoreboard import Scoreboard
from game.scenes.play.modes.rush.timebar import HURRY, draw_time_bar
from game.scenes.session import Session
from game.scenes.views.board import covered
from game.scenes.views.geometry import Geometry
from game.scenes.views.painter import BoardView
from game.ui.canvas import Canvas
from game.ui.route import Route
from game.ui.widgets import Drawing, Widget
from game.worker import WorkerError

SAVING_INTERVAL = 1  # seconds that a crash may give back
COUNTDOWN_STEP = 0.6  # seconds to each number
ENDING = 1.3  # seconds that "Time!" is shown
CHAIN_NOTES = 10  # sounds that climb with the chain
BOARD_FIREWORKS = 4


def next_game(run: Run, puzzle: Puzzle | None = None) -> Game:
    """The board that a run has come to. Pass its puzzle if that has been made already."""
    number = run.boards + 1
    return Game(puzzle or rush_board(run.seed, number), stage_of(number).level, run=run)


class RushMode(Mode):
    actions = ("notes", "erase")
    least_pad_digits = STAGES[-1].size  # large keys, and a scoreboard that stays put
    timed = True
    win_delay = 0.7

    def __init__(self, session: Session, game: Game) -> None:
        super().__init__(session, game)
        assert game.run
        self.run = run = game.run
        (self._solution,) = engine.solve(game.puzzle).solutions
        self._number = run.boards + 1
        self._scoreboard = Scoreboard(run, session.store.scores.best(), self.heading()[0])
        self._fireworks = RushFireworks(run)
        self._points: overlay.Points | None = None  # of the latest digit
        self._slip: Cell | None = None  # where the last wrong digit was entered
        self._next_puzzle = session.worker.submit(rush_board, run.seed, self._number + 1)
        self._next_game: Game | None = None
        self.fades_in = not (run.boards and not game.seconds)  # not straight from the last board
        self._countdown = 3 * COUNTDOWN_STEP if self.fades_in else 0.0
        self._last_count = 0  # the number that was last heard
        self._selected = game.selected  # as the countdown began
        self._ended_at = game.seconds
        self._shown: object = None  # what a still picture last depended on
        session.store.games.save(game)

    def heading(self) -> tuple[str, str]:
        run = self.run
        prefix = "Practice · " if run.practice else "Daily Rush · " if run.daily else ""
        return f"{prefix}Board {self._number}", spec_text(self.game.spec)

    def back(self) -> Route:
        return routes.RushOver(self.game) if self.run.over else super().back()

    def exits(self) -> dict[str, Callable[[], Route]]:
        begun = self.run.lasted or not self._countdown
        in_play = begun and not (self.run.over or self.game.solved)
        return super().exits() | ({"End the run": self._give_up} if in_play else {})

    def music(self) -> int:
        return 0 if self.run.over else 1 + heat_stage(self.run)

    def backdrop(self, panel: FRect) -> list[Widget]:
        return [Drawing(partial(self._draw_behind, panel))]

    def banner(self, area: FRect) -> list[Widget]:
        return [Drawing(partial(draw_time_bar, area=area, run=self.run, still=self._still))]

    def panel(self, area: FRect) -> list[Widget]:
        return [Drawing(partial(self._scoreboard.draw, area=area, still=self._still))]

    def overlay(self, geometry: Geometry) -> list[Widget]:
        return [Drawing(partial(self._draw_over, geometry))]

    def light(self, view: BoardView[Any]) -> BoardView[Any]:
        """Show each wrong digit as a struck note, which cannot be erased."""
        if self._countdown:
            return covered(view.puzzle)
        struck = {cell: digits for cell, digits in enumerate(self.run.struck) if digits}
        notes = [Write(Layer.NOTES, cell, view.marks.notes[cell] | struck[cell]) for cell in struck]
        return replace(view, marks=view.marks.after(notes), wrong=struck, numbered=False)

    def animate(self, seconds: float) -> bool:
        run = self.run
        self._scoreboard.update(seconds)
        self._fireworks.update(seconds)
        if self._points:
            self._points.age += seconds
            self._points = self._points if self._points.age < overlay.POINTS_SECONDS else None
        clocks = run.seconds_left, run.stun, self._countdown / COUNTDOWN_STEP
        shown, self._shown = self._shown, (*map(ceil, clocks), run.multiplier, bool(self._points))
        return not self._still or shown != self._shown

    def tick(self, seconds: float) -> Route | None:
        run = self.run
        if self._countdown:
            self._count_down(self._countdown if self.game.selected != self._selected else seconds)
            return None
        self.game.seconds += seconds
        if run.over:
            return self.back() if self.game.seconds - self._ended_at >= ENDING else None
        before = run.seconds_left
        run.spend(seconds)
        if run.over:
            self._end()
        elif self.game.seconds - self.saved_at >= SAVING_INTERVAL:
            self.save_time()
        if 0 < ceil(run.seconds_left) < ceil(before) <= HURRY + 1:
            self.session.speaker.play("pulse")
        return None

    def trim(self, move: Move) -> Move:
        """Ignore writes to filled cells, as every digit on a Rush board is right."""
        return tuple(write for write in move if not self.game.marks.digits[write.place])

    def allows(self, move: Move) -> bool:
        """Refuse a wrong digit, and any digit in a stun. One in several cells is one mistake."""
        run = self.run
        if self._countdown:  # the board is covered, so the move only ends the countdown
            self._count_down(self._countdown)
            return False
        digits = _digits_in(move)
        if run.over:
            return False
        if digits and (run.stun or any(run.is_struck(*entry) for entry in digits.items())):
            self.session.speaker.play("erase")
            return False
        for cell, digit in digits.items():
            if digit != self._solution.digits[cell]:
                self._penalise(cell, digit)
                return False
        return True

    def sound(self, usual: str) -> str:
        if self.game.solved:
            return "cleared"
        # A right digit's own sound climbs with its chain, which is not known yet.
        return "tap" if usual.startswith(("digit", "lantern", "line")) else usual

    def changed(self, move: Move) -> None:
        if cells := list(_digits_in(move)):
            self._reward(cells)
        if self.game.solved:
            # One transaction replaces the board, so a crash cannot lose the run between two.
            self._next_game = next_game(self.run, self._made_ahead())
            self.session.store.games.replace(self.game, self._next_game)
        else:
            self.session.store.games.save(self.game)

    def won(self) -> Route | None:
        return routes.Play(self._next_game) if self._next_game else None

    def leave(self) -> None:
        if not self._next_game and not self.run.over:
            self.save_time()

    @property
    def _still(self) -> bool:
        return self.session.settings.reduced_motion

    def _made_ahead(self) -> Puzzle | None:
        """The next board, unless the worker is late or has failed."""
        with suppress(WorkerError):
            return self._next_puzzle.result() if self._next_puzzle.done else None
        return None

    def _draw_behind(self, panel: FRect, canvas: Canvas) -> None:
        canvas.sky = HEAT_SKIES[heat_stage(self.run)]
        if not self._still:
            self._fireworks.draw(canvas, panel)

    def _draw_over(self, board: Geometry, canvas: Canvas) -> None:
        run = self.run
        if self._countdown:
            beats = self._countdown / COUNTDOWN_STEP
            swell = 0 if self._still else beats % 1
            overlay.draw_countdown(canvas, board.frame, min(3, ceil(beats)), swell)
        elif run.over:
            overlay.draw_headline(canvas, board.frame, "Time!", f"{run.score:,} points")
        elif self.game.solved:
            bonus = f"+{self._points.gain.points:,}" if self._points else ""
            overlay.draw_headline(canvas, board.frame, "Cleared!", bonus or " ")
        else:
            draw_frame(canvas, board, run, self._still)
            overlay.draw_chain(canvas, board, self.game, run)
            if run.stun and self._slip is not None:
                overlay.draw_slip(canvas, board, self._slip)
            if self._points:
                self._points.draw(canvas, board, self._still)

    def _count_down(self, seconds: float) -> None:
        self._countdown = max(0, self._countdown - seconds)
        if not self._countdown:
            self.session.speaker.play("go")
        elif (number := min(3, ceil(self._countdown / COUNTDOWN_STEP))) != self._last_count:
            self._last_count = number
            self.session.speaker.play("count")

    def _reward(self, cells: list[Cell]) -> None:
        run, before, was_record = self.run, replace(self.run), self._scoreboard.is_record
        digits, play = self.game.marks.digits, self.session.speaker.play
        for done, cell in enumerate(cells, 1):  # one by one, so that no bonus is paid twice
            so_far = [0 if at in cells[done:] else digit for at, digit in enumerate(digits)]
            gain = run.right_digit(self.game.puzzle, so_far, cell)
            self._points = overlay.Points(cell, gain)
            self._fireworks.launch(BOARD_FIREWORKS if all(so_far) else gain.lines)
            if gain.lines:
                play("firework")
        if not self.game.solved:
            play(f"chain{min(len(run.chain), CHAIN_NOTES)}")
        if self._scoreboard.is_record and not was_record:
            play("record")
        elif run.multiplier > before.multiplier:
            play("fever" if run.fever else "multiplier")
        self._scoreboard.announce(before)

    def _penalise(self, cell: Cell, digit: int) -> None:
        self.run.wrong_digit(self.game.puzzle, cell, digit)
        self._slip = cell
        self.session.speaker.play("stun")
        self.save_time()

    def _give_up(self) -> Route:
        """End the run now, and record its score."""
        self.run.seconds_left = 0
        self._end()
        return self.back()

    def _end(self) -> None:
        self._ended_at = self.game.seconds
        self.session.speaker.play("timeout")
        self.session.store.scores.finish(self.game)


def _digits_in(move: Move) -> dict[Cell, int]:
    return {place: value for layer, place, value in move if layer is Layer.DIGITS and value}
