import sys
from random import Random

import pytest

from tests.storage.samples import ORDER, contents, move, new_game, run_sql, stored

PAGE = 4096
DAMAGE = {
    "cut in half": lambda data: data[: len(data) // 2],
    "cut to a page": lambda data: data[:PAGE],
    "cut to a byte": lambda data: data[:1],
    "short of a byte": lambda data: data[:-1],
    "garbage": lambda data: Random(1).randbytes(len(data)),
    "zeroed": lambda data: bytes(len(data)),
    "text": lambda data: b"Not a database\n",
    "a spoilt table name": lambda data: data.replace(b"TABLE games", b"TABLE \xff\xfe)es"),
    "a spoilt column name": lambda data: data.replace(b"stamp INTEGER", b"stump INTEGER"),
}


@pytest.fixture
def saved(open_store, path):
    """The bytes of a sound database, which is closed."""
    store = open_store()
    store.games.save(new_game(moves=30))
    store.records.finish(new_game())
    store.close()
    return path.read_bytes()


def aside(path, number=1):
    return path.with_name(f"renzoku-damaged-{number}.sqlite3")


def spoil(path, table):
    [(page,)] = run_sql(path, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xff" * PAGE)


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_and_a_new_one_used(saved, path, open_store, told, damage):
    damaged = DAMAGE[damage](saved)
    path.write_bytes(damaged)
    game = new_game(moves=2)
    open_store().games.save(game)
    assert stored(open_store()) == [contents(game)]
    assert aside(path).read_bytes() == damaged
    [sentence] = told
    assert str(aside(path)) in sentence


def test_an_earlier_damaged_file_is_not_overwritten(path, open_store):
    for data in (b"first", b"second"):
        path.write_bytes(data)
        open_store().close()
    assert [aside(path, number).read_bytes() for number in (1, 2)] == [b"first", b"second"]


@pytest.mark.parametrize("data", [b"", b"?" * PAGE], ids=["emptied", "garbage"])
def test_the_log_goes_with_the_damaged_file(path, open_store, data):
    path.write_bytes(data)
    path.with_name(f"{path.name}-wal").write_bytes(b"the last moves")
    open_store()
    assert aside(path).read_bytes() == data
    assert path.with_name(f"{aside(path).name}-wal").read_bytes() == b"the last moves"


@pytest.mark.parametrize("saving", ["save", "save_time"])
def test_damage_met_in_play_does_not_cost_the_open_game(saved, path, open_store, told, saving):
    spoil(path, "summaries")
    store = open_store()
    [game] = store.games.latest(1)
    assert not told
    assert store.records.of(ORDER).solved == 0
    getattr(store.games, saving)(game)
    assert stored(open_store()) == [contents(game)]
    assert run_sql(aside(path), "SELECT count(*) FROM moves") == [(30,)]
    assert len(told) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be renamed")
def test_a_second_window_follows_to_the_new_file(saved, path, open_store):
    spoil(path, "summaries")
    first, second = open_store(), open_store()
    [game] = second.games.latest(1)
    second.games.save(move(game))
    first.records.finish(new_game())
    second.games.save(move(game))
    assert second.records.of(ORDER).solved == 1
    assert stored(open_store()) == [contents(game)]
    assert run_sql(aside(path), "SELECT count(*) FROM moves") == [(31,)]
    assert not aside(path, 2).exists()


def test_no_stray_bytes_stop_play(saved, path, open_store):
    random = Random(1)
    used = [place for place, byte in enumerate(saved) if byte]
    for _ in range(100):
        data = bytearray(saved)
        for place in random.sample(used, 3):
            data[place] = random.randrange(256)
        path.write_bytes(data)
        store, game = open_store(), new_game(moves=1)
        store.settings.load(), store.records.days(), store.records.of(ORDER), stored(store)
        store.records.finish(new_game())
        store.games.save(game)
        stored(store)  # damage may show only now
        store.games.save(move(game))
        assert contents(game) in stored(store)
        store.close()
        for file in path.parent.iterdir():
            file.unlink()
