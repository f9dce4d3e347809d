"""Colours of the dark cards, the same in every theme.

They avoid the conflict and solved colours.
"""

from game.ui.theme import rgb

NIGHT, DUSK, BLUE, GOLD = map(rgb, (0x20274D, 0x3C446E, 0x4357E6, 0xF5B301))
WHITE, PALE = rgb(0xFFFFFF), rgb(0xC3CBF5)
AHEAD = rgb(0x9BE870)
URGENT = rgb(0xB01CE6)
