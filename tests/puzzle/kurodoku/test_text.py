import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.puzzle.kurodoku.text import read_json, solution_code, solution_rows, write_json
from game.puzzle.model import PuzzleError
from tests.puzzle.kurodoku.boards import EASY_SIX, SIX, clues, marks_of, puzzle_of
from tests.sampling import sampled


def test_the_id_is_one_fixed_line_however_the_puzzle_was_written():
    assert write_json(read_json(EASY_SIX.swapcase())) == EASY_SIX
    loose = clues(
        shaded=["r6c6", "r1c1"],
        borders=[["r5c1", "r4c1"], ["r4c1", "r5c1"]],
        arrows={"r3c3": ["w", "n"], "r2c2": []},
        title="Mine",
    ) | {"size": "6"}
    assert write_json(puzzle_of({"puzzle": loose})) == (
        '{"kind":"kurodoku","size":6,"givens":["000000","000000","000000","000000","000000",'
        '"000000"],"arrows":{"r3c3":["N","W"]},"borders":[["r4c1","r5c1"]],'
        '"shaded":["r1c1","r6c6"]}'
    )


def test_a_solution_as_rows_and_as_a_code():
    puzzle = read_json(EASY_SIX)
    assert solution_rows(puzzle, marks_of(SIX)) == SIX
    assert solution_code(puzzle, marks_of(SIX)) == "423" + "536"


def first_row(row):
    return {"givens": [row, *["000000"] * 5]}


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"arrows": {"r1c4": ["NE"]}}, "NE arrow in r1c4 points off the grid"),
        ({"arrows": {"r2c2": ["S"]}, "shaded": ["r2c2"]}, "r2c2 has an arrow"),
        ({"borders": [["r1c6", "r2c1"]]}, "r1c6 and r2c1, which share no side"),
        ({"borders": [["r1c1"]]}, "a wall is like"),
        ({"border": []}, 'Should it be "borders"'),
        ({"arrows": {"r2c2": ["up"]}}, 'r2c2 points "up"'),
        ({"arrows": {"r2c2": "NE"}}, "r2c2 .* must be a list"),
        ({"arrows": {"r2c2": ["S"], "R2C2": ["N"]}}, '"r2c2" twice'),
        ({"arrows": {"r2c2": ["S"], "r3c2": ["E"]}}, "clash.*r3c2"),
        ({"shaded": ["r7c1"]}, "r7c1, which is off"),
        ({"shaded": ["b2"]}, '"b2"'),
        ({"kind": "sudoku"}, '"kind" is "sudoku"'),
        ({"size": 5}, "from 6 to 9"),
        ({"givens": ["000000"]}, "1 row"),
        (first_row("000"), "row 1"),
        (first_row("007000"), "r1c3"),
        (first_row("400004"), "clash. Row 1"),
    ],
)
def test_a_fault_is_named_with_its_place(keys, words):
    with pytest.raises(PuzzleError, match=words):
        puzzle_of(clues(**keys))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"kind" "kurodoku"}', "broken at column 9"),
        ('{\n"size": 6\n"kind": 1}', "line 3, column 1"),
        (EASY_SIX[:-1], "ends too soon"),
        ("[" * 100_000, "nested too deeply"),
        ('{"size": ' + "9" * 5000 + "}", "too long"),
        ("[]", "JSON object"),
        ('{"kind": "kurodoku", "size": 6}', 'no "givens" or "arrows"'),
    ],
    ids=lambda value: value[:20],
)
def test_broken_json(text, words):
    with pytest.raises(PuzzleError, match=words):
        read_json(text)


WORDS = st.sampled_from(["r1c1", "r1c2", "r0c9", "S", "000000", "\ud800"]) | st.text(max_size=6)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=8,
)


@settings(max_examples=sampled(20, 200))
@given(st.sampled_from([*clues(), "borders", "shaded", "puzzle"]), VALUES)
def test_any_value_gives_a_puzzle_or_a_message(key, value):
    with suppress(PuzzleError):
        puzzle = read_json(json.dumps(clues() | {key: value}))
        assert read_json(write_json(puzzle)) == puzzle
