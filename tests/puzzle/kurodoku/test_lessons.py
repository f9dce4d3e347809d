"""The lessons in techniques, and the verdict on true and false marks in every lesson."""

from random import Random

import pytest

from game.puzzle import engine
from game.puzzle.bits import mask_of
from game.puzzle.kurodoku.explain import next_hint
from game.puzzle.kurodoku.lessons.examples import EXAMPLES
from game.puzzle.kurodoku.lessons.rules import RULE_LESSONS
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.table import EVERY_TECHNIQUE
from game.puzzle.layers import JOIN, SHADED, UNSHADED, WALL, Layer
from game.puzzle.model import Write
from game.puzzle.teaching.course import LESSONS, lesson_for
from game.puzzle.teaching.lesson import Outcome
from tests.puzzle.teaching.limits import LONGEST_SENTENCE
from tests.sampling import sample, sampled


def exercises(name):
    count = sampled(1, len(EXAMPLES[name])) if name in EXAMPLES else LESSONS[name].goal
    return [LESSONS[name].exercise(number, Random(0)) for number in range(count)]


def open_marks(exercise):
    grid, board = exercise.puzzle.grid, exercise.puzzle.start.after(exercise.setup)
    writes = [
        *(Write(Layer.DIGITS, cell, digit) for cell in grid.cells for digit in grid.digits),
        *(Write(Layer.SHADING, cell, mark) for cell in grid.cells for mark in (SHADED, UNSHADED)),
        *(
            Write(Layer.EDGES, edge, mark)
            for edge in range(len(grid.edges))
            for mark in (WALL, JOIN)
        ),
    ]
    return [write for write in writes if not board[write.layer][write.place]]


@pytest.mark.soak
@pytest.mark.parametrize("name", EXAMPLES)
def test_a_lesson_shows_a_sound_position_whose_hint_links_back_to_it(name):
    assert len(set(EXAMPLES[name])) >= LESSONS[name].goal
    for exercise in exercises(name):
        puzzle = exercise.puzzle
        assert engine.solve(puzzle).solutions == (exercise.solution,)
        board = puzzle.start.after(exercise.setup)
        assert not engine.wrong_marks(board, exercise.solution)
        hint = next_hint(puzzle, board, exercise.solution, None)
        assert lesson_for("kurodoku", hint.hardest([t.name for t in EVERY_TECHNIQUE])) == name
        assert exercise.judge((exercise.answer,)).outcome is Outcome.RIGHT
        assert len(f"{LESSONS[name].idea} {exercise.question}") <= LONGEST_SENTENCE


@pytest.mark.parametrize("name", sample([*(one.name for one in RULE_LESSONS), *EXAMPLES], 3))
def test_true_marks_and_no_others_are_called_true(name):
    for exercise in exercises(name):
        assert engine.is_solved(exercise.puzzle, exercise.solution)
        for write in open_marks(exercise):
            feedback = exercise.judge((write,))
            true = exercise.solution[write.layer][write.place] == write.value
            assert (feedback.outcome in (Outcome.RIGHT, Outcome.TRUE)) == true
            assert feedback.reason.evidence or len(feedback.reason.text) <= LONGEST_SENTENCE


@pytest.mark.soak
@pytest.mark.parametrize(
    ("name", "words"),
    [("twin in reach", "needs a matching twin"), ("what if", "Could it be that")],
)
def test_the_answer_tells_the_step_that_is_taught(name, words):
    for number in range(LESSONS[name].goal):
        exercise = LESSONS[name].exercise(number, Random(0))
        assert words in exercise.judge((exercise.answer,)).reason.text


def test_the_answer_draws_every_mark_that_it_names():
    exercise = LESSONS["completions"].exercise(0, Random(0))
    reason = exercise.judge((exercise.answer,)).reason
    assert "11 walls" in reason.evidence.answer
    edges = [write.value for write in reason.evidence.found if write.layer is Layer.EDGES]
    assert (edges.count(WALL), edges.count(JOIN)) == (11, 4)


def test_what_is_to_be_supposed_is_lit():
    for exercise in exercises("what if"):
        assert exercise.clue.cells
        if "one region" in exercise.question:
            assert [mark.value for mark in exercise.clue.pencilled] == [JOIN]


@pytest.mark.sample(1)
@pytest.mark.parametrize("name", ["twin in reach", "way out", "either twin", "completions"])
def test_the_lit_group_is_the_only_one_lit(name):
    for exercise in exercises(name):
        board = Position.of(exercise.puzzle, exercise.puzzle.start.after(exercise.setup))
        assert mask_of(exercise.clue.cells) in board.patches
