"""A position from one of the player's own games, as an exercise. Any forced move counts."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.board.history import UndoHistory
from game.board.state import Game
from game.puzzle import engine
from game.puzzle.model import Move
from game.review import retrying, wording
from game.review.moments import MomentKind
from game.scenes import routes
from game.scenes.play.message import Message, Tone
from game.scenes.play.modes.mode import Adviser, Mode
from game.scenes.session import Session
from game.ui import icons
from game.ui.buttons import Button, Look
from game.ui.route import Route
from game.worker import Job, WorkerError

NOT_FORCED = (
    "That is in the solution, but the game sees no short way to prove it yet. "
    "Look for a simpler move."
)


class RetryMode(Mode):
    actions: tuple[str, ...] = ("notes", "erase", "hint")
    one_cell = True

    def __init__(self, session: Session, route: routes.Retry) -> None:
        self._route, self._position = route, route.positions[route.index]
        self._moment = moment = self._position.moment
        self._wrong = engine.wrong_marks(moment.board, moment.solution)
        game = Game(self._position.puzzle, self._position.level)
        # The wrong marks are a move of their own, for a hint's "Undo to last correct".
        game.history = UndoHistory(moment.board.without(self._wrong))
        game.play(self._wrong)
        super().__init__(session, game)
        self.opens_with_hint = route.shows_answer
        self._feedback: Message | None = None
        self._job: Job[str | None] | None = None
        self._before = game.marks  # the board before the last move
        self._is_hinted = self._has_missed = self._is_done = False

    def heading(self) -> tuple[str, str]:
        route = self._route
        if route.is_practice:
            return f"Practice · {route.index + 1} of {len(route.positions)}", "Your own position"
        return "Show me" if route.shows_answer else "Try it again", self._moment.title

    def back(self) -> Route:
        return self._route.back

    def adviser(self) -> Adviser | None:
        # A mark that is being judged may be taken back, so no hint can build on it.
        return None if self._job else partial(retrying.advise, self._moment)

    def buttons(self) -> list[Button]:
        route, look = self._route, Look.PRIMARY if self._is_done else Look.PLAIN
        label, onward = "Done", route.back
        if route.positions[route.index + 1 :]:
            label = "Next" if self._is_done else "Skip"
            onward = replace(route, index=route.index + 1)
        button = partial(Button, FRect(), icon=icons.NEXT, stacked=True, look=look)
        return [button("onward", label, lambda: onward)]

    def message(self) -> Message | None:
        if self._feedback or self._is_hinted:
            return self._feedback  # without it, the scene shows the hint
        return self.idle_message()

    def idle_message(self) -> Message:
        if self._is_done:
            return Message("Shown", "That was the move. Your records are unchanged.")
        if len(self._wrong) == 1:
            return Message("Your board", "One mark here is wrong. Find it, and erase it.")
        if self._wrong:
            return Message("Your board", "Some marks here are wrong. Find them, and erase them.")
        task = "Find the next move. Any move that is forced counts."
        if self._moment.kind is MomentKind.SLIP:
            place = wording.where(self.game.puzzle, self._moment.mark)
            task = f"This is just before your slip {place}. {task}"
        return Message("Your board", task)

    def allows(self, move: Move) -> bool:
        marks, solution = self.game.marks, self._moment.solution
        changes = [write for write in move if write.layer.counts]
        if self._job or (changes and self._is_done):
            return False
        for write in changes:
            right = solution[write.layer][write.place]
            if marks[write.layer][write.place] == right:
                return self._refuse("That mark is right, so it stays.")
            if write.value not in (0, right):
                broken = not self._wrong and wording.broken_rule(self.game.puzzle, marks, write)
                return self._refuse(broken or "That breaks no rule yet, but it is not right.")
        self._before = marks
        return True

    def hinted(self) -> None:
        self._is_hinted, self._feedback = True, None

    def changed(self, move: Move) -> None:
        game, made = self.game, [one for one in move if one.layer.counts and one.value]
        if self._is_done or not move:
            return
        self._feedback = None
        if self._wrong:
            if not engine.wrong_marks(game.marks, self._moment.solution):
                self._succeed("The board is correct again.")
        elif made and self._is_hinted:
            self._finish()
        elif made:
            self._job = self.session.worker.submit(
                retrying.technique_forcing, game.puzzle, self._before, made
            )

    def animate(self, seconds: float) -> bool:
        if self._job is None or not self._job.done:
            return False
        job, self._job = self._job, None
        try:
            technique = job.result()
        except WorkerError as error:
            self._take_back(Message("Not checked", f"{error} Make the move again."))
        else:
            self._judge(technique)
        return True

    def _judge(self, technique: str | None) -> None:
        if technique is None:
            self._take_back(Message("True, but", NOT_FORCED))
            return
        self._succeed(wording.found_again(self.game.puzzle, technique))
        if self._route.is_practice and not self._has_missed:
            self.session.store.solves.add_practised(self._position.token, self._moment.step)

    def _finish(self) -> None:
        self._is_done, self.actions = True, ("notes", "erase")

    def _succeed(self, text: str) -> None:
        self._finish()
        self._feedback = Message("Found it", text, Tone.SOLVED, default="onward")
        self.session.speaker.play("line")

    def _take_back(self, feedback: Message) -> None:
        self.game.undo()
        self._feedback = feedback

    def _refuse(self, text: str) -> bool:
        self._has_missed, self._feedback = True, Message("Not that", text, Tone.CONFLICT)
        self.session.speaker.play("conflict")
        return False
