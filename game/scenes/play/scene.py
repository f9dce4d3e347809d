"""The play scene: joins a game to its board, pad, buttons and card."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.puzzle.kinds import kind_of, published_as
from game.scenes import routes
from game.scenes.play.controls import Controls
from game.scenes.play.hand import Hand
from game.scenes.play.layout import play_layout
from game.scenes.play.message import (
    CardLink,
    Message,
    Tone,
    check_message,
    conflict_message,
    message_card,
)
from game.scenes.play.modes.mode import Mode
from game.scenes.play.pause import pause_card
from game.scenes.scene import Scene
from game.scenes.sharing import copy
from game.scenes.views.board import Board, covered, fitted
from game.scenes.views.kits import KITS
from game.scenes.views.painter import BoardView
from game.ui import icons
from game.ui.buttons import Button, back_button
from game.ui.input import Action, Key, Pointer
from game.ui.layout import TOUCH, Point, columns, inset, rows
from game.ui.route import Route
from game.ui.widgets import HEADING, SMALL, Clock, Label, Widget


class PlayScene(Scene):
    def __init__(self, mode: Mode) -> None:
        super().__init__(mode.session)
        self.mode = mode
        mode.here = self.here()
        self.game = mode.game
        self.paused = False
        self._controls = Controls(mode)
        self._tutor = self._controls.tutor
        self._hand = Hand(mode, self._controls.write)
        self._lingered = 0.0
        self._card = FRect()

    @property
    def board(self) -> Board:
        return next(widget for widget in self.widgets if isinstance(widget, Board))

    def compose(self) -> Iterator[Widget]:
        size, screen = self.game.puzzle.size, self.session.screen
        actions = self._controls.buttons() + self.mode.buttons()
        toolbar = self._hand.buttons if len(self._hand.tools) > 1 else self.mode.toolbar
        layout = play_layout(screen, size, len(actions), tools=bool(toolbar))
        self._card = layout.card
        yield from self._header(layout.header)
        yield (board := fitted(layout.board, self._view(), screen.scale))
        yield from self.mode.panel(layout.card) or message_card(
            layout.card, self._message(), self.session
        )
        if toolbar and layout.tools:
            yield from toolbar(layout.tools)
        yield from (self._pad_key(digit, area) for digit, area in enumerate(layout.keys, 1))
        for button, area in zip(actions, layout.actions, strict=True):
            yield replace(button, area=area)
        yield from self.mode.overlay(board.geometry)
        if self.paused:
            yield from pause_card(layout.board, self.mode, resume=self._toggle_pause)

    def quiet_spot(self) -> Point:
        x, y = self._card.midbottom
        return x, y - 30

    def default_button(self) -> str | None:
        return "Resume" if self.paused else self._message().default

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
        if moved or self.mode.clock() != clock:
            self.refresh()
        return route or super().update(seconds)

    def on_key(self, key: Key) -> Route | None:
        if self.paused:
            return super().on_key(key)
        if self._hand.on_key(key):
            return None
        if key.action is Action.DIGIT:
            self._controls.digit(key.digit, as_note=key.shift or key.control)
        elif key.action is Action.COPY and (puzzle := self.mode.shared()):
            copy(self.session, puzzle)
        elif key.direction:
            self.focus = None
            self.game.move_selection(key.direction)
        elif key.action is Action.ENTER and self.game.solved and (won := self.mode.won()):
            return won
        else:
            return super().on_key(key)
        return None

    def on_pointer(self, pointer: Pointer) -> Route | None:
        if not self.paused and self._hand.on_pointer(pointer, self.board.geometry):
            self.refresh()
        return super().on_pointer(pointer)

    def on_focus_lost(self) -> None:
        self._hand.lift()
        self.paused |= self.mode.against_the_clock
        super().on_focus_lost()

    def resume(self) -> None:
        self._controls.effects = self._controls.new_effects()  # the settings may have changed
        self.mode.resume()
        super().resume()

    def leave(self) -> None:
        self._hand.lift()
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
        )
        return self.mode.light(self._tutor.light(view))

    def _message(self) -> Message:
        game, controls = self.game, self._controls
        if message := self.mode.message():
            return message
        if game.solved:
            return Message("Solved", "Every rule holds. Well done!", Tone.SOLVED)
        if controls.checked is not None:
            return check_message(game, controls.checked, controls.check)
        if hint := self._tutor.message():
            return hint
        if controls.visible_conflicts:
            return conflict_message(game)
        return self._resting_message()

    def _resting_message(self) -> Message:
        game = self.game
        if all(game.marks.digits):
            unseen = "The board is full, but a rule is broken. Check shows where."
            return Message("Nearly there", unseen if game.conflicts else game.missing or "")
        if game.bookmark:
            text = "New digits are on trial. To go back to the bookmark, tap Return or press B."
            return Message(
                "Bookmark", text, links=(CardLink("Keep them", self._controls.toggle_bookmark),)
            )
        if (tool := self._hand.tool).tip:
            return Message(tool.name, tool.tip)
        if known := published_as(game.puzzle):
            return Message(known.title, f"{known.credit} The game's licence does not cover it.")
        heading, text, sketch = kind_of(game.puzzle).guide.reminder(game.puzzle.size)
        picture = KITS[game.puzzle.kind].sketch(sketch) if sketch else None
        return Message(heading, text, picture=picture)

    def _header(self, area: FRect) -> Iterator[Widget]:
        muted, time = self.session.palette.muted, self.mode.clock()
        back, title, clock, rules, pause = columns(
            area, [92, None, 72 if time else 0, TOUCH, TOUCH]
        )
        above, below = rows(inset(title, -6, 3), [16, None], gap=0)
        small, large = self.mode.heading()
        yield back_button(back, self.mode.back())
        yield from self.mode.banner(title.union(clock)) or (
            Label(above, small, SMALL, muted),
            Label(below, large, HEADING),
            Clock(clock, time, muted),
        )
        to_rules = partial(routes.Help, self.mode.here, self.game.puzzle.kind)
        yield Button(rules, "", to_rules, name="Rules", icon=icons.QUESTION, shortcut=Action.RULES)
        yield Button(
            pause, "", self._toggle_pause, name="Pause", icon=icons.PAUSE, shortcut=Action.PAUSE
        )

    def _pad_key(self, digit: int, area: FRect) -> Button:
        left = self.game.still_to_place(digit)
        write = partial(self._controls.digit, digit)
        size = 17 if self.game.noting else min(32, area.h * 0.42)
        caption = f"{left} left"
        return Button(area, str(digit), write, caption=caption, dim=not left, size=size, sound=None)

    def _toggle_pause(self) -> None:
        self.paused = not self.paused
