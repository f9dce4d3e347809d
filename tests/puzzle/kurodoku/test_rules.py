import json
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.puzzle import engine
from game.puzzle.kurodoku.rules import conflicts, missing
from game.puzzle.kurodoku.shapes import placements
from game.puzzle.layers import JOIN, SHADED, UNSHADED, WALL, Layer
from game.puzzle.model import Write
from tests.puzzle.kurodoku.boards import EASY_SIX, SEVEN, SIX, clues, marks_of, puzzle_of, sketch
from tests.puzzle.kurodoku.checker import broken_rules
from tests.sampling import sampled
from tests.shared_data import records

ROW = "11-12-13-14-15-16-17-18-19"
BOX = "13-12-11-21-22-23-33-32-31"
FLOOR = " ".join(f"1{column}-2{column}" for column in range(1, 10))
DOMINOES = {"shading": "##.##. ......", "joins": ROW}
SOLVED = [
    (json.loads(EASY_SIX), SIX),
    (clues(7, arrows={"r1c3": ["S", "W"], "r3c6": ["NE", "W", "NW"], "r6c1": ["N"]}), SEVEN),
]


def found(arrows=None, size=9, **marks):
    puzzle = puzzle_of(clues(size, arrows=arrows or {}))
    return conflicts(puzzle, sketch(puzzle, **marks))


@pytest.mark.parametrize(
    ("rule", "words", "board"),
    [
        ("K1", "piece at r1c1 has 10", {"joins": f"{ROW}-29"}),
        ("K1", "1 cell walled in at r1c1", {"walls": "12-11-21"}),
        ("K1", "inside the joined piece", {"joins": "11-12-22-21", "walls": "11-21"}),
        ("K1", "inside the region", {"size": 6, "walls": "13-14 23-24 21-31 22-32 23-33 11-12"}),
        ("K2", "Row 1 has the digit 3 twice", {"digits": "3?3"}),
        ("K2", "Column 1", {"digits": "3 3"}),
        ("K2", "piece at r1c1", {"digits": "3 ?3", "joins": "11-12-22"}),
        ("K2", "region at r1c1", {"digits": "3 ?3", "joins": BOX}),
        ("K3", "has 3", {"shading": "#.#.#", "walls": FLOOR}),
        ("K3", "piece at r1c1 has 3", {"shading": "#.#.# .?.?.", "joins": ROW[:14]}),
        ("K3", "has one", {"shading": "#........", "joins": ROW}),
        ("K3", "has none", {"shading": ".........", "joins": ROW}),
        ("K4", "r1c1 and r1c3 differ in size", {"shading": "#.##", "joins": ROW}),
        ("K4", "in shape", {"shading": "##.###. #.....? .", "joins": "21-11-12-13-14-15-16"}),
        ("K4", "no room for its twin", {"shading": "#####"}),
        ("K5", "between r1c1 and r1c2", {"shading": "##", "walls": "11-12"}),
        ("K5", "between r1c1 and r2c1", {"shading": "# #", "joins": ROW}),
        ("K6", "never shaded", {"arrows": {"r1c1": ["E"]}, "shading": "#"}),
        ("K6", "r2c2 is unshaded", {"arrows": {"r1c1": ["SE"]}, "shading": "? ?."}),
        ("K6", "has 2 cells", {"arrows": {"r1c1": ["E"]}, "digits": "1", "shading": "?##"}),
        ("K6", "has 1 cell", {"arrows": {"r1c1": ["E"]}, "digits": "2", "shading": "?#. ?."}),
        ("K8", "neither a renban", {"digits": "13", "shading": "##. .."}),
        ("K8", "can be the whisper", {"digits": "12?45", **DOMINOES}),
        ("K8", "can be the renban", {"digits": "16?27", **DOMINOES}),
        ("K8", "at least 4 apart", {"size": 7, "digits": "14", "shading": "##. .."}),
    ],
)
def test_a_broken_rule_is_named(rule, words, board):
    broken = found(**board)
    assert {conflict.rule for conflict in broken} == {rule}
    assert any(words in conflict.text for conflict in broken)
    assert all(conflict.cells and len(conflict.text) < 200 for conflict in broken)


def test_arrows_never_add_up():
    broken = found({"r1c1": ["E", "S"]}, digits="2", shading="?#. #. .")
    assert [conflict.rule for conflict in broken] == ["K7", "K7"]


def test_the_offending_wall_is_marked():
    (conflict,) = found(shading="##", walls="11-12")
    assert (conflict.cells, conflict.edges) == ({0, 1}, {0})


@pytest.mark.parametrize(
    "board",
    [
        pytest.param(
            {"shading": "###.###. #.....#. .?????.", "joins": "21-11-12-13-14-15-16-17-27"},
            id="mirrored twins",
        ),
        pytest.param({"shading": "#. .#. ?.", "joins": "11-12-22"}, id="twins at a corner"),
        pytest.param({"shading": "# ?#", "joins": ROW}, id="regions' groups at a corner"),
        pytest.param(
            {"arrows": {"r1c1": ["E", "SE"]}, "digits": "2", "shading": "?#. .#. ?."},
            id="two arrows at one group",
        ),
        pytest.param(
            {"arrows": {"r2c1": ["N"]}, "digits": "? 1", "shading": "#.", "joins": ROW},
            id="an arrow into another region",
        ),
        pytest.param({"digits": "21?49", **DOMINOES}, id="a renban and a whisper"),
        pytest.param({"size": 6, "digits": "14", "shading": "##. .."}, id="a smaller whisper"),
        pytest.param({"shading": "#?#.#", "joins": ROW}, id="groups that may yet meet"),
        pytest.param({"digits": "13", "shading": "##"}, id="a renban that may yet grow"),
    ],
)
def test_what_is_allowed(board):
    assert found(**board) == []


def test_there_are_nine_shapes():
    shapes = {place.shape for place in placements(puzzle_of(clues(9)).grid)}
    assert Counter(map(len, shapes)) == {1: 1, 2: 1, 3: 2, 4: 5}


def part_of(puzzle, solution, rng):
    """A board with some share of each layer of the solution."""
    shares = {layer: rng.choice([0, 0.3, 0.6, 0.8, 0.95, 1]) for layer in Layer}
    writes = puzzle.start.writes_to_reach(solution)
    return puzzle.start.after(write for write in writes if rng.random() < shares[write.layer])


@settings(max_examples=sampled(40, 300))
@given(st.sampled_from(SOLVED), st.randoms(use_true_random=True))
def test_no_part_of_a_solution_is_coral(solved, rng):
    puzzle = puzzle_of(solved[0])
    assert conflicts(puzzle, part_of(puzzle, marks_of(solved[1]), rng)) == []


def test_no_part_of_a_reference_solution_is_coral():
    rng = Random(1)
    for record in records("kurodoku-solved.jsonl"):
        puzzle, solution = puzzle_of(record["puzzle"]), marks_of(record["solution"])
        assert engine.is_solved(puzzle, solution)
        for _ in range(sampled(3, 25)):
            assert conflicts(puzzle, part_of(puzzle, solution, rng)) == []


@pytest.mark.parametrize("solution", [SIX, SEVEN])
def test_a_changed_grid_is_solved_just_when_the_checker_says_so(solution):
    size, rng, seen = len(solution["digits"]), Random(2), set()
    puzzle = puzzle_of(clues(size))
    for _ in range(sampled(150, 400)):
        key = rng.choice(list(solution))
        signs = list("".join(solution[key]))
        a, b = rng.sample(range(size * size), 2)
        if key == "digits":
            signs = [{signs[a]: signs[b], signs[b]: signs[a]}.get(sign, sign) for sign in signs]
        else:
            signs[a], signs[b] = signs[b], rng.choice([signs[a], signs[b]])
        changed = solution | {key: ["".join(signs[n::][:size]) for n in range(0, size**2, size)]}
        broken = broken_rules(clues(size), changed)
        assert engine.is_solved(puzzle, marks_of(changed)) == (not broken), changed
        seen |= broken
    assert seen == {"K1", "K2", "K3", "K4", "K5", "K8"}


def without(marks, layer, value):
    return marks.having(**{layer: tuple(0 if mark == value else mark for mark in marks[layer])})


@pytest.mark.parametrize("unmarked", [WALL, JOIN])
def test_walls_or_joins_will_do_and_unshaded_marks_are_not_needed(unmarked):
    marks = without(without(marks_of(SIX), Layer.EDGES, unmarked), Layer.SHADING, UNSHADED)
    assert engine.is_solved(puzzle_of(clues()), marks)


def test_it_says_what_is_missing():
    puzzle, solved = puzzle_of(clues()), marks_of(SIX)
    assert missing(puzzle, without(solved, Layer.DIGITS, 1)) == "6 cells left to fill."
    assert "Walls are missing" in missing(puzzle, solved.having(edges=puzzle.start.edges))
    assert "shading" in missing(puzzle, without(solved, Layer.SHADING, SHADED))
    assert "region at r4c6" in missing(puzzle, solved.after([Write(Layer.SHADING, 34, 0)]))
