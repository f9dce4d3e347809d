"""The `history` and `review` commands."""

import csv
import json
import shutil
from datetime import datetime

import pytest

from game.puzzle.kinds import id_of
from game.storage.store import FILE_NAME
from tests.review.games import Solver, eventful_game
from tests.storage.specimen import FORMATS


@pytest.fixture
def first_format(home):
    home.mkdir(exist_ok=True)
    shutil.copyfile(FORMATS / "1.sqlite3", home / FILE_NAME)


def test_a_new_player_has_a_header_and_nothing_to_review(cli):
    assert cli("history") == (0, "finished,kind,size,difficulty,seconds,hints,stars,id\n", "")
    assert cli("history", "--json") == (0, "", "")
    assert cli("review") == (2, "", "renzoku: There is no solve 1: you have solved 0 games.\n")


def test_history_lists_the_latest_first_and_earlier_solves_without_a_date(cli, first_format):
    player = Solver()
    puzzle_id = id_of(player.game.puzzle)
    player.finish()
    latest, *earlier = rows = [
        json.loads(line) for line in cli("history", "--json").out.splitlines()
    ]
    assert (latest["id"], latest["difficulty"], latest["stars"]) == (puzzle_id, "easy", 3)
    assert datetime.fromisoformat(latest["finished"]).tzinfo
    assert [row["finished"] for row in earlier] == [None] * 4
    as_text = [{key: "" if v is None else str(v) for key, v in row.items()} for row in rows]
    assert list(csv.DictReader(cli("history").out.splitlines())) == as_text


def test_review_gives_the_moments(cli):
    eventful_game()
    Solver(seed=2).finish()
    assert "A smooth solve" in cli("review").out
    assert "00:08  Stuck for 1:00. The simplest move was in r" in cli("review", 2).out
    record = json.loads(cli("review", 2, "--json").out)
    assert list(record) == ["id", "seconds", "moves", "moments"]
    assert [moment["kind"] for moment in record["moments"]] == ["stall", "slip", "hint"]
    assert list(record["moments"][0]) == ["kind", "at", "seconds", "cell", "technique", "text"]


def test_a_solve_whose_moves_were_not_kept_says_so(cli, first_format):
    assert cli("review") == (1, "", "renzoku: The moves of that game were not kept.\n")


@pytest.mark.parametrize("number", ["0", "-1", "five", "5", "9" * 30])
def test_a_number_that_names_no_solve_is_refused(cli, first_format, number):
    status, out, error = cli("review", number)
    assert (status, out, error.count("\n"), "Unexpected" in error) == (2, "", 1, False)
