"""Reads the puzzles that the technique lessons work on, from `examples.jsonl`."""

import json
from pathlib import Path
from typing import NamedTuple

FILE = Path(__file__).with_name("examples.jsonl")


class Example(NamedTuple):
    puzzle: str  # JSON with a puzzle that the techniques finish
    hidden: str  # any given that is left out, so that they stall


def _read_examples() -> dict[str, list[Example]]:
    examples: dict[str, list[Example]] = {}
    for line in FILE.read_text(encoding="utf-8").splitlines():
        record = json.loads(line)
        examples.setdefault(record["lesson"], []).append(Example(line, record.get("hidden", "")))
    return examples


EXAMPLES = _read_examples()  # by lesson
