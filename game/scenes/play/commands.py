"""The player's commands: each becomes a move, which the mode is asked about and told of."""

from collections.abc import Callable, Iterable
from functools import partial

from game.board import moves, notes
from game.puzzle.layers import Layer
from game.puzzle.model import Conflict, Marks, Move, Write
from game.scenes.play.feedback import react
from game.scenes.play.hint_controller import HintController
from game.scenes.play.modes.mode import Mode
from game.scenes.views.effects import Effects


class Commands:
    def __init__(self, mode: Mode) -> None:
        self._mode = mode
        self._game = mode.game
        self._session = mode.session
        self.effects = self.new_effects()
        self.tutor = HintController(mode, partial(self.write, sound="hint"), self.step)
        self.checked: int | None = None  # the conflict that Check is showing

    @property
    def visible_conflicts(self) -> list[Conflict]:
        hidden = self._mode.assisted and self._session.settings.conflicts_on_check
        return [] if hidden and self.checked is None else self._game.conflicts

    def new_effects(self) -> Effects:
        return Effects(self._game.puzzle.grid, still=self._session.settings.reduced_motion)

    def write(self, writes: Iterable[Write], sound: str | None = None) -> None:
        """Play the writes, together with what follows from them for notes and tags."""
        game, settings = self._game, self._session.settings
        move = self._mode.trim(game.move_of(writes))
        if any(write.layer is Layer.SHADING for write in move):
            move += game.puzzle.sequel(game.marks.after(move))
        wanted = notes.Helpers(settings.fill_notes, settings.tidy_notes)
        self._play(
            notes.helped(game, move, wanted if self._mode.assisted else notes.Helpers()), sound
        )

    def fill(self) -> None:
        move = notes.fill(self._game.puzzle, self._game.marks)
        if any(write.layer in notes.SPARES for write in move):
            self._play(move)
        else:
            self._session.notices.append("The notes are up to date")

    def restore(self, marks: Marks, sound: str | None = None) -> None:
        self._play(moves.restore(self._game, marks), sound)

    def step(self, step: Callable[[], Move]) -> None:
        """Undo or redo."""
        if move := step():
            self._after(move, "undo")

    def hint(self) -> None:
        self.checked = None
        self.tutor.ask()

    def close(self) -> bool:
        """Close a Why?, a hint or a check, and say whether one was open."""
        checked, self.checked = self.checked, None
        return checked is not None or self.tutor.close()

    def check(self, index: int = 0) -> None:
        self.tutor.dismiss()
        self.checked = index

    def toggle_bookmark(self) -> None:
        self._game.bookmark = None if self._game.bookmark else self._game.marks
        self._mode.changed(())

    def _play(self, move: Move, sound: str | None = None) -> None:
        # Once it is solved, a late key press must not spoil the win.
        if move and not self._game.solved and self._mode.allows(move):
            self._after(self._game.play(move), sound)

    def _after(self, move: Move, sound: str | None) -> None:
        self.tutor.dismiss()
        self.checked = None
        reaction = react(self._game, move, self.visible_conflicts, self.effects)
        self._session.speaker.play(
            self._mode.sound(reaction if self._game.solved else sound or reaction)
        )
        self._mode.changed(move)
