"""The play scene: joins a game to its board, pad, buttons and card."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.board.state import Game
from game.puzzle.kinds import credit_of
from game.puzzle.model import Marks, Move
from game.scenes import icons, routes
from game.scenes.buttons import Button, Look, back_button, sound_button
from game.scenes.grid.board import Board
from game.scenes.grid.effects import Effects
from game.scenes.grid.geometry import Geometry
from game.scenes.grid.painter import BoardView
from game.scenes.input import Action, Key, Pointer
from game.scenes.layout import TOUCH, centred, columns, inset, rows
from game.scenes.manual.guides import GUIDES
from game.scenes.play.feedback import react
from game.scenes.play.hand import Hand
from game.scenes.play.layout import play_layout
from game.scenes.play.message import Message, Tone, check_message, conflict_message, message_card
from game.scenes.play.tutor import Tutor
from game.scenes.routes import Route
from game.scenes.scene import Scene
from game.scenes.session import Session
from game.scenes.widgets import HEADING, SMALL, TITLE, Clock, Label, Veil, Widget
from game.scenes.wording import clock_text, game_name, order_text

ADMIRING = 1.6  # seconds that a solved board stays in view


class PlayScene(Scene):
    def __init__(self, session: Session, game: Game) -> None:
        super().__init__(session)
        session.game = self.game = game
        self.paused = False
        self._effects = Effects(game.puzzle.grid)
        self._tutor = Tutor(game, session, partial(self._after, sound="hint"))
        self._hand = Hand(game, lambda writes: self._make(partial(game.play, writes)))
        self._checked: int | None = None  # the conflict that Check is showing
        self._admired = 0.0

    @property
    def board(self) -> Board:
        return next(widget for widget in self.widgets if isinstance(widget, Board))

    def compose(self) -> Iterator[Widget]:
        game, screen = self.game, self.session.screen
        actions = self._actions()
        layout = play_layout(screen, game.puzzle.size, len(actions), len(self._hand.tools) > 1)
        geometry = Geometry(layout.board, game.puzzle.size, screen.scale)
        yield from self._header(layout.header)
        yield Board(geometry, self._view())
        yield from message_card(layout.card, self._message(), self.session)
        if layout.tools:
            yield from self._hand.buttons(layout.tools)
        for digit, area in enumerate(layout.keys, 1):
            left = game.still_to_place(digit)
            write = partial(self._write, digit)
            size = 17 if game.noting else min(32, area.h * 0.46)
            yield Button(
                area, str(digit), write, caption=f"{left} left", dim=not left, size=size, sound=None
            )
        for button, area in zip(actions, layout.actions, strict=True):
            yield replace(button, area=area)
        if self.paused:
            yield from self._pause_card(layout.board)

    def default_button(self) -> str | None:
        return "Resume" if self.paused else None

    def update(self, seconds: float) -> Route | None:
        game = self.game
        shown = int(game.seconds)
        if game.solved:
            self._admired += seconds
            if self._admired >= ADMIRING:
                return routes.Victory(game)
        elif not self.paused and self.session.focused:
            game.seconds += seconds
        self.needs_drawing |= self._effects.update(seconds)
        if (not self.paused and self._tutor.update(seconds)) or int(game.seconds) != shown:
            self.refresh()
        return super().update(seconds)

    def on_key(self, key: Key) -> Route | None:
        if self.paused:
            return super().on_key(key)
        if self._hand.on_key(key):
            return None
        if key.action is Action.DIGIT:
            self._write(key.digit, as_note=key.shift or key.control)
        elif key.direction:
            self.focus = None
            self.game.move_selection(key.direction)
        elif key.action is Action.ENTER and self.game.solved:
            return routes.Victory(self.game)
        else:
            return super().on_key(key)
        return None

    def on_pointer(self, pointer: Pointer) -> Route | None:
        if not self.paused and self._hand.on_pointer(pointer, self.board.geometry):
            self.refresh()
        return super().on_pointer(pointer)

    def on_focus_lost(self) -> None:
        self._hand.lift()
        super().on_focus_lost()

    def leave(self) -> None:
        self._hand.lift()
        self._tutor.cancel()

    def _view(self) -> BoardView[Any]:
        game = self.game
        if self.paused:  # thinking while the clock stands still would be too easy
            blank = Marks.blank(game.puzzle.size)
            return BoardView(game.puzzle, blank)
        view = BoardView(
            game.puzzle,
            self._hand.marks,
            game.selected,
            game.conflicts,
            solved=game.solved,
            effects=self._effects,
            numbered=True,
        )
        return self._tutor.light(view)

    def _message(self) -> Message:
        game = self.game
        if game.solved:
            return Message("Solved", "Every rule holds. Well done!", Tone.SOLVED)
        if self._checked is not None:
            return check_message(game, self._checked, self._check)
        if hint := self._tutor.message():
            return hint
        if game.conflicts:
            return conflict_message(game)
        if all(game.marks.digits):
            return Message("Nearly there", game.missing or "")
        if (tool := self._hand.tool).tip:
            return Message(tool.name, tool.tip)
        if credit := credit_of(game.puzzle):
            return Message("The original", f"{credit} The game's licence does not cover it.")
        rules = GUIDES[game.puzzle.kind].reminder(game.puzzle.size)
        return Message(rules.heading, rules.text, picture=rules.picture)

    def _header(self, area: FRect) -> Iterator[Widget]:
        game, muted = self.game, self.session.palette.muted
        back, title, clock, rules, pause = columns(area, [92, None, 72, TOUCH, TOUCH])
        above, below = rows(inset(title, 0, 3), [16, None], gap=0)
        yield back_button(back, routes.Menu())
        standing = GUIDES[game.puzzle.kind].standing
        name = f"{game_name(game)} · {standing(game.puzzle.size)}" if standing else game_name(game)
        yield Label(above.inflate(16, 0), name, SMALL, muted)
        yield Label(below, order_text(game.order), HEADING)
        yield Clock(clock, clock_text(game.seconds), muted)
        to_rules = partial(routes.Help, routes.Play(game), game.puzzle.kind)
        yield Button(rules, "", to_rules, name="Rules", icon=icons.QUESTION, shortcut=Action.RULES)
        yield Button(pause, "", self._pause, name="Pause", icon=icons.PAUSE, shortcut=Action.PAUSE)

    def _actions(self) -> list[Button]:
        game, history = self.game, self.game.history
        button = partial(Button, FRect(), stacked=True)  # the layout places them
        edit = partial(button, sound=None)  # a move brings its own sound
        step = partial(edit, repeats=True)
        undo, redo = partial(self._step, game.undo), partial(self._step, game.redo)
        noting = Look.PRIMARY if game.noting else Look.PLAIN
        return [
            button(
                "Notes", self._toggle_notes, icon=icons.PENCIL, shortcut=Action.NOTES, look=noting
            ),
            edit("Erase", partial(self._make, game.erase), icon=icons.ERASE, shortcut=Action.ERASE),
            step("Undo", undo, icon=icons.UNDO, shortcut=Action.UNDO, dim=not history.can_undo),
            step("Redo", redo, icon=icons.REDO, shortcut=Action.REDO, dim=not history.can_redo),
            edit("Reset", partial(self._make, game.reset), icon=icons.RESET),
            button("Check", self._check, icon=icons.TICK, shortcut=Action.CHECK),
            button("Hint", self._hint, icon=icons.BULB, shortcut=Action.HINT, look=Look.PRIMARY),
        ]

    def _pause_card(self, board: FRect) -> Iterator[Widget]:
        card = centred(board, 300, 236)
        title, resume, sound, leave = rows(inset(card, 20), [None, 52, TOUCH, TOUCH])
        yield Veil(card)
        yield Label(title, "Paused", TITLE)
        yield Button(resume, "Resume", self._pause, look=Look.PRIMARY, shortcut=Action.PAUSE)
        yield sound_button(sound, self.session)
        yield Button(leave, "Menu", routes.Menu, shortcut=Action.BACK)

    def _pause(self) -> None:
        self.paused = not self.paused

    def _toggle_notes(self) -> None:
        self.game.noting = not self.game.noting

    def _check(self, index: int = 0) -> None:
        self._tutor.dismiss()
        self._checked = index

    def _hint(self) -> None:
        self._checked = None
        self._tutor.ask()

    def _write(self, digit: int, as_note: bool = False) -> None:
        game = self.game
        self._make(partial(game.toggle_note if as_note or game.noting else game.enter, digit))

    def _make(self, make_move: Callable[[], Move]) -> None:
        if not self.game.solved:  # a late key press must not spoil the win
            self._after(make_move())

    def _step(self, step: Callable[[], Move]) -> None:
        self._after(step(), sound="undo")

    def _after(self, move: Move, sound: str | None = None) -> None:
        if not move:
            return
        self._tutor.dismiss()
        self._checked = None
        self._admired = 0
        reaction = react(self.game, move, self._effects)
        self.session.speaker.play(reaction if self.game.solved else sound or reaction)
