from dataclasses import replace
from functools import partial
from operator import sub

import pygame
import pytest

from game.board.selection import Selection
from game.progress.rush import MOST_HEAT, SECONDS, Run
from game.puzzle import engine
from game.puzzle.renzoku.rush_boards import rush_board
from game.scenes import routes
from game.scenes.play.modes.rush.mode import next_game as board_of
from game.scenes.views.board import BoardWidget
from game.ui.layout import centred, inset
from game.ui.widgets import Card
from tests.scenes.player import TODAY, WINDOWS, Player
from tests.scenes.solving import solution_of, solve_by_keyboard, solve_by_pointer


def rushing(**fields):
    player = Player()
    player.open(board_of(Run(**fields)))
    player.press("down")  # which ends the countdown
    return player


def enter(player, off_by=0):
    """The right digit or a wrong one, where the chain goes on or else in the first blank cell."""
    game = player.game
    links = [cell for cell in game.run.links(game.puzzle) if not game.marks.digits[cell]]
    cell = links[0] if links else game.marks.digits.index(0)
    player.tap(cell)
    player.press(str((solution_of(player).digits[cell] - 1 + off_by) % game.puzzle.size + 1))
    return cell


def after_a_crash():
    """A second window, opened without the first having been left."""
    player = Player(routes.Rush())
    player.click("Resume")
    return player


def run_out(player):
    """Let the time go, and wait for the result to count up."""
    for seconds in SECONDS, 1.5, 2, 0:
        player.manager.update(seconds)


def finish(player, score):
    game = board_of(Run())
    game.run = Run(score=score, boards=12, seconds_left=0.1)
    player.open(game)
    run_out(player)


@pytest.mark.sample(1)
@pytest.mark.parametrize(
    ("press", "solve"), [(Player.click, solve_by_pointer), (Player.tab_to, solve_by_keyboard)]
)
def test_a_whole_run_by_pointer_alone_and_by_keyboard_alone(press, solve):
    player = Player()
    press(player, "Rush")
    press(player, "Start")
    player.wait(2)
    run = player.game.run
    for number in 1, 2:
        assert player.game.puzzle == rush_board(run.seed, number)
        solve(player)
        assert "Cleared!" in player.reads()
        player.manager.update(0.8)
    assert run.fever
    assert run.seconds_left < SECONDS  # no board buys time
    run_out(player)
    assert f"{run.score:,} Bronze medal" in player.reads()
    assert "New best!" in player.reads()
    assert [(top.score, top.boards) for top in player.store.scores.top(9)] == [(run.score, 2)]
    assert player.store.games.running() is None
    press(player, "Play again")
    assert player.game.run.score == 0
    assert player.game.run.seed != run.seed


def test_a_wrong_digit_never_lands_and_costs_only_the_heat_and_a_stun():
    player = rushing(heat=20, score=500)
    cell, run = enter(player, off_by=1), player.game.run
    assert (run.seconds_left, run.score, run.multiplier) == (SECONDS, 500, 1)
    assert "Stunned" in player.reads()
    enter(player)
    assert player.game.marks == player.game.puzzle.start
    player.manager.update(2)
    assert enter(player) == cell
    assert run.score == 510


def test_a_wrong_digit_leaves_a_struck_note_and_cannot_be_made_twice():
    player = rushing()
    cell = enter(player, off_by=1)
    player.manager.update(2)
    player.press("backspace")
    view = player.scene.board.view
    assert view.marks.notes[cell] == view.wrong[cell] == player.game.run.struck[cell] > 0
    enter(player, off_by=1)
    assert (player.game.run.mistakes, player.game.run.stun) == (1, 0)
    enter(player, off_by=2)
    assert player.game.run.mistakes == 2


def test_the_keys_keep_their_height_from_the_smallest_board_to_the_largest():
    def key_height(boards):
        player.open(board_of(Run(boards=boards)))
        return next(one.area.h for one in player.scene.widgets if getattr(one, "id", "") == "1")

    player = Player()
    assert key_height(0) == key_height(4)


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
    player = rushing(seconds_left=0.1)
    player.wait(0.2)
    enter(player)
    assert player.game.run.score == 0
    assert player.store.games.running() is None
    player.click("Back")
    assert player.at == "RushOver"


def test_the_clock_never_stands_while_the_board_can_be_seen():
    player = rushing()
    player.scene.on_focus_lost()
    player.wait(1)
    assert player.game.run.seconds_left == SECONDS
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
    crashed, player = player.game, after_a_crash()
    assert player.game.marks == crashed.marks
    player.wait(3)
    enter(player, off_by=1)
    crashed, player = player.game, after_a_crash()
    assert (player.game.run, crashed.run.mistakes) == (crashed.run, 1)
    player.wait(4.5)
    assert 0 <= after_a_crash().game.run.seconds_left - player.game.run.seconds_left <= 1


def test_a_crash_on_a_solved_board_resumes_with_the_next():
    player = rushing()
    solve_by_keyboard(player)
    resumed = after_a_crash()
    assert (resumed.game.puzzle, resumed.game.run) == (rush_board("", 2), player.game.run)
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
    player.open(board_of(Run(heat=23, seconds_left=9.9)))
    enter(player)
    player.wait(0.1)
    before = player.pixels(player.session.screen.area)
    player.wait(0.5)
    assert (player.pixels(player.session.screen.area) == before) == still


def test_the_row_of_the_run_that_ended_is_lit():
    player = Player()
    for score in 300, 100, 200:
        finish(player, score)
    assert "Your 2nd best run" in player.reads()
    player.click("Best runs")
    accent, widgets = player.session.palette.chosen, player.scene.widgets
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
    late = Run(score=123_456, boards=20, heat=MOST_HEAT, mistakes=9)
    player.open(board_of(late))
    for step in lambda _: None, enter, lambda _: enter(player, off_by=1):
        step(player)
        check()
    for score in range(11):
        finish(player, 123_456 - score)
        check()
    player.click("Best runs")
    check()


def test_a_run_begins_face_down_and_its_clock_waits_for_the_countdown():
    player = Player(routes.RushBoard(Run()))
    player.wait(1.7)
    assert player.scene.board.view.covered
    assert player.game.run.seconds_left == SECONDS
    player.wait(0.3)
    assert not player.scene.board.view.covered
    assert player.game.run.seconds_left < SECONDS
    assert player.session.speaker.heard == ["count", "count", "count", "go"]


def test_a_digit_typed_blind_only_ends_the_countdown():
    player = rushing()
    player.tap(player.game.marks.digits.index(0))
    player.wait(1.1)
    resumed = after_a_crash()
    resumed.press("1")
    assert (resumed.game.run.score, resumed.game.run.mistakes) == (0, 0)
    assert not resumed.scene.board.view.covered


def test_a_chain_shows_its_points_and_its_pitch_climbs():
    player = rushing()
    while len(player.game.run.chain) < 3:
        multiplier = player.game.run.multiplier
        enter(player)
    assert "3 in a chain" in player.reads()
    assert any(f"+{(30 + bonus) * multiplier}" in player.reads() for bonus in (0, 10, 20))
    heard = [name for name in player.session.speaker.heard if name.startswith("chain")]
    assert heard[-3:] == ["chain1", "chain2", "chain3"]


def test_the_sky_the_frame_and_the_music_build_with_the_heat():
    player, seen = Player(), []
    for heat in 0, 3, 9, 15, MOST_HEAT:
        player.open(board_of(Run(heat=heat, boards=1)))
        player.wait(0.4)
        frame = player.scene.board.geometry.frame
        colours = player.colour_at((2, 300)), player.colour_at((frame.left + 2, frame.centery))
        seen.append((*colours, sum(player.manager.music.levels)))
    skies, frames, layers = zip(*seen, strict=True)
    assert len(set(skies)) == len(set(frames)) == 5
    assert layers == (1, 2, 3, 4, 5)
    assert "FEVER!" in player.reads()


def test_the_frame_is_coral_for_as_long_as_a_stun_lasts():
    player = rushing()
    frame = player.scene.board.geometry.frame
    edge, coral = (frame.left + 2, frame.centery), player.session.palette.coral
    enter(player, off_by=1)
    assert player.colour_at(edge) == coral
    player.manager.update(2)
    assert player.colour_at(edge) != coral


def test_music_plays_only_in_a_run_and_has_its_own_switch():
    def is_playing():
        player.wait(0.4)
        return pygame.Channel(0).get_busy() and any(player.manager.music.levels)

    player = Player(routes.Rush())
    assert not is_playing()
    player.click("Start")
    player.press("down")
    assert is_playing()
    player.press("p")
    assert not is_playing()
    player.press("p")
    assert is_playing()
    player.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert not is_playing()
    player.press("p")
    assert is_playing()
    player.click("Back")
    assert not is_playing()
    player.click("Music on", "Resume")
    player.press("down")
    assert not is_playing()
    assert "go" in player.session.speaker.heard


@pytest.mark.soak
@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("boards", [0, 4])
def test_no_effect_covers_a_digit_a_dot_or_an_open_cell(window, boards):
    player = Player(window=window)
    player.open(board_of(Run(heat=MOST_HEAT, boards=boards + 1)))
    game, mode = player.game, player.scene.mode
    while game.marks.digits.count(0) > 1:
        enter(player)
        player.manager.update(0.2)
        board = player.scene.board.geometry
        kept = [
            centred(area, area.w * 0.5, area.h * 0.66) if digit else inset(area, area.w * 0.15)
            for area, digit in zip(board.cells.values(), game.marks.digits, strict=True)
        ]
        dot = board.side * 0.3
        kept += [pygame.FRect(x - dot / 2, y - dot / 2, dot, dot) for x, y in board.edges.values()]
        pixels = partial(_pixels, player, kept)
        with_effects = pixels()
        mode.overlay = lambda geometry: []
        for bare, covered in zip(pixels(), with_effects, strict=True):
            # The clear box round lettering has an alpha of 1, which shifts a colour by as much.
            assert bare == covered or max(map(abs, map(sub, bare, covered))) <= 1
        del mode.overlay


def _pixels(player, areas):
    player.scene.refresh()
    player.look()
    scale = player.session.screen.scale
    boxes = (pygame.Rect([round(part * scale) for part in area]) for area in areas)
    return [pygame.image.tobytes(player.surface.subsurface(box), "RGB") for box in boxes]


def test_the_last_seconds_sound_urgent():
    player = rushing(seconds_left=12)
    player.wait(3.5)
    assert player.session.speaker.heard.count("pulse") == 2


def test_the_best_run_is_there_to_race():
    player = Player()
    player.open(board_of(Run(score=500, boards=1, seconds_left=0.1, pace=[0, 200, 500])))
    player.wait(0.2)
    player.open(board_of(Run()))
    enter(player)
    assert "10 ahead of your best" in player.reads()
    player.manager.update(4.1)
    assert "190 behind your best" in player.reads()
    player.game.run.score = 499
    enter(player)
    assert "New best, by" in player.reads()
    assert "record" in player.session.speaker.heard


def test_the_result_counts_up_through_the_medals():
    player = Player()
    run = Run(score=5400, seconds_left=0, pace=list(range(60, 5401, 60)))
    player.manager.go(routes.RushOver(board_of(run)))
    assert "2,000 more for Bronze" in player.reads()
    player.wait(0.9)
    assert "Bronze medal" in player.reads()
    player.wait(0.9)
    assert "5,400 Silver medal · 4,600 more for Gold" in player.reads()


def test_the_end_shows_the_last_board_with_its_next_step_and_offers_it_off_the_clock():
    player = rushing(seconds_left=1)
    enter(player)
    game = player.game
    player.wait(3)
    player.click("Last board")
    player.wait(0.1)
    hint = engine.advise(game.puzzle, game.marks, game.selected)
    (board,) = [widget for widget in player.scene.widgets if isinstance(widget, BoardWidget)]
    assert board.view.marks == game.marks.after(hint.move)
    assert hint.evidence.answer in player.reads()
    player.click("Finish it")
    assert (player.game.run, player.game.marks) == (None, game.marks.after(hint.move))


def test_the_last_boards_step_has_the_why_of_a_hint():
    game = board_of(Run(seed="2026-08-20", boards=3))
    while not (hint := engine.advise(game.puzzle, game.marks, None)).because:
        game.play(hint.move)
    game.selection = Selection()
    player = Player(routes.RushLastBoard(game, routes.Home()))
    player.wait(0.1)
    player.click("Why?")
    assert hint.because[0].evidence.question in player.reads()


def test_the_step_that_the_end_shows_takes_the_place_of_its_cells_notes():
    player = rushing(seconds_left=1)
    player.press("ctrl+a", "shift+1")
    player.wait(4)
    player.click("Last board")
    player.wait(0.1)
    player.click("Finish it")
    marks = player.game.marks
    assert [bool(notes) for notes in marks.notes] == [not digit for digit in marks.digits]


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
    player.manager.update(2)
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
    player.manager.update(2)
    right = [cell for cell in blank if solution[cell] == digit]
    write_in(player, right, digit)
    assert (game.run.heat, game.run.mistakes) == (len(right), 1)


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


def test_a_run_whose_clock_has_not_started_has_nothing_to_record():
    player = Player(routes.RushBoard(Run()))
    player.press("p")
    assert "Leave" in player.buttons
    assert "End the run" not in player.buttons


def test_the_next_board_comes_even_if_the_worker_is_late():
    player = Player()
    player.session.worker.poll = lambda: None
    player.open(board_of(Run()))
    solve_by_pointer(player)
    player.manager.update(0.8)
    assert player.game.puzzle == rush_board("", 2)


def test_only_the_first_daily_rush_counts_and_it_can_be_shared():
    player = Player(routes.Rush())
    player.click("Daily Rush")
    assert player.game.puzzle == rush_board(TODAY.isoformat(), 1)
    assert not player.store.scores.days_cleared()
    solve_by_pointer(player)
    player.manager.update(0.8)
    first = replace(player.game.run)
    assert player.store.scores.days_cleared() == {TODAY}
    player.click("Back", "Daily Rush")
    assert player.game.run.token == first.token
    run_out(player)
    player.click("Share")
    result = f"Renzoku daily, 20 August 2026\nRush: {first.score:,} points · 1 board"
    assert pygame.scrap.get_text().startswith(result)
    assert pygame.scrap.get_text().endswith("█▁▁▁▁▁▁▁▁\n1-day streak")
    player.click("Best runs", "Daily Rush")
    player.press("down")
    player.game.run.score = 99_999
    run_out(player)
    assert "Practice" in player.reads()
    assert player.store.scores.top(9) == [player.store.scores.daily(TODAY)]
    assert player.store.scores.daily(TODAY).score == first.score
    assert (player.store.scores.days_cleared(), player.store.games.count()) == ({TODAY}, 0)


def test_deleting_a_daily_rush_ends_it():
    player = Player(routes.Rush())
    player.click("Daily Rush")
    enter(player)
    player.manager.go(routes.Games())
    player.click(next(name for name in player.scene.buttons if name.startswith("delete")), "delete")
    assert player.store.scores.daily(TODAY).score == 10


def test_deleting_a_daily_rush_keeps_what_another_window_has_scored_since():
    playing = Player(routes.Rush())
    playing.click("Daily Rush")
    listing = Player(routes.Games())
    listing.click("Delete 1")
    enter(playing)
    listing.click("delete")
    assert (listing.store.scores.daily(TODAY).score, listing.store.games.count()) == (10, 0)


def test_the_last_board_says_so_if_its_step_cannot_be_worked_out():
    player = Player()
    player.session.worker.held = True
    player.manager.go(routes.RushLastBoard(board_of(Run()), routes.Home()))
    player.session.worker.close()
    player.wait(0.1)
    assert "The job was cancelled." in player.reads()
