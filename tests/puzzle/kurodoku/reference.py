"""The reference puzzles with their solutions, the original last."""

import json

from tests.puzzle.kurodoku.boards import marks_of, puzzle_of
from tests.shared_data import records, shared_file


def reference_puzzles():
    original = json.loads(shared_file("kurodoku-original.json").read_text(encoding="utf-8"))
    solved = [*records("kurodoku-solved.jsonl"), original]
    return [(puzzle_of(record["puzzle"]), marks_of(record["solution"])) for record in solved]


def sparse_puzzles():
    return [puzzle_of(record.get("puzzle", record)) for record in records("kurodoku-sparse.jsonl")]
