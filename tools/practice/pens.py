"""Chooses how the givens, the player's digits and the notes of a practice grid look."""

from colorsys import hls_to_rgb
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from tools.practice.lettering import Hand, Lettering

Colour = tuple[int, ...]


@dataclass
class Pen:
    source: Path | Hand  # a font, or a writer
    height: float  # of a digit, as a share of a cell
    ink: Colour
    fill: Colour  # of the cell


class Pens(NamedTuple):
    """In the order of `Role`."""

    given: Pen
    player: Pen
    note: Pen


def on_paper(chance: Random, lettering: Lettering) -> Pens:
    """Print, and handwriting in any ink, the print's own among them."""
    blank = colour(chance, min(1, chance.uniform(0.8, 1.15)), 0.5)
    given = _printing(chance, lettering, colour(chance, chance.uniform(0, 0.22), 0.2), blank)[0]
    pencil = mixed(given.ink, blank, chance.uniform(0.2, 0.6))
    blue = colour(chance, chance.uniform(0.2, 0.45), 0.9, 0.3, hue=chance.gauss(0.64, 0.03))
    black = colour(chance, chance.uniform(0.03, 0.25), 0.25)
    ink = chance.choice((blue, _vivid(chance, is_dark=False), pencil, pencil, black, black, black))
    own = Pen(lettering.hand(chance), chance.uniform(0.36, 0.72), ink, blank)
    return Pens(given, own, replace(own, height=min(0.3, own.height * chance.uniform(0.3, 0.52))))


def on_a_screen(chance: Random, lettering: Lettering) -> Pens:
    """The player's digits differ from the givens in one of the ways that sites have."""
    between, is_dark = chance.uniform, chance.random() < 0.35
    blank = colour(chance, between(0, 0.27) if is_dark else min(1, between(0.78, 1.1)), 0.5)
    ink = colour(chance, between(0.8, 1) if is_dark else between(0, 0.3), 0.5)
    given, family = _printing(chance, lettering, ink, blank)
    vivid, pale = _vivid(chance, is_dark), mixed(ink, blank, between(0.28, 0.6))
    own, way = replace(given, ink=vivid, fill=blank), chance.random()
    if way < 0.25 and len(family) > 1:  # lighter
        half = len(family) // 2
        own.source, own.ink = chance.choice(family[: max(1, half - 1)]), ink
        given.source = chance.choice(family[min(half + 1, len(family) - 1) :])
    elif way < 0.42:  # beside shaded givens
        own.ink, given.fill = ink, _shade(chance, blank, ink)
    elif way < 0.55:
        own.ink = pale
    elif way < 0.6:  # in colour, beside grey givens
        given.ink = mixed(ink, blank, between(0.2, 0.45))
    elif way < 0.72:  # in colour and in another font
        own.source = chance.choice((family[0], chance.choice(lettering.families)[0]))
        own.height *= between(0.85, 1.1)
    elif way < 0.78:  # on light tiles, beside dark ones
        given.ink = colour(chance, between(0.92, 1), 1)
        given.fill = colour(chance, between(0.1, 0.55), 0.6)
        own.ink = colour(chance, between(0, 0.2), 0.7)
        own.fill = colour(chance, between(0.88, 1), 1)
    note_ink = chance.choice((own.ink if own.fill == blank else ink, vivid, pale))
    height = min(0.3, own.height * between(0.28, 0.55))
    return Pens(given, own, replace(own, height=height, ink=note_ink, fill=blank))


def _printing(
    chance: Random, lettering: Lettering, ink: Colour, blank: Colour
) -> tuple[Pen, list[Path]]:
    """The pen of the givens, and its font's family."""
    family = chance.choice(lettering.families)
    fill = _shade(chance, blank, ink) if chance.random() < 0.15 else blank
    return Pen(chance.choice(family), chance.triangular(0.27, 0.72, 0.45), ink, fill), family


def _vivid(chance: Random, is_dark: bool) -> Colour:
    lightness = chance.uniform(0.55, 0.8) if is_dark else chance.uniform(0.22, 0.5)
    return colour(chance, lightness, 1, 0.5)


def _shade(chance: Random, blank: Colour, ink: Colour) -> Colour:
    tint = chance.choice((ink, ink, ink, colour(chance, 0.5, 0.8)))
    return mixed(blank, tint, chance.uniform(0.07, 0.25))


def colour(
    chance: Random,
    lightness: float,
    most_vivid: float,
    least_vivid: float = -0.3,
    hue: float | None = None,
) -> Colour:
    saturation = max(0, chance.uniform(least_vivid, most_vivid))
    levels = hls_to_rgb(chance.random() if hue is None else hue, lightness, saturation)
    return tuple(round(255 * level) for level in levels)


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
