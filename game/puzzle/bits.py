"""Small sets of numbers as the bits of an integer."""

from collections.abc import Iterable, Iterator


def mask_of(bits: Iterable[int]) -> int:
    return sum(1 << bit for bit in set(bits))


def bits_of(mask: int) -> Iterator[int]:
    """The indices of the set bits, lowest first."""
    while mask:
        bit = mask & -mask
        yield bit.bit_length() - 1
        mask ^= bit


def first(mask: int) -> int:
    """The index of the lowest set bit."""
    return (mask & -mask).bit_length() - 1


def lowest(mask: int) -> int:
    """The mask of the lowest bit alone."""
    return mask & -mask


def union(masks: Iterable[int]) -> int:
    bits = 0
    for mask in masks:
        bits |= mask
    return bits
