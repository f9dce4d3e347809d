"""Techniques that place digits or strike them out."""

from collections.abc import Iterator
from itertools import combinations

from game.puzzle.bits import bits_of, first
from game.puzzle.grid import digits_in
from game.puzzle.kurodoku.techniques.facts import Contradiction, Finding, placing, striking
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.teaching.phrases import a_digit

SUBSET_SIZES = (2, 3)


def seen(position: Position) -> Iterator[Finding]:
    """Strike each written digit from the rest of its row, column and piece."""
    places, in_line = position.places, position.geometry.in_line
    for cell in bits_of(position.placed & position.focus):
        digit = position.digit(cell)
        peers = in_line[cell] | (position.partition.piece_at[cell] ^ (1 << cell))
        if others := places[digit] & peers:
            yield Finding(striking(1 << digit, others), 1 << cell)


def last_digit(position: Position) -> Iterator[Finding]:
    """Fill each cell that has one candidate."""
    for cell in bits_of(position.geometry.cells & ~position.placed & position.focus):
        if (digits := position.candidates[cell]).bit_count() == 1:
            yield Finding(placing(first(digits), cell), 1 << cell, digits=digits)


def last_place(position: Position) -> Iterator[Finding]:
    """Write a digit in `others`, its one place left in a line or region."""
    for unit in _units(position):
        for digit in position.grid.digits:
            cells = position.places[digit] & unit
            if not cells:
                where = position.unit_name(unit)
                raise Contradiction(f"{where} would have no place for {a_digit(digit)}", unit)
            if cells.bit_count() == 1 and not cells & position.placed:
                yield Finding(placing(digit, first(cells)), unit, cells, 1 << digit)


def pointing(position: Position) -> Iterator[Finding]:
    """A piece's region can only have a digit in `others`, which lie in one line."""
    for piece in position.in_focus(position.partition.joined):
        reach = position.reach(piece)
        for digit in digits_in(position.unwritten(piece)):
            cells = position.places[digit] & reach
            if not cells:
                raise Contradiction(f"a region would have no {digit}", piece)
            if cells.bit_count() == 1 and not cells & position.placed:
                yield Finding(placing(digit, first(cells)), piece, cells, 1 << digit)
                continue
            for line in position.geometry.lines.values():
                if not cells & ~line and (rest := position.places[digit] & line & ~cells):
                    yield Finding(striking(1 << digit, rest), piece, cells, 1 << digit)


def claiming(position: Position) -> Iterator[Finding]:
    """A line can only have a digit in `others`, which lie in one piece."""
    for line in position.in_focus(position.geometry.lines.values()):
        for digit in digits_in(position.unwritten(line)):
            if cells := position.places[digit] & line:
                piece = position.partition.piece_at[first(cells)]
                if not cells & ~piece and (rest := position.places[digit] & piece & ~line):
                    yield Finding(striking(1 << digit, rest), line, cells, 1 << digit)


def naked_set(position: Position) -> Iterator[Finding]:
    """Two or three cells of a line or piece, `others`, have only as many digits between them."""
    for unit in position.in_focus([*position.geometry.lines.values(), *position.partition.joined]):
        empty = unit & ~position.placed
        for count in SUBSET_SIZES:
            few = [1 << c for c in bits_of(empty) if position.candidates[c].bit_count() <= count]
            for cells in map(sum, combinations(few, count)):
                digits = position.digits_of(cells)
                if digits.bit_count() == count and (
                    rest := position.places_of(digits) & unit & ~cells
                ):
                    yield Finding(striking(digits, rest), unit, cells, digits)


def hidden_set(position: Position) -> Iterator[Finding]:
    """Two or three digits of a line or region have only as many cells, `others`, between them."""
    for unit in _units(position):
        missing = digits_in(position.unwritten(unit))
        for count in SUBSET_SIZES:
            few = [1 << d for d in missing if (position.places[d] & unit).bit_count() <= count]
            for digits in map(sum, combinations(few, count)):
                cells = position.places_of(digits) & unit
                if cells.bit_count() == count and (rest := position.digits_of(cells) & ~digits):
                    yield Finding(striking(rest, cells), unit, cells, digits)


def _units(position: Position) -> list[CellMask]:
    return position.in_focus([*position.geometry.lines.values(), *position.partition.regions])
