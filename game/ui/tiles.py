"""Blank buttons of any shape and colour, for Home and the Journey."""

from dataclasses import KW_ONLY, dataclass

from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import inset
from game.ui.theme import Colour, mix
from game.ui.widgets import CARD_RADIUS


@dataclass
class Tile(Button):
    """A button that draws only its background. Later widgets draw its text and pictures."""

    _: KW_ONLY
    label: str = ""
    fill: Colour | None = None  # that of a card, unless given
    ring: Colour | None = None  # of the focus; ink, unless given
    radius: float = CARD_RADIUS
    margin: float = 0  # between the face and the edge of what can be touched

    def draw(self, canvas: Canvas) -> None:
        palette, face = canvas.palette, inset(self.area, self.margin + self.pressed)
        fill, ring = self.fill or palette.card, self.ring or palette.ink
        canvas.box(face, mix(fill, ring, 0.1) if self.hovered else fill, self.radius)
        if palette.outlined and not self.dim:
            canvas.box(face, ring, self.radius, width=1.5)
        if self.focused:
            canvas.box(inset(face, -3.5), ring, self.radius + 3.5, width=2)
