"""A beginner's first game: ordinary play, with the card teaching a rule at a time."""

from dataclasses import replace
from typing import Any

from pygame import FRect

from game.board.state import Game
from game.puzzle import engine
from game.puzzle.kinds import kind_of
from game.puzzle.model import Conflict, Move
from game.puzzle.teaching.evidence import Evidence
from game.puzzle.teaching.hints import Reason
from game.puzzle.teaching.lesson import Tip
from game.scenes.play.hint_card import Caption, hint_card
from game.scenes.play.modes.normal import NormalMode
from game.scenes.session import Session
from game.scenes.views.painter import BoardView
from game.ui.assets import Weight
from game.ui.canvas import Align, Style
from game.ui.layout import inset, rows
from game.ui.widgets import HEADING, Card, Label, Pill, Widget, paragraph


class GuidedMode(NormalMode):
    actions = ("notes", "erase", "undo", "redo", "reset", "check", "hint")
    assisted = False  # notes that fill themselves would only puzzle a beginner

    def __init__(self, session: Session, game: Game) -> None:
        (self._solution,) = engine.solve(game.puzzle).solutions
        self._hint_arrived = False
        self._showing_hint = False
        self._wrong: list[int] = []
        self._tip: Tip | None = None
        super().__init__(session, game)

    def clock(self) -> str:
        return "" if self._tip else super().clock()

    def tick(self, seconds: float) -> None:
        if not self._tip:  # the clock stops while a rule is being read
            super().tick(seconds)

    def panel(self, area: FRect) -> list[Widget]:
        """The teaching card, in large type. Hints and the win use the usual card."""
        game, palette = self.game, self.session.palette
        if self._showing_hint or game.solved:
            return []
        if self._tip and not self._wrong:
            return list(hint_card(area, self._caption(self._tip), self.session))
        tag, headline, detail, task = self._card_texts()
        colours = (
            (palette.coral, palette.on_coral) if game.conflicts else (palette.evidence, palette.ink)
        )
        roomy = area.h > 220
        heights = [26, 104, None, 44] if roomy else [22, 28, None, 20]
        top, large, body, foot = rows(inset(area, 16, 14 if roomy else 8), heights, 4 * roomy)
        return [
            Card(area),
            Pill(top, tag.upper(), *colours),
            Label(large, headline, Style(26 if roomy else 18, Weight.FREDOKA), across=Align.START),
            paragraph(body, detail, Style(17 if roomy else 15)),
            Label(foot, task, HEADING, palette.accent, Align.START, Align.END),
        ]

    def light(self, view: BoardView[Any]) -> BoardView[Any]:
        if self._showing_hint or self.game.conflicts:
            return view
        if self._tip and not self._wrong:
            return replace(
                view, reason=replace(self._tip.reason, evidence=self._picture(self._tip))
            )
        return replace(view, reason=Reason(cells=frozenset(self._wrong)))

    def hinted(self) -> None:
        self._hint_arrived = True

    def changed(self, move: Move) -> None:
        game, teach = self.game, kind_of(self.game.puzzle).first_steps
        self._showing_hint, self._hint_arrived = self._hint_arrived, False
        wrong = engine.wrong_marks(game.marks, self._solution)
        self._wrong = [write.place for write in wrong]
        self._tip = teach(game.puzzle, game.marks.without(wrong)) if teach else None
        wanted = self._wrong or ([self._tip.cell] if self._tip else [])
        if wanted and game.selected not in wanted and not self._showing_hint:
            game.selected = wanted[0]
        super().changed(move)

    def _picture(self, tip: Tip) -> Evidence:
        """The tip's picture, under its rule, with the digit left for the player to find."""
        assert tip.reason.evidence
        task = "Tap the digit for the outlined cell."
        if self.game.selected != tip.cell:
            task = "Tap the cell with the crossed digits."
        elif self.game.noting:
            task = "Tap Notes to turn it off."
        return replace(tip.reason.evidence, question=tip.rule, answer=task, found=())

    def _caption(self, tip: Tip) -> Caption:
        return Caption(f"{tip.reason.technique}s", "", evidence=self._picture(tip))

    def _card_texts(self) -> tuple[str, str, str, str]:
        """The card's tag, headline, explanation and instruction."""
        game = self.game
        if self._wrong:
            task = "Tap another digit, or Erase."
            if game.selected not in self._wrong:
                task = "Tap the wrong digit, then Erase."
            if game.conflicts:
                conflict = max(game.conflicts, key=self._relevance)
                detail = conflict.short_text or conflict.text  # a beginner knows no cell names
                return "Conflict", "That breaks a rule.", detail, task
            detail = "It breaks no rule yet, but the board cannot be finished with it."
            return "Look again", "The lit digit does not fit.", detail, task
        detail = "No digit twice in a line. Neighbours differ by 1 across a dot, and only there."
        return "Your turn", "Now finish the board!", detail, "Tap a cell, then its digit."

    def _relevance(self, conflict: Conflict) -> tuple[bool, bool]:
        """Rank a conflict: first if it is at the selected cell, then if it touches the tip."""
        evidence = self._tip.reason.cells - {self._tip.cell} if self._tip else frozenset()
        return self.game.selected in conflict.cells, bool(evidence & conflict.cells)
