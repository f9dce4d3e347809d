from dataclasses import replace

from PIL import Image

from game.printing.export import save_as
from game.printing.sheet import Printable, Sheet
from game.puzzle.layers import Layer
from game.puzzle.model import Level, Write
from tests.stocked import stocked

BLUE = (28, 92, 217)


def test_a_players_digit_shows_on_a_cell_that_is_given_shaded(tmp_path):
    whole = stocked(7, Level.MEDIUM)[0]
    cell = whole.givens.index(0)
    puzzle = replace(whole, shaded=frozenset({cell}))
    marks = puzzle.start.after([Write(Layer.DIGITS, cell, 4)])
    path = tmp_path / "marks.png"
    save_as([Printable(puzzle, Level.EASY, marks)], Sheet(progress={puzzle: marks}), path)
    with Image.open(path) as picture:
        above_the_footnote = picture.crop((0, 0, picture.width, picture.height // 2))
        assert BLUE in {colour for _, colour in above_the_footnote.getcolors(10_000)}
