"""The workshop's editor screen: a draft's board, message card and buttons."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from pygame import FRect

from game.board.draft import Draft, DraftMethod
from game.puzzle.model import Marks
from game.scenes import routes
from game.scenes.common.shared_buttons import tool_buttons
from game.scenes.common.wording import size_text
from game.scenes.exchange.sharing import copy, paste
from game.scenes.play.message import message_card
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.scenes.views.board import BoardWidget, fitted
from game.scenes.views.drafting import DraftStage
from game.scenes.views.geometry import Geometry
from game.scenes.views.painter import BoardView
from game.scenes.views.tools import Stroke
from game.scenes.workshop import panel, report
from game.scenes.workshop.editor_state import EditorState
from game.scenes.workshop.layout import editor_layout
from game.ui import icons
from game.ui.buttons import Button, Look, back_button
from game.ui.canvas import Canvas
from game.ui.input import Action, Key, Phase, Pointer
from game.ui.layout import TOUCH, columns, inset, rows
from game.ui.route import Route
from game.ui.widgets import HEADING, SMALL, Drawing, Label, Widget

TITLES = {DraftStage.COPYING: "Copy", DraftStage.SOLVING: "Solution", DraftStage.GIVING: "Clues"}


class EditorScene(Scene):
    edits = has_pad = True

    def __init__(self, session: Session, draft: Draft, brought: Marks | None) -> None:
        super().__init__(session)
        had_work = not draft.blank
        if brought and draft.take_in(brought) and had_work:
            session.notices.append("Undo brings back your draft")
        self.game = draft
        self.state = EditorState(
            session, draft, done=brought is not None and draft.method is DraftMethod.COPY
        )
        self._stroke: Stroke | None = None
        self._previewing = False

    @property
    def board(self) -> BoardWidget:
        return next(widget for widget in self.widgets if isinstance(widget, BoardWidget))

    def compose(self) -> Iterator[Widget]:
        state, screen = self.state, self.session.screen
        giving, tools = state.stage is DraftStage.GIVING, len(state.tools) > 1
        self._previewing &= giving
        layout = editor_layout(screen, tools, 80 if giving else 148)
        board = fitted(layout.board, self._view(), screen.scale)
        yield from self._header(layout.header)
        yield board
        if not self._previewing:
            yield Drawing(partial(self._draw_over, board.geometry))
        yield from message_card(layout.card, report.message_of(state, self.here()), self.session)
        if tools:
            yield from tool_buttons(layout.tools, state.tools, state.tool, state.choose_tool)
        yield from panel.pad(layout.pad, state)
        yield from panel.edit_buttons(layout.edits, state)
        yield from panel.next_step(layout.next_step, state, self.here())

    def default_button(self) -> str | None:
        if self.state.job:
            return report.message_of(self.state, self.here()).default
        next_step = list(self.buttons.values())[-1]
        return next_step.id if next_step.look is Look.PRIMARY else None

    def update(self, seconds: float) -> Route | None:
        if self.state.update(seconds):
            self.refresh()
        return super().update(seconds)

    def on_key(self, key: Key) -> Route | None:
        self._end_stroke()
        if key.action is Action.COPY:
            copy(self.session, self.game.frozen)
        elif not panel.edit_by_key(self, self.state, key):
            return super().on_key(key)
        return None

    def on_pointer(self, pointer: Pointer) -> Route | None:
        geometry = self.board.geometry
        if pointer.phase is Phase.PRESS:
            self._end_stroke()
            if geometry.cell_at(pointer.at) is not None:
                self._stroke = self.state.tool.begin(self.game, geometry, pointer.at)
        if stroke := self._stroke:
            before = list(stroke.writes)
            stroke.extend(pointer.at)
            if stroke.writes != before:
                self.refresh()
        if pointer.phase is Phase.RELEASE:
            self._end_stroke()
        return super().on_pointer(pointer)

    def on_focus_lost(self) -> None:
        self._end_stroke()
        super().on_focus_lost()

    def leave(self) -> None:
        self._end_stroke()
        if (job := self.state.job) and not job.failure:
            job.reset()

    def _end_stroke(self) -> None:
        """End the current stroke, and play it as a move."""
        stroke, self._stroke = self._stroke, None
        if stroke:
            self.state.write(stroke.finish())

    def _view(self) -> BoardView[Any]:
        draft = self.game
        marks = draft.marks.after(self._stroke.writes) if self._stroke else draft.marks
        puzzle = draft.frozen_with(marks)
        if self._previewing:
            return BoardView(puzzle, puzzle.start, numbered=True)
        stage = self.state.stage
        view = BoardView(
            puzzle,
            marks,
            draft.selected,
            editable=stage is DraftStage.COPYING,
            faint=stage is DraftStage.GIVING,
            numbered=True,
        )
        return report.with_highlights(self.state, view)

    def _draw_over(self, geometry: Geometry, canvas: Canvas) -> None:
        state = self.state
        state.tool.draw(canvas, geometry, self.game)
        for tool in state.tools:
            tool.highlight(canvas, geometry, state.clash.clues if state.clash else ())

    def _header(self, area: FRect) -> Iterator[Widget]:
        draft, stage, here = self.game, self.state.stage, self.here()
        back, title, other, rules = columns(area, [92, None, 92, TOUCH])
        above, below = rows(inset(title, -6, 3), [16, None], gap=0)
        yield back_button(back, routes.Workshop())
        yield Label(above, f"{draft.kind.title} workshop", SMALL, self.session.palette.muted)
        yield Label(below, f"{size_text(draft.puzzle.size)} · {TITLES[stage]}", HEADING)
        if stage is DraftStage.GIVING:
            look = Look.PRIMARY if self._previewing else Look.PLAIN
            yield Button(
                other, "preview", "Preview", self._toggle_preview, look=look, shortcut=Action.PAUSE
            )
        else:
            yield Button(other, "paste", "Paste", partial(paste, here, self.edits))
        to_rules = partial(routes.Help, here, draft.puzzle.kind)
        yield Button(rules, "rules", "", to_rules, icon=icons.QUESTION, shortcut=Action.RULES)

    def _toggle_preview(self) -> None:
        self._previewing = not self._previewing
