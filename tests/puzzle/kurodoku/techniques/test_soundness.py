"""No advanced technique rules out anything true, on random correct boards."""

from collections import Counter
from random import Random

import pytest

from game.puzzle.bits import mask_of, union
from game.puzzle.kurodoku import ladder
from game.puzzle.kurodoku.original import original
from game.puzzle.kurodoku.techniques.facts import facts
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.table import ADVANCED, BASIC, OBVIOUS
from game.puzzle.model import Level
from tests.puzzle.kurodoku.boards import ORIGINAL, marks_of
from tests.sampling import sample, sampled
from tests.stocked import stocked


def truth(puzzle, solution):
    """Every true fact: the marks, the other candidates, and all options but the real groups."""
    solved = Position.of(puzzle, solution)
    options = solved.catalogue.options
    real = mask_of(
        index
        for index, option in enumerate(options)
        if option.mask in solved.patches and solved.digit_sets(option)
    )
    return solved.known | facts(dropped=solved.catalogue.everything & ~real)


@pytest.mark.soak
def test_every_finding_is_true_of_the_solution():
    random, fired = Random(24), Counter()
    dealt = [puzzle for size in (6, 7, 8, 9) for puzzle in stocked(size, Level.HARD)]
    solved = [(puzzle, ladder.settle(puzzle, advanced=True)) for puzzle in sample(dealt, 1)]
    for puzzle, solution in [(original(), marks_of(ORIGINAL)), *solved]:
        true, writes = truth(puzzle, solution), list(puzzle.start.writes_to_reach(solution))
        for _ in range(sampled(8, 3)):
            share = random.random() / 3
            marks = puzzle.start.after(write for write in writes if random.random() < share)
            for drawn in (OBVIOUS, BASIC):
                position = ladder.apply_until_stalled(Position.of(puzzle, marks), drawn)
                for technique in ADVANCED:
                    gives = union(finding.gives for finding in technique.find(position))
                    assert not gives & ~true, technique.name
                    fired[technique.name] += bool(gives)
    assert all(fired[name] for name in ("shared count", "way out", "either twin"))
