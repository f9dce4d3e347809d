"""IDs among other words, drawings, spreadsheets, pages of janko.at, and JSON of any shape."""

import io
import json
import re
from textwrap import indent
from urllib.parse import quote

import pytest

from game.cli import main
from game.puzzle.kinds import KINDS, id_of
from game.puzzle.model import PuzzleError
from game.reading.batch import read_file, read_stream, read_text
from tests.ids import SEVERAL, SOLUTION, SOUND
from tests.puzzle.kurodoku.boards import EASY_SIX
from tests.reading.forms import (
    drawing,
    encoded_link,
    headless,
    link,
    mask_grid,
    page,
    save_file,
    spreadsheet,
    wrapped,
)
from tests.scenes.player import Player
from tests.shared_data import records, shared_file

DRAWING, PAGE, SHEET = drawing(SOUND), page(SOUND, SOLUTION), spreadsheet(SOUND)
RECORD = json.loads(EASY_SIX)


def ids_in(text):
    return [id_of(entry.puzzle) for entry in read_text(text)]


def test_an_id_ends_with_its_last_cell():
    rests = [
        " (easy)",
        " it took me ages.",
        "easy",
        " 3 stars",
        "\t12",
        " 12:30",
        "2024-05-01",
        "!",
    ]
    for written in SOUND, link(SOUND), headless(SOUND):
        for form in [*("{}" + rest for rest in rests), '"{}",3', '7,"{}",easy,3', "Try {} now"]:
            assert ids_in(form.format(written)) == [SOUND], form
    assert ids_in(f'"{SOUND[:-1]}",3\n{SOUND[:-1]} 3') == [SOUND] * 2


def test_a_line_may_hold_many_ids_and_a_broken_one_among_them():
    assert ids_in(f"{SOUND} or {SEVERAL}{SOUND}") == [SOUND, SEVERAL, SOUND]
    assert len(read_text(" ".join([SOUND] * 500))) == 500  # far longer than one puzzle may be
    broken, sound = read_text(f"{SOUND[:18]} and {SOUND}")
    assert ("4 cells" in str(broken.puzzle), id_of(sound.puzzle)) == (True, SOUND)


def test_an_id_may_be_wrapped_anywhere_even_in_a_quoted_letter():
    for width in range(3, len(SOUND)):
        text = wrapped(SOUND, width)
        assert ids_in(f"{text}\n2. {SEVERAL}") == [SOUND, SEVERAL], width
        assert ids_in("> " + text.replace("\n", "\n> ")) == [SOUND], width


def test_any_form_may_be_quoted_in_a_reply():
    forms = [(form, SOUND) for form in (DRAWING, PAGE, SHEET, mask_grid(SOUND), save_file(SOUND))]
    for text, expected in [*forms, (json.dumps(RECORD, indent=2), EASY_SIX)]:
        for mark in "> ", ">", ">> ", "> > ":
            assert ids_in(f"You wrote:\n{indent(text, mark)}\nThanks!") == [expected], mark


def test_a_kurodoku_may_be_wrapped_anywhere():
    for width in range(20, 90):
        assert ids_in(f"{wrapped(EASY_SIX, width)}\n{SOUND}") == [EASY_SIX, SOUND], width


def test_an_id_in_italics_and_a_link_inside_a_redirecting_one():
    assert ids_in(f"_{SOUND}_ or __{SOUND[:-1]}__") == [SOUND] * 2
    inner = quote(encoded_link(SOUND), safe="")
    assert ids_in(f"https://example.com/url?q={inner}&source=mail") == [SOUND]


@pytest.mark.parametrize("following", [f"2. {SOUND}", f'2,"{SOUND}"', f"2 {SOUND}", f"2\n{SOUND}"])
def test_the_next_lines_number_never_stands_in_for_a_lost_cell(following):
    broken, sound = read_text(f"{SOUND[:-4]}\n{following}")
    assert ("15 cells" in str(broken.puzzle), id_of(sound.puzzle)) == (True, SOUND)


def test_a_drawing_as_editors_and_letters_leave_it():
    lines = drawing(puzzle := "5a:0R,0L,0,0,0," + "0," * 14 + "2D," + "0," * 4 + "0U,").split("\n")
    for text in (
        "\n".join(lines),
        "\n".join(line.rstrip() for line in lines),
        "\n".join(line for line in lines if line.strip()),
        "\n\n".join(lines),
        "\n".join(f"    {line}" for line in lines).strip(),
        "```\r\n" + "\r\n".join(lines) + "\r\n```",
        "3. " + "\n".join(lines),
    ):
        assert ids_in(text) == [puzzle], text


def test_a_mask_grid_with_empty_cells():
    for delimiter in ",;\t":
        lines = spreadsheet(SOUND, delimiter).split("\n")
        for text in (
            "\n".join(lines),
            "\n".join(line.rstrip("\t") for line in lines),
            "\n".join(delimiter + line + delimiter * 2 for line in lines),
            "\n".join([lines[0], *(re.sub("([0-9]+)", r"\1.0", line) for line in lines[1:])]),
            "\n".join([*lines[:5], delimiter * 3, *lines[5:]]),
            "\n".join('"' + line.replace(delimiter, f'"{delimiter}"') + '"' for line in lines),
        ):
            assert ids_in(text) == [SOUND], text


def test_a_page_with_or_without_brackets():
    bare = PAGE.replace("[", "").replace("]", "")
    assert ids_in("\n".join([PAGE, bare, PAGE.upper().replace(" ", "\t")])) == [SOUND] * 3


@pytest.mark.parametrize(
    ("broken", "message"),
    [
        (DRAWING.rsplit("\n", 2)[0], "there are 3 rows"),
        (DRAWING.replace("\n-", "\n -", 1), "not under a cell"),
        (DRAWING.replace("|", "<"), "Futoshiki"),
        (DRAWING.replace("1", "7"), "highest digit is 4"),
        (PAGE.partition("[solution]")[0], "solution is missing"),
        (PAGE.replace("1 2 4 3", "2 1 4 3"), "differ in r1c1"),
        (PAGE.replace("4 1 3 2", "4 1 3 3"), "breaks a rule"),
        (PAGE.replace("4 1 3 2", "4 1 3 -"), "needs a digit from 1 to 4 in r4c4"),
        (PAGE.replace("size 4", "size 5"), "5 rows of 5 cells"),
        (PAGE.replace("size 4", "size 12"), "from 4 to 9"),
        (SHEET.replace("\n,,,", "", 1), "rows"),
        (SHEET.replace("\n", "\n,,,\n", 1), "rows"),  # which of the empty rows is not a row?
    ],
    ids=lambda value: value[-20:],
)
def test_a_broken_one_says_why_and_spares_the_next(broken, message):
    first, *_, last = read_text(f"{broken}\nAnother\n{SOUND}")
    assert isinstance(first.puzzle, PuzzleError)
    assert message in str(first.puzzle)
    assert id_of(last.puzzle) == SOUND


@pytest.mark.parametrize("indent", [None, 2])
def test_the_puzzles_in_json_of_any_shape(indent):
    answer = "\n".join(["4 4", *map(" ".join, SOLUTION)])
    data = {
        "title": "The “big” one\u2028",
        "ids": [SOUND, {"deeper": [[link(SEVERAL)]]}],
        "grid": {"problem": mask_grid(SOUND), "solution": answer},
        "one puzzle, twice": {"text": DRAWING, "id": SOUND},
        "kurodoku": [RECORD | {"note": f"«after» {SOUND}"}, EASY_SIX],
        "count": 10**400,
    }
    text = json.dumps(data, indent=indent, ensure_ascii=False)
    assert ids_in(text) == [SOUND, SEVERAL, SOUND, SOUND, EASY_SIX, EASY_SIX]
    assert ids_in(f"{mask_grid(SOUND)}\n{answer}") == [SOUND]


def test_a_broken_puzzle_in_json_is_reported_with_its_line():
    batch = read_text(json.dumps([SOUND, SOUND[:-4], {"givens": []}], indent=0))
    assert [(entry.line, isinstance(entry.puzzle, PuzzleError)) for entry in batch] == [
        (2, False),
        (3, True),
        (4, True),
    ]


def test_solve_reads_its_own_json(tmp_path, capsys):
    (tmp_path / "two").write_text(f"{SOUND}\n{EASY_SIX}")
    assert main(["solve", str(tmp_path / "two"), "--json", "--steps"]) == 0
    assert ids_in(capsys.readouterr().out) == [SOUND, EASY_SIX]


def test_walls_and_shading_stand_for_borders_and_shaded():
    bare = {key: value for key, value in RECORD.items() if key != "borders"}
    assert ids_in(json.dumps(bare | {"Walls": RECORD["borders"]})) == [EASY_SIX]
    shaded = ids_in(json.dumps(RECORD | {"shaded": ["r1c2"]}))
    assert ids_in(json.dumps(RECORD | {"shading": ["R1C2"]})) == shaded != [EASY_SIX]
    ignored = {"walls": 12, "shading": ["#..#.."] * 6}
    assert ids_in(json.dumps(bare | ignored)) == ids_in(json.dumps(bare))
    (entry,) = read_text(json.dumps(bare | {"walls": [["r1c1", "r3c3"]]}))
    assert "share no side" in str(entry.puzzle)


def test_ordinary_files_from_a_file_a_pipe_and_the_clipboard():
    cases = records("forms/expected.jsonl")
    assert len(cases) == 12
    player = Player()
    for case in cases:
        path = shared_file(f"forms/{case['file']}")
        expected = [
            id_of(KINDS["kurodoku"].read(json.dumps(one))) if isinstance(one, dict) else one
            for one in case["puzzles"]
        ]
        for batch in read_file(path), read_stream(io.BytesIO(path.read_bytes())):
            assert [id_of(entry.puzzle) for entry in batch] == expected, path.name
        player.paste(path.read_text(encoding="utf-8"))
        if len(expected) == 1:
            assert id_of(player.game.puzzle) == expected[0], path.name
        else:
            assert f"{len(expected)} puzzles" in player.reads(), path.name


@pytest.mark.soak
def test_a_published_collection_in_one_json_file():
    published = records("renzoku-janko.jsonl")
    data = {
        n: {"problem": one["text"], "solution": one["digits"]} for n, one in enumerate(published)
    }
    expected = [one["id"] for one in published]
    assert ids_in(json.dumps({"data": data}, indent=2)) == expected
    assert [
        id_of(entry.puzzle) for entry in read_file(shared_file("renzoku-janko.jsonl"))
    ] == expected


def test_the_dots_of_an_id_survive_the_loss_of_any_one_cell():
    cells = SOUND[3:-1].split(",")
    for lost in range(len(cells)):
        (entry,) = read_text("4a:" + ",".join(cells[:lost] + cells[lost + 1 :]))
        assert entry.puzzle.readable_part.dots == KINDS["renzoku"].read(SOUND).dots, lost
