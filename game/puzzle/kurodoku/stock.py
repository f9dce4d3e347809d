"""Puzzles made ahead of time, so that a player need not wait for the first ones.

The files in `stocked/` are written by tools/make_stock.py.
"""

from functools import lru_cache
from pathlib import Path

from game.puzzle.model import Level

FOLDER = Path(__file__).with_name("stocked")


def path_of(size: int, level: Level) -> Path:
    return FOLDER / f"{size}-{level}.jsonl"


@lru_cache(maxsize=1)  # a player who is waiting for a puzzle asks on every frame
def ids(size: int, level: Level) -> list[str]:
    return path_of(size, level).read_text(encoding="utf-8").splitlines()
