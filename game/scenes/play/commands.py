"""Carries out the player's commands: plays each as a move, and notifies the mode."""

from collections.abc import Callable, Iterable

from game.board import notes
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
        self.hints = HintController(mode, self._write_for_hint, self.step, self._celebrate)
        self.checked_conflict: int | None = None  # the index of the conflict that Check is showing

    @property
    def won(self) -> bool:
        """Whether the board is solved, and no hint is still explaining the last move."""
        return self._game.solved and not self.hints.holds_win

    @property
    def visible_conflicts(self) -> list[Conflict]:
        hidden = self._mode.assisted and self._session.settings.conflicts_on_check
        return [] if hidden and self.checked_conflict is None else self._game.conflicts

    def new_effects(self) -> Effects:
        return Effects(self._game.puzzle.grid, still=self._session.settings.reduced_motion)

    def write(self, writes: Iterable[Write]) -> None:
        self._play(self._with_follow_up(writes))

    def fill(self) -> None:
        move = notes.fill(self._game.puzzle, self._game.marks)
        if any(write.layer in notes.SPARES for write in move):
            self._play(move)
        else:
            self._session.notices.append("The notes are already up to date")

    def restore(self, marks: Marks, sound: str | None = None) -> None:
        self._play(tuple(self._game.marks.writes_to_reach(marks)), sound)

    def rewind(self) -> None:
        """Take the board back to the bookmark."""
        if self._game.bookmark:
            self.restore(self._game.bookmark, "undo")

    def step(self, step: Callable[[], Move]) -> None:
        """Run an undo or a redo, with its sound and effects."""
        if move := step():
            self._after_move(move, "undo")

    def hint(self) -> None:
        self.checked_conflict = None
        self.hints.ask()

    def close(self) -> bool:
        """Close the open Why?, hint or check. Returns whether there was one."""
        checked_conflict, self.checked_conflict = self.checked_conflict, None
        return checked_conflict is not None or self.hints.close()

    def check(self, index: int = 0) -> None:
        self.hints.dismiss()
        self.checked_conflict = index

    def toggle_bookmark(self) -> None:
        self._game.bookmark = None if self._game.bookmark else self._game.marks
        self._mode.changed(())

    def _with_follow_up(self, writes: Iterable[Write]) -> Move:
        """The move of the writes, with the changes to notes and tags that follow from them."""
        game, settings = self._game, self._session.settings
        move = self._mode.trim(game.move_of(writes))
        if any(write.layer is Layer.SHADING for write in move):
            move += game.puzzle.follow_up(game.marks.after(move))
        wanted = notes.AutoNotes(settings.fill_notes, settings.tidy_notes)
        return notes.with_auto_notes(
            game, move, wanted if self._mode.assisted else notes.AutoNotes()
        )

    def _write_for_hint(self, writes: Iterable[Write]) -> None:
        """Play a hint's own move, which leaves the hint open."""
        if self._allows(move := self._with_follow_up(writes)):
            self._react(self._game.play(move), "hint")

    def _play(self, move: Move, sound: str | None = None) -> None:
        if self._allows(move):
            self._after_move(self._game.play(move), sound)

    def _allows(self, move: Move) -> bool:
        # Once it is solved, a late key press must not change the board.
        return bool(move) and not self._game.solved and self._mode.allows(move)

    def _after_move(self, move: Move, sound: str | None) -> None:
        self.hints.dismiss()
        self._react(move, "victory" if self._game.solved else sound)
        if self._game.solved:
            self.effects.sweep()

    def _react(self, move: Move, sound: str | None) -> None:
        self.checked_conflict = None
        reaction = react(self._game, move, self.visible_conflicts, self.effects)
        self._session.speaker.play(self._mode.sound(sound or reaction))
        self._mode.changed(move)

    def _celebrate(self) -> None:
        """Start the win that a hint has held back."""
        self._session.speaker.play("victory")
        self.effects.sweep()
