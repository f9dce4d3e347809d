"""Draws a straightened grid with random marks, in a random style."""

from pathlib import Path
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw

from game.puzzle.grid import Cell
from game.reading.picture.reading import MARGIN, PITCH
from game.reading.picture.straighten import cell_centre
from tools.practice.capture import captured
from tools.practice.lessons import Answer, Lesson, Role, lesson
from tools.practice.lettering import HEIGHT, Lettering, typed
from tools.practice.pens import Colour, Pen, colour, mixed, on_a_screen, on_paper

SCALE = 2  # a grid is drawn this much larger than the reader sees it


class Quirk(NamedTuple):
    """How one digit differs from its font, so that the network cannot learn the fonts by heart."""

    width: float
    height: float
    shift: complex  # as a share of a digit's height
    spread: int  # of its ink


class PracticeGrid:
    def __init__(self, seed: int, lettering: Lettering) -> None:
        chance = self._chance = Random(seed)
        self._size = chance.choice((4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 8, 9))
        self._highest = chance.choice((self._size, 9, 9))
        self._on_paper = chance.random() < 0.6
        self._is_photo = self._on_paper or chance.random() < 0.08
        self._pens = (on_paper if self._on_paper else on_a_screen)(chance, lettering)
        self._share = chance.choice((1, chance.uniform(0.8, 0.95), chance.uniform(0.58, 0.85)))
        self._side = SCALE * PITCH * self._share  # of a cell
        self._untidiness = chance.uniform(0.015, 0.07)  # of a hand
        self._misplacement = chance.uniform(0.001, 0.012 if self._is_photo else 0.006)  # of cells
        self._quirks = _quirks(chance)
        self._note_layout = chance.choice(("grid", "grid", "top", "packed", "middle"))
        self._answers = self._choose_answers()

    def lesson(self) -> Lesson:
        side = self._size * PITCH + 2 * MARGIN
        self._page = Image.new("RGB", (SCALE * side,) * 2, self._pens.note.fill)
        self._draw = ImageDraw.Draw(self._page)
        centres = [self._centre(cell) for cell in range(self._size**2)]
        self._draw_cells(centres)
        self._draw_marks(centres)
        self._draw_dots(centres)
        picture = captured(self._page, side, self._is_photo, self._chance)
        share = self._share - self._chance.uniform(-0.01, 0.09)  # as the reader would measure it
        return lesson(picture, self._size, share, self._answers)

    def _choose_answers(self) -> dict[Cell, Answer]:
        """The cells that hold a digit or notes. Hard puzzles have very few givens."""
        chance, size, cells = self._chance, self._size, range(self._size**2)
        most = chance.choice((2, size - 2, size, size, 2 * size, len(cells) // 2))
        roles = dict.fromkeys(chance.sample(cells, chance.randint(1, most)), Role.GIVEN)
        filled = chance.choice((0, chance.uniform(0, 0.3), *[chance.uniform(0.1, 0.8)] * 2))
        filled = 1 if chance.random() < 0.02 else filled
        noted = chance.choice((0, 0.2, 0.5)) if filled or chance.random() < 0.15 else 0
        for cell in (cell for cell in cells if cell not in roles):
            if chance.random() < filled:
                roles[cell] = Role.PLAYER
            elif chance.random() < noted:
                roles[cell] = Role.NOBODY
        by_hand = {Role.PLAYER: self._on_paper}
        return {
            cell: Answer(role, chance.randint(1, self._highest), by_hand.get(role, False))
            for cell, role in roles.items()
        }

    def _centre(self, cell: Cell) -> complex:
        return SCALE * complex(*cell_centre(cell, self._size)) + self._jolt(self._misplacement)

    def _jolt(self, spread: float) -> complex:
        return self._side * complex(self._chance.gauss(0, spread), self._chance.gauss(0, spread))

    def _draw_cells(self, centres: list[complex]) -> None:
        """As lines, boxes or tiles."""
        chance, blank, tints = self._chance, self._pens.note.fill, self._tints()
        line = mixed(blank, self._pens.given.ink, min(1, chance.uniform(0.2, 1.5)))
        width, radius, tile = chance.randint(1, 7), 0, 0.0
        if self._share < 1 and chance.random() < 0.4:
            width, radius = 0, chance.randint(0, 20)
            if chance.random() < 0.5:  # tiles that are darker than the page
                tile = chance.uniform(0.08, 0.2)
            else:
                self._page.paste(mixed(blank, line, 0.4), (0, 0, *self._page.size))
        for cell, centre in enumerate(centres):
            role = self._answers[cell].role if cell in self._answers else Role.NOBODY
            fill = mixed(self._pens[role].fill, self._pens.given.ink, tile)
            fill = mixed(fill, *tints[cell]) if cell in tints else fill
            box = _around(centre, complex(1, 1) * (self._side + width) / 2)
            self._draw.rounded_rectangle(box, radius, fill, line if width else None, width)
        if not self._on_paper and chance.random() < 0.2:  # the frame of a selection
            box = _around(chance.choice(centres), complex(1, 1) * self._side / 2)
            self._draw.rounded_rectangle(
                box, radius, None, colour(chance, 0.5, 1), chance.randint(3, 12)
            )

    def _tints(self) -> dict[Cell, tuple[Colour, float]]:
        """The cells with a colour mixed in that says nothing of their owner."""
        chance, size, cells = self._chance, self._size, range(self._size**2)
        tints: dict[Cell, tuple[Colour, float]] = {}
        if chance.random() < 0.12 and self._pens.given.fill == self._pens.note.fill:
            chequer, odd = (self._pens.given.ink, chance.uniform(0.04, 0.17)), chance.randrange(2)
            tints = {cell: chequer for cell in cells if sum(divmod(cell, size)) % 2 == odd}
        if not self._on_paper and chance.random() < 0.5:
            chosen, tint = chance.choice(cells), colour(chance, 0.55, 1, 0.5)
            if chance.random() < 0.5:
                lines = (
                    c for c in cells if c % size == chosen % size or c // size == chosen // size
                )
                tints |= dict.fromkeys(lines, (tint, chance.uniform(0.06, 0.18)))
            digits = {c: a.digit for c, a in self._answers.items() if a.role is not Role.NOBODY}
            if chance.random() < 0.3:
                same = (cell for cell, digit in digits.items() if digit == digits.get(chosen))
                tints |= dict.fromkeys(same, (tint, chance.uniform(0.15, 0.4)))
            tints[chosen] = tint, chance.uniform(0.2, 0.45)
        return tints

    def _draw_marks(self, centres: list[complex]) -> None:
        chance, pens = self._chance, self._pens
        has_errors = not self._on_paper and chance.random() < 0.06
        errors, red = chance.sample(range(len(centres)), 4 * has_errors), (230, 40, 35)
        leftovers = chance.choice((0, 0, 0.25)) * self._on_paper
        for cell, (role, digit, _) in self._answers.items():
            pen, centre = pens[role], centres[cell]
            if role is Role.NOBODY:
                self._write_notes(centre, self._note_layout)
                continue
            if role is Role.PLAYER and chance.random() < leftovers:  # earlier tries, and notes
                if chance.random() < 0.5:
                    rubbed_out = mixed(pen.fill, pen.ink, chance.uniform(0.05, 0.22))
                    self._write(chance.randint(1, self._highest), centre, pen, rubbed_out)
                else:
                    self._write_notes(centre - 0.08j * self._side, "top")
            self._write(digit, centre, pen, red if cell in errors else pen.ink)

    def _write_notes(self, centre: complex, layout: str) -> None:
        chance, pen = self._chance, self._pens.note
        most = 9 if layout in ("grid", "packed") and not self._on_paper else 3
        count = min(self._highest, chance.choice((1, 1, 2, 2, 3, 4, chance.randint(1, most))))
        if self._on_paper and layout == "middle" and count == 1:
            layout = "grid"  # a hand seldom leaves one note where an answer would be
        step = chance.uniform(0.65, 0.95) * pen.height
        for index, digit in enumerate(sorted(chance.sample(range(1, self._highest + 1), count))):
            if layout == "grid":
                place = complex((digit - 1) % 3 - 1, (digit - 1) // 3 - 1) * 0.28
            elif layout == "packed":
                place = complex((index % 3 - 1) * step, (index // 3 - 1) * 0.28)
            else:
                across = (index - (count - 1) / 2) * min(step, 0.8 / count)
                place = complex(across, -0.29 * (layout == "top"))
            self._write(digit, centre + place * self._side, pen, pen.ink)

    def _write(self, digit: int, at: complex, pen: Pen, shade: Colour) -> None:
        chance, height = self._chance, pen.height * self._side
        if isinstance(pen.source, Path):
            quirk, scale = self._quirks[digit - 1], height / HEIGHT
            ink, offset = typed(pen.source, digit, quirk.spread)
            at += scale * offset + height * quirk.shift
            size = complex(ink.width * quirk.width, ink.height * quirk.height) * scale
            if self._is_photo:  # straightening is not perfect, and nor is printing
                ink = ink.rotate(chance.gauss(0, 0.8), Image.Resampling.BILINEAR)
                shade = mixed(shade, pen.fill, chance.uniform(0, 4 * self._misplacement))
        else:
            ink = pen.source(digit)
            ink = ink.crop(ink.getbbox())
            height = min(height * chance.gauss(1, 1.6 * self._untidiness), 0.85 * self._side)
            size = complex(*ink.size) * height / max(ink.size)
            at += self._jolt(self._untidiness)
            shade = mixed(shade, pen.fill, chance.uniform(0, 2 * self._untidiness))
        ink = ink.resize((max(1, round(size.real)), max(1, round(size.imag))))
        corner = at - complex(*ink.size) / 2
        self._page.paste(shade, (round(corner.real), round(corner.imag)), ink)

    def _draw_dots(self, centres: list[complex]) -> None:
        """Dots, circles or bars, which reach into the cells."""
        chance, ink = self._chance, self._pens.given.ink
        line = chance.choice(
            (ink, ink, mixed(ink, self._pens.note.fill, 0.5), colour(chance, 0.5, 1))
        )
        fill = chance.choice((line, line, self._pens.note.fill))
        across = chance.uniform(6, 20)
        reach = complex(across, across) if chance.random() < 0.6 else complex(across / 2, 25)
        radius, share = chance.choice((0, 30, 30)), chance.uniform(0.2, 0.5)
        for centre in centres:
            for way, half in (-1, reach), (-1j, complex(reach.imag, reach.real)):
                if chance.random() < share:
                    box = _around(centre + way * SCALE * PITCH / 2, half)
                    self._draw.rounded_rectangle(box, radius, fill, line, 3)


def _quirks(chance: Random) -> list[Quirk]:
    width, drop, spread = chance.gauss(1, 0.07), chance.gauss(0, 0.07), chance.randint(-1, 1)
    oddness = chance.uniform(0, 0.03)
    return [
        Quirk(
            width * chance.gauss(1, 3 * oddness),
            chance.gauss(1, oddness),
            complex(
                chance.gauss(0, oddness * (3 if digit == 1 else 1)), chance.gauss(drop, oddness)
            ),
            spread + chance.choice((-1, 0, 0, 0, 0, 1)),
        )
        for digit in range(1, 10)
    ]


def _around(centre: complex, reach: complex) -> tuple[int, int, int, int]:
    start, end = centre - reach, centre + reach
    return round(start.real), round(start.imag), round(end.real), round(end.imag)
