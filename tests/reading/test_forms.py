import json
import pickle
from itertools import product

import pytest

from game.puzzle import engine
from game.puzzle.grid import digit_set
from game.puzzle.kinds import id_of
from game.puzzle.layers import Layer
from game.puzzle.model import PuzzleError, Write
from game.reading.batch import read_file, read_text
from tests.ids import SEVERAL, SOUND
from tests.puzzle.kurodoku.boards import EASY_SIX
from tests.reading.forms import FORMS, PAGE, encoded_link, link, mask_grid, save_file
from tests.shared_data import records, shared_file

GRID, SAVE = mask_grid(SOUND), save_file(SOUND)
PRETTY = json.dumps(json.loads(EASY_SIX), indent=2)
SAMPLES = [*((form(SOUND), SOUND) for form in FORMS), (EASY_SIX, EASY_SIX), (PRETTY, EASY_SIX)]
HABITS = {
    "plain": str,
    "upper case": str.upper,
    "lower case": str.lower,
    "numbered": "12. {}".format,
    "named": "Puzzle #3: {}".format,
    "titled": "Rätsel für Zoë, 4x4\n4x4\n12 25\n=====\n\n{}\n\n1 2 3\nThe end".format,
    "commented": lambda text: text.replace("\n", "\n# 4 4\n// more\n"),
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
    "indented": lambda text: "".join(f" \t{line}  \n" for line in text.splitlines()),
    "spaced": lambda text: text.replace(",", ", "),
    "hard spaces": lambda text: text.replace(" ", "\xa0"),
    "quoted": lambda text: f'"{text.strip()}"',
}


def ids_in(text):
    return [id_of(entry.puzzle) for entry in read_text(text)]


def short(value):
    return value[:24] if isinstance(value, str) else None


@pytest.mark.parametrize("habit", HABITS)
def test_every_form_in_every_habit(habit):
    for text, clean in SAMPLES:
        assert ids_in(HABITS[habit](text)) == [clean]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_of_every_form(tmp_path, encoding, end):
    path = tmp_path / "mixed.txt"
    path.write_text("\n".join(["Zoë’s", *(text for text, _ in SAMPLES)]), encoding, newline=end)
    assert [(entry.line, id_of(entry.puzzle)) for entry in read_file(path)] == [
        *((line, SOUND) for line in (2, 3, 4, 5, 6, 15)),
        *((line, EASY_SIX) for line in (24, 25)),
    ]


def test_any_form_may_follow_any_other():
    for (first, one), (second, other) in product(SAMPLES, repeat=2):
        assert ids_in(f"{first.strip()}\n{second}") == [one, other]


@pytest.mark.parametrize(
    "form", ["Try {} today!", "<{}>", "[mine]({})", '<a href="{}">it</a>', "Class 5a: {}", "{}."]
)
@pytest.mark.parametrize("write", [link, encoded_link])
def test_what_stands_round_a_link_is_passed_over(form, write):
    assert ids_in(f"From {PAGE}\nNo: // {link(SEVERAL)}\n{form.format(write(SOUND))}") == [SOUND]


def test_two_links_on_a_line():
    assert ids_in(f"{link(SOUND)} or {link(SEVERAL)}") == [SOUND, SEVERAL]


@pytest.mark.parametrize("separator", ["\t", ",", ";", ", ", "   ", '","'])
def test_what_may_part_the_values_of_a_mask_grid(separator):
    assert ids_in(GRID.replace("4 4", "4 4  ", 1).replace(" ", separator)) == [SOUND]


@pytest.mark.parametrize("head", ["4 4", "4x4", "No. 2) 4 4 // mine", "4 4\nThe top"])
@pytest.mark.parametrize("label", ["", "Dots:", "[the dot map]"])
def test_the_head_and_labels_of_a_mask_grid(head, label):
    assert ids_in(GRID.replace("4 4", head, 1).replace("\n3 ", f"\n{label}\n3 ")) == [SOUND]


BROKEN = [
    (link(""), "not a Renzoku ID"),
    (encoded_link("5ade#123"), "seed"),
    (link(SOUND.replace("4a", "4")), "Futoshiki"),
    (link(SOUND[:-9]), "14 cells"),
    (link("4a:" + "0," * 9000), "16 KB"),
    ("Monday " + SOUND[:8], "2 cells"),
    ("4 4", "0 rows"),
    (GRID.rpartition("\n")[0], "7 rows"),
    (GRID + "\n0 0 0 0", "9 rows"),
    (GRID.partition("\n")[2], "gives its size"),
    (GRID.replace("4 4", "4 5", 1), "square"),
    (GRID.replace("4 4", "12 12", 1), "from 4 to 9"),
    (GRID.replace("1 -", "1", 1), "Row 1 of the givens has 3 cells"),
    (GRID.replace("1 -", "1 x", 1), "r1c2 holds 'x'"),
    (GRID.replace("1 -", "5 -", 1), "highest digit is 4"),
    (GRID.replace("1 -", "1 1", 1), "clash"),
    (GRID.replace("\n3 ", "\n16 ", 1), "0 to 15"),
    (GRID.replace("\n3 ", "\n11 ", 1), "frame"),
    (SAVE.replace("7:Unequal", "4:Solo"), "'Solo', another puzzle"),
    (SAVE.replace("4:4ade", "3:4de"), "Futoshiki"),
    (SAVE.partition("0UR,0UL,")[0], "DESC is missing or cut short"),
    (SAVE[:30], "CPARAMS is missing"),
    (PRETTY[:-40], "JSON is broken"),
]


@pytest.mark.parametrize(("broken", "message"), BROKEN, ids=short)
def test_a_broken_puzzle_is_reported_and_spares_the_next(broken, message):
    for text, clean in [*SAMPLES, (f"2. {GRID}", SOUND)]:
        first, second = read_text(f"Title\n{broken}\n{text}")
        assert (first.line, isinstance(first.puzzle, PuzzleError)) == (2, True)
        assert message in str(first.puzzle)
        assert id_of(second.puzzle) == clean


def digit(cell, value):
    return Write(Layer.DIGITS, cell, value)


def notes(cell, *digits):
    return Write(Layer.NOTES, cell, digit_set(digits))


@pytest.mark.parametrize(
    ("moves", "progress"),
    [
        (["R1,2,3"], [digit(9, 3)]),
        (["R1,2,3", "R1,2,0"], []),
        (["P1,0,3", "P1,0,4", "P1,0,2", "P1,0,3"], [notes(1, 2, 4)]),
        (["P1,0,3", "R1,0,2", "R1,0,0"], []),
        (["P1,0,3", "P1,0,0"], []),
        (["R1,0,2", "F1,1,2048"], [digit(1, 2)]),
        (["R1,0,2", "M"], [digit(1, 2), *(notes(cell, 1, 2, 3, 4) for cell in range(2, 16))]),
        (["R1,0,2", ("RESTART", SOUND[3:]), "R2,0,4"], [digit(2, 4)]),
        (["P1,0,3"] * 2001, [notes(1, 3)]),
    ],
)
def test_the_moves_of_a_save_file(moves, progress):
    (entry,) = read_text(save_file(SOUND, *moves, "R3,3,1", undone=1))
    assert (list(entry.progress), entry.warning) == (progress, "")


@pytest.mark.parametrize(
    "move", ["H", "R4,0,1", "R1,1,5", "R0,0,2", "R1,", ("SOLVE", "S1243231434214132")]
)
def test_a_move_that_cannot_be_followed_is_owned_up_to(move):
    (entry,) = read_text(save_file(SOUND, "R1,0,2", move, "R2,0,4"))
    assert entry.progress == (digit(1, 2), digit(2, 4))
    assert "1 move in" in entry.warning


@pytest.mark.parametrize(("cut", "words"), [("MOVE", "2 moves"), ("STATEPOS", "left out")])
def test_a_save_file_that_lost_its_moves_still_opens(cut, words):
    (entry,) = read_text(save_file(SOUND, "R1,0,2", "R2,0,4").partition(cut)[0])
    assert (id_of(entry.puzzle), entry.progress) == (SOUND, ())
    assert words in entry.warning


def test_a_batch_can_go_to_another_process():
    batch = read_text("\n".join(text for text, _ in SAMPLES))
    copy = pickle.loads(pickle.dumps(batch))
    assert [copy[index] for index in range(len(copy))] == list(batch)


def test_the_published_puzzles():
    published = records("renzoku-janko.jsonl")
    batch = read_text("\n".join(record["text"] for record in published))
    assert len(batch) == 142
    for entry, record in zip(batch, published, strict=True):
        verdict = engine.solve(entry.puzzle)
        (solution,) = verdict.solutions
        assert "".join(map(str, solution.digits)) == "".join(record["digits"])
        assert (id_of(entry.puzzle), verdict.level) == (record["id"], record["difficulty"])


def test_a_save_file_written_by_unequal():
    (entry,) = read_file(shared_file("unequal-in-progress.sav"))
    assert (entry.progress, entry.warning) == ((digit(0, 5), notes(1, 3)), "")
