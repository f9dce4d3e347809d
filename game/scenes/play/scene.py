"""The play scene: connects a game to its board, pad, buttons and card."""

from collections.abc import Iterator
from typing import Any

from pygame import FRect

from game.scenes.common.shared_buttons import tool_buttons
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
from game.ui.hold_timer import LONG_ON_A_KEY, HoldTimer
from game.ui.input import Action, Key, Phase, Pointer
from game.ui.layout import GAP, Point, inset
from game.ui.route import Route
from game.ui.widgets import Widget


class PlayScene(Scene):
    def __init__(self, mode: Mode) -> None:
        super().__init__(mode.session)
        self.mode = mode
        mode.here = self.here()
        self.game = mode.game
        self.paused = False
        self._commands = Commands(mode)
        self._hints = self._commands.hints
        self._pad = Pad(mode, self._commands)
        self._board_input = BoardInput(mode, self._commands, self._pad)
        self._long_press = HoldTimer[str](LONG_ON_A_KEY)  # the ID of a pad button
        self._solved_for = 0.0
        self._card = FRect()

    @property
    def board(self) -> BoardWidget:
        return next(widget for widget in self.widgets if isinstance(widget, BoardWidget))

    def compose(self) -> Iterator[Widget]:
        screen, board_input = self.session.screen, self._board_input
        actions = action_buttons(self.mode, self._commands, self._pad, board_input)
        tools = board_input.tools
        layout = play_layout(screen, len(self._pad.numbers), len(actions), len(tools) > 1)
        self._card = layout.card
        yield from header(layout.header, self.mode, self._toggle_pause)
        yield (board := fitted(layout.board, self._view(), screen.scale))
        yield from self.mode.panel(layout.card) or message_card(
            layout.card, self._message(), self.session
        )
        if layout.tools:
            yield from tool_buttons(layout.tools, tools, board_input.tool, board_input.choose_tool)
        yield from self._pad.buttons(layout.keys)
        for button, area in zip(actions, layout.actions, strict=True):
            button.area = area
            yield button
        if self.paused:
            yield from pause_card(layout.board, self.mode, resume=self._toggle_pause)
        else:
            yield from self.mode.overlay(board.geometry)

    def toast_position(self) -> Point:
        x, y = self._card.midbottom
        return x, y - 30

    def default_button(self) -> str | None:
        return "resume" if self.paused else self._message().default

    def update(self, seconds: float) -> Route | None:
        clock, route = self.mode.clock(), None
        if self.game.solved and not self.paused:
            self._solved_for += seconds
            route = self.mode.won() if self._solved_for >= self.mode.win_delay else None
        elif not self.paused and self.session.focused:
            self._solved_for = 0
            route = self.mode.tick(seconds)
        self.needs_drawing |= self._commands.effects.update(seconds)
        moved = not self.paused and self._hints.update(seconds) | self.mode.animate(seconds)
        if not self.paused and self._board_input.update(seconds) | self._update_pad(seconds):
            self.refresh()
        if moved or self.mode.clock() != clock:
            self.refresh()
        return route or super().update(seconds)

    def on_key(self, key: Key) -> Route | None:
        if key.action is Action.HOLD:
            self._pad.hold_pressed_key()
            return None
        self._pad.release_key()
        if key.action is Action.BACK and self._close():
            return None
        if self.paused:
            return super().on_key(key)
        if self._board_input.on_key(key):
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
        if digit == self._pad.pressed_key:
            self._pad.release_key()
            self.refresh()

    def on_pointer(self, pointer: Pointer) -> Route | None:
        if not self.paused and self._board_input.on_pointer(pointer, self.board.geometry):
            self.refresh()
        route = super().on_pointer(pointer)
        if pointer.phase is Phase.PRESS and not self.paused:
            self._long_press.hold(self._pressed if self._pressed in self._pad.keys else None)
            if self._is_on_background(pointer.at):
                self.game.selected = None
        return route

    def on_focus_lost(self) -> None:
        self._board_input.finish()
        self._long_press.hold(None)
        self.paused |= self.mode.timed
        super().on_focus_lost()

    def resume(self) -> None:
        self._commands.effects = self._commands.new_effects()  # the settings may have changed
        self.mode.resume()
        super().resume()

    def leave(self) -> None:
        self._board_input.finish()
        self._long_press.hold(None)
        self._hints.cancel()
        self.mode.leave()

    def _view(self) -> BoardView[Any]:
        game = self.game
        if self.paused:
            return covered(game.puzzle)
        view = BoardView(
            game.puzzle,
            self._board_input.marks,
            game.selected,
            self._commands.visible_conflicts,
            bookmark=game.bookmark,
            solved=game.solved,
            effects=self._commands.effects,
            numbered=True,
            selection=game.selection.cells,
            held=self._pad.held_digit,
        )
        return self.mode.light(self._hints.light(view))

    def _message(self) -> Message:
        return self.mode.message() or card_message(
            self.game, self._commands, self._pad, self._board_input.tool
        )

    def _close(self) -> bool:
        """Close one thing, for Esc. Returns False if nothing was open."""
        if self.paused:
            self._toggle_pause()
        elif self.mode.close() or self._commands.close():
            pass
        elif self._pad.held:
            self._pad.drop_held()
        elif len(self.game.selection.cells) > 1:
            self.game.selected = None
        else:
            return False
        return True

    def _update_pad(self, seconds: float) -> bool:
        """Hold a pad key after a long press, and cancel its click. Returns whether it did."""
        key = self._long_press.tick(seconds)
        if key is None or not key == self._pressed == self._hovered:
            return False
        number = self._pad.keys.get(key)
        if number is None or number == self._pad.held:
            return False
        self._release_button()
        self._pad.hold(number)
        return True

    def _is_on_background(self, point: Point) -> bool:
        """Whether a point is well clear of all widgets, so that a tap there can deselect."""
        buttons = (button.area for button in self.buttons.values())
        areas = (self.board.geometry.frame, self._card, *buttons)
        return not any(inset(area, -GAP).collidepoint(point) for area in areas)

    def _toggle_pause(self) -> None:
        self.paused = not self.paused
