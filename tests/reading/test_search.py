"""Each form is found wherever it stands, and no whole puzzle is dropped without a message."""

import json
from itertools import product

import pytest

from game.cli import main
from game.puzzle.kinds import id_of
from game.puzzle.model import PuzzleError
from game.reading.batch import read_file, read_text
from tests.ids import SEVERAL, SOUND
from tests.puzzle.kurodoku.boards import EASY_SIX
from tests.reading.forms import encoded_link, headless, link, mask_grid, spreadsheet
from tests.sampling import sample
from tests.shared_data import shared_file

ONE_LINE_FORMS = [
    *((form(SOUND), SOUND) for form in (str, link, encoded_link, headless)),
    (json.dumps({"id": SEVERAL}), SEVERAL),
    (EASY_SIX, EASY_SIX),
    (EASY_SIX.replace('"', '""'), EASY_SIX),
    (EASY_SIX.replace('"', "\u201d"), EASY_SIX),
]


def results(text):
    """The ID of each puzzle, or the message for a broken one."""
    return [
        str(entry.puzzle) if isinstance(entry.puzzle, PuzzleError) else id_of(entry.puzzle)
        for entry in read_text(text)
    ]


@pytest.mark.parametrize("line", ["{} or {}", '"{}","{}"', "Try #these {} and {} # both easy"])
def test_any_two_forms_may_share_a_line(line):
    for (first, one), (second, other) in product(ONE_LINE_FORMS, repeat=2):
        assert results(line.format(first, second)) == [one, other], (first, second)


@pytest.mark.parametrize(("broken", "message"), [("5ade#123", "seed"), (SOUND[:18], "4 cells")])
def test_a_broken_id_is_reported_beside_any_form(broken, message):
    for text, clean in ONE_LINE_FORMS[:2] + ONE_LINE_FORMS[4:]:
        assert results(f"{text} or {broken}")[0] == clean
        assert message in results(f"{text} or {broken}")[1]
        assert results(f"{broken} or {text}")[1] == clean
        assert message in results(f"{broken} or {text}")[0]


@pytest.mark.parametrize(
    "line", ["#old {}", "Old: # {}", "Old: // {}", "Old #tag # {}", "x # {0} {0}"]
)
def test_a_commented_out_puzzle_is_skipped(line):
    for text, _ in ONE_LINE_FORMS:
        assert results(f"{line.format(text)}\n{SEVERAL}") == [SEVERAL]


def test_a_hash_and_a_word_after_a_puzzle_begin_a_comment():
    for before, (text, _) in product([SOUND, link(SOUND), mask_grid(SOUND)], ONE_LINE_FORMS):
        assert results(f"{before} #was {text}") == [SOUND]


def test_a_hash_in_a_json_string_begins_no_comment():
    assert results(json.dumps({"title": "No. # one", "id": SOUND}) + SEVERAL) == [SOUND, SEVERAL]


@pytest.mark.parametrize("key", ["unanswered", "UNANSWERED", "resolution", "dissolution_2"])
def test_a_key_that_only_contains_solution_or_answer_is_read(key):
    assert results(json.dumps({key: [SOUND, json.loads(EASY_SIX)]})) == [SOUND, EASY_SIX]


@pytest.mark.parametrize("key", ["solution", "Answers", "my_solution", "theAnswer", "AN ANSWER"])
def test_a_key_with_a_word_that_begins_so_is_skipped(key):
    text = json.dumps({"id": SEVERAL, key: [[SOUND], json.loads(EASY_SIX)]})
    assert results(text) == [SEVERAL]
    assert results(text[:-2])[:-1] == [SEVERAL]
    assert results(f"{json.dumps({key: SOUND})}\n{SEVERAL}") == [SEVERAL]


ITEMS = [{"id": SOUND}, json.loads(EASY_SIX), mask_grid(SOUND), {"more": [link(SEVERAL)]}]
ITEM_IDS = [SOUND, EASY_SIX, SOUND, SEVERAL]


def test_a_trailing_comma_gives_every_puzzle_and_its_place():
    lines = [f"{json.dumps(item)}," for item in ITEMS]
    *puzzles, error = read_text("\n".join(["[", *lines, "]"]))
    assert [id_of(entry.puzzle) for entry in puzzles] == ITEM_IDS
    assert error.line == 5
    assert f"The JSON is broken at column {len(lines[-1])}," in str(error.puzzle)


def test_a_missing_comma_loses_no_puzzle():
    first, error, *rest = results(f'[{{"id": "{SOUND}"}} {EASY_SIX}, "{SEVERAL}"]')
    assert [first, *rest] == [SOUND, EASY_SIX, SEVERAL]
    assert "JSON is broken" in error


@pytest.mark.parametrize("indent", [None, 1])
def test_json_cut_anywhere_gives_the_puzzles_before_the_cut_and_an_error(indent):
    text = json.dumps(ITEMS, indent=indent)
    ends = [len(json.dumps(ITEMS[:count], indent=indent)[:-1].rstrip()) for count in (1, 2, 3, 4)]
    for cut in sample(range(ends[0], len(text)), 40):
        found, whole = results(text[:cut]), sum(end <= cut for end in ends)
        assert found[:whole] == ITEM_IDS[:whole], cut
        assert any("JSON is broken" in message for message in found[whole:]), cut


@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_blank_mask_is_reported_by_its_cell(delimiter):
    for row, column in product(range(4), repeat=2):
        rows = [line.split(delimiter) for line in spreadsheet(SOUND, delimiter).split("\n")]
        rows[5 + row][column] = ""
        text = "\n".join(delimiter.join(fields).rstrip("\t") for fields in rows)
        error, after = results(f"{text}\n{spreadsheet(SOUND, delimiter)}")
        assert (f"dots of r{row + 1}c{column + 1} are blank" in error, after) == (True, SOUND)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("\n8,0,9,12", "", "has 7 rows"),
        ("1,,,", "1,,", "Row 1 of the givens has 3 cells"),
        ("1,,,", "1,,,,2", "Row 1 of the givens has 5 cells"),
        ("1,,,", "1,x,,", "r1c2 holds 'x'"),
        ("1,,,", "1,,#N/A,", "r1c3 holds '#N/A'"),
        ("8,0,9,12", "8,0,nine or so,12", "dots of r4c3"),
    ],
)
def test_other_faults_of_a_spreadsheet_are_named_too(old, new, message):
    sheet = spreadsheet(SOUND)
    error, after = results(f"{sheet.replace(old, new)}\n{sheet}")
    assert (message in error, after) == (True, SOUND)


@pytest.mark.parametrize(
    ("name", "count", "message"),
    [
        ("both-kinds-in-a-row.csv", 2, ""),
        ("hashtag-before-id.txt", 2, ""),
        ("id-then-link.txt", 2, ""),
        ("key-unanswered.json", 3, ""),
        ("trailing-comma.json", 2, "line 3: The JSON is broken at column 69"),
        ("list-cut-short.json", 2, "line 1: The JSON is broken at column 189"),
        ("blank-mask.csv", 0, "r4c2"),
    ],
)
def test_collected_files(name, count, message, capsys):
    path = shared_file(f"forms-2/{name}")
    assert sum(not isinstance(entry.puzzle, PuzzleError) for entry in read_file(path)) == count
    assert main(["solve", "--json", str(path)]) == (2 if message else 0)
    assert message in capsys.readouterr().err
