"""A seeded monkey, which sends random events through every scene and watches what must hold."""

import inspect
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date
from functools import partial
from random import Random
from typing import cast
from unittest.mock import patch

import pygame

from game.board.notes import SPARES
from game.board.state import Game
from game.dealer import Dealer
from game.progress.journey import FIRST
from game.puzzle import engine
from game.puzzle.editing.jobs import clues_of
from game.puzzle.kinds import KINDS, id_of, kind_of
from game.puzzle.layers import Layer
from game.puzzle.model import Level, Marks, PuzzleSpec
from game.reading.batch import PictureBatch
from game.reading.picture.reading import Reading
from game.scenes import router, routes
from game.scenes.manager import Manager
from game.scenes.picture.confirm_scene import ConfirmScene
from game.scenes.play.modes.mode import Mode
from game.scenes.play.modes.normal import NormalMode
from game.scenes.play.modes.retry import RetryMode
from game.scenes.play.scene import PlayScene
from game.scenes.session import Session
from game.scenes.workshop.editor_scene import EditorScene
from game.ui import desktop
from game.ui.hold_timer import LONG_ON_A_KEY
from game.ui.input import ARROWS, COMMAND_KEYS, DIGITS, PLAIN_KEYS
from game.worker import Worker
from tests.inline import InlineWorker

WINDOWS = [(1280, 800), (800, 600), (480, 800), (360, 400), (1000, 1000)]
MODIFIERS = [0] * 6 + [pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT]
MODIFIERS += [pygame.KMOD_LSHIFT | pygame.KMOD_LCTRL]
LONG = LONG_ON_A_KEY + 0.1  # seconds that a long press lasts
WINDOW_EVENTS = [pygame.WINDOWFOCUSLOST, pygame.WINDOWEXPOSED] + [pygame.WINDOWFOCUSGAINED] * 3
QUICK = [PuzzleSpec(kind, 6, Level.EASY) for kind in KINDS]
WAYS_OUT = ("back", "exit-0")
RESTLESSNESS = 0.2  # the share of its chances to leave a board that it takes
EVERY_PLACE = set(re.findall(r"\w+(?:Scene|Mode)\b", inspect.getsource(router))) - {
    "PlayScene",
    "UnsavedScene",  # only a failing disk leads there
}


class Monkey:
    def __init__(self, session: Session, seed: int, exacting: bool = False) -> None:
        self._exacting = exacting  # every frame is drawn, and compared with one drawn afresh
        self._worker = InlineWorker()
        session.worker = cast(Worker, self._worker)
        never = cast(Worker, InlineWorker(held=True))  # so that the stock can run dry
        session.chance.seed(seed)
        session.today = lambda: date(2026, 3, 14)
        session.dealer = Dealer(session.worker, never, session.store.queue, session.chance)
        self.manager = Manager(session, routes.Home())
        self.visits = Counter[str]()
        self.feats: set[str] = set()  # what its gestures have brought about
        self._rng = Random(seed)
        self._pastes = [
            "4a:0,0,",
            *(id_of(next(engine.fresh_puzzles(order, 1))) for order in QUICK),
        ]
        self._game: Game | None = None
        self._start: Marks | None = None
        self._slow = False  # jobs that would take seconds are left waiting, to be cancelled
        self._resize()

    def steps(self, events: int) -> Iterator[Callable[[], None]]:
        """One for each event. Call each before taking the next, which depends on it."""
        with patch.object(desktop, "open_folder"):  # or real file managers would open, and stay
            for event in self._events(events):
                yield partial(self._step, event)
        self._watch(None)

    def _step(self, event: pygame.Event) -> None:
        manager = self.manager
        if event.type == pygame.WINDOWSIZECHANGED:
            self._resize()
        self._note()
        manager.handle(event)
        self._note()
        self._worker.held = self._slow or self._rng.random() < 0.6
        manager.update(self._rng.choice([0, 1 / 60, 0.25]))
        if not manager.running:  # it found Quit
            manager.running = True
            manager.go(routes.Home())
        if self._rng.random() < 0.1 or self._exacting:
            manager.draw(self._surface)
        if self._exacting:
            self._check_picture()

    def _check_picture(self) -> None:
        kept = self._surface.get_buffer().raw
        self.manager.handle(pygame.Event(pygame.WINDOWEXPOSED))
        self._surface.fill("magenta")
        self.manager.draw(self._surface)
        same = self._surface.get_buffer().raw == kept
        assert same, f"{self.manager.scene} has kept something of an earlier frame"

    def _note(self) -> None:
        scene = self.manager.scene
        self.visits[type(scene.mode if isinstance(scene, PlayScene) else scene).__name__] += 1
        self._watch(scene.mode if isinstance(scene, PlayScene) else None)

    def _watch(self, mode: Mode | None) -> None:
        game = mode.game if mode else None
        if self._game and self._game is not game:
            assert _all_undone(self._game) == self._start, "undoing all does not give the start"
        if game and game is not self._game:  # Try it again starts in the middle of a game
            self._start = _all_undone(game) if isinstance(mode, RetryMode) else game.puzzle.start
        self._game = game
        if game is None:
            return
        stocked = kind_of(game.puzzle).stock
        self._slow = bool(stocked) and (game.puzzle.size > 6 or game.level is not Level.EASY)
        for layer in Layer:
            pairs = zip(game.puzzle.start[layer], game.marks[layer], strict=True)
            assert all(given in (0, mark) for given, mark in pairs), "a given has changed"
        _check_jottings(game)
        self.feats.update(layer for layer in Layer if game.marks[layer] != game.puzzle.start[layer])
        if len(game.selection.cells) > 1:
            self.feats.add("several cells")
        if "let-go" in self.manager.scene.buttons:
            self.feats.add("a held digit")

    def _resize(self) -> None:
        self._surface = pygame.Surface(self._rng.choice(WINDOWS))
        self.manager.resize(self._surface.size)

    def _events(self, count: int) -> Iterator[pygame.Event]:
        habits = {self._key: 40, self._button: 20, self._drag: 20, self._window: 2, self._luck: 0.6}
        habits[self._gesture] = 15
        while count > 0:
            for event in self._rng.choices(list(habits), list(habits.values()))[0]():
                count -= 1
                yield event

    def _key(self) -> Iterator[pygame.Event]:
        rng = self._rng
        key, scancode, mod = rng.choice([*PLAIN_KEYS, *COMMAND_KEYS]), 0, rng.choice(MODIFIERS)
        if rng.random() < 0.6:
            key, scancode = rng.choice(
                [(rng.choice(list(ARROWS)), 0), (0, rng.choice(list(DIGITS)))]
            )
        if key != pygame.K_ESCAPE or self._may_leave():
            yield pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)
        if rng.random() < 0.05:
            self.manager.update(LONG)
        if rng.random() < 0.9:
            yield pygame.Event(pygame.KEYUP, key=key, scancode=scancode, mod=mod)

    def _button(self) -> Iterator[pygame.Event]:
        buttons = self.manager.scene.buttons
        if names := [name for name in buttons if name not in WAYS_OUT or self._may_leave()]:
            x, y = buttons[self._rng.choice(names)].area.center
            scale = self.manager.session.screen.scale
            for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
                yield pygame.Event(kind, pos=(x * scale, y * scale), button=1)

    def _drag(self) -> Iterator[pygame.Event]:
        rng, (width, height) = self._rng, self._surface.size
        x, y, button = rng.randrange(width), rng.randrange(height), rng.choice([1, 1, 1, 3, 4])
        moves = [pygame.MOUSEMOTION] * rng.randrange(3)
        for kind in pygame.MOUSEBUTTONDOWN, *moves, pygame.MOUSEBUTTONUP:
            if kind == pygame.MOUSEMOTION:
                x, y = x + rng.randint(-200, 200), y + rng.randint(-200, 200)
            if rng.random() < 0.97:  # a press or a release can go missing
                yield pygame.Event(kind, pos=(x, y), button=button, touch=rng.random() < 0.2)

    def _gesture(self) -> Iterator[pygame.Event]:
        """On a board: a drag from cell to cell, or a press, perhaps long or with a modifier."""
        rng, scene = self._rng, self.manager.scene
        if not isinstance(scene, PlayScene | EditorScene | ConfirmScene):
            return
        scale, cells = scene.session.screen.scale, list(scene.board.geometry.cells.values())
        keys = [key.area for name, key in scene.buttons.items() if name.isdigit()]
        areas = rng.choices(cells, k=rng.randint(1, 3)) if rng.random() < 0.8 else keys[:1] or cells
        first, *onward = path = [(area.centerx * scale, area.centery * scale) for area in areas[:3]]
        button, modifier = (
            rng.choice([1, 1, 3]),
            rng.choice([0, 0, pygame.K_LCTRL, pygame.K_LSHIFT]),
        )
        yield pygame.Event(pygame.KEYDOWN, key=modifier, scancode=0, mod=0)
        yield pygame.Event(pygame.MOUSEBUTTONDOWN, pos=first, button=button)
        if rng.random() < 0.3:
            self.manager.update(LONG)
        yield from (pygame.Event(pygame.MOUSEMOTION, pos=point) for point in onward)
        yield pygame.Event(pygame.MOUSEBUTTONUP, pos=path[-1], button=button)
        yield pygame.Event(pygame.KEYUP, key=modifier, scancode=0, mod=0)

    def _window(self) -> Iterator[pygame.Event]:
        yield pygame.Event(self._rng.choice([*WINDOW_EVENTS, pygame.WINDOWSIZECHANGED]))

    def _luck(self) -> Iterator[pygame.Event]:
        """What chance alone would take too long to bring: a paste, picture, wait, win or prize."""
        rng, manager = self._rng, self.manager
        pygame.scrap.put_text("\n".join(rng.choices(self._pastes, k=rng.randrange(4))))
        ordinary = isinstance(getattr(manager.scene, "mode", None), NormalMode)
        if self._game and ordinary and not self._slow and rng.random() < 0.4:
            yield from self._win(self._game)
        elif self._game and self._game.run and rng.random() < 0.5:
            self._game.run.seconds_left = min(self._game.run.seconds_left, 0.5)
        elif rng.random() < 0.5:
            yield pygame.Event(pygame.KEYDOWN, key=pygame.K_v, scancode=0, mod=pygame.KMOD_LCTRL)
        elif rng.random() < 0.3:
            manager.go(routes.ChooseGrid(_two_grids(), routes.Home()))
        elif rng.random() < 0.15:
            prizes = routes.Crown(manager.session.today()), routes.ChapterComplete(FIRST.chapter)
            manager.go(rng.choice(prizes))
        else:
            manager.go(routes.Deal(rng.choice(QUICK)))

    def _win(self, game: Game) -> Iterator[pygame.Event]:
        solution = engine.solve(game.puzzle).solutions[0]
        game.play(game.marks.writes_to_reach(solution))
        for key in pygame.K_z, pygame.K_y:
            yield pygame.Event(pygame.KEYDOWN, key=key, scancode=0, mod=pygame.KMOD_LCTRL)
        self.manager.update(2)

    def _may_leave(self) -> bool:
        return self._game is None or self._rng.random() < RESTLESSNESS


def _check_jottings(game: Game) -> None:
    marks = game.marks
    for layer, spare in SPARES.items():
        for digit, shown, kept in zip(marks.digits, marks[layer], marks[spare], strict=True):
            assert not (digit and shown | kept), "a cell has both a digit and notes"
            assert not shown & kept, "a note is both shown and spare"


def _two_grids() -> PictureBatch:
    """As if read from a picture."""
    puzzle = next(engine.fresh_puzzles(PuzzleSpec("renzoku", 4, Level.EASY), 1))
    edges = frozenset(clue.place for clue in clues_of(puzzle) if clue.layer is Layer.DOTS)
    givens = {cell: digit for cell, digit in enumerate(puzzle.givens) if digit}
    grid = Reading(4, givens, {puzzle.givens.index(0): 1}, edges, frozenset({0}), frozenset({1}))
    return PictureBatch([replace(grid, photo=bytes(3 * grid.photo_side**2))] * 2)


def _all_undone(game: Game) -> Marks:
    """The board after undoing every move. The game is left as it was."""
    kept = game.history.place, game.selection, list(game.log)
    while game.undo():
        pass
    start = game.marks
    game.history.place, game.selection, game.log = kept
    return start
