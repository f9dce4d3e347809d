import os
import sys

import pytest
from PIL import Image
from pypdf import PdfReader

from tests.ids import IMPOSSIBLE, SEVERAL, SOUND
from tests.printing.reading import pages, texts


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.pdf"


@pytest.fixture
def seven(tmp_path):
    (path := tmp_path / "seven.txt").write_text(f"{SOUND}\n" * 7)
    return path


def test_the_defaults_are_a4_without_solutions(cli, seven, out):
    assert cli("print", seven, "-o", out) == (0, "", "")
    assert [text.count("4×4 · easy") for text in texts(out)] == [6, 1]
    assert round(pages(out)[0].mediabox.width) == 595


def test_too_many_puzzles_are_refused_before_any_is_solved(cli, tmp_path, out):
    (path := tmp_path / "many.txt").write_text(f"{SEVERAL}\n" * 10_001)
    message = "renzoku: One PDF holds at most 10,000 puzzles. Print them in parts.\n"
    assert cli("print", path, "-o", out) == (2, "", message)
    assert not out.exists()


@pytest.mark.soak
def test_the_options_shape_the_sheet(cli, seven, out):
    assert (
        cli("print", seven, "-o", out, "--per-page", 2, "--solutions", "--paper", "Letter")[0] == 0
    )
    assert ["Solutions" in text for text in texts(out)] == [False] * 4 + [True] * 2
    assert pages(out)[0].mediabox.width == 612


@pytest.mark.sample(1)
@pytest.mark.parametrize(
    ("other", "status", "cause"),
    [(SEVERAL, 1, "several solutions"), (IMPOSSIBLE, 1, "no solution"), ("4a:1,2,", 2, "cells")],
)
def test_a_faulty_puzzle_does_not_stop_the_others(cli, seven, out, other, status, cause):
    seven.write_text(f"{SOUND}\n{other}\n{SOUND}\n")
    outcome = cli("print", seven, "-o", out)
    (line,) = outcome.err.splitlines()
    assert outcome.status == status
    assert "line 2" in line
    assert cause in line
    assert texts(out)[0].count("4×4 · easy") == 2


def test_a_file_is_replaced_only_when_there_is_something_to_print(cli, out):
    out.write_text("mine")
    assert cli("print", SEVERAL, "-o", out).status == 1
    assert out.read_text() == "mine"
    assert cli("print", SOUND, "-o", out).status == 0
    assert len(pages(out)) == 1
    assert list(out.parent.iterdir()) == [out]


@pytest.mark.parametrize("route", ["name", "link", "standard input"])
def test_the_input_is_never_replaced(cli, seven, out, monkeypatch, route):
    out.hardlink_to(seven)
    with seven.open() as stream:
        monkeypatch.setattr(sys, "stdin", stream)
        source = {"name": out, "link": seven, "standard input": "-"}[route]
        outcome = cli("print", source, "-o", out)
    assert outcome.status == 2
    assert "where the puzzles come from" in outcome.err
    assert out.read_text() == f"{SOUND}\n" * 7


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "-o"),
        (["-o", "."], "it is a folder"),
        (["-o", "new/"], "needs a file name"),
        (["-o", "-"], "needs a file name"),
        (["-o", "absent/a.pdf"], "no such folder"),
        (["-o", "a" * 300], "Cannot save"),
        (["-o", "a.pdf", "--per-page", 3], "--per-page"),
        (["-o", "a.pdf", "--paper", "a5"], "--paper"),
    ],
)
def test_bad_arguments_get_one_line(cli, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    outcome = cli("print", SOUND, *arguments)
    (line,) = outcome.err.splitlines()
    assert outcome.status == 2
    assert cause in line
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(os.name == "nt", reason="needs named pipes")
def test_only_an_ordinary_file_is_replaced(cli, out):
    os.mkfifo(out)
    assert "not an ordinary file" in cli("print", SOUND, "-o", out).err
    assert out.is_fifo()


def test_a_terminal_shows_progress(cli, seven, out, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "] 6/7" in cli("print", seven, "-o", out).err


def test_letters_that_the_font_lacks_are_named_and_not_printed_as_boxes(cli, out):
    status, _, said = cli("print", SOUND, "-o", out, "--title", "連続", "--author", "Женя 🌙")
    assert status == 0 and said.endswith("lacks: 連続🌙\n")
    assert texts(out)[0].startswith("Renzoku by Женя Rules")
    assert PdfReader(out).metadata.title == "連続"


def test_a_title_and_an_author_are_printed_as_typed(cli, out):
    title, author = r"(Tj) <b>&amp; \ 100%", "Zoë O'Neil"
    assert cli("print", SOUND, "-o", out, "--title", title, "--author", author) == (0, "", "")
    assert texts(out)[0].startswith(f"{title} by {author} Rules")
    assert (PdfReader(out).metadata.title, PdfReader(out).metadata.author) == (title, author)


def test_a_png_reads_back_as_its_puzzle(cli, tmp_path):
    out = tmp_path / "out.PNG"
    assert cli("print", SOUND, "-o", out, "--title", "Night 7") == (0, "", "")
    with Image.open(out) as picture:
        assert (picture.format, picture.width, picture.info["Title"]) == ("PNG", 1200, "Night 7")
    assert cli("solve", out) == cli("solve", SOUND)


def test_a_png_of_several_puzzles_is_refused(cli, seven, tmp_path):
    message = "renzoku: A PNG holds one puzzle, not 7. Use a PDF for several.\n"
    assert cli("print", seven, "-o", tmp_path / "out.png") == (2, "", message)
    assert not (tmp_path / "out.png").exists()
