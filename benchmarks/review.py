"""How long a review takes, and what the kept games cost in room and in time."""

import time
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

import pygame

from benchmarks.driver import Driver, Frames
from benchmarks.measure import WORST, Figure, Row, check, timed
from benchmarks.played_games import kurodoku, renzoku, write_history
from benchmarks.sessions import scene_timer, session_in, temporary_folder
from game.board.state import Game
from game.puzzle import engine
from game.puzzle.model import DEALT_LEVELS, Level
from game.review.moments import review
from game.scenes import routes
from game.scenes.review.opening import review_route
from game.storage.store import FILE_NAME

REVIEW_TARGET = 500  # ms, for a 9×9 Renzoku
FEW, MANY = 100, 10_000  # kept games
SIZE_TARGET = 40  # MB
SLOWDOWN_TARGET = 1.2


def reviewing() -> Iterator[Row]:
    def cost(game: Game) -> float:
        engine.solve.cache_clear()
        return timed(partial(review, game.puzzle, game.log, 0), time.process_time)[1]

    costs = [cost(renzoku(9, level, seed)) for level in DEALT_LEVELS for seed in range(5)]
    yield Figure("review a 9×9 Renzoku, CPU", "ms", costs, REVIEW_TARGET, WORST)
    costs = [cost(kurodoku(9, level)) for level in DEALT_LEVELS]
    yield Figure("review a 9×9 Kurodoku, CPU", "ms", costs)


def frames_during_a_review(driver: Driver) -> Frames[list[Figure]]:
    """The replay of a hard 9×9 Kurodoku plays while the worker finds its moments."""
    session, game = driver.manager.session, kurodoku(9, Level.HARD)
    session.store.records.finish(game)
    driver.manager.go(review_route(session, game.token, routes.Home()))
    driver.press(pygame.K_SPACE)
    ends = []
    while session.worker.busy:
        yield
        ends.append(time.perf_counter())
    check(len(ends) > 10, "the review was over before it could be watched")
    gaps = [(end - start) * 1000 for start, end in pairwise(ends)]
    return [Figure("frame to frame, during a review", "ms", gaps, target=20, held_at=95)]


def history() -> Iterator[Row]:
    with temporary_folder() as few, temporary_folder() as many:
        for folder, count in (few, FEW), (many, MANY):
            write_history(folder, count)
        size = (many / FILE_NAME).stat().st_size / 1e6
        yield Figure(f"the database, {MANY:,} kept games", "MB", [size], SIZE_TARGET)
        with session_in(few) as short, session_in(many) as long:
            with_few, with_many = (scene_timer(one, routes.History()) for one in (short, long))
            pairs = [(with_few(), with_many()) for _ in range(100)]
    yield Figure(f"open History, {FEW} games", "ms", [ms for ms, _ in pairs])
    yield Figure(f"open History, {MANY:,} games", "ms", [ms for _, ms in pairs])
    yield Figure("open History, slowdown", "×", [b / a for a, b in pairs], SLOWDOWN_TARGET)
