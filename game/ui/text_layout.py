"""Fits text into a box: wraps it, then shrinks it, and truncates it as a last resort."""

import re
from functools import lru_cache
from typing import NamedTuple

from game.ui.assets import Weight, font

LEADING = 1.36
_BREAKS = re.compile(r"(?<=[ /\\])")  # after a space, or inside a path
_BEYOND_FREDOKA = re.compile("[^\n -~\xa0-\xff–—’“”•…−]")
INTER_CAPS, FREDOKA_CAPS = 0.727, 0.7  # the height of capitals, as a share of the font size


class Block(NamedTuple):
    lines: tuple[str, ...]
    pixels: int
    cut: bool = False


@lru_cache(maxsize=256)
def cap_middle(weight: Weight, pixels: int) -> float:
    """The distance from the top of a rendered line to the middle of its capitals."""
    caps = FREDOKA_CAPS if weight.is_fredoka else INTER_CAPS
    return font(weight, pixels).get_ascent() - pixels * caps / 2


def weight_for(text: str, weight: Weight) -> Weight:
    """The weight itself, or Inter if the text has a character that Fredoka lacks."""
    return Weight.SEMIBOLD if weight.is_fredoka and _BEYOND_FREDOKA.search(text) else weight


@lru_cache(maxsize=256)
def width_of(text: str, weight: Weight, pixels: int) -> int:
    return font(weight, pixels).size(text)[0]


@lru_cache(maxsize=64)
def fit(text: str, weight: Weight, largest: int, smallest: int, width: int, height: int) -> Block:
    """Wrap the text at the largest font size that fits. All sizes are in pixels."""
    # The font raises on NUL and lone surrogates, which a file's name or contents can bring.
    text = "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text)
    for pixels in range(largest, min(smallest, largest) - 1, -1):
        measure = font(weight, pixels).size
        lines = _wrap(text, weight, pixels, width)
        room = max(1, int(height / (pixels * LEADING) + 0.2))  # the last line needs no leading
        if len(lines) <= room and all(measure(line)[0] <= width for line in lines):
            return Block(tuple(lines), pixels)
    if len(lines) > room:
        lines[room - 1 :] = [f"{lines[room - 1]} …"]
    for index, line in enumerate(lines):
        while len(line) > 1 and measure(line)[0] > width:
            line = line[: max(0, min(len(line) - 2, width))] + "…"
        lines[index] = line
    return Block(tuple(lines), pixels, cut=True)


def _wrap(text: str, weight: Weight, pixels: int, width: int) -> list[str]:
    measure = font(weight, pixels).size
    lines = []
    for paragraph in text.split("\n"):
        line, *parts = _BREAKS.split(paragraph)
        for part in parts:
            if measure((line + part).rstrip())[0] <= width:
                line += part
            else:
                lines.append(line.rstrip())
                line = part
        lines.append(line.rstrip())
    # The font raises on a line with no width, such as what is left of a half-deleted emoji.
    return [line if measure(line)[0] else "" for line in lines]
