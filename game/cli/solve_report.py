"""Formats the result of `solve` for one puzzle, as text or as JSON."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from game.puzzle.grid import Grid, digits_in
from game.puzzle.kinds import credit_of, id_of, kind_of
from game.puzzle.model import Puzzle, Verdict
from game.puzzle.teaching.hints import Hint, Reason
from game.puzzle.teaching.phrases import listed


class Report(NamedTuple):
    """A puzzle, the solver's verdict, and the hints if --steps asked for them."""

    puzzle: Puzzle
    verdict: Verdict
    steps: list[Hint] | None


def as_text(report: Report) -> str:
    puzzle, verdict, steps = report
    finding = verdict.fault or f"one solution, level {verdict.level}"
    lines = [id_of(puzzle), f"{puzzle.size}×{puzzle.size} {kind_of(puzzle).title}: {finding}"]
    if credit := credit_of(puzzle):
        lines.append(credit)
    for marks in verdict.solutions or [puzzle.start]:
        lines += kind_of(puzzle).terminal.draw(puzzle, marks)
    if len(verdict.solutions) > 1:
        first, second = verdict.solutions
        cells = sorted({*map(puzzle.cell_of, first.writes_to_reach(second))})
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
        record["difficulty"] = verdict.level
        record |= kind_of(puzzle).terminal.solution_record(puzzle, verdict.solutions[0])
    if steps is not None:
        record["steps"] = [_step_record(puzzle, hint) for hint in steps]
    return json.dumps(record)


def _hint_text(hint: Hint) -> str:
    return f"{hint.text} {hint.conclusion}"


def _step_lines(number: int, hint: Hint) -> Iterator[str]:
    """A line for the goal of a hint's Why?, for each of its steps, and for the hint itself."""
    goal = [f"Goal: {hint.result}."] if hint.because and hint.result else []
    sentences = [*goal, *(reason.text for reason in hint.because), _hint_text(hint)]
    for index, sentence in enumerate(sentences):
        yield f"{'' if index else f'{number}.':>3} {sentence}"


def _step_record(puzzle: Puzzle, hint: Hint) -> dict[str, object]:
    grid = puzzle.grid
    return {
        **kind_of(puzzle).terminal.move_record(grid, hint.move),
        "technique": hint.technique,
        "text": _hint_text(hint),
        "because": [_reason_record(grid, reason) for reason in hint.because],
    }


def _reason_record(grid: Grid, reason: Reason) -> dict[str, object]:
    removes = {} if reason.supposed else reason.removes
    return {
        "technique": reason.technique,
        "text": reason.text,
        "removes": {grid.name(cell): digits_in(removes[cell]) for cell in sorted(removes)},
    }
