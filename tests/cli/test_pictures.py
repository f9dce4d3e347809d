"""The commands take a picture wherever they take a file."""

import io
import json

import pytest
from pypdf import PdfReader

from game.puzzle.kinds import id_of
from tests.ids import SOLUTION
from tests.pictures import OTHER, PUZZLE, as_file, picture, side_by_side, smudged


def test_solve_reads_a_picture_from_standard_input_and_names_its_doubts(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(smudged())))
    status, out, err = cli("solve", "-", "--json")
    assert (status, json.loads(out)["digits"]) == (0, SOLUTION)
    assert err.startswith("renzoku: standard input: Doubtful in the picture")
    assert "between r4c1 and r4c2" in err


@pytest.mark.soak
def test_each_grid_is_solved_and_printed_whatever_the_file_is_called(cli, tmp_path):
    (file := tmp_path / "page.txt").write_bytes(as_file(side_by_side(picture(), picture(OTHER))))
    status, out, err = cli("solve", file, "--json")
    assert (status, err) == (0, "")
    assert [json.loads(line)["id"] for line in out.splitlines()] == [id_of(PUZZLE), id_of(OTHER)]
    assert cli("print", file, "-o", tmp_path / "a.pdf", "--per-page", 1) == (0, "", "")
    assert len(PdfReader(tmp_path / "a.pdf").pages) == 2


def test_a_picture_that_is_cut_short_gets_one_line(cli, tmp_path):
    (file := tmp_path / "cut.png").write_bytes(smudged()[:2000])
    said = f"renzoku: {file}: The picture is damaged or cut short. Save it again.\n"
    assert cli("solve", file) == (2, "", said)
