"""Make the README's moving picture from the real scenes: python -m tools.make_movie"""

import pygame
from PIL import Image

from game.board.state import Game
from game.puzzle import engine
from game.puzzle.model import Level, PuzzleSpec
from game.scenes import routes
from game.scenes.manager import Manager
from tools.make_pictures import PICTURES, WINDOW, first_start, press, take_hint, wait

SIZE = (800, 500)
FRAME_MS = 50
DIGITS_BEFORE_THE_HINT = 4


class Recorder:
    """Lets the game's time pass, and keeps a picture of each frame."""

    def __init__(self, manager: Manager) -> None:
        self.frames: list[Image.Image] = []
        self._manager = manager
        self._surface = pygame.Surface(WINDOW)

    def record(self, seconds: float) -> None:
        for _ in range(round(seconds * 1000 / FRAME_MS)):
            wait(self._manager, FRAME_MS / 1000)
            self._manager.draw(self._surface)
            frame = Image.frombytes("RGB", WINDOW, pygame.image.tobytes(self._surface, "RGB"))
            self.frames.append(frame.resize(SIZE, Image.Resampling.LANCZOS))


def play(manager: Manager, recorder: Recorder) -> None:
    """Solve a small Renzoku in the order that a person would, with one hint on the way."""
    puzzle = next(engine.fresh_puzzles(PuzzleSpec("renzoku", 5, Level.MEDIUM), 1))
    game = Game(puzzle, Level.MEDIUM)
    manager.go(routes.Play(game))
    wait(manager, 1)
    recorder.record(0.6)
    for _ in range(DIGITS_BEFORE_THE_HINT):
        type_next_digit(manager, game)
        recorder.record(0.5)
    take_hint(manager, game)
    recorder.record(3.5)
    while not game.solved:
        type_next_digit(manager, game)
        recorder.record(0.25)
    recorder.record(4.5)


def type_next_digit(manager: Manager, game: Game) -> None:
    (write,) = next(engine.hints_to_finish(game.puzzle, game.marks)).move
    game.selected = write.place
    press(manager, scancode=pygame.KSCAN_1 + write.value - 1)


def main() -> None:
    with first_start() as manager:
        recorder = Recorder(manager)
        play(manager, recorder)
    first, *rest = recorder.frames
    path = PICTURES / "play.webp"
    first.save(path, append_images=rest, duration=FRAME_MS, loop=0, quality=80, minimize_size=True)


if __name__ == "__main__":
    main()
