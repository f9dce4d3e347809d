"""Plays the real scenes with real pygame events, without a window."""

import re
import shutil
from datetime import date
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame
import pytest

from game.board.state import Game
from game.puzzle import engine
from game.puzzle.kinds import KINDS
from game.scenes import routes
from game.scenes.manager import Manager
from game.scenes.session import Session
from game.storage.folders import data_folder
from game.storage.store import Store
from game.ui.assets import SoundPlayer
from tests.inline import InlineWorker
from tests.stocked import stocked

FRAME = 1 / 60
TODAY = date(2026, 8, 20)  # in a month that needs six rows of the calendar
WINDOWS = [(1280, 800), (800, 600), (480, 800)]
MODIFIERS = {
    "shift": pygame.KMOD_LSHIFT,
    "ctrl": pygame.KMOD_LCTRL,
    "cmd": pygame.KMOD_LGUI,
    "alt": pygame.KMOD_LALT,
    "num": pygame.KMOD_NUM,
}


class RecordingSpeaker(SoundPlayer):
    def __init__(self):
        super().__init__()
        self.heard = []

    def play(self, name):
        super().play(name)
        if self.volume:
            self.heard.append(name)


def game_of(puzzle_id, kind="renzoku"):
    puzzle = KINDS[kind].read(puzzle_id)
    return Game(puzzle, engine.solve(puzzle).level)


def fresh_game(order, seed=1):
    return Game(next(engine.fresh_puzzles(order, seed)), order.level)


def stocked_game(size, level):
    return Game(stocked(size, level)[0], level)


def key_event(kind, chord):
    """The event for a chord such as "ctrl+z", "shift+3" or "kp_5"."""
    *modifiers, name = chord.split("+")
    code = getattr(pygame, f"K_{name}", None) or getattr(pygame, f"K_{name.upper()}")
    scancode = getattr(pygame, f"KSCAN_{name.upper()}")
    mod = sum(MODIFIERS[modifier] for modifier in modifiers)
    return pygame.Event(kind, key=code, scancode=scancode, mod=mod)


@cache
def _after_a_first_start():
    """Making a database and its backup takes longer than most tests do."""
    folder = TemporaryDirectory()
    Store(Path(folder.name), pytest.fail).close()
    return folder


class ButtonsByLabel(dict):
    """A scene's buttons by what they say, or else by their ID: "Next page" finds `next-page`."""

    def __init__(self, by_id):
        super().__init__({button.label or button.id: button for button in by_id.values()})
        self._by_id = by_id

    def __missing__(self, words):
        return self._by_id[words if words in self._by_id else _as_id(words)]

    def __contains__(self, words):
        return super().__contains__(words) or bool({words, _as_id(words)} & self._by_id.keys())


def _as_id(words):
    return "-".join(re.findall(r"\w+", words.lower().replace("×", "x")))


class Player:
    def __init__(self, start=None, window=WINDOWS[0], folder=None, seed=1):
        pygame.display.init()
        pygame.font.init()
        self.maker = InlineWorker()
        notices, recoveries = [], []
        folder = folder or data_folder()
        if not folder.exists():
            shutil.copytree(_after_a_first_start().name, folder)
        self.store = Store(folder, notices.append, lambda *report: recoveries.append(report))
        self.session = Session(
            self.store, RecordingSpeaker(), InlineWorker(), self.maker, notices, Random(seed)
        )
        self.session.recoveries = recoveries
        self.session.today = lambda: TODAY
        route = routes.Play(start) if isinstance(start, Game) else start or routes.Home()
        self.manager = Manager(self.session, route)
        self.resize(window)

    @property
    def scene(self):
        return self.manager.scene

    @property
    def buttons(self):
        return ButtonsByLabel(self.scene.buttons)

    @property
    def at(self):
        return type(self.scene).__name__.removesuffix("Scene")

    @property
    def game(self):
        return self.scene.game

    def open(self, game):
        self.manager.go(routes.Play(game))

    def resize(self, window):
        self.surface = pygame.Surface(window)
        self.manager.resize(window)

    def send(self, event):
        self.manager.handle(event)
        self.manager.update(0)

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.manager.update(FRAME)

    def press(self, *chords):
        for chord in chords:
            self.send(key_event(pygame.KEYDOWN, chord))
            self.send(key_event(pygame.KEYUP, chord))

    def hold(self, chord, seconds):
        self.send(key_event(pygame.KEYDOWN, chord))
        self.wait(seconds)
        self.send(key_event(pygame.KEYUP, chord))

    def pointer(self, kind, point, button=1, touch=False):
        x, y = (round(part * self.session.screen.scale) for part in point)
        self.send(pygame.Event(kind, pos=(x, y), button=button, touch=touch))

    def drag(self, first, *points, **options):
        self.pointer(pygame.MOUSEBUTTONDOWN, first, **options)
        for point in points:
            self.pointer(pygame.MOUSEMOTION, point, **options)
        self.pointer(pygame.MOUSEBUTTONUP, (first, *points)[-1], **options)

    def click(self, *names, **options):
        for name in names:
            self.drag(self.buttons[name].area.center, **options)

    def paste(self, text):
        pygame.scrap.put_text(text)
        self.press("ctrl+v")
        self.wait(0.1)

    def drop(self, path):
        self.send(pygame.Event(pygame.DROPFILE, file=str(path)))
        self.wait(0.1)

    def tab_to(self, name):
        """Press a button by keyboard alone."""
        for _ in self.scene.buttons:
            self.press("tab")
            if self.scene.focus == self.buttons[name].id:
                self.press("return")
                return
        raise AssertionError(f"Tab does not reach {name}")

    def cell(self, name):
        return (int(name[1]) - 1) * self.game.puzzle.size + int(name[3]) - 1

    def area(self, cell):
        return self.scene.board.geometry.cells[self.cell(cell) if isinstance(cell, str) else cell]

    def tap(self, cell, **options):
        self.drag(self.area(cell).center, **options)

    def write(self, **digits):
        for cell, digit in digits.items():
            self.tap(cell)
            self.press(str(digit))

    def walk_to(self, cell):
        if self.game.selected is None:
            self.press("down")
        size = self.game.puzzle.size
        rows, columns = (
            cell // size - self.game.selected // size,
            cell % size - self.game.selected % size,
        )
        self.press(*["down" if rows > 0 else "up"] * abs(rows))
        self.press(*["right" if columns > 0 else "left"] * abs(columns))

    def finish_by_hints(self):
        while not self.game.solved:
            self.press("h")
        self.press("h")  # the last hint waits to be read
        self.wait(2)

    def look(self):
        """At the scene once it has come into view."""
        self.manager.transition.end()
        return self.manager.draw(self.surface)

    def reads(self):
        """All the words on the screen."""
        return " ".join(line for block in self.look().text_blocks for line in block.lines)

    def colour_at(self, point):
        self.look()
        return self._colour_drawn_at(point)

    def _colour_drawn_at(self, point):
        x, y = (int(part * self.session.screen.scale) for part in point)
        return tuple(self.surface.get_at((x, y)))[:3]

    def fill_of(self, cell):
        return self.fills_of([cell])[cell]

    def fills_of(self, cells):
        self.look()
        return {
            cell: self._colour_drawn_at((area.x + area.w * 0.16, area.y + area.h * 0.09))
            for cell, area in zip(cells, map(self.area, cells), strict=True)
        }

    def pixels(self, area):
        self.look()
        scale = self.session.screen.scale
        box = pygame.Rect([round(part * scale) for part in area])
        return pygame.image.tobytes(self.surface.subsurface(box), "RGB")
