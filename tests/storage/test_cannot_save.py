import json
import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from game.storage.store import FILE_NAME, Store
from tests.storage.samples import contents, move, new_game, start_process, stored

pytest.importorskip("resource", reason="needs the limits and permissions of Unix")
import resource

from tests.sampling import soak
from tests.storage.hindered import MOVES

ROOM = 60_000  # bytes to a file: enough to log a move or two, but not to checkpoint them


@pytest.fixture
def folder():
    """One that another user can reach, as pytest's own are not."""
    with TemporaryDirectory() as name:
        yield Path(name)


def fill(folder, home, left):
    """Put a game of 3 moves and a solve in the folder, as a closed or a killed window leaves it."""
    with closing(Store(home, pytest.fail)) as store:
        store.games.save(new_game(moves=3))
        store.records.finish(new_game())
        if left == "closed":
            store.close()
        ignore = shutil.ignore_patterns("*-shm") if left == "killed, no index" else None
        shutil.copytree(home, folder, dirs_exist_ok=True, ignore=ignore)


def files_in(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def play(folder, room="plenty"):
    report = json.loads(start_process("hindered", folder, room).communicate()[0])
    assert ("cannot write" if room == "plenty" else "disk is full") in report.pop("unsaved")
    return report


@pytest.mark.parametrize("left", ["closed", "killed", "killed, no index"])
@pytest.mark.parametrize("folder_mode", [0o555, soak(0o777)], ids=["folder and file", "file alone"])
def test_a_read_only_database_is_shown_and_played_on(folder, home, left, folder_mode):
    fill(folder, home, left)
    before = files_in(folder)
    for file in before:
        file.chmod(0o444)
    folder.chmod(folder_mode)
    assert play(folder) == {"moves": 3 + MOVES, "solved": 2}
    assert files_in(folder) == before


@pytest.mark.soak
def test_a_writable_file_in_a_read_only_folder_is_shown_and_played_on(folder, home):
    fill(folder, home, "closed")
    (folder / FILE_NAME).chmod(0o666)
    folder.chmod(0o555)
    assert play(folder) == {"moves": 3 + MOVES, "solved": 2}


@pytest.mark.sample(1)
@pytest.mark.parametrize("below", [".", "not/made/yet"])
def test_a_first_start_in_a_read_only_folder_plays(folder, below):
    folder.chmod(0o555)
    assert play(folder / below) == {"moves": MOVES, "solved": 1}


@pytest.mark.parametrize(("left", "room"), [soak("closed", 0), ("killed", 0), ("closed", ROOM)])
def test_a_full_disk_is_played_through_and_harms_nothing(folder, home, left, room):
    fill(folder, home, left)
    assert play(folder, room) == {"moves": 3 + MOVES, "solved": 2}
    with closing(Store(folder, pytest.fail)) as store:
        [game] = stored(store)
    assert len(game["moves"]) in (range(4, 3 + MOVES) if room else [3])


@pytest.mark.parametrize("left", ["nothing", "closed", "killed, no index"])
def test_a_folder_with_no_shared_memory_saves_without_the_log(folder, home, left):
    if left != "nothing":
        fill(folder, home, left)
    (folder / f"{FILE_NAME}-shm").symlink_to("nowhere")  # which SQLite cannot open or map
    with closing(Store(folder, pytest.fail)) as store, closing(Store(folder, pytest.fail)) as other:
        game = new_game(moves=2)
        store.games.save(game)
        store.database.checkpoint()
        store.games.save(move(game))
        assert store.unsaved is None
        assert not (folder / f"{FILE_NAME}-wal").exists()
        assert stored(other)[0] == contents(game)
        assert other.games.count() == (1 if left == "nothing" else 2)


def test_a_full_temporary_folder_does_not_stop_saving(open_store, notices, tmp_path, monkeypatch):
    open_store().close()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "absent"))
    store = open_store()
    store.lessons.add("single")
    assert (store.unsaved, notices) == (None, [])


def test_a_file_in_place_of_the_folder_is_played_through(home, open_store):
    home.write_text("mine")
    store, game = open_store(), new_game(moves=1)
    store.games.save(game)
    assert stored(store) == [contents(game)]
    assert "cannot write" in store.unsaved
    assert home.read_text() == "mine"


@pytest.mark.parametrize("room", [0, ROOM])
def test_saving_catches_up_once_the_disk_has_room(store, open_store, notices, room):
    game, limits = new_game(moves=1), resource.getrlimit(resource.RLIMIT_FSIZE)
    store.games.save(game)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        for _ in range(21):
            store.games.save(move(game))
        cause = store.unsaved
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    store.database.catch_up()
    assert "disk is full" in cause
    assert (store.unsaved, notices) == (None, [])
    assert stored(open_store()) == [contents(game)]
