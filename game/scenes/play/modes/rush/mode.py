"""Rush: each digit is judged as it is entered, against a clock that counts down."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import ceil
from typing import Any

from pygame import FRect

from game.board.state import Game
from game.progress.rush import RULES, STREAK_STEP, Run, board_after
from game.puzzle import engine
from game.puzzle.grid import Cell
from game.puzzle.layers import Layer
from game.puzzle.model import Conflict, Move, Puzzle, Write
from game.scenes import routes
from game.scenes.common.wording import spec_text
from game.scenes.play.modes.mode import Mode
from game.scenes.play.modes.rush.bursts import Bursts, draw_countdown, draw_headline
from game.scenes.play.modes.rush.scoreboard import Scoreboard
from game.scenes.play.modes.rush.timebar import TimeBar
from game.scenes.session import Session
from game.scenes.views.board import covered
from game.scenes.views.geometry import Geometry
from game.scenes.views.painter import BoardView
from game.ui.canvas import Canvas
from game.ui.route import Route
from game.ui.widgets import Drawing, Widget

SAVING_INTERVAL = 1  # seconds that a crash may give back
WRONG_SHOWN = 0.9  # seconds that a wrong digit is seen in its cell
BEAT = 0.6  # seconds to each number of the countdown
TOP_NOTE = 13  # of the sounds that climb with the streak


def first_board(session: Session, run: Run) -> Game:
    spec = run.board_spec.spec
    puzzle = session.dealer.take(spec)
    assert puzzle, "a small Renzoku is made on the spot"
    return Game(puzzle, spec.level, run=run)


class RushMode(Mode):
    actions = ("notes", "erase")
    timed = True
    win_delay = 1.3

    def __init__(self, session: Session, game: Game) -> None:
        super().__init__(session, game)
        assert game.run
        self.run = run = game.run
        (self._solution,) = engine.solve(game.puzzle).solutions
        best = session.store.scores.best(earlier=run.rules < RULES)
        self._bar, self._scoreboard, self._bursts = TimeBar(run), Scoreboard(run, best), Bursts()
        self._number = run.boards + (not game.solved)
        self._prize = 0  # that this board has won
        self._next_puzzle: Puzzle | None = None  # dealt while this board is played
        self._next_game: Game | None = None
        follows_a_board = game.solved or (run.boards and not game.seconds)
        self._countdown = 0.0 if follows_a_board else 3 * BEAT
        self._last_count = 0  # the number that was last heard
        self._selected = game.selected  # as the countdown began
        self._wrong: Write | None = None  # the last digit entered, if it was refused
        self._wrong_until = 0.0  # on the game's clock, like `_ended_at`
        self._ended_at = game.seconds
        session.store.games.save(game)

    def heading(self) -> tuple[str, str]:
        return f"Board {self._number}", spec_text(self.game.spec)

    def back(self) -> Route:
        return routes.RushOver(self.game) if self.run.over else super().back()

    def exits(self) -> dict[str, Callable[[], Route]]:
        begun = self.run.lasted or not self._countdown
        in_play = begun and not (self.run.over or self.game.solved)
        return super().exits() | ({"End the run": self._give_up} if in_play else {})

    def banner(self, area: FRect) -> list[Widget]:
        return [Drawing(partial(self._bar.draw, area=area))]

    def panel(self, area: FRect) -> list[Widget]:
        title = " · ".join(self.heading())
        return [
            Drawing(
                partial(self._scoreboard.draw, area=area, title=title, note=self._status_text())
            )
        ]

    def overlay(self, geometry: Geometry) -> list[Widget]:
        return [Drawing(partial(self._draw_over, geometry))]

    def light(self, view: BoardView[Any]) -> BoardView[Any]:
        if self._countdown:
            return covered(view.puzzle)
        if not (wrong := self._wrong_in_view):
            return view
        conflict = Conflict("", self._wrong_text(wrong), frozenset([wrong.place]))
        return replace(view, marks=view.marks.after([wrong]), conflicts=[conflict])

    def animate(self, seconds: float) -> bool:
        changed = bool(self._last_count) | self._deal_ahead()
        self._last_count *= bool(self._countdown)
        for part in self._bar, self._scoreboard, self._bursts:
            part.still = self.session.settings.reduced_motion
            changed |= part.update(seconds)
        return changed

    def tick(self, seconds: float) -> Route | None:
        if self._countdown:
            self._count_down(self._countdown if self.game.selected != self._selected else seconds)
            return None
        self.game.seconds += seconds
        if self.run.over:
            return self.back() if self.game.seconds - self._ended_at >= self.win_delay else None
        before = self.run.seconds_left
        self.run.spend(seconds)
        if self.run.over:
            self._end()
        elif self.game.seconds - self.saved_at >= SAVING_INTERVAL:
            self.save_time()
        if self._bar.urgent and 0 < ceil(self.run.seconds_left) < ceil(before):
            self.session.speaker.play("pulse")
        return None

    def trim(self, move: Move) -> Move:
        """Ignore writes to filled cells, as every digit on a Rush board is right."""
        return tuple(write for write in move if not self.game.marks.digits[write.place])

    def allows(self, move: Move) -> bool:
        """Refuse and penalise a wrong digit. One entered in several cells is one mistake."""
        if self._countdown:  # the board is covered, so the move only ends the countdown
            self._count_down(self._countdown)
            return False
        if self.run.over:
            return False
        digits = (write for write in move if write.layer is Layer.DIGITS)
        wrong = next((w for w in digits if w.value != self._solution.digits[w.place]), None)
        if wrong and wrong != self._wrong_in_view:  # a double tap is one mistake
            self._penalise(wrong)
        return wrong is None

    def sound(self, usual: str) -> str:
        if usual == "victory":
            return "unlock"  # shorter, as the next board is on its way
        if usual.startswith(("digit", "lantern", "line")):
            return f"streak{min(_pitch_of(self.run.streak), TOP_NOTE)}"
        return usual

    def changed(self, move: Move) -> None:
        self._wrong = None
        if cells := [write.place for write in move if write.layer is Layer.DIGITS]:
            self._reward(cells)
        if not self._deal_ahead():
            self.session.store.games.save(self._next_game or self.game)

    def won(self) -> Route | None:
        return routes.Play(self._next_game) if self._next_game else None

    def leave(self) -> None:
        if not self._next_game and not self.run.over:
            self.save_time()

    @property
    def _wrong_in_view(self) -> Write | None:
        return self._wrong if self.game.seconds < self._wrong_until else None

    def _wrong_text(self, wrong: Write) -> str:
        return f"{self.game.puzzle.grid.name(wrong.place)} is not {wrong.value}."

    def _status_text(self) -> str:
        run = self.run
        if run.over:
            return "That is the end of the run."
        if self.game.solved:
            return f"Next: {spec_text(run.board_spec.spec)}"
        if self._wrong:
            fine = f" and {run.fine:,} points" if run.fine else ""
            return f"{self._wrong_text(self._wrong)} Another mistake costs {run.penalty} s{fine}."
        prize = f", and {run.prize:,} points if flawless" if run.prize else ""
        return f"Solve it for +{run.board_spec.bonus} s{prize}."

    def _draw_over(self, board: Geometry, canvas: Canvas) -> None:
        if not self.game.solved:
            self._bar.draw_alarm(canvas, board.frame)
        self._bursts.draw(canvas, board)
        if self._countdown:
            beats = self._countdown / BEAT
            swell = 0 if self.session.settings.reduced_motion else beats % 1
            draw_countdown(canvas, board.frame, min(3, ceil(beats)), swell)
        elif self.run.over:
            draw_headline(canvas, board.frame, "Time is up", f"{self.run.score:,} points")
        elif self.game.solved:
            time = f"+{board_after(self._number - 1).bonus} seconds"
            prize = f" · +{self._prize:,} points" if self._prize else ""
            draw_headline(canvas, board.frame, "Flawless!" if prize else "Solved!", time + prize)

    def _count_down(self, seconds: float) -> None:
        self._countdown = max(0, self._countdown - seconds)
        if not self._countdown:
            self.session.speaker.play("go")
        elif (number := min(3, ceil(self._countdown / BEAT))) != self._last_count:
            self._last_count = number
            self.session.speaker.play("count")

    def _deal_ahead(self) -> bool:
        """Deal the next board early. Returns whether it has just replaced the solved one.

        The replacement is one transaction, so a crash cannot lose the run between boards.
        """
        spec = board_after(self._number).spec
        self._next_puzzle = self._next_puzzle or self.session.dealer.take(spec)
        if self._next_game or not (self._next_puzzle and self.game.solved):
            return False
        self._next_game = Game(self._next_puzzle, spec.level, run=self.run)
        self.session.store.games.replace(self.game, self._next_game)
        return True

    def _reward(self, cells: list[Cell]) -> None:
        run, before, was_record = self.run, replace(self.run), self._scoreboard.is_record
        points = sum(run.right_digit() for _ in cells)
        praise = " quick!" if before.quick_left else ""
        for cell in cells:
            self._bursts.add(cell, f"+{points}", praise, sparks=6 + 2 * run.multiplier)
        if self.game.solved:
            self._prize = run.prize
            run.board_solved()
            self._bar.announce(run.seconds_left - before.seconds_left)
        if self._scoreboard.is_record and not was_record:
            self.session.speaker.play("record")
        elif run.multiplier > before.multiplier:
            self.session.speaker.play("multiplier")
        self._scoreboard.announce(before)

    def _penalise(self, wrong: Write) -> None:
        before = replace(self.run)
        self.run.wrong_digit()
        self._wrong, self._wrong_until = wrong, self.game.seconds + WRONG_SHOWN
        fine = f"  −{before.fine:,}" if before.fine else ""
        self._bursts.add(wrong.place, f"−{before.penalty} s", fine)
        self._bar.announce(-before.penalty)
        self._scoreboard.announce(before)
        if self.run.over:
            self._end()
        else:
            self.session.speaker.play("conflict")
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


def _pitch_of(streak: int) -> int:
    """The pitch for a streak. Each multiplier starts one note above the previous one."""
    return streak // STREAK_STEP + streak % STREAK_STEP
