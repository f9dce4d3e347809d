"""The number pad and the digit keys."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.board import moves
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
from game.ui.widgets import HEADING


@dataclass
class Swatch(Button):
    """A pad key that shows a colour."""

    number: int = 1

    def _draw_content(self, canvas: Canvas, face: FRect, ink: Colour) -> None:
        side = min(face.size) - 10
        square = centred(face, side, side)
        canvas.stripes(square, cell_colours.stripes_of(canvas.palette, 1 << self.number), radius=7)
        canvas.glyphs(str(self.number), [square.center], HEADING, canvas.palette.ink)


class Pad:
    """Writes numbers to the active layer. A number can be held, to write it with each tap."""

    def __init__(self, mode: Mode, commands: Commands) -> None:
        self._mode = mode
        self._game = mode.game
        self._commands = commands
        self._extra_layer: Layer | None = None  # corner marks or colours, if active
        self.held = 0  # the number that a tap on a cell writes
        # A key press may turn into a long one, so its digit is only previewed until release.
        self.pressed_key = 0

    @property
    def layer(self) -> Layer:
        """The layer that a key writes to."""
        return self._extra_layer or (Layer.NOTES if self._game.noting else Layer.DIGITS)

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
        self._game.noting = layer is Layer.NOTES
        self._extra_layer = None if layer in (Layer.DIGITS, Layer.NOTES) else layer
        if layer is Layer.COLOURS:
            self._game.tool = 0  # the selecting tool

    def reset(self) -> None:
        """Drop the held number and leave corner marks or colours, as the tool has changed."""
        self.held, self._extra_layer = 0, None

    def hold(self, number: int) -> None:
        if number in self.numbers and not self._game.solved:
            self.held, self._game.tool = number, 0
            self._mode.session.speaker.play("tap")

    def drop_held(self) -> None:
        self.held = 0

    def write_held(self) -> None:
        self._write(self.layer, self.held)

    def on_key(self, key: Key) -> None:
        layer = self._layer_for(key)
        if key.digit not in moves.keys_for(self._game, layer):
            return
        if key.shift or key.control:
            self._type(layer, key.digit)
        elif self.held:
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
            tap, label = partial(self._tap, number), str(number)
            look = Look.PRIMARY if number == self.held else Look.PLAIN
            if self.layer is Layer.COLOURS:
                yield Swatch(area, key, label, tap, look=look, sound=None, number=number)
                continue
            left = self._game.still_to_place(number)
            size = min(32, area.h * 0.42) if self.layer is Layer.DIGITS else min(17, area.h * 0.3)
            caption = f"{left} left"
            yield Button(
                area,
                key,
                label,
                tap,
                caption=caption,
                dim=not left,
                size=size,
                look=look,
                sound=None,
            )

    def _tap(self, number: int) -> None:
        if number == self.held:
            self.drop_held()
        elif self.held or self._game.selected is None:
            self.hold(number)
        else:
            self._write(self.layer, number)

    def _type(self, layer: Layer, number: int) -> None:
        if self._game.selected is None:
            self._mode.session.notices.append("Select a cell first")
        self._write(layer, number)

    def _layer_for(self, key: Key) -> Layer:
        if key.alt and self.offers(Layer.CORNERS):
            return Layer.CORNERS
        if key.shift and key.control and self.offers(Layer.COLOURS):
            return Layer.COLOURS
        return Layer.NOTES if key.shift or key.control else self.layer

    def _write(self, layer: Layer, number: int) -> None:
        self._commands.write(moves.write(self._game, layer, number))
