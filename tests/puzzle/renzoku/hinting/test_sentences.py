"""The wording of steps that once gave no reason, or the wrong one."""

from functools import cache
from itertools import islice

from game.puzzle.renzoku.solver import solve
from game.puzzle.renzoku.text import read_id
from tests.puzzle.renzoku.claims import false_claims
from tests.puzzle.renzoku.test_explain import play

TWO_RUNS_IN_A_ROW = (
    "9a:0,0RD,0L,0,0R,0L,0,0R,6L,0,6U,0,0R,0L,1,0,0,0D,0R,0RL,0L,0R,0L,0,0R,0RL,0UL,0D,0R,0L,0D"
    ",0RD,0DL,0,7R,0L,0UD,0,0,0U,0UR,0URL,0L,2RD,0L,0U,0D,0R,0L,0D,0,0,0U,0,0R,0UDL,0,0,0U,0D,0"
    "R,0L,0,0,0UR,0RDL,0L,0,0UR,0DL,0,0D,0,0,0UR,0L,0,0,0UR,0L,0U,"
)
FORKED = (
    "7a:0D,0RD,5L,0D,0D,0,0,0U,0U,0,0U,0UR,0L,0D,0D,0RD,0DL,0D,0D,0,0U,0UD,0UR,0UL,0U,0U,0R,0L,"
    "0UD,0R,0DL,0D,0R,0DL,0,0URD,3L,0U,0U,0D,0UR,0DL,0U,0,0R,0RL,0UL,0R,0UL,"
)


@cache
def hint_number(number, puzzle_id):
    puzzle = read_id(puzzle_id)
    (solution,) = solve(puzzle).solutions
    marks, hint = next(islice(play(puzzle, solution, puzzle.start), number, None))
    assert not list(false_claims(puzzle, marks.digits, hint))
    return hint


def test_a_run_says_why_several_digits_fit_no_count():
    text = hint_number(4, TWO_RUNS_IN_A_ROW).because[0].text
    assert "With a 1 or 9 in r3c2, the count would run below 1 or above 9." in text
    text = hint_number(11, TWO_RUNS_IN_A_ROW).because[1].text
    assert "A 3 or 4 in r5c6 would mean" in text


def test_two_runs_in_a_line_are_told_apart_and_each_is_recalled_once():
    text = hint_number(4, TWO_RUNS_IN_A_ROW).text
    assert "from r3c1 rules out 1, 2 and 9" in text
    assert "from r3c7 rules out 3 and 4" in text


def test_what_a_run_uses_up_is_the_reason_only_for_the_rest_of_its_line():
    text = hint_number(5, TWO_RUNS_IN_A_ROW).because[1].text
    assert text.endswith(
        "The candidates allow only 2-3-4 or 3-4-5 (in either direction), so r3c7 cannot be 6. "
        "Each uses up the 3 and 4 of row 3, so r3c6 cannot be 3 or 4."
    )


def test_a_what_if_says_why_there_are_two_choices_and_what_is_left():
    _, opening, *_, verdict = hint_number(0, FORKED).because
    assert opening.text.startswith("r1c2 can only be 4 or 6, as a dot joins it to the 5 on its")
    assert opening.cells == {1, 2}
    assert verdict.text.endswith("r1c2 cannot be 6, which leaves 4.")
    opening = hint_number(3, FORKED).because[1]
    assert "can only go in r5c1 or r7c1: row 6 already has one" in opening.text


def test_a_gap_is_told_briefly_before_its_premise_is():
    text = hint_number(6, FORKED).because[0].text
    assert text.startswith("r2c3 can only be 1, 2 or 3: its ")
    assert "A 2 in r3c3 (no dot) would rule out all three." in text
