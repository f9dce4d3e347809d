"""The review, its exercises, the coach and History, through real events."""

import csv
import shutil
from types import SimpleNamespace

import pytest

from game.puzzle import engine
from game.puzzle.layers import Layer
from game.puzzle.model import Level, PuzzleSpec, Write
from game.puzzle.teaching.course import title_of
from game.scenes import routes
from game.scenes.records.times_plot import trend_text
from game.storage.store import FILE_NAME
from game.ui.buttons import Look
from tests.review.games import EASY, MEDIUM, Solver, eventful_game
from tests.scenes.player import Player
from tests.scenes.solving import solution_of
from tests.storage.history import selectable
from tests.storage.specimen import FORMATS


@pytest.fixture
def player():
    """In the review of a game with a stall, a slip and a hint."""
    player = eventful_game()
    player.click("Review")
    player.wait(0.1)
    return player


def unforced_mark(player):
    puzzle, board = player.game.puzzle, player.game.marks
    marks = (Write(Layer.DIGITS, *one) for one in enumerate(solution_of(player).digits))
    empty = (mark for mark in marks if not board.digits[mark.place])
    return next(mark for mark in empty if not engine.hint_for_mark(puzzle, board, mark))


def test_undo_on_a_solved_board_leads_to_the_review_and_back_to_victory():
    player = Solver()
    while not player.game.solved:
        player.go_on()
    player.press("ctrl+z")
    player.wait(0.1)
    assert "A smooth solve" in player.reads()
    player.press("escape")
    assert player.at == "Victory"
    player.press("ctrl+z")
    assert player.at == "Review"


def test_the_replay_steps_plays_and_is_dragged(player):
    playback = player.scene.playback
    assert ("Stuck for 1:00" in player.reads(), playback.step) == (True, 2)
    player.press("right", "right", "left")
    assert playback.step == 3
    player.press("left", "space")
    player.wait(1)
    assert playback.step == 3  # the minute's wait has passed
    player.press("space")
    plot = player.scene.timeline.plot
    player.drag(plot.center, (plot.left - 50, plot.centery))
    assert (playback.step, playback.is_playing) == (0, False)
    player.drag(plot.center, (plot.right + 50, plot.centery))
    assert playback.step == playback.replay.last
    player.press("down")
    assert playback.seconds == 72


def test_it_draws_and_replays_while_the_moments_are_worked_out():
    player = eventful_game()
    player.session.worker.held = True
    player.click("Review", "play")
    player.wait(1.2)
    assert ("Looking through your game" in player.reads(), player.scene.playback.step) == (True, 2)
    player.session.worker.held = False
    player.wait(0.1)
    assert "Three moments" in player.reads()


def test_try_it_again_takes_only_a_forced_move_and_changes_no_record(home):
    player = Solver(PuzzleSpec("renzoku", 6, Level.HARD))
    player.go_on(after=60)
    player.finish()
    player.store.close()
    before, player = selectable(home / FILE_NAME), Solver(routes.History())
    player.click("review-1")
    player.wait(0.1)
    player.click("Try it again")
    start, (_, cell, digit) = player.game.marks.digits, player.next_mark()
    player.enter(cell, digit % 6 + 1)
    assert "NOT THAT" in player.reads()
    player.enter(*unforced_mark(player)[1:])
    player.wait(0.1)
    assert ("TRUE, BUT" in player.reads(), player.game.marks.digits) == (True, start)
    player.enter(cell, digit)
    player.wait(0.1)
    assert "FOUND IT" in player.reads()
    player.click("Done", "Show me")
    player.wait(0.1)
    assert player.game.marks.digits.count(0) == start.count(0) - 1
    player.click("Done")
    assert player.at == "Review"
    player.store.close()
    after = selectable(home / FILE_NAME)
    assert all(after[table] == before[table] for table in ("solves", "games", "practised"))


def test_show_me_never_speaks_of_stars_or_of_hints_used(player):
    player.click("Show me")
    player.wait(0.1)
    player.press("escape")
    assert ("That was the move" in player.reads(), "hint used" in player.reads()) == (True, False)


def test_a_slip_is_marked_on_the_board_for_as_long_as_it_stood(player):
    def marked():
        [board] = [one for one in player.scene.widgets if hasattr(one, "view")]
        return board.view.reason.cells

    player.press("2")
    [cell] = marked()
    player.press("right", "right")
    assert marked() == {cell}
    player.press("right")
    assert not marked()


def test_an_empty_history_leads_to_a_puzzle():
    player = Player(routes.History())
    assert "Export" not in player.buttons
    player.click("Choose a puzzle")
    assert player.at == "Select"


def test_a_stall_behind_a_wrong_mark_is_tried_again_by_erasing_it():
    player = Solver()
    _, cell, digit = player.next_mark()
    player.enter(cell, digit % 5 + 1)
    player.enter(cell, digit, after=40)
    player.finish()
    player.click("Review")
    player.wait(0.1)
    player.press("return")
    player.tap(cell)
    player.press("backspace")
    assert "The board is correct again" in player.reads()


@pytest.mark.parametrize("is_aided", [False, True])
def test_the_coach_drops_a_position_once_it_is_found_unaided(player, is_aided):
    assert "stops you most: once, for 60 seconds." in player.reads()
    player.click("Lesson", "Back", "Practise")
    if is_aided:
        player.press("h")
    else:
        player.go_on()
    player.wait(0.1)
    player.click("Done")
    assert ("Practise" in player.buttons) is is_aided


def test_history_lists_filters_exports_and_plays_again(home):
    home.mkdir(exist_ok=True)
    shutil.copyfile(FORMATS / "1.sqlite3", home / FILE_NAME)
    Solver().finish()
    player = Player(routes.Records())
    player.click("History", "review-2")
    assert (player.at, player.reads().count("Date not kept")) == ("History", 4)
    player.click("4×4", "Export", "OK", "Export", "OK")
    for name in "renzoku-history.csv", "renzoku-history-2.csv":
        rows = csv.DictReader((home / name).read_text().splitlines())
        assert [row["size"] for row in rows] == ["4"] * 3
    player.click("Hard")
    assert "no such game" in player.reads()
    player.click("Easy", "5×5", "again-1")
    assert player.game.marks == player.game.puzzle.start


def test_times_deals_a_puzzle_of_the_size_and_level_in_view():
    player = Player(routes.Times(EASY))
    player.click("4×4", "Play")
    player.wait(0.1)
    assert player.game.spec == EASY._replace(size=4)


def test_the_trend_compares_the_first_and_last_times_without_hints():
    solves = (200, 0), (180, 0), (100, 0), (90, 0), (5, 9)
    times = [SimpleNamespace(seconds=seconds, hints=hints) for seconds, hints in solves]
    assert trend_text(times) == "50% less time: from 03:10 to 01:35"
    assert trend_text(times[::-1]) == "Slower of late: from 01:35 to 03:10"
    assert trend_text(times[2:]) == ""


def test_a_folded_moment_names_its_technique():
    player = Solver(MEDIUM)
    player.press("h")
    player.go_on_while_easy()
    player.go_on()
    player.finish()
    player.click("Review")
    player.wait(0.1)
    hint, find, *_ = player.review().highlights
    assert hint.title == f"A hint: {title_of('renzoku', hint.technique).lower()}"
    assert player.buttons["moment-2"].label == find.title
    assert find.title in ("A find: notes across a dot", "A find: notes across a gap")


def test_no_hint_is_given_about_a_mark_that_may_be_taken_back():
    player = Solver(PuzzleSpec("renzoku", 6, Level.HARD))
    player.go_on(after=60)
    player.finish()
    player.click("Review")
    player.wait(0.1)
    player.click("Try it again")
    start, player.session.worker.held = player.game.marks, True
    player.enter(*unforced_mark(player)[1:])
    player.press("h")
    player.session.worker.held = False
    player.wait(0.1)
    assert "TRUE, BUT" in player.reads()
    assert (player.game.marks, player.scene.board.view.reason.cells) == (start, set())


def test_back_from_a_game_leads_to_history_as_it_was_left_and_with_any_new_solve():
    Solver().finish()
    player = Solver(routes.History())
    player.click("5×5", "again-1")
    player.finish()
    player.click("Next puzzle")
    player.wait(0.1)
    player.click("Back")
    player.wait(0.1)
    assert (player.at, player.buttons["5×5"].look) == ("History", Look.CHOSEN)
    assert ("review-2" in player.buttons, "YOUR LAST 2 GAMES" in player.reads()) == (True, True)


def test_back_from_a_game_leads_to_the_times_that_were_in_view():
    player = Solver(routes.Times(EASY))
    player.click("4×4", "Play")
    player.wait(0.1)
    player.finish()
    player.click("Next puzzle")
    player.wait(0.1)
    player.click("Back")
    assert (player.at, "Your last 1 solve" in player.reads()) == ("Times", True)


def test_a_long_history_is_crossed_by_tens_and_hundreds_of_pages():
    player = Solver()
    player.finish()
    player.store.database.execute("UPDATE summaries SET solved = 6 * 150")
    player.manager.go(routes.History())
    player.click("+100", "+10", "Next page")
    assert "112 of 150" in player.reads()
    player.click("+100")
    assert "150 of 150" in player.reads()
    player.click("−10", "−100", "−100")
    assert " 1 of 150" in player.reads()
