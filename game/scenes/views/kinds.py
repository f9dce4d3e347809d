"""The table of kinds for the screen: all that the scenes know of how each looks and is worked."""

from collections.abc import Callable
from types import MappingProxyType
from typing import Any, NamedTuple

from game.scenes.views.drafting import Benches
from game.scenes.views.kurodoku import pictures as kurodoku
from game.scenes.views.kurodoku.drafting import BENCHES as KURODOKU_BENCHES
from game.scenes.views.kurodoku.painter import KurodokuPainter
from game.scenes.views.kurodoku.tools import RegionsTool, ShadeTool
from game.scenes.views.painter import Painter, Picture
from game.scenes.views.renzoku import pictures as renzoku
from game.scenes.views.renzoku.drafting import BENCHES as RENZOKU_BENCHES
from game.scenes.views.renzoku.painter import RenzokuPainter
from game.scenes.views.tools import Tool


class KindView(NamedTuple):
    painter: type[Painter[Any]]
    sketch: Callable[[str], Picture]  # from the notation of a topic in its guide
    tools: tuple[Tool, ...] = (Tool(),)
    benches: Benches = MappingProxyType({})  # the tools of each stage in the workshop
    emblem: str = "." * 9  # 3×3 cells: # is shaded, and > and v have a dot on that side


KIND_VIEWS = {
    "renzoku": KindView(
        RenzokuPainter, renzoku.sketch, benches=RENZOKU_BENCHES, emblem=">....v..."
    ),
    "kurodoku": KindView(
        KurodokuPainter,
        kurodoku.sketch,
        (Tool(), ShadeTool(), RegionsTool()),
        benches=KURODOKU_BENCHES,
        emblem="##.....##",
    ),
}
