"""The base class of scenes. It draws their widgets, and operates their buttons."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass

from game.scenes.session import Session
from game.ui import focus
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.hold_timer import REPEAT_DELAY, REPEAT_INTERVAL, HoldTimer
from game.ui.input import Action, Key, Phase, Pointer
from game.ui.layout import Point
from game.ui.route import Route
from game.ui.skies import SKIES
from game.ui.text_field import TextEditor
from game.ui.widgets import Modal, Widget


@dataclass
class Return(Route):
    """The route back to an existing scene, in the state in which it was left."""

    scene: "Scene"


class Scene(ABC):
    """One screen. `on_key`, `on_pointer` and `update` return a route to follow, or None to stay."""

    edits = False  # whether a puzzle that is pasted or dropped here goes to the workshop
    shows_toasts = True  # if not, they wait for the next scene
    paused = False
    shows_landmarks = True  # false if cards fill the window, and would leave only scraps of them
    has_pad = False  # if so, the landscape is drawn higher, where the pad does not hide it
    fades_in = True  # false if it follows on from the last scene with no transition

    def __init__(self, session: Session) -> None:
        self.session = session
        self.focus: str | None = None  # the ID of the button with the keyboard focus
        self.needs_drawing = True
        self._widgets: list[Widget] | None = None
        self._hovered: str | None = None
        self._pressed: str | None = None
        self._held = HoldTimer[str](REPEAT_DELAY, REPEAT_INTERVAL)

    @abstractmethod
    def compose(self) -> Iterable[Widget]:
        """Create the scene's widgets for its current state, from back to front."""

    def default_button(self) -> str | None:
        """The ID of the button that Enter presses before any has the focus."""
        return None

    @property
    def editor(self) -> TextEditor | None:
        """The text that the keyboard types in, while a text field has the focus."""
        return None

    def sky(self) -> int:
        """The index of the chapter whose sky is behind this scene."""
        return self.session.settings.sky

    def music(self) -> int:
        """The number of layers of music to play."""
        return 0

    def here(self) -> Route:
        """The route that returns here from another screen, such as the rules or a notice."""
        return Return(self)

    def resume(self) -> None:
        """Called when the player returns from another screen."""
        self._release_button()
        self.refresh()

    def leave(self) -> None:  # noqa: B027
        """Called before another scene takes over. Finish or cancel any work in progress."""

    def refresh(self) -> None:
        """Compose the widgets again, and redraw."""
        self._widgets = None
        self.needs_drawing = True

    @property
    def widgets(self) -> list[Widget]:
        if self._widgets is None:
            self._widgets = list(self.compose())
        return self._widgets

    @property
    def buttons(self) -> dict[str, Button]:
        """The buttons that can be pressed, by ID, in Tab order."""
        buttons: dict[str, Button] = {}
        for widget in self.widgets:
            if isinstance(widget, Modal):
                buttons.clear()
            elif isinstance(widget, Button):
                buttons[widget.id] = widget
        return buttons

    def draw(self, canvas: Canvas) -> None:
        for button_id, button in self.buttons.items():
            button.focused = button_id == self.focus
            button.hovered = button_id == self._hovered
            button.pressed = button.hovered and button_id == self._pressed
        sky = SKIES[self.sky() % len(SKIES)]
        sky = sky if self.shows_landmarks else sky.plain
        canvas.sky = sky.distant if self.has_pad else sky
        for widget in self.widgets:
            if isinstance(widget, Button):
                canvas.draw_cached(widget.id, widget.cache_key, widget.draw)
            else:
                widget.draw(canvas)
        self.needs_drawing = False

    def update(self, seconds: float) -> Route | None:
        held = self._held.tick(seconds)
        return self._press(held) if held and held == self._hovered else None

    def on_focus_lost(self) -> None:
        self._release_button()

    def on_key(self, key: Key) -> Route | None:
        buttons = self.buttons
        if self.focus not in buttons:
            self.focus = None
        if key.action is Action.TAB:
            self.focus = focus.next_in_order(list(buttons), self.focus, -1 if key.shift else 1)
        elif key.direction and self.focus:
            self.focus = focus.nearest_toward(buttons, self.focus, key.direction)
        elif key.direction:
            default = self.default_button()
            self.focus = default if default in buttons else next(iter(buttons), None)
        elif key.action in (Action.ENTER, Action.SPACE):
            return self._press(self.focus or self.default_button())
        else:
            for button_id, button in buttons.items():
                if button.shortcut is key.action:
                    return self._press(button_id)
        return None

    def on_digit_lifted(self, digit: int) -> None:  # noqa: B027
        """Called when a digit key is released."""

    def on_pointer(self, pointer: Pointer) -> Route | None:
        button = self._button_at(pointer.at)
        button_id = button.id if button else None
        lifted_finger = pointer.touch and pointer.phase is Phase.RELEASE
        hovered = None if lifted_finger else button_id
        self.needs_drawing |= hovered != self._hovered
        self._hovered = hovered
        if pointer.phase is Phase.PRESS:
            self.focus, self._pressed = None, button_id
            if button and button.repeats:
                self._held.hold(button_id)
                return self._press(button_id)
        elif pointer.phase is Phase.RELEASE:
            # Only the button that took the press acts, so a release never falls through.
            pressed, self._pressed = self._pressed, None
            self._held.hold(None)
            if button and button_id == pressed and not button.repeats:
                return self._press(button_id)
        return None

    def _release_button(self) -> None:
        """Forget the pressed button, as the pointer's release may go elsewhere."""
        self._pressed = self._hovered = None
        self._held.hold(None)

    def _press(self, button_id: str | None) -> Route | None:
        button = self.buttons.get(button_id or "")
        return self._activate(button) if button else None

    def _activate(self, button: Button) -> Route | None:
        if button.sound:
            self.session.speaker.play(button.sound)
        route = button.act()
        self.refresh()
        return route

    def _button_at(self, point: Point) -> Button | None:
        hit = (button for button in self.buttons.values() if button.area.collidepoint(point))
        return next(hit, None)
