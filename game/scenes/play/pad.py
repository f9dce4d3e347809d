"""The number pad and the digit keys."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.board import moves
from game.board.selection import Selection
from game.puzzle.kinds import kind_of
from game.puzzle.layers import Layer
from game.puzzle.model import Move
from game.scenes.play.commands import Commands
from game.scenes.play.modes.mode import Mode
from game.scenes.views import cell_colours
from game.ui.buttons import Button, Look
from game.ui.canvas import Canvas
from game.ui.input import Key
from game.ui.layout import centred
from game.ui.theme import Colour
from game.ui.widgets import HEADING, TAG


@dataclass
class Swatch(Button):
    """A pad key that shows a colour."""

    number: int = 1

    def _draw_content(self, canvas: Canvas, face: FRect, ink: Colour) -> None:
        side = min(face.size) - 6
        square = centred(face, side, side)
        canvas.stripes(square, cell_colours.stripes_of(canvas.palette, 1 << self.number), radius=7)
        number = square.move(0, -6 if self.caption else 0)
        canvas.glyphs(str(self.number), [number.center], HEADING, canvas.palette.ink)
        if self.caption:
            caption = FRect(face.x, square.bottom - 14, face.w, 14)
            canvas.box(caption, canvas.palette.card, 7)
            canvas.text(self.caption, caption, TAG, canvas.palette.ink)


class Pad:
    """Writes numbers to the active layer.

    A number can wait for the next tap on a cell, or be held, to be written by every tap.
    """

    def __init__(self, mode: Mode, commands: Commands) -> None:
        self._mode = mode
        self._game = mode.game
        self._commands = commands
        self._extra_layer: Layer | None = None  # corner marks or colours, if active
        self._selected_for_notes: Selection | None = None  # by the right button
        self.held = 0  # the number that a tap on a cell writes
        self.waiting = False  # whether `held` is for one cell only
        # A key press may turn into a long one, so its digit is only previewed until release.
        self.pressed_key = 0

    @property
    def layer(self) -> Layer:
        """The layer that a key writes to."""
        noting = self._game.noting or self._selected_for_notes == self._game.selection
        return self._extra_layer or (Layer.NOTES if noting else Layer.DIGITS)

    @property
    def numbers(self) -> range:
        return moves.keys_for(self._game, self.layer)

    @property
    def keys(self) -> dict[str, int]:
        """The number of each key, by its button ID."""
        return {str(number): number for number in self.numbers}

    @property
    def held_digit(self) -> int:
        return 0 if self.layer is Layer.COLOURS else self.held

    @property
    def writes(self) -> Move:
        """The move that the key being pressed will make on release."""
        return self._mode.trim(
            self._game.move_of(moves.write(self._game, self.layer, self.pressed_key))
        )

    def offers(self, layer: Layer) -> bool:
        return self._mode.assisted and layer in kind_of(self._game.puzzle).layers

    def switch(self, layer: Layer) -> None:
        """Switch to a layer, or back to digits if it is already active."""
        if Layer.COLOURS in (layer, self.layer):
            self.held = 0
        layer = Layer.DIGITS if layer is self.layer else layer
        self._game.noting, self._selected_for_notes = layer is Layer.NOTES, None
        self._extra_layer = None if layer in (Layer.DIGITS, Layer.NOTES) else layer
        if layer is Layer.COLOURS:
            self._game.tool = 0  # the selecting tool

    def reset(self) -> None:
        """Drop the held number and leave corner marks or colours, as the tool has changed."""
        self.held, self._extra_layer, self._selected_for_notes = 0, None, None

    def select_for_notes(self, wanted: bool) -> None:
        """Make digits notes for as long as the present cells stay selected, or stop that."""
        offered = wanted and "notes" in self._mode.actions
        self._selected_for_notes = self._game.selection if offered else None

    def follow_selection(self) -> None:
        """End the right button's notes once another cell has been chosen."""
        if self._selected_for_notes != self._game.selection:
            self._selected_for_notes = None

    def hold(self, number: int, for_one_cell: bool = False) -> None:
        if number in self.numbers and not self._game.solved:
            self.held, self.waiting, self._game.tool = number, for_one_cell, 0
            self._mode.session.speaker.play("tap")

    def is_holding(self, number: int) -> bool:
        return number == self.held != 0 and not self.waiting

    def drop_held(self) -> None:
        self.held = 0

    def write_held(self) -> None:
        if self._game.selected is not None:
            self._write(self.layer, self.held)

    def on_key(self, key: Key) -> None:
        layer = self._layer_for(key)
        if key.digit not in moves.keys_for(self._game, layer):
            return
        if key.shift or key.control:
            self._type(layer, key.digit)
        elif self.is_holding(self.held):
            self._tap(key.digit)
        else:
            self.pressed_key = key.digit

    def release_key(self) -> None:
        """Write the number of the key being pressed, if there is one."""
        number, self.pressed_key = self.pressed_key, 0
        if number:
            self._type(self.layer, number)

    def hold_pressed_key(self) -> None:
        """Hold the number of the key being pressed, after a long press."""
        number, self.pressed_key = self.pressed_key, 0
        self.hold(number)

    def buttons(self, areas: Sequence[FRect]) -> Iterator[Button]:
        for (key, number), area in zip(self.keys.items(), areas, strict=True):
            held = number == self.held
            state = "" if not held else "ready" if self.waiting else "held"
            parts = area, key, str(number), partial(self._tap, number)
            look = Look.CHOSEN if held else Look.PLAIN
            if self.layer is Layer.COLOURS:
                yield Swatch(*parts, caption=state, look=look, sound=None, number=number)
                continue
            left = self._game.still_to_place(number)
            size = min(30, area.h * 0.45) if self.layer is Layer.DIGITS else min(17, area.h * 0.3)
            caption = state or f"{left} left"
            yield Button(*parts, caption=caption, dim=not left, size=size, look=look, sound=None)

    def _tap(self, number: int) -> None:
        if number == self.held:
            self.drop_held()
        elif self.is_holding(self.held):
            self.hold(number)
        elif self._game.selected is None:
            self.hold(number, for_one_cell=True)
        else:
            self._write(self.layer, number)

    def _type(self, layer: Layer, number: int) -> None:
        if self._game.selected is not None:
            self._write(layer, number)
        elif self.held and self.waiting and layer is self.layer:
            self._tap(number)
        else:
            self._mode.session.notices.append("Select a cell first")

    def _layer_for(self, key: Key) -> Layer:
        if key.alt and self.offers(Layer.CORNERS):
            return Layer.CORNERS
        if key.shift and key.control and self.offers(Layer.COLOURS):
            return Layer.COLOURS
        return Layer.NOTES if key.shift or key.control else self.layer

    def _write(self, layer: Layer, number: int) -> None:
        if self.waiting:
            self.drop_held()
        self._commands.write(moves.write(self._game, layer, number))
