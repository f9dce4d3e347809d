"""Dealt Renzoku are fair, judged from outside: by what `solve --json --steps` says of them."""

import json
from collections import Counter

import pytest

from game.puzzle.renzoku.model import SIZES
from tests.sampling import sampled

HARD_TECHNIQUES = {"run", "pair", "triple", "fork"}
FEWEST_HARD_HINTS = {7: 2, 8: 2, 9: 3}


@pytest.fixture
def dealt(cli, tmp_path):
    def hints_of_each(size, level, count):
        ids = tmp_path / "ids.txt"
        order = "--size", size, "--difficulty", level, "--count", count, "--seed", "fair"
        ids.write_text(cli("generate", *order).out)
        records = list(map(json.loads, cli("solve", ids, "--json", "--steps").out.splitlines()))
        assert [record["difficulty"] for record in records] == [level] * count
        return [record["steps"] for record in records]

    return hints_of_each


def longest_why(hints):
    return max(len(hint["because"]) for hint in hints)


def techniques(hints):
    return {step["technique"] for hint in hints for step in hint["because"]}


def newly_hard(hints):
    """The hints with a hard step none of whose removals an earlier hard step made."""
    told, count = set(), 0
    for hint in hints:
        removals = [
            {(cell, digit) for cell, digits in step["removes"].items() for digit in digits}
            for step in hint["because"]
            if step["technique"] in HARD_TECHNIQUES
        ]
        count += any(some and told.isdisjoint(some) for some in removals)
        told.update(*removals)
    return count


@pytest.mark.soak
@pytest.mark.parametrize("size", sampled([9], SIZES))
def test_no_why_of_a_medium_puzzle_has_more_than_five_steps(dealt, size):
    assert all(1 <= longest_why(hints) <= 5 for hints in dealt(size, "medium", sampled(4, 30)))


@pytest.mark.sample(1)
@pytest.mark.parametrize("size", sampled([7, 9], SIZES[1:]))
def test_a_hard_puzzle_has_short_whys_is_hard_again_and_again_and_seldom_forks(dealt, size):
    games = dealt(size, "hard", sampled(4, 32))
    assert max(map(longest_why, games)) <= 10
    assert min(map(newly_hard, games)) >= FEWEST_HARD_HINTS.get(size, 1)
    used = Counter(name for hints in games for name in techniques(hints))
    assert 0 < used["fork"] <= len(games) / 2
    if size == 9 and len(games) > 4:
        assert set(used) >= HARD_TECHNIQUES
