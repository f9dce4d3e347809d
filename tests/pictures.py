"""Pictures of small puzzles, drawn for the tests."""

from dataclasses import replace
from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw

from benchmarks.drawn_pictures import PITCH, Style, draw_board
from game.puzzle.kinds import KINDS
from tests.ids import SOUND

PUZZLE = KINDS["renzoku"].read(SOUND)
OTHER = replace(PUZZLE, givens=(4, *[0] * 14, 3))  # its mirror image


def picture(puzzle=PUZZLE, entered=(), **style):
    return draw_board(puzzle, Style(None, **style), dict(entered), {})


def as_file(image, form="PNG", **options):
    file = BytesIO()
    image.save(file, form, **options)
    return file.getvalue()


def side_by_side(*images):
    page = Image.new("RGB", (sum(one.width for one in images), images[0].height), "white")
    for index, image in enumerate(images):
        page.paste(image, (index * images[0].width, 0))
    return page


@cache
def smudged():
    """A PNG of PUZZLE with a smudge between r4c1 and r4c2, where there is no dot."""
    image = picture()
    ImageDraw.Draw(image).circle((1.5 * PITCH, 4 * PITCH), 12, "#585858")
    return as_file(image)
