"""Plays games to the end, so that they have logs as long as a player's."""

from datetime import date, timedelta
from itertools import cycle, islice, pairwise
from pathlib import Path
from random import Random

from benchmarks.making import first_puzzle
from benchmarks.measure import check
from benchmarks.sessions import store_in
from game.board import notes
from game.board.state import Game
from game.puzzle import engine
from game.puzzle.kinds import KINDS
from game.puzzle.layers import Layer
from game.puzzle.model import Level, Move, Puzzle, PuzzleSpec


def played(puzzle: Puzzle, level: Level, seed: int) -> Game:
    """A game with every note filled in and tidied, some long waits, and some undone slips."""
    game, random = Game(puzzle, level), Random(seed)

    def play(move: Move) -> None:
        game.seconds += random.uniform(40, 200) if random.random() < 0.06 else random.uniform(2, 9)
        game.play(notes.with_auto_notes(game, move, notes.AutoNotes(True, True)))

    game.play(notes.fill(puzzle, game.marks))
    marks = [mark for hint in engine.hints_to_finish(puzzle) for mark in hint.move]
    for mark, following in pairwise(marks):
        if mark.layer is Layer.DIGITS and random.random() < 0.04:
            play((mark._replace(value=mark.value % puzzle.size + 1),))
            play((following,))
            game.undo()
            game.undo()
        play((mark,))
        if game.solved:  # the rest of the last hint's marks were not needed
            return game
    play((marks[-1],))
    check(game.solved, "the game was not solved")
    return game


def kurodoku(size: int, level: Level) -> Game:
    kind = KINDS["kurodoku"]
    assert kind.stock
    return played(kind.read(kind.stock(size, level)[0]), level, seed=1)


def renzoku(size: int, level: Level, seed: int = 1) -> Game:
    return played(first_puzzle(PuzzleSpec("renzoku", size, level), seed), level, seed)


def write_history(folder: Path, count: int, dailies: int = 0) -> None:
    """Store solved games with their logs, in equal shares of each kind and size."""
    games = [renzoku(size, Level.MEDIUM) for size in KINDS["renzoku"].sizes]
    games += [kurodoku(size, Level.EASY) for size in KINDS["kurodoku"].sizes]
    with store_in(folder) as store:
        for number, game in enumerate(islice(cycle(games), count)):
            game.token = f"{number:016x}"
            game.day = date.today() - timedelta(number) if number < dailies else None
            store.records.finish(game)
        check(store.solves.count() == count, "solves are missing")
        check(all(solve.has_log for solve in store.solves.latest()), "logs are missing")
