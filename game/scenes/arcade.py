"""Rush's own colours. Its card is dark in every theme, and nothing of it is near coral or teal."""

from pygame import FRect

from game.ui.theme import Palette, rgb
from game.ui.widgets import Card

BRIGHT = rgb(0xFFFFFF)
FAINT = rgb(0xC3CBFF)
UNLIT = rgb(0x4A5175)
AHEAD = rgb(0x9BE870)
GOLD, ON_GOLD = rgb(0xF5B301), rgb(0x14172A)
URGENT, ON_URGENT = rgb(0xB01CE6), BRIGHT


def dark_card(area: FRect, palette: Palette) -> Card:
    return Card(area, min(palette.ink, palette.card, key=sum))
