from datetime import date

import pytest

from game import __version__
from game.cli.puzzle_argument import PuzzleArgument
from game.progress.journey import ALL_PUZZLES
from game.puzzle import engine
from game.puzzle.kinds import id_of
from game.puzzle.model import Level
from game.puzzle.renzoku.daily import daily
from game.puzzle.renzoku.text import read_id
from tests.ids import SOUND


def test_version_and_help(cli):
    assert cli("--version") == (0, f"renzoku {__version__}\n", "")
    status, out, _ = cli("--help")
    assert status == 0
    assert all(command in out for command in ("play", "generate", "solve", "daily"))


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (["dance"], "dance"),
        (["solve"], "PUZZLE"),
        (["solve", "absent\n.txt"], "neither a file nor a puzzle ID"),
        (["solve", "."], "folder"),
        (["solve", "4a:0,0"], "2 cells"),
        (["generate", "--size", "0"], "from 4 to 9"),
        (["generate", "--size", "big"], "'big' is not a whole number"),
        (["generate", "--count", "0"], "--count"),
        (["generate", "--count", "100001"], "100,000"),
        (["generate", "--difficulty", "beyond"], "beyond"),
        (["generate", "--kind", "chess"], "chess"),
        (["daily", "--date", "2025-02-30"], "YYYY-MM-DD"),
        (["play", "--size", "10"], "from 4 to 9"),
        (["play", "5ade#1"], "seed"),
        (["play", SOUND, "--seed", "0"], "--seed"),
    ],
)
def test_bad_arguments_get_one_line_and_status_2(cli, argv, cause):
    status, out, err = cli(*argv)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize(
    ("options", "count", "size", "level"),
    [([], 1, 5, "easy"), (["--size", 6, "--difficulty", "Medium", "--count", 3], 3, 6, "medium")],
)
def test_generate_makes_what_is_asked(cli, options, count, size, level):
    status, out, err = cli("generate", *options)
    puzzles = set(map(read_id, out.splitlines()))
    assert (status, len(puzzles), err) == (0, count, "")
    assert {(puzzle.size, engine.solve(puzzle).level) for puzzle in puzzles} == {(size, level)}


def test_generate_says_when_it_runs_out(cli):
    status, out, err = cli("generate", "--size", 4, "--difficulty", "hard", "--count", 200)
    assert (status, len(out.splitlines()), len(set(out.splitlines()))) == (1, 168, 168)
    assert "168 of 200" in err


@pytest.mark.parametrize("seed", ["0", "tuesday"])
def test_a_seed_repeats_its_puzzles(cli, seed):
    assert cli("generate", "--seed", seed) == cli("generate", "--seed", seed)
    assert cli("generate", "--seed", seed) != cli("generate", "--seed", "1")


def test_daily(cli):
    assert cli("daily", "--date", "2024-02-29") == (0, f"{id_of(daily(date(2024, 2, 29)))}\n", "")
    before, printed, after = date.today(), cli("daily").out, date.today()
    assert read_id(printed) in (daily(before), daily(after))


def test_daily_takes_a_level(cli):
    expected = f"{id_of(daily(date(2027, 1, 1), Level.MEDIUM))}\n"
    assert cli("daily", "--date", "2027-01-01", "--difficulty", "Medium") == (0, expected, "")
    assert cli("daily", "--difficulty", "beyond").status == 2


def test_the_journey_has_a_name_unless_a_file_has_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    named = PuzzleArgument("renzoku-journey").batch
    assert [entry.puzzle for entry in named] == [stage.puzzle for stage in ALL_PUZZLES]
    (tmp_path / "renzoku-journey").write_text(SOUND)
    assert [entry.puzzle for entry in PuzzleArgument("renzoku-journey").batch] == [read_id(SOUND)]
