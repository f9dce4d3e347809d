"""Draws straightened grids with known marks in any style, for the picture reader to learn from."""

from collections.abc import Sequence
from colorsys import hls_to_rgb
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from io import BytesIO
from pathlib import Path
from random import Random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

from game.puzzle.grid import Cell
from game.reading.picture.reading import MARGIN, PITCH
from game.reading.picture.straighten import cell_centre
from tools import handwriting

SCALE = 2  # a grid is drawn this much larger than the reader sees it
Colour = tuple[int, ...]
Box = tuple[float, float, float, float]


class Role(IntEnum):
    """In the order of the reader's `Owner`."""

    GIVEN = 0
    PLAYER = 1
    NOTE = 2


class Fonts(NamedTuple):
    families: Sequence[Sequence[Path]]  # each from its lightest face to its boldest
    hands: Sequence[Path]


class Drawn(NamedTuple):
    digit: int
    role: Role
    by_hand: bool
    box: Box  # from the middle of its cell, in the reader's pixels


@dataclass
class Pen:
    """How the marks of one role are drawn."""

    font: Path | None  # None is for strokes, as a hand makes them
    height: float  # of a digit, as a share of a cell
    ink: Colour
    fill: Colour  # of the cell
    by_hand: bool = False


class PracticeGrid:
    def __init__(self, seed: int, fonts: Fonts) -> None:
        chance = self._chance = Random(seed)
        self.size = chance.choice((4, 4, 4, 5, 5, 5, 6, 6, 7, 8))
        self.drawn: dict[Cell, list[Drawn]] = {}
        self._on_paper = chance.random() < 0.5
        self._is_photo = self._on_paper or chance.random() < 0.08
        self._share = chance.choice((0.97, chance.uniform(0.6, 0.95)))
        self.cell_share = self._share - chance.uniform(0, 0.07)  # as the reader would measure it
        self._side = SCALE * PITCH * self._share
        self._on_tiles = not self._on_paper and chance.random() < 0.17
        self._blank, self._pens = self._choose_pens(fonts)
        self._habit = chance.choice((None, chance.random(), chance.random()))
        self._untidiness = chance.uniform(0.01, 0.06)
        self._misplacement = chance.uniform(0.001, 0.012 if self._is_photo else 0.007)
        self._shift = complex(chance.gauss(0, 0.008), chance.gauss(0, 0.03))
        self._page = Image.new("RGB", (SCALE * (self.size * PITCH + 2 * MARGIN),) * 2, self._blank)
        self._fill_cells()
        self.picture = self._captured()

    def _choose_pens(self, fonts: Fonts) -> tuple[Colour, dict[Role, Pen]]:
        """The colour of an empty cell, and a pen for each role."""
        chance, between = self._chance, self._chance.uniform
        family = chance.choice(fonts.families)
        is_dark = not self._on_paper and chance.random() < 0.35
        blank = self._colour(between(0, 0.27) if is_dark else min(1, between(0.78, 1.1)), 0.5)
        ink = self._colour(between(0.8, 1) if is_dark else between(0, 0.3), 0.5)
        colour = self._colour(between(0.55, 0.8) if is_dark else between(0.22, 0.5), 1, 0.5)
        pale = _mixed(ink, blank, between(0.28, 0.6))
        given = Pen(chance.choice(family), between(0.29, 0.68), ink, blank)
        if chance.random() < 0.15:
            given.fill = self._shade(blank, ink)
        own = Pen(given.font, given.height, colour, blank)
        if self._on_paper:
            own.font = chance.choice((None, None, None, chance.choice(fonts.hands)))
            own.height, own.by_hand = between(0.36, 0.7), True
            own.ink = chance.choice((colour, pale, self._colour(between(0.05, 0.25), 0.2)))
            given.ink = _mixed(ink, (20, 20, 20), 0.6)
        elif self._on_tiles:  # as in this game
            given.ink, given.fill = (
                self._colour(between(0.92, 1), 1),
                self._colour(between(0.1, 0.55), 0.6),
            )
            own.ink, own.fill = (
                self._colour(between(0, 0.2), 0.7),
                self._colour(between(0.88, 1), 1),
            )
        elif (way := chance.random()) < 0.25 and len(family) > 1:
            own.font, given.font, own.ink = family[0], family[-1], ink
        elif way < 0.4:
            own.ink, given.fill = ink, self._shade(blank, ink)
        elif way < 0.55:
            own.ink = pale
        elif way < 0.67:
            own.font = chance.choice((family[0], chance.choice(fonts.families)[0]))
            own.height *= between(0.85, 1.1)
        note_ink = own.ink if self._on_paper else chance.choice((colour, pale, ink))
        note_height = min(0.3, own.height * between(0.28, 0.55))
        note = Pen(own.font, note_height, note_ink, blank, own.by_hand)
        return blank, {Role.GIVEN: given, Role.PLAYER: own, Role.NOTE: note}

    def _colour(self, lightness: float, most_vivid: float, least_vivid: float = -0.3) -> Colour:
        saturation = max(0, self._chance.uniform(least_vivid, most_vivid))
        return tuple(
            round(255 * c) for c in hls_to_rgb(self._chance.random(), lightness, saturation)
        )

    def _shade(self, blank: Colour, ink: Colour) -> Colour:
        tint = self._chance.choice((ink, ink, ink, self._colour(0.5, 0.8)))
        return _mixed(blank, tint, self._chance.uniform(0.07, 0.25))

    def _fill_cells(self) -> None:
        chance, cells = self._chance, range(self.size**2)
        most = chance.choice((self.size - 2, self.size, 2 * self.size, len(cells) // 2))
        roles = dict.fromkeys(chance.sample(cells, chance.randint(self.size - 3, most)), Role.GIVEN)
        filled = 0 if chance.random() < 0.25 else chance.uniform(0.03, 0.75)
        noted = chance.choice((0, 0.25, 0.6)) if filled or chance.random() < 0.15 else 0
        for cell in (cell for cell in cells if cell not in roles):
            if chance.random() < filled:
                roles[cell] = Role.PLAYER
            elif chance.random() < noted:
                roles[cell] = Role.NOTE
        highest = chance.choice((self.size, 9))
        digits = [chance.randint(1, highest) for _ in cells]
        tints, red = self._tints(roles, digits), (chance.randint(190, 255), 40, 35)
        has_errors = not self._on_paper and chance.random() < (0.4 if self._on_tiles else 0.06)
        errors = chance.sample(cells, 4 * has_errors)
        line, width = (
            _mixed(self._blank, self._pens[Role.GIVEN].ink, chance.uniform(0.2, 1)),
            chance.randint(1, 6),
        )
        layout, draw = chance.choice(("grid", "top", "middle")), ImageDraw.Draw(self._page)
        dot = chance.choice((line, self._pens[Role.GIVEN].ink))
        radius, dotted = chance.uniform(6, 20), chance.uniform(0.2, 0.5)
        for cell in cells:
            pen, centre = self._pens[roles.get(cell, Role.NOTE)], self._centre(cell)
            is_red = cell in errors and pen is not self._pens[Role.NOTE]
            fill = _mixed(pen.fill, *tints[cell]) if cell in tints else pen.fill
            if is_red and self._on_tiles:
                fill = _mixed(red, pen.fill, 0.3)
            draw.rectangle(_around(centre, self._side / 2 + width / 2), fill, line, width)
            if roles.get(cell) is Role.NOTE:
                self._write_notes(cell, highest, layout)
            elif cell in roles:
                ink = red if is_red and not self._on_tiles else pen.ink
                self._write(cell, digits[cell], roles[cell], 0, ink)
            if is_red and self._on_tiles:  # a wavy line
                wave = [(x / 20, pen.height / 2 + 0.07 + x % 2 * 0.04) for x in range(-5, 6)]
                points = (centre + self._side * (self._shift + complex(*point)) for point in wave)
                draw.line([(at.real, at.imag) for at in points], pen.ink, 4)
            for way in -1, -1j:
                if chance.random() < dotted:
                    draw.ellipse(_around(centre + way * SCALE * PITCH / 2, radius), dot)

    def _tints(
        self, roles: dict[Cell, Role], digits: list[int]
    ) -> dict[Cell, tuple[Colour, float]]:
        """The cells with a colour mixed in that says nothing of their owner."""
        chance, size, cells = self._chance, self.size, range(self.size**2)
        tints: dict[Cell, tuple[Colour, float]] = {}
        if chance.random() < 0.1:
            chequer = self._pens[Role.GIVEN].ink, chance.uniform(0.04, 0.15)
            tints = {cell: chequer for cell in cells if sum(divmod(cell, size)) % 2}
        if not self._on_paper and chance.random() < 0.5:
            chosen, colour = chance.choice(cells), self._colour(0.55, 1, 0.5)
            if chance.random() < 0.5:
                lines = (
                    c for c in cells if c % size == chosen % size or c // size == chosen // size
                )
                tints |= dict.fromkeys(lines, (colour, chance.uniform(0.06, 0.18)))
            if chance.random() < 0.3:
                same = (
                    c for c in roles if roles[c] is not Role.NOTE and digits[c] == digits[chosen]
                )
                tints |= dict.fromkeys(same, (colour, chance.uniform(0.15, 0.4)))
            tints[chosen] = colour, chance.uniform(0.2, 0.45)
        return tints

    def _write_notes(self, cell: Cell, highest: int, layout: str) -> None:
        chance, pen = self._chance, self._pens[Role.NOTE]
        count = min(highest, chance.choice((1, 1, 2, 2, 3, 4, 9 if layout == "grid" else 2)))
        if pen.by_hand and layout == "middle" and count == 1:
            layout = "grid"  # a hand seldom leaves one note where an answer would be
        for index, digit in enumerate(sorted(chance.sample(range(1, highest + 1), count))):
            if layout == "grid":
                place = complex((digit - 1) % 3 - 1, (digit - 1) // 3 - 1) * 0.28
            else:
                across = (index - (count - 1) / 2) * min(0.8 * pen.height, 0.8 / count)
                place = complex(across, -0.29 * (layout == "top"))
            self._write(cell, digit, Role.NOTE, place, pen.ink)
            if self._on_tiles and chance.random() < 0.5:  # struck out
                at = self._centre(cell) + self._side * (place + self._shift)
                ImageDraw.Draw(self._page).line(
                    _around(at, self._side * pen.height / 2), pen.ink, 3
                )

    def _write(self, cell: Cell, digit: int, role: Role, place: complex, colour: Colour) -> None:
        chance, pen = self._chance, self._pens[role]
        height, wobble = pen.height * self._side, self._misplacement
        if pen.font:
            ink, offset = typed(pen.font, digit)
            scale = height / typed(pen.font, 8)[0].height
        else:
            ink, offset = handwriting.write(digit, chance, self._habit), 0
            scale = height / handwriting.HEIGHT
        if pen.by_hand:
            ink = handwriting.shaken(ink, chance) if pen.font else ink.crop(ink.getbbox())
            scale, wobble = scale * chance.gauss(1, 1.6 * self._untidiness), self._untidiness
            scale = min(scale, 0.85 * self._side / max(ink.size))
            colour = _mixed(colour, self._blank, chance.uniform(0, 2 * self._untidiness))
        ink = ink.resize((max(1, round(ink.width * scale)), max(1, round(ink.height * scale))))
        place += self._shift + complex(chance.gauss(0, wobble), chance.gauss(0, wobble))
        corner = place * self._side + offset * scale - complex(*ink.size) / 2
        at, end = self._centre(cell) + corner, corner + complex(*ink.size)
        self._page.paste(colour, (round(at.real), round(at.imag)), ink)
        box = corner.real / SCALE, corner.imag / SCALE, end.real / SCALE, end.imag / SCALE
        self.drawn.setdefault(cell, []).append(Drawn(digit, role, pen.by_hand, box))

    def _centre(self, cell: Cell) -> complex:
        return SCALE * complex(*cell_centre(cell, self.size))

    def _captured(self) -> Image.Image:
        """As it would be after a screenshot or a photo, and straightening."""
        chance, side = self._chance, self._page.width // SCALE
        small = round(side * chance.uniform(0.65 if self._is_photo else 0.42, 1.15))
        page = self._page.resize((small, small), Image.Resampling.BICUBIC)
        if self._is_photo:
            if chance.random() < 0.3:  # print on the back shows through
                back = ImageChops.offset(ImageOps.mirror(page), *chance.sample(range(60), 2))
                page = Image.blend(page, ImageChops.darker(page, back), chance.uniform(0.02, 0.1))
            page = page.filter(ImageFilter.GaussianBlur(chance.uniform(0.2, 1.3)))
            page = ImageChops.multiply(page, self._noise(small // 6, 0.08).resize(page.size))
            if chance.random() < 0.6:  # uneven light
                lamp = self._noise(chance.randint(2, 5), chance.uniform(0.1, 0.55))
                lamp = ImageChops.multiply(
                    lamp, Image.new("RGB", lamp.size, self._colour(0.9, 0.8))
                )
                edge = chance.choice((Image.Resampling.NEAREST, Image.Resampling.BICUBIC))
                lamp = lamp.resize((chance.randint(15, 60),) * 2, edge).resize(page.size)
                page = ImageChops.multiply(page, lamp)
            page = Image.blend(page, self._noise(small, 1), chance.uniform(0, 0.08))
            if chance.random() < 0.2:
                page = page.convert("L").convert("RGB")
        if self._is_photo or chance.random() < 0.3:
            page.save(file := BytesIO(), "JPEG", quality=chance.randint(50, 95))
            page = Image.open(file)
        return page.resize((side, side), Image.Resampling.BICUBIC)

    def _noise(self, side: int, depth: float) -> Image.Image:
        noise = Image.frombytes("L", (side, side), self._chance.randbytes(side * side))
        return noise.point(lambda level: 255 - level * depth).convert("RGB")


@cache
def typed(font: Path, digit: int) -> tuple[Image.Image, complex]:
    """A digit in white on black, and how far its middle is from that of an 8."""
    ink = Image.new("L", (200, 200))
    ImageDraw.Draw(ink).text((100, 100), str(digit), "white", ImageFont.truetype(font, 110), "mm")
    left, top, right, bottom = ink.getbbox() or (0, 0, 1, 1)
    _, high, _, low = ImageFont.truetype(font, 110).getbbox("8", anchor="mm")
    return ink.crop((left, top, right, bottom)), complex(
        left + right - 200, top + bottom - high - low - 200
    ) / 2


def _mixed(colour: Colour, other: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))


def _around(centre: complex, reach: float) -> Box:
    return centre.real - reach, centre.imag - reach, centre.real + reach, centre.imag + reach
