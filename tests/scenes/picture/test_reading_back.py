"""Our own window and PDF can be read back."""

import shutil
import subprocess
from io import BytesIO

import pygame
import pytest
from PIL import Image

from game.cli import main
from game.puzzle import engine
from game.puzzle.kinds import id_of
from game.puzzle.layers import Layer
from game.puzzle.model import Level, PuzzleSpec, Write
from game.reading.batch import read_stream
from game.ui.theme import THEMES
from tests.pictures import as_file
from tests.sampling import sample
from tests.scenes.player import WINDOWS, Player, fresh_game


@pytest.mark.parametrize(
    ("theme", "window", "size"),
    sample([(t, *case) for t in THEMES for case in zip(WINDOWS, (9, 4, 7), strict=False)], 1),
)
def test_the_window_in_mid_game(theme, window, size):
    game = fresh_game(PuzzleSpec("renzoku", size, Level.EASY))
    solution = engine.solve(game.puzzle).solutions[0].digits
    own = game.play(Write(Layer.DIGITS, cell, solution[cell]) for cell in range(0, size**2, 2))
    game.play(Write(Layer.NOTES, cell, 0b10110) for cell in range(1, size**2, 4))
    game.selected = own[0].place
    player = Player(game, window)
    player.session.change(theme=theme)
    player.wait(2)
    player.look()
    screenshot = Image.frombytes("RGB", window, pygame.image.tobytes(player.surface, "RGB"))
    (entry,) = read_stream(BytesIO(as_file(screenshot, "BMP")))
    assert (entry.puzzle, entry.progress, entry.warning) == (game.puzzle, own, "")


@pytest.mark.soak
@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs pdftoppm, from Poppler")
@pytest.mark.parametrize(("count", "dots_per_inch"), [(1, 60), (4, 100), (6, 150)])
def test_a_printed_page(tmp_path, count, dots_per_inch):
    specs = [PuzzleSpec("renzoku", 9 - index, Level.MEDIUM) for index in range(count)]
    puzzles = [fresh_game(spec).puzzle for spec in specs]
    ids, pdf = "\n".join(map(id_of, puzzles)), str(tmp_path / "page.pdf")
    assert main(["print", ids, "-o", pdf, "--per-page", str(count)]) == 0
    command = ["pdftoppm", "-png", "-r", str(dots_per_inch), pdf]
    page = subprocess.run(command, capture_output=True, check=True).stdout
    entries = read_stream(BytesIO(page))
    assert [(entry.puzzle, entry.warning) for entry in entries] == [(p, "") for p in puzzles]
