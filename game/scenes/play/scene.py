"""The play scene: connects a game to its board, pad, buttons and card."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from pygame import FRect

from game.scenes.common.shared_buttons import tool_buttons
from game.scenes.exchange.sharing import copy
from game.scenes.play.action_buttons import ActionButtons, action_buttons
from game.scenes.play.board_input import BoardInput
from game.scenes.play.card import card_message
from game.scenes.play.commands import Commands
from game.scenes.play.header import header
from game.scenes.play.hint_card import Caption, hint_card
from game.scenes.play.idle_card import idle_card, stars_possible
from game.scenes.play.layout import Controls, play_layout
from game.scenes.play.message import Message, message_card
from game.scenes.play.modes.mode import Mode
from game.scenes.play.pad import Pad
from game.scenes.play.pause import pause_card
from game.scenes.scene import Scene
from game.scenes.views.board import BoardWidget, covered, fitted
from game.scenes.views.painter import BoardView
from game.ui.buttons import Button
from game.ui.festival import Moon
from game.ui.hold_timer import LONG_ON_A_KEY, HoldTimer
from game.ui.input import Action, Key, Phase, Pointer
from game.ui.layout import GAP, Point, inset
from game.ui.route import Route
from game.ui.widgets import Card, Widget

SKY_FOR_MOON, HORIZON = 96, 244  # points


class PlayScene(Scene):
    has_pad = True

    def __init__(self, mode: Mode) -> None:
        super().__init__(mode.session)
        self.mode = mode
        mode.here = self.here()
        self.game = mode.game
        self.paused = False
        self.fades_in = mode.fades_in
        self._commands = Commands(mode)
        self._hints = self._commands.hints
        self._pad = Pad(mode, self._commands)
        self._board_input = BoardInput(mode, self._commands, self._pad)
        self._long_press = HoldTimer[str](LONG_ON_A_KEY)  # the ID of a pad button
        self._solved_for = 0.0
        self._card = FRect()
        if mode.opens_with_hint:
            self._commands.hint()

    @property
    def board(self) -> BoardWidget:
        return next(widget for widget in self.widgets if isinstance(widget, BoardWidget))

    def compose(self) -> Iterator[Widget]:
        screen, settings = self.session.screen, self.session.settings
        board_input = self._board_input
        actions, extras = self._action_buttons()
        extras = extras if settings.more_tools else []
        tools = board_input.tools if len(board_input.tools) > 1 else ()
        digits = max(self.game.puzzle.size, self.mode.least_pad_digits)
        controls = Controls(digits, len(self._pad.numbers), len(tools), len(extras), len(actions))
        self.shows_landmarks = not screen.portrait
        layout = play_layout(screen, controls, settings.pad_on_left)
        yield from self.mode.backdrop(layout.card)
        yield from header(layout.header, self.mode, self._toggle_pause)
        yield (board := fitted(layout.board, self._view(), screen.scale))
        card = list(self._card_widgets(layout.card))
        self._card = next((one.area for one in card if isinstance(one, Card)), layout.card)
        yield from _moon_below(self._card, layout.card)
        yield from card
        switches = tool_buttons(FRect(), tools, board_input.tool, board_input.choose_tool)
        for switch in _placed(switches, layout.tools):
            yield replace(switch, size=min(16, switch.area.w / 4.6))  # one size for all three
        yield from self._pad.buttons(layout.keys)
        yield from _placed([*extras, *actions], layout.extras + layout.actions)
        if self.paused:
            yield from pause_card(screen.area, self.mode, resume=self._toggle_pause)
        else:
            yield from self.mode.overlay(board.geometry)

    def sky(self) -> int:
        return self.mode.sky()

    def refresh(self) -> None:
        self._pad.follow_selection()
        super().refresh()

    def music(self) -> int:
        return 0 if self.paused else self.mode.music()

    def default_button(self) -> str | None:
        if self.paused:
            return "resume"
        return message.default if (message := self._message()) else None

    def update(self, seconds: float) -> Route | None:
        shown, route = self._shown_by_time(), None
        if self._commands.won and not self.paused:
            self._solved_for += seconds
            route = self.mode.won() if self._solved_for >= self.mode.win_delay else None
        elif not self.game.solved and not self.paused and self.session.focused:
            self._solved_for = 0
            route = self.mode.tick(seconds)
        self.needs_drawing |= self._commands.effects.update(seconds)
        moved = not self.paused and self._hints.update(seconds) | self.mode.animate(seconds)
        if not self.paused and self._board_input.update(seconds) | self._update_pad(seconds):
            self.refresh()
        if moved or self._shown_by_time() != shown:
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
        elif key.action is Action.ENTER and self._commands.won and (won := self.mode.won()):
            return won
        elif key.action is Action.SPACE and self._pad.held and self.focus is None:
            self._pad.write_held()
        elif extra := self._extra_for(key):
            return self._activate(extra)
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
            solved=self._commands.won,
            effects=self._commands.effects,
            numbered=True,
            selection=game.selection.cells,
            held=self._pad.held_digit,
        )
        return self.mode.light(self._hints.light(view))

    def _shown_by_time(self) -> tuple[str, int]:
        return self.mode.clock(), stars_possible(self.game)

    def _action_buttons(self) -> ActionButtons:
        return action_buttons(self.mode, self._commands, self._pad, self._board_input)

    def _extra_for(self, key: Key) -> Button | None:
        """The button behind More that has this shortcut, whether or not it is in view."""
        extras = self._action_buttons().extras
        return next((button for button in extras if button.shortcut is key.action), None)

    def _card_widgets(self, room: FRect) -> Iterable[Widget]:
        if self._commands.checked_conflict is None and (panel := self.mode.panel(room)):
            return panel
        if isinstance(message := self._message(), Caption):
            return hint_card(room, message, self.session)
        if message := message or self.mode.idle_message():
            return message_card(room, message, self.session)
        return idle_card(room, self.game, self.session)

    def _message(self) -> Message | None:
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
        if number is None or self._pad.is_holding(number):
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


def _moon_below(card: FRect, room: FRect) -> Iterator[Moon]:
    """The moon, if the card leaves enough sky above the land."""
    horizon = min(room.bottom, room.y + HORIZON)
    if horizon - card.bottom >= SKY_FOR_MOON:
        yield Moon((room.right - 76, horizon - 58), 26)


def _placed(buttons: Iterable[Button], areas: list[FRect]) -> Iterator[Button]:
    for button, area in zip(buttons, areas, strict=True):
        button.area = area
        yield button
