import json

import pytest

from tests.ids import SOUND
from tests.puzzle.kurodoku.boards import EASY_SIX, ORIGINAL, SIX, clues
from tests.puzzle.kurodoku.checker import broken_rules


@pytest.mark.soak
def test_the_original_is_solved_and_credited(cli):
    status, out, _ = cli("solve", "kurodoku-original")
    assert status == 0
    assert "yttrio and Malrog" in out
    assert "Solution code: 759361735" in out
    record = json.loads(cli("solve", "--json", "kurodoku-original").out)
    assert (record["solutions"], record["difficulty"], record["code"]) == (1, "beyond", "759361735")
    assert broken_rules(json.loads(record["id"]), record) == set()
    assert {key: record[key] for key in ORIGINAL} == ORIGINAL


def test_the_drawing_shows_walls_shading_givens_and_arrows(cli):
    assert cli("solve", EASY_SIX).out.splitlines()[1:6] == [
        "6×6 Kurodoku: one solution, level easy",
        "+-----+-----+-----+-----+-----+-----+",
        "|  1  |#[3]# #[4]#   6    #5#   #2# |",
        "+     +-----+-----+-----+-----+     +",
        "| #5# |  2     6   #[3]#  [4] |  1  |  r2c2 N NE SW W, r2c6 SW",
    ]


def test_the_steps_lead_to_the_solution(cli):
    record = json.loads(cli("solve", "--json", "--steps", EASY_SIX).out)
    assert {key: record[key] for key in SIX} == SIX
    rows = {"digits": json.loads(EASY_SIX)["givens"], "shading": ["." * 6] * 6}
    board = {key: [list(row) for row in value] for key, value in rows.items()}
    for mark in (mark for step in record["steps"] for mark in step["marks"]):
        match mark:
            case {"cell": name, "digit": digit}:
                board["digits"][int(name[1]) - 1][int(name[3]) - 1] = str(digit)
            case {"cell": name, "shade": shade}:
                board["shading"][int(name[1]) - 1][int(name[3]) - 1] = "#" if shade else "."
            case _:
                a, b = (SIX["regions"][int(at[1]) - 1][int(at[3]) - 1] for at in mark["edge"])
                assert mark["wall"] is (a != b)
    assert all(["".join(row) for row in board[key]] == SIX[key] for key in board)


@pytest.mark.soak
def test_a_generated_puzzle_is_at_its_level(cli):
    made = cli("generate", "--kind", "kurodoku", "--difficulty", "medium", "--seed", 1).out
    record = json.loads(cli("solve", "--json", made).out)
    assert (record["id"], record["size"], record["difficulty"]) == (made.strip(), 6, "medium")


def test_a_file_may_mix_kinds_and_forms_and_a_bad_puzzle_stops_nothing(cli, tmp_path):
    off_grid = json.dumps(clues(arrows={"r1c1": ["N"]}))
    pretty = json.dumps(json.loads(EASY_SIX), indent=4)
    path = tmp_path / "mixed.txt"
    path.write_text("\n".join([off_grid, EASY_SIX[:-9], SOUND, pretty]))
    status, out, err = cli("solve", "--json", path)
    assert status == 2
    assert [json.loads(line)["id"] for line in out.splitlines()] == [SOUND, EASY_SIX]
    first, second = err.splitlines()
    assert "line 1: The N arrow in r1c1" in first
    assert "line 2: The JSON is broken" in second


@pytest.mark.sample(1)
@pytest.mark.parametrize("options", [[], ["--json"]])
def test_several_solutions_have_status_1(cli, options):
    assert cli("solve", *options, json.dumps(clues(givens=SIX["digits"]))).status == 1
