"""Hints, from the first digit to the last."""

from dataclasses import replace
from functools import cache
from itertools import islice, product
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.puzzle.grid import digit_set, grid_of
from game.puzzle.layers import Layer
from game.puzzle.model import DEALT_LEVELS, Level, Write
from game.puzzle.renzoku.explain import next_hint
from game.puzzle.renzoku.generate import puzzles
from game.puzzle.renzoku.making.latin import latin_square
from game.puzzle.renzoku.model import SIZES, Renzoku
from game.puzzle.renzoku.solver import solve
from game.puzzle.renzoku.techniques.table import TECHNIQUES
from game.puzzle.renzoku.text import read_id
from game.puzzle.teaching.hints import SEARCH
from tests.puzzle.renzoku.claims import false_claims
from tests.puzzle.renzoku.replay import follows
from tests.sampling import sample, sampled
from tests.shared_data import records

LEVELS = list(Level)
SOME_PAIRS = [
    (9, Level.EASY),
    (5, Level.MEDIUM),
    (5, Level.HARD),
]
every_pair = pytest.mark.parametrize(
    ("size", "level"), sampled(SOME_PAIRS, list(product(SIZES, DEALT_LEVELS)))
)


def play(puzzle, solution, marks):
    """Each board that Hint is pressed on, with its hint."""
    near = None
    while 0 in marks.digits:
        hint = next_hint(puzzle, marks, solution, near)
        yield marks, hint
        marks, near = marks.after(hint.move), hint.move[0].place


@cache
def games(size, level):
    """Puzzles with their solutions, played from the start and from fuller boards."""
    rng = Random(f"{size} {level}")
    played = []
    for puzzle in islice(puzzles(size, level, rng), sampled(1, 4) if level is Level.HARD else 1):
        (solution,) = solve(puzzle).solutions
        writes = list(puzzle.start.writes_to_reach(solution))
        for count in (0, 1, len(writes) // 2):
            marks = puzzle.start.after(rng.sample(writes, count))
            played.append((puzzle, solution, list(play(puzzle, solution, marks))))
    return played


def turns(size, level):
    return [(puzzle, *turn) for puzzle, _, game in games(size, level) for turn in game]


def level_used(game):
    names = {reason.technique for _, hint in game for reason in (hint, *hint.because)}
    if SEARCH in names:
        return Level.BEYOND
    return max((TECHNIQUES[name].level for name in names), key=LEVELS.index)


def dotted_as(square, givens):
    grid = grid_of(round(len(square) ** 0.5))
    dots = (edge for edge, (a, b) in enumerate(grid.edges) if abs(square[a] - square[b]) == 1)
    digits = tuple(digit if cell in givens else 0 for cell, digit in enumerate(square))
    puzzle = Renzoku(grid.size, digits, frozenset(dots))
    return puzzle, puzzle.start.having(digits=tuple(square))


def barely_sound(size, seed):
    """A random square, given digits in a random order until it has one solution."""
    rng = Random(seed)
    square, order = latin_square(size, rng), rng.sample(range(size**2), size**2)
    clued = (dotted_as(square, order[:count]) for count in range(1, size**2))
    return next(pair for pair in clued if not solve(pair[0]).fault)


def hint_for(square, givens, near=None):
    puzzle, solution = dotted_as([int(digit) for digit in square.replace(" ", "")], givens)
    return next_hint(puzzle, puzzle.start, solution, near)


@pytest.mark.sample(1)
@every_pair
def test_hints_finish_a_puzzle_truly_and_within_its_level(size, level):
    for _, solution, game in games(size, level):
        assert LEVELS.index(level_used(game)) <= LEVELS.index(level)
        for marks, hint in game:
            ((layer, cell, digit),) = hint.move
            assert (layer, marks.digits[cell], digit) == (Layer.DIGITS, 0, solution.digits[cell])
            for reason in (reason for reason in hint.because if not reason.supposed):
                assert not any(d >> solution.digits[c] & 1 for c, d in reason.removes.items())
                assert all(d >> solution.digits[c] & 1 for c, d in reason.keeps.items())
            for reason in (one for one in (*hint.because, hint) if not one.supposed):
                crossed = (mark for point in reason.evidence.points for mark in point.crossed)
                assert all(solution.digits[cell] != digit for _, cell, digit in crossed)


@pytest.mark.sample(1)
@every_pair
def test_the_evidence_and_the_why_steps_prove_the_digit(size, level):
    for puzzle, marks, hint in turns(size, level):
        assert follows(puzzle, marks.digits, hint), hint


@every_pair
def test_no_why_step_can_be_left_out(size, level):
    for puzzle, marks, hint in turns(size, level):
        for index, reason in enumerate(hint.because):
            fewer = replace(hint, because=hint.because[:index] + hint.because[index + 1 :])
            assert not follows(puzzle, marks.digits, fewer), (reason, hint)


@settings(max_examples=sampled(8, 120))
@given(st.integers(4, sampled(6, 7)), st.integers(0, 2**32))
def test_hints_need_the_level_that_the_solver_gives(size, seed):
    puzzle, solution = barely_sound(size, seed)
    assert level_used(play(puzzle, solution, puzzle.start)) == solve(puzzle).level


def test_hints_need_the_level_of_each_reference_puzzle():
    for record in sample(records("renzoku-graded.jsonl"), 12):
        if record["size"] <= 6 or record["difficulty"] == "beyond":
            puzzle = read_id(record["id"])
            solution = puzzle.start.having(digits=tuple(map(int, "".join(record["digits"]))))
            assert level_used(play(puzzle, solution, puzzle.start)) == record["difficulty"]


def test_a_hint_names_and_lights_its_evidence():
    hint = hint_for("23154 45312 31425 12543 54231", givens={0, 3})
    assert hint.text == "What can r1c5 be? A dot from the 5 in r1c4 allows only 4."
    assert [point.text for point in hint.evidence.points] == ["A dot from a 5 allows only 4."]
    assert (hint.technique, hint.conclusion, hint.because) == ("single", "So r1c5 is 4.", ())
    assert hint.move == (Write(Layer.DIGITS, 4, 4),)
    assert (hint.cells, hint.edges) == ({3, 4}, {grid_of(5).edge(3, 4)})


@pytest.mark.parametrize(("near", "cell"), [(None, 0), (0, 0), (11, 15), (12, 0), (14, 15)])
def test_of_equal_hints_the_nearest_comes_first_and_then_reading_order(near, cell):
    hint = hint_for("1234 2341 4123 3412", givens=set(range(1, 15)), near=near)
    assert hint.move[0].place == cell


def test_fewer_why_steps_count_for_more_than_nearness():
    explained = [turn for turn in turns(5, Level.HARD) if turn[2].because]
    assert explained
    for puzzle, marks, hint in sample(explained, 2):
        hints = [next_hint(puzzle, marks, marks, near) for near in puzzle.grid.cells]
        assert {len(other.because) for other in hints} == {len(hint.because)}


def test_notes_are_ignored():
    for puzzle, marks, _ in turns(5, Level.MEDIUM):
        noted = marks.having(notes=(digit_set([1]),) * 25)
        assert next_hint(puzzle, noted, marks, None) == next_hint(puzzle, marks, marks, None)


def test_beyond_the_ladder_a_hint_says_that_it_searched():
    rng = Random(0)
    clued = (dotted_as(latin_square(7, rng), {0}) for _ in range(1000))
    puzzle, solution = next(pair for pair in clued if solve(pair[0]).level is Level.BEYOND)
    game = list(play(puzzle, solution, puzzle.start))
    searched = [hint for _, hint in game if hint.technique == SEARCH]
    assert searched
    assert all("comes from the solution" in hint.text for hint in searched)
    assert puzzle.start.after(hint.move[0] for _, hint in game) == solution


@every_pair
def test_every_card_agrees_with_its_evidence(size, level):
    for puzzle, marks, hint in turns(size, level):
        assert not list(false_claims(puzzle, marks.digits, hint))


@pytest.mark.soak
@settings(max_examples=sampled(5, 60))
@given(st.integers(5, sampled(6, 8)), st.integers(0, 2**32))
@example(6, 0)  # has a dot from a cell that allows many digits
@example(6, 12550)  # has a fork whose choices agree
def test_so_does_every_card_of_a_puzzle_with_the_fewest_givens(size, seed):
    """Such puzzles are not dealt, but can be pasted. Their chains are long, and have forks."""
    puzzle, solution = barely_sound(size, seed)
    for marks, hint in play(puzzle, solution, puzzle.start):
        if hint.technique != SEARCH:  # which says that it has no reason
            assert not list(false_claims(puzzle, marks.digits, hint))
            assert follows(puzzle, marks.digits, hint)


def test_a_hint_quotes_the_candidates_that_its_why_found_and_lights_their_cell():
    puzzle = read_id(
        "6a:0,0D,0RD,0L,0,0,0R,0UL,0U,0,0,0,0R,2DL,0R,0L,0R,0L,0R,0UL,0RD,0L,0RD,0L,0,0R,0UL,0,0UR,"
        "0L,0,0,0R,0RL,0L,2,"
    )
    (solution,) = solve(puzzle).solutions
    hint = next_hint(puzzle, puzzle.start, solution, near=13)
    assert "1 or 3 across the" in hint.text
    assert 12 in hint.cells
    assert hint.keeps[12] == digit_set([1, 3])


@pytest.mark.parametrize("size", sampled([6], [6, 8]))
def test_no_sentence_gives_its_conclusion_as_its_reason(size):
    for _, _, hint in turns(size, Level.HARD):
        for reason in (*hint.because, hint):
            assert "ruled out" not in reason.text


def test_a_false_claim_is_caught():
    puzzle, marks, hint = next(
        turn
        for turn in turns(5, Level.MEDIUM)
        if turn[2].because and " can only be " in turn[2].because[0].text
    )
    first = hint.because[0]
    untied = tuple(replace(point, ties=()) for point in first.evidence.points)
    for false in (
        replace(first, text=first.text.replace("can only be ", "can only be 9, ", 1)),
        replace(first, cells=frozenset()),
        replace(first, evidence=replace(first.evidence, points=untied)),
    ):
        assert list(false_claims(puzzle, marks.digits, replace(hint, because=(false,))))


def test_a_cell_that_is_down_to_one_digit_is_still_a_place_for_it():
    """Here rounds go on past a single in r6c1, and row 6 then looks as if it had a hidden pair."""
    puzzle = read_id(
        "9a:0R,7L,4,0,0,0,3R,0L,0,0D,0,0,0,0,0,0R,0DL,0D,0U,0,0,0R,0L,0,0D,0U,0U,0RD,0L,3,7,0R,0DL,"
        "0UR,4DL,0,0U,8,0D,0D,0,0U,0,0U,0,0,0,0U,0U,0R,0L,0D,0RD,0DL,0,0R,0L,0,0R,2RDL,0UL,0UR,0UL,"
        "0,0,2,0R,0L,0U,0,0,4,0,0,0,0,0,0,0,0,9,"
    )
    (solution,) = solve(puzzle).solutions
    moves = [hint.move[0] for _, hint in play(puzzle, solution, puzzle.start)]
    assert puzzle.start.after(moves) == solution


def test_why_tells_how_such_a_cell_lost_the_digits_of_a_hidden_pair():
    puzzle = read_id("5a:0D,0,0,0,2D,0U,0,0,0,0U,0D,0D,0R,0L,0,0UR,0URL,0RDL,0L,0,0,0,0UR,0L,0,")
    (solution,) = solve(puzzle).solutions
    for marks, hint in play(puzzle, solution, puzzle.start):
        assert follows(puzzle, marks.digits, hint)
        assert not list(false_claims(puzzle, marks.digits, hint))
