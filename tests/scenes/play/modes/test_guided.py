"""The first five minutes."""

import pytest

from game.progress.journey import ALL_PUZZLES, FIRST
from game.scenes.journey.chapter_card import PLAY
from tests.scenes.player import WINDOWS, Player
from tests.scenes.solving import solution_of, solve_by_pointer


@pytest.fixture
def beginner():
    player = Player()
    player.click(PLAY, touch=True)
    assert player.game.puzzle == FIRST.puzzle
    return player


def follow_the_card(player):
    player.click(str(solution_of(player).digits[player.game.selected]), touch=True)


def test_one_tap_leads_to_a_board_that_teaches_a_rule_at_a_time(beginner):
    for rule in "Every row", "Every column", "A dot joins", "A dot joins", "with no dot":
        assert rule in beginner.reads()
        for window in WINDOWS[1:]:
            beginner.resize(window)
            assert not [block for block in beginner.look().text_blocks if block.cut]
        follow_the_card(beginner)
    assert "finish the board" in beginner.reads()
    solve_by_pointer(beginner)
    beginner.wait(2)
    assert "Flawless" in beginner.reads()
    beginner.press("return")
    assert beginner.game.puzzle == ALL_PUZZLES[1].puzzle


def test_reading_a_rule_takes_no_time_off_the_clock(beginner):
    beginner.wait(2)
    assert beginner.game.seconds == 0


def test_a_true_digit_is_welcome_anywhere(beginner):
    for cell, digit in reversed(list(enumerate(solution_of(beginner).digits))):
        beginner.tap(cell)
        beginner.press(str(digit))
        assert beginner.game.marks.digits[cell] == digit
    assert beginner.game.solved


def test_every_false_digit_is_pointed_out_and_undo_brings_the_rule_back(beginner):
    solution = solution_of(beginner).digits
    for cell in (cell for cell, given in enumerate(FIRST.puzzle.givens) if not given):
        for digit in {1, 2, 3, 4} - {solution[cell]}:
            beginner.tap(cell)
            beginner.press(str(digit))
            assert ("CONFLICT" if beginner.game.conflicts else "LOOK AGAIN") in beginner.reads()
            assert "Tap another digit" in beginner.reads()
            beginner.press("u")
    assert "Every row" in beginner.reads()


def test_a_slip_is_put_in_plain_words_by_the_rule_being_taught_and_costs_no_time(beginner):
    follow_the_card(beginner)
    follow_the_card(beginner)
    assert "A dot joins digits" in beginner.reads()
    beginner.click("4")  # which column 2 has, too
    for window in WINDOWS:
        beginner.resize(window)
        assert "A dot joins the 4 and the 1, but" in beginner.reads()
        assert not [block for block in beginner.look().text_blocks if block.cut]
    beginner.wait(2)
    assert beginner.game.seconds == 0
    follow_the_card(beginner)
    assert "A dot joins digits" in beginner.reads()


def test_a_wrong_digit_that_is_left_behind_is_selected_again(beginner):
    beginner.write(r2c1=3, r1c2=2)
    assert beginner.game.selected == beginner.cell("r2c1")
    beginner.click("Erase")
    assert not beginner.game.conflicts


def test_a_hint_has_the_card_until_the_next_move(beginner):
    beginner.click("Hint")
    assert "What can r" in beginner.reads()
    beginner.press("u")
    assert "Every row" in beginner.reads()


def test_the_teaching_goes_on_after_a_restart(beginner):
    follow_the_card(beginner)
    later = Player()
    later.press("return")
    assert "Every column" in later.reads()


def test_hint_answers_again_in_a_position_where_it_has_been_asked(beginner):
    beginner.click(str(solution_of(beginner).digits[beginner.game.selected] % 4 + 1))
    for _ in range(3):
        beginner.click("Hint")
        assert "Undo to last correct" in beginner.reads()


def test_the_first_puzzle_has_the_usual_tools_and_the_lesson_goes_on_after_each(beginner):
    assert {"notes", "erase", "undo", "redo", "reset", "check"} < beginner.scene.buttons.keys()
    beginner.click("Notes")
    assert "Tap Notes to turn it off" in beginner.reads()
    beginner.click("Notes", "Check")
    assert "No rule is broken" in beginner.reads()
    follow_the_card(beginner)
    assert "Every column" in beginner.reads()
    beginner.click("Reset")
    assert "Every row" in beginner.reads()
