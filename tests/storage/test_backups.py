import shutil

from game.storage.file.backups import KEPT
from game.storage.schema import MIGRATIONS
from tests.storage.history import page_of, selectable, zeroed
from tests.storage.samples import locked, run_sql
from tests.storage.specimen import FORMATS


def backups(home):
    return sorted((home / "backups").iterdir())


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
        store.catch_up()
    store.catch_up()
    before, after = backups(home)
    assert selectable(before) == selectable(FORMATS / "1.sqlite3")
    assert run_sql(after, "PRAGMA user_version") == [(len(MIGRATIONS),)]


def test_none_is_made_of_a_damaged_file(home, path, store):
    store.lessons.add("single")
    path.write_bytes(zeroed(path.read_bytes(), page_of(path, "solves")))
    store.close()
    assert len(backups(home)) == 1
