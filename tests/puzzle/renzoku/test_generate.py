from collections import Counter
from hashlib import sha256
from itertools import islice
from random import Random
from statistics import median

import pytest

from game.puzzle.model import DEALT_LEVELS, Level
from game.puzzle.renzoku.generate import puzzles
from game.puzzle.renzoku.making.latin import latin_square
from game.puzzle.renzoku.model import SIZES
from tests.puzzle.renzoku.checker import Checker, finished
from tests.sampling import sample, sampled


def deal(size, level, count, seed=1):
    return list(islice(puzzles(size, level, Random(seed)), count))


def given_count(puzzle):
    return sum(map(bool, puzzle.givens))


@pytest.mark.parametrize("level", DEALT_LEVELS)
@pytest.mark.parametrize("size", sampled([4, 5, 6], SIZES))
def test_one_solution_and_exactly_the_level(size, level):
    for puzzle in deal(size, level, sampled(2, 3 if level is Level.HARD else 10)):
        checker = Checker.of(puzzle)
        assert len(checker.solutions()) == 1
        assert checker.level() == level


@pytest.mark.parametrize("size", SIZES)
def test_easy_gives_a_quarter_to_a_third_of_the_cells(size):
    for puzzle in deal(size, Level.EASY, sampled(30, 200)):
        assert size**2 / 4 <= given_count(puzzle) <= size**2 / 3


@pytest.mark.sample(4)
@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
@pytest.mark.parametrize("size", SIZES)
def test_medium_and_hard_have_few_givens(size, level):
    assert 1 <= median(map(given_count, deal(size, level, sampled(3, 30)))) <= size


def test_every_latin_square_can_be_a_solution():
    rng = Random(1)
    squares = {latin_square(4, rng) for _ in range(15_000)}
    assert len(squares) == 576
    for square in squares:
        for n in range(4):
            assert set(square[4 * n : 4 * n + 4]) == set(square[n::4]) == {1, 2, 3, 4}


def hard_techniques_used(puzzle):
    """Those that strike something when nothing earlier in the ladder does."""
    checker = Checker.of(puzzle)
    techniques = checker.techniques("medium")
    state = checker.settle(checker.start(), techniques)
    for technique in checker.techniques("hard")[len(techniques) :]:
        techniques.append(technique)
        if not finished(state) and (after := checker.settle(state, techniques)) != state:
            state = after
            yield technique.__name__


@pytest.mark.soak
def test_every_hard_technique_turns_up():
    unseen = {"run", "pair", "triple", "fork"}
    for puzzle in islice(puzzles(6, Level.HARD, Random(1)), 400):
        unseen -= set(hard_techniques_used(puzzle))
        if not unseen:
            break
    assert not unseen


def test_each_hard_four_is_dealt_once():
    dealt = deal(4, Level.HARD, 1000)
    assert len(set(dealt)) == len(dealt)
    assert Counter(map(given_count, dealt)) == {1: 96, 2: 56, 3: 16}
    assert {Checker.of(puzzle).level() for puzzle in sample(dealt, 20)} == {"hard"}


@pytest.mark.parametrize("level", DEALT_LEVELS)
@pytest.mark.parametrize("size", [4, 7])
def test_another_seed_gives_other_puzzles(size, level):
    assert deal(size, level, 5, seed=1) != deal(size, level, 5, seed=2)


def test_a_seed_gives_the_same_puzzles_on_every_platform():
    """A change to the generator may change this digest; a change of platform may not."""
    dealt = [p for size in SIZES for level in DEALT_LEVELS for p in deal(size, level, 2)]
    clues = repr([(puzzle.givens, sorted(puzzle.dots)) for puzzle in dealt])
    assert sha256(clues.encode()).hexdigest()[:16] == "5c666a30e35b667c"
