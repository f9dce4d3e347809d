"""What every dealt Kurodoku must be, whether fresh or from the stock."""

import json
from dataclasses import replace
from itertools import combinations, product

from game.puzzle import engine
from game.puzzle.kurodoku import explain, ladder, text
from game.puzzle.kurodoku.model import SIZES
from game.puzzle.kurodoku.techniques.table import ADVANCED, BASIC
from game.puzzle.layers import SHADED, WALL
from game.puzzle.model import DEALT_LEVELS, Level
from tests.puzzle.kurodoku import checker
from tests.puzzle.kurodoku.boards import searched
from tests.sampling import sampled

PAIRS = list(product(SIZES, DEALT_LEVELS))
SOME_PAIRS = sampled([(6, Level.HARD)], PAIRS)
NAMED = {technique.name for technique in (*BASIC, *ADVANCED)}  # no what-if, and no search
COMPARING = {"twins", "either twin", "twins first", "completions"}
SINGLES = {"last digit", "last place"}


def check_dealt(puzzle, size, level):
    """Returns the solution, which search alone has found and proved to be the only one."""
    assert puzzle.size == size
    (solution,) = searched(puzzle)
    rows = text.solution_rows(puzzle, solution)
    assert not checker.broken_rules(json.loads(text.write_json(puzzle)), rows)
    assert ladder.level_of(puzzle) is level
    check_clues(puzzle, solution, level)
    sizes = group_sizes(rows)
    assert sum(each >= 2 for each in sizes) >= size / 2
    assert size == 6 or max(sizes) >= 3
    check_interest(puzzle, solution, level)
    return solution


def check_clues(puzzle, solution, level):
    walls = solution.edges.count(WALL)
    assert sum(map(bool, puzzle.givens)) <= puzzle.size**2 / 3
    if level is Level.EASY:
        assert (len(puzzle.walls), len(puzzle.shaded)) == (walls, 0)
    elif level is Level.MEDIUM:
        assert len(puzzle.walls) <= walls / 2
        assert len(puzzle.shaded) <= solution.shading.count(SHADED) / 8
    else:
        assert not puzzle.walls and not puzzle.shaded
    assert not ladder.finishes(replace(puzzle, arrows=frozenset()), advanced=level is Level.HARD)


def group_sizes(rows):
    """One for each region."""
    cells = list(zip("".join(rows["regions"]), "".join(rows["shading"]), strict=True))
    return [cells.count((letter, "#")) // 2 for letter in set("".join(rows["regions"]))]


def check_interest(puzzle, solution, level):
    """The rules that set Kurodoku apart are needed, and the hints stay short."""
    clues, rows = json.loads(text.write_json(puzzle)), text.solution_rows(puzzle, solution)
    columns = ["".join(column) for column in zip(*rows["regions"], strict=True)]
    assert all(len(set(line)) > 1 for line in rows["regions"] + columns)
    if level is Level.HARD:
        assert sum(map(bool, puzzle.givens)) < puzzle.size
        assert len(puzzle.arrows) <= 3.5 * puzzle.size
        assert any("K1" not in checker.broken_rules(clues, other) for other in trades(rows))
    else:
        others = other_digits(puzzle, rows)
        assert checker.broken_rules(clues, next(others)) == {"K8"}
    check_hints(puzzle, level)


def check_hints(puzzle, level):
    """They are short and compare few ways, and no single gives an easy puzzle its first digit."""
    marks, near, late = puzzle.start, None, 0
    for hint in engine.hints_to_finish(puzzle):
        techniques = {step.technique for step in (*hint.because, hint)}
        assert not techniques - NAMED
        assert len((*hint.because, hint)) <= 12
        if techniques & COMPARING:
            assert explain.size_of_next_hint(puzzle, marks, near).ways <= 12
        late += all(marks.digits)
        before, marks, near = marks, marks.after(hint.move), puzzle.cell_of(hint.move[0])
        if level is Level.EASY and puzzle.givens == before.digits != marks.digits:
            assert techniques - SINGLES
    assert late <= 20


def trades(rows):
    """The solution after two cells with one digit have traded regions: the digits cannot tell."""
    size, digits, letters = len(rows["digits"]), "".join(rows["digits"]), "".join(rows["regions"])
    for a, b in combinations(range(size * size), 2):
        if digits[a] == digits[b]:
            traded = list(letters)
            traded[a], traded[b] = letters[b], letters[a]
            yield {**rows, "regions": as_rows(traded, size)}


def other_digits(puzzle, rows):
    """Other ways to fill the same regions, that keep the givens and the digits of the arrows."""
    size, true, letters = puzzle.size, "".join(rows["digits"]), "".join(rows["regions"])
    houses = [{("row", c // size), ("column", c % size), letters[c]} for c in range(size * size)]
    peers = [[b for b, other in enumerate(houses) if mine & other] for mine in houses]

    def filled(known):
        left = {
            cell: set(true) - {known.get(peer) for peer in peers[cell]}
            for cell in range(size * size)
            if cell not in known
        }
        if not left:
            yield "".join(known[cell] for cell in range(size * size))
            return
        cell = min(left, key=lambda cell: len(left[cell]))
        for digit in sorted(left[cell], key=lambda digit: (digit != true[cell], digit)):
            yield from filled({**known, cell: digit})

    fixed = {arrow.cell for arrow in puzzle.arrows} | {c for c, d in enumerate(puzzle.givens) if d}
    for digits in filled({cell: true[cell] for cell in fixed}):
        if digits != true:
            yield {**rows, "digits": as_rows(digits, size)}


def as_rows(letters, size):
    return ["".join(letters[start : start + size]) for start in range(0, size * size, size)]
