"""Make the screenshots in docs/pictures/ from the real scenes: python -m tools.make_pictures"""

import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame

from game.board.state import Game
from game.progress.journey import ALL_PUZZLES
from game.progress.rush import MOST_HEAT, Run
from game.puzzle import engine
from game.puzzle.kinds import KINDS
from game.puzzle.model import Level, PuzzleSpec
from game.scenes import routes
from game.scenes.journey.lanterns import SWAY_SECONDS
from game.scenes.manager import Manager
from game.scenes.play.scene import PlayScene
from game.scenes.session import Session
from game.storage.store import Store
from game.ui.assets import SoundPlayer
from game.worker import Worker

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
WINDOW = (1280, 800)
TODAY = date(2026, 8, 20)
FRAME = 1 / 60


def home(manager: Manager) -> None:
    """Home, part of the way through the Journey."""
    for number, entry in enumerate(ALL_PUZZLES[:28]):
        game = Game(entry.puzzle, entry.spec.level)
        game.seconds, game.hints_used = 60, number % 4
        manager.session.store.records.finish(game)
    manager.go(routes.Home())
    wait(manager, SWAY_SECONDS)


def renzoku_rules(manager: Manager) -> None:
    manager.go(routes.Help(routes.Home(), "renzoku"))


def renzoku(manager: Manager) -> None:
    puzzle = next(engine.fresh_puzzles(PuzzleSpec("renzoku", 6, Level.MEDIUM), 1))
    take_hints(manager, Game(puzzle, Level.MEDIUM), 14)


def kurodoku(manager: Manager) -> None:
    kind = KINDS["kurodoku"]
    assert kind.stock
    take_hints(manager, Game(kind.read(kind.stock(6, Level.EASY)[0]), Level.EASY), 16)


def rush(manager: Manager) -> None:
    """A chain in a fever, late in a run."""
    run = Run(seed="picture", boards=2, score=6_240, heat=MOST_HEAT, seconds_left=62)
    manager.go(routes.RushBoard(run))
    assert isinstance(manager.scene, PlayScene)
    game = manager.scene.game
    solution = engine.solve(game.puzzle).solutions[0].digits
    while len(run.chain) < 4:
        cells = *run.links(game.puzzle), *game.puzzle.grid.cells
        game.selected = cell = next(cell for cell in cells if not game.marks.digits[cell])
        wait(manager, 1)
        press(manager, scancode=pygame.KSCAN_1 + solution[cell] - 1)


SCENES: dict[str, Callable[[Manager], None]] = {
    "home": home,
    "renzoku-rules": renzoku_rules,
    "renzoku": renzoku,
    "kurodoku": kurodoku,
    "rush": rush,
}


def take_hints(manager: Manager, game: Game, count: int) -> None:
    manager.go(routes.Play(game))
    for _ in range(count):
        take_hint(manager, game)
        wait(manager, 4)


def take_hint(manager: Manager, game: Game) -> None:
    before = game.marks
    press(manager, key=pygame.K_h)
    while game.marks == before:  # the worker is finding the hint
        pygame.time.wait(10)
        manager.update(0)


def press(manager: Manager, key: int = 0, scancode: int = 0) -> None:
    for kind in pygame.KEYDOWN, pygame.KEYUP:
        manager.handle(pygame.Event(kind, key=key, scancode=scancode, mod=0))


def wait(manager: Manager, seconds: float) -> None:
    for _ in range(round(seconds / FRAME)):
        manager.update(FRAME)


@contextmanager
def first_start() -> Iterator[Manager]:
    """The game as it starts with no saved data, and with no window."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    pygame.init()
    with (
        TemporaryDirectory() as folder,
        closing(Store(Path(folder), print)) as store,
        closing(Worker()) as worker,
    ):
        session = Session(store, SoundPlayer(), worker, worker, [], Random(1), today=lambda: TODAY)
        manager = Manager(session, routes.Home())
        manager.resize(WINDOW)
        yield manager


def main() -> None:
    for name, set_up in SCENES.items():
        with first_start() as manager:
            set_up(manager)
            wait(manager, 1)  # for its animations to end
            surface = pygame.Surface(WINDOW)
            manager.draw(surface)
            pygame.image.save(surface, PICTURES / f"{name}.png")


if __name__ == "__main__":
    main()
