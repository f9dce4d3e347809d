"""The table of each puzzle kind's painter, illustrations and tools."""

from collections.abc import Callable
from types import MappingProxyType
from typing import Any, NamedTuple

from game.scenes.views.drafting import ToolsByStage
from game.scenes.views.kurodoku import pictures as kurodoku
from game.scenes.views.kurodoku.drafting import DRAFT_TOOLS as KURODOKU_DRAFT_TOOLS
from game.scenes.views.kurodoku.painter import KurodokuPainter
from game.scenes.views.kurodoku.tools import RegionsTool, ShadeTool
from game.scenes.views.painter import Illustration, Painter
from game.scenes.views.renzoku import pictures as renzoku
from game.scenes.views.renzoku.drafting import DRAFT_TOOLS as RENZOKU_DRAFT_TOOLS
from game.scenes.views.renzoku.painter import RenzokuPainter
from game.scenes.views.tools import Tool


class KindView(NamedTuple):
    painter: type[Painter[Any]]
    sketch: Callable[[str], Illustration]  # from the notation of a topic in its guide
    tools: tuple[Tool, ...] = (Tool(),)
    draft_tools: ToolsByStage = MappingProxyType({})  # the tools of each stage in the workshop


KIND_VIEWS = {
    "renzoku": KindView(RenzokuPainter, renzoku.sketch, draft_tools=RENZOKU_DRAFT_TOOLS),
    "kurodoku": KindView(
        KurodokuPainter,
        kurodoku.sketch,
        (Tool(), ShadeTool(), RegionsTool()),
        draft_tools=KURODOKU_DRAFT_TOOLS,
    ),
}
