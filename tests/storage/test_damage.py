import re
import shutil
import struct
from contextlib import closing
from random import Random

import pytest

from game.storage import schema
from game.storage.schema import MIGRATIONS
from game.storage.store import FILE_NAME, Store
from tests.sampling import sample
from tests.storage.history import (
    LONG_HISTORY,
    PAGE,
    damaged_copies,
    flipped,
    page_of,
    start_on,
    write_history,
    zeroed,
)
from tests.storage.samples import (
    ORDER,
    contents,
    move,
    new_game,
    run_sql,
    stored,
    wait_for_checkpoints,
)
from tests.storage.specimen import FORMATS

LEAF_WITHOUT_ROWID = 10  # the first byte of such a page
DAMAGE = {
    "cut in half": lambda data: data[: len(data) // 2],
    "cut to a page": lambda data: data[:PAGE],
    "cut to a byte": lambda data: data[:1],
    "short of a page": lambda data: data[:-PAGE],
    "garbage": lambda data: Random(1).randbytes(len(data)),
    "zeroed": lambda data: bytes(len(data)),
    "text": lambda data: b"Not a database\n",
    "marked as not to be written": lambda data: flipped(data, 18),
    "its version gone": lambda data: data[:60] + bytes(4) + data[64:],
    "a damaged table name": lambda data: data.replace(b"TABLE games", b"TABLE \xff\xfe)es"),
    "a damaged column name": lambda data: data.replace(b"stamp INTEGER", b"stump INTEGER"),
    "a damaged column type": lambda data: data.replace(b"seconds REAL", b"seconds XEAL"),
    "another digit in a move": lambda data: data.replace(b'"digits",1,3', b'"digits",1,2'),
}


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    folder, game = tmp_path_factory.mktemp("small"), new_game(moves=30)
    with closing(Store(folder, pytest.fail)) as store:
        store.games.save(game)
        store.records.finish(new_game())
    return folder, contents(game)


@pytest.fixture
def saved(small, home):
    """A game of 30 moves, which is in a closed database with a solve, and in its backup."""
    shutil.copytree(small[0], home, dirs_exist_ok=True)
    return small[1]


def zero_root_page(path, table):
    path.write_bytes(zeroed(path.read_bytes(), page_of(path, table)))


def kill(store, home):
    """Leave the folder as it would be if the process died now."""
    wait_for_checkpoints()
    left = shutil.copytree(home, home.with_name("left"), ignore=shutil.ignore_patterns("*-shm"))
    store.close()
    shutil.rmtree(home)
    left.rename(home)


@pytest.mark.parametrize("damage", sample(DAMAGE, 6))
def test_a_damaged_file_is_kept_and_repaired(saved, home, path, open_store, notices, damage):
    damaged = DAMAGE[damage](path.read_bytes())
    path.write_bytes(damaged)
    store, game = open_store(), new_game(moves=2)
    store.games.save(game)
    store.close()
    assert stored(open_store()) == [contents(game), saved]
    assert store.records.of(ORDER).solved == 1
    [aside], [sentence] = damaged_copies(home), notices
    assert aside.read_bytes() == damaged
    assert str(aside) in sentence


@pytest.mark.parametrize("harm", [lambda path: path.unlink(), lambda path: path.write_bytes(b"")])
def test_a_file_that_is_gone_comes_back_from_its_backup(saved, path, open_store, notices, harm):
    harm(path)
    assert stored(open_store()) == [saved]
    assert ["from a backup, without any later changes" in text for text in notices] == [True]
    assert str(path.parent) in notices[0]


@pytest.mark.parametrize("damage", ["garbage", "cut to a page"])
def test_what_has_come_back_from_a_backup_is_not_called_lost(
    saved, path, open_store, notices, damage
):
    path.write_bytes(DAMAGE[damage](path.read_bytes()))
    assert stored(open_store()) == [saved]
    assert "come back from a backup, without any later changes" in notices[0]
    assert "Lost" not in notices[0]


@pytest.mark.parametrize("data", [b"", b"Not a database"], ids=["missing", "unreadable"])
def test_a_total_loss_is_not_called_a_rescue(saved, home, path, open_store, notices, data):
    for file in path, *(home / "backups").iterdir():
        file.write_bytes(data)
    assert stored(open_store()) == []
    [sentence] = notices
    assert "starts afresh" in sentence
    assert str(home) in sentence


def test_rows_that_cannot_be_counted_are_not_said_to_have_existed(path, open_store, notices):
    shutil.copyfile(FORMATS / "1.sqlite3", path)
    zero_root_page(path, "settings")
    open_store()
    assert "Lost: what could not be read of your settings." in notices[0]


def test_a_damaged_backup_gives_way_to_an_older_one(saved, home, path, open_store):
    store = open_store()
    store.lessons.add("single")
    store.close()
    newest = max((home / "backups").glob("*.sqlite3"))
    newest.write_bytes(DAMAGE["another digit in a move"](newest.read_bytes()))
    zero_root_page(path, "moves")
    assert stored(open_store()) == [saved]


def test_a_backup_does_not_bring_back_a_finished_game(saved, home, path, open_store, notices):
    store = open_store()
    store.records.finish(*store.games.latest(1))
    kill(store, home)
    zero_root_page(path, "games")
    assert stored(open_store()) == []
    assert open_store().records.of(ORDER).solved == 2
    assert "Lost" not in notices[0]


def test_what_is_newer_than_the_backup_is_counted_if_lost(saved, home, path, open_store, notices):
    store = open_store()
    [game] = store.games.latest(1)
    for _ in range(3):
        store.games.save(move(game))
    store.lessons.add("single")
    store.database.checkpoint()
    kill(store, home)
    zero_root_page(path, "moves")
    store = open_store()
    assert (stored(store), store.lessons.done()) == ([saved], {"single": 1})
    assert "Lost: 3 moves." in notices[0]


def test_a_game_whose_row_is_set_back_keeps_its_later_moves(saved, home, path, open_store, notices):
    store = open_store()
    [game] = store.games.latest(1)
    store.games.save(move(game))
    store.database.checkpoint()
    kill(store, home)
    zero_root_page(path, "games")
    assert stored(open_store()) == [contents(game)]
    assert "Perhaps not as you left them: 1 game in progress, 1 move and 1 step" in notices[0]


@pytest.mark.parametrize("table", ["dealt", "summaries", "solves_in_turn"])
def test_a_first_format_file_loses_nothing_with_a_page_of_no_news(path, open_store, notices, table):
    shutil.copyfile(FORMATS / "1.sqlite3", path)
    zero_root_page(path, table)
    store = open_store()
    assert (len(stored(store)), store.records.of(ORDER).solved) == (3, 3)
    assert ["Lost" in sentence or "Nothing was" in sentence for sentence in notices] == [False]


@pytest.mark.sample(1)
@pytest.mark.skipif(not LONG_HISTORY.exists(), reason="the shared data is absent")
@pytest.mark.parametrize(
    "damage",
    [
        lambda data: flipped(data, 62, 7),
        lambda data: data[:73728] + b"\0" + data[73729:],
    ],
    ids=["the version", "a byte of dealt"],
)
def test_a_long_history_is_carried_over(path, open_store, notices, damage):
    path.write_bytes(damage(LONG_HISTORY.read_bytes()))
    assert len(stored(open_store())) == 5
    assert run_sql(path, "SELECT total(solved) FROM summaries") == [(200,)]
    assert len(notices) == 1


@pytest.mark.parametrize("place", [60, 61, 62])
def test_a_version_above_255_is_damage(saved, home, path, open_store, notices, place):
    shutil.rmtree(home / "backups")
    path.write_bytes(flipped(path.read_bytes(), place, 7))
    assert stored(open_store()) == [saved]
    assert run_sql(path, "PRAGMA user_version") == [(len(MIGRATIONS),)]
    assert ["Nothing was lost." in sentence for sentence in notices] == [True]


def test_a_row_with_no_checksum_is_not_vouched_for(saved, home, path, open_store, notices):
    store = open_store()
    store.records.finish(new_game(seconds=123.456))
    store.database.checkpoint()
    kill(store, home)
    data = path.read_bytes()
    place = data.index(struct.pack(">d", 123.456), page_of(path, "solves") * PAGE)
    path.write_bytes(flipped(data, place + 1))
    open_store()
    assert "mended. Perhaps not as you left them: 1 finished game." in notices[0]


def test_rows_on_both_sides_of_a_hole_are_kept_and_the_rest_counted(
    home, path, open_store, notices
):
    write_history(home, solves=1)
    shutil.rmtree(home / "backups")
    data, [(moves,)] = path.read_bytes(), run_sql(path, "SELECT count(*) FROM moves")
    leaves = [at for at in range(0, len(data), PAGE) if b'"digits",1,3' in data[at : at + PAGE]]
    hole = [at for at in leaves if data[at] == LEAF_WITHOUT_ROWID][1]
    lost = int.from_bytes(data[hole + 3 : hole + 5])
    path.write_bytes(zeroed(data, hole // PAGE))
    open_store()
    assert run_sql(path, "SELECT count(*) FROM moves") == [(moves - lost,)]
    assert f"Lost: {lost} moves." in notices[0]


def test_a_new_table_is_recovered_with_no_code_of_its_own(path, open_store, notices, monkeypatch):
    new_table = "CREATE TABLE medals (name TEXT PRIMARY KEY, count INTEGER) WITHOUT ROWID"
    monkeypatch.setattr(schema, "MIGRATIONS", [*MIGRATIONS, new_table])
    open_store().close()
    run_sql(path, "INSERT INTO medals VALUES ('gold', 2)")
    open_store().close()
    run_sql(path, "INSERT INTO medals VALUES ('silver', 1)")
    zero_root_page(path, "medals")
    open_store()
    assert run_sql(path, "SELECT * FROM medals") == [("gold", 2)]
    assert "Lost: 1 entry in medals." in notices[0]


def list_pages(data):
    """The list of tables outgrows the first page, and goes on in others near the end."""
    return [0, *sorted({data.rindex(text) // PAGE for text in (b"TABLE solves", b"TABLE seals")})]


def test_rows_outlive_any_page_of_the_list_of_tables(small, home):
    data = (small[0] / FILE_NAME).read_bytes()
    for page in list_pages(data):
        [sentence] = start_on(zeroed(data, page), home, small[0] / "backups")
        with closing(Store(home, pytest.fail)) as store:
            assert (stored(store), store.records.of(ORDER).solved) == ([small[1]], 1), page
        assert not re.search(r"Lost: \d", sentence), page


def test_text_that_a_bit_has_made_a_blob_is_text_again(saved, home, path, open_store, notices):
    shutil.rmtree(home / "backups")
    [(token,)], data = run_sql(path, "SELECT token FROM solves"), path.read_bytes()
    row = data.index(f"{token}renzoku".encode())
    path.write_bytes(flipped(data, data.rindex(13 + 2 * len("renzoku"), row - 14, row)))
    store = open_store()
    assert (stored(store), store.records.of(ORDER).solved) == ([saved], 1)
    assert ["Nothing was lost." in sentence for sentence in notices] == [True]


def test_a_change_made_through_sql_is_not_damage(saved, path, open_store, notices):
    run_sql(path, "UPDATE games SET hints = 7")
    run_sql(path, "DELETE FROM solves")
    assert open_store().games.latest(1)[0].hints_used == 7
    assert not notices


def test_an_earlier_damaged_file_is_not_overwritten(home, path, open_store):
    for data in (b"first", b"second"):
        path.write_bytes(data)
        open_store().close()
    assert {file.read_bytes() for file in damaged_copies(home)} == {b"first", b"second"}


@pytest.mark.parametrize("data", [b"", b"?" * PAGE], ids=["emptied", "garbage"])
def test_the_log_goes_with_the_damaged_file(home, path, open_store, data):
    path.write_bytes(data)
    path.with_name(f"{path.name}-wal").write_bytes(b"the last moves")
    open_store()
    [aside] = damaged_copies(home)
    assert aside.read_bytes() == data
    assert path.with_name(f"{aside.name}-wal").read_bytes() == b"the last moves"


@pytest.mark.parametrize("place", sample([5, 28, 42, 50, 2000], 2))
def test_a_damaged_log_costs_only_what_was_not_checkpointed(home, path, open_store, notices, place):
    store, game = open_store(), new_game(moves=20)
    store.games.save(game)
    checkpointed = contents(game) | {"moves": list(game.history.moves)}
    store.database.checkpoint()
    wait_for_checkpoints()
    store.games.save(move(game))
    kill(store, home)
    log = path.with_name(f"{FILE_NAME}-wal")
    log.write_bytes(flipped(log.read_bytes(), place))
    assert stored(open_store()) == [checkpointed]
    assert ["Lost: the latest changes." in sentence for sentence in notices] == [True]


def test_a_log_cut_short_by_a_kill_is_not_damage(home, path, open_store, notices):
    store, game = open_store(), new_game(moves=1)
    store.games.save(game)
    store.games.save(move(game))
    kill(store, home)
    log = path.with_name(f"{FILE_NAME}-wal")
    log.write_bytes(log.read_bytes()[:-100])
    assert [len(game["moves"]) for game in stored(open_store())] == [1]
    assert not notices


@pytest.mark.parametrize("saving", ["save", "save_time"])
def test_damage_met_in_play_does_not_cost_the_open_game(
    saved, home, path, open_store, notices, saving
):
    store, game = open_store(), new_game(moves=3)
    store.games.save(game)
    store.database.checkpoint()
    wait_for_checkpoints()
    zero_root_page(path, "games")
    run_sql(path, "INSERT INTO lessons VALUES ('single', 1)")  # so that it reads the pages anew
    getattr(store.games, saving)(game)
    assert not store.unsaved
    assert stored(open_store()) == [contents(game), saved]
    assert (len(notices), len(damaged_copies(home))) == (1, 1)


def test_a_file_is_repaired_under_a_window_that_has_it_open(saved, home, path, open_store):
    first = open_store()
    [game] = first.games.latest(1)
    zero_root_page(path, "solves")
    second = open_store()
    first.games.save(move(game))
    assert first.records.of(ORDER).solved == 1
    assert stored(second) == [contents(game)]
    assert len(damaged_copies(home)) == 1
