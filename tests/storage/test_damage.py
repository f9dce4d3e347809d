import sys
from random import Random

import pytest

from game.storage import games
from game.storage.settings import Settings
from tests.sampling import sampled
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
    "a spoilt column type": lambda data: data.replace(b"seconds REAL", b"seconds XEAL"),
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


def spoil(path, table, change=lambda page: b"\xff" * PAGE):
    [(number,)] = run_sql(path, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    data, page = bytearray(path.read_bytes()), slice((number - 1) * PAGE, number * PAGE)
    data[page] = change(data[page])
    path.write_bytes(data)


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


def test_a_game_saved_among_keys_out_of_order_comes_back(path, open_store, told, monkeypatch):
    """The key of an old game's middle move is spoilt, so it misleads a search for a new game's."""
    spoilt_id, new_id, old_id = -(2**62), 1, 2**60
    store = open_store()
    monkeypatch.setattr(games, "_unique", lambda: old_id)
    store.games.save(new_game(moves=30))
    store.close()
    old, spoilt = (key.to_bytes(8, signed=True) + bytes([14]) for key in (old_id, spoilt_id))
    spoil(path, "moves", lambda page: page.replace(old, spoilt))

    store, game = open_store(), new_game(moves=1)
    monkeypatch.setattr(games, "_unique", lambda: new_id)
    store.games.save(game)
    store.games.save(move(game))
    assert stored(open_store()) == [contents(game)]
    assert [str(aside(path)) in sentence for sentence in told] == [True]


def test_a_page_that_claims_rows_it_does_not_have_is_set_aside(saved, path, open_store):
    spoil(path, "settings", lambda page: page[:4] + b"\x22" + page[5:])
    assert open_store().settings.load() == Settings()
    assert aside(path).exists()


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
    spoil(path, "solves")
    store = open_store()
    [game] = store.games.latest(1)
    assert not told
    assert store.records.last_solved() is None
    assert store.records.of(ORDER).solved == 0
    getattr(store.games, saving)(game)
    assert stored(open_store()) == [contents(game)]
    assert run_sql(aside(path), "SELECT count(*) FROM moves") == [(30,)]
    assert len(told) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be renamed")
def test_a_second_window_follows_to_the_new_file(saved, path, open_store):
    spoil(path, "solves")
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
    for _ in range(sampled(25, 1000)):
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
