"""The six colours for marking cells. Each has a pattern too, for colour-blind players."""

from functools import lru_cache

from game.puzzle.bits import bits_of
from game.ui.canvas import Stripe
from game.ui.icons import ICON_SIDE, Icon
from game.ui.theme import Colour, Palette, mix

NAMES = ("Yellow", "Orange", "Green", "Blue", "Violet", "Pink")

_STEPS = range(3, ICON_SIDE, 6)
_SLANTS = range(-ICON_SIDE, ICON_SIDE + 1, 8)
_DIAMOND = ((-0.5, 0), (0, -0.5), (0.5, 0), (0, 0.5), (-0.5, 0))
_RISING = tuple(((x, ICON_SIDE), (x + ICON_SIDE, 0)) for x in _SLANTS)
_FALLING = tuple(((x, 0), (x + ICON_SIDE, ICON_SIDE)) for x in _SLANTS)
PATTERNS = (
    Icon(tuple(tuple((x + a, y + b) for a, b in _DIAMOND) for x in _STEPS for y in _STEPS), True),
    Icon(_RISING),
    Icon(tuple(((x, 0), (x, ICON_SIDE)) for x in _STEPS)),
    Icon(tuple(((0, y), (ICON_SIDE, y)) for y in _STEPS)),
    Icon(_FALLING),
    Icon(_RISING + _FALLING),
)


def stripes_of(palette: Palette, colours: int, shaded: bool = False) -> tuple[Stripe, ...]:
    """The stripes that draw a bit set of colours, one for each."""
    pair = palette.cell_colours, palette.shaded_cell_colours
    return _stripes(colours, *(reversed(pair) if shaded else pair))


@lru_cache(maxsize=128)
def _stripes(
    colours: int, backgrounds: tuple[Colour, ...], partners: tuple[Colour, ...]
) -> tuple[Stripe, ...]:
    """Build the stripes.

    A pattern's colour lies between the light and shaded tones, so any digit that is legible on both
    is legible on it.
    """
    return tuple(
        (backgrounds[n], PATTERNS[n], mix(backgrounds[n], partners[n], 0.56))
        for n in bits_of(colours >> 1)
    )
