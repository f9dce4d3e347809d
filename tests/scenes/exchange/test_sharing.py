"""Puzzles into the window and out of it."""

import pygame
import pytest
from pypdf import PdfReader

from game.puzzle.kinds import KINDS, id_of
from game.puzzle.model import Level
from tests.ids import IMPOSSIBLE, SEVERAL, SOUND
from tests.scenes.conftest import EASY
from tests.scenes.player import Player, stocked_game
from tests.scenes.tour import victory
from tests.shared_data import shared_file

PUZZLE = KINDS["renzoku"].read(SOUND)


def test_a_paste_opens_the_puzzle_and_keeps_the_game_in_progress(player):
    player.write(r1c2=2)
    player.paste(f" https://example.org/unequal.html#{SOUND}\n")
    assert player.game.puzzle == PUZZLE
    player.paste(EASY)
    assert player.game.marks.digits[1] == 2


def test_what_is_shared_can_be_pasted():
    player = Player(stocked_game(6, Level.EASY))
    puzzle = player.game.puzzle
    player.click("Pause", "Share", "Copy the ID", "Back", "Leave", "More", "Paste")
    player.wait(0.1)
    assert (player.at, player.game.puzzle) == ("Play", puzzle)


@pytest.mark.parametrize("chord", ["ctrl+c", "cmd+c"])
def test_the_id_is_copied_in_play_and_at_victory(player, chord):
    for one in player, victory():
        one.press(chord)
        assert pygame.scrap.get_text() == id_of(one.game.puzzle)
        assert "clipboard" in one.reads()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" ", "no text"),
        ("Dear diary", "no puzzle"),
        ("5ade#123", "game ID"),
        (SOUND.replace("4a", "4"), "Futoshiki"),
        (IMPOSSIBLE, "no solution"),
        (SEVERAL, "several solutions"),
        ('{"kind": "kurodoku", "size": 6,', "JSON"),
    ],
)
def test_bad_input_is_explained_and_the_game_goes_on(player, text, words):
    player.write(r1c2=2)
    player.paste(text)
    assert words in player.reads()
    player.press("return")
    assert player.game.marks.digits[1] == 2


def test_a_clipboard_that_is_not_utf_8_is_still_read(player, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", f"Rätsel\n{SOUND}".encode("cp1252").decode)
    player.press("ctrl+v")
    player.wait(0.1)
    assert player.game.puzzle == PUZZLE


def test_a_dropped_file_of_several_is_a_list_to_pick_from(player, tmp_path):
    lines = [*[EASY] * 6, "4a:0,0,0,", SOUND]
    (file := tmp_path / "mine.txt").write_bytes("\r\n".join(lines).encode("utf-16"))
    player.drop(file)
    assert "8 puzzles" in player.reads()
    player.click("Next page", "Puzzle 7")
    assert "Line 7" in player.reads()
    player.click("OK", "Puzzle 8")
    player.wait(0.1)
    assert player.game.puzzle == PUZZLE


def test_a_dropped_folder_or_missing_file_is_named(player, tmp_path):
    player.drop(tmp_path)
    assert "folder" in player.reads()
    player.drop(tmp_path / "gone\udcff.txt")
    assert "gone" in player.reads()
    player.press("escape")
    assert player.at == "Play"


def test_a_save_file_brings_its_progress_and_a_second_drop_resumes(player):
    file = shared_file("unequal-in-progress.sav")
    player.drop(file)
    assert (player.game.marks.digits[:3], player.game.marks.notes[1]) == ((5, 0, 0), 1 << 3)
    assert player.game.hints_used == 1
    player.write(r5c5=1)
    player.drop(file)
    assert player.game.marks.digits[-1] == 1


def test_a_long_check_shows_that_it_is_working_and_can_be_cancelled(player):
    player.paste(SOUND + "\n" + EASY)
    player.session.worker.held = True
    player.click("Puzzle 1")
    player.wait(3.1)
    assert "Checking the puzzle 00:03" in player.reads()
    player.click("Cancel")
    assert (player.at, player.session.worker.jobs[-1].cancelled) == ("Pick", True)


def test_print_says_where_the_file_went_and_overwrites_nothing(player, home):
    for choices in [], ["4", "Letter", "Solutions"]:
        player.click("Pause", "Share", "Print", *choices, "Save as PDF")
        player.wait(0.1)
        newest = max(home.glob("*.pdf"), key=lambda file: file.stat().st_size)
        assert newest.name in player.reads()
        assert str(home) in player.reads().replace(" ", "")
        player.click("OK", "Resume")
    assert sorted(len(PdfReader(file).pages) for file in home.glob("*.pdf")) == [1, 2]


def test_a_whole_list_is_printed_without_its_unsound_puzzles(player):
    player.paste("\n".join([SOUND, EASY, SEVERAL, "4a:0,0,0,"]))
    player.click("Print", "Save as PDF")
    player.wait(0.1)
    assert "2 puzzles are saved" in player.reads()
    assert "exactly one solution: 2" in player.reads()


def test_the_paper_size_is_kept(player):
    player.click("Pause", "Share", "Print", "Letter")
    later = Player(stocked_game(6, Level.EASY))
    later.click("Pause", "Share", "Print")
    assert later.buttons["Letter"].look.name == "CHOSEN"
