"""Random Latin squares, and random orders.

Only `Random.random` is used: it is the one method whose results Python promises never to change.
"""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from game.puzzle.grid import Digits, digits_in, grid_of

T = TypeVar("T")


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    return sorted(items, key=lambda _: rng.random())


def latin_square(size: int, rng: Random) -> tuple[int, ...]:
    """A random Latin square, in reading order. It never backtracks: any rows can be completed."""
    lacking = [grid_of(size).all_digits] * size
    rows = []
    for _ in range(size):
        row = _next_row(lacking, rng)
        lacking = [digits ^ (1 << digit) for digits, digit in zip(lacking, row, strict=True)]
        rows.append(row)
    # The first rows were chosen more freely than the last; shuffling hides which they were.
    return tuple([digit for row in shuffled(rows, rng) for digit in row])


def _next_row(lacking: list[Digits], rng: Random) -> list[int]:
    """A random row that gives each column a digit that it lacks."""
    row: list[int] = []
    unused = grid_of(len(lacking)).all_digits
    for digits in lacking:
        if options := digits_in(digits & unused):
            digit = options[int(rng.random() * len(options))]
            row.append(digit)
        else:
            digit = _extend_by_swaps(row, lacking, unused, rng)
        unused ^= 1 << digit
    return row


def _extend_by_swaps(row: list[int], lacking: list[Digits], unused: Digits, rng: Random) -> int:
    """Fill the next column by taking an earlier one's digit, and so on. Return the digit added."""
    column = len(row)
    row.append(0)
    while not (options := digits_in(lacking[column] & unused)):
        options = digits_in(lacking[column])
        digit = options[int(rng.random() * len(options))]
        earlier_column = row.index(digit)
        row[column], row[earlier_column] = digit, 0
        column = earlier_column
    row[column] = options[int(rng.random() * len(options))]
    return row[column]
