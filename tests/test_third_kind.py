"""A new kind needs a row in each of the two tables, and nothing else."""

import json

import pytest
from pypdf import PdfReader

from game.cli import main
from game.puzzle.kinds import KINDS
from game.scenes import routes
from game.scenes.views.kinds import KIND_VIEWS
from tests import latin
from tests.scenes.player import Player

PUZZLE = "latin:0234204134024120"


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(KINDS, "latin", latin.KIND)
    monkeypatch.setitem(KIND_VIEWS, "latin", latin.KIT)


def test_it_is_dealt_played_saved_hinted_and_won():
    player = Player(routes.Select("latin"))
    player.click("4×4 · Easy")
    assert latin.RULE.text in player.reads()
    player.write(r1c1=player.game.marks.digits[1])
    assert "twice" in player.reads()
    player.press("backspace", "shift+2")

    later = Player()
    later.click("Continue")
    assert (later.game.puzzle, later.game.marks) == (player.game.puzzle, player.game.marks)
    assert later.game.marks.notes[0] == 1 << 2
    later.press("h")
    assert "Its row lacks one digit." in later.reads()
    later.finish_by_hints()
    assert "Solved!" in later.reads()
    assert later.store.records.of(later.game.spec).solved == 1


@pytest.mark.parametrize(
    "route", [routes.Help(routes.Home(), "latin"), routes.Learn(), routes.Records()]
)
def test_the_scenes_that_list_the_kinds_show_it(route):
    assert "Latin" in Player(route).reads()


def test_it_is_pasted_and_printed_from_the_window(home):
    player = Player()
    player.paste(f"Try {PUZZLE} today")
    assert player.game.puzzle == latin.read(PUZZLE)
    player.click("Pause", "Share", "Print", "Save as PDF")
    player.wait(0.1)
    assert latin.RULE.text in PdfReader(home / "latin-4x4-easy.pdf").pages[0].extract_text()


def test_the_command_line_makes_solves_and_prints_it(capsys, tmp_path):
    assert main(["generate", "--kind", "latin", "--count", "3", "--seed", "1"]) == 0
    (tmp_path / "three.txt").write_text(capsys.readouterr().out)
    assert main(["print", str(tmp_path / "three.txt"), "-o", str(tmp_path / "three.pdf")]) == 0
    assert PdfReader(tmp_path / "three.pdf").pages[0].extract_text().count("Latin · 4×4") == 3
    assert main(["solve", PUZZLE, "--json", "--steps"]) == 0
    record = json.loads(capsys.readouterr().out)
    assert record["digits"] == [1, 2, 3, 4, 2, 3, 4, 1, 3, 4, 1, 2, 4, 1, 2, 3]
    assert [step["cell"] for step in record["steps"]] == ["r1c1", "r2c2", "r3c3", "r4c4"]
