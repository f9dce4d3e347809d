"""What a player feels in the real window: waits, smoothness, and the cost of sitting still."""

import time
from functools import partial
from itertools import cycle, pairwise

import pygame

from benchmarks.drawing import note_everything
from benchmarks.making import RENZOKU_HINT_TARGET
from benchmarks.measure import WORST, Figure, check, timed
from benchmarks.processes import cpu_seconds
from benchmarks.stage import Frames, Stage
from game.board.state import Game
from game.dealer import RESERVE
from game.puzzle.kinds import KINDS
from game.puzzle.kurodoku.original import original
from game.puzzle.model import DEALT_LEVELS, Level, Puzzle, PuzzleSpec
from game.scenes import routes
from game.scenes.journey.chapter_card import PULSE, PULSES
from game.scenes.play.hint_controller import SOLVE_DELAY

ORDERS = [
    PuzzleSpec(name, size, level)
    for name, kind in KINDS.items()
    for size in kind.sizes
    for level in DEALT_LEVELS
]


def choose(stage: Stage, order: PuzzleSpec) -> Frames[tuple[Game, float]]:
    """The game that a click on a level brings, and the milliseconds until it is on the screen."""
    stage.manager.go(routes.Select(order.kind))
    yield
    stage.click(f"{order.size}x{order.size}-{order.level}")
    wait = yield from stage.until(lambda: stage.game)
    assert stage.game
    check(stage.game.order == order, f"{order} was not what was dealt")
    return stage.game, wait


def dealing(stage: Stage) -> Frames[list[Figure]]:
    waits: dict[PuzzleSpec, list[float]] = {order: [] for order in ORDERS}
    yield from stage.until(lambda: _is_prepared(stage))
    held_up = _timing_the_dealer(stage)
    for order in ORDERS * 10:
        _, wait = yield from choose(stage, order)
        waits[order].append(wait)
    slowest = max(ORDERS, key=lambda order: sum(waits[order]))
    rows = {
        f"all {len(ORDERS)}": [wait for order in ORDERS for wait in waits[order]],
        f"{KINDS[slowest.kind].title} {slowest.size}×{slowest.size} {slowest.level}": waits[
            slowest
        ],
    }
    figures = [Figure(f"level to board, {what}", "ms", ms, 100, 95) for what, ms in rows.items()]
    return [*figures, Figure("a frame's CPU in dealing a Renzoku", "ms", held_up, 12, WORST)]


def _is_prepared(stage: Stage) -> bool:
    """Whether the shelf is full, as it is a second or two after the very first start."""
    shelf = stage.manager.session.store.shelf
    ahead = (order for order in ORDERS if order[1:] in KINDS[order.kind].made_ahead)
    return all(shelf.count(order) >= RESERVE for order in ahead)


def _timing_the_dealer(stage: Stage) -> list[float]:
    """A list that grows by the cost of each Renzoku that is asked for."""
    dealer, costs = stage.manager.session.dealer, list[float]()
    take = dealer.take

    def timed_take(order: PuzzleSpec) -> Puzzle | None:
        puzzle, milliseconds = timed(partial(take, order), time.thread_time)
        if order.kind == "renzoku":
            costs.append(milliseconds)
        return puzzle

    dealer.take = timed_take  # type: ignore[method-assign]
    return costs


def hinting(stage: Stage) -> Frames[list[Figure]]:
    waits = []
    for _ in range(3):
        game, _ = yield from choose(stage, PuzzleSpec("renzoku", 9, Level.HARD))
        while not game.solved:
            waits.append((yield from _hint(stage, game)))
    return [Figure("Hint key to screen, Renzoku 9×9 hard", "ms", waits, RENZOKU_HINT_TARGET, 95)]


def _hint(stage: Stage, game: Game) -> Frames[float]:
    before = game.marks
    stage.press(pygame.K_h)
    return stage.until(lambda: game.marks != before)


def frames_during_a_search(stage: Stage) -> Frames[list[Figure]]:
    """One worker solves the original and the other makes a Kurodoku, as the selection moves."""
    yield from stage.until(lambda: _is_prepared(stage))
    yield from choose(stage, PuzzleSpec("kurodoku", 9, Level.HARD))
    stage.manager.go(routes.Open(original(), Level.BEYOND))
    assert stage.game
    note_everything(stage.game)
    yield from stage.until(lambda: stage.manager.session.worker.busy)
    ends, arrows = [], cycle([pygame.K_RIGHT, pygame.K_LEFT])
    while stage.manager.session.worker.busy:
        stage.press(next(arrows))
        yield
        ends.append(time.perf_counter())
    check(len(ends) > 30, "the search was over before it could be watched")
    gaps = [(end - start) * 1000 for start, end in pairwise(ends)]
    return [Figure("frame to frame, during a search", "ms", gaps, target=20, held_at=99)]


def idling(stage: Stage) -> Frames[list[Figure]]:
    yield from _share_of_a_core(stage, seconds=PULSE * PULSES)
    figures = [(yield from _idle(stage, "Home"))]
    for name, kind in KINDS.items():
        order = PuzzleSpec(name, 9, Level.EASY)
        yield from choose(stage, order)
        yield from _settle(stage, order)
        figures.append((yield from _idle(stage, f"a {kind.title}")))
    return figures


def _idle(stage: Stage, where: str) -> Frames[Figure]:
    shares = []
    for _ in range(5):
        shares.append((yield from _share_of_a_core(stage, seconds=2)))
    return Figure(f"idle on {where}, with the workers", "%", shares, target=2)


def _settle(stage: Stage, order: PuzzleSpec) -> Frames[None]:
    """Until the puzzle is solved for the hints, and the next ones are made."""
    yield from _share_of_a_core(stage, seconds=2 * SOLVE_DELAY)
    yield from stage.until_the_worker_rests()
    if KINDS[order.kind].stock:
        yield from stage.until(lambda: stage.manager.session.store.shelf.count(order) >= RESERVE)


def _share_of_a_core(stage: Stage, seconds: float) -> Frames[float]:
    before, end = cpu_seconds(), time.perf_counter() + seconds
    milliseconds = yield from stage.until(lambda: time.perf_counter() >= end)
    return 100 * (cpu_seconds() - before) * 1000 / milliseconds
