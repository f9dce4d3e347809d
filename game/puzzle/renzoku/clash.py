"""Finds the clues that leave a Renzoku with no solution. A gap is a clue as much as a dot is."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.puzzle.editing.clashing_clues import cells_of, distance, shrink_clash, smallest_clash
from game.puzzle.editing.drafting import Clash, Clue, clues_in
from game.puzzle.layers import DOT, Layer
from game.puzzle.renzoku.model import Renzoku
from game.puzzle.sat import Formula, Literal

EFFORT = 1  # solver rounds spent on one question
MOST_NAMED = 2
SLIP = 1.5  # in cells: how far from its place a hand puts a clue


def clash(puzzle: Renzoku) -> Clash:
    """A few clues that cannot hold together, and the likeliest mistake if one stands out."""
    formula, switches = _switched(puzzle)
    formula.model(list(switches.values()))  # what it learns makes each smaller question quick
    shrink = partial(shrink_clash, formula, switches, effort=EFFORT)
    clues = smallest_clash(puzzle.grid, list(switches), shrink)

    def mends(wrong: Sequence[Clue]) -> bool:
        rest = [switch for clue, switch in switches.items() if clue not in wrong]
        return formula.quick_model(rest, EFFORT) is not None

    # Any mistake has a part in any clash. Of rival guesses, name what they agree on.
    for guesses in ([(clue,) for clue in clues], _slips(puzzle, clues, list(switches))):
        if mistakes := {frozenset(guess) for guess in guesses if mends(guess)}:
            named = frozenset.intersection(*mistakes) or frozenset.union(*mistakes)
            return Clash(clues, sorted(named) if len(named) <= MOST_NAMED else ())
    return Clash(clues)


def _slips(puzzle: Renzoku, lit: list[Clue], clues: list[Clue]) -> Iterator[tuple[Clue, Clue]]:
    """A dot and a gap close by, which may have changed places."""
    for one in lit:
        for other in clues:
            if one.layer is other.layer is Layer.DOTS and one.value != other.value:
                ends = cells_of(puzzle.grid, one)
                if min(distance(puzzle.grid, other, cell) for cell in ends) <= SLIP:
                    yield one, other


def _switched(puzzle: Renzoku) -> tuple[Formula, dict[Clue, Literal]]:
    """A formula in which each clue holds only if its switch is on."""
    grid, formula = puzzle.grid, Formula()
    cells = formula.latin_square(grid, [grid.all_digits] * len(grid.cells))
    givens = clues_in(puzzle.start, Layer.DIGITS)
    switches = {given: cells[given.place][given.value] for given in givens}
    # Dots come before gaps, as they say more and are easier to check against the paper.
    for edge in sorted(range(len(grid.edges)), key=lambda edge: edge not in puzzle.dots):
        dotted, (a, b) = edge in puzzle.dots, grid.edges[edge]
        switches[Clue(Layer.DOTS, edge, DOT * dotted)] = switch = formula.variable()
        gaps = range(1, 2) if dotted else range(2, grid.size)
        formula.differ_by(gaps, cells[a], cells[b], [switch])
        formula.differ_by(gaps, cells[b], cells[a], [switch])
    return formula, switches
