"""Ways to the picture screens that do not read a picture again each time."""

from dataclasses import replace
from functools import cache

from game.puzzle.model import PuzzleError
from game.reading.batch import PictureBatch
from game.reading.picture.reading import Reading
from game.scenes import routes
from tests.pictures import PUZZLE, picture
from tests.scenes.player import Player


@cache
def _as_drawn():
    reading = Reading(4, {0: 1}, {1: 2, 5: 4}, PUZZLE.dots)
    return replace(reading, photo=picture().resize((reading.photo_side,) * 2).tobytes())


def confirming(**changes):
    """At the Confirm screen for PUZZLE, with the player's 2 in r1c2 and wrong 4 in r2c2."""
    player = Player(routes.Confirm(replace(_as_drawn(), **changes), routes.Home()))
    player.wait(0.5)
    return player


def doubting():
    return confirming(doubtful_cells=frozenset({0, 5, 7}), doubtful_edges=frozenset({0, 23}))


def choosing_a_grid():
    grids = [_as_drawn(), PuzzleError("It is not a Renzoku."), _as_drawn()]
    return Player(routes.ChooseGrid(PictureBatch(grids), routes.Home()))
