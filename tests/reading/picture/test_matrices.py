"""Matrices in Pillow give what plain arithmetic does."""

from random import Random

import pytest

from game.reading.picture import matrices
from game.reading.picture.matrices import matrix, rows_of


def random_rows(count, width):
    chance = Random(count)
    return [[chance.uniform(-2, 2) for _ in range(width)] for _ in range(count)]


# The last two take several blocks, of which the last is short, and a block for each row.
@pytest.mark.parametrize(("rows", "others", "width"), [(1, 1, 1), (2, 3, 5), (7, 4, 8), (3, 9, 12)])
def test_dot_products(monkeypatch, rows, others, width):
    monkeypatch.setattr(matrices, "BLOCK", 100)
    first, second = random_rows(rows, width), random_rows(others, width)
    expected = [[sum(map(float.__mul__, a, b)) for b in second] for a in first]
    products = rows_of(matrices.dot_products(matrix(first), matrix(second)))
    assert products == [pytest.approx(row, abs=1e-4) for row in expected]


def test_one_row_is_added_to_every_row():
    total = matrices.plus(matrix([[1, 2], [3, 4]]), matrix([[-2, 10]]))
    assert rows_of(total) == [[-1, 12], [1, 14]]
    assert rows_of(matrices.relu(total)) == [[0, 12], [1, 14]]


def test_columns_part_what_was_put_side_by_side():
    whole = matrices.side_by_side([matrix([[1], [4]]), matrix([[2, 3], [5, 6]])])
    assert rows_of(whole) == [[1, 2, 3], [4, 5, 6]]
    assert rows_of(matrices.columns(whole, 1, 3)) == [[2, 3], [5, 6]]
