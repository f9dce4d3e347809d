"""The techniques together: sound on any puzzle, monotone, and the source of levels."""

from dataclasses import replace
from random import Random

import pytest

from game.puzzle.engine import wrong_marks
from game.puzzle.kurodoku import ladder
from game.puzzle.kurodoku.model import Arrow, Kurodoku
from game.puzzle.kurodoku.original import original
from game.puzzle.kurodoku.techniques.facts import Contradiction
from game.puzzle.layers import WALL
from game.puzzle.model import Level
from tests.puzzle.kurodoku.reference import reference_puzzles
from tests.sampling import sample
from tests.stocked import stocked


def test_the_techniques_agree_with_every_reference_solution():
    for puzzle, solution in sample(reference_puzzles(), 3):
        assert not wrong_marks(ladder.settle(puzzle, advanced=True), solution)


def test_they_stay_sound_when_the_clues_allow_several_solutions():
    random = Random(3)
    for puzzle, solution in sample(reference_puzzles(), 3):
        givens = tuple(digit * (random.random() < 0.7) for digit in solution.digits)
        loose = replace(puzzle, givens=givens, arrows=frozenset(sorted(puzzle.arrows)[::2]))
        assert not wrong_marks(ladder.settle(loose, advanced=True), solution)


def test_a_further_clue_never_loses_a_deduction():
    random = Random(5)
    for puzzle, solution in sample(reference_puzzles()[::2], 2):
        walls = [edge for edge, mark in enumerate(solution.edges) if mark == WALL]
        richer = replace(puzzle, walls=puzzle.walls | set(random.sample(walls, 3)))
        before, after = (ladder.settle(each, advanced=True) for each in (puzzle, richer))
        assert not wrong_marks(before, after)


def test_the_original_is_beyond():
    assert ladder.level_of(original()) is Level.BEYOND


def test_one_missing_wall_makes_an_easy_puzzle_medium():
    puzzle = stocked(6, Level.EASY)[0]
    levels = {ladder.level_of(replace(puzzle, walls=puzzle.walls - {w})) for w in puzzle.walls}
    assert Level.MEDIUM in levels and Level.EASY not in levels


@pytest.mark.parametrize(
    ("top_row", "arrows"),
    [((3, 3, 0, 0, 0, 0), []), ((3, 0, 0, 0, 0, 0), [Arrow(0, 1)])],
    ids=["a repeat", "a group too large for twins"],
)
def test_impossible_clues_are_a_contradiction(top_row, arrows):
    puzzle = Kurodoku(6, top_row + (0,) * 30, frozenset(arrows))
    with pytest.raises(Contradiction):
        ladder.settle(puzzle, advanced=False)
    assert not ladder.finishes(puzzle, advanced=True)
