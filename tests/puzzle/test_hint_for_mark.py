"""The two questions that a review asks of a position, held against the hints."""

import pytest

from game.puzzle import engine
from game.puzzle.kinds import kind_of
from game.puzzle.layers import Layer
from game.puzzle.model import Level, PuzzleSpec, Write
from tests.stocked import stocked


def renzoku(level):
    return next(engine.fresh_puzzles(PuzzleSpec("renzoku", 6, level), 1))


@pytest.mark.sample(1)
@pytest.mark.parametrize(
    "make",
    [lambda: renzoku(Level.HARD), lambda: stocked(6, Level.HARD)[0]],
    ids=["renzoku", "kurodoku"],
)
def test_the_mark_of_each_hint_is_forced_and_a_hard_hint_means_that_no_easy_step_is_left(make):
    puzzle = make()
    kind, marks, hard_steps = kind_of(puzzle), puzzle.start, 0
    levels = {technique.name: technique.level for technique in kind.techniques}
    for hint in engine.hints_to_finish(puzzle):
        assert engine.hint_for_mark(puzzle, marks, hint.move[0])
        if levels[hint.hardest(list(levels))] is not Level.EASY:
            hard_steps += 1
            assert not kind.has_easy_step(puzzle, marks)
        marks = marks.after(hint.move)
    assert hard_steps


def test_only_some_right_digits_are_forced_at_the_start():
    puzzle = renzoku(Level.HARD)
    (solution,) = engine.solve(puzzle).solutions
    marks = [Write(Layer.DIGITS, *one) for one in enumerate(solution.digits)]
    hints = {
        mark: engine.hint_for_mark(puzzle, puzzle.start, mark)
        for mark in marks
        if not puzzle.givens[mark.place]
    }
    assert None in hints.values()
    assert {mark in hint.move for mark, hint in hints.items() if hint} == {True}
