"""The pad and the digit keys: what they write, and the one that is held."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.board import moves
from game.puzzle.kinds import kind_of
from game.puzzle.layers import Layer
from game.scenes.play.controls import Controls
from game.scenes.play.modes.mode import Mode
from game.scenes.views import paints
from game.ui.buttons import Button, Look
from game.ui.canvas import Canvas
from game.ui.input import Action, Key
from game.ui.layout import centred
from game.ui.theme import Colour
from game.ui.widgets import HEADING


@dataclass
class Swatch(Button):
    number: int = 1

    def _draw_face(self, canvas: Canvas, face: FRect, ink: Colour) -> None:
        side = min(face.size) - 10
        square = centred(face, side, side)
        canvas.stripes(square, paints.looks_of(canvas.palette, 1 << self.number), radius=7)
        canvas.glyphs(str(self.number), [square.center], HEADING, canvas.palette.ink)


class Pad:
    def __init__(self, mode: Mode, controls: Controls) -> None:
        self._mode = mode
        self._game = mode.game
        self._controls = controls
        self._other: Layer | None = None  # than digits and notes
        self._typed_at: int | None = None  # the place in the history, before the key that is down
        self.held = 0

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
        if number in self.numbers:
            self.held, self._game.tool = number, 0
            self._mode.session.speaker.play("tap")

    def let_go(self) -> None:
        self.held = 0

    def write_held(self) -> None:
        self._write(self.layer, self.held)

    def on_key(self, key: Key) -> None:
        if key.action is Action.HOLD:
            self._hold_typed(key.digit)
            return
        layer, self._typed_at = self._layer_for(key), None
        if key.digit not in moves.keys_for(self._game, layer):
            return
        if self.held and not (key.shift or key.control):
            self._tap(key.digit)
            return
        self._typed_at = self._game.history.place
        if self._game.selected is None:
            self._mode.session.notices.append("Select a cell first")
        self._write(layer, key.digit)

    def buttons(self, areas: Sequence[FRect]) -> Iterator[Button]:
        for number, area in zip(self.numbers, areas, strict=True):
            tap, name = partial(self._tap, number), str(number)
            look = Look.PRIMARY if number == self.held else Look.PLAIN
            if self.layer is Layer.COLOURS:
                yield Swatch(area, name, tap, look=look, sound=None, number=number)
                continue
            left = self._game.still_to_place(number)
            size = min(32, area.h * 0.42) if self.layer is Layer.DIGITS else min(17, area.h * 0.3)
            caption = f"{left} left"
            yield Button(
                area, name, tap, caption=caption, dim=not left, size=size, look=look, sound=None
            )

    def _tap(self, number: int) -> None:
        if number == self.held:
            self.let_go()
        elif self.held or self._game.selected is None:
            self.hold(number)
        else:
            self._write(self.layer, number)

    def _hold_typed(self, number: int) -> None:
        """The key wrote as it went down, before anybody could know that it would stay down."""
        if self._typed_at is not None and not self._game.solved:
            if self._game.history.place == self._typed_at + 1 and "Undo" in self._mode.actions:
                self._controls.take_back()
            self.hold(number)

    def _layer_for(self, key: Key) -> Layer:
        if key.alt and self.offers(Layer.CORNERS):
            return Layer.CORNERS
        if key.shift and key.control and self.offers(Layer.COLOURS):
            return Layer.COLOURS
        return Layer.NOTES if key.shift or key.control else self.layer

    def _write(self, layer: Layer, number: int) -> None:
        self._controls.write(moves.write(self._game, layer, number))
