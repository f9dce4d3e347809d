"""The tool in the player's hand, and the stroke that it is making."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import FRect

from game.puzzle.model import Marks, Write
from game.scenes.play.modes.mode import Mode
from game.scenes.views.geometry import Geometry
from game.scenes.views.kits import KITS
from game.scenes.views.tools import Stroke, Tool
from game.ui.buttons import Button, Look
from game.ui.input import Key, Phase, Pointer
from game.ui.layout import columns


class Hand:
    def __init__(self, mode: Mode, play: Callable[[Iterable[Write]], None]) -> None:
        self._game = mode.game
        self._play = play
        self._stroke: Stroke | None = None
        self.tools = mode.tools or KITS[mode.game.puzzle.kind].tools

    @property
    def tool(self) -> Tool:
        return self.tools[self._game.tool % len(self.tools)]  # a stored number may be any

    @property
    def marks(self) -> Marks:
        """The board with the unfinished stroke on it."""
        if self._stroke is None or self._game.solved:
            return self._game.marks
        return self._game.marks.after(self._stroke.writes)

    def buttons(self, area: FRect) -> Iterator[Button]:
        for index, slot in enumerate(columns(area, len(self.tools))):
            tool = self.tools[index]
            look = Look.PRIMARY if tool is self.tool else Look.PLAIN
            yield Button(
                slot, tool.name, partial(self._take, index), look=look, shortcut=tool.shortcut
            )

    def on_pointer(self, pointer: Pointer, geometry: Geometry) -> bool:
        """Whether the board has more of a stroke to show."""
        if pointer.phase is Phase.PRESS:
            self.lift()
            if (cell := geometry.cell_at(pointer.at)) is not None:
                self._game.selected = cell
                self._stroke = self.tool.begin(self._game, geometry, pointer.at)
        if self._stroke is None:
            return False
        written = len(self._stroke.writes)
        self._stroke.extend(pointer.at)
        grew = len(self._stroke.writes) > written
        if pointer.phase is Phase.RELEASE:
            self.lift()
        return grew

    def on_key(self, key: Key) -> bool:
        """Whether the tool took the key."""
        self.lift()
        writes = self.tool.on_key(self._game, key)
        if writes:
            self._play(writes)
        return writes is not None

    def lift(self) -> None:
        """End the stroke, and make it a move."""
        stroke, self._stroke = self._stroke, None
        if stroke:
            self._play(stroke.finish())

    def _take(self, index: int) -> None:
        self._game.tool = index
