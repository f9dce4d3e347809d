"""Handles the pointer and the arrow keys on the board, using the active tool."""

from game.board import moves
from game.board.selection import Selection
from game.directions import Direction
from game.puzzle.layers import Layer
from game.puzzle.model import Marks
from game.scenes.play.commands import Commands
from game.scenes.play.modes.mode import Mode
from game.scenes.play.pad import Pad
from game.scenes.views.geometry import Geometry
from game.scenes.views.kinds import KIND_VIEWS
from game.scenes.views.tools import SelectStroke, Stroke, Tool
from game.ui.hold_timer import LONG_ON_A_CELL, HoldTimer
from game.ui.input import Action, Key, Phase, Pointer


class BoardInput:
    def __init__(self, mode: Mode, commands: Commands, pad: Pad) -> None:
        self._mode = mode
        self._game = mode.game
        self._commands = commands
        self._pad = pad
        self._stroke: Stroke | None = None
        self._for_notes = False  # whether the right button began the stroke, to select for notes
        self._long_press = HoldTimer[Stroke](LONG_ON_A_CELL)
        self.tools = KIND_VIEWS[mode.game.puzzle.kind].tools

    @property
    def tool(self) -> Tool:
        return self.tools[self._game.tool % len(self.tools)]  # a stored index may be out of range

    @property
    def marks(self) -> Marks:
        """The board's marks, with a preview of the unfinished stroke or key press."""
        writes = self._stroke.writes if self._stroke else self._pad.writes
        if not writes or self._game.solved:
            return self._game.marks
        return self._game.marks.after(writes)

    def choose_tool(self, index: int) -> None:
        self._game.tool = index
        self._pad.reset()

    def on_pointer(self, pointer: Pointer, geometry: Geometry) -> bool:
        """Begin, extend or finish a stroke. Returns whether the board needs drawing again."""
        if pointer.phase in (Phase.PRESS, Phase.RIGHT_PRESS):
            self.finish()
            self._begin(pointer, geometry)
        if (stroke := self._stroke) is None:
            return False
        shown = list(stroke.writes), self._game.selection
        stroke.extend(pointer.at)
        self._keep_to_one_cell()
        self._pad.select_for_notes(self._for_notes)
        if pointer.phase in (Phase.RELEASE, Phase.RIGHT_RELEASE):
            self.finish()
        return shown != (stroke.writes, self._game.selection)

    def update(self, seconds: float) -> bool:
        """Advance the long-press timer. Returns whether a press has just become a long one."""
        stroke = self._long_press.tick(seconds)
        if stroke is None or stroke.dragged:
            return False
        stroke.linger()
        self._keep_to_one_cell()
        return True

    def on_key(self, key: Key) -> bool:
        """Pass a key to the tool or the selection. Returns whether either used it."""
        self.finish()
        game = self._game
        if (writes := self.tool.on_key(game, key)) is not None:
            self._commands.write(writes)
        elif key.direction:
            self._move_cursor(key, key.direction)
        elif key.action is Action.SELECT_ALL:
            everything = Selection(tuple(game.puzzle.grid.cells)).including(game.selected or 0)
            game.selection = Selection() if key.shift else everything
        else:
            return False
        self._keep_to_one_cell()
        return True

    def erase(self) -> None:
        """Erase colours if that layer is active; else the tool's marks; else digits and notes."""
        game = self._game
        if self._pad.layer is Layer.COLOURS:
            self._commands.write(moves.clear(game, Layer.COLOURS))
        else:
            self._commands.write(self.tool.erase(game) or moves.erase(game))

    def finish(self) -> None:
        """Finish the stroke or the key press, and play it as a move."""
        self._pad.release_key()
        stroke, self._stroke = self._stroke, None
        self._long_press.hold(None)
        if stroke is None:
            return
        if isinstance(stroke, SelectStroke) and self._pad.held and not stroke.adding:
            self._write_held()
        else:
            self._commands.write(stroke.finish())

    def _begin(self, pointer: Pointer, geometry: Geometry) -> None:
        game, cell = self._game, geometry.cell_at(pointer.at)
        right = pointer.phase is Phase.RIGHT_PRESS
        if cell is None:
            return
        self._for_notes = right and not self.tool.takes_right_button
        if self._for_notes:
            self._stroke = SelectStroke(game, geometry, pointer.at)
            game.selected = cell
            return
        if pointer.adding and not right:
            self._stroke = SelectStroke(game, geometry, pointer.at, adding=True)
            return
        adds = self._long_press_adds()
        self._stroke = stroke = self.tool.begin(game, geometry, pointer.at)
        game.selected = cell
        if right:
            stroke.linger()
        elif adds or not isinstance(stroke, SelectStroke):
            self._long_press.hold(stroke)

    def _long_press_adds(self) -> bool:
        """Whether a long press adds to the selection. A beginner's slow tap must not."""
        several = len(self._game.selection.cells) > 1
        return not self._pad.held and (several or self._pad.layer is not Layer.DIGITS)

    def _move_cursor(self, key: Key, direction: Direction) -> None:
        """Move the cursor. Shift or Ctrl extends the selection; Alt skips selected cells."""
        game, selection, cursor = self._game, self._game.selection, self._game.selected
        if cursor is None or not (key.shift or key.control):
            game.move_selection(direction)
            return
        cell = game.puzzle.grid.step(cursor, direction)
        while key.alt and cell is not None and cell in selection.cells:
            cell = game.puzzle.grid.step(cell, direction)
        if cell is not None:
            game.selection = (selection.without(cursor) if key.alt else selection).including(cell)

    def _write_held(self) -> None:
        """Write the held number. In a timed game, ignore a digit dragged over several cells."""
        slipped = len(self._game.selection.cells) > 1 and self._pad.layer is Layer.DIGITS
        if slipped and self._mode.timed:
            return
        waited, cell = self._pad.waiting, self._game.selected
        self._pad.write_held()
        # A player who taps the digit first will do so again, and must not overwrite this cell.
        done = waited and not self._for_notes and not self._commands.visible_conflicts
        if done and self._game.selected == cell:
            self._game.selected = None

    def _keep_to_one_cell(self) -> None:
        if self._mode.one_cell:
            self._game.selected = self._game.selected
