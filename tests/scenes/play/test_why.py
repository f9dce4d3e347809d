"""Why?, with what it folds away, and the label and lesson of a hint."""

from dataclasses import replace
from functools import cache

import pytest

from game.board.state import Game
from game.puzzle import engine
from game.puzzle.grid import digit_set, grid_of
from game.puzzle.layers import Layer
from game.puzzle.model import Level, PuzzleSpec, Write
from game.puzzle.renzoku.techniques.steps import by_cell, each
from game.puzzle.teaching.hints import SEARCH, Reason
from tests.scenes.player import Player

HARD = PuzzleSpec("renzoku", 6, Level.HARD)


@cache
def turn_with(technique):
    """A puzzle, a board and its hint, whose Why? has that technique and two outright steps."""
    for puzzle in engine.fresh_puzzles(HARD, 1):
        marks = puzzle.start
        while 0 in marks.digits:
            hint = engine.advise(puzzle, marks)
            outright = [step for step in hint.because if not step.supposed]
            if technique in {step.technique for step in outright} and len(outright) > 1:
                elsewhere = hint.move[0].place not in outright[0].removes
                if elsewhere and hint.because[0] is outright[0]:
                    return puzzle, marks, hint
            marks = marks.after(hint.move)
    raise AssertionError


def about_to_ask(technique, notes=(), **options):
    puzzle, marks, hint = turn_with(technique)
    game = Game(puzzle, Level.HARD)
    game.play([*puzzle.start.writes_to_reach(marks), *notes])
    return Player(game, **options), hint


def shown(player):
    return player.scene.board.view.reason


def pages(player):
    """The texts of Why?, read to its end."""
    texts, conclusion = [], shown(player)
    player.click("Why?")
    while shown(player) != conclusion:
        texts.append(shown(player).text)
        player.click("Why?")
    return texts


def notes_after(*steps):
    struck = by_cell(one for step in steps for one in each(step.removes))
    every = grid_of(HARD.size).all_digits
    return [Write(Layer.NOTES, cell, every & ~digits) for cell, digits in struck.items()]


@pytest.mark.parametrize("technique", ["run", "fork"])
def test_the_label_and_the_lesson_are_those_of_the_hardest_step(technique):
    player, hint = about_to_ask(technique)
    player.press("h")
    assert hint.technique in ("single", "hidden")
    assert technique.upper() in player.reads()
    assert player.buttons["Learn"].act().name == technique


def test_a_step_that_the_notes_show_is_folded_and_one_tap_unfolds_it():
    _, _, hint = turn_with("run")
    player, _ = about_to_ask("run", notes_after(hint.because[0]))
    player.press("h")
    assert pages(player) == [step.text for step in hint.because[1:]]
    player.click("Why?", "Unfold")
    assert shown(player) == hint.because[0]
    assert f"1/{len(hint.because)}" in player.reads()


def test_notes_that_settle_the_matter_fold_everything_with_a_fork_and_its_inner_steps():
    _, _, hint = turn_with("fork")
    player, _ = about_to_ask("fork", notes_after(*(s for s in hint.because if not s.supposed)))
    player.press("h")
    (only,) = pages(player)
    assert "already show" in only


def test_what_has_been_read_is_folded_and_what_has_not_is_still_told():
    player, hint = about_to_ask("run")
    for expected in (hint.because, hint.because[1:]):
        player.game.selected = None
        player.press("h", "w")
        assert shown(player) == expected[0]
        player.press("u")


def test_a_step_is_applied_to_the_notes_as_one_move_and_stays_open():
    player, hint = about_to_ask("run")
    step = hint.because[0]
    player.press("h", "w")
    before = player.game.marks
    player.click("Apply to notes")
    for cell, struck in step.removes.items():
        assert player.game.marks.notes[cell]
        assert not player.game.marks.notes[cell] & struck
    assert shown(player) == step
    assert player.buttons["Apply to notes"].dim
    player.press("u")
    assert player.game.marks == before


def test_what_a_step_strikes_stays_struck_in_the_notes_until_why_ends():
    player, hint = about_to_ask("run")
    player.press("f", "h", "w")
    assert not player.scene.board.view.refuted
    player.press("w")
    assert player.scene.board.view.refuted == hint.because[0].removes
    player.press("escape")
    assert not player.scene.board.view.refuted


def test_what_a_what_if_strikes_is_forgotten_when_it_ends(monkeypatch):
    player, hint = about_to_ask("run")
    trial = [Reason(text=f"If {at}.", supposed=True, removes={at: 2}) for at in range(2)]
    steps = (*trial, Reason(text="So.", removes={5: 4}), Reason(text="And so.", removes={6: 4}))
    monkeypatch.setattr(engine, "advise", lambda *_: replace(hint, because=steps))
    player.press("h")
    seen = []
    for _ in steps:
        player.press("w")
        seen.append(player.scene.board.view.refuted)
    assert seen == [{}, {0: 2}, {}, {5: 4}]


def test_a_why_of_one_step_is_never_folded(monkeypatch):
    step = turn_with("run")[2].because[0]
    player, hint = about_to_ask("run", notes_after(step))
    monkeypatch.setattr(engine, "advise", lambda *_: replace(hint, because=(step,)))
    player.press("h")
    assert pages(player) == [step.text]


def test_notes_that_leave_out_the_true_digit_are_named_and_do_not_change_the_hint():
    puzzle, marks, hint = turn_with("run")
    cell = max(cell for cell in puzzle.grid.cells if not marks.digits[cell])
    true = engine.solve(puzzle).solutions[0].digits[cell]
    line = f"Notes in {puzzle.grid.name(cell)} lack the true digit."
    for noted, is_named in ((true, False), (true % 6 + 1, True)):
        player, _ = about_to_ask("run", [Write(Layer.NOTES, cell, digit_set([noted]))])
        player.press("h")
        assert hint.evidence.answer in player.reads()
        assert (line in player.reads()) == is_named
    assert cell in shown(player).cells


@pytest.mark.parametrize(("count", "others"), [(2, "another"), (4, "others")])
def test_further_cells_with_wrong_notes_are_told_without_a_figure(count, others):
    puzzle, marks, _ = turn_with("run")
    true = engine.solve(puzzle).solutions[0].digits
    empty = [cell for cell in puzzle.grid.cells if not marks.digits[cell]]
    notes = [Write(Layer.NOTES, cell, digit_set([true[cell] % 6 + 1])) for cell in empty[:count]]
    player, _ = about_to_ask("run", notes)
    player.press("h")
    assert f" and {others} lack the true digit." in player.reads()


def test_a_gentle_hint_points_at_the_first_step_and_why_keeps_the_digit_back():
    player, hint = about_to_ask("run")
    player.session.change(gentle_hints=True)
    before, first = player.game.marks, hint.because[0]
    player.press("h")
    assert f"Start with {first.about}." in player.reads()
    assert (shown(player).cells, shown(player).edges) == (first.cells, first.edges)
    assert pages(player) == [step.text for step in hint.because]
    assert player.game.marks == before
    player.click("Why?", "Apply to notes")
    player.press("h")
    assert (player.game.marks.digits, player.game.hints_used) == (before.after(hint.move).digits, 1)


def test_escape_closes_why_and_then_the_hint_before_it_leaves():
    player, hint = about_to_ask("run")
    player.press("h", "w", "escape")
    assert hint.evidence.answer in player.reads()
    player.press("escape")
    assert (player.at, shown(player)) == ("Play", Reason())


def test_a_whole_what_if_can_be_skipped_to_what_it_proves(monkeypatch):
    player, hint = about_to_ask("run")
    trial = (Reason(text=f"Step {number}.", supposed=True) for number in range(3))
    longer = replace(hint, because=(*trial, *hint.because))
    monkeypatch.setattr(engine, "advise", lambda *_: longer)
    player.press("h")
    player.click("Why?", "Skip")
    assert shown(player) == hint.because[0]


def test_a_mark_from_the_solution_is_offered_and_costs_nothing_until_it_is_taken(monkeypatch):
    player, hint = about_to_ask("run")
    monkeypatch.setattr(engine, "advise", lambda *_: replace(hint, technique=SEARCH, because=()))
    before = player.game.marks
    player.press("h", "h")
    assert shown(player) == Reason()
    player.click("Not now")
    assert (player.game.marks, player.game.hints_used) == (before, 0)
    player.press("h")
    player.click("Reveal")
    assert (player.game.marks, player.game.hints_used) == (before.after(hint.move), 1)
