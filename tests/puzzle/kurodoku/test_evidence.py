"""A hint's words and cases leave a doubting reader no gap."""

import json

import pytest

from game.puzzle import engine
from game.puzzle.bits import mask_of
from game.puzzle.kurodoku import text
from game.puzzle.kurodoku.hinting.display import reason_for
from game.puzzle.kurodoku.hinting.reasons import concluded
from game.puzzle.kurodoku.ladder import apply_until_stalled
from game.puzzle.kurodoku.original import original
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.table import OBVIOUS, TECHNIQUES
from game.puzzle.layers import SHADED, Layer
from game.puzzle.model import Write
from tests.puzzle.kurodoku.boards import ORIGINAL, marks_of

PUZZLE, SOLUTION = original(), marks_of(ORIGINAL)
CELLS = {PUZZLE.grid.name(cell): cell for cell in PUZZLE.grid.cells}
TARGETS = PUZZLE.start.after(Write(Layer.SHADING, arrow.target, SHADED) for arrow in PUZZLE.arrows)


def with_true(digits="", shading=""):
    """The original with its arrows followed, and the true marks of these cells."""
    return TARGETS.after(
        Write(layer, CELLS[name], SOLUTION[layer][CELLS[name]])
        for layer, names in ((Layer.DIGITS, digits), (Layer.SHADING, shading))
        for name in names.split()
    )


def told(name, marks, cell, puzzle=PUZZLE):
    """What a technique says of the subject at a cell."""
    position = apply_until_stalled(Position.of(puzzle, marks), OBVIOUS)
    technique = next(one for one in TECHNIQUES if one.name == name)
    found = next(one for one in technique.find(position) if one.subject & mask_of([CELLS[cell]]))
    return reason_for(name, position, found)


def cases(reason):
    return [way.text for way in reason.ways]


def test_every_size_that_a_group_cannot_have_is_accounted_for():
    reason = told("group shape", with_true("r1c8", "r2c9"), "r3c9")
    assert "two or four cells" in reason.text and "covers r4c9 and lies beside r5c9" in reason.text
    one, three = cases(reason)[2:4]
    assert "one cell: the arrow in r3c8 would be 1, but column 8 already has a 1" in one
    assert "cannot be r3c9, r4c8 and r4c9: shaded r5c8" in three


def test_a_place_that_only_another_arrow_forbids_is_the_one_shown():
    reason = told("arrow digit", with_true("r1c3", "r2c2 r3c1 r4c3 r4c4"), "r4c2")
    near_misses = "The group cannot be r2c3, r2c4, r3c2 and r3c3: the 3 in r1c3 counts its cells."
    assert near_misses in cases(reason)


def test_a_group_is_named_after_the_cell_that_the_arrow_points_at():
    assert "the group at r3c2" in told("arrow digit", with_true("", "r3c3"), "r4c2").text


def test_a_whisper_is_offered_no_digit_of_a_renban():
    givens = ["230000000", "000002400", *["000000000"] * 6, "080000000"]
    record = {"kind": "kurodoku", "size": 9, "givens": givens, "arrows": {"r1c1": ["E"]}}
    puzzle = text.read_json(json.dumps(record | {"shaded": ["r1c2", "r2c2"]}))
    reason = told("group digits", puzzle.start, "r2c2", puzzle)
    assert "it is a whisper" in reason.text
    assert "r2c2 can only be 8 or 9, and column 2 already has an 8" in reason.text


@pytest.mark.soak
def test_a_what_if_that_ends_without_a_twin_gives_the_size_and_the_twins_that_tempt():
    steps = (step for hint in engine.hints_to_finish(PUZZLE) for step in hint.because)
    end = next(step for step in steps if step.text.startswith("Contradiction"))
    assert "has one cell, by the 1 in r1c8" in end.text
    assert any(case.startswith("Its twin cannot be") for case in cases(end))


def test_cases_are_not_shown_twice_running():
    step = told("group shape", with_true("r1c8", "r2c9"), "r3c9")
    once, again = concluded(step, Position.of(PUZZLE, TARGETS), 0, [step, step]).because
    assert once.ways and not again.ways


@pytest.fixture
def shaded_in_full():
    return PUZZLE.start.after(
        write
        for write in PUZZLE.start.writes_to_reach(SOLUTION)
        if write.layer is Layer.SHADING or any(arrow.cell == write.place for arrow in PUZZLE.arrows)
        if not write.layer.on_edges
    )


def test_many_outlines_round_the_same_twins_are_summed_up(shaded_in_full):
    position = apply_until_stalled(Position.of(PUZZLE, shaded_in_full), OBVIOUS)
    technique = next(one for one in TECHNIQUES if one.name == "twins first")
    found = max(technique.find(position), key=lambda one: one.ways)
    reason = reason_for(technique.name, position, found)
    ways = [case for case in cases(reason) if "could be" in case]
    assert found.ways > 12 and len(ways) <= 9
    assert any("outlines within the lit cells" in case for case in ways)
