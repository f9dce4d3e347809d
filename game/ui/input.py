"""Translates pygame's events into Key and Pointer values."""

from dataclasses import dataclass
from enum import Enum, auto

import pygame

from game.directions import DOWN, LEFT, RIGHT, UP, Direction
from game.ui.layout import Point


class Action(Enum):
    DIGIT = auto()
    HOLD = auto()  # a long press of a digit key
    ARROW = auto()
    TAB = auto()
    ENTER = auto()
    SPACE = auto()
    BACK = auto()
    ERASE = auto()
    NOTES = auto()
    CORNERS = auto()
    COLOURS = auto()
    SELECT_ALL = auto()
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
    ARROWS_TOOL = auto()
    REGIONS_TOOL = auto()


@dataclass(frozen=True)
class Key:
    action: Action
    digit: int = 0
    direction: Direction | None = None
    shift: bool = False
    control: bool = False  # Ctrl, Cmd or Alt
    alt: bool = False
    repeated: bool = False

    @property
    def repeats(self) -> bool:
        return self.action in (Action.ARROW, Action.UNDO, Action.REDO)


class Phase(Enum):
    PRESS = auto()
    MOVE = auto()
    RELEASE = auto()
    RIGHT_PRESS = auto()
    RIGHT_RELEASE = auto()


@dataclass(frozen=True)
class Pointer:
    phase: Phase
    at: Point
    touch: bool = False
    adding: bool = False  # with Ctrl, Cmd or Shift


# By scancode, which stays the same whatever the layout, Shift and NumLock make of the key.
DIGITS = {
    first + index: (index + 1) % 10
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1)
    for index in range(10)
}
NUMPAD_DIGITS = range(pygame.KSCAN_KP_1, pygame.KSCAN_KP_0)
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
    pygame.K_SLASH: Action.RULES,  # the ? key, as F1 dims the screen of a Mac
    pygame.K_QUESTION: Action.RULES,
    pygame.K_F11: Action.FULL_SCREEN,
    pygame.K_a: Action.ARROWS_TOOL,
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
    pygame.K_v: Action.COLOURS,
    pygame.K_w: Action.WHY,
    pygame.K_x: Action.CORNERS,
}
COMMAND_KEYS = {
    pygame.K_a: Action.SELECT_ALL,
    pygame.K_z: Action.UNDO,
    pygame.K_y: Action.REDO,
    pygame.K_c: Action.COPY,
    pygame.K_v: Action.PASTE,
}
PHASES = {
    (pygame.MOUSEBUTTONDOWN, pygame.BUTTON_LEFT): Phase.PRESS,
    (pygame.MOUSEBUTTONUP, pygame.BUTTON_LEFT): Phase.RELEASE,
    (pygame.MOUSEBUTTONDOWN, pygame.BUTTON_RIGHT): Phase.RIGHT_PRESS,
    (pygame.MOUSEBUTTONUP, pygame.BUTTON_RIGHT): Phase.RIGHT_RELEASE,
}


def key_of(event: pygame.Event) -> Key | None:
    """Translate a key press. None if the game has no use for the key."""
    shift = bool(event.mod & pygame.KMOD_SHIFT)
    command = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
    alt = bool(event.mod & pygame.KMOD_ALT)
    control = command or alt
    if (digit := DIGITS.get(event.scancode)) is not None:
        key = Key(Action.DIGIT, digit, shift=shift, control=control, alt=alt)
        return key if digit else Key(Action.ERASE)
    if event.key in ARROWS:
        return Key(Action.ARROW, direction=ARROWS[event.key], shift=shift, control=control, alt=alt)
    if alt and PLAIN_KEYS.get(event.key) is Action.ENTER:  # a Mac keeps F11 for itself
        return Key(Action.FULL_SCREEN)
    if control and not command:  # Alt+Tab and its like belong to the desktop
        return None
    action = (COMMAND_KEYS if command else PLAIN_KEYS).get(latin_key(event))
    if action is Action.UNDO and command and shift:
        action = Action.REDO
    return Key(action, shift=shift) if action else None


def pointer_of(event: pygame.Event, points_per_unit: float, modifiers: int) -> Pointer | None:
    """Translate a mouse event. Taps arrive as mouse events too, so finger events are ignored."""
    moved = event.type == pygame.MOUSEMOTION
    phase = Phase.MOVE if moved else PHASES.get((event.type, getattr(event, "button", 0)))
    if phase is None:
        return None
    x, y = event.pos
    at = x * points_per_unit, y * points_per_unit
    adding = bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_SHIFT))
    return Pointer(phase, at, getattr(event, "touch", False), adding)


def latin_key(event: pygame.Event) -> int:
    """The key code. On a non-Latin layout, that of the Latin letter in the same position."""
    if event.key > 0x7F and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        return int(pygame.K_a + event.scancode - pygame.KSCAN_A)
    return int(event.key)
