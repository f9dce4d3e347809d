"""Kurodoku, as the scenes see it."""

from game.scenes.views.kit import Kit
from game.scenes.views.kurodoku.painter import KurodokuPainter
from game.scenes.views.kurodoku.pictures import sketch
from game.scenes.views.kurodoku.tools import RegionsTool, ShadeTool
from game.scenes.views.tools import Tool

KURODOKU = Kit(KurodokuPainter, sketch, (Tool(), ShadeTool(), RegionsTool()))
