"""A beginner's first game: ordinary play, with the card teaching a rule at a time."""

from dataclasses import replace
from typing import Any

from game.board.state import Game
from game.puzzle import engine
from game.puzzle.hints import Reason
from game.puzzle.kinds import kind_of
from game.puzzle.lesson import Tip
from game.puzzle.model import Move
from game.scenes.play.message import Message, Tone
from game.scenes.play.modes.normal import NormalMode
from game.scenes.session import Session
from game.scenes.views.painter import BoardView


class GuidedMode(NormalMode):
    actions = ("Erase", "Undo", "Hint")
    assisted = False  # notes that fill themselves would only puzzle a beginner

    def __init__(self, session: Session, game: Game) -> None:
        (self._solution,) = engine.solve(game.puzzle).solutions
        self._hints = game.hints_used
        self._hinting = False  # if so, the card is the hint's
        self._wrong: list[int] = []
        self._tip: Tip | None = None
        super().__init__(session, game)

    def message(self) -> Message | None:
        game, tip = self.game, self._tip
        if self._hinting or game.solved or game.conflicts:
            return None
        if self._wrong:
            text = "The lit digit breaks no rule yet, but the board cannot be finished with it."
            return Message("Look again", text, conclusion="Tap Undo, or write another over it.")
        if tip is None:
            text = "Each digit once in a line. A dot means 1 apart, and no dot means not."
            task = "Tap a cell, then its digit, and finish the board."
            return Message("That is every rule", text, conclusion=task)
        task = "Tap the digit for the blue cell, or type it."
        if game.selected != tip.cell:
            task = f"Tap {game.puzzle.grid.name(tip.cell)}, and then its digit."
        return Message(f"{tip.look.technique}s", tip.look.text, Tone.HINT, task)

    def light(self, view: BoardView[Any]) -> BoardView[Any]:
        if self._hinting or self.game.conflicts:
            return view
        reason = self._tip.look if self._tip else Reason(cells=frozenset(self._wrong))
        return replace(view, reason=reason)

    def changed(self, move: Move) -> None:
        game, teach = self.game, kind_of(self.game.puzzle).first_steps
        self._hinting, self._hints = game.hints_used > self._hints, game.hints_used
        self._wrong = [write.place for write in engine.wrong_marks(game.marks, self._solution)]
        self._tip = teach(game.puzzle, game.marks) if teach and not self._wrong else None
        if self._tip and not self._hinting:
            game.selected = self._tip.cell
        super().changed(move)
