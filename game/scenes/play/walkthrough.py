"""Why?: a walk through the steps that a conclusion rests on."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.puzzle.grid import Cell
from game.puzzle.hints import Reason
from game.puzzle.model import Marks
from game.scenes.play.message import CardLink, Message, Tone
from game.scenes.views.painter import BoardView
from game.ui.input import Action

FORWARD = "Why?"  # one name for the link throughout, so that it keeps the focus


class Walkthrough:
    """Past either end of the steps it comes back to the conclusion."""

    def __init__(
        self, conclusion: Reason, steps: Sequence[Reason], before: Marks, cell: Cell | None
    ) -> None:
        self._conclusion = conclusion
        self._steps = steps
        self._before = before
        self._cell = cell  # of the move
        self._index = -1

    @property
    def step(self) -> Reason | None:
        """None at the conclusion."""
        return self._steps[self._index] if 0 <= self._index < len(self._steps) else None

    @property
    def invitation(self) -> tuple[CardLink, ...]:
        """The link to offer at the conclusion, if there is anything to walk through."""
        return (CardLink(FORWARD, partial(self._turn_to, 0), Action.WHY),) if self._steps else ()

    def light(self, view: BoardView[Any]) -> BoardView[Any]:
        """A step shows the board as it was before the move, whose cell is not yet picked out."""
        if step := self.step:
            selected = None if view.selected == self._cell else view.selected
            return replace(view, marks=self._before, selected=selected, reason=step)
        return replace(view, reason=self._conclusion)

    def message(self, step: Reason, *links: CardLink) -> Message:
        index = self._index
        tag = f"{index + 1}/{len(self._steps)} · {'what if' if step.supposed else step.technique}"
        back = CardLink("Prev", partial(self._turn_to, index - 1), name="Earlier step")
        label = "Done" if index + 1 == len(self._steps) else "Next"
        onward = CardLink(label, partial(self._turn_to, index + 1), Action.WHY, name=FORWARD)
        return Message(tag, step.text, Tone.HINT, links=(*links, back, onward), default=FORWARD)

    def _turn_to(self, index: int) -> None:
        self._index = index
