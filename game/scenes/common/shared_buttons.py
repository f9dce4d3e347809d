"""Buttons that several scenes show."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.board.state import Game
from game.puzzle.kinds import KINDS
from game.puzzle.model import Move
from game.scenes.session import Session
from game.scenes.views.drafting import DraftTool
from game.scenes.views.tools import Tool
from game.ui import icons
from game.ui.buttons import Button, Look, choices
from game.ui.input import Action
from game.ui.layout import columns


def sound_button(area: FRect, session: Session) -> Button:
    label, icon = (
        ("Sound off", icons.SILENCE) if session.settings.muted else ("Sound on", icons.SOUND)
    )
    return Button(area, "sound", label, session.toggle_sound, icon=icon)


def music_button(area: FRect, session: Session) -> Button:
    label = "Music on" if session.settings.music else "Music off"
    return Button(area, "music", label, partial(session.toggle, "music"))


def kind_switch(area: FRect, chosen: str, choose: Callable[[str], None]) -> Iterator[Button]:
    return choices(area, "kind", {name: kind.title for name, kind in KINDS.items()}, chosen, choose)


def tool_buttons(
    area: FRect, tools: Sequence[Tool | DraftTool], active: object, choose: Callable[[int], None]
) -> Iterator[Button]:
    for index, (tool, slot) in enumerate(zip(tools, columns(area, len(tools), 5), strict=True)):
        look = Look.CHOSEN if tool is active else Look.PLAIN
        act = partial(choose, index)
        yield Button(slot, f"tool-{index}", tool.name, act, look=look, shortcut=tool.shortcut)


def undo_buttons(game: Game, step: Callable[[Callable[[], Move]], None]) -> list[Button]:
    """The Undo and Redo buttons. The caller places them, and `step` plays their sound."""
    make, history = partial(Button, FRect(), stacked=True, repeats=True, sound=None), game.history
    undo, redo = partial(step, game.undo), partial(step, game.redo)
    return [
        make("undo", "Undo", undo, icon=icons.UNDO, shortcut=Action.UNDO, dim=not history.can_undo),
        make("redo", "Redo", redo, icon=icons.REDO, shortcut=Action.REDO, dim=not history.can_redo),
    ]
