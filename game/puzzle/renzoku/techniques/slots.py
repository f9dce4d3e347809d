"""Converts candidates and slots between packed masks and the form that steps use."""

from functools import cache

from game.puzzle.renzoku.packed.packing import Packed, Packing, bits
from game.puzzle.renzoku.techniques.steps import Candidate, Removals, Slot, by_cell


def candidate_of(packing: Packing, bit: Packed) -> Candidate:
    return Candidate(*divmod(bit.bit_length() - 1, packing.width))


def removals_of(packing: Packing, packed: Packed) -> Removals:
    return by_cell(candidate_of(packing, bit) for bit in bits(packed))


def slots_of(packing: Packing, bit: Packed) -> tuple[tuple[Slot, Packed], ...]:
    """The three slots that a candidate is an option of, its cell first, each with its mask."""
    return _slots_at(packing, bit.bit_length() - 1)


def slot_with(packing: Packing, two: Packed) -> tuple[Slot, Packed]:
    """The one slot that has both of these options."""
    return next((slot, mask) for slot, mask in slots_of(packing, two) if mask & two == two)


@cache
def _slots_at(packing: Packing, index: int) -> tuple[tuple[Slot, Packed], ...]:
    cell, digit = divmod(index, packing.width)
    slots = [Slot(tuple(Candidate(cell, other) for other in packing.grid.digits))]
    for line in packing.grid.lines_of(cell):
        slots.append(Slot(tuple(Candidate(other, digit) for other in line.cells), line))
    return tuple(_masked(packing, slot) for slot in slots)


@cache
def _masked(packing: Packing, slot: Slot) -> tuple[Slot, Packed]:
    return slot, sum(packing.bit(*option) for option in slot.options)
