import os
import shutil

import pytest

from game.storage.file import row_checksums
from game.storage.file.backups import KEPT
from game.storage.schema import MIGRATIONS
from game.storage.store import Store
from tests.storage.history import PAGE, flipped, page_of, selectable, zeroed
from tests.storage.samples import locked, run_sql
from tests.storage.specimen import FORMATS


def backups(home):
    return sorted((home / "backups").glob("*.sqlite3"))


def test_one_is_made_at_the_first_start_and_then_only_for_news(home, open_store):
    store = open_store()
    assert len(backups(home)) == 1
    store.close()
    open_store().close()
    assert len(backups(home)) == 1


def test_the_latest_few_are_kept(home, open_store):
    for _ in range(KEPT + 2):
        store = open_store()
        store.lessons.add("single")
        store.close()
    counts = [selectable(file)["lessons"] for file in backups(home)]
    assert counts == [{("single", count)} for count in range(3, KEPT + 3)]


def test_one_is_made_before_a_migration_however_often_that_is_tried(home, path, open_store):
    shutil.copyfile(FORMATS / "1.sqlite3", path)
    with locked(path):
        store = open_store()
        store.database.catch_up()
    store.database.catch_up()
    before, after = backups(home)
    assert selectable(before) == selectable(FORMATS / "1.sqlite3")
    assert run_sql(after, "PRAGMA user_version") == [(len(MIGRATIONS),)]


def test_none_is_made_of_a_damaged_file(home, path, store):
    store.lessons.add("single")
    path.write_bytes(zeroed(path.read_bytes(), page_of(path, "solves")))
    store.close()
    assert len(backups(home)) == 1


@pytest.fixture
def closed(store):
    store.lessons.add("single")
    store.close()


def damage_the_lesson(file):
    """As a failing disk would, with no change to the file's size or times."""
    data, before = file.read_bytes(), file.stat()
    start = page_of(file, "lessons") * PAGE
    file.write_bytes(flipped(data, data.index(b"single", start)))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))


def test_only_a_file_that_has_changed_is_checked_again(closed, path, open_store, monkeypatch):
    checks = []
    monkeypatch.setattr(row_checksums, "all_match", lambda sql: checks.append(sql) or True)
    for _ in range(2):
        open_store().close()
    assert len(checks) == 0
    run_sql(path, "UPDATE lessons SET solved = 2")
    for _ in range(2):
        open_store().close()
    assert len(checks) == 1


def test_damage_after_the_last_check_is_mended_and_reaches_no_backup(
    closed, home, path, open_store, notices
):
    damage_the_lesson(path)
    open_store().close()
    assert ["damaged" in notice for notice in notices] == [True]
    for file in path, *backups(home)[1:]:
        assert selectable(file)["lessons"] == {("single", 1)}


def test_a_damaged_backup_is_followed_by_a_sound_one_at_the_next_start(closed, home, open_store):
    damage_the_lesson(backups(home)[-1])
    open_store()
    assert selectable(backups(home)[-1])["lessons"] == {("single", 1)}


def test_a_damaged_backup_that_is_copied_over_the_file_is_noticed(
    closed, home, path, open_store, notices
):
    damage_the_lesson(backups(home)[-1])
    shutil.copyfile(backups(home)[-1], path)
    open_store()
    assert ["damaged" in notice for notice in notices] == [True]


def test_changes_that_are_only_in_the_log_are_backed_up_at_the_next_start(
    closed, home, open_store, tmp_path
):
    open_store().lessons.add("single")
    killed = shutil.copytree(home, tmp_path / "killed")
    Store(killed, print).close()
    assert selectable(backups(killed)[-1])["lessons"] == {("single", 2)}
