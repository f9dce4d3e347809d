"""Finds the connected patches of a black-and-white mask."""

import re
from functools import cache
from typing import NamedTuple

from PIL import Image


class Patch(NamedTuple):
    """A patch's bounding box, and its area in pixels."""

    left: int
    top: int
    right: int
    bottom: int
    area: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def centre(self) -> complex:
        return complex(self.left + self.right, self.top + self.bottom) / 2


def mask_from(grey: Image.Image, low: float, high: float = 255) -> Image.Image:
    """White where the grey lies between two levels, inclusive, and black elsewhere."""
    return Image.frombytes("L", grey.size, grey.tobytes().translate(_mask_table(low, high)))


@cache
def _mask_table(low: float, high: float) -> bytes:
    """For `bytes.translate`, which starts much faster than Pillow's `point`."""
    return bytes(255 * (low <= level <= high) for level in range(256))


def patches_in(mask: Image.Image, shortest_run: int = 1) -> list[Patch]:
    """The white patches. Runs of white shorter than `shortest_run` are taken for black.

    Each row's runs are joined to those that they touch in the row above, by union-find.
    """
    pixels, width = mask.tobytes(), mask.width
    find_runs = re.compile(b"\xff" * shortest_run + b"+").finditer
    parents: list[int] = []
    boxes: list[list[int]] = []
    above: list[tuple[int, int, int]] = []
    for y in range(mask.height):
        row, first, count = [], 0, len(above)
        for run in find_runs(pixels[y * width : (y + 1) * width]):
            left, right = run.span()
            while first < count and above[first][1] <= left:
                first += 1
            label, touching = -1, first
            while touching < count and above[touching][0] < right:
                other = above[touching][2]
                while parents[other] != other:
                    parents[other] = parents[parents[other]]
                    other = parents[other]
                if label < 0:
                    label = other
                elif other != label:
                    parents[other] = label
                    _merge(boxes[label], boxes[other])
                touching += 1
            if label < 0:
                label = len(boxes)
                parents.append(label)
                boxes.append([left, y, right, y + 1, right - left])
            else:
                box = boxes[label]
                if left < box[0]:
                    box[0] = left
                if right > box[2]:
                    box[2] = right
                box[3] = y + 1
                box[4] += right - left
            row.append((left, right, label))
        above = row
    return [Patch(*box) for label, box in enumerate(boxes) if parents[label] == label]


def _merge(box: list[int], other: list[int]) -> None:
    box[:2] = map(min, box[:2], other[:2])
    box[2:4] = map(max, box[2:4], other[2:4])
    box[4] += other[4]
