import io
import json

from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.puzzle import engine
from game.puzzle.grid import grid_of
from game.puzzle.kinds import KINDS, id_of
from game.puzzle.model import DEALT_LEVELS, Level, Puzzle, PuzzleError, PuzzleSpec
from game.puzzle.renzoku import rules
from game.puzzle.renzoku.model import SIZES, Renzoku
from game.reading.batch import read_stream, read_text
from tests.ids import SOLUTION, SOUND
from tests.puzzle.kurodoku.boards import EASY_SIX
from tests.reading.forms import FORMS, NEWER_FORMS, headless, page, save_file, wrapped
from tests.sampling import sample, sampled
from tests.stocked import stocked

ALL_FORMS = FORMS + NEWER_FORMS
SAMPLES = [
    *(form(SOUND) for form in ALL_FORMS),
    page(SOUND, SOLUTION),
    save_file(SOUND, "R1,0,2", "P2,0,4", "M"),
    EASY_SIX,
]
seeded = settings(derandomize=True, deadline=None, max_examples=sampled(20, 200))


@st.composite
def renzokus(draw):
    """Any dots, and any givens that do not clash."""
    grid = grid_of(draw(st.sampled_from(SIZES)))
    dots = draw(st.frozensets(st.sampled_from(range(len(grid.edges)))))
    puzzle = Renzoku(grid.size, (0,) * len(grid.cells), dots)
    wishes = st.dictionaries(st.sampled_from(grid.cells), st.sampled_from(grid.digits))
    for cell, digit in draw(wishes).items():
        more = Renzoku(grid.size, (*puzzle.givens[:cell], digit, *puzzle.givens[cell + 1 :]), dots)
        if not rules.conflicts(more, more.start):
            puzzle = more
    return puzzle


@st.composite
def damaged(draw):
    text = "\n".join(draw(st.lists(st.sampled_from(SAMPLES), min_size=1, max_size=3)))
    patches = st.text('0149-.|,:#%"{}[] \n\0aR²٣\ud800', max_size=4) | st.text(max_size=2)
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.sampled_from(range(len(text) + 1)))
        text = text[:start] + draw(patches) + text[start + draw(st.integers(0, 6)) :]
    return text


def check_outcome(read, source):
    try:
        entries = list(read(source))
    except PuzzleError as error:
        assert str(error).endswith(".")
        return
    for entry in entries:
        if isinstance(entry.puzzle, Puzzle):
            assert not any(entry.puzzle.locks(layer, place) for layer, place, _ in entry.progress)
        else:
            assert str(entry.puzzle).encode().endswith((b".", b"?"))


@seeded
@given(
    st.lists(st.tuples(renzokus(), st.sampled_from(ALL_FORMS)), min_size=1, max_size=3),
    st.sampled_from(["\n", "\n\nAnd no. 2, from 12:30 on Monday\n"]),
)
def test_a_renzoku_comes_back_from_every_form(written, between):
    batch = read_text(between.join(form(id_of(puzzle)) for puzzle, form in written))
    assert [entry.puzzle for entry in batch] == [puzzle for puzzle, _ in written]


@seeded
@example(5, 125811, 12)  # its first line has no dot
@given(st.sampled_from(SIZES), st.integers(0, 10**6), st.integers(12, 80))
def test_a_dealt_renzoku_comes_back_from_its_cells_alone_and_from_its_solution(size, seed, width):
    puzzle = next(engine.fresh_puzzles(PuzzleSpec("renzoku", size, Level.EASY), seed))
    digits = "".join(map(str, engine.solve(puzzle).solutions[0].digits))
    text, rows = id_of(puzzle), wrapped(digits, size).split()
    for form in page(text, rows), wrapped(text, width), wrapped(headless(text), width):
        assert [entry.puzzle for entry in read_text(f"Two:\n{form}\n{form}\nEnjoy")] == [puzzle] * 2


def test_every_stocked_kurodoku_comes_back():
    kind = KINDS["kurodoku"]
    puzzles = [p for size in kind.sizes for level in DEALT_LEVELS for p in stocked(size, level)]
    puzzles = sample(puzzles, 20)
    for indent in None, 2:
        text = "\n".join(json.dumps(json.loads(id_of(each)), indent=indent) for each in puzzles)
        assert [entry.puzzle for entry in read_text(text)] == puzzles


@seeded
@given(st.binary() | damaged().map(lambda text: text.encode(errors="surrogatepass")))
def test_any_bytes_give_puzzles_or_a_clear_error(data):
    check_outcome(read_stream, io.BytesIO(data))


@seeded
@given(st.text(st.characters()) | damaged())
def test_any_text_gives_puzzles_or_a_clear_error(text):
    check_outcome(read_text, text)
