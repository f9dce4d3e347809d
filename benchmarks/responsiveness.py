"""Measures waits, frame times and idle CPU in the real window."""

import time
from functools import partial
from itertools import cycle, pairwise

import pygame

from benchmarks.drawing import note_everything
from benchmarks.driver import Driver, Frames
from benchmarks.making import RENZOKU_HINT_TARGET
from benchmarks.measure import WORST, Figure, check, timed
from benchmarks.processes import cpu_seconds
from game.board.state import Game
from game.dealer import RESERVE
from game.puzzle.kinds import KINDS
from game.puzzle.kurodoku.original import original
from game.puzzle.model import DEALT_LEVELS, Level, Puzzle, PuzzleSpec
from game.scenes import routes
from game.scenes.journey.lanterns import SWAY_SECONDS
from game.scenes.play.hint_controller import SOLVE_DELAY

ORDERS = [
    PuzzleSpec(name, size, level)
    for name, kind in KINDS.items()
    for size in kind.sizes
    for level in DEALT_LEVELS
]


def choose(driver: Driver, spec: PuzzleSpec) -> Frames[tuple[Game, float]]:
    """Click a level. Returns the game, and the milliseconds until it is on the screen."""
    driver.manager.go(routes.Select(spec.kind))
    yield
    driver.click(f"{spec.size}x{spec.size}-{spec.level}")
    wait = yield from driver.until(lambda: driver.game)
    assert driver.game
    check(driver.game.spec == spec, f"{spec} was not what was dealt")
    return driver.game, wait


def dealing(driver: Driver) -> Frames[list[Figure]]:
    waits: dict[PuzzleSpec, list[float]] = {spec: [] for spec in ORDERS}
    yield from driver.until(lambda: _is_prepared(driver))
    held_up = _timing_the_dealer(driver)
    for spec in ORDERS * 10:
        _, wait = yield from choose(driver, spec)
        waits[spec].append(wait)
    slowest = max(ORDERS, key=lambda spec: sum(waits[spec]))
    rows = {
        f"all {len(ORDERS)}": [wait for spec in ORDERS for wait in waits[spec]],
        f"{KINDS[slowest.kind].title} {slowest.size}×{slowest.size} {slowest.level}": waits[
            slowest
        ],
    }
    figures = [Figure(f"level to board, {what}", "ms", ms, 100, 95) for what, ms in rows.items()]
    return [*figures, Figure("a frame's CPU in dealing a Renzoku", "ms", held_up, 12, WORST)]


def _is_prepared(driver: Driver) -> bool:
    """Whether the queue of ready puzzles is full, as it is soon after the first start."""
    queue = driver.manager.session.store.queue
    ahead = (spec for spec in ORDERS if spec[1:] in KINDS[spec.kind].made_ahead)
    return all(queue.count(spec) >= RESERVE for spec in ahead)


def _timing_the_dealer(driver: Driver) -> list[float]:
    """Time the dealer. Returns a list that gains the cost of each Renzoku dealt."""
    dealer, costs = driver.manager.session.dealer, list[float]()
    take = dealer.take

    def timed_take(spec: PuzzleSpec) -> Puzzle | None:
        puzzle, milliseconds = timed(partial(take, spec), time.thread_time)
        if spec.kind == "renzoku":
            costs.append(milliseconds)
        return puzzle

    dealer.take = timed_take  # type: ignore[method-assign]
    return costs


def hinting(driver: Driver) -> Frames[list[Figure]]:
    waits = []
    for _ in range(3):
        game, _ = yield from choose(driver, PuzzleSpec("renzoku", 9, Level.HARD))
        while not game.solved:
            waits.append((yield from _hint(driver, game)))
    return [Figure("Hint key to screen, Renzoku 9×9 hard", "ms", waits, RENZOKU_HINT_TARGET, 95)]


def _hint(driver: Driver, game: Game) -> Frames[float]:
    before = game.marks
    driver.press(pygame.K_h)
    return driver.until(lambda: game.marks != before)


def frames_during_a_search(driver: Driver) -> Frames[list[Figure]]:
    """One worker solves the original and the other makes a Kurodoku, as the selection moves."""
    yield from driver.until(lambda: _is_prepared(driver))
    yield from choose(driver, PuzzleSpec("kurodoku", 9, Level.HARD))
    driver.manager.go(routes.Open(original(), Level.BEYOND))
    assert driver.game
    note_everything(driver.game)
    yield from driver.until(lambda: driver.manager.session.worker.busy)
    ends, arrows = [], cycle([pygame.K_RIGHT, pygame.K_LEFT])
    while driver.manager.session.worker.busy:
        driver.press(next(arrows))
        yield
        ends.append(time.perf_counter())
    check(len(ends) > 30, "the search was over before it could be watched")
    gaps = [(end - start) * 1000 for start, end in pairwise(ends)]
    return [Figure("frame to frame, during a search", "ms", gaps, target=20, held_at=99)]


def idling(driver: Driver) -> Frames[list[Figure]]:
    yield from _share_of_a_core(driver, seconds=SWAY_SECONDS)
    figures = [(yield from _idle(driver, "Home"))]
    for name, kind in KINDS.items():
        spec = PuzzleSpec(name, 9, Level.EASY)
        yield from choose(driver, spec)
        yield from _settle(driver, spec)
        figures.append((yield from _idle(driver, f"a {kind.title}")))
    return figures


def _idle(driver: Driver, where: str) -> Frames[Figure]:
    shares = []
    for _ in range(5):
        shares.append((yield from _share_of_a_core(driver, seconds=2)))
    return Figure(f"idle on {where}, with the workers", "%", shares, target=2)


def _settle(driver: Driver, spec: PuzzleSpec) -> Frames[None]:
    """Wait until the puzzle is solved for the hints, and the next ones are made."""
    yield from _share_of_a_core(driver, seconds=2 * SOLVE_DELAY)
    yield from driver.until_worker_is_idle()
    if KINDS[spec.kind].stock:
        yield from driver.until(lambda: driver.manager.session.store.queue.count(spec) >= RESERVE)


def _share_of_a_core(driver: Driver, seconds: float) -> Frames[float]:
    before, end = cpu_seconds(), time.perf_counter() + seconds
    milliseconds = yield from driver.until(lambda: time.perf_counter() >= end)
    return 100 * (cpu_seconds() - before) * 1000 / milliseconds
