"""The Kurodoku that come with the game."""

from functools import cache

from game.puzzle.kurodoku import stock
from game.puzzle.kurodoku.text import read_json


@cache
def stocked(size, level):
    return tuple(map(read_json, stock.ids(size, level)))
