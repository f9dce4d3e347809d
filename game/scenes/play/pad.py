"""The pad and the digit keys: what they write, and the one that is held."""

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
    number: int = 1

    def _draw_face(self, canvas: Canvas, face: FRect, ink: Colour) -> None:
        side = min(face.size) - 10
        square = centred(face, side, side)
        canvas.stripes(square, cell_colours.looks_of(canvas.palette, 1 << self.number), radius=7)
        canvas.glyphs(str(self.number), [square.center], HEADING, canvas.palette.ink)


class Pad:
    def __init__(self, mode: Mode, controls: Commands) -> None:
        self._mode = mode
        self._game = mode.game
        self._controls = controls
        self._other: Layer | None = None  # than digits and notes
        self.held = 0
        # A key that is down may yet be held, so its digit is shown but is no move until it lifts.
        self.down = 0

    @property
    def layer(self) -> Layer:
        """What a key writes."""
        return self._other or (Layer.NOTES if self._game.noting else Layer.DIGITS)

    @property
    def numbers(self) -> range:
        return moves.keys_for(self._game, self.layer)

    @property
    def held_digit(self) -> int:
        return 0 if self.layer is Layer.COLOURS else self.held

    @property
    def writes(self) -> Move:
        """Those that the key that is down will make."""
        return self._mode.trim(self._game.move_of(moves.write(self._game, self.layer, self.down)))

    def offers(self, layer: Layer) -> bool:
        return self._mode.assisted and layer in kind_of(self._game.puzzle).layers

    def switch(self, layer: Layer) -> None:
        """To that layer, or from it back to digits."""
        if Layer.COLOURS in (layer, self.layer):
            self.held = 0
        layer = Layer.DIGITS if layer is self.layer else layer
        self._game.noting = layer is Layer.NOTES
        self._other = None if layer in (Layer.DIGITS, Layer.NOTES) else layer
        if layer is Layer.COLOURS:
            self._game.tool = 0  # the one that selects

    def put_down(self) -> None:
        """Another tool is taken up."""
        self.held, self._other = 0, None

    def hold(self, number: int) -> None:
        if number in self.numbers and not self._game.solved:
            self.held, self._game.tool = number, 0
            self._mode.session.speaker.play("tap")

    def let_go(self) -> None:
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
            self.down = key.digit

    def lift(self) -> None:
        """The key that was down has come up, or the player has gone on to something else."""
        number, self.down = self.down, 0
        if number:
            self._type(self.layer, number)

    def linger(self) -> None:
        """The key has stayed down."""
        number, self.down = self.down, 0
        self.hold(number)

    def buttons(self, areas: Sequence[FRect]) -> Iterator[Button]:
        for number, area in zip(self.numbers, areas, strict=True):
            tap, name = partial(self._tap, number), str(number)
            look = Look.PRIMARY if number == self.held else Look.PLAIN
            if self.layer is Layer.COLOURS:
                yield Swatch(area, name, name, tap, look=look, sound=None, number=number)
                continue
            left = self._game.still_to_place(number)
            size = min(32, area.h * 0.42) if self.layer is Layer.DIGITS else min(17, area.h * 0.3)
            caption = f"{left} left"
            yield Button(
                area,
                name,
                name,
                tap,
                caption=caption,
                dim=not left,
                size=size,
                look=look,
                sound=None,
            )

    def _tap(self, number: int) -> None:
        if number == self.held:
            self.let_go()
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
        self._controls.write(moves.write(self._game, layer, number))
