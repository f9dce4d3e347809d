"""The table of kinds for the screen: all that the scenes know of how each looks and is worked."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.scenes.views.kurodoku import pictures as kurodoku
from game.scenes.views.kurodoku.painter import KurodokuPainter
from game.scenes.views.kurodoku.tools import RegionsTool, ShadeTool
from game.scenes.views.painter import Painter, Picture
from game.scenes.views.renzoku import pictures as renzoku
from game.scenes.views.renzoku.painter import RenzokuPainter
from game.scenes.views.renzoku.tools import DotTool
from game.scenes.views.tools import Tool


class Kit(NamedTuple):
    painter: type[Painter[Any]]
    sketch: Callable[[str], Picture]  # from the notation of a topic in its guide
    tools: tuple[Tool, ...] = (Tool(),)
    draft_tools: tuple[Tool, ...] = (Tool(),)  # in the editor
    emblem: str = "." * 9  # 3×3 cells: # is shaded, and > and v have a dot on that side


KITS = {
    "renzoku": Kit(RenzokuPainter, renzoku.sketch, draft_tools=(DotTool(),), emblem=">....v..."),
    "kurodoku": Kit(
        KurodokuPainter, kurodoku.sketch, (Tool(), ShadeTool(), RegionsTool()), emblem="##.....##"
    ),
}
