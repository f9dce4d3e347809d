"""How long saving takes, and whether years of finished games slow anything down."""

import shutil
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from random import Random

from benchmarks import display
from benchmarks.making import first_puzzle
from benchmarks.measure import Figure, Row, Skipped, check, timed
from benchmarks.played_games import write_history
from benchmarks.processes import FROM_SOURCE
from benchmarks.sessions import scene_timer, session_in, store_in, temporary_folder
from game.board.state import Game
from game.puzzle.layers import Layer
from game.puzzle.model import Level, PuzzleSpec, Write
from game.scenes import routes
from game.storage.store import Store

FINISHED = 10_000
DAILIES = 1_000  # of those, in one unbroken streak
MOVES = 5_000
SAVING_TARGET = 2  # ms
RECORDS_SLOWDOWN_TARGET = 1.2
START_SLOWDOWN_TARGET = 1.5


def storage() -> Iterator[Row]:
    with temporary_folder() as empty, temporary_folder() as full:
        with store_in(full) as store:
            yield finishing(store)
        with session_in(empty) as new, session_in(full) as old:
            yield from compared(
                "records scene",
                scene_timer(new, routes.Records()),
                scene_timer(old, routes.Records()),
                300,
                RECORDS_SLOWDOWN_TARGET,
            )
        with store_in(full) as store:
            yield from saving(store)
    with temporary_folder() as empty, temporary_folder() as full:
        write_history(full, FINISHED, DAILIES)
        yield from starting(empty, full)
        yield from opening_and_closing(full)


def finishing(store: Store) -> Figure:
    """Fill the store. All are of the order that the records scene opens on: the worst case."""
    order, random = PuzzleSpec("renzoku", 5, Level.EASY), Random(1)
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
    game = Game(first_puzzle(PuzzleSpec("renzoku", 9, Level.HARD), seed=1), Level.HARD)
    times = []
    while len(game.history.moves) < MOVES:
        if game.play([Write(Layer.NOTES, random.randrange(81), random.randrange(512) << 1)]):
            times.append(timed(partial(store.games.save, game))[1])
    yield Figure(f"save a move, up to move {MOVES:,}", "ms", times, SAVING_TARGET, held_at=99)
    loads = [timed(partial(store.games.latest, 1)) for _ in range(10)]
    check(all(games[0].history.moves == game.history.moves for games, _ in loads), "lost moves")
    yield Figure(f"load a game of {MOVES:,} moves", "ms", [ms for _, ms in loads])


def opening_and_closing(folder: Path) -> Iterator[Figure]:
    """Time opening the database, and the full check and backup, on closing or after a kill."""
    opening, closing, recovering = [], [], []
    for _ in range(10):
        store, taken = timed(partial(Store, folder, print))
        store.lessons.add("single")
        opening.append(taken)
        with temporary_folder() as killed:
            shutil.copytree(folder, killed, dirs_exist_ok=True)  # as a kill would leave it
            reopened, taken = timed(partial(Store, killed, print))
            reopened.close()
        recovering.append(taken)
        closing.append(timed(store.close)[1])
    yield Figure(f"open the database, {FINISHED:,} finished games", "ms", opening)
    yield Figure("open it after a kill", "ms", recovering)
    yield Figure(f"check and back up, {FINISHED:,} finished games", "ms", closing)


def starting(empty: Path, full: Path) -> Iterator[Row]:
    if why := display.why_unavailable():
        yield Skipped("start-up, slowdown", why)
        return
    with display.private() as screen:
        new, old = (partial(screen.first_frame, FROM_SOURCE, home) for home in (empty, full))
        yield from compared("start-up", new, old, 15, START_SLOWDOWN_TARGET)


def compared(
    what: str,
    with_none: Callable[[], float],
    with_many: Callable[[], float],
    runs: int,
    target: float,
) -> Iterator[Figure]:
    """Time both cases in turn, so that a busy machine slows them alike."""
    pairs = [(with_none(), with_many()) for _ in range(runs)]
    yield Figure(f"{what}, no finished games", "ms", [none for none, _ in pairs])
    yield Figure(f"{what}, {FINISHED:,} finished games", "ms", [many for _, many in pairs])
    yield Figure(f"{what}, slowdown", "×", [many / none for none, many in pairs], target)
