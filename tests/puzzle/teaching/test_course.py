"""The lessons' positions, and the verdict on every move that can be made in them."""

from functools import cache
from random import Random

import pytest

from game.puzzle import engine
from game.puzzle.kinds import KINDS
from game.puzzle.kurodoku import rules
from game.puzzle.kurodoku.lessons.examples import EXAMPLES
from game.puzzle.kurodoku.techniques import table
from game.puzzle.layers import SHADED, UNSHADED, WALL, Layer
from game.puzzle.model import Write
from game.puzzle.renzoku.techniques.finders import FINDERS
from game.puzzle.renzoku.techniques.steps import ForcedDigit, each
from game.puzzle.renzoku.techniques.table import TECHNIQUES
from game.puzzle.teaching.course import LESSONS, lesson_for
from game.puzzle.teaching.hints import SEARCH
from game.puzzle.teaching.lesson import Outcome
from tests.puzzle.renzoku.checker import Checker
from tests.puzzle.teaching.limits import LONGEST_SENTENCE
from tests.sampling import sample, sampled

RULES = [f"K{number}" for number in range(1, 9)]
BY_RULE = ("line", "dot", "gap")  # these ask for a digit, on a board without notes
BY_TECHNIQUE = [name for name in TECHNIQUES if name not in BY_RULE]


@cache
def exercises(name):
    lesson = LESSONS[name]
    numbers = range(lesson.goal)
    if lesson.endless:  # the first is stored, and a fresh triple takes seconds to find
        numbers = sampled(numbers[: 1 if name == "triple" else 2], numbers)
    return [lesson.exercise(number, Random(f"{name} {number}")) for number in numbers]


def tries(exercise):
    """Each digit in each empty cell, written or toggled as the exercise asks."""
    puzzle, layer = exercise.puzzle, exercise.answer.layer
    notes = puzzle.start.after(exercise.setup).notes
    for cell in puzzle.grid.cells:
        for digit in () if puzzle.givens[cell] else puzzle.grid.digits:
            value = notes[cell] ^ 1 << digit if layer is Layer.NOTES else digit
            yield cell, digit, exercise.judge((Write(layer, cell, value),))


def test_every_technique_links_to_a_lesson():
    assert [lesson.name for lesson in KINDS["renzoku"].lessons] == list(TECHNIQUES)
    assert [lesson.name for lesson in KINDS["kurodoku"].lessons] == [*RULES, *EXAMPLES]
    assert [lesson_for("renzoku", name) for name in TECHNIQUES] == list(TECHNIQUES)
    for technique in set(table.EVERY_TECHNIQUE) - set(table.OBVIOUS):  # those are never a hint
        assert lesson_for("kurodoku", technique.name) in (*RULES, *EXAMPLES), technique.name
    assert lesson_for("renzoku", SEARCH) is lesson_for("kurodoku", SEARCH) is None


@pytest.mark.sample(2)
@pytest.mark.parametrize("name", BY_TECHNIQUE)
def test_positions_are_fresh_sound_and_need_the_technique(name):
    assert len({exercise.puzzle for exercise in exercises(name)}) == len(exercises(name))
    assert LESSONS[name].exercise(0, Random(9)).puzzle == exercises(name)[0].puzzle
    for exercise in exercises(name):
        (solution,) = engine.solve(exercise.puzzle).solutions
        position = exercise.position
        assert all(position.candidates[c] >> d & 1 for c, d in enumerate(solution.digits))
        assert next(one for one, find in FINDERS.items() if any(find(position))) == name


@pytest.mark.sample(4)
@pytest.mark.parametrize("name", BY_TECHNIQUE)
def test_every_move_gets_the_right_verdict_and_a_reason_that_names_it(name):
    for exercise in exercises(name):
        (solution,) = engine.solve(exercise.puzzle).solutions
        writing, accepted = exercise.answer.layer is Layer.DIGITS, set()
        for cell, digit, feedback in tries(exercise):
            true = solution.digits[cell] == digit
            assert (feedback.outcome is Outcome.WRONG) == (writing and not true)
            assert exercise.puzzle.grid.name(cell) in feedback.reason.text
            assert len(feedback.reason.text) <= LONGEST_SENTENCE
            if feedback.outcome is Outcome.RIGHT:
                accepted.add((cell, digit))
        justified = {
            target
            for step in FINDERS[name](exercise.position)
            for target in ([step.placed] if isinstance(step, ForcedDigit) else each(step.removes))
            if exercise.position.allows(target)
        }
        # A hint's finder stops at the forks that fail soonest; a player may follow any.
        assert accepted >= justified if name == "fork" else accepted == justified


@pytest.mark.parametrize("name", ["dot-pair", "gap-pair", "run", "pair", "triple"])
def test_a_right_answer_is_told_with_all_that_its_step_takes_from_the_cell(name):
    for exercise in exercises(name):
        for cell, digit, feedback in tries(exercise):
            if feedback.outcome is Outcome.RIGHT:
                whole = exercise.justified[cell, digit].removes[cell]
                assert feedback.reason.removes == {cell: whole & exercise.position.candidates[cell]}


@pytest.mark.parametrize("name", sample(RULES, 3))
def test_a_rule_has_one_right_move_and_it_breaks_nothing(name):
    for exercise in exercises(name):
        puzzle, grid = exercise.puzzle, exercise.puzzle.grid
        writes = [
            *(Write(Layer.DIGITS, cell, digit) for cell in grid.cells for digit in grid.digits),
            *(Write(Layer.SHADING, c, mark) for c in grid.cells for mark in (SHADED, UNSHADED)),
            *(Write(Layer.EDGES, edge, WALL) for edge in range(len(grid.edges))),
        ]
        verdicts = {write: exercise.judge((write,)).outcome for write in writes}
        assert [w for w in writes if verdicts[w] is Outcome.RIGHT] == [exercise.answer]
        assert not rules.conflicts(puzzle, puzzle.start.after([*exercise.setup, exercise.answer]))
        # The answer is forced: each rival in the place asked about is refuted.
        layer, place, _ = exercise.answer
        board = puzzle.start.after(exercise.setup)
        for write in writes:
            near = exercise.clue.cells >= set(
                grid.edges[write.place] if write.layer is Layer.EDGES else [write.place]
            )
            asked = write.place == place if layer is Layer.DIGITS else near and write.value == 1
            if write.layer is layer and asked and not board[layer][write.place]:
                in_a_loop = layer is Layer.EDGES and verdicts[write] is Outcome.OTHER
                assert write == exercise.answer or in_a_loop or verdicts[write] is Outcome.WRONG


@pytest.mark.parametrize("name", TECHNIQUES)
def test_no_lesson_calls_a_true_digit_wrong_or_a_false_one_right(name):
    for exercise in exercises(name):
        puzzle = exercise.puzzle
        (solution,) = Checker.of(puzzle).solutions()
        for cell in (cell for cell in puzzle.grid.cells if not puzzle.givens[cell]):
            for digit in puzzle.grid.digits:
                feedback = exercise.judge((Write(Layer.DIGITS, cell, digit),))
                praised = feedback.outcome in (Outcome.RIGHT, Outcome.TRUE)
                assert praised == (solution[cell] == digit)
                assert len(feedback.reason.text) <= LONGEST_SENTENCE


@pytest.mark.parametrize("name", BY_RULE)
def test_a_rules_lesson_accepts_the_digits_that_the_rule_decides(name):
    for number in range(sampled(5, 60)):
        exercise = LESSONS[name].exercise(number, Random(number))
        checker, accepted = Checker.of(exercise.puzzle), set()
        for cell, digit, feedback in tries(exercise):
            if feedback.outcome is Outcome.RIGHT:
                accepted.add((divmod(cell, checker.size), digit))
        assert accepted == set(decided_by(name, checker)) != set()


def decided_by(rule, checker):
    given = checker.givens
    for cell in set(checker.cells) - set(given):
        lacking = [
            checker.digits - set(map(given.get, one)) for one in checker.lines if cell in one
        ]
        free = set.intersection(*lacking)
        options = lacking if rule == "line" else []
        for here, other, dotted in checker.sides:
            if here == cell and other in given and rule == ("dot" if dotted else "gap"):
                options.append({d for d in free if (abs(d - given[other]) == 1) == dotted})
        yield from ((cell, *left) for left in options if len(left) == 1)
