"""Names what the player did: pygame's events become Keys and Pointers."""

from dataclasses import dataclass
from enum import Enum, auto

import pygame

from game.directions import DOWN, LEFT, RIGHT, UP, Direction
from game.ui.layout import Point


class Action(Enum):
    DIGIT = auto()
    ARROW = auto()
    TAB = auto()
    ENTER = auto()
    SPACE = auto()
    BACK = auto()
    ERASE = auto()
    NOTES = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    WHY = auto()
    CHECK = auto()
    PAUSE = auto()
    RULES = auto()
    MUTE = auto()
    FULL_SCREEN = auto()
    COPY = auto()
    PASTE = auto()
    FILL = auto()
    BOOKMARK = auto()
    DIGITS_TOOL = auto()
    SHADE_TOOL = auto()
    REGIONS_TOOL = auto()


@dataclass(frozen=True)
class Key:
    action: Action
    digit: int = 0
    direction: Direction | None = None
    shift: bool = False
    control: bool = False  # Ctrl, Cmd or Alt

    @property
    def repeats(self) -> bool:
        if self.action is Action.ARROW:
            return not (self.shift or self.control)  # those toggle, and would flicker
        return self.action in (Action.UNDO, Action.REDO)


class Phase(Enum):
    PRESS = auto()
    MOVE = auto()
    RELEASE = auto()


@dataclass(frozen=True)
class Pointer:
    phase: Phase
    at: Point
    touch: bool = False


# By scancode, which stays the same whatever the layout, Shift and NumLock make of the key.
DIGITS = {
    first + index: (index + 1) % 10
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1)
    for index in range(10)
}
ARROWS = {pygame.K_UP: UP, pygame.K_RIGHT: RIGHT, pygame.K_DOWN: DOWN, pygame.K_LEFT: LEFT}
PLAIN_KEYS = {
    pygame.K_TAB: Action.TAB,
    pygame.K_RETURN: Action.ENTER,
    pygame.K_KP_ENTER: Action.ENTER,
    pygame.K_SPACE: Action.SPACE,
    pygame.K_ESCAPE: Action.BACK,
    pygame.K_BACKSPACE: Action.ERASE,
    pygame.K_DELETE: Action.ERASE,
    pygame.K_KP_PERIOD: Action.ERASE,
    pygame.K_F1: Action.RULES,
    pygame.K_F11: Action.FULL_SCREEN,
    pygame.K_b: Action.BOOKMARK,
    pygame.K_c: Action.CHECK,
    pygame.K_d: Action.DIGITS_TOOL,
    pygame.K_f: Action.FILL,
    pygame.K_h: Action.HINT,
    pygame.K_m: Action.MUTE,
    pygame.K_n: Action.NOTES,
    pygame.K_p: Action.PAUSE,
    pygame.K_r: Action.REGIONS_TOOL,
    pygame.K_s: Action.SHADE_TOOL,
    pygame.K_u: Action.UNDO,
    pygame.K_w: Action.WHY,
}
COMMAND_KEYS = {
    pygame.K_z: Action.UNDO,
    pygame.K_y: Action.REDO,
    pygame.K_c: Action.COPY,
    pygame.K_v: Action.PASTE,
}
PHASES = {
    pygame.MOUSEBUTTONDOWN: Phase.PRESS,
    pygame.MOUSEMOTION: Phase.MOVE,
    pygame.MOUSEBUTTONUP: Phase.RELEASE,
}


def key_of(event: pygame.Event) -> Key | None:
    shift = bool(event.mod & pygame.KMOD_SHIFT)
    command = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
    control = command or bool(event.mod & pygame.KMOD_ALT)
    if (digit := DIGITS.get(event.scancode)) is not None:
        return (
            Key(Action.DIGIT, digit, shift=shift, control=control) if digit else Key(Action.ERASE)
        )
    if event.key in ARROWS:
        return Key(Action.ARROW, direction=ARROWS[event.key], shift=shift, control=control)
    if control and not command:  # Alt+Tab and its like belong to the desktop
        return None
    action = (COMMAND_KEYS if command else PLAIN_KEYS).get(_latin_key(event))
    if action is Action.UNDO and command and shift:
        action = Action.REDO
    return Key(action, shift=shift) if action else None


def pointer_of(event: pygame.Event, points_per_unit: float) -> Pointer | None:
    """A tap also arrives as a mouse event, so finger events are not read."""
    if event.type not in PHASES or getattr(event, "button", 1) != pygame.BUTTON_LEFT:
        return None
    x, y = event.pos
    at = x * points_per_unit, y * points_per_unit
    return Pointer(PHASES[event.type], at, getattr(event, "touch", False))


def _latin_key(event: pygame.Event) -> int:
    """The key by its letter, or by its place on keyboards of other scripts."""
    if event.key > 0x7F and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        return int(pygame.K_a + event.scancode - pygame.KSCAN_A)
    return int(event.key)
