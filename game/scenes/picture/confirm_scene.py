"""Shows a picture beside the board that was read from it, for the player to correct and confirm."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.puzzle.grid import Cell, Edge
from game.puzzle.teaching.phrases import counted, listed
from game.scenes import routes
from game.scenes.common.shared_buttons import undo_buttons
from game.scenes.picture.confirm_state import ConfirmState
from game.scenes.picture.photo import Photo
from game.scenes.play.message import Message, Tone, message_card
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.scenes.views.board import BoardWidget, fitted
from game.scenes.views.painter import BoardView
from game.scenes.workshop import panel, report
from game.ui.assets import Weight
from game.ui.buttons import Button, Look, choices, titled_page
from game.ui.canvas import Canvas, Style
from game.ui.input import Action, Key, Phase, Pointer
from game.ui.layout import TOUCH, Point, Screen, centred, columns, inset, rows
from game.ui.route import Route
from game.ui.widgets import Drawing, Widget

CONTROLS = 3 * TOUCH + 16  # the height of the three rows of buttons
MOST_NAMED = 3  # doubts on the card
HOW_TO_CORRECT = "Tap an edge for a dot, or a cell for its digit."


class _Layout(NamedTuple):
    photo: FRect
    board: FRect
    card: FRect
    controls: FRect


class ConfirmScene(Scene):
    def __init__(self, session: Session, route: routes.Confirm) -> None:
        super().__init__(session)
        self._back, self.edits = route.back, route.to_edit
        self.state = ConfirmState(session, route.reading)
        self.game = self.state.draft

    @property
    def board(self) -> BoardWidget:
        return next(widget for widget in self.widgets if isinstance(widget, BoardWidget))

    @property
    def photo(self) -> Photo:
        return next(widget for widget in self.widgets if isinstance(widget, Photo))

    def default_button(self) -> str:
        return "confirm"

    def compose(self) -> Iterator[Widget]:
        screen = self.session.screen
        body = yield from titled_page(_page(screen), "Is this your puzzle?", self._back)
        layout = _layout(body, screen)
        photo = Photo(layout.photo, self.state.reading)
        board = fitted(layout.board, self._view(), screen.scale)
        geometry = board.geometry
        yield from (photo, board)
        yield Drawing(partial(self._draw_cursor, photo))
        yield Drawing(partial(self._draw_flags, photo.cell, photo.edge, on_photo=True))
        yield Drawing(
            partial(self._draw_flags, geometry.cells.__getitem__, geometry.edges.__getitem__)
        )
        yield from message_card(layout.card, self._message(), self.session)
        yield from self._controls(layout.controls)

    def update(self, seconds: float) -> Route | None:
        if self.state.update(seconds):
            self.refresh()
        return super().update(seconds)

    def leave(self) -> None:
        if (job := self.state.job) and not job.failure:
            job.reset()

    def on_key(self, key: Key) -> Route | None:
        if key.action is Action.SPACE and not self.focus:
            self._switch_owner()
        elif not panel.edit_by_key(self, self.state, key):
            return super().on_key(key)
        return None

    def on_pointer(self, pointer: Pointer) -> Route | None:
        geometry, draft = self.board.geometry, self.game
        cell = geometry.cell_at(pointer.at)
        if pointer.phase is Phase.PRESS and cell is not None:
            was_selected = cell == draft.selected
            stroke = self.state.tool.begin(draft, geometry, pointer.at)
            stroke.extend(pointer.at)
            if writes := stroke.finish():
                self.state.write(writes)
            elif was_selected and draft.marks.digits[cell]:
                self._switch_owner()
        elif pointer.phase is Phase.PRESS and (cell := self.photo.cell_at(pointer.at)) is not None:
            draft.selected = cell
        return super().on_pointer(pointer)

    def _switch_owner(self) -> None:
        cell = self.game.selected
        self.state.set_given(cell is None or not self.game.is_given(cell))

    def _view(self) -> BoardView[Any]:
        draft = self.game
        view = BoardView(draft.frozen, draft.marks, draft.selected)
        return report.with_highlights(self.state, view)

    def _message(self) -> Message:
        state, reading = self.state, self.state.reading
        if not state.level:
            message = report.message_of(state, self.here())
            if state.job or not state.is_as_read:
                return message
            return replace(message, text="It is misread, or it is another sort of puzzle.")
        doubts = [
            *map(reading.describe_cell, state.doubtful_cells),
            *map(reading.describe_edge, state.doubtful_edges),
        ]
        remarks = " ".join(reading.remarks) if state.is_as_read else ""
        if doubts:
            rest = [f"{len(doubts) - MOST_NAMED} more"] * (len(doubts) > MOST_NAMED)
            text = f"{remarks} Look at {listed([*doubts[:MOST_NAMED], *rest])}.".strip()
            return Message(f"{len(doubts)} to check", text, Tone.HINT, HOW_TO_CORRECT)
        tally = [
            counted(sum(map(bool, self.game.frozen.givens)), "given"),
            counted(sum(self.game.marks.dots), "dot"),
            *([f"{len(self.game.entered)} of your own"] if self.game.entered else []),
        ]
        text = f"{remarks} The board has {listed(tally)}. Compare it with the picture.".strip()
        return Message(f"One solution, {state.level}", text, Tone.CALM, HOW_TO_CORRECT)

    def _controls(self, area: FRect) -> Iterator[Widget]:
        state, cell = self.state, self.game.selected
        digits, edits, foot = rows(area, 3)
        yield from panel.digit_buttons(columns(digits, self.game.puzzle.size, 5), state)
        owner, *slots = columns(edits, [None, 56, 56, 56], 5)
        labels, chosen = {"given": "Given", "mine": "My own"}, ""
        if cell is not None and self.game.marks.digits[cell]:
            chosen = "given" if self.game.is_given(cell) else "mine"
        for button in choices(owner, "owner", labels, chosen, self._choose_owner, gap=5):
            yield replace(button, dim=not chosen, size=15)
        others = panel.erase_button(state), *undo_buttons(self.game, state.step)
        for button, slot in zip(others, slots, strict=True):
            yield replace(button, area=slot)
        ready = self.edits or state.level or state.job
        label, look = "Edit it" if self.edits else "Play on", Look.PRIMARY if ready else Look.PLAIN
        yield Button(foot, "confirm", label, self._confirm, look=look, dim=not ready, size=18)

    def _choose_owner(self, owner: str) -> None:
        self.state.set_given(owner == "given")

    def _confirm(self) -> Route | None:
        state, draft = self.state, self.game
        if self.edits:
            return routes.Edit(draft.frozen)
        if state.level:
            solution = state.solutions[0].digits
            right = tuple(write for write in draft.entered if write.value == solution[write.place])
            wrong = tuple(write for write in draft.entered if write not in right)
            return routes.Open(draft.frozen, state.level, progress=right, mistakes=wrong)
        if state.job and not state.verdict:
            return routes.Check(draft.frozen, self.here(), draft.entered)
        self.session.notices.append("Correct it until it has one solution")
        return None

    def _draw_cursor(self, photo: Photo, canvas: Canvas) -> None:
        if self.game.selected is not None:
            canvas.box(photo.cell(self.game.selected), canvas.palette.outline, 6, width=2.5)

    def _draw_flags(
        self,
        cell_at: Callable[[Cell], FRect],
        edge_at: Callable[[Edge], Point],
        canvas: Canvas,
        on_photo: bool = False,
    ) -> None:
        """Ring each doubtful place, and pin a question mark to it."""
        palette, side = canvas.palette, cell_at(0).w
        # A cell's ring keeps clear of the board's dots, and of the photo's handwriting.
        margin, corner = (-1.5, side * 0.15) if on_photo else (side * 0.12, side * 0.38)
        rings = [(inset(cell_at(cell), margin), corner) for cell in self.state.doubtful_cells]
        spot = FRect(0, 0, side * 0.52, side * 0.52)
        rings += [(spot.move_to(center=edge_at(e)), spot.w / 2) for e in self.state.doubtful_edges]
        for ring, rounding in rings:
            canvas.box(inset(ring, -0.75), palette.on_lantern, rounding + 0.75, width=3.5)
            canvas.box(ring, palette.lantern, rounding, width=2)
        pins = [(ring.right - 1, ring.top + 1) for ring, _ in rings]
        radius = min(9, max(6, side * 0.17))
        canvas.discs(pins, radius + 1, palette.on_lantern)
        canvas.discs(pins, radius, palette.lantern)
        canvas.glyphs("?", pins, Style(radius * 1.7, Weight.FREDOKA_BOLD), palette.on_lantern)


def _page(screen: Screen) -> FRect:
    if screen.portrait:
        return screen.page(520, 860)
    page = screen.page(1100, 720)
    return centred(page, min(page.w, 2 * (page.h - TOUCH - CONTROLS - 26) + 20), page.h)


def _layout(body: FRect, screen: Screen) -> _Layout:
    if screen.portrait:
        top, board, controls = rows(body, [body.w * 0.47, None, CONTROLS], 8)
        photo, card = columns(top, [top.h, None], 8)
        return _Layout(photo, board, card, controls)
    side = (body.w - 20) / 2
    boards, below = rows(body, [side, CONTROLS], 12)
    photo, board = columns(boards, 2, 20)
    card, controls = columns(below, 2, 20)
    return _Layout(photo, board, card, controls)
