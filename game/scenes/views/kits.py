"""The table of kinds for the screen: all that the scenes know of how each looks and is worked."""

from game.scenes.views.kurodoku.kit import KURODOKU
from game.scenes.views.renzoku.kit import RENZOKU

KITS = {"renzoku": RENZOKU, "kurodoku": KURODOKU}
