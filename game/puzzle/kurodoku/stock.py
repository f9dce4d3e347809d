"""Puzzles made ahead of time, so that a player need not wait for the first ones.

Each file in `stocked/` is the output of

    python main.py generate --kind kurodoku --size N --difficulty D --count 10 --seed stock

saved as N-D.jsonl.
"""

from functools import lru_cache
from pathlib import Path

from game.puzzle.kurodoku.model import Kurodoku
from game.puzzle.kurodoku.text import read_json
from game.puzzle.model import Level

FOLDER = Path(__file__).with_name("stocked")


@lru_cache(maxsize=1)  # a player who is waiting for a puzzle asks on every frame
def puzzles(size: int, level: Level) -> list[Kurodoku]:
    lines = (FOLDER / f"{size}-{level}.jsonl").read_text(encoding="utf-8").splitlines()
    return [read_json(line) for line in lines]
