from functools import cache
from itertools import combinations, product
from math import dist

import pytest

from game.printing.export import save_as
from game.printing.sheet import (
    PAPERS,
    PER_PAGE,
    Printable,
    Sheet,
    default_per_page,
    solve_for_print,
)
from game.puzzle import engine
from game.puzzle.kinds import KINDS, code_of
from game.puzzle.kurodoku.original import CREDIT, original
from game.puzzle.layers import SHADED, WALL
from game.puzzle.model import Level, PuzzleSpec
from tests.printing.reading import frames, pages, placed_digits, shapes, texts
from tests.sampling import sample, sampled
from tests.stocked import stocked

EVERY_SIZE = [(name, size) for name, kind in KINDS.items() for size in kind.sizes]


@cache
def entry(kind, size):
    if kind == "kurodoku":
        return solve_for_print(stocked(size, Level.MEDIUM)[0])
    return solve_for_print(next(engine.fresh_puzzles(PuzzleSpec(kind, size, Level.EASY), seed=1)))


@pytest.fixture
def pdf(tmp_path):
    def save(entries, *sheet, **options):
        save_as(entries, Sheet(*sheet, **options), tmp_path / "sheet.pdf")
        return tmp_path / "sheet.pdf"

    return save


def digits_on(page, frame):
    inside = [word for word in placed_digits(page) if frame.holds(word.x, word.y)]
    return sorted((frame.cell(word.x, word.y), int(word.text), word.bold) for word in inside)


def digits_of(puzzle, marks):
    return [(cell, d, bool(puzzle.givens[cell])) for cell, d in enumerate(marks.digits) if d]


@pytest.mark.parametrize(("kind", "size"), sample(EVERY_SIZE, 4))
def test_givens_then_the_solution_are_text_in_their_cells(pdf, kind, size):
    puzzle, _, solution = chosen = entry(kind, size)
    both = pages(pdf([chosen], solutions=True))
    for page, marks in zip(both, (puzzle.start, solution), strict=True):
        (frame,) = frames(page, [size])
        assert digits_on(page, frame) == digits_of(puzzle, marks)


@pytest.mark.parametrize("size", KINDS["renzoku"].sizes)
def test_dots_lie_on_their_edges(pdf, size):
    puzzle = entry("renzoku", size).puzzle
    (page,) = pages(pdf([entry("renzoku", size)]))
    (frame,) = frames(page, [size])
    dots = [frame.between(*s.centre) for s in shapes(page) if s.filled and s.grey == 0]
    assert sorted(dots) == sorted(puzzle.grid.edges[edge] for edge in puzzle.dots)


@pytest.mark.parametrize("size", sample(KINDS["kurodoku"].sizes, 2))
def test_walls_shading_and_arrows_are_where_they_belong(pdf, size):
    puzzle, _, solution = chosen = entry("kurodoku", size)
    both = pages(pdf([chosen], solutions=True))
    for page, marks in zip(both, (puzzle.start, solution), strict=True):
        (frame,) = frames(page, [size])
        drawn = [shape for shape in shapes(page) if frame.holds(*shape.centre)]
        heavy = [s for s in drawn if not s.filled and s.width == frame.line]
        walls = {frame.between(*s.centre) for s in heavy if dist(*s.points) < 100}
        assert walls == {puzzle.grid.edges[e] for e, m in enumerate(marks.edges) if m == WALL}
        shaded = {frame.cell(*s.centre) for s in drawn if s.filled and s.grey > 0}
        assert shaded == {cell for cell, mark in enumerate(marks.shading) if mark == SHADED}
        arrows = {followed(s, frame) for s in drawn if s.filled and s.grey == 0}
        assert arrows == puzzle.arrows


def followed(arrow, frame):
    """Its cell, and the one reached by going on past its tip."""
    (x, y), (tip_x, tip_y) = arrow.centre, arrow.points[len(arrow.points) // 2]
    return frame.cell(x, y), frame.cell(x + 4 * (tip_x - x), y + 4 * (tip_y - y))


@pytest.mark.sample(1)
@pytest.mark.parametrize(
    ("per_page", "paper"), sampled([(2, "a4"), (6, "letter")], list(product(PER_PAGE, PAPERS)))
)
def test_a_mixed_set_is_laid_out_in_order_without_overlap(pdf, per_page, paper):
    entries = [entry(*choice) for choice in EVERY_SIZE[1:8]]
    document = pages(pdf(entries, per_page, paper))
    assert len(document) == {1: 7, 2: 4, 4: 2, 6: 2}[per_page]
    for index, page in enumerate(document):
        width, height = map(round, page.mediabox[2:])
        assert (width, height) == {"a4": (595, 842), "letter": (612, 792)}[paper]
        assert not page.images
        puzzles = [entry.puzzle for entry in entries[index * per_page :][:per_page]]
        boards = frames(page, [puzzle.size for puzzle in puzzles])
        assert boards == sorted(boards, key=lambda b: (-round(b.top / 10), b.left))
        for board, puzzle in zip(boards, puzzles, strict=True):
            assert min(board.left, board.bottom, width - board.right, height - board.top) > 36
            assert digits_on(page, board) == digits_of(puzzle, puzzle.start)
        assert all(a.right < b.left or a.bottom > b.top for a, b in combinations(boards, 2))


def test_each_page_has_labels_and_only_the_rules_that_it_needs(pdf):
    first, second = texts(pdf([entry("renzoku", 5), entry("kurodoku", 7)]))
    assert "1 Renzoku · 5×5 · easy" in first
    assert "from 1 to 5" in first
    assert "region" not in first
    assert "2 Kurodoku · 7×7 · medium" in second
    assert "differ by at least 4." in second
    assert "dot" not in second
    assert "Page 2 of 2" in second


def test_a_page_of_several_sizes_gives_the_gap_of_each(pdf):
    (text,) = texts(pdf([entry("kurodoku", 9), entry("kurodoku", 6), entry("renzoku", 4)], 4))
    assert "at least 3 at 6×6 or 5 at 9×9." in text
    assert "a dot between them" in text


@pytest.mark.soak
def test_solutions_come_last_six_to_a_page_with_their_codes(pdf):
    puzzle, _, solution = last = entry("kurodoku", 6)
    found = texts(pdf([entry("renzoku", 4)] * 6 + [last], 4, solutions=True))
    assert ["Solution" in text for text in found] == [False, False, True, True]
    assert "7 Kurodoku" in found[-1]
    assert f"Solution code: {code_of(puzzle, solution)}" in found[-1]


def test_the_original_alone_carries_the_credit(pdf):
    unsolved = Printable(original(), Level.BEYOND, original().start)  # solving it takes seconds
    first, second = texts(pdf([entry("kurodoku", 9), unsolved, entry("kurodoku", 9)], 2))
    assert f"No. 2: {CREDIT}" in first
    assert "yttrio" not in second


@pytest.mark.parametrize(
    ("size", "count", "per_page"), [(4, 1, 1), (4, 3, 4), (5, 50, 6), (7, 50, 4), (8, 50, 2)]
)
def test_larger_grids_get_more_room_by_default(size, count, per_page):
    assert default_per_page([entry("renzoku", size)] * count) == per_page
