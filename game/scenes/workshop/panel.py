"""The editor's buttons: the pad, edits and the next step."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from pygame import FRect

from game.puzzle.layers import Layer
from game.puzzle.model import DEALT_LEVELS, Write
from game.scenes import routes
from game.scenes.common.shared_buttons import undo_buttons
from game.scenes.exchange.sharing import share_button
from game.scenes.scene import Scene
from game.scenes.views.drafting import DraftStage, PadKey
from game.scenes.workshop.editor_state import EditorState
from game.ui import icons
from game.ui.buttons import Button, Look
from game.ui.canvas import Align
from game.ui.input import Action, Key
from game.ui.layout import columns, rows, tiles
from game.ui.route import Route
from game.ui.widgets import HEADING, SMALL, Label, Widget

LONG_LABEL = 59  # the width of a button that has one
_button = partial(Button, FRect(), stacked=True)


def pad(area: FRect, state: EditorState) -> Iterator[Widget]:
    if state.stage is DraftStage.GIVING:
        return _levels(area, state)
    keys = state.tool.pad(state.draft)
    return _tool_keys(area, state, keys) if keys else _digits(area, state)


def edit_buttons(area: FRect, state: EditorState) -> Iterator[Button]:
    draft = state.draft
    revise = _button("solution", "Solution", partial(state.revise, True), icon=icons.PENCIL)
    buttons = [
        revise if state.stage is DraftStage.GIVING else erase_button(state),
        *undo_buttons(draft, state.step),
        _button("clear", "Clear", state.clear, icon=icons.BIN, sound=None),
    ]
    if state.stage is not DraftStage.COPYING and not draft.blank:
        start_anew = partial(state.complete, draft.puzzle.start)
        buttons.append(_button("random", "Random", start_anew, icon=icons.DIE))
    return _in_a_row(area, buttons)


def erase_button(state: EditorState) -> Button:
    erase = partial(_erase, state)
    return _button("erase", "Erase", erase, icon=icons.ERASE, shortcut=Action.ERASE)


def digit_buttons(slots: Sequence[FRect], state: EditorState) -> Iterator[Button]:
    for digit, slot in enumerate(slots, 1):
        write = partial(_type_digit, state, digit)
        yield Button(slot, str(digit), str(digit), write, size=24, sound=None)


def next_step(area: FRect, state: EditorState, here: Route) -> Iterator[Widget]:
    """Make the buttons for the next step, such as Done or Play."""
    draft, primary = state.draft, partial(Button, area, look=Look.PRIMARY)
    path = _path_buttons(state, here)
    if level := state.level:
        share = share_button(area, draft.frozen, here)
        opened = partial(routes.Open, draft.frozen, level)
        play = _button("play", "Play", opened, icon=icons.NEXT, look=Look.PRIMARY)
        yield from _in_a_row(area, [*path, share, play])
    elif state.stage is DraftStage.GIVING and path:
        yield from _in_a_row(area, path)
    elif state.stage is DraftStage.GIVING:
        text = "You can play and share it once it has one solution."
        yield Label(area, text, SMALL, state.session.palette.muted)
    elif state.done:
        if path:
            beside, area = columns(area, [area.w * 0.31, None], 5)
            yield from _in_a_row(beside, path)
        back = partial(state.set_done, False)
        yield Button(area, "still-copying", "Still copying", back, shortcut=Action.CHECK)
    elif state.stage is DraftStage.COPYING:
        yield primary(
            "done", "Done", partial(state.set_done, True), icon=icons.TICK, shortcut=Action.CHECK
        )
    elif state.is_complete:
        yield primary("choose-clues", "Choose clues", partial(state.revise, False))
    elif draft.blank:
        yield primary("random", "Random", partial(state.complete, draft.marks), icon=icons.DIE)
    else:
        yield primary("complete-it", "Complete it", partial(state.complete, draft.marks))


def _path_buttons(state: EditorState, here: Route) -> list[Button]:
    """The button for the draft's solve path, or none until it is known to have a solution."""
    if not state.solutions:
        return []
    to_path = partial(routes.ShowPath, state.draft.frozen, state.solutions, here)
    label = "Path" if state.session.screen.portrait else "Solve path"
    return [_button("solve-path", label, to_path, icon=icons.BULB, shortcut=Action.HINT)]


def edit_by_key(scene: Scene, state: EditorState, key: Key) -> bool:
    """Use the tool, type a digit or move the selection. Returns whether the key did any of them."""
    on_a_button = key.action is Action.SPACE and scene.focus
    if not on_a_button and (writes := state.tool.on_key(state.draft, key)) is not None:
        state.write(writes)
    elif key.action is Action.DIGIT:
        _type_digit(state, key.digit)
    elif key.direction:
        scene.focus = None
        state.draft.move_selection(key.direction)
    else:
        return False
    return True


def _type_digit(state: EditorState, digit: int) -> None:
    """Write a digit in the selected cell. In a solution, then select the next empty cell."""
    draft, cell = state.draft, state.draft.selected
    if state.stage is DraftStage.GIVING or digit not in draft.puzzle.grid.digits:
        return
    if cell is None and state.stage is DraftStage.SOLVING and 0 in draft.marks.digits:
        draft.selected = cell = draft.marks.digits.index(0)
    if cell is None:
        state.session.notices.append("Select a cell first")
        return
    state.write([Write(Layer.DIGITS, cell, digit)])
    if state.stage is DraftStage.SOLVING and not draft.conflicts:
        later = draft.puzzle.grid.cells[cell:]
        draft.selected = next((other for other in later if not draft.marks.digits[other]), cell)


def _erase(state: EditorState) -> None:
    """Erase the selection.

    In an empty cell of a solution, erase the cell before, as Backspace does in text.
    """
    draft, cell = state.draft, state.draft.selected
    layer = Layer.DIGITS if state.tool.layer.on_edges else state.tool.layer
    if state.stage is DraftStage.SOLVING and layer is Layer.DIGITS and cell:
        draft.selected = cell if draft.marks.digits[cell] else cell - 1
    state.write(Write(layer, cell, 0) for cell in draft.selection.cells)


def _digits(area: FRect, state: EditorState) -> Iterator[Button]:
    size, portrait = state.draft.puzzle.size, state.session.screen.portrait
    slots = columns(area, size, 5) if portrait else tiles(area, ceil(size / 2), 2)
    return digit_buttons(slots[:size], state)


def _tool_keys(area: FRect, state: EditorState, keys: Sequence[PadKey | None]) -> Iterator[Button]:
    if state.session.screen.portrait:
        keys = [key for key in keys if key]
        slots = columns(area, len(keys), 5)
    else:
        slots = tiles(area, 3, 3)
    for key, slot in zip(keys, slots, strict=True):
        if key:
            look, write = Look.CHOSEN if key.on else Look.PLAIN, partial(state.write, key.writes)
            yield Button(slot, key.name, "", write, icon=key.icon, look=look, dim=not key.writes)


def _levels(area: FRect, state: EditorState) -> Iterator[Widget]:
    portrait = state.session.screen.portrait
    title, keys = columns(area, [120, None]) if portrait else rows(area, [24, None], 4)
    yield Label(title, "Finish for me", HEADING, across=Align.START)
    for level, slot in zip(DEALT_LEVELS, columns(keys, len(DEALT_LEVELS), 5), strict=True):
        yield Button(slot, f"finish-{level}", level.title(), partial(state.finish, level))


def _in_a_row(area: FRect, buttons: Sequence[Button]) -> Iterator[Button]:
    crowded = area.w / len(buttons) < LONG_LABEL + 5
    widths = [LONG_LABEL if crowded and len(button.label) > 5 else None for button in buttons]
    for button, slot in zip(buttons, columns(area, widths, 5), strict=True):
        yield replace(button, area=slot, stacked=True)
