"""Each technique's picture, and the order and number of the cards."""

import re
from datetime import date
from functools import cache
from itertools import islice, pairwise, product

import pytest

from game.progress.journey import ALL_PUZZLES
from game.puzzle import engine
from game.puzzle.model import DEALT_LEVELS, Level, PuzzleSpec
from game.puzzle.renzoku.daily import daily
from game.puzzle.renzoku.text import read_id
from tests.puzzle.renzoku.claims import CELL, false_claims
from tests.sampling import sampled

THREE_ONES = (
    "6a:0,0RD,0L,0,0,0,0RD,0UL,0,0RD,0L,0D,0UR,0L,0RD,0UL,0RD,0UL,0R,0DL,0U,0,0U,0D,0,0U,0,0D,0RD,"
    "0UDL,1R,0L,0R,0UL,0UR,0UL,"
)
FORKED = (
    "7a:0D,0RD,5L,0D,0D,0,0,0U,0U,0,0U,0UR,0L,0D,0D,0RD,0DL,0D,0D,0,0U,0UD,0UR,0UL,0U,0U,0R,0L,"
    "0UD,0R,0DL,0D,0R,0DL,0,0URD,3L,0U,0U,0D,0UR,0DL,0U,0,0R,0RL,0UL,0R,0UL,"
)
SMALL_RUN = (
    "6a:0RD,0RDL,0L,0R,0L,0D,0U,0U,0,0R,0L,0U,0RD,0RL,0DL,0R,0DL,0D,0U,0RD,0UL,0RD,0UL,0UD,0RD,"
    "0UDL,0D,0U,0D,0U,0UR,0URL,0UL,0R,0UL,6,"
)
HIDDEN_TRIPLE = (
    "8a:0R,0L,0,0RD,0L,7R,6L,8,0R,0DL,0D,0U,0D,0RD,3DL,1D,0,0U,0URD,0L,0U,0UR,4UDL,2U,0,0R,0UL,0R,"
    "0L,0,5UR,4DL,7D,0RD,0L,0R,0L,0D,8,3U,0U,0UR,0DL,0,0,0U,0,0D,0,0,0URD,0L,0,0,7R,6UDL,0,0,0U,0,"
    "0,0,0,0U,"
)
NEARLY_FULL = (
    "7a:0,0D,0,0R,0DL,0RD,0L,0D,0URD,0DL,3D,0U,0UR,0L,0UD,0UR,0UL,2URD,1L,0,0,0UR,0DL,2RD,1UL,3RD,"
    "4L,0,0,0U,0U,5RD,4UDL,0,0,0RD,0DL,0D,4UR,5UL,0,0,0U,0U,0UR,0L,2,5,0,"
)
CROSSING_RUNS = (
    "8a:0,0R,0L,0,0R,4DL,0,0,0,0D,0,0R,0L,3UR,0L,0,0,0UR,0L,3RD,4RL,5RL,6DL,0,0,0RD,0RDL,0UL,0,0,"
    "0UR,0DL,0,0URD,0UDL,0R,0DL,0R,0L,0UD,0R,0URL,0UDL,0,0U,0,0,0U,0D,0,0UR,0L,8,0R,0RDL,0L,0UR,0L,"
    "0,0,0,0,0U,0,"
)


def turns(puzzle):
    marks = puzzle.start
    for hint in engine.hints_to_finish(puzzle):
        yield marks, hint
        marks = marks.after(hint.move)


def first_why(puzzle):
    return next(hint for hint in engine.hints_to_finish(puzzle) if hint.because)


def first_hint(puzzle_id):
    return next(iter(engine.hints_to_finish(read_id(puzzle_id))))


def lines_of(reason):
    return [point.text for point in reason.evidence.points]


def counts_of(reason):
    return [count for point in reason.evidence.points for count in point.counts]


def a_dot_forces_a_cell(puzzle, marks):
    ends = (puzzle.grid.edges[edge] for edge in puzzle.dots)
    return any({marks.digits[a], marks.digits[b]} in ({0, 1}, {0, puzzle.size}) for a, b in ends)


@cache
def dealt():
    specs = product(sampled([6], range(5, 10)), DEALT_LEVELS)
    fresh = (engine.fresh_puzzles(PuzzleSpec("renzoku", *spec), "pictures") for spec in specs)
    return [(one, list(turns(one))) for some in fresh for one in islice(some, sampled(1, 4))]


@pytest.mark.soak
def test_a_dot_that_forces_a_cell_is_never_passed_over_for_a_long_hint():
    journey = next(entry.puzzle for entry in ALL_PUZZLES if str(entry) == "8-8")
    for puzzle, game in [(journey, turns(journey)), *dealt()]:
        for marks, hint in game:
            if a_dot_forces_a_cell(puzzle, marks):
                assert not hint.because
                assert len(lines_of(hint)) == 1
                assert len(f"{hint.text} {hint.conclusion}".split()) <= 30


def test_hardly_a_hint_says_the_same_on_two_cards_in_a_row():
    def idea(reason):
        return re.sub(CELL, "", reason.evidence.question), lines_of(reason)

    hints = [hint for _, game in dealt() for _, hint in game]
    repeating = [
        hint for hint in hints if any(a == b for a, b in pairwise(map(idea, hint.because)))
    ]
    assert len(repeating) <= len(hints) / 500


def test_every_card_of_a_dealt_puzzle_agrees_with_its_evidence():
    for puzzle, game in dealt():
        for marks, hint in game:
            assert not list(false_claims(puzzle, marks.digits, hint))


def test_one_idea_is_one_card_however_many_cells_it_strikes():
    (card,) = first_why(read_id(THREE_ONES)).because
    assert lines_of(card) == ["That needs a 2 across the dot.", "Column 2 already has a 2."]
    assert card.removes == dict.fromkeys([1, 7, 19], 1 << 1)


def test_a_run_that_fails_on_a_given_names_it_and_is_tied_to_it():
    puzzle = daily(date(2026, 12, 31), Level.HARD)
    card, given = first_why(puzzle).because[0], 67
    assert puzzle.givens[given] == 3
    assert "Column 5 already has a 3 (r8c5)." in card.text
    assert given in {cause for point in card.evidence.points for cause, _ in point.ties}


def test_a_count_that_leaves_the_digits_is_crossed_there():
    card = first_why(read_id(SMALL_RUN)).because[0]
    assert counts_of(card)
    for _, digits, fails_at, _ in counts_of(card):
        assert {abs(a - b) for a, b in pairwise(n for n in digits if n is not None)} == {1}
        assert (fails_at is not None) == bool({0, 7} & {*digits})


def test_a_run_that_an_earlier_card_explained_shows_its_counts_again():
    hint = first_why(daily(date(2026, 12, 31), Level.HARD))
    assert {*counts_of(hint)} == {count for step in hint.because for count in counts_of(step)}
    assert lines_of(hint)[-1] == "The runs of dots forbid 1, 2, 4, 5, 7 and 9."


def test_of_two_runs_the_one_whose_counts_show_it_all_is_drawn_alone():
    hint = first_hint(CROSSING_RUNS)
    assert len({count.run for step in hint.because for count in counts_of(step)}) == 2
    assert {count.digits for count in counts_of(hint)} == {(3, 4, 5, 6), (5, 4, 3, 2)}


def test_a_hidden_triple_asks_after_its_digits_and_leaves_out_earlier_failed_counts():
    (card,) = (step for step in first_hint(HIDDEN_TRIPLE).because if step.technique == "triple")
    assert card.evidence.question == "Where can column 3 have 6, 7 and 8?"
    assert {mark.value for mark in card.evidence.choices} == {6, 7, 8}
    assert {(count.fails_at, count.either_way) for count in counts_of(card)} == {(None, True)}


def test_a_nearly_full_line_says_what_it_lacks_even_beside_other_lines():
    assert "Column 5 lacks only 6 and 7." in lines_of(first_hint(NEARLY_FULL).because[0])


def test_a_line_that_says_what_is_allowed_crosses_out_the_rest():
    puzzle, game = dealt()[0]
    plain = [hint for _, hint in game if hint.technique == "single" and not lines_of(hint)[1:]]
    for words in "lacks only", "A dot from":
        hint = next(hint for hint in plain if words in lines_of(hint)[0])
        marks = (*hint.evidence.points[0].crossed, *hint.move)
        assert sorted(mark.value for mark in marks) == [*puzzle.grid.digits]


def test_a_fork_keeps_its_supposition_numbers_its_trail_and_shows_its_dead_end():
    steps = first_why(read_id(FORKED)).because
    *trial, dead_end = (step.evidence for step in steps if step.supposed)
    verdict = steps[-1]
    ((_, cell, digit),) = dead_end.supposition
    assert {one.supposition for one in trial} == {dead_end.supposition}
    assert [len(one.trail) for one in trial] == list(range(len(trial)))
    assert dead_end.dead_end and not any(one.dead_end for one in trial)
    assert (verdict.removes, verdict.evidence.trail) == ({cell: 1 << digit}, dead_end.trail)
    missing = {mark for point in dead_end.points for mark in point.crossed}
    assert missing and missing <= {m for point in verdict.evidence.points for m in point.recalled}
    arrows = {tie for point in dead_end.points for tie in point.ties}
    assert set() < {tie for point in verdict.evidence.points for tie in point.ties} == arrows
    assert len(trial[0].choices) == 2
