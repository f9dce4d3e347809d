"""The sound button and the choice of puzzle kind, which several scenes show."""

from collections.abc import Callable, Iterator

from pygame import FRect

from game.puzzle.kinds import KINDS
from game.scenes.session import Session
from game.ui import icons
from game.ui.buttons import Button, choices


def sound_button(area: FRect, session: Session) -> Button:
    label, icon = (
        ("Sound off", icons.SILENCE) if session.settings.muted else ("Sound on", icons.SOUND)
    )
    return Button(area, "sound", label, session.toggle_sound, icon=icon)


def kind_switch(area: FRect, chosen: str, choose: Callable[[str], None]) -> Iterator[Button]:
    return choices(area, "kind", {name: kind.title for name, kind in KINDS.items()}, chosen, choose)
