"""A one-line text field: the text being edited, and the widget that shows it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import pygame
from pygame import FRect

from game.ui.buttons import RADIUS, Button
from game.ui.canvas import Align, Canvas
from game.ui.input import latin_key
from game.ui.layout import inset
from game.ui.widgets import BODY

REPEAT_MS = 400, 35  # a held key's delay and interval
# The scene still gets these keys while a field is being typed in.
SCENE_KEYS = (
    *(pygame.K_TAB, pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE),
    *(pygame.K_UP, pygame.K_DOWN, pygame.K_F11),
)


def set_typing(typing: bool) -> None:
    """Turn text input and key repeat on or off. In play, an input method would swallow keys."""
    if typing:
        pygame.key.start_text_input()
        pygame.key.set_repeat(*REPEAT_MS)
    else:
        pygame.key.stop_text_input()
        pygame.key.set_repeat(0)


@dataclass
class TextEditor:
    """A line of text and its caret."""

    text: str
    limit: int
    clean: Callable[[str], str]  # applied to all that is typed or pasted
    on_change: Callable[[], None]
    selected: bool = False  # whether all the text is, so that typing replaces it

    def __post_init__(self) -> None:
        self.caret = len(self.text)

    def handle(self, event: pygame.Event) -> bool:
        """Apply an event. Returns False if it is one for the scene."""
        if event.type == pygame.TEXTINPUT:
            self._replace(self.caret, self.caret, event.text)
        elif event.type != pygame.KEYDOWN or event.key in SCENE_KEYS:
            return False
        elif event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT:
            self._on_command(latin_key(event))  # Ctrl with Alt is AltGr, which types a letter
        else:
            self._on_key(event.key)
        return True

    def _on_command(self, key: int) -> None:
        if key == pygame.K_a:
            self.selected = bool(self.text)
        elif key == pygame.K_v:
            with suppress(pygame.error, UnicodeDecodeError):  # then there is no text to paste
                self._replace(self.caret, self.caret, pygame.scrap.get_text().strip())

    def _on_key(self, key: int) -> None:
        before, after = max(self.caret - 1, 0), min(self.caret + 1, len(self.text))
        moves = {
            pygame.K_LEFT: before,
            pygame.K_RIGHT: after,
            pygame.K_HOME: 0,
            pygame.K_END: len(self.text),
        }
        if key in moves:
            self.caret, self.selected = moves[key], False
        elif key == pygame.K_BACKSPACE:
            self._replace(before, self.caret, "")
        elif key == pygame.K_DELETE:
            self._replace(self.caret, after, "")

    def _replace(self, start: int, end: int, new: str) -> None:
        head, tail = ("", "") if self.selected else (self.text[:start], self.text[end:])
        head += self.clean(new)[: max(0, self.limit - len(head) - len(tail))]
        self.text, self.caret, self.selected = head + tail, len(head), False
        self.on_change()


@dataclass
class TextField(Button):
    """Shows an editor's text, or the label while there is none. The focus gives it a caret."""

    text: str = ""
    caret: int = 0
    selected: bool = False

    def draw(self, canvas: Canvas) -> None:
        palette, line = canvas.palette, inset(self.area, 12, 10)
        canvas.box(self.area, palette.background, RADIUS)
        edge, width = (palette.outline, 2.5) if self.focused else (palette.muted, 1)
        canvas.box(self.area, edge, RADIUS, width)
        start, end = self._visible_span(canvas, line.w)
        shown = self.text[start:end]
        if not self.focused and end < len(self.text):
            shown = f"{shown[:-3]}…"
        if self.focused and self.selected:
            canvas.box(
                FRect(line.topleft, (canvas.width_of(shown, BODY), line.h)), palette.evidence
            )
        words = shown.replace(" ", "\N{NO-BREAK SPACE}") or self.label  # so that it never wraps
        canvas.text(words, line, BODY, palette.ink if shown else palette.muted, Align.START)
        if self.focused:
            x = line.x + canvas.width_of(self.text[start : self.caret], BODY) - 2
            canvas.box(FRect(x, line.y + 2, 1.5, line.h - 4), palette.ink)

    def _visible_span(self, canvas: Canvas, width: float) -> tuple[int, int]:
        """The longest part of the text that fits and, with the focus, holds the caret."""
        start, end = 0, len(self.text)
        while canvas.width_of(self.text[start:end], BODY) > width:
            if self.focused and end <= self.caret:
                start += 1
            else:
                end -= 1
        return start, end
