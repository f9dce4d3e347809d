"""The player's commands: each becomes a move, which the mode is asked about and told of."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from game.board import moves
from game.puzzle.model import Conflict, Move, Write
from game.scenes.play.feedback import react
from game.scenes.play.modes.mode import Mode
from game.scenes.play.tutor import Tutor
from game.scenes.views.effects import Effects
from game.ui import icons
from game.ui.buttons import Button, Look
from game.ui.input import Action


class Controls:
    def __init__(self, mode: Mode) -> None:
        self._mode = mode
        self._game = mode.game
        self._session = mode.session
        self.effects = self.new_effects()
        self.tutor = Tutor(mode, partial(self.write, sound="hint"), self._step)
        self.checked: int | None = None  # the conflict that Check is showing

    @property
    def visible_conflicts(self) -> list[Conflict]:
        hidden = self._mode.assisted and self._session.settings.conflicts_on_check
        return [] if hidden and self.checked is None else self._game.conflicts

    def new_effects(self) -> Effects:
        return Effects(self._game.puzzle.grid, still=self._session.settings.reduced_motion)

    def digit(self, digit: int, as_note: bool = False) -> None:
        game = self._game
        if game.selected is None and digit in game.puzzle.grid.digits:
            self._session.notices.append("Select a cell first")
        make = moves.toggle_note if as_note or game.noting else moves.enter
        self.write(make(game, digit))

    def write(self, writes: Iterable[Write], sound: str | None = None) -> None:
        """Play the writes, together with what the note helpers add."""
        settings, helping = self._session.settings, self._mode.assisted
        fill, tidy = helping and settings.fill_notes, helping and settings.tidy_notes
        move = self._game.move_of(writes)
        self._play(moves.with_note_helpers(self._game, move, fill, tidy), sound)

    def check(self, index: int = 0) -> None:
        self.tutor.dismiss()
        self.checked = index

    def toggle_bookmark(self) -> None:
        self._game.bookmark = None if self._game.bookmark else self._game.marks
        self._mode.changed(())

    def buttons(self) -> list[Button]:
        """Those that the mode offers. The layout gives them their places."""
        game, history = self._game, self._game.history
        button = partial(Button, FRect(), stacked=True)
        edit = partial(button, sound=None)  # a move brings its own sound
        step = partial(edit, repeats=True)
        undo, redo = partial(self._step, game.undo), partial(self._step, game.redo)
        notes = Look.PRIMARY if game.noting else Look.PLAIN
        buttons = [
            button(
                "Notes", self._toggle_notes, icon=icons.PENCIL, shortcut=Action.NOTES, look=notes
            ),
            edit("Fill", self._fill, icon=icons.CANDIDATES, shortcut=Action.FILL),
            edit("Erase", self._erase, icon=icons.ERASE, shortcut=Action.ERASE),
            step("Undo", undo, icon=icons.UNDO, shortcut=Action.UNDO, dim=not history.can_undo),
            step("Redo", redo, icon=icons.REDO, shortcut=Action.REDO, dim=not history.can_redo),
            edit("Reset", self._reset, icon=icons.RESET),
            self._bookmark_button(partial(button, name="Bookmark", shortcut=Action.BOOKMARK)),
            button("Check", self.check, icon=icons.TICK, shortcut=Action.CHECK),
            button("Hint", self._hint, icon=icons.BULB, shortcut=Action.HINT, look=Look.PRIMARY),
        ]
        offered = set(self._mode.actions)
        if not self._session.settings.fill_notes:
            offered.discard("Fill")
        return [button for button in buttons if button.name in offered]

    def _bookmark_button(self, button: Callable[..., Button]) -> Button:
        bookmark = self._game.bookmark
        if bookmark is None:
            return button("Mark", self.toggle_bookmark, icon=icons.BOOKMARK)
        if bookmark == self._game.marks:
            return button("Drop", self.toggle_bookmark, icon=icons.BOOKMARK_SET)
        go_back = partial(self._play, moves.restore(self._game, bookmark), "undo")
        return button("Return", go_back, icon=icons.BOOKMARK_SET, sound=None)

    def _toggle_notes(self) -> None:
        self._game.noting = not self._game.noting

    def _fill(self) -> None:
        self._play(moves.fill_notes(self._game.puzzle, self._game.marks))

    def _erase(self) -> None:
        self.write(moves.erase(self._game))

    def _reset(self) -> None:
        self._play(moves.restore(self._game, self._game.puzzle.start))

    def _hint(self) -> None:
        self.checked = None
        self.tutor.ask()

    def _play(self, writes: Move, sound: str | None = None) -> None:
        move = self._mode.trim(self._game.move_of(writes))
        # Once it is solved, a late key press must not spoil the win.
        if move and not self._game.solved and self._mode.allows(move):
            self._after(self._game.play(move), sound)

    def _step(self, step: Callable[[], Move]) -> None:
        if move := step():
            self._after(move, "undo")

    def _after(self, move: Move, sound: str | None) -> None:
        self.tutor.dismiss()
        self.checked = None
        reaction = react(self._game, move, self.visible_conflicts, self.effects)
        self._session.speaker.play(
            self._mode.sound(reaction if self._game.solved else sound or reaction)
        )
        self._mode.changed(move)
