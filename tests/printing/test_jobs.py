import errno
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from game.printing import export, files
from game.printing.export import SavedFile, save_new
from game.printing.sheet import PrintError, Sheet
from game.puzzle.model import Level, PuzzleSpec
from game.puzzle.renzoku.text import read_id
from game.storage import folders
from tests.ids import IMPOSSIBLE, SEVERAL, SOUND
from tests.printing.reading import texts

PUZZLE = read_id(SOUND)
ORDER = PuzzleSpec("renzoku", 5, Level.EASY)


def failing(code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    return fail


def python(script, *arguments):
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)


def test_too_many_puzzles_are_refused(tmp_path):
    with pytest.raises(PrintError, match="at most 10,000"):
        save_new([PUZZLE] * 10_001, Sheet(), tmp_path)


def test_unsound_puzzles_are_left_out_and_counted(home):
    printed = save_new(map(read_id, [SEVERAL, SOUND, IMPOSSIBLE]), Sheet(), home / "new")
    assert printed == SavedFile(home / "new" / "renzoku-4x4-easy.pdf", count=1, left_out=2)
    assert len(texts(printed.path)) == 1


def test_nothing_sound_makes_no_file(home):
    with pytest.raises(PrintError, match="exactly one solution"):
        save_new([read_id(SEVERAL)], Sheet(4), home, ORDER)
    assert not list(home.iterdir())


@pytest.mark.sample(1)
@pytest.mark.parametrize(("given", "fresh"), [(0, 4), (1, 3), (4, 0), (7, 1)])
def test_fill_ends_the_last_page(home, given, fresh):
    printed = save_new([PUZZLE] * given, Sheet(4), home, ORDER)
    assert printed.count == given + fresh
    assert texts(printed.path)[-1].count("5×5 · easy") == fresh


def test_fill_does_not_repeat_a_given_puzzle(home, monkeypatch):
    monkeypatch.setattr(export.engine, "fresh_puzzles", lambda *_: iter([PUZZLE]))
    assert save_new([PUZZLE], Sheet(2), home, ORDER).count == 1


def test_nothing_is_overwritten(tmp_path):
    (taken := tmp_path / "renzoku-4x4-easy.pdf").write_text("mine")
    (tmp_path / "renzoku-4x4-easy-2.pdf").mkdir()
    assert save_new([PUZZLE], Sheet(), tmp_path).path.name == "renzoku-4x4-easy-3.pdf"
    assert taken.read_text() == "mine"
    assert len(list(tmp_path.iterdir())) == 3


def test_saves_at_the_same_time_each_get_a_file(tmp_path):
    contents = [bytes([number]) for number in range(16)]
    with ThreadPoolExecutor(8) as pool:
        paths = list(pool.map(lambda content: files.create(tmp_path, "a", content), contents))
    assert [path.read_bytes() for path in paths] == contents


def test_saves_to_one_name_at_the_same_time_leave_one_whole_file(tmp_path):
    contents = [bytes([number]) * 1000 for number in range(16)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda content: files.replace(tmp_path / "a.pdf", content), contents))
    (file,) = tmp_path.iterdir()
    assert file.read_bytes() in contents


def test_a_file_that_stays_in_use_is_reported_and_spared(tmp_path, monkeypatch):
    (old := tmp_path / "old.pdf").write_text("mine")
    monkeypatch.setattr(Path, "replace", failing(errno.EACCES))
    monkeypatch.setattr(files.time, "sleep", lambda _: None)
    with pytest.raises(PrintError, match="permission denied"):
        files.replace(old, b"new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_full_disk_leaves_nothing_and_spares_the_old_file(tmp_path, monkeypatch):
    (old := tmp_path / "old.pdf").write_text("mine")
    fail = failing(errno.ENOSPC)
    monkeypatch.setattr(os, "fsync", lambda file: os.fstat(file).st_size and fail())
    with pytest.raises(PrintError, match="no space left"):
        save_new([PUZZLE], Sheet(), tmp_path)
    with pytest.raises(PrintError, match="no space left"):
        files.replace(old, b"new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_failed_move_leaves_nothing(tmp_path, monkeypatch):
    for move in ("rename", "replace"):
        monkeypatch.setattr(Path, move, failing(errno.EIO))
    with pytest.raises(PrintError):
        files.create(tmp_path, "a", b"new")
    with pytest.raises(PrintError):
        files.replace(tmp_path / "b.pdf", b"new")
    assert not list(tmp_path.iterdir())


def test_a_new_file_has_ordinary_permissions_and_a_replaced_one_keeps_its_own(tmp_path):
    (ordinary := tmp_path / "ordinary").touch()
    (old := tmp_path / "old.pdf").touch(0o640)
    before = old.stat().st_mode
    files.replace(old, b"new")
    files.replace(named := tmp_path / "named.pdf", b"new")
    created = files.create(tmp_path, "a", b"new")
    assert named.stat().st_mode == created.stat().st_mode == ordinary.stat().st_mode
    assert (old.stat().st_mode, old.read_bytes()) == (before, b"new")


def test_a_process_that_dies_while_writing_leaves_no_pdf(tmp_path):
    script = (
        "import os, pathlib, sys; from game.printing import files;"
        "os.fsync = lambda _: os._exit(9); files.create(pathlib.Path(sys.argv[1]), 'a', b'%PDF')"
    )
    assert python(script, tmp_path).returncode == 9
    assert not list(tmp_path.glob("*.pdf"))


def test_a_file_in_place_of_the_folder_is_reported(home):
    home.write_text("mine")
    with pytest.raises(PrintError, match="Cannot save in"):
        save_new([PUZZLE], Sheet(), home)


def test_a_missing_library_is_named(tmp_path):
    script = (
        "import sys; sys.modules['reportlab'] = None;"
        "from game.cli import main; sys.exit(main(sys.argv[1:]))"
    )
    result = python(script, "print", SOUND, "-o", tmp_path / "a.pdf")
    assert result.returncode == 2
    assert result.stderr.startswith("renzoku: This needs reportlab")


def test_importing_loads_neither_reportlab_nor_pygame():
    script = "import sys, game.printing; print({'reportlab', 'pygame'} & sys.modules.keys())"
    assert python(script).stdout == "set()\n"


def test_the_folder_is_renzoku_home_or_documents_or_home(home, tmp_path, monkeypatch):
    assert folders.print_folder() == home
    monkeypatch.delenv("RENZOKU_HOME")
    monkeypatch.setattr(folders, "user_documents_path", lambda: tmp_path / "Documents")
    assert folders.print_folder() == Path.home()
    (tmp_path / "Documents").mkdir()
    assert folders.print_folder() == tmp_path / "Documents"
