import sys
from types import SimpleNamespace

import pytest

from game.puzzle.formats.text_match import Entry
from game.puzzle.kurodoku.original import original
from game.puzzle.layers import Layer
from game.puzzle.model import Level, PuzzleSpec, Write
from game.puzzle.renzoku.text import read_id
from tests.ids import IMPOSSIBLE, SEVERAL, SOUND
from tests.reading.forms import save_file


@pytest.fixture(autouse=True)
def app(monkeypatch):
    """Stands in for the window, and notes what it was to start with."""
    starts = []
    app = SimpleNamespace(
        run=lambda start, _: starts.append(start), starts=starts, WindowError=RuntimeError
    )
    monkeypatch.setitem(sys.modules, "game.app", app)
    return app


@pytest.mark.parametrize(
    ("argv", "start"),
    [
        ([], None),
        (["play"], PuzzleSpec("renzoku", 5, Level.EASY)),
        (["play", "--size", 7, "--difficulty", "hard"], PuzzleSpec("renzoku", 7, Level.HARD)),
        (["play", SOUND], (Entry(1, read_id(SOUND)), Level.EASY)),
    ],
)
def test_what_the_window_starts_with(cli, app, argv, start):
    assert cli(*argv) == (0, "", "")
    assert app.starts == [start]


def test_a_seed_opens_the_puzzle_that_generate_prints(cli, app):
    options = ["--seed", 0, "--difficulty", "medium"]
    cli("play", *options)
    assert app.starts == [(Entry(1, read_id(cli("generate", *options).out)), Level.MEDIUM)]


def test_a_save_file_brings_its_progress(cli, app):
    cli("play", save_file(SOUND, "R1,0,2"))
    assert app.starts == [(Entry(1, read_id(SOUND), (Write(Layer.DIGITS, 1, 2),)), Level.EASY)]


def test_several_puzzles_open_as_a_list(cli, app, tmp_path):
    path = tmp_path / "puzzles.txt"
    path.write_text(f"{SOUND}\n{SEVERAL}\n")
    assert cli("play", path) == (0, "", "")
    (batch,) = app.starts
    assert list(batch) == [Entry(1, read_id(SOUND)), Entry(2, read_id(SEVERAL))]


@pytest.mark.parametrize(
    ("puzzle", "words"), [(IMPOSSIBLE, "no solution"), (SEVERAL, "several solutions")]
)
def test_an_unsound_puzzle_opens_no_window(cli, app, puzzle, words):
    status, _, err = cli("play", puzzle)
    assert (status, app.starts) == (1, [])
    assert words in err


def test_a_window_that_cannot_open_has_status_2(cli, app):
    def fail(*_):
        raise app.WindowError("No display.")

    app.run = fail
    assert cli() == (2, "", "renzoku: No display.\n")


def test_the_original_opens_without_being_solved(cli, app, monkeypatch):
    monkeypatch.delattr("game.puzzle.engine.solve")
    assert cli("play", "kurodoku-original") == (0, "", "")
    assert app.starts == [(Entry(1, original()), Level.BEYOND)]


def test_a_file_alone_is_played(cli, app, tmp_path):
    (path := tmp_path / "dropped on the icon.txt").write_text(SOUND)
    assert cli(path) == (0, "", "")
    assert app.starts == [(Entry(1, read_id(SOUND)), Level.EASY)]


def test_a_command_is_not_taken_for_a_file_of_its_name(cli, app, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "daily").write_text(SOUND)
    assert cli("daily").out.startswith("5a:")
    assert cli("absent.txt").status == 2
    assert app.starts == []


def test_without_standard_error_a_box_says_what_is_wrong(cli, tmp_path, monkeypatch):
    boxes = []
    monkeypatch.setattr("game.cli.console.show_box", boxes.append)
    (path := tmp_path / "notes.txt").write_text("Buy milk")
    assert cli(path).status == 2
    assert boxes == []
    monkeypatch.setattr(sys, "stderr", None)
    assert cli(path).status == 2
    (box,) = boxes
    assert box.startswith(f"{path}: The file holds no puzzle.")
