"""The play scene: joins a game to its board, pad, buttons and card."""

from collections.abc import Iterator
from typing import Any

from pygame import FRect

from game.scenes.exchange.sharing import copy
from game.scenes.play.action_buttons import action_buttons
from game.scenes.play.board_input import BoardInput
from game.scenes.play.card import card_message
from game.scenes.play.commands import Commands
from game.scenes.play.header import header
from game.scenes.play.layout import play_layout
from game.scenes.play.message import Message, message_card
from game.scenes.play.modes.mode import Mode
from game.scenes.play.pad import Pad
from game.scenes.play.pause import pause_card
from game.scenes.scene import Scene
from game.scenes.views.board import BoardWidget, covered, fitted
from game.scenes.views.painter import BoardView
from game.ui.input import Action, Key, Phase, Pointer
from game.ui.layout import GAP, Point, inset
from game.ui.repeater import LONG_ON_A_KEY, LongPress
from game.ui.route import Route
from game.ui.widgets import Widget


class PlayScene(Scene):
    def __init__(self, mode: Mode) -> None:
        super().__init__(mode.session)
        self.mode = mode
        mode.here = self.here()
        self.game = mode.game
        self.paused = False
        self._controls = Commands(mode)
        self._tutor = self._controls.tutor
        self._pad = Pad(mode, self._controls)
        self._hand = BoardInput(mode, self._controls, self._pad)
        self._pressed_key = LongPress[str](LONG_ON_A_KEY)  # of the pad
        self._lingered = 0.0
        self._card = FRect()

    @property
    def board(self) -> BoardWidget:
        return next(widget for widget in self.widgets if isinstance(widget, BoardWidget))

    def compose(self) -> Iterator[Widget]:
        screen = self.session.screen
        actions = action_buttons(self.mode, self._controls, self._pad, self._hand)
        tools = len(self._hand.tools) > 1
        layout = play_layout(screen, len(self._pad.numbers), len(actions), tools)
        self._card = layout.card
        yield from header(layout.header, self.mode, self._toggle_pause)
        yield (board := fitted(layout.board, self._view(), screen.scale))
        yield from self.mode.panel(layout.card) or message_card(
            layout.card, self._message(), self.session
        )
        if layout.tools:
            yield from self._hand.buttons(layout.tools)
        yield from self._pad.buttons(layout.keys)
        for button, area in zip(actions, layout.actions, strict=True):
            button.area = area
            yield button
        if self.paused:
            yield from pause_card(layout.board, self.mode, resume=self._toggle_pause)
        else:
            yield from self.mode.overlay(board.geometry)

    def quiet_spot(self) -> Point:
        x, y = self._card.midbottom
        return x, y - 30

    def default_button(self) -> str | None:
        return "resume" if self.paused else self._message().default

    def update(self, seconds: float) -> Route | None:
        clock, route = self.mode.clock(), None
        if self.game.solved and not self.paused:
            self._lingered += seconds
            route = self.mode.won() if self._lingered >= self.mode.linger else None
        elif not self.paused and self.session.focused:
            self._lingered = 0
            route = self.mode.tick(seconds)
        self.needs_drawing |= self._controls.effects.update(seconds)
        moved = not self.paused and self._tutor.update(seconds) | self.mode.animate(seconds)
        if not self.paused and self._hand.update(seconds) | self._update_pad(seconds):
            self.refresh()
        if moved or self.mode.clock() != clock:
            self.refresh()
        return route or super().update(seconds)

    def on_key(self, key: Key) -> Route | None:
        if key.action is Action.HOLD:
            self._pad.linger()
            return None
        self._pad.lift()
        if key.action is Action.BACK and self._close():
            return None
        if self.paused:
            return super().on_key(key)
        if self._hand.on_key(key):
            self.focus = None
        elif key.action is Action.DIGIT:
            self._pad.on_key(key)
        elif key.action is Action.COPY and (puzzle := self.mode.shared()):
            copy(self.session, puzzle)
        elif key.action is Action.ENTER and self.game.solved and (won := self.mode.won()):
            return won
        elif key.action is Action.SPACE and self._pad.held and self.focus is None:
            self._pad.write_held()
        else:
            return super().on_key(key)
        return None

    def on_digit_lifted(self, digit: int) -> None:
        if digit == self._pad.down:
            self._pad.lift()
            self.refresh()

    def on_pointer(self, pointer: Pointer) -> Route | None:
        if not self.paused and self._hand.on_pointer(pointer, self.board.geometry):
            self.refresh()
        route = super().on_pointer(pointer)
        if pointer.phase is Phase.PRESS and not self.paused:
            self._pressed_key.hold(self._pressed if (self._pressed or "").isdigit() else None)
            if self._is_on_the_ground(pointer.at):
                self.game.selected = None
        return route

    def on_focus_lost(self) -> None:
        self._hand.lift()
        self._pressed_key.hold(None)
        self.paused |= self.mode.against_the_clock
        super().on_focus_lost()

    def resume(self) -> None:
        self._controls.effects = self._controls.new_effects()  # the settings may have changed
        self.mode.resume()
        super().resume()

    def leave(self) -> None:
        self._hand.lift()
        self._pressed_key.hold(None)
        self._tutor.cancel()
        self.mode.leave()

    def _view(self) -> BoardView[Any]:
        game = self.game
        if self.paused:
            return covered(game.puzzle)
        view = BoardView(
            game.puzzle,
            self._hand.marks,
            game.selected,
            self._controls.visible_conflicts,
            bookmark=game.bookmark,
            solved=game.solved,
            effects=self._controls.effects,
            numbered=True,
            selection=game.selection.cells,
            held=self._pad.held_digit,
        )
        return self.mode.light(self._tutor.light(view))

    def _message(self) -> Message:
        return self.mode.message() or card_message(
            self.game, self._controls, self._pad, self._hand.tool
        )

    def _close(self) -> bool:
        """Esc closes one thing at a time, and leaves only when nothing is open."""
        if self.paused:
            self._toggle_pause()
        elif self.mode.close() or self._controls.close():
            pass
        elif self._pad.held:
            self._pad.let_go()
        elif len(self.game.selection.cells) > 1:
            self.game.selected = None
        else:
            return False
        return True

    def _update_pad(self, seconds: float) -> bool:
        """Whether a long press has just taken hold of a key. Its release then writes nothing."""
        name = self._pressed_key.tick(seconds)
        if (
            name is None
            or not name == self._pressed == self._hovered
            or int(name) == self._pad.held
        ):
            return False
        self._let_go()
        self._pad.hold(int(name))
        return True

    def _is_on_the_ground(self, point: Point) -> bool:
        """Well clear of everything: a tap that just misses a key must not cost the selection."""
        buttons = (button.area for button in self.buttons.values())
        areas = (self.board.geometry.frame, self._card, *buttons)
        return not any(inset(area, -GAP).collidepoint(point) for area in areas)

    def _toggle_pause(self) -> None:
        self.paused = not self.paused
