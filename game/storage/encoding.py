"""Turns a game into columns and back. Reading raises any of DECODE_ERRORS for a bad value."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, fields
from datetime import date
from math import inf
from sqlite3 import Row
from typing import Any

from game.board.state import Game
from game.progress.rush import Run
from game.puzzle.kinds import KINDS, id_of, kind_of
from game.puzzle.model import Level, Move, Puzzle, PuzzleSpec, Write

DECODE_ERRORS = (ValueError, TypeError, LookupError, OverflowError, RecursionError)


def stored_writes(writes: Iterable[Write]) -> list[tuple[str, int, int]]:
    return [(layer.stored, place, value) for layer, place, value in writes]


def writes_text(writes: Iterable[Write]) -> str:
    return json.dumps(stored_writes(writes), separators=(",", ":"))


def day_text(game: Game) -> str | None:
    return game.day.isoformat() if game.day else None


def fixed_columns(game: Game) -> dict[str, object]:
    """The columns that never change."""
    return {
        "token": game.token,
        "kind": game.puzzle.kind,
        "puzzle": id_of(game.puzzle),
        "level": game.level,
    }


def progress_columns(game: Game) -> dict[str, object]:
    """The columns that, like the moves, one window must not overwrite for another."""
    bookmark = game.bookmark and writes_text(game.puzzle.start.writes_to_reach(game.bookmark))
    return {
        "day": day_text(game),  # a game becomes the daily when it is opened as that
        "length": len(game.history.moves),
        "place": game.history.place,
        "bookmark": bookmark,
        "hints": game.hints_used,
        "hinted_position": game.hinted_position,
        "faultless": game.faultless,
    }


def transient_columns(game: Game) -> dict[str, object]:
    """The columns that change without a move, such as the clock."""
    return {
        "seconds": game.seconds,
        "run": json.dumps(asdict(game.run)) if game.run else None,
        "selected": game.selected,
        "noting": game.noting,
        "tool": game.tool,
    }


def read_game(row: Row, move_texts: list[str]) -> Game:
    puzzle = KINDS[row["kind"]].read(str(row["puzzle"]))
    day = None if row["day"] is None else date.fromisoformat(row["day"])
    run = None if row["run"] is None else _read_run(row["run"], puzzle.size**2)
    game = Game(puzzle, Level(row["level"]), day, run)
    read_history(game, move_texts, checked_int(row["place"], below=checked_int(row["length"]) + 1))
    if row["bookmark"] is not None:
        game.bookmark = puzzle.start.after(checked_writes(puzzle, json.loads(row["bookmark"])))
    if row["selected"] is not None:
        game.selected = checked_int(row["selected"], below=puzzle.size**2)
    game.token = str(row["token"])
    game.noting = bool(row["noting"])
    game.tool = checked_int(row["tool"])
    game.seconds = checked_seconds(row["seconds"])
    game.hints_used = checked_int(row["hints"])
    game.hinted_position = checked_int(row["hinted_position"])
    game.faultless = bool(row["faultless"])
    return game


def read_history(game: Game, move_texts: list[str], place: int) -> None:
    """Load moves into the game's history. One that makes no sense is left out."""
    done = 0
    for number, text in enumerate(move_texts):
        with suppress(*DECODE_ERRORS):
            if move := checked_writes(game.puzzle, json.loads(text)):
                game.history.record(move)
                done += number < place
    game.history.place = done


def checked_int(value: object, below: float = inf) -> int:
    """Return the value if it is an integer from 0 up to `below`, or raise ValueError."""
    if not isinstance(value, int) or not 0 <= value < below:
        raise ValueError(value)
    return value


def checked_seconds(value: object) -> float:
    """Return the value if it is a possible time, or raise ValueError."""
    if not isinstance(value, float) or not 0 <= value < inf:
        raise ValueError(value)
    return value


def checked_spec(row: Row) -> PuzzleSpec:
    sizes = KINDS[row["kind"]].sizes
    return PuzzleSpec(row["kind"], sizes[sizes.index(row["size"])], Level(row["level"]))


def checked_writes(puzzle: Puzzle, stored: Iterable[Any]) -> Move:
    layers, grid = {layer.stored: layer for layer in kind_of(puzzle).layers}, puzzle.grid
    writes = ((layers[name], place, value) for name, place, value in stored)
    return tuple(
        Write(
            layer,
            checked_int(place, layer.places(grid)),
            checked_int(value, layer.highest(grid) + 1),
        )
        for layer, place, value in writes
    )


def _read_run(text: str, cells: int) -> Run:
    """Decode a Rush run. A missing field takes its default, and an unknown one is dropped."""
    stored: dict[str, Any] = dict(json.loads(text))
    run = Run()
    for name in stored.keys() & {field.name for field in fields(Run)}:
        default, value = getattr(run, name), stored[name]
        if not isinstance(
            value, int | float if isinstance(default, int | float) else type(default)
        ):
            raise TypeError(name)
        for number in value if isinstance(value, list) else ():
            checked_int(number)
        setattr(run, name, value)
    if run.daily:
        date.fromisoformat(run.daily)
    if len(run.struck) not in (0, cells) or any(cell >= cells for cell in run.chain):
        raise ValueError(text)
    return run
