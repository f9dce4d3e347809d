"""What `solve` prints about one puzzle, for people or as JSON."""

import json
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from game.cli import draw_renzoku
from game.puzzle.grid import Grid, digits_in
from game.puzzle.hints import Hint, Reason
from game.puzzle.kinds import id_of, kind_of
from game.puzzle.model import Marks, Puzzle, Verdict
from game.puzzle.phrases import listed

_DRAWINGS: dict[str, Callable[[Any, Marks], list[str]]] = {"renzoku": draw_renzoku.draw}


class Report(NamedTuple):
    puzzle: Puzzle
    verdict: Verdict
    steps: list[Hint] | None


def as_text(report: Report) -> str:
    puzzle, verdict, steps = report
    finding = verdict.fault or f"one solution, level {verdict.level}"
    lines = [id_of(puzzle), f"{puzzle.size}×{puzzle.size} {kind_of(puzzle).title}: {finding}"]
    draw = _DRAWINGS[puzzle.kind]
    for marks in verdict.solutions or [puzzle.start]:
        lines += draw(puzzle, marks)
    if len(verdict.solutions) > 1:
        first, second = verdict.solutions
        cells = dict.fromkeys(map(puzzle.cell_of, first.writes_to_reach(second)))
        lines.append(f"These two differ in {listed(map(puzzle.grid.name, cells))}.")
    for number, hint in enumerate(steps or (), 1):
        lines += _step_lines(number, hint)
    return "\n".join(lines) + "\n"


def as_json(report: Report) -> str:
    puzzle, verdict, steps = report
    record: dict[str, object] = {
        "id": id_of(puzzle),
        "kind": puzzle.kind,
        "size": puzzle.size,
        "solutions": len(verdict.solutions),
    }
    if not verdict.fault:
        digits = verdict.solutions[0].digits
        record["difficulty"] = verdict.level
        record["digits"] = ["".join(str(digits[c]) for c in row.cells) for row in puzzle.grid.rows]
    if steps is not None:
        record["steps"] = [_step_record(puzzle.grid, hint) for hint in steps]
    return json.dumps(record)


def _said(hint: Hint) -> str:
    return f"{hint.text} {hint.conclusion}"


def _step_lines(number: int, hint: Hint) -> Iterator[str]:
    """The reasoning in the order that it runs, numbered on its first line."""
    sentences = [*(reason.text for reason in hint.because), _said(hint)]
    for index, sentence in enumerate(sentences):
        yield f"{'' if index else f'{number}.':>3} {sentence}"


def _step_record(grid: Grid, hint: Hint) -> dict[str, object]:
    write = hint.move[0]
    return {
        "cell": grid.name(write.place),
        "digit": write.value,
        "technique": hint.technique,
        "text": _said(hint),
        "because": [_reason_record(grid, reason) for reason in hint.because],
    }


def _reason_record(grid: Grid, reason: Reason) -> dict[str, object]:
    removes = {} if reason.supposed else reason.removes
    return {
        "technique": reason.technique,
        "text": reason.text,
        "removes": {grid.name(cell): digits_in(removes[cell]) for cell in sorted(removes)},
    }
