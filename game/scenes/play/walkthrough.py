"""The Why? pages, which go through the steps that a conclusion rests on."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple

from game.puzzle.grid import Cell, Digits, digits_in
from game.puzzle.layers import Layer
from game.puzzle.model import Marks, Write
from game.puzzle.teaching.evidence import Evidence, Point
from game.puzzle.teaching.hints import Hint, Reason
from game.scenes.play.hint_card import Caption
from game.scenes.play.message import CardLink, Message, Tone
from game.scenes.play.ways import WayPicker
from game.scenes.views.painter import BoardView
from game.ui.input import Action

FORWARD_ID = "why"  # one ID for the link throughout, so that it keeps the focus


class WhyPage(NamedTuple):
    tag: str
    reason: Reason
    details: int = 0  # pages after this one that Skip passes: the rest of a what-if
    short_tag: str = ""


class Walkthrough:
    """Pages through a hint's steps. Going past either end returns to the conclusion."""

    def __init__(
        self,
        conclusion: Reason,
        steps: Sequence[Reason],
        before: Marks,
        cell: Cell | None,
        hidden: Collection[int] = (),
        on_read: Callable[[Reason], None] = lambda _: None,
        goal: str = "",
        title_of: Callable[[str], str] = str,
    ) -> None:
        self.before = before
        self._conclusion = conclusion
        self._steps = steps
        self._cell = cell  # that the hint's move is in
        self._hidden = hidden if steps[1:] else ()  # indices; a lone step is always shown
        self._on_read = on_read
        self._goal = goal
        self._title_of = title_of  # a technique
        self._pages = self._make_pages()
        self.close()

    @property
    def step(self) -> Reason | None:
        """The step on the open page, or None at the conclusion."""
        return self._pages[self._index].reason if 0 <= self._index < len(self._pages) else None

    @property
    def why_links(self) -> tuple[CardLink, ...]:
        """The Why? link to show at the conclusion, if there are any pages."""
        link = CardLink(FORWARD_ID, "Why?", partial(self._open_page, 0), Action.WHY)
        return (link,) if self._pages else ()

    def close(self) -> None:
        self._open_page(-1)

    def light(self, view: BoardView[Any]) -> BoardView[Any]:
        """Highlight the open step or way, on the board as it was before the hint's move."""
        if self._shown is not self._conclusion or self.step:
            if view.selected == self._cell:
                view = replace(view, selected=None, selection=())
            view = replace(view, marks=self.before)
        if step := self.step:
            view = replace(view, refuted=_refuted_before(step, self._steps))
            view = replace(view, goal=self._cell if isinstance(self._conclusion, Hint) else None)
        return replace(view, reason=self._shown)

    def captioned(self, message: Message) -> Message:
        """The message as the caption of the picture on the board, if there is one."""
        if (evidence := self._shown.evidence) is None:
            return message
        goal = self._goal if self.step else ""
        return Caption(**vars(message), evidence=evidence, goal=goal, ways=self._ways)

    @property
    def _shown(self) -> Reason:
        return self._ways.shown if self._ways else self.step or self._conclusion

    def message(self, step: Reason, *links: CardLink) -> Message:
        """The card of the open page, with the caller's links before its own."""
        index, page, extras = self._index, self._pages[self._index], list(links)
        if page.details > 1:
            extras.append(
                CardLink("skip", "Skip", partial(self._open_page, index + page.details + 1))
            )
        if self._hidden:
            extras.append(CardLink("unfold", f"Unfold {len(self._hidden)}", self._show_all))
        back = CardLink("earlier-step", "Back", partial(self._open_page, index - 1))
        label = "Done" if index + 1 == len(self._pages) else "Next"
        forward = CardLink(FORWARD_ID, label, partial(self._open_page, index + 1), Action.WHY)
        message = Message(
            page.tag,
            step.text,
            Tone.HINT,
            links=(back, forward),
            extras=tuple(extras),
            default=FORWARD_ID,
            short_tag=page.short_tag,
        )
        return self.captioned(message)

    def _make_pages(self) -> list[WhyPage]:
        shown = [step for index, step in enumerate(self._steps) if index not in self._hidden]
        pages = [WhyPage("Known", _summary(self._steps))] if self._steps and not shown else []
        for number, step in enumerate(shown, 1):
            short_tag = f"{number}/{len(shown)}"
            tag = f"{short_tag} · {'what if' if step.supposed else self._title_of(step.technique)}"
            opens = step.supposed and (number == 1 or not shown[number - 2].supposed)
            span = takewhile(lambda one: one.supposed, shown[number - 1 :]) if opens else [step]
            pages.append(WhyPage(tag, step, len([*span]) - 1, short_tag))
        return pages

    def _show_all(self) -> None:
        self._hidden = ()
        self._pages = self._make_pages()
        self._open_page(0)

    def _open_page(self, index: int) -> None:
        self._index = index
        if (step := self.step) and step in self._steps:
            self._on_read(step)
        step = step or self._conclusion
        self._ways = WayPicker(step, self.before) if step.ways else None


def _refuted_before(step: Reason, steps: Sequence[Reason]) -> dict[Cell, Digits]:
    """The candidates removed by earlier steps: proven ones, or in the same what-if."""
    earlier = steps[: steps.index(step)] if step in steps else ()
    in_choice = takewhile(
        lambda one: step.supposed and one.supposed and {*one.pencilled} <= {*step.pencilled},
        reversed(earlier),
    )
    return _removed_by([*_proven(earlier), *in_choice])


def _proven(steps: Sequence[Reason]) -> list[Reason]:
    return [step for step in steps if not step.supposed]


def _removed_by(steps: Sequence[Reason]) -> dict[Cell, Digits]:
    removed: dict[Cell, Digits] = {}
    for step in steps:
        for cell, digits in step.removes.items():
            removed[cell] = removed.get(cell, 0) | digits
    return removed


def _summary(steps: Sequence[Reason]) -> Reason:
    """The page shown when every step is hidden: all that those steps removed."""
    proven = _proven(steps)
    removes = _removed_by(proven)
    keeps = {cell: step.keeps.get(cell, 0) for step in proven for cell in step.removes}
    crossed = tuple(
        Write(Layer.DIGITS, cell, digit) for cell in removes for digit in digits_in(removes[cell])
    )
    cells = frozenset[Cell]().union(removes, *(step.cells for step in proven if not step.removes))
    text = "Your notes, or an earlier Why?, already show all that."
    evidence = Evidence(
        question="What does this hint need?",
        points=(Point(text, crossed=crossed),),
        answer="Unfold goes through it again.",
    )
    return Reason(text=text, evidence=evidence, cells=cells, keeps=keeps, supposed=True)
