from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.puzzle.grid import grid_of
from game.puzzle.model import PuzzleError
from game.puzzle.renzoku.model import Renzoku
from game.puzzle.renzoku.text import read_id, write_id
from tests.ids import SOLUTION, SOUND
from tests.shared_data import records

BLANK = "0," * 14


def test_an_id_holds_the_givens_and_the_dots():
    digits = [int(digit) for digit in "".join(SOLUTION)]
    edges = enumerate(grid_of(4).edges)
    dots = frozenset(edge for edge, (a, b) in edges if abs(digits[a] - digits[b]) == 1)
    puzzle = Renzoku(4, (1,) + (0,) * 15, dots)
    assert read_id(SOUND) == puzzle
    assert write_id(puzzle) == SOUND


@pytest.mark.parametrize("name", ["renzoku-graded.jsonl", "renzoku-janko.jsonl"])
def test_published_ids_are_written_back_unchanged(name):
    for record in records(name):
        assert write_id(read_id(record["id"])) == record["id"]


@pytest.mark.parametrize(
    "loose",
    [
        f"  {SOUND}\n",
        SOUND.replace(",", ", "),
        f'"{SOUND}"',
        f"\u201c{SOUND}\u201d",
        SOUND.upper(),
        SOUND.lower(),
        SOUND.rstrip(","),
        SOUND.replace("URD", "DUR"),
        SOUND.replace("4a", "4ade"),
        SOUND.replace("4a", "4adx"),
        SOUND.replace("U", "").replace("L", ""),
        SOUND.replace("R", "").replace("D", ""),
    ],
)
def test_a_loosely_written_id_is_the_same_puzzle(loose):
    assert write_id(read_id(loose)) == SOUND


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("hello", "not a Renzoku ID"),
        (SOUND.replace("4a", "4"), "Futoshiki"),
        (SOUND.replace("4a", "4de"), "Futoshiki"),
        ("5ade#123", "seed.*game ID"),
        ("3a:" + "0," * 9, "size is 3, but must be from 4 to 9"),
        ("10a:" + "0," * 100, "size is 10"),
        ("4a:", "lists 0 cells, but size 4 needs 16"),
        (SOUND + "0,", "lists 17 cells"),
        ("4a:0,5," + BLANK, "r1c2 holds 5, but the highest digit is 4"),
        ("4a:0,0U," + BLANK, "r1c2 has a dot on the frame"),
        ("4a:0,0X," + BLANK, "r1c2 is written '0X'"),
        ("4a:0,," + BLANK, "r1c2 is written ''"),
        ("4a:0," + "9" * 5000 + "," + BLANK, "r1c2 is written"),
        ("4a:1,1," + BLANK, "clash. Row 1 has the digit 1 twice"),
        ("4a:1R,3," + BLANK, "clash.*not consecutive"),
        ("4a:1,2," + BLANK, "clash.*no dot"),
    ],
    ids=lambda value: value[:20],
)
def test_each_fault_is_named(text, message):
    with pytest.raises(PuzzleError, match=message):
        read_id(text)


@given(st.integers(0, len(SOUND)), st.text(max_size=2) | st.text("0123URDL,:#a ", max_size=2))
def test_a_damaged_id_is_refused_or_is_a_puzzle(place, damage):
    with suppress(PuzzleError):
        puzzle = read_id(SOUND[:place] + damage + SOUND[place + 1 :])
        assert read_id(write_id(puzzle)) == puzzle
