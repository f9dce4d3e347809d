"""Rush: each digit is judged as it is entered, against a clock that counts down."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.board.rush import Run
from game.board.state import Game
from game.puzzle import engine
from game.puzzle.layers import Layer
from game.puzzle.model import Conflict, Move, Write
from game.scenes import routes
from game.scenes.play.message import Message, Tone
from game.scenes.play.modes.mode import Mode
from game.scenes.play.modes.scoreboard import HURRY, Scoreboard
from game.scenes.session import Session
from game.scenes.views.painter import BoardView
from game.scenes.wording import order_text
from game.ui.route import Route

SAVING_INTERVAL = 1  # seconds that a crash may give back
WRONG_SHOWN = 0.9  # seconds that a wrong digit is seen in its cell


def next_board(session: Session, run: Run) -> Game:
    order = run.stage.order
    puzzle = session.dealer.take(order)
    assert puzzle, "a Renzoku is made on the spot"
    return Game(puzzle, order.level, run=run)


class RushMode(Mode):
    actions = ("Notes", "Erase")
    against_the_clock = True
    linger = 1.3

    def __init__(self, session: Session, game: Game) -> None:
        super().__init__(session, game)
        assert game.run
        self.run = game.run
        (self._solution,) = engine.solve(game.puzzle).solutions
        self._scoreboard = Scoreboard(self.run)
        self._next: Game | None = None
        self._wrong: Write | None = None  # the last digit entered, if it was refused
        self._wrong_until = 0.0  # like the next, by the game's clock
        self._ended_at = game.seconds
        self._save()

    def heading(self) -> tuple[str, str]:
        return f"Rush · Board {self.run.boards + (not self._next)}", order_text(self.game.order)

    def back(self) -> Route:
        return routes.Rush(self.run) if self.run.over else routes.Menu()

    def message(self) -> Message:
        run, say = self.run, partial(Message, panel=self._scoreboard.draw)
        if run.over:
            return say("Time is up", "That is the end of the run.", Tone.HINT)
        if self._next:
            return say("Solved", f"Next: {order_text(self._next.order)}", Tone.SOLVED)
        if self._wrong:
            text = f"{self._why(self._wrong)} Another mistake costs {run.penalty} seconds."
            return say("Wrong digit", text, Tone.CONFLICT)
        goal = f"Solve it to win {run.stage.bonus} seconds"
        goal += f", and {run.prize:,} points if flawless." if run.prize else "."
        return say("Hurry", goal, Tone.HINT) if run.seconds_left <= HURRY else say("Rush", goal)

    def light(self, view: BoardView[Any]) -> BoardView[Any]:
        if not (wrong := self._wrong_in_view):
            return view
        conflict = Conflict("", self._why(wrong), frozenset([wrong.place]))
        return replace(view, marks=view.marks.after([wrong]), conflicts=[conflict])

    def animate(self, seconds: float) -> bool:
        self._scoreboard.still = self.session.settings.reduced_motion
        return self._scoreboard.update(seconds)

    def tick(self, seconds: float) -> Route | None:
        self.game.seconds += seconds
        if self.run.over:
            return self.back() if self.game.seconds - self._ended_at >= self.linger else None
        before = self.run.seconds_left
        self.run.spend(seconds)
        if self.run.over:
            self._end()
        elif self.game.seconds - self.saved_at >= SAVING_INTERVAL:
            self.save_time()
        if int(self.run.seconds_left) < int(before) <= HURRY:
            self.session.speaker.play("tap")
        return None

    def allows(self, move: Move) -> bool:
        if self.run.over:
            return False
        write = next((write for write in move if write.layer is Layer.DIGITS), None)
        if write is None:
            return True
        if self.game.marks.digits[write.place]:  # it is right, or it would not be there
            return False
        if write.value == self._solution.digits[write.place]:
            return True
        if write != self._wrong_in_view:  # a double tap is one mistake
            self._punish(write)
        return False

    def changed(self, move: Move) -> None:
        self._wrong = None
        if any(write.layer is Layer.DIGITS for write in move):
            self._reward()
        self._save()

    def won(self) -> Route:
        return routes.Play(self._next or self.game)

    def leave(self) -> None:
        if not self._next and not self.run.over:
            self.save_time()

    @property
    def _wrong_in_view(self) -> Write | None:
        return self._wrong if self.game.seconds < self._wrong_until else None

    def _why(self, wrong: Write) -> str:
        return f"{self.game.puzzle.grid.name(wrong.place)} is not {wrong.value}."

    def _reward(self) -> None:
        before = replace(self.run)
        self.run.right_digit()
        if self.game.solved:
            self.run.board_solved()
            self._next = next_board(self.session, self.run)
        elif self.run.multiplier > before.multiplier:
            self.session.speaker.play("hint")
        self._scoreboard.announce(before)

    def _punish(self, wrong: Write) -> None:
        before = replace(self.run)
        self.run.wrong_digit()
        self._wrong, self._wrong_until = wrong, self.game.seconds + WRONG_SHOWN
        self._scoreboard.announce(before)
        if self.run.over:
            self._end()
        else:
            self.session.speaker.play("conflict")
            self.save_time()

    def _end(self) -> None:
        self._ended_at = self.game.seconds
        self.session.speaker.play("conflict")
        self.session.store.scores.finish(self.game)

    def _save(self) -> None:
        """A solved board gives way to the next at once, so a crash cannot fall between them."""
        if self._next:
            self.session.store.games.replace(self.game, self._next)
        else:
            self.session.store.games.save(self.game)
