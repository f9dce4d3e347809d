"""The published Kurodoku. It belongs to its authors: the project's licence does not cover it."""

from functools import cache
from importlib.resources import files

from game.puzzle.kind import Published
from game.puzzle.kurodoku.model import Kurodoku
from game.puzzle.kurodoku.text import read_json
from game.puzzle.model import Level

CREDIT = "By yttrio and Malrog, published on Logic Masters Deutschland on 27 July 2024."


@cache
def original() -> Kurodoku:
    return read_json(files(__package__).joinpath("original.json").read_text(encoding="utf-8"))


ORIGINAL = Published(
    "kurodoku-original", "The original", "yttrio and Malrog", CREDIT, Level.BEYOND, original
)
