"""Renzoku, as the scenes see it."""

from game.scenes.views.kit import Kit
from game.scenes.views.renzoku.painter import RenzokuPainter
from game.scenes.views.renzoku.pictures import cover, sketch
from game.scenes.views.renzoku.tools import DotTool

RENZOKU = Kit(RenzokuPainter, sketch, draft_tools=(DotTool(),), cover=cover)
