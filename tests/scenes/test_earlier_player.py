"""A player of format 1 keeps everything. What was there is read by plain SQL, before opening."""

import shutil
import sqlite3
from collections import defaultdict
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.puzzle.kinds import id_of
from game.puzzle.model import Level, PuzzleSpec
from game.scenes import routes
from game.storage.store import FILE_NAME
from tests.scenes.player import Player
from tests.shared_data import shared_file

KEPT = Path(__file__).parents[1] / "storage/formats/1.sqlite3"
TABLES = "solves", "scores", "lessons", "games"


@pytest.fixture(params=["specimen", "history"])
def opened(request, tmp_path):
    kept = KEPT if request.param == "specimen" else shared_file("history-format-1.sqlite3")
    with closing(sqlite3.connect(shutil.copyfile(kept, tmp_path / FILE_NAME))) as sql:
        sql.row_factory = sqlite3.Row
        assert sql.execute("PRAGMA user_version").fetchone()[0] == 1
        before = {table: sql.execute(f"SELECT * FROM {table}").fetchall() for table in TABLES}
    player = Player(routes.Records(), folder=tmp_path)
    yield player, before
    assert not player.session.notices


def test_every_solve_star_and_best_time(opened):
    player, before = opened
    by_order = defaultdict(list)
    for solve in before["solves"]:
        by_order[PuzzleSpec(solve["kind"], solve["size"], Level(solve["level"]))].append(solve)
    for order, solves in by_order.items():
        record = player.store.records.of(order)
        assert (record.solved, record.stars) == (len(solves), sum(s["stars"] for s in solves))
        assert record.best == min((s["seconds"] for s in solves if s["is_record"]), default=None)
    stars = sum(solve["stars"] for solve in before["solves"])
    assert f"{len(before['solves'])} solved {stars} stars" in player.reads()


def test_the_streak(opened):
    player, before = opened
    days = {date.fromisoformat(solve["day"]) for solve in before["solves"] if solve["day"]}
    lengths = [
        next(n for n in range(999) if day - timedelta(n) not in days) for day in sorted(days)
    ]
    assert all(player.store.dailies.results(day).solves for day in days)
    player.session.today = lambda: max(days)
    player.manager.go(routes.Calendar())
    totals = f"{lengths[-1]} day streak {max(lengths)} best streak {len(days)} solved"
    assert totals in player.reads()


def test_every_score_is_on_show_apart_from_new_ones(opened):
    player, before = opened
    player.manager.go(routes.Rush())
    ranked = sorted(before["scores"], key=lambda score: -score["score"])
    assert ranked
    for place, score in enumerate(ranked, 1):
        assert f"{place} {score['score']:,} {score['boards']} board" in player.reads()
    player.click("Table")
    assert "No runs yet" in player.reads()


def test_every_lesson_and_game_in_progress(opened):
    player, before = opened
    assert player.store.lessons.done() == dict(map(tuple, before["lessons"]))
    games = {game.token: game for game in player.store.games.latest(99)}
    assert len(games) == len(before["games"]) > 0
    for row in before["games"]:
        game = games[row["token"]]
        kept = id_of(game.puzzle), game.history.place, game.seconds, game.hints_used
        assert kept == (row["puzzle"], row["place"], row["seconds"], row["hints"])
        assert game.run is None


def test_a_run_in_progress_is_closed_and_its_board_plays_as_an_ordinary_game(tmp_path):
    shutil.copyfile(KEPT, tmp_path / FILE_NAME)
    player = Player(routes.Rush(), folder=tmp_path)
    assert "Resume" not in player.buttons
    assert [score.score for score in player.store.scores.top(9, earlier=True)] == [1250, 340]
    (board,) = [game for game in player.store.games.latest(9) if game.token == "rush"]
    player.open(board)
    assert "Hint" in player.buttons
