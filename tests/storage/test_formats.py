"""Each file in formats/ was written by a released format. Never change or remake one."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from game.board.draft import DraftMethod
from game.progress.ranking import Result
from game.puzzle.kurodoku.original import original
from game.puzzle.layers import JOIN, SHADED, WALL, WHISPER
from game.puzzle.model import Level, PuzzleSpec
from game.storage import schema
from game.storage.overview import overview_of
from game.storage.records import Record
from game.storage.settings import Settings
from tests.ids import SOUND
from tests.shared_data import DATA
from tests.storage.history import selectable
from tests.storage.samples import ORDER, PUZZLE, contents, move, new_game, run_sql, stored

FORMATS = Path(__file__).with_name("formats")
ORIGINAL_ORDER = PuzzleSpec("kurodoku", 9, Level.BEYOND)


@pytest.fixture
def first_format(path):
    shutil.copyfile(FORMATS / "1.sqlite3", path)


@pytest.fixture
def old(first_format, open_store, notices):
    yield open_store()
    assert not notices


def layout(path):
    return run_sql(path, "SELECT name, sql FROM sqlite_master ORDER BY name")


@pytest.mark.parametrize("kept", sorted(FORMATS.glob("*.sqlite3")), ids=lambda kept: kept.stem)
def test_the_tables_of_a_released_format_never_change(kept, path, tmp_path):
    with closing(sqlite3.connect(path, isolation_level=None)) as sql:
        schema.migrate(sql, int(kept.stem))
    assert layout(path) == layout(shutil.copy(kept, tmp_path))


def test_format_1_holds_a_daily_with_a_bookmark_and_a_move_to_redo(old):
    (game,) = [game for game in old.games.latest(9) if game.token == "daily"]
    assert (game.puzzle, game.level, game.day) == (PUZZLE, Level.EASY, date(2026, 3, 1))
    assert (game.seconds, game.hints_used, game.selected, game.noting) == (61.5, 1, 5, True)
    assert (game.bookmark.digits[:4], game.bookmark.notes[2]) == ((1, 2, 0, 0), 1 << 3 | 1 << 4)
    assert (game.marks.digits[:4], game.marks.notes[2]) == ((1, 2, 4, 0), 0)
    game.redo()
    assert (game.marks.digits[:4], game.history.place) == ((1, 2, 4, 3), 4)


def test_format_1_holds_a_kurodoku(old):
    game = old.games.find(original())
    assert (game.spec, game.seconds, game.tool) == (ORIGINAL_ORDER, 900.25, 2)
    marks = game.marks
    assert (marks.digits[0], marks.shading[0], marks.tags[0]) == (5, SHADED, WHISPER)
    assert marks.edges[:2] == (WALL, JOIN)
    assert [game.puzzle.grid.edges[edge] for edge in (0, 1)] == [(0, 1), (0, 9)]


def test_format_1_holds_rush(old):
    assert [game.token for game in old.games.latest(9)] == ["rush", "kurodoku", "daily"]
    assert old.games.running() is None
    ended, closed = old.scores.top(9, earlier=True)
    assert ended == ("ended", 1250, 3, date(2026, 12, 25), [])
    assert closed[:3] == ("running", 340, 1)
    assert old.scores.top(9) == []


def test_format_1_holds_records(old):
    assert old.records.of(ORDER) == Record(3, 50, 50, 7, 3)
    assert old.records.of(ORIGINAL_ORDER) == Record(1, None, 5400, 1, 1)
    times = [(solve.seconds, solve.hints) for solve in old.solves.latest()]
    assert sorted(times) == [(20, 1), (50, 0), (200, 0), (5400, 3)]
    assert old.records.days() == {date(2026, 2, 27), date(2026, 2, 28)}
    again = new_game()
    again.token = "a"
    assert old.records.finish(again) == Result(3, 50, 0, 50, True)


def test_format_1_holds_lessons_settings_and_what_was_dealt(old):
    assert old.lessons.done() == {"single": 2, "pair": 1}
    switches = ["muted", "reduced_motion", "hide_timer", "conflicts_on_check", "full_screen"]
    switches += ["fill_notes", "tidy_notes", "gentle_hints"]
    assert old.settings.load() == Settings(
        theme="dark", volume=35, window_size=(480, 800), **dict.fromkeys(switches, True)
    )
    assert SOUND in old.queue.dealt(ORDER)


def test_what_format_1_made_ahead_is_not_dealt(first_format, path, open_store):
    assert run_sql(path, "SELECT count(*) FROM shelf") == [(1,)]
    assert open_store().queue.take(ORIGINAL_ORDER) is None


def test_format_1_holds_a_draft(old):
    draft = old.drafts.load("renzoku", 5, DraftMethod.COPY)
    assert old.drafts.latest().marks == draft.marks
    assert (draft.frozen.size, draft.frozen.givens[:2], draft.frozen.dots) == (5, (3, 0), {1})
    assert draft.history.can_redo


@pytest.mark.parametrize("version", [1, 2])
def test_a_long_history_opens_whole(path, open_store, notices, version):
    history = DATA / f"history-format-{version}.sqlite3"
    if not history.exists():
        pytest.skip("the shared data is absent")
    shutil.copyfile(history, path)
    before, store = selectable(history), open_store()
    assert sorted(len(game["moves"]) for game in stored(store)) == sorted(
        length for (length,) in run_sql(path, "SELECT length FROM games")
    )
    assert overview_of(store, date(2026, 1, 1)).solved == len(before["solves"]) > 0
    store.close()
    after = selectable(path)
    for table in before.keys() - {"shelf"}:
        closed_runs = version == 2 and table in ("scores", "unranked")
        assert len(after[table]) == len(before[table]) + closed_runs, table
    solves = {solve[:-1] for solve in after["solves"]}  # without `finished`
    assert (after["moves"], solves, notices) == (before["moves"], before["solves"], [])


def add_migration(monkeypatch, *statements):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ";".join(statements)])


def test_a_migration_runs_once(first_format, path, open_store, notices, monkeypatch):
    add_migration(monkeypatch, "UPDATE lessons SET solved = solved * 10")
    for _ in range(2):
        assert open_store().lessons.done() == {"single": 20, "pair": 10}
    assert run_sql(path, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]
    assert not notices


def test_a_migration_that_fails_changes_nothing(
    first_format, path, open_store, notices, monkeypatch
):
    add_migration(monkeypatch, "DELETE FROM games", "INSERT INTO lessons VALUES ('pair', 1)")
    store = open_store()
    store.lessons.add("single")
    assert run_sql(path, "SELECT count(*) FROM games") == [(3,)]
    assert run_sql(path, "PRAGMA user_version") == [(1,)]
    assert store.unsaved
    assert ["cannot be read" in sentence for sentence in notices] == [True]


@pytest.mark.parametrize("left", ["closed", "killed"])
def test_a_newer_database_is_left_untouched(path, tmp_path, open_store, notices, left):
    newer = shutil.copyfile(FORMATS / "1.sqlite3", tmp_path / path.name)
    with closing(sqlite3.connect(newer)) as sql:
        sql.execute("PRAGMA user_version = 255")
        if left == "closed":
            sql.close()  # otherwise the version is only in the log
        copies = [Path(shutil.copy(file, path.parent)) for file in tmp_path.glob(f"{path.name}*")]
    before = {file: file.read_bytes() for file in copies if not file.name.endswith("-shm")}
    store, game = open_store(), new_game(moves=2)
    store.games.save(game)
    assert stored(store) == [contents(game)]
    store.close()
    assert {file: file.read_bytes() for file in before} == before
    assert ["newer" in sentence for sentence in notices] == [True]


def test_saving_stops_when_a_newer_game_migrates_the_open_file(store, path, notices):
    game = new_game(moves=2)
    store.games.save(game)
    run_sql(path, "PRAGMA user_version = 255")
    store.games.save(move(game))
    assert stored(store) == [contents(game)]
    assert run_sql(path, "SELECT count(*) FROM moves") == [(2,)]
    assert ["newer" in sentence for sentence in notices] == [True]
