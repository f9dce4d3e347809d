"""The keyboard over time: keys that repeat, keys that are held long, and the modifiers."""

from dataclasses import replace

import pygame

from game.ui.input import NUMPAD_DIGITS, Action, Key, key_of
from game.ui.repeater import LONG_ON_A_KEY, LongPress, Repeater

MODIFIERS = {
    pygame.K_LSHIFT: pygame.KMOD_LSHIFT,
    pygame.K_RSHIFT: pygame.KMOD_RSHIFT,
    pygame.K_LCTRL: pygame.KMOD_LCTRL,
    pygame.K_RCTRL: pygame.KMOD_RCTRL,
    pygame.K_LGUI: pygame.KMOD_LGUI,
    pygame.K_RGUI: pygame.KMOD_RGUI,
}
# With NumLock on, Windows sends a release of Shift just before a numpad key. No hand is as quick.
FALSE_RELEASE = 0.06  # seconds; a little more than the longest frame at rest


class Keyboard:
    def __init__(self) -> None:
        self._repeater = Repeater[Key]()
        self._long = LongPress[Key](LONG_ON_A_KEY)
        self._scancode = 0  # of the key that is down
        self._modifiers = 0
        self._shift_lingers = 0.0

    @property
    def modifiers(self) -> int:
        """For a click. Those of a quick one are let go before pygame can be asked about them."""
        return self._modifiers | pygame.key.get_mods()

    def press(self, event: pygame.Event) -> Key | None:
        self._modifiers |= MODIFIERS.get(event.key, 0)
        key, lingering = key_of(event), self._shift_lingers > 0
        self._shift_lingers = 0
        if key is None:
            return None
        if lingering and event.scancode in NUMPAD_DIGITS:
            key = replace(key, shift=True)
        plain_digit = key.action is Action.DIGIT and not (key.shift or key.control)
        self._repeater.hold(replace(key, repeated=True) if key.repeats else None)
        self._long.hold(Key(Action.HOLD, key.digit) if plain_digit else None)
        self._scancode = event.scancode
        return key

    def release(self, event: pygame.Event) -> None:
        modifier = MODIFIERS.get(event.key, 0)
        self._modifiers &= ~modifier
        if modifier & pygame.KMOD_SHIFT:
            self._shift_lingers = FALSE_RELEASE
        if event.scancode == self._scancode:
            self.let_go()

    def tick(self, seconds: float) -> Key | None:
        """What the key that is down says now."""
        self._shift_lingers -= seconds
        return self._repeater.tick(seconds) or self._long.tick(seconds)

    def let_go(self) -> None:
        self._repeater.hold(None)
        self._long.hold(None)

    def lose_focus(self) -> None:
        """The releases will go to another window."""
        self.let_go()
        self._modifiers = 0
