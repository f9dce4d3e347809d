import json
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from game.board.state import Game
from game.progress.journey import ALL_PUZZLES
from game.storage.folders import data_folder
from game.storage.store import FILE_NAME, Store
from tests.shared_data import shared_file
from tests.storage.samples import run_sql

ROOT = Path(__file__).parents[2]
COUNTS = "solved", "best_streak", "in_progress", "rush_runs"


@pytest.fixture
def path():
    data_folder().mkdir(parents=True, exist_ok=True)
    return data_folder() / FILE_NAME


def counts(outcome):
    assert outcome.status == 0
    return [json.loads(outcome.out)[name] for name in COUNTS]


def test_a_new_player_has_done_nothing(cli):
    assert counts(cli("records", "--json")) == [0, 0, 0, 0]
    assert cli("records").out.startswith("Solved       0, with 0 stars\n")


def test_it_tells_of_an_earlier_release_too(cli, path):
    shutil.copyfile(ROOT / "tests/storage/formats/1.sqlite3", path)
    assert counts(cli("records", "--json")) == [4, 2, 3, 2]
    lines = [" ".join(line.split()) for line in cli("records").out.splitlines()]
    assert "Rush 2 runs; best under the earlier rules 1,250" in lines
    assert "Kurodoku 9×9 beyond 1 1 – 1:30:00" in lines


def test_a_run_from_format_2_is_closed_and_its_board_is_kept(cli, path):
    shutil.copyfile(shared_file("history-format-2.sqlite3"), path)
    told = json.loads(cli("records", "--json").out)
    names = "rush_runs", "rush_best", "earlier_rush_best", "in_progress"
    assert [told[name] for name in names] == [4, None, 7460, 3]


def test_damage_is_reported_apart_from_the_result_and_repaired(cli, path):
    shutil.copyfile(ROOT / "tests/storage/formats/1.sqlite3", path)
    Store(path.parent, pytest.fail).close()
    path.write_bytes(b"not a database")
    outcome = cli("records", "--json")
    assert counts(outcome) == [4, 2, 3, 2]
    assert "come back from a backup" in outcome.err
    assert cli("records").err == ""


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (
            lambda path: path.write_bytes(b"not a database" * 500),
            "cannot be read and have no backup",
        ),
        (lambda path: run_sql(path, "PRAGMA user_version = 200"), "from a newer Renzoku"),
        (Path.mkdir, "cannot be read: "),
    ],
    ids=["damaged", "newer", "refused by the system"],
)
def test_a_file_that_cannot_be_read_gives_its_cause_and_no_figures(cli, path, make, cause):
    make(path)
    outcome = cli("records", "--json")
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err


def test_it_does_not_load_pygame():
    script = "import sys, game.cli; game.cli.main(['records']); sys.exit('pygame' in sys.modules)"
    assert not subprocess.run([sys.executable, "-c", script], cwd=ROOT, timeout=60).returncode


def test_a_puzzle_of_the_journey_counts_there_too(cli):
    stage = ALL_PUZZLES[1]
    with closing(Store(data_folder(), print)) as store:
        store.records.finish(Game(stage.puzzle, stage.spec.level))
    told = json.loads(cli("records", "--json").out)
    assert (told["solved"], told["journey_solved"], told["journey_stars"]) == (1, 1, 3)
    assert "Journey      1 of 96, with 3 stars" in cli("records").out
