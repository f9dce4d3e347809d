"""Fill and the note helpers, by real events."""

from random import Random

import pytest

from game.board.notes import candidates
from game.puzzle.grid import digits_in
from game.puzzle.model import Level
from game.ui.theme import NIGHT
from tests.sampling import sampled
from tests.scenes.conftest import EASY
from tests.scenes.gestures import notes, on, the_original
from tests.scenes.player import Player, game_of, stocked_game
from tests.scenes.solving import solution_of


def playing(game=None, **settings):
    player = Player(game or game_of(EASY))
    player.session.change(**settings)
    return player


def note(player, cell, digits, modifier="shift"):
    player.tap(cell)
    player.press(*(f"{modifier}+{digit}" for digit in digits))


def test_the_helpers_are_off_at_first():
    player = playing()
    note(player, "r1c4", "4")
    player.write(r1c3=4)
    assert (notes(player, "r1c4"), notes(player, "r2c2")) == ((4,), ())


def test_fill_writes_what_lines_dots_and_gaps_allow_as_one_move():
    player = playing()
    player.click("More", "Fill notes")
    filled = [notes(player, cell) for cell in ("r1c2", "r1c3", "r3c4", "r2c4")]
    assert filled == [(2,), (2, 3, 4), (1, 3), (1, 3, 4)]
    player.press("u")
    assert player.game.marks == player.game.puzzle.start


def test_fill_again_brings_the_notes_up_to_date_and_says_when_they_are():
    player = playing()
    player.press("f")
    note(player, "r3c3", "4")  # struck by hand
    player.write(r2c3=1)
    assert notes(player, "r2c4") == (1, 3, 4)
    player.press("f")
    assert (notes(player, "r2c4"), notes(player, "r3c3")) == ((3, 4), (2,))
    player.press("backspace", "f")
    assert (notes(player, "r2c4"), notes(player, "r3c3")) == ((1, 3, 4), (1, 2, 3))
    moves = len(player.game.history.moves)
    player.press("f")
    assert len(player.game.history.moves) == moves
    assert "The notes are already up to date" in player.reads()


def test_the_setting_fills_blank_cells_as_part_of_a_digit_s_move():
    player = playing(fill_notes=True)
    player.write(r2c3=1)
    assert (notes(player, "r2c4"), len(player.game.history.moves)) == ((3, 4), 1)
    player.write(r1c4=3)
    assert notes(player, "r2c4") == (3, 4)  # taking notes out is the other setting's job


def test_tidying_is_part_of_the_digit_s_move():
    player = playing(tidy_notes=True)
    for cell in "r2c1", "r2c3", "r4c2", "r3c3":
        note(player, cell, "1234")
    before = player.game.marks
    player.write(r2c2=3)
    left = [notes(player, cell) for cell in ("r2c1", "r2c3", "r4c2", "r3c3")]
    assert left == [(2, 4), (1,), (1, 2, 4), (1, 2, 3, 4)]
    player.press("u")
    assert player.game.marks == before


def test_correcting_a_digit_gives_back_the_note_that_it_tidied():
    player = playing(tidy_notes=True)
    note(player, "r3c3", "23")
    player.write(r4c3=2)
    player.press("3")
    assert notes(player, "r3c3") == (2,)


def test_correcting_a_digit_mends_the_notes_that_it_filled_in():
    player = playing(fill_notes=True)
    player.write(r1c3=1)
    player.press("4")
    assert notes(player, "r2c3") == (1, 2)
    player.press("f")
    assert notes(player, "r2c3") == (1, 2)


def test_tidied_notes_come_back_in_a_later_session_but_not_those_struck_by_hand():
    player = playing(tidy_notes=True)
    note(player, "r3c3", "123")
    player.write(r4c3=2)
    note(player, "r3c3", "3")
    later = Player()
    later.click("Continue")
    later.tap("r4c3")
    later.press("backspace")
    assert notes(later, "r3c3") == (1, 2)


@pytest.mark.parametrize("seed", range(sampled(6, 200)))
def test_a_wrong_digit_that_is_put_right_later_leaves_no_trace(seed):
    rng = Random(seed)
    player = playing(tidy_notes=True, fill_notes=seed % 2 == 0)
    answer = solution_of(player).digits
    wrong, *others = rng.sample(range(1, 15), 4)

    def play(*entries):
        player.click("Reset")
        player.press("f")
        for cell, digit in entries:
            player.tap(cell)
            player.press(str(digit))
        return player.game.marks.notes

    sound = [(cell, answer[cell]) for cell in (*others, wrong)]
    assert play((wrong, answer[wrong] % 4 + 1), *sound) == play(*sound)


def test_a_note_that_a_digit_forbids_looks_different():
    player = playing()
    note(player, "r3c3", "4")
    player.press("ctrl+shift+a")
    allowed = player.pixels(player.area("r3c3").inflate(-20, -20))
    player.write(r1c3=4)
    player.press("ctrl+shift+a")
    player.wait(1)
    forbidden = player.pixels(player.area("r3c3").inflate(-20, -20))
    assert bytes(NIGHT.note) in allowed
    assert bytes(NIGHT.note) not in forbidden
    assert forbidden.count(bytes(NIGHT.socket)) < allowed.count(bytes(NIGHT.socket))  # the slash


def test_kurodoku_s_candidates_heed_regions_and_keep_every_true_digit():
    player = playing(stocked_game(6, Level.EASY))
    player.press("f")
    marks, grid, regions_helped = player.game.marks, player.game.puzzle.grid, False
    arrows = {arrow.cell for arrow in player.game.puzzle.arrows}
    for cell in (cell for cell in grid.cells if not marks.digits[cell]):
        in_lines = {marks.digits[other] for line in grid.lines_of(cell) for other in line.cells}
        noted = set(digits_in(marks.notes[cell]))
        assert solution_of(player).digits[cell] in noted
        assert not noted & in_lines
        regions_helped |= cell not in arrows and noted != set(grid.digits) - in_lines
    assert regions_helped
    assert list(marks.notes) == candidates(player.game.puzzle, marks)


def test_an_arrow_s_cell_is_filled_only_with_sizes_that_a_group_can_have():
    player = the_original()
    player.press("f")
    assert notes(player, "r8c2") == (1, 2, 3, 4)
    assert notes(player, "r8c1") == tuple(range(1, 10))


def test_corner_marks_are_tidied_and_given_back_like_notes():
    player = the_original()
    player.session.change(tidy_notes=True)
    note(player, "r1c1", "56", modifier="alt")
    player.write(r1c2=5, r9c9=1)
    assert on(player, "corners", "r1c1") == (6,)
    player.write(r1c2=7)
    assert on(player, "corners", "r1c1") == (5, 6)
