"""How long saving takes, and whether years of finished games slow anything down."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from random import Random

import pygame

from benchmarks.making import first_puzzle
from benchmarks.measure import Figure, check, timed
from benchmarks.sessions import session_in, store_in, temporary_folder
from game.board.state import Game
from game.puzzle.model import Layer, Level, Order, Write
from game.scenes import routes
from game.scenes.layout import LANDSCAPE
from game.scenes.manager import Manager
from game.scenes.session import Session
from game.storage.store import Store

FINISHED = 10_000
DAILIES = 1_000  # of those, in one unbroken streak
MOVES = 5_000
SAVING_TARGET = 2  # ms
SLOWDOWN_TARGET = 1.2

# The real program, which stops at the first frame that it shows.
UP_TO_THE_FIRST_FRAME = """
import os, sys, pygame
from game.cli import main

class Window(pygame.Window):
    def flip(self):
        super().flip()
        print("drawn", flush=True)
        os._exit(0)

pygame.Window = Window
os.environ["RENZOKU_HOME"] = sys.argv.pop()
main()
"""


def storage() -> Iterator[Figure]:
    with temporary_folder() as empty, temporary_folder() as full:
        with store_in(full) as store:
            yield finishing(store)
        with session_in(empty) as new, session_in(full) as old:
            yield from compared("records scene", records_scene(new), records_scene(old), runs=300)
        yield from compared("start-up", partial(start, empty), partial(start, full), runs=15)
        with store_in(full) as store:
            yield from saving(store)


def finishing(store: Store) -> Figure:
    """Fill the store. All are of the order that the records scene opens on: the worst case."""
    order, random = Order("renzoku", 5, Level.EASY), Random(1)
    puzzle = first_puzzle(order, seed=1)
    times = []
    for number in range(FINISHED):
        day = date.today() - timedelta(number) if number < DAILIES else None
        game = Game(puzzle, order.level, day)
        game.seconds, game.hints_used = random.uniform(40, 400), random.choice([0, 0, 0, 1, 3])
        times.append(timed(partial(store.records.finish, game))[1])
    check(store.records.of(order).solved == FINISHED, "solves are missing")
    return Figure(f"record a solve, the last of {FINISHED:,}", "ms", times[-200:])


def saving(store: Store) -> Iterator[Figure]:
    random = Random(1)
    game = Game(first_puzzle(Order("renzoku", 9, Level.HARD), seed=1), Level.HARD)
    times = []
    while len(game.history.moves) < MOVES:
        if game.play([Write(Layer.NOTES, random.randrange(81), random.randrange(512) << 1)]):
            times.append(timed(partial(store.games.save, game))[1])
    yield Figure(f"save a move, up to move {MOVES:,}", "ms", times, SAVING_TARGET, held_at=99)
    loads = [timed(partial(store.games.latest, 1)) for _ in range(10)]
    check(all(games[0].history.moves == game.history.moves for games, _ in loads), "lost moves")
    yield Figure(f"load a game of {MOVES:,} moves", "ms", [ms for _, ms in loads])


def records_scene(session: Session) -> Callable[[], None]:
    manager, surface = Manager(session, routes.Menu()), pygame.Surface(LANDSCAPE)
    manager.resize(surface.size)

    def open_and_draw() -> None:
        manager.go(routes.Records())
        manager.draw(surface)

    return open_and_draw


def start(folder: Path) -> None:
    command = [sys.executable, "-c", UP_TO_THE_FIRST_FRAME, str(folder)]
    ended = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    check("drawn" in ended.stdout, f"no frame was drawn: {ended.stderr}")


def compared(
    what: str, with_none: Callable[[], None], with_many: Callable[[], None], runs: int
) -> Iterator[Figure]:
    """The two take turns, so that a busy machine slows both alike."""
    pairs = [(timed(with_none)[1], timed(with_many)[1]) for _ in range(runs)]
    yield Figure(f"{what}, no finished games", "ms", [none for none, _ in pairs])
    yield Figure(f"{what}, {FINISHED:,} finished games", "ms", [many for _, many in pairs])
    yield Figure(f"{what}, slowdown", "×", [many / none for none, many in pairs], SLOWDOWN_TARGET)
