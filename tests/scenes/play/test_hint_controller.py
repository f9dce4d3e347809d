"""Hints, as the player meets them."""

from dataclasses import replace

import pytest

from game.puzzle import engine
from game.puzzle.model import Level, PuzzleSpec
from game.scenes.play.hint_controller import THINKING_DELAY
from game.ui.theme import NIGHT
from game.worker import WorkerError
from tests.sampling import sampled, soak
from tests.scenes.player import Player, fresh_game, stocked_game


def caption_of(reason):
    picture = reason.evidence
    return " ".join([picture.question, *(point.text for point in picture.points), picture.answer])


def test_a_hint_is_one_selected_move_lit_until_the_next(player):
    hint = engine.advise(player.game.puzzle, player.game.marks)
    player.press("h")
    assert player.game.selected == hint.move[0].place
    assert caption_of(hint) in player.reads()
    unused = player.cell("r4c4")
    player.tap("r3c2")
    dimmed = player.fill_of(unused)
    player.press("u")
    assert player.game.marks == player.game.puzzle.start
    assert sum(player.fill_of(unused)) > sum(dimmed)


def test_why_goes_through_the_earlier_steps_and_back_to_the_hint():
    player = Player(fresh_game(PuzzleSpec("renzoku", 6, Level.MEDIUM)))
    while "Why?" not in player.buttons:
        before, near = player.game.marks, player.game.selected
        player.press("h")
    hint, after = engine.advise(player.game.puzzle, before, near), player.game.marks
    for step in hint.because:
        player.click("Why?")
        assert caption_of(step) in player.reads()
        assert (player.scene.board.view.reason, player.scene.board.view.marks) == (step, before)
    player.press("w")
    assert caption_of(hint) in player.reads()
    assert player.scene.board.view.marks == player.game.marks == after


def test_a_wrong_digit_is_pointed_at_and_can_be_undone_to(player):
    player.write(r1c2=2)
    correct = player.game.marks
    player.write(r2c3=4, r2c1=2)
    player.press("h")
    assert "The 4 in r2c3 is wrong." in player.reads()
    assert player.fill_of("r2c3") == NIGHT.evidence
    player.click("Undo to last correct")
    assert player.game.marks == correct
    player.press("ctrl+y", "ctrl+y")
    assert player.game.marks.digits[player.cell("r2c1")] == 2


def test_play_goes_on_during_a_slow_hint_and_a_stale_one_is_dropped(player):
    player.session.worker.held = True
    player.press("h")
    player.wait(THINKING_DELAY * 2)
    assert "Working it out" in player.reads()
    player.write(r1c2=2)
    player.session.worker.held = False
    player.wait(0.1)
    assert (len(player.game.history.moves), player.game.hints_used) == (1, 0)


def test_a_slow_hint_can_be_cancelled(player):
    player.session.worker.held = True
    player.press("h")
    player.wait(THINKING_DELAY * 2)
    player.click("Cancel")
    assert player.session.worker.jobs[-1].cancelled
    assert "Working it out" not in player.reads()


def test_escape_straight_after_hint_cancels_it_and_stays_on_the_board(player):
    player.session.worker.held = True
    player.press("h", "escape")
    assert (player.at, player.session.worker.jobs[-1].cancelled) == ("Play", True)


def test_a_dead_worker_costs_a_hint_and_not_the_game(player):
    def fail():
        raise WorkerError("It stopped.")

    player.session.worker.held = True
    player.press("h")
    job = player.session.worker.jobs.pop()
    job.done, job.result = True, fail
    player.wait(6)
    assert "It stopped." in player.reads()
    player.press("escape")
    assert (player.at, "It stopped." in player.reads()) == ("Play", False)


@pytest.mark.soak
@pytest.mark.parametrize("window", [soak((800, 600)), (480, 800)])
@pytest.mark.parametrize("kind", ["renzoku", "kurodoku"])
def test_every_sentence_of_a_hard_puzzle_fits_its_card(kind, window):
    hard = PuzzleSpec(kind, sampled(6, 7), Level.HARD)
    player = Player(fresh_game(hard) if kind == "renzoku" else stocked_game(*hard[1:]), window)
    while not player.game.solved and sampled(player.game.hints_used < 25, True):
        player.press("h")
        for _ in getattr(player.scene.board.view.reason, "because", ()):
            assert not [block for block in player.look().text_blocks if block.cut]
            player.press("w")
        assert not [block for block in player.look().text_blocks if block.cut]


@pytest.mark.parametrize("detour", ["Learn", "Rules"])
def test_a_hint_is_still_there_after_a_detour(player, detour):
    player.press("h")
    before = player.reads()
    player.click(detour, "Back")
    assert player.reads() == before


def test_being_told_of_the_same_mistake_again_is_free(player):
    player.write(r2c3=4)
    player.press("h", "h", "h")
    assert player.game.hints_used == 1


def test_leaving_stops_a_slow_hint_that_a_move_had_made_stale(player):
    player.session.worker.held = True
    player.press("h")
    job = player.session.worker.jobs[-1]
    player.write(r1c2=2)
    player.press("escape")
    assert job.cancelled


def test_a_cell_selected_during_why_is_shown_selected():
    player = Player(fresh_game(PuzzleSpec("renzoku", 6, Level.MEDIUM)))
    while "Why?" not in player.buttons:
        player.press("h")
    player.press("w")
    assert player.scene.board.view.selected is None
    other = (player.game.selected + 1) % 36
    player.tap(other)
    assert player.scene.board.view.selected == other


@pytest.mark.parametrize("key", ["h", "return", "escape"])
def test_a_hint_that_wins_is_recorded_at_once_and_stays_until_it_is_closed(key):
    player = Player(fresh_game(PuzzleSpec("renzoku", 4, Level.EASY)))
    while not player.game.solved:
        player.press("h")
    seconds, view = player.game.seconds, player.scene.board.view
    player.wait(2)
    assert caption_of(view.reason) in player.reads() and not view.solved
    assert player.game.seconds == seconds and player.scene.mode.won()
    assert "victory" not in player.session.speaker.heard
    player.press(key)
    assert player.scene.board.view.solved and player.session.speaker.heard.count("victory") == 1
    player.wait(2)
    assert player.at == "Victory"


def test_the_why_of_a_hint_that_wins_a_kurodoku_can_be_read(monkeypatch):
    game = stocked_game(6, Level.EASY)
    first = engine.advise(game.puzzle, game.marks)
    (solution,) = engine.solve(game.puzzle).solutions
    last = replace(first, move=tuple(game.marks.writes_to_reach(solution)), because=(first,))
    monkeypatch.setattr(engine, "advise", lambda *_: last)
    player = Player(game)
    player.press("h", "w")
    player.wait(2)
    assert game.solved and player.scene.board.view.marks == game.puzzle.start
    assert "Update notes" not in player.buttons
    player.click("Done", "Finish")
    player.wait(2)
    assert player.at == "Victory"
