from game.puzzle.kinds import KINDS, id_of
from tests.ids import IMPOSSIBLE, SEVERAL, SOUND
from tests.links import decoding
from tests.printing.test_document import entry


def test_each_sound_puzzle_gets_a_line(cli, tmp_path):
    puzzles = KINDS["renzoku"].read(SOUND), entry("kurodoku", 6).puzzle
    (path := tmp_path / "all.txt").write_text(f"{SOUND}\n{SEVERAL}\n{id_of(puzzles[1])}\n")
    status, out, err = cli("link", path, "--title", " Two\x1b\nlines ", "--author", "Zoë")
    records = list(map(decoding.decoded, out.splitlines()))
    assert list(map(decoding.givens, records)) == [puzzle.givens for puzzle in puzzles]
    assert {(r["metadata"]["title"], r["metadata"]["author"]) for r in records} == {
        ("Two  lines", "Zoë")
    }
    assert status == 1 and "line 2: This puzzle has several solutions, so it gets no link" in err


def test_an_unequal_link_reads_back_as_its_puzzle(cli):
    link = cli("link", SOUND, "--site", "unequal").out.strip()
    assert "unequal.html#" in link and cli("solve", link) == cli("solve", SOUND)
    assert cli("link", IMPOSSIBLE, "--site", "unequal")[:2] == (1, "")


def test_what_a_site_cannot_hold_is_refused(cli):
    for argv, cause in (
        ([id_of(entry("kurodoku", 6).puzzle), "--site", "unequal"], "cannot play a Kurodoku"),
        ([SOUND, "--site", "unequal", "--title", "Mine"], "cannot hold a title"),
        ([SOUND, "--author", "a" * 61], "limit of 60 characters"),
    ):
        status, out, err = cli("link", *argv)
        assert (status, out) == (2, "") and cause in err
