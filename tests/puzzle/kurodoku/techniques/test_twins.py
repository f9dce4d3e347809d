"""On any true facts, the twin techniques keep what is true, and lose nothing to more facts."""

from dataclasses import replace
from random import Random

import pytest

from game.puzzle.bits import mask_of, union
from game.puzzle.kurodoku import ladder
from game.puzzle.kurodoku.original import original
from game.puzzle.kurodoku.techniques.facts import facts
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.reach import twin_in_reach
from game.puzzle.kurodoku.techniques.table import BASIC
from game.puzzle.kurodoku.techniques.twins import twins_first
from game.puzzle.layers import Layer
from tests.puzzle.kurodoku.boards import ORIGINAL, marks_of
from tests.sampling import sampled

SHARES = {Layer.DIGITS: 0.3, Layer.SHADING: 0.6, Layer.EDGES: 0.2}  # the most that are added


def with_more(puzzle, solution, marks, random):
    share = {layer: most * random.random() for layer, most in SHARES.items()}
    writes = puzzle.start.writes_to_reach(solution)
    return marks.after(write for write in writes if random.random() < share[write.layer])


def every_true_fact(puzzle, solution):
    solved = Position.of(puzzle, solution)
    options = enumerate(solved.catalogue.options)
    kept = mask_of(i for i, one in options if one.mask in solved.patches and solved.usable(one)[0])
    assert kept.bit_count() == 2 * puzzle.size
    return solved.known | facts(dropped=solved.catalogue.everything & ~kept)


@pytest.mark.soak
@pytest.mark.parametrize("technique", [twin_in_reach, twins_first])
def test_nothing_true_is_removed_and_no_further_mark_loses_a_finding(technique):
    solution, random, fired = marks_of(ORIGINAL), Random(technique.__name__), 0
    true = every_true_fact(original(), solution)
    for _ in range(sampled(5, 100)):
        arrows = random.sample(sorted(original().arrows), random.randrange(17))
        puzzle = replace(original(), arrows=frozenset(arrows))
        fewer = with_more(puzzle, solution, puzzle.start, random)
        known = []
        for marks in fewer, with_more(puzzle, solution, fewer, random):
            position = ladder.apply_until_stalled(Position.of(puzzle, marks), BASIC)
            found = union(finding.gives for finding in technique(position))
            assert not found & ~true
            known.append(position.known | found)
            fired += bool(found)
        assert not known[0] & ~known[1]
    assert fired
