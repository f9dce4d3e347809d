"""What a kind is drawn and worked with. Each has its record in its own folder."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.scenes.views.painter import BoardView, Painter, Picture
from game.scenes.views.tools import Tool


class Kit(NamedTuple):
    painter: type[Painter[Any]]
    sketch: Callable[[str], Picture]  # from the notation of a topic in its guide
    tools: tuple[Tool, ...] = (Tool(),)
    draft_tools: tuple[Tool, ...] = (Tool(),)  # in the editor
    cover: Callable[[], BoardView[Any]] | None = None  # for the menu
