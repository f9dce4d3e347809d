"""Each technique alone, on a top row whose cells are written as their candidates."""

from random import Random

import pytest

from game.puzzle.grid import digit_set, digits_in, grid_of
from game.puzzle.model import DEALT_LEVELS, Level
from game.puzzle.renzoku.making.full_grid import FullGrid
from game.puzzle.renzoku.making.latin import latin_square
from game.puzzle.renzoku.model import SIZES, Renzoku
from game.puzzle.renzoku.techniques.finders import FINDERS
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.table import TECHNIQUES
from tests.sampling import sampled


def position_of(*rows):
    """In a row, "=3" is a placed digit, "134" candidates, "?" any digit, and "o" a dot."""
    rows = [row.split() for row in rows]
    grid = grid_of(sum(word != "o" for word in rows[0]))
    words, dots = [], set()
    for word in (word for row in rows for word in row):
        if word == "o":
            dots.add(grid.edge(len(words) - 1, len(words)))
        else:
            words.append(word)
    words += "?" * (len(grid.cells) - len(words))
    digits = tuple(int(word[1]) if word[0] == "=" else 0 for word in words)
    position = Position.of(Renzoku(grid.size, digits, frozenset(dots)), digits)
    for cell, word in enumerate(words):
        if word.isdigit():
            position.candidates[cell] = digit_set(map(int, word))
    return position


def top_row_after(technique, row):
    position = position_of(row)
    grid = position.puzzle.grid
    for step in list(FINDERS[technique](position)):
        assert step.technique == technique
        position.apply(step)
    words = []
    for cell in grid.rows[0].cells:
        left = position.candidates[cell]
        word = "?" if left == grid.all_digits else "".join(map(str, digits_in(left)))
        words.append(f"={word}" if position.digits[cell] else word)
    return " ".join(words)


def test_the_table_is_the_ladder_in_order():
    assert [(name, technique.level) for name, technique in TECHNIQUES.items()] == [
        *((name, Level.EASY) for name in ("line", "dot", "gap", "single", "hidden")),
        *((name, Level.MEDIUM) for name in ("dot-pair", "gap-pair")),
        *((name, Level.HARD) for name in ("run", "pair", "triple", "fork")),
    ]


def test_every_technique_has_a_finder():
    assert list(FINDERS) == list(TECHNIQUES)


@pytest.mark.sample(9)
@pytest.mark.parametrize("level", DEALT_LEVELS)
@pytest.mark.parametrize("size", SIZES)
def test_the_fast_form_stalls_where_the_explained_steps_of_that_level_do(size, level):
    allowed = DEALT_LEVELS[: DEALT_LEVELS.index(level) + 1]
    finders = [FINDERS[name] for name, row in TECHNIQUES.items() if row.level in allowed]
    rng = Random(size)
    for _ in range(sampled(3, 40)):
        full = FullGrid(size, latin_square(size, rng))
        givens = rng.sample(range(size * size), rng.randrange(size - 2))
        puzzle = full.puzzle(givens)
        position = Position.of(puzzle, puzzle.givens)

        while steps := next(filter(None, (list(find(position)) for find in finders)), None):
            for step in steps:
                position.apply(step)

        assert position.packed == full.ladder.settle(full.start(givens), level)


@pytest.mark.parametrize(
    ("technique", "before", "after"),
    [
        ("line", "=2 ? ? =4", "=2 13 13 =4"),
        ("dot", "? o =3 ? ?", "24 =3 ? ?"),
        ("dot", "=1 o ? ? ?", "=1 2 ? ?"),
        ("gap", "? =3 o ? ? ?", "135 =3 ? ? ?"),
        ("gap", "=4 ? ? ?", "=4 124 ? ?"),
        ("single", "3 ? ? ?", "=3 ? ? ?"),
        ("hidden", "123 123 ? 123", "123 123 =4 123"),
        ("dot-pair", "? o 15 ? ? ?", "24 15 ? ? ?"),
        ("dot-pair", "14 o 134 ? ?", "4 3 ? ?"),
        ("gap-pair", "24 ? ? ? ?", "24 1245 ? ? ?"),
        ("gap-pair", "234 ? ? ? ?", "234 1245 ? ? ?"),
        ("gap-pair", "23 ? ? ? ?", "23 145 ? ? ?"),
        ("run", "? o ? o ? ? ? ?", "? 2345 ? ? ? ?"),
        ("run", "? o ? o ? ? ?", "? 234 ? 1245 1245"),
        ("run", "=2 o ? o ? ? ?", "=2 3 4 15 15"),
        ("pair", "12 12 ? ? ?", "12 12 345 345 345"),
        ("pair", "? ? 345 345 345", "12 12 345 345 345"),
        ("triple", "12 23 13 ? ? ? ?", "12 23 13 4567 4567 4567 4567"),
        ("triple", "? ? ? 4567 4567 4567 4567", "123 123 123 4567 4567 4567 4567"),
    ],
)
def test_a_technique_fires(technique, before, after):
    assert top_row_after(technique, before) == after


@pytest.mark.parametrize(
    ("technique", "row"),
    [
        ("line", "2 ? ? ?"),
        ("dot", "=3 ? ? ?"),
        ("dot", "3 o ? ? ?"),
        ("gap", "=3 o ? ? ?"),
        ("gap", "=1 134 ? ?"),
        ("single", "34 ? ? ?"),
        ("hidden", "123 ? ? 123"),
        ("dot-pair", "23 o 23 ? ?"),
        ("dot-pair", "? 15 ? ? ?"),
        ("dot-pair", "? o =1 ? ?"),
        ("gap-pair", "14 ? ? ? ?"),
        ("gap-pair", "24 o ? ? ? ?"),
        ("run", "12 o ? ? o ?"),
        ("run", "? o 2345 o ? ? ? ?"),
        ("pair", "12 13 ? ? ?"),
        ("pair", "? ? ? 345 345"),
        ("triple", "12 23 14 ? ? ? ?"),
        ("triple", "? ? ? ? 4567 4567 4567"),
    ],
)
def test_a_technique_holds_back(technique, row):
    assert top_row_after(technique, row) == row.replace(" o", "")


def forks(*rows):
    return list(FINDERS["fork"](position_of(*rows)))


def test_a_choice_that_breaks_a_rule_is_removed():
    found = forks("12 ? ? 17 ? ? 17 ? ?")
    failed = [fork for fork in found if len(fork.choices) == 1]
    assert [(fork.choices, fork.removes) for fork in failed] == [(((0, 1),), {0: digit_set([1])})]


@pytest.mark.parametrize(
    ("row", "cell", "lost"),
    [
        ("19 ? ? ? 19 ? ? ? ?", 7, [1, 9]),  # from a cell with two digits
        ("? 23456789 ? " + "23456789 " * 6, 1, [2]),  # from a digit with two places
    ],
)
def test_what_both_choices_force_is_kept(row, cell, lost):
    found = forks(row)
    assert all(len(fork.choices) == 2 for fork in found)
    assert any(fork.removes.get(cell) == digit_set(lost) for fork in found)


@pytest.mark.parametrize("row", ["147 ? 147 ? 147 ? 147 ? ?", "19 ? ? ? ? ? ? ? ?"])
def test_a_fork_needs_two_choices_that_lead_somewhere(row):
    assert forks(row) == []
