"""Why?: a walk through the steps that a conclusion rests on."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple

from game.puzzle.grid import Cell, Digits
from game.puzzle.model import Marks
from game.puzzle.teaching.hints import Reason
from game.scenes.play.message import CardLink, Message, Tone
from game.scenes.views.painter import BoardView
from game.ui.input import Action

FORWARD = "why"  # one ID for the link throughout, so that it keeps the focus


class WhyPage(NamedTuple):
    tag: str
    reason: Reason
    details: int = 0  # pages after this one that Skip passes: a step's cases, or a what-if


class Walkthrough:
    """Past either end of the pages it comes back to the conclusion."""

    def __init__(
        self,
        conclusion: Reason,
        steps: Sequence[Reason],
        before: Marks,
        cell: Cell | None,
        folded: Collection[int] = (),
        on_reading: Callable[[Reason], None] = lambda _: None,
    ) -> None:
        self.before = before
        self._conclusion = conclusion
        self._steps = steps
        self._cell = cell  # of the move
        self._folded = folded if steps[1:] else ()  # places in `steps`; to fold one saves nothing
        self._on_reading = on_reading
        self._pages = self._paged()
        self._index = -1

    @property
    def step(self) -> Reason | None:
        """None at the conclusion."""
        return self._pages[self._index].reason if 0 <= self._index < len(self._pages) else None

    @property
    def invitation(self) -> tuple[CardLink, ...]:
        """The link to offer at the conclusion, if there is anything to walk through."""
        return (
            (CardLink(FORWARD, "Why?", partial(self._turn_to, 0), Action.WHY),)
            if self._pages
            else ()
        )

    def close(self) -> None:
        self._index = -1

    def light(self, view: BoardView[Any]) -> BoardView[Any]:
        """A step shows the board as it was before the move, whose cell is not yet picked out."""
        if step := self.step:
            selected = None if view.selected == self._cell else view.selected
            refuted = _refuted_before(step, self._steps)
            return replace(view, marks=self.before, selected=selected, reason=step, refuted=refuted)
        return replace(view, reason=self._conclusion)

    def message(self, step: Reason, *links: CardLink, extras: Sequence[CardLink] = ()) -> Message:
        index, page, extras = self._index, self._pages[self._index], list(extras)
        if page.details > 1:
            extras.append(
                CardLink("skip", "Skip", partial(self._turn_to, index + page.details + 1))
            )
        if self._folded:
            extras.append(CardLink("unfold", f"Unfold {len(self._folded)}", self._unfold))
        back = CardLink("earlier-step", "Prev", partial(self._turn_to, index - 1))
        label = "Done" if index + 1 == len(self._pages) else "Next"
        onward = CardLink(FORWARD, label, partial(self._turn_to, index + 1), Action.WHY)
        return Message(
            page.tag,
            step.text,
            Tone.HINT,
            links=(back, onward),
            extras=(*links, *extras),
            default=FORWARD,
        )

    def _paged(self) -> list[WhyPage]:
        shown = [step for place, step in enumerate(self._steps) if place not in self._folded]
        pages = [WhyPage("Known", _summary(self._steps))] if self._steps and not shown else []
        for number, step in enumerate(shown, 1):
            tag = f"{number}/{len(shown)} · {'what if' if step.supposed else step.technique}"
            opens = step.supposed and (number == 1 or not shown[number - 2].supposed)
            span = takewhile(lambda one: one.supposed, shown[number - 1 :]) if opens else [step]
            details = sum(1 + len(one.ways) for one in span) - 1
            pages += [WhyPage(tag, step, details), *_ways_of(step)]
        return pages + _ways_of(self._conclusion)

    def _unfold(self) -> None:
        self._folded = ()
        self._pages = self._paged()
        self._turn_to(0)

    def _turn_to(self, index: int) -> None:
        self._index = index
        if (step := self.step) and step in self._steps:
            self._on_reading(step)


def _ways_of(step: Reason) -> list[WhyPage]:
    """What holds in one way is only supposed."""
    count = len(step.ways)
    return [
        WhyPage(f"Case {number}/{count}", replace(way, supposed=True), count - number)
        for number, way in enumerate(step.ways, 1)
    ]


def _refuted_before(step: Reason, steps: Sequence[Reason]) -> dict[Cell, Digits]:
    """What the earlier steps struck out: outright, or in the choice that this one goes on with."""
    earlier = steps[: steps.index(step)] if step in steps else ()
    in_choice = takewhile(
        lambda one: step.supposed and one.supposed and {*one.pencilled} <= {*step.pencilled},
        reversed(earlier),
    )
    return _removed_by([*_outright(earlier), *in_choice])


def _outright(steps: Sequence[Reason]) -> list[Reason]:
    return [step for step in steps if not step.supposed]


def _removed_by(steps: Sequence[Reason]) -> dict[Cell, Digits]:
    removed: dict[Cell, Digits] = {}
    for step in steps:
        for cell, digits in step.removes.items():
            removed[cell] = removed.get(cell, 0) | digits
    return removed


def _summary(steps: Sequence[Reason]) -> Reason:
    """One page for steps that are all folded: what they struck out."""
    outright = _outright(steps)
    removes = _removed_by(outright)
    keeps = {cell: step.keeps.get(cell, 0) for step in outright for cell in step.removes}
    text = (
        "Your notes, or a Why? that you have read, already show all that this hint needs. "
        "Unfold goes through the reasoning again."
    )
    return Reason(text=text, cells=frozenset(removes), removes=removes, keeps=keeps, supposed=True)
