import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.puzzle.kurodoku import search
from game.puzzle.kurodoku.original import original
from game.puzzle.kurodoku.solver import solve
from game.puzzle.kurodoku.text import read_json, solution_rows, write_json
from game.puzzle.model import Level
from tests.puzzle.kurodoku.boards import (
    EASY_SIX,
    SEVEN,
    SIX,
    clues,
    marks_of,
    puzzle_of,
    searched,
    sketch,
)
from tests.puzzle.kurodoku.checker import broken_rules
from tests.sampling import sample, sampled
from tests.shared_data import records
from tests.stocked import stocked


def checked(puzzle, solutions):
    """The solutions as rows, once the checker has accepted each."""
    assert len(set(solutions)) == len(solutions)
    found = [solution_rows(puzzle, marks) for marks in solutions]
    for rows in found:
        assert broken_rules(json.loads(write_json(puzzle)), rows) == set()
    return found


@pytest.mark.soak
def test_the_original_has_several_solutions_without_its_given():
    puzzle = replace(original(), givens=(0,) * 81)
    verdict = solve(puzzle)
    assert (len(checked(puzzle, verdict.solutions)), verdict.level) == (2, None)


@pytest.mark.soak
def test_the_original_has_none_with_another_8():
    assert solve(replace(original(), givens=(8, *original().givens[1:]))).solutions == ()


@pytest.mark.parametrize("size", [6, 7, 8, 9])
def test_agrees_with_the_reference_data(size):
    chosen = [each for each in records("kurodoku-solved.jsonl") if each["puzzle"]["size"] == size]
    assert chosen
    for record in sample(chosen, 1):
        puzzle = puzzle_of(record["puzzle"])
        assert checked(puzzle, solve(puzzle).solutions) == [record["solution"]]


@pytest.mark.soak
def test_search_and_techniques_find_the_same_solution():
    puzzle = read_json(EASY_SIX)
    assert searched(puzzle) == solve(puzzle).solutions == (marks_of(SIX),)
    assert solve(puzzle).level == Level.EASY


@pytest.mark.soak
def test_search_keeps_to_known_marks():
    puzzle = read_json(EASY_SIX)
    assert searched(puzzle, sketch(puzzle, digits="1")) == (marks_of(SIX),)
    assert searched(puzzle, sketch(puzzle, digits="2")) == ()
    assert searched(puzzle, sketch(puzzle, joins="11-12")) == ()


@pytest.mark.parametrize("solution", [SIX, SEVEN])
def test_solutions_that_share_their_digits_still_count_as_two(solution):
    puzzle = puzzle_of(clues(len(solution["digits"]), givens=solution["digits"]))
    assert len(checked(puzzle, searched(puzzle))) == 2


@pytest.mark.soak
def test_the_techniques_never_change_the_count():
    rng, full, counts = Random(3), read_json(EASY_SIX), Counter()
    for _ in range(25):
        givens = list(full.givens)
        givens[rng.randrange(36)] = rng.randrange(7)
        puzzle = replace(
            full,
            givens=tuple(givens),
            arrows=frozenset(rng.sample(sorted(full.arrows), rng.randrange(20))),
            walls=frozenset(rng.sample(sorted(full.walls), rng.randrange(29))),
        )
        count = len(checked(puzzle, searched(puzzle)))
        assert len(checked(puzzle, solve(puzzle).solutions)) == count
        counts[count] += 1
    assert counts.keys() == {0, 1, 2}


@pytest.mark.soak
@pytest.mark.parametrize("count", sampled([2], [0, 1, 2, 3, 5]))
def test_a_nearly_empty_grid_is_found_unsound_by_guessing_its_regions(count, monkeypatch):
    monkeypatch.setattr(search, "_full_search", lambda *_: pytest.fail("it began the long search"))
    rng, full = Random(count), stocked(9, Level.EASY)[count]
    cells = rng.sample([cell for cell, digit in enumerate(full.givens) if digit], count)
    puzzle = replace(
        full,
        givens=tuple(digit * (cell in cells) for cell, digit in enumerate(full.givens)),
        arrows=frozenset(rng.sample(sorted(full.arrows), count)),
        walls=frozenset(rng.sample(sorted(full.walls), count)),
    )
    assert len(checked(puzzle, solve(puzzle).solutions)) == 2
