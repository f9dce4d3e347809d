from functools import cache

import pygame
import pytest

from game.board.selection import Selection
from game.board.state import Game
from game.progress.rush import BOARDS, STARTING_SECONDS, Run
from game.puzzle import engine
from game.scenes import routes
from game.scenes.common import card_colours
from game.scenes.views.board import BoardWidget
from game.ui.widgets import Card
from tests.scenes.player import WINDOWS, Player
from tests.scenes.solving import solution_of, solve_by_keyboard, solve_by_pointer

made = cache(engine.make)


def board_of(run):
    return Game(made(run.board_spec.spec, 1), run.board_spec.level, run=run)


def rushing(**fields):
    player = Player()
    player.open(board_of(Run(**fields)))
    player.press("down")  # which ends the countdown
    return player


def enter(player, off_by=0):
    """The right digit in the first blank cell, or a wrong one. Returns the cell."""
    cell = player.game.marks.digits.index(0)
    player.tap(cell)
    player.press(str((solution_of(player).digits[cell] - 1 + off_by) % player.game.puzzle.size + 1))
    return cell


def after_a_crash():
    """A second window, opened without the first having been left."""
    player = Player(routes.Rush())
    player.click("Resume")
    return player


def finish(player, score):
    game = board_of(Run())
    game.run = Run(score=score, boards=12, seconds_left=0.1)
    player.open(game)
    for seconds in 0.2, 1.5, 1, 0:
        player.manager.update(seconds)


@pytest.mark.parametrize(
    ("press", "solve"), [(Player.click, solve_by_pointer), (Player.tab_to, solve_by_keyboard)]
)
def test_a_whole_run_by_pointer_alone_and_by_keyboard_alone(press, solve):
    player = Player()
    press(player, "Rush")
    press(player, "Start")
    player.wait(2)
    run = player.game.run
    for stage in BOARDS[:2]:
        assert player.game.spec == stage.spec
        before = run.seconds_left
        solve(player)
        assert run.seconds_left == before + stage.bonus
        assert f"+{stage.bonus} s" in player.reads()
        player.wait(1.5)
    player.manager.update(run.seconds_left)
    assert "Time is up" in player.reads()
    player.wait(2.5)
    assert f"New high score! {run.score:,}" in player.reads()
    assert [(top.score, top.boards) for top in player.store.scores.top(9)] == [(run.score, 2)]
    assert player.store.games.running() is None
    press(player, "Start")
    assert player.game.run.score == 0


def test_a_wrong_digit_is_shown_costs_time_and_never_lands():
    player = rushing(streak=12)
    cell, run = enter(player, off_by=1), player.game.run
    assert (run.seconds_left, run.multiplier) == (STARTING_SECONDS - 10, 1)
    assert player.game.marks == player.game.puzzle.start
    assert player.fill_of(cell) == player.session.palette.coral
    assert "Another mistake costs 20 s" in player.reads()
    assert "−10 s" in player.reads()
    player.wait(1)
    assert player.fill_of(cell) != player.session.palette.coral


def test_a_double_tap_is_one_mistake_but_another_digit_is_a_second():
    player = rushing()
    enter(player, off_by=1)
    enter(player, off_by=1)
    assert player.game.run.mistakes == 1
    enter(player, off_by=2)
    assert player.game.run.mistakes == 2


def test_a_right_digit_stays_and_scores_once():
    player = rushing()
    enter(player)
    marks = player.game.marks
    player.press("backspace", "ctrl+z", "ctrl+y", "shift+1", "1", "2", "3", "4", "h", "c")
    assert player.game.marks == marks
    assert (player.game.run.score, player.game.run.mistakes) == (10, 0)
    assert not {"Hint", "Check", "Undo", "Reset"} & set(player.buttons)


def test_notes_are_free():
    player = rushing()
    cell = player.game.marks.digits.index(0)
    player.tap(cell)
    player.click("Notes", "1", "2")
    assert player.game.marks.notes[cell] == 0b110
    player.click("Erase")
    assert player.game.marks.notes[cell] == 0
    assert player.game.run == Run(player.game.run.token)


def test_nothing_scores_once_the_time_is_gone():
    player = rushing(seconds_left=5)
    enter(player, off_by=1)
    enter(player)
    assert player.game.run.score == 0
    assert player.store.games.running() is None
    player.click("Back")
    assert player.at == "RushOver"


def test_the_clock_never_stands_while_the_board_can_be_seen():
    player = rushing()
    player.scene.on_focus_lost()
    player.wait(1)
    assert player.game.run.seconds_left == STARTING_SECONDS
    assert not any(player.scene.board.view.marks.digits)


def test_a_pause_leaves_no_points_hanging_over_the_hidden_board():
    player = rushing(streak=12)
    enter(player, off_by=1)
    shown = player.reads().count("−10 s")
    player.press("p")
    assert (shown, player.reads().count("−10 s")) == (2, 1)  # the time bar keeps its own


def test_a_pause_holds_back_the_next_board():
    player = rushing()
    solve_by_pointer(player)
    player.press("p")
    player.wait(3)
    assert player.game.solved


def test_a_crash_loses_no_digit_no_penalty_and_at_most_a_second():
    player = rushing()
    enter(player)
    crashed, player = player.game, after_a_crash()
    assert player.game.marks == crashed.marks
    player.wait(3)
    enter(player, off_by=1)
    crashed, player = player.game, after_a_crash()
    assert (player.game.run, crashed.run.mistakes) == (crashed.run, 1)
    player.wait(6.5)
    assert 0 <= after_a_crash().game.run.seconds_left - player.game.run.seconds_left <= 1


def test_a_crash_on_a_solved_board_resumes_with_the_next():
    player = rushing()
    solve_by_keyboard(player)
    resumed = after_a_crash()
    assert (resumed.game.spec, resumed.game.run) == (BOARDS[1].spec, player.game.run)
    assert resumed.store.games.count() == 1


def test_leaving_keeps_the_run_and_starting_another_does_not_drop_it():
    player = rushing()
    player.wait(0.5)
    run = player.game.run
    player.click("Back", "Rush", "Start")
    assert [game.run for game in player.store.games.latest(9)] == [player.game.run, run]


def test_the_clock_runs_in_view_even_if_the_timer_is_hidden():
    player = rushing()
    player.session.change(hide_timer=True)
    before = player.pixels(player.session.screen.area)
    player.wait(1.1)
    assert player.scene.needs_drawing
    assert player.pixels(player.session.screen.area) != before


@pytest.mark.parametrize("still", [False, True])
def test_reduced_motion_stills_everything(still):
    player = Player()
    player.session.change(reduced_motion=still)
    player.open(board_of(Run(streak=4, seconds_left=9.9)))
    enter(player)
    player.wait(0.1)
    before = player.pixels(player.session.screen.area)
    player.wait(0.5)
    assert (player.pixels(player.session.screen.area) == before) == still


def test_the_row_of_the_run_that_ended_is_lit():
    player = Player()
    for score in 300, 100, 200:
        finish(player, score)
    assert "Your 2nd best run 200 100 short of your best" in player.reads()
    player.click("High scores")
    accent, widgets = player.session.palette.accent, player.scene.widgets
    (lit,) = [card.area for card in widgets if isinstance(card, Card) and card.colour == accent]
    texts = [label.text for label in widgets if hasattr(label, "text") and lit.contains(label.area)]
    assert texts[:3] == ["2", "200", "12 boards"]


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.soak
def test_no_text_is_cut(window):
    def check():
        assert not [block for block in player.look().text_blocks if block.cut]

    player = Player(routes.Rush(), window)
    check()
    late = Run(score=123_456, boards=20, streak=99, mistakes=9, seconds_left=900)
    player.open(board_of(late))
    for step in lambda _: None, enter, lambda _: enter(player, off_by=1), solve_by_pointer:
        step(player)
        check()
    for score in range(11):
        finish(player, 123_456 - score)
        check()
    player.click("High scores")
    check()


def test_a_run_begins_face_down_and_its_clock_waits_for_the_countdown():
    player = Player(routes.RushBoard(Run()))
    player.wait(1.7)
    assert player.scene.board.view.covered
    assert player.game.run.seconds_left == STARTING_SECONDS
    player.wait(0.3)
    assert not player.scene.board.view.covered
    assert player.game.run.seconds_left < STARTING_SECONDS
    assert player.session.speaker.heard == ["count", "count", "count", "go"]


def test_a_digit_typed_blind_only_ends_the_countdown():
    player = rushing()
    player.tap(player.game.marks.digits.index(0))
    player.wait(1.1)
    resumed = after_a_crash()
    resumed.press("1")
    assert (resumed.game.run.score, resumed.game.run.mistakes) == (0, 0)
    assert not resumed.scene.board.view.covered


def test_points_rise_from_the_cell_and_the_pitch_climbs():
    player = rushing()
    enter(player)
    assert "+10" in player.reads()
    player.wait(1)
    enter(player)
    assert "+20 quick!" in player.reads()
    assert "+10" not in player.reads()
    for _ in range(4):
        enter(player)
    heard = [name for name in player.session.speaker.heard if name[:4] in ("stre", "mult")]
    assert heard == [*(f"streak{step}" for step in range(5)), "multiplier", "streak1"]


def test_the_last_seconds_look_and_sound_urgent():
    def urgent_pixels():
        player.look()
        return pygame.mask.from_threshold(player.surface, card_colours.URGENT, (1, 1, 1)).count()

    player = rushing(seconds_left=16)
    assert not urgent_pixels()
    player.wait(2.8)
    assert urgent_pixels() > 5000
    assert player.session.speaker.heard.count("pulse") == 2


def test_the_best_run_is_there_to_race():
    player = Player()
    best = Run(score=500, boards=1, seconds_left=0.1, lasted=6, pace=[0, 200, 500])
    player.open(board_of(best))
    player.wait(0.2)
    player.open(board_of(Run()))
    enter(player)
    assert "10 ahead of your best run" in player.reads()
    player.wait(4.1)
    assert "190 behind your best run" in player.reads()
    player.wait(2)
    assert "490 to match your best run" in player.reads()
    player.game.run.score = 495
    enter(player)
    assert "New high score, by 5" in player.reads()
    assert "record" in player.session.speaker.heard


def test_the_end_shows_the_last_board_with_its_next_step_and_offers_it_off_the_clock():
    player = rushing(seconds_left=1)
    enter(player)
    game = player.game
    player.wait(3)
    hint = engine.advise(game.puzzle, game.marks, game.selected)
    (board,) = [widget for widget in player.scene.widgets if isinstance(widget, BoardWidget)]
    assert board.view.marks == game.marks.after(hint.move)
    assert hint.text in player.reads()
    player.click("Finish it")
    assert (player.game.run, player.game.marks) == (None, game.marks.after(hint.move))


def test_the_step_that_the_end_shows_takes_the_place_of_its_cells_notes():
    player = rushing(seconds_left=1)
    player.press("ctrl+a", "shift+1")
    player.wait(4)
    player.click("Finish it")
    marks = player.game.marks
    assert [bool(notes) for notes in marks.notes] == [not digit for digit in marks.digits]


def test_the_race_is_never_for_more_than_the_best_score_and_ends_on_the_final_ones():
    player = Player()
    player.open(
        board_of(Run(score=500, boards=1, seconds_left=0.1, lasted=8, pace=[0, 900, 900, 500]))
    )
    player.wait(0.2)
    for fields, words in [
        ({"pace": [0, 0]}, "500 behind your best run"),
        ({"score": 500}, "Level with your best run"),
        ({"score": 30, "seconds_left": 0.1}, "470 short of your best run"),
    ]:
        player.open(board_of(Run(**fields)))
        player.press("down")
        player.wait(0.2)
        assert words in player.reads()


@pytest.mark.parametrize(("press", "what"), [(Player.click, "Start"), (Player.press, "space")])
def test_presses_meant_for_the_board_do_not_skip_the_end(press, what):
    player = rushing(seconds_left=0.1)
    while player.at == "Play":
        player.wait(0.1)
    for _ in range(6):
        press(player, what)
        player.wait(0.3)
    assert player.at == "RushOver"
    player.wait(0.5)
    press(player, what)
    assert player.at == "Play"


@pytest.mark.parametrize(("score", "words"), [(90, "Your 2nd best run"), (0, "The run is over")])
def test_a_run_can_be_ended_from_the_pause_card_and_counts(score, words):
    finish(Player(), 500)
    player = rushing(score=score)
    player.press("p")
    player.click("End the run")
    assert words in player.reads()
    assert [top.score for top in player.store.scores.top(9)] == [500, score]
    assert player.store.games.running() is None


def write_in(player, cells, digit):
    player.game.selection = Selection(tuple(cells))
    player.press(str(digit))


def test_a_digit_for_several_cells_scores_in_each_or_is_one_mistake():
    player = rushing(boards=2)
    game, solution = player.game, solution_of(player).digits
    blank = [cell for cell, digit in enumerate(game.marks.digits) if not digit]
    digit = max(solution, key=lambda digit: sum(solution[cell] == digit for cell in blank))
    write_in(player, blank, digit)
    assert (game.marks, game.run.mistakes, game.run.score) == (game.puzzle.start, 1, 0)
    assert sum(len(conflict.cells) for conflict in player.scene.board.view.conflicts) == 1
    right = [cell for cell in blank if solution[cell] == digit]
    write_in(player, right, digit)
    assert (game.run.streak, game.run.mistakes) == (len(right), 1)
    write_in(player, right, digit % 6 + 1)
    assert (game.run.streak, game.run.mistakes) == (len(right), 1)


def test_a_held_digit_is_judged_at_each_tap_and_never_by_a_drag():
    player = rushing()
    game, solution = player.game, solution_of(player).digits
    first, *others = (cell for cell, digit in enumerate(game.marks.digits) if not digit)
    wrong = [cell for cell in others if solution[cell] != solution[first]]
    game.selected = None
    player.hold(str(solution[first]), 1)
    player.drag(*(player.area(cell).center for cell in (first, *wrong)))
    assert game.run.mistakes == 0
    player.tap(first)
    assert game.run.score == 10
    player.tap(wrong[0])
    assert (game.run.mistakes, game.marks.digits[wrong[0]]) == (1, 0)


def test_a_solved_board_waits_for_a_slow_deal_even_across_a_crash():
    player = Player()
    game = board_of(Run())
    player.session.dealer.take = lambda order: None
    player.open(game)
    solve_by_pointer(player)
    player.wait(3)
    assert player.game is game
    resumed = after_a_crash()
    resumed.wait(1.5)
    assert (resumed.game.spec, resumed.game.run.score) == (BOARDS[1].spec, game.run.score)


def test_a_run_whose_clock_has_not_started_has_nothing_to_record():
    player = Player(routes.RushBoard(Run()))
    player.press("p")
    assert "Leave" in player.buttons
    assert "End the run" not in player.buttons
