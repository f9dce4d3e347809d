"""How much memory the window and its workers hold, and whether it grows."""

from itertools import cycle
from random import Random

import pygame

from benchmarks.drawing import note_everything
from benchmarks.driver import Driver, Frames
from benchmarks.measure import WORST, Figure, check
from benchmarks.processes import megabytes
from benchmarks.responsiveness import ORDERS, choose
from game.puzzle import engine
from game.puzzle.kinds import KINDS
from game.puzzle.model import PuzzleSpec
from game.scenes.victory.scene import VictoryScene
from game.ui.layout import Screen

GAMES = 1000
LARGEST = (3840, 2160)
TARGET = 250  # MB
GROWTH_TARGET = 1.05


def many_games(driver: Driver) -> Frames[list[Figure]]:
    driver.paced, random = False, Random(1)
    stocked = cycle(spec for spec in ORDERS if KINDS[spec.kind].stock)
    instant = cycle(spec for spec in ORDERS if not KINDS[spec.kind].stock)
    usual: list[float] = []
    largest: list[float] = []
    for number in range(GAMES):
        size = random.randint(480, 1920), random.randint(600, 1080)
        size, samples = (LARGEST, largest) if number % 25 == 0 else (size, usual)
        spec = next(instant if number % 10 else stocked)  # so that the stock lasts
        samples.append((yield from _play(driver, spec, size)))
    # The lowest samples, as a worker that is making a puzzle adds to the others.
    growth = min(usual[-200:]) / min(usual[200:400])
    return [
        Figure("memory, windows up to 1920×1080", "MB", usual, TARGET, WORST),
        Figure("memory, a window of 3840×2160", "MB", largest, TARGET, WORST),
        Figure(
            f"memory, late ÷ early in {GAMES:,} games and resizes", "×", [growth], GROWTH_TARGET
        ),
    ]


def _play(driver: Driver, spec: PuzzleSpec, size: tuple[int, int]) -> Frames[float]:
    """Resize, deal, fill in the notes, take a hint and win. The memory with the hint in view."""
    manager = driver.manager
    manager.session.change(window_size=size)
    game, _ = yield from choose(driver, spec)
    note_everything(game)
    driver.press(pygame.K_h)
    yield from driver.until(lambda: game.hints_used)
    check(manager.session.screen == Screen.of(*size), f"the window did not take the size {size}")
    held = megabytes()
    solving = manager.session.worker.submit(engine.solve, game.puzzle)  # the window never solves
    yield from driver.until_worker_is_idle()
    game.play(game.marks.writes_to_reach(solving.result().solutions[0]))
    for action in "undo", "redo":  # the last move must come from the player, to be noticed
        driver.click(action)
    driver.press(pygame.K_RETURN)
    yield from driver.until(lambda: isinstance(manager.scene, VictoryScene))
    return held
