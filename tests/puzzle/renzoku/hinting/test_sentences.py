"""The wording of steps that once gave no reason, or the wrong one."""

from functools import cache
from itertools import islice

from game.puzzle.grid import digits_in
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
SMALL_RUN = (
    "6a:0RD,0RDL,0L,0R,0L,0D,0U,0U,0,0R,0L,0U,0RD,0RL,0DL,0R,0DL,0D,0U,0RD,0UL,0RD,0UL,0UD,0RD,"
    "0UDL,0D,0U,0D,0U,0UR,0URL,0UL,0R,0UL,6,"
)
SMALL_FORK = (
    "6a:0R,0DL,0,0D,0R,0DL,0,0URD,0RDL,0URL,0L,0U,0,0UR,0UL,0,0R,0DL,0D,0RD,0L,0D,0,0U,0UD,0U,0"
    ",0UR,0L,0,0U,0,0,2R,0L,0,"
)
CROWDED = (
    "8a:0,0,0R,0DL,0R,0L,7,0,0,0R,0L,0U,0R,0L,0,0,0,0,0D,0D,0R,0L,0,0,0,0R,0UL,7URD,0RL,0L,0,0,"
    "0RD,0L,0,0U,3D,1,0R,0L,0U,0D,7,0RD,0URL,0L,0,0D,0,0U,0R,0UL,0,0,0R,0UL,0R,0L,0,0,0R,0L,0R,"
    "0L,"
)
SUBSETS = (
    "9a:0R,5L,0D,0,0R,0L,0,7,0,0,0,0UD,0,0,0D,0,0,0,0,0RD,0UL,0,0,2U,0D,0R,0L,0,2U,0,0R,0L,0R,0"
    "UL,0,0,0,0,0,0R,0L,0R,5L,0,0D,0D,0R,0L,0RD,0L,0,0,0,0U,8U,0R,0L,0UR,0DL,0,0,0,0,0,0R,0RL,0"
    "L,0U,0,0D,9,0,0,0,0,0,0,0R,0UL,0,0,"
)


@cache
def hint_number(number, puzzle_id):
    puzzle = read_id(puzzle_id)
    (solution,) = solve(puzzle).solutions
    marks, hint = next(islice(play(puzzle, solution, puzzle.start), number, None))
    assert not list(false_claims(puzzle, marks.digits, hint))
    return hint


def test_a_run_says_why_several_digits_fit_no_count():
    text = hint_number(0, SMALL_RUN).because[0].text
    assert "With a 1 or 6 in r1c2, the count would run below 1 or above 6." in text
    text = hint_number(11, TWO_RUNS_IN_A_ROW).because[1].text
    assert "A 3 or 4 in r5c6 would mean" in text


def test_two_runs_in_a_line_are_told_apart_and_each_is_recalled_once():
    text = hint_number(4, TWO_RUNS_IN_A_ROW).text
    assert "from r3c1 rules out 1, 2 and 9" in text
    assert "from r3c7 rules out 3 and 4" in text


def test_what_a_run_uses_up_is_the_reason_only_for_the_rest_of_its_line():
    text = hint_number(5, TWO_RUNS_IN_A_ROW).because[1].text
    assert text.endswith(
        "The candidates allow only 2-3-4 or 3-4-5 (in either direction), so r3c7 must be 2, 3, 4 "
        "or 5. Each uses up the 3 and 4 of row 3, so r3c6 cannot be 3 or 4, which leaves 5 or 6."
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


def test_a_pattern_strikes_all_that_it_proves_from_the_cells_that_it_names():
    step = hint_number(12, SUBSETS).because[5]
    assert step.text.endswith("They fill those three cells, so r1c6 must be 8 or 9.")
    assert digits_in(step.keeps[5]) == (8, 9)
    text = hint_number(4, TWO_RUNS_IN_A_ROW).because[1].text
    assert text.endswith("allow only 7-8-9 or 9-8-7, so r3c2 must be 8.")


def test_a_pair_says_where_its_candidates_come_from():
    text = hint_number(12, SUBSETS).because[1].text
    assert text.startswith("r6c1 can only be 7 or 9, as a dot joins it to the 8 below it. r6c2 ")


def test_a_nearly_full_line_is_told_by_what_it_lacks():
    assert hint_number(12, FORKED).text == "This column lacks only a 1."
    text = hint_number(20, FORKED).text
    assert text == "This row lacks only 5 and 7, and this column already has a 7."


def test_a_what_if_does_not_prove_again_what_its_last_step_has_left():
    *_, leaving, writing = hint_number(1, SMALL_FORK).because[:6]
    assert "r2c2" in leaving.text
    assert writing.text == "Then r2c2 must be 2, its last candidate. Pencil it in."


def test_a_crowded_card_still_names_the_cells_that_keep_a_digit_out():
    text = hint_number(7, CROWDED).text
    assert text.endswith("kept out of r1c2 and r1c3 by the candidates of r1c4 and r2c2.")
