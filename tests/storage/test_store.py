from dataclasses import asdict
from pathlib import Path

import pytest

from game.puzzle.kinds import KINDS
from game.puzzle.model import Level
from game.storage.folders import data_folder
from game.storage.settings import Settings
from game.storage.store import FILE_NAME, Store
from tests.ids import SEVERAL
from tests.storage.samples import ORDER, PUZZLE, run_sql


def test_the_folder_is_the_platforms_unless_one_is_named(home, monkeypatch):
    assert data_folder() == home
    monkeypatch.setenv("RENZOKU_HOME", "~/puzzles")
    assert data_folder() == Path.home() / "puzzles"
    monkeypatch.setenv("RENZOKU_HOME", "")
    assert data_folder().name == "renzoku"
    assert data_folder().is_absolute()


def test_the_folder_may_have_any_name(tmp_path):
    folder = tmp_path / "new" / "100% #1 連続"
    Store(folder, pytest.fail).close()
    assert (folder / FILE_NAME).exists()


def test_settings_are_kept(store, open_store):
    assert store.settings.load() == Settings()
    flipped = {name: True for name, value in asdict(Settings()).items() if value is False}
    settings = Settings(theme="dark", volume=0, window_size=(480, 800), **flipped)
    store.settings.save(settings, *asdict(settings))
    assert open_store().settings.load() == settings


@pytest.mark.sample(4)
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("volume", "101"),
        ("volume", "true"),
        ("muted", '"yes"'),
        ("theme", "{"),
        ("window_size", "[800]"),
        ("window_size", "[800, -1]"),
        ("window_size", "[800, 600.0]"),
        ("unheard_of", "1"),
    ],
)
def test_a_bad_setting_is_ignored(store, path, name, value):
    store.settings.save(Settings(hide_timer=True), "hide_timer")
    run_sql(path, "INSERT INTO settings VALUES (?, ?)", name, value)
    assert store.settings.load() == Settings(hide_timer=True)


def test_lessons_are_counted(store, open_store):
    for name in ("single", "pair", "single"):
        store.lessons.add(name)
    assert open_store().lessons.done() == {"single": 2, "pair": 1}


def test_dealt_puzzles_are_remembered_by_spec(store):
    other = ORDER._replace(level=Level.HARD)
    for order in (ORDER, ORDER, other):
        store.queue.mark_dealt(order, "a")
    assert "a" in store.queue.dealt(ORDER)
    assert "b" not in store.queue.dealt(ORDER)
    store.queue.forget_dealt(ORDER)
    assert "a" not in store.queue.dealt(ORDER)
    assert "a" in store.queue.dealt(other)


def test_the_queue_gives_each_readable_puzzle_once(store, path, notices):
    run_sql(path, "INSERT INTO shelf VALUES (NULL, ?, ?, ?, 'nonsense')", *ORDER)
    puzzles = [PUZZLE, KINDS["renzoku"].read(SEVERAL)]
    for puzzle in puzzles:
        store.queue.put(ORDER, puzzle)
    assert store.queue.count(ORDER) == 2
    assert store.queue.take(ORDER._replace(size=5)) is None
    assert [store.queue.take(ORDER) for _ in range(3)] == [*puzzles, None]
    assert len(notices) == 1
