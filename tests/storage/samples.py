"""Games to store, and ways to look at what was stored."""

import sqlite3
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from pathlib import Path

from game.board.state import Game
from game.puzzle.kinds import KINDS
from game.puzzle.layers import Layer
from game.puzzle.model import Level, PuzzleSpec, Write
from tests.ids import SOUND

ROOT = Path(__file__).parents[2]
PUZZLE = KINDS["renzoku"].read(SOUND)
ORDER = PuzzleSpec("renzoku", 4, Level.EASY)


def new_game(moves=0, seconds=0.0, hints=0, **options):
    game = Game(PUZZLE, Level.EASY, **options)
    game.seconds, game.hints_used = seconds, hints
    for _ in range(moves):
        move(game)
    return game


def move(game, cell=1):
    """Write the next digit in a cell."""
    assert game.play([Write(Layer.DIGITS, cell, game.marks.digits[cell] % 4 + 1)])
    return game


def contents(game):
    """Every public field, so that one added to Game but not saved fails the tests."""
    fields = {name: value for name, value in vars(game).items() if not name.startswith("_")}
    history = fields.pop("history")
    fields["log"] = list(game.log)
    return {**fields, "moves": history.moves, "place": history.place, "marks": game.marks}


def stored(store):
    return [contents(game) for game in store.games.latest(1000)]


def run_sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as sql:
        return sql.execute(statement, values).fetchall()


@contextmanager
def locked(path):
    """As by another program, in the middle of a write."""
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def wait_for_checkpoints():
    for thread in threading.enumerate():
        if thread.name == "checkpoint":
            thread.join()


def start_process(module, *arguments):
    """Run one of the modules beside this as a program."""
    command = [sys.executable, "-m", f"tests.storage.{module}", *map(str, arguments)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen(command, cwd=ROOT, text=True, **pipes)
