import pytest

from game.links.rules_text import rules_text
from game.links.sudokupad import address
from game.puzzle.byline import NO_BYLINE, Byline
from game.puzzle.kinds import KINDS
from game.puzzle.kurodoku.original import CREDIT, original
from game.puzzle.layers import SHADED, WALL, Layer
from game.puzzle.model import Write
from tests.links import decoding
from tests.printing.test_document import EVERY_SIZE, entry
from tests.sampling import sample


def places(values, wanted):
    return {place for place, value in enumerate(values) if value == wanted}


@pytest.mark.parametrize(("kind", "size"), sample(EVERY_SIZE, 4))
def test_a_link_holds_the_puzzle_its_rules_and_its_solution(kind, size):
    puzzle, _, solution = entry(kind, size)
    record, edges = decoding.decoded(address(puzzle, solution, NO_BYLINE)), puzzle.grid.edges
    assert decoding.givens(record) == puzzle.givens
    assert decoding.dots(record) == {edges[edge] for edge in getattr(puzzle, "dots", ())}
    assert decoding.arrows(record) == set(map(tuple, getattr(puzzle, "arrows", ())))
    assert decoding.walls(record) == {edges[edge] for edge in places(puzzle.start.edges, WALL)}
    assert decoding.shaded(record) == places(puzzle.start.shading, SHADED)
    assert record["regions"] == [] and not decoding.drawn_digits(record)
    assert record["metadata"] == {
        "title": f"{kind.title()} {size}×{size}",
        "author": "",
        "rules": KINDS[kind].paper.rules([size]),
        "solution": "".join(map(str, solution.digits)),
    }


def test_a_players_marks_are_never_taken_for_clues():
    puzzle, _, solution = entry("kurodoku", 6)
    start, edges = puzzle.start, puzzle.grid.edges
    noted = puzzle.givens.index(0)
    marks = solution.after(
        [
            Write(Layer.DIGITS, noted, 0),
            Write(Layer.NOTES, noted, 0b110),
            Write(Layer.CORNERS, noted, 8),
        ]
    )
    plain, record = (
        decoding.decoded(address(puzzle, solution, NO_BYLINE, m)) for m in (None, marks)
    )
    for read in decoding.givens, decoding.walls, decoding.shaded, decoding.arrows:
        assert read(record) == read(plain)
    own = places(puzzle.givens, 0) - {noted}
    assert decoding.drawn_digits(record) == {cell: solution.digits[cell] for cell in own}
    assert record["cells"][noted // 6][noted % 6] == {"centremarks": [1, 2], "pencilMarks": [3]}
    built = places(marks.edges, WALL) - places(start.edges, WALL)
    assert decoding.walls(record, given=False) == {edges[edge] for edge in built}
    filled = places(marks.shading, SHADED) - places(start.shading, SHADED)
    assert decoding.shaded(record, given=False) == filled
    assert "may be wrong" in record["metadata"]["rules"] and record["id"] != plain["id"]


def test_a_title_and_an_author_come_back_as_typed():
    puzzle, _, solution = entry("renzoku", 4)
    byline = Byline('"},<b>50% & #1?</b> \\', "Zoë 連続 🏮")
    found = decoding.decoded(address(puzzle, solution, byline))["metadata"]
    assert (found["title"], found["author"]) == byline


def test_the_originals_rules_name_its_authors_and_define_its_code():
    text = rules_text(original(), NO_BYLINE)
    assert text.startswith("Kurodoku 9×9, by yttrio and Malrog\n") and text.endswith(CREDIT)
    assert "shaded cells of row 3, left to right, then those of column 5, top to bottom" in text
