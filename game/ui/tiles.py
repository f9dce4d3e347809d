"""A card that can be pressed."""

from dataclasses import KW_ONLY, dataclass

from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import inset
from game.ui.theme import mix
from game.ui.widgets import CARD_RADIUS


@dataclass
class Tile(Button):
    """A button that draws only its background. Later widgets draw its text and pictures."""

    _: KW_ONLY
    label: str = ""
    radius: float = CARD_RADIUS
    marked: bool = False  # as the one to choose next

    def draw(self, canvas: Canvas) -> None:
        palette, face = canvas.palette, inset(self.area, 2 * self.pressed)
        fill = mix(palette.card, palette.ink, 0.07) if self.hovered else palette.card
        canvas.box(face, fill, self.radius)
        if self.marked:
            canvas.box(face, palette.accent, self.radius, width=2.5)
        elif not self.dim:
            canvas.box(face, palette.card_edge, self.radius, width=1.5 if palette.outlined else 1)
        if self.focused:
            canvas.box(inset(face, -3.5), palette.outline, self.radius + 3.5, width=2.5)
