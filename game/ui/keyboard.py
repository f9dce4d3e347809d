"""Tracks the keyboard's state: auto-repeat, long presses and modifier keys."""

from dataclasses import replace

import pygame

from game.ui.hold_timer import LONG_ON_A_KEY, REPEAT_DELAY, REPEAT_INTERVAL, HoldTimer
from game.ui.input import NUMPAD_DIGITS, Action, Key, key_of

MODIFIERS = {
    pygame.K_LSHIFT: pygame.KMOD_LSHIFT,
    pygame.K_RSHIFT: pygame.KMOD_RSHIFT,
    pygame.K_LCTRL: pygame.KMOD_LCTRL,
    pygame.K_RCTRL: pygame.KMOD_RCTRL,
    pygame.K_LGUI: pygame.KMOD_LGUI,
    pygame.K_RGUI: pygame.KMOD_RGUI,
}
# With NumLock on, Windows sends a false release of Shift just before a numpad key.
FALSE_RELEASE = 0.06  # seconds; a little more than the longest frame at rest


class Keyboard:
    def __init__(self) -> None:
        self._repeater = HoldTimer[Key](REPEAT_DELAY, REPEAT_INTERVAL)
        self._long = HoldTimer[Key](LONG_ON_A_KEY)
        self._scancode = 0  # of the key that is down
        self._modifiers = 0
        self._shift_grace = 0.0

    @property
    def modifiers(self) -> int:
        """The modifier keys that apply to a click.

        They are tracked from events, as after a quick click pygame already reports them released.
        """
        return self._modifiers | pygame.key.get_mods()

    def press(self, event: pygame.Event) -> Key | None:
        self._modifiers |= MODIFIERS.get(event.key, 0)
        key, shift_was_down = key_of(event), self._shift_grace > 0
        self._shift_grace = 0
        if key is None:
            return None
        if shift_was_down and event.scancode in NUMPAD_DIGITS:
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
            self._shift_grace = FALSE_RELEASE
        if event.scancode == self._scancode:
            self.stop_repeating()

    def tick(self, seconds: float) -> Key | None:
        """Advance time. Returns a repeat or a long press of the held key, if one is due."""
        self._shift_grace -= seconds
        return self._repeater.tick(seconds) or self._long.tick(seconds)

    def stop_repeating(self) -> None:
        """Stop repeating the held key, and cancel its long press."""
        self._repeater.hold(None)
        self._long.hold(None)

    def lose_focus(self) -> None:
        """Treat all keys as released, since their releases will go to another window."""
        self.stop_repeating()
        self._modifiers = 0
