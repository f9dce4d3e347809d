import io
import json

import pytest

from game.puzzle.formats.limits import MAX_BYTES
from game.puzzle.kinds import id_of
from game.puzzle.model import PuzzleError
from game.reading import plain_text
from game.reading.batch import read_file, read_stream, read_text
from tests.ids import SEVERAL, SOUND
from tests.puzzle.kurodoku.boards import EASY_SIX
from tests.reading.forms import drawing, mask_grid
from tests.sampling import sample


def found(data):
    return [(each.line, id_of(each.puzzle)) for each in read_stream(io.BytesIO(data))]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_encodings_and_line_ends(encoding, end):
    text = end.join(["Rätsel für Zoë", f"“{SOUND}”", "", SEVERAL])
    assert found(text.encode(encoding)) == [(2, SOUND), (4, SEVERAL)]


@pytest.mark.parametrize(
    ("title", "encoding"), [("ÀÉÎÕÜ", "utf-8"), ("Головоломка", "utf-8"), ("für", "cp850")]
)
def test_no_title_makes_the_puzzle_unreadable(title, encoding):
    for end in "", "\n":  # an even number of bytes might be UTF-16
        assert found(f"{title}\n{SOUND}{end}".encode(encoding)) == [(2, SOUND)]


@pytest.mark.parametrize(
    "form",
    [
        *("1. {}", "12) {}", "3: {}", "4 {}", "5\t{}", "#6 {}", "- {}", "Puzzle #7: {}"),
        *('8,"{}"', '"{}";;', "Monday, 4x4: {}", "{}  # a nice one", "{} // again"),
        *("\ufeff{}", "\xa0{}\u200b"),
    ],
)
def test_what_stands_round_an_id_is_passed_over(form):
    assert found(form.format(SOUND).encode()) == [(1, SOUND)]


@pytest.mark.parametrize("sign", "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\xad")
@pytest.mark.parametrize("form", [str, mask_grid, drawing])
def test_an_invisible_sign_anywhere_in_a_small_file_changes_nothing(form, sign):
    text = form(SOUND)
    for place in sample(range(len(text) + 1), 4):
        assert found(f"{text[:place]}{sign}{text[place:]}".encode()) == [(1, SOUND)]


@pytest.mark.parametrize("space", "\xa0\u2009\u202f\u3000")
def test_a_mask_grid_may_have_any_sort_of_space(space):
    for text in space + mask_grid(SOUND), mask_grid(SOUND).replace(" ", space):
        assert found(text.encode()) == [(1, SOUND)]


@pytest.mark.parametrize("separator", [";", "\t", '","', " , ", "\uff0c"])
def test_an_id_that_went_through_a_spreadsheet(separator):
    assert found((SOUND + ",,").replace(",", separator).encode()) == [(1, SOUND)]


@pytest.mark.parametrize(
    "title",
    ["My puzzles", "12:30", "Week 1: 4, 5, 6", "For class 5a: homework", "4x4:", f"# {SEVERAL}"],
)
def test_titles_and_comments_are_skipped(title):
    assert found(f"{title}\n{SOUND}".encode()) == [(2, SOUND)]


@pytest.mark.parametrize(
    ("broken", "message"),
    [
        ("4a:", "0 cells"),
        ("2. 4a:oops", "1 cell,"),
        ("5ade#123", "seed"),
        (SOUND.replace("4a", "4"), "Futoshiki"),
        (SOUND.replace(":", " "), "not a Renzoku ID"),
        (SOUND.replace("1RD", "1R|4D"), "r1c1 is written"),
        (SOUND + "0", "17 cells"),
        (SOUND + " 0UL, (easy)", "17 cells"),
        (SOUND[:30] + "\n" + SOUND[30:-4], "15 cells"),
        (SOUND[3:-4], "not a Renzoku ID"),
        (SOUND.replace("4a", "5a"), "16 cells"),
        ("4a:" + "0," * 9000, "limit of 16 KB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_puzzle_is_an_error_of_its_own_line(broken, message):
    first, second = read_text(f"{broken}\n{SOUND}")
    assert first.line == 1
    assert message in str(first.puzzle)
    assert id_of(second.puzzle) == SOUND


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "no puzzle"),
        (b"Just a title\n", "no puzzle. The game reads a Renzoku as an ID.*Kurodoku as JSON"),
        (b'{"title": "none yet", "puzzles": []}', "no puzzle"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "picture is damaged"),
        (bytes(100), "binary"),
        pytest.param(b"4a:\n" * 100_001, "100,000 puzzles", marks=pytest.mark.soak),
    ],
    ids=["empty", "title", "json", "picture", "zeros", "too many"],
)
def test_useless_input_is_refused_whole(data, message):
    with pytest.raises(PuzzleError, match=message):
        found(data)


def test_one_puzzle_too_many_is_refused(monkeypatch):
    monkeypatch.setattr("game.reading.batch.MAX_PUZZLES", 10)
    monkeypatch.setattr("game.reading.search.MAX_PUZZLES", 10)
    assert len(read_text("4a:\n" * 10)) == 10
    with pytest.raises(PuzzleError, match="limit of 10 puzzles"):
        read_text("4a:\n" * 11)


@pytest.mark.soak
def test_the_most_puzzles_allowed_are_taken():
    assert len(read_text("4a:\n" * 100_000)) == 100_000


def test_a_huge_stream_is_refused_without_being_read_whole():
    stream = io.BytesIO(b" " * 2 * MAX_BYTES)
    with pytest.raises(PuzzleError, match="16 MB"):
        read_stream(stream)
    assert stream.tell() == MAX_BYTES + 1


@pytest.mark.parametrize(("name", "message"), [("", "folder"), ("absent", "cannot be read")])
def test_a_path_that_is_no_file(tmp_path, name, message):
    with pytest.raises(PuzzleError, match=message):
        read_file(tmp_path / name)


PRETTY = json.dumps(json.loads(EASY_SIX), indent=2)


@pytest.mark.parametrize("written", [EASY_SIX, PRETTY], ids=["one line", "pretty"])
@pytest.mark.parametrize(
    "form", ["{}", "1. {}", "#6 {}", "'{}'", "{} // mine", "[{}]", '{{"puzzle":\n{}}}']
)
def test_what_stands_round_json_is_passed_over(form, written):
    text = f"My {{best}} ones\r\n# {EASY_SIX}\r\n{form.format(written)}\r\n"
    assert found(text.encode("utf-16")) == [(3, EASY_SIX)]


@pytest.mark.parametrize("quote", ['""', "\u201d"])
def test_json_that_went_through_a_spreadsheet_or_a_word_processor(quote):
    assert found(EASY_SIX.replace('"', quote).encode()) == [(1, EASY_SIX)]


def test_other_keys_may_hold_any_json():
    extras = {"authors": [{"name": "Zoë"}], "story": "} " * 200}
    text = json.dumps(json.loads(EASY_SIX) | extras, indent=2)
    assert found(text.encode()) == [(1, EASY_SIX)]


def test_json_that_is_no_puzzle_does_not_hide_those_in_it():
    inner = read_text(f'{{"puzzles": [\n{PRETTY},\n{EASY_SIX}]}}')
    assert [id_of(entry.puzzle) for entry in inner] == [EASY_SIX] * 2


def test_a_json_list_of_puzzles():
    assert found(f"[{EASY_SIX},{PRETTY},\n{EASY_SIX}]".encode())[1:] == [
        (1, EASY_SIX),
        (len(PRETTY.splitlines()) + 1, EASY_SIX),
    ]


@pytest.mark.parametrize("sound", [SOUND, EASY_SIX], ids=["renzoku", "kurodoku"])
@pytest.mark.parametrize(
    "broken",
    [
        '{"ki',
        '{"kind": "kurodoku"}',
        '{"kind": "kuro',
        EASY_SIX[:40],
        EASY_SIX[1:],
        PRETTY[:-1],
        '{"a":' * 200_000,  # too deep for every Python
    ],
    ids=lambda value: value[:20],
)
def test_broken_json_does_not_swallow_the_next_puzzle(broken, sound):
    first, second = read_text(f"{broken}\n{sound}")
    assert (first.line, type(first.puzzle)) == (1, PuzzleError)
    assert id_of(second.puzzle) == sound


def test_utf_8_is_never_taken_for_another_encoding():
    for text in "é", "Â\xa0", "â€œ", "\u200b" * 9, "a" * 300_000 + "\xa0":
        assert plain_text.decode(text.encode()) == text


def test_the_limit_on_text_counts_bytes():
    with pytest.raises(PuzzleError, match="16 MB"):
        read_text("é" * (MAX_BYTES // 2) + SOUND)


def test_a_lone_surrogate_does_no_harm():
    (entry,) = read_text(f"\ud83d\n{SOUND}")
    assert id_of(entry.puzzle) == SOUND
