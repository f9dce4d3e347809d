"""The workshop's Complete it, on a Kurodoku."""

from random import Random

import pytest

from game.puzzle.editing import jobs
from game.puzzle.grid import grid_of
from game.puzzle.kurodoku import draft, text
from game.puzzle.layers import SHADED, WALL, Layer
from game.puzzle.model import Level, Marks, Write
from tests.puzzle.kurodoku import checker
from tests.puzzle.kurodoku.boards import clues, puzzle_of
from tests.puzzle.kurodoku.dealt import group_sizes
from tests.sampling import sampled


def completed(size, writes, seed=1):
    """The solution and its rows, checked to keep the rules and the marks."""
    solution = jobs.complete("kurodoku", size, Marks.blank(size).after(writes), seed)
    assert all(solution[layer][place] == value for layer, place, value in writes)
    rows = text.solution_rows(puzzle_of(clues(size)), solution)
    assert not checker.broken_rules(clues(size), rows)
    return solution, rows


def shade(*cells):
    return [Write(Layer.SHADING, cell, SHADED) for cell in cells]


@pytest.mark.soak
@pytest.mark.parametrize("size", sampled([8], [6, 7, 8, 9]))
def test_two_shaded_cells_are_completed_as_well_as_the_generator_would(size):
    solution, rows = completed(size, shade(0, 1))
    columns = zip(*rows["regions"], strict=True)
    assert all(len(set(line)) > 1 for line in [*rows["regions"], *columns])
    sizes = group_sizes(rows)
    assert sum(each > 1 for each in sizes) >= size / 2
    assert max(sizes) >= min(3, (size - 1) // 2)
    offered = draft.offered(grid_of(size), solution)
    assert sum(clue.layer is Layer.ARROWS for clue in offered) >= 2 * size


@pytest.mark.soak
def test_a_completed_solution_makes_a_puzzle_and_each_seed_has_its_own():
    one, other = (completed(6, shade(0, 1), seed)[0] for seed in (1, 2))
    assert one != other
    assert jobs.finish("kurodoku", 6, one, Level.MEDIUM, 1)


@pytest.mark.soak
@pytest.mark.parametrize("share", [0.1, 0.4, 0.95])
def test_any_part_of_a_solution_is_kept(share):
    rng, (whole, _) = Random(1), completed(6, [])
    writes = [write for write in Marks.blank(6).writes_to_reach(whole) if rng.random() < share]
    _, rows = completed(6, writes)
    assert max(group_sizes(rows)) == 2


@pytest.mark.soak
def test_a_row_that_is_walled_off_stays_a_region_and_the_others_get_twins():
    edges = grid_of(6).edges
    walls = [Write(Layer.EDGES, edges.index((cell, cell + 6)), WALL) for cell in range(6)]
    _, rows = completed(6, walls)
    assert rows["regions"][0] == "aaaaaa"
    assert group_sizes(rows).count(2) >= 2


def test_a_group_too_large_for_the_grid_cannot_be_completed():
    assert jobs.complete("kurodoku", 6, Marks.blank(6).after(shade(0, 1, 2)), 1) is None
