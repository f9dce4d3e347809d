"""Hints finish every stocked puzzle, say only true things, and own up when they search."""

import json
from itertools import groupby, pairwise, product
from random import Random

import pytest

from game.puzzle import engine
from game.puzzle.engine import is_solved, wrong_marks
from game.puzzle.kurodoku import explain, ladder, text
from game.puzzle.kurodoku.division import divide
from game.puzzle.kurodoku.explain import next_hint
from game.puzzle.kurodoku.hinting import whatif
from game.puzzle.kurodoku.hinting.derivation import COMPARING, Derivation
from game.puzzle.kurodoku.model import Arrow, Kurodoku
from game.puzzle.kurodoku.original import original
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.table import BASIC, TECHNIQUES, WHAT_IF
from game.puzzle.layers import JOIN, UNSHADED, Layer
from game.puzzle.model import Level, Write
from game.puzzle.teaching.hints import SEARCH
from tests.puzzle.kurodoku.boards import ORIGINAL, marks_of
from tests.puzzle.kurodoku.cards import check_cards
from tests.puzzle.kurodoku.dealt import SOME_PAIRS
from tests.puzzle.kurodoku.reference import sparse_puzzles
from tests.sampling import sample, sampled
from tests.stocked import stocked


def play(puzzle, solution, marks, most=None):
    """Every hint from here to victory, or the first few, each checked against the solution."""
    hints, near = [], None
    while not is_solved(puzzle, marks) and len(hints) != most:
        hint = next_hint(puzzle, marks, solution, near)
        check_move(puzzle, solution, marks, hint.move)
        check_what_ifs(solution, marks, hint)
        if hint.technique != SEARCH:
            check_cards(solution, marks, hint)
        hints.append(hint)
        marks, near = marks.after(hint.move), puzzle.cell_of(hint.move[0])
    return hints


def check_move(puzzle, solution, marks, move):
    assert len(move) == 1 or not any(write.layer is Layer.DIGITS for write in move)
    assert len({write[:2] for write in move}) == len(move)
    drawn = divide(puzzle.grid, marks.edges).walls
    for layer, place, value in move:
        assert not marks[layer][place] and solution[layer][place] == value
        assert layer is not Layer.EDGES or place not in drawn


def check_what_ifs(solution, marks, hint):
    """Each supposes something false, keeps it in view, is short, and ends on a broken rule."""
    for supposed, steps in groupby(hint.because, key=lambda reason: reason.supposed):
        if supposed:
            opening, *rest = steps
            supposition = opening.evidence.supposition
            assert wrong_marks(marks.after(supposition), solution)
            assert all(step.evidence.supposition == supposition for step in rest)
            assert len(rest) < 8 and rest[-1].evidence.dead_end
            assert len(rest[-1].evidence.trail) == len(rest) - 1
            assert len({step.text for step in rest}) == len(rest)


def presses_after_the_last_digit(hints):
    return [hint.move[0].layer for hint in reversed(hints)].index(Layer.DIGITS)


def techniques_in(hints):
    return {reason.technique for hint in hints for reason in (hint, *hint.because)}


def random_position(puzzle, solution, random):
    """Each layer is filled to its own degree, as players favour one tool or another."""
    share = {layer: random.random() for layer in (Layer.DIGITS, Layer.SHADING, Layer.EDGES)}
    writes = puzzle.start.writes_to_reach(solution)
    return puzzle.start.after(write for write in writes if random.random() < share[write.layer])


def examined(size, level, index=0):
    """The stock's own test proves each puzzle unique, so a lawful full board is its solution."""
    puzzle = stocked(size, level)[index]
    solution = ladder.settle(puzzle, advanced=True)
    assert is_solved(puzzle, solution)
    return puzzle, solution


@pytest.mark.parametrize(("size", "level"), SOME_PAIRS)
def test_hints_finish_the_stock_from_the_start_and_from_random_positions(size, level):
    allowed = {technique.name for technique in (TECHNIQUES if level is Level.HARD else BASIC)}
    random = Random(f"{size} {level}")
    for index in sample(range(len(stocked(size, level))), 1):
        puzzle, solution = examined(size, level, index)
        for marks in (puzzle.start, random_position(puzzle, solution, random)):
            assert techniques_in(play(puzzle, solution, marks)) <= allowed


def turned(puzzle, solution, quarters, mirror):
    grid, size = puzzle.grid, puzzle.size

    def image(cell):
        row, column = divmod(cell, size)
        for _ in range(quarters):
            row, column = column, size - 1 - row
        return row * size + (size - 1 - column if mirror else column)

    def moved(write):
        ends = map(image, grid.edges[write.place]) if write.layer.on_edges else None
        return write._replace(place=grid.edge(*ends) if ends else image(write.place))

    givens = tuple(puzzle.givens[cell] for cell in sorted(grid.cells, key=image))
    arrows = frozenset(Arrow(image(cell), image(target)) for cell, target in puzzle.arrows)
    other = Kurodoku(size, givens, arrows)
    return other, other.start.after(map(moved, puzzle.start.writes_to_reach(solution)))


@pytest.mark.parametrize(
    ("quarters", "mirror"), sampled([(0, False)], list(product(range(4), (False, True))))
)
def test_the_original_is_explained_briefly_however_it_lies(quarters, mirror):
    puzzle, solution = turned(original(), marks_of(ORIGINAL), quarters, mirror)
    assert is_solved(puzzle, solution)
    hints = play(puzzle, solution, puzzle.start)
    used = techniques_in(hints)
    assert {"shared count", "way out", "either twin"} <= used and SEARCH not in used
    (what_if,) = (hint for hint in hints if WHAT_IF.name in techniques_in([hint]))
    assert what_if.because[0].supposed
    steps = [len(hint.because) for hint in hints]
    assert sum(steps) <= 70 and max(steps) <= 10
    for one, other in (pair for hint in hints for pair in pairwise(hint.because)):
        alike = one.technique == other.technique == "group digits"
        assert not alike or one.evidence.frame != other.evidence.frame  # one idea is one card


@pytest.mark.parametrize("seed", range(sampled(1, 12)))
def test_the_original_is_explained_from_a_random_position(seed):
    puzzle, solution = original(), marks_of(ORIGINAL)
    marks = random_position(puzzle, solution, Random(seed))
    assert SEARCH not in techniques_in(play(puzzle, solution, marks))


def test_a_what_if_is_searched_for_only_once(monkeypatch):
    puzzle, solution = original(), marks_of(ORIGINAL)
    hints = play(puzzle, solution, puzzle.start, most=7)
    assert WHAT_IF.name in techniques_in(hints)
    monkeypatch.setattr(whatif, "_search", lambda *_: pytest.fail("searched again"))
    assert play(puzzle, solution, puzzle.start, most=7) == hints


def test_a_hint_says_so_when_it_takes_a_mark_from_the_solution(monkeypatch):
    monkeypatch.setattr(explain, "what_if", lambda *_: [])
    puzzle, solution = original(), marks_of(ORIGINAL)
    searched = [h for h in play(puzzle, solution, puzzle.start, most=7) if h.technique == SEARCH]
    assert searched
    assert all("from the solution" in hint.text and not hint.because for hint in searched)


@pytest.mark.soak
def test_sparse_puzzles_are_hard_and_end_without_drudgery():
    for puzzle in sample(sparse_puzzles(), 1):
        assert ladder.level_of(puzzle) is Level.HARD
        hints = play(puzzle, ladder.settle(puzzle, advanced=True), puzzle.start)
        assert not techniques_in(hints) & {SEARCH, WHAT_IF.name}
        assert max(len(hint.because) for hint in hints) < 12
        assert presses_after_the_last_digit(hints) <= 20
        for hint in hints:
            if hint.technique in ("twins", "twins first", "completions"):
                fitting = [way for way in hint.ways if not way.evidence.dead_end]
                assert fitting or len(hint.evidence.ghosts) == 1


def test_the_step_with_the_fewest_ways_is_taken_first():
    puzzle, _ = examined(7, Level.HARD)
    derivation, choices = Derivation(Position.of(puzzle, puzzle.start)), 0
    while True:
        offered = {step.finding.ways for step in derivation.found(COMPARING)}
        if not (steps := derivation.advance()):
            break
        if taken := {step.finding.ways for step in steps if step.technique in COMPARING}:
            assert not offered or taken == {min(offered)}
            choices += len(offered) > 1
    assert choices


def test_a_complete_group_is_told_from_its_own_cells_with_its_role():
    record = {
        "kind": "kurodoku",
        "size": 7,
        "givens": ["0000000", "1000000", "6000000", "7200000", "0000000", "3000000", "0000000"],
        "arrows": {"r4c2": ["W"]},
        "shaded": ["r4c1", "r5c1"],
    }
    puzzle = text.read_json(json.dumps(record))
    hint = next_hint(puzzle, puzzle.start, puzzle.start, puzzle.grid.cells[28])
    assert hint.conclusion == "So r5c1 is 2."
    assert "7 in r4c1, and 2, 4 or 5 in r5c1 are too far apart for a renban" in hint.text
    assert set(hint.keeps) == {28}


def test_the_hint_nearest_to_the_selection_is_given():
    puzzle, solution = examined(6, Level.EASY)
    empty = [cell for cell in puzzle.grid.cells if not puzzle.givens[cell]]
    gaps = empty[0], empty[-1]
    marks = solution.after(Write(Layer.DIGITS, cell, 0) for cell in gaps)
    for cell in gaps:
        hint = next_hint(puzzle, marks, solution, cell)
        digit = solution.digits[cell]
        assert hint.move == (Write(Layer.DIGITS, cell, digit),)
        assert hint.conclusion == f"So {puzzle.grid.name(cell)} is {digit}."
        assert f"Row {cell // 6 + 1} already has" in hint.text


def test_notes_and_tags_are_ignored():
    puzzle, solution = examined(7, Level.MEDIUM)
    marks = random_position(puzzle, solution, Random(1))
    jotted = marks.after(
        Write(layer, cell, 2) for layer in (Layer.NOTES, Layer.TAGS) for cell in puzzle.grid.cells
    )
    assert next_hint(puzzle, jotted, solution, 0) == next_hint(puzzle, marks, solution, 0)


def test_no_hint_is_spent_on_marks_that_lead_nowhere():
    puzzle, solution = examined(8, Level.EASY)
    moves = {(h.move[0].layer, h.move[0].value) for h in play(puzzle, solution, puzzle.start)}
    assert not moves & {(Layer.EDGES, JOIN), (Layer.SHADING, UNSHADED)}


def test_an_arrow_and_its_digit_explain_the_rest_of_a_group():
    record = {
        "kind": "kurodoku",
        "size": 6,
        "givens": ["020000", *["000000"] * 5],
        "arrows": {"r1c2": ["W"]},
        "shaded": ["r1c1"],
    }
    puzzle = text.read_json(json.dumps(record))
    hint = next_hint(puzzle, puzzle.start, puzzle.start, None)
    assert hint.conclusion == "So r2c1 is shaded; r2c2 and r3c1 are unshaded."
    assert "two cells, as the 2 in r1c2 says" in hint.text
    assert not hint.because


def test_no_step_of_a_hint_is_told_twice():
    for hint in engine.hints_to_finish(stocked(6, Level.HARD)[1]):
        assert len({step.text for step in hint.because}) == len(hint.because)


@pytest.mark.soak
def test_a_hint_is_measured_as_it_is_told():
    puzzle, solution = examined(6, Level.HARD)
    marks = puzzle.start
    while not is_solved(puzzle, marks):
        hint = next_hint(puzzle, marks, solution, None)
        assert explain.size_of_next_hint(puzzle, marks, None)[:2] == (hint.move, len(hint.because))
        marks = marks.after(hint.move)
