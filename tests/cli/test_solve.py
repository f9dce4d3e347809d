import json

import pytest

from game.cli.solve_report import Report, as_json
from game.puzzle import engine
from game.puzzle.grid import digit_set
from game.puzzle.layers import Layer
from game.puzzle.model import Write
from game.puzzle.renzoku.text import read_id
from game.puzzle.teaching.hints import Hint, Reason
from tests.ids import IMPOSSIBLE, SEVERAL, SOLUTION, SOUND
from tests.reading.forms import FORMS
from tests.shared_data import records

DRAWN = f"""\
{SOUND}
4×4 Renzoku: one solution, level easy
+-----------------+
| [1]• 2   4 • 3  |
|  •   •       •  |
|  2 • 3   1   4  |
|  •   •   •      |
|  3 • 4   2 • 1  |
|  •       •   •  |
|  4   1   3 • 2  |
+-----------------+

"""


def test_the_solution_is_drawn_with_its_dots(cli):
    assert cli("solve", SOUND) == (0, DRAWN, "")


@pytest.mark.parametrize("form", FORMS)
def test_every_form_is_an_argument(cli, form):
    assert cli("solve", form(SOUND)) == (0, DRAWN, "")


def test_json_of_a_loose_id(cli):
    assert json.loads(cli("solve", "--json", SOUND.lower()).out) == {
        "id": SOUND,
        "kind": "renzoku",
        "size": 4,
        "solutions": 1,
        "difficulty": "easy",
        "digits": SOLUTION,
    }


@pytest.mark.parametrize(
    ("puzzle", "count", "words"),
    [(IMPOSSIBLE, 0, "no solution"), (SEVERAL, 2, "several solutions")],
)
def test_an_unsound_puzzle_has_status_1_and_no_answer(cli, puzzle, count, words):
    status, out, _ = cli("solve", "--json", "--steps", puzzle)
    assert status == 1
    assert json.loads(out) == {"id": puzzle, "kind": "renzoku", "size": 4, "solutions": count}
    assert words in cli("solve", puzzle).out


def test_steps_fill_every_open_cell_with_its_digit(cli):
    steps = json.loads(cli("solve", "--json", "--steps", SOUND).out)["steps"]
    assert len(steps) == 15
    assert {"r1c1": 1} | {step["cell"]: step["digit"] for step in steps} == {
        f"r{row}c{column}": int(digit)
        for row, digits in enumerate(SOLUTION, 1)
        for column, digit in enumerate(digits, 1)
    }
    drawn = cli("solve", "--steps", SOUND).out
    assert all(step["text"] in drawn for step in steps)


def test_only_outright_eliminations_are_listed():
    removes = {1: digit_set([3, 4])}
    because = (
        Reason(technique="dot", text="A.", removes=removes, supposed=True),
        Reason(technique="fork", text="B.", removes=removes),
    )
    move = (Write(Layer.DIGITS, 1, 2),)
    hint = Hint(technique="single", text="C.", conclusion="D.", move=move, because=because)
    puzzle = read_id(SOUND)
    (step,) = json.loads(as_json(Report(puzzle, engine.solve(puzzle), [hint])))["steps"]
    assert step == {
        "cell": "r1c2",
        "digit": 2,
        "technique": "single",
        "text": "C. D.",
        "because": [
            {"technique": "dot", "text": "A.", "removes": {}},
            {"technique": "fork", "text": "B.", "removes": {"r1c2": [3, 4]}},
        ],
    }


def test_a_bad_puzzle_does_not_stop_the_others(cli, tmp_path):
    path = tmp_path / "puzzles.txt"
    path.write_text(f"Title\n4a:0,\n{SEVERAL}\n{SOUND}\n")
    status, out, err = cli("solve", "--json", path)
    assert status == 2
    assert [json.loads(line)["solutions"] for line in out.splitlines()] == [2, 1]
    assert err == f"renzoku: {path}, line 2: The ID lists 1 cell, but size 4 needs 16.\n"


def test_it_agrees_with_the_graded_puzzles(cli, tmp_path):
    expected = records("renzoku-graded.jsonl")
    path = tmp_path / "graded.txt"
    path.write_text("\n".join(record["id"] for record in expected))
    status, out, _ = cli("solve", "--json", path)
    assert status == 0
    for line, record in zip(out.splitlines(), expected, strict=True):
        assert json.loads(line).items() >= record.items()
