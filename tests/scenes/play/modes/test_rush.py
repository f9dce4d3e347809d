import pytest

from game.board.rush import STAGES, STARTING_SECONDS, Run
from game.scenes import routes
from game.scenes.play.modes.rush import next_board
from game.ui.widgets import Card
from tests.sampling import sampled
from tests.scenes.player import WINDOWS, Player
from tests.scenes.solving import solution_of, solve_by_keyboard, solve_by_pointer


def rushing(**fields):
    player = Player()
    player.open(next_board(player.session, Run(**fields)))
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
    player.open(next_board(player.session, Run(score=score, boards=12, seconds_left=0.1)))
    player.wait(2)


@pytest.mark.parametrize(
    ("press", "solve"), [(Player.click, solve_by_pointer), (Player.tab_to, solve_by_keyboard)]
)
def test_a_whole_run_by_pointer_alone_and_by_keyboard_alone(press, solve):
    player = Player()
    press(player, "Rush")
    press(player, "Start")
    run = player.game.run
    for stage in STAGES[:2]:
        assert player.game.order == stage.order
        before = run.seconds_left
        solve(player)
        assert run.seconds_left == before + stage.bonus
        assert f"+{stage.bonus} s" in player.reads()
        player.wait(1.5)
    player.manager.update(run.seconds_left)
    assert "TIME IS UP" in player.reads()
    player.wait(1.5)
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
    assert "WRONG DIGIT" in player.reads()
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
    assert not {"Hint", "Check", "Undo", "Reset"} & set(player.scene.buttons)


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
    assert player.at == "Rush"


def test_the_clock_never_stands_while_the_board_can_be_seen():
    player = rushing()
    player.scene.on_focus_lost()
    player.wait(1)
    assert player.game.run.seconds_left == STARTING_SECONDS
    assert not any(player.scene.board.view.marks.digits)


def test_a_pause_holds_back_the_next_board():
    player = rushing()
    solve_by_pointer(player)
    player.press("p")
    player.wait(3)
    assert player.game.solved


def test_a_crash_loses_no_digit_no_penalty_and_at_most_a_second():
    player = rushing()
    enter(player)
    assert after_a_crash().game.marks == player.game.marks
    enter(player, off_by=1)
    assert after_a_crash().game.run == player.game.run
    player.wait(3.5)
    assert 0 <= after_a_crash().game.run.seconds_left - player.game.run.seconds_left <= 1


def test_a_crash_on_a_solved_board_resumes_with_the_next():
    player = rushing()
    solve_by_keyboard(player)
    resumed = after_a_crash()
    assert (resumed.game.order, resumed.game.run) == (STAGES[1].order, player.game.run)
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
def test_reduced_motion_stills_the_scoreboard(still):
    player = Player()
    player.session.change(reduced_motion=still)
    player.open(next_board(player.session, Run(streak=4)))
    enter(player)
    card = next(widget.area for widget in player.scene.widgets if isinstance(widget, Card))
    before = player.pixels(card)
    player.wait(0.5)
    assert (player.pixels(card) == before) == still


def test_the_row_of_the_run_that_ended_is_lit():
    player = Player()
    for score in 300, 100, 200:
        finish(player, score)
    assert "place 2" in player.reads()
    accent, widgets = player.session.palette.accent, player.scene.widgets
    (lit,) = [card.area for card in widgets if isinstance(card, Card) and card.colour == accent]
    texts = [label.text for label in widgets if hasattr(label, "text") and lit.contains(label.area)]
    assert texts[:3] == ["2", "200", "12 boards"]


@pytest.mark.parametrize("window", sampled([(480, 800)], WINDOWS))
def test_no_text_is_cut(window):
    def check():
        assert not [block for block in player.look().written if block.cut]

    player = Player(routes.Rush(), window)
    check()
    late = Run(score=123_456, boards=20, streak=99, mistakes=9, seconds_left=900)
    player.open(next_board(player.session, late))
    for step in lambda _: None, enter, lambda _: enter(player, off_by=1), solve_by_pointer:
        step(player)
        check()
    for score in range(11):
        finish(player, 123_456 - score)
        check()
