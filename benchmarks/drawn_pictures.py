"""Draws Renzoku in random styles, as screenshots, scans and photos, to try the reader on."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import pairwise
from math import cos, radians, sin
from pathlib import Path
from random import Random

from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter, ImageFont

from game.puzzle import engine
from game.puzzle.editing.jobs import clues_of
from game.puzzle.layers import Layer
from game.puzzle.model import DEALT_LEVELS, Puzzle, PuzzleSpec

PITCH = 120  # pixels, before the picture is reduced
MEDIA = ("screenshot", "screenshot", "scan", "photo")
CELLS = ("lines", "boxes", "tiles")
MARKS = ("dot", "circle", "bar", "diamond", "square", "bow tie", "capsule", "hollow bar")
# Paper, cells, lines, print, the player's ink, marks.
PRINTED = ("#ffffff", "#ffffff", "#111111", "#111111", "#1c3fb0", "#111111")
PENCILLED = (*PRINTED[:4], "#787878", PRINTED[5])
SCHEMES = (
    PRINTED,
    ("#f4efe2", "#fffdf6", "#8a8272", "#2b2118", "#0b7a3b", "#b4480f"),
    ("#dfe6ee", "#ffffff", "#a9b4c2", "#222222", "#2f6fdd", "#44506a"),
    ("#16181d", "#2a2e37", "#7d8594", "#f2f2f2", "#62b5ff", "#e8e8e8"),
    ("#05262b", "#0f444c", "#3f8f99", "#ffffff", "#ffd95a", "#9fe8dd"),
)
WORDS = "Fill each row and column with 1 to 9. Puzzle 2,381 of 14 May; answers on page 57. "


@dataclass
class Style:
    font: Path | None  # None is Pillow's own
    medium: str = "screenshot"
    cells: str = "lines"
    mark: str = "dot"
    colours: Sequence[str] = PRINTED
    line: int = 3
    gap: int = 0  # between cells
    digit: float = 0.62  # the font's size, as a share of a cell
    radius: int = 12  # of a mark
    by_hand: bool = False  # the player's digits lean and wander
    chequered: bool = False
    framed: bool = False

    def font_at(self, size: float) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
        return ImageFont.truetype(self.font, size) if self.font else ImageFont.load_default(size)


@dataclass
class Sample:
    file: bytes
    puzzle: Puzzle
    entered: dict[int, int]
    style: Style


def sample(seed: str, fonts: Sequence[Path | None]) -> Sample:
    """A new puzzle in a random style. Two in five have been started by a player."""
    chance = Random(seed)
    size = chance.randint(4, 9)
    spec = PuzzleSpec("renzoku", size, chance.choice(DEALT_LEVELS[: 3 if size < 7 else 2]))
    puzzle, style = next(engine.fresh_puzzles(spec, seed)), _random_style(chance, fonts)
    entered, notes = {}, {}
    if chance.random() < 0.4:
        solution = engine.solve(puzzle).solutions[0].digits
        for cell in (cell for cell in puzzle.grid.cells if not puzzle.givens[cell]):
            if chance.random() < 0.35:
                entered[cell] = solution[cell] if chance.random() < 0.9 else chance.randint(1, size)
            elif chance.random() < 0.3:
                notes[cell] = chance.sample(puzzle.grid.digits, chance.randint(1, 4))
    page = _on_a_page(draw_board(puzzle, style, entered, notes), style, chance)
    return Sample(_captured(page, style.medium, chance), puzzle, entered, style)


def draw_board(
    puzzle: Puzzle, style: Style, entered: dict[int, int], notes: dict[int, list[int]]
) -> Image.Image:
    paper, fill, line, printed, own, _ = style.colours
    board = Image.new("RGB", ((puzzle.size + 1) * PITCH,) * 2, paper)
    pen, half = ImageDraw.Draw(board), (PITCH - style.gap) / 2
    large, small = style.font_at(2 * half * style.digit), style.font_at(half * 0.5)
    centres = [
        complex(c % puzzle.size + 1, c // puzzle.size + 1) * PITCH for c in puzzle.grid.cells
    ]
    for cell, centre in enumerate(centres):
        x, y = centre.real, centre.imag
        if style.cells == "tiles":
            tile = line if fill == paper else fill
            pen.rounded_rectangle(_box(centre, half, half), 12, "#dddddd" if tile == line else tile)
        else:
            reach = half + style.line / 2
            is_dark = style.chequered and sum(divmod(cell, puzzle.size)) % 2
            face = _mixed(fill, printed, 0.09 * is_dark)
            pen.rectangle(_box(centre, reach, reach), face, line, style.line)
        if cell in entered and style.by_hand:
            _write_by_hand(board, centre, entered[cell], style)
        elif digit := puzzle.givens[cell] or entered.get(cell):
            pen.text((x, y), str(digit), printed if puzzle.givens[cell] else own, large, "mm")
        for note in notes.get(cell, ()):
            row, column = divmod(note - 1, 3)
            at = x + (column - 1) * half * 0.56, y + (row - 1) * half * 0.56
            pen.text(at, str(note), own, small, "mm")
    if style.framed:
        middle, reach = complex(*board.size) / 2, (puzzle.size * PITCH + style.gap) / 2 + 6
        pen.rectangle(_box(middle, reach, reach), outline=printed, width=9)
    for clue in clues_of(puzzle):
        if clue.layer is Layer.DOTS:
            a, b = (centres[cell] for cell in puzzle.grid.edges[clue.place])
            _draw_mark(pen, (a + b) / 2, a.imag == b.imag, style)
    return board


def _random_style(chance: Random, fonts: Sequence[Path | None]) -> Style:
    medium, cells = chance.choice(MEDIA), chance.choice(CELLS)
    return Style(
        chance.choice(fonts),
        medium,
        cells,
        chance.choice(MARKS),
        _random_colours(chance) if medium == "screenshot" else chance.choice((PRINTED, PENCILLED)),
        line=chance.randint(2, 6),
        gap={"lines": 0, "boxes": chance.randint(24, 44), "tiles": chance.randint(8, 22)}[cells],
        digit=chance.uniform(0.55, 0.85),
        radius=chance.randint(9, 15),
        by_hand=medium != "screenshot",
        chequered=chance.random() < 0.15,
        framed=chance.random() < 0.5,
    )


def _random_colours(chance: Random) -> Sequence[str]:
    """A fixed scheme, or a light or dark one in any hues."""
    if chance.random() < 0.3:
        return chance.choice(SCHEMES)
    hue, accent = chance.randrange(360), chance.randrange(360)
    lightness = chance.choice(((90, 98, 60, 10, 40, 35), (8, 19, 50, 95, 68, 75)))
    shades = (
        (hue, 30),
        (hue, 30),
        (hue, 20),
        (hue, 10),
        (chance.randint(110, 280), 75),
        (accent, 60),
    )
    return [f"hsl({h},{s}%,{level}%)" for (h, s), level in zip(shades, lightness, strict=True)]


def _mixed(colour: str, other: str, share: float) -> tuple[int, ...]:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return tuple(round(a + (b - a) * share) for a, b in pairs)


def _write_by_hand(board: Image.Image, centre: complex, digit: int, style: Style) -> None:
    chance, side = Random(f"{centre}{digit}"), PITCH - style.gap
    ink, font = Image.new("L", (PITCH, PITCH)), style.font_at(side * chance.uniform(0.6, 0.78))
    ImageDraw.Draw(ink).text((PITCH / 2, PITCH / 2), str(digit), "white", font, "mm")
    ink = ink.rotate(chance.uniform(-12, 8), Image.Resampling.BICUBIC)
    corner = centre - complex(PITCH, PITCH) / 2
    x, y = (round(at + side * chance.uniform(-0.07, 0.07)) for at in (corner.real, corner.imag))
    board.paste(style.colours[4], (x, y), ink)


def _box(centre: complex, across: float, down: float) -> tuple[float, float, float, float]:
    return centre.real - across, centre.imag - down, centre.real + across, centre.imag + down


def _draw_mark(pen: ImageDraw.ImageDraw, at: complex, upright: bool, style: Style) -> None:
    colour, radius = style.colours[-1], style.radius
    if style.mark == "bar":
        across, along = radius / 2 + 1, (PITCH - style.gap) * 0.02 * (radius + 1)
        pen.rectangle(_box(at, across, along) if upright else _box(at, along, across), colour)
    elif style.mark == "bow tie":
        turn, wing = 1 if upright else 1j, complex(radius + 2, radius)
        corners = [at + turn * c for c in (wing, -wing, -wing.conjugate(), wing.conjugate())]
        pen.polygon([(corner.real, corner.imag) for corner in corners], colour)
    elif style.mark in ("capsule", "hollow bar"):
        across, along = radius * 0.7, radius * 1.7
        box = _box(at, across, along) if upright else _box(at, along, across)
        is_capsule = style.mark == "capsule"
        face = colour if is_capsule else style.colours[1]
        pen.rounded_rectangle(box, across * is_capsule, face, colour, 3)
    elif style.mark == "circle":
        pen.ellipse(_box(at, radius + 1, radius + 1), style.colours[1], colour, 4)
    elif style.mark == "dot":
        pen.ellipse(_box(at, radius, radius), colour)
    else:
        turn = 45 if style.mark == "diamond" else 0
        pen.regular_polygon((at.real, at.imag, radius + 2), 4, turn, colour)


def _on_a_page(board: Image.Image, style: Style, chance: Random) -> Image.Image:
    """The board among lines of text."""
    width, height = (round(board.width * chance.uniform(1.1, 1.7)) for _ in range(2))
    page = Image.new("RGB", (width, height), style.colours[0])
    pen, font = ImageDraw.Draw(page), style.font_at(40)
    for y in range(0, height, chance.randint(56, 160)):
        pen.text((10, y), (WORDS * 2)[chance.randrange(40) :], style.colours[3], font)
    page.paste(board, ((width - board.width) // 2, (height - board.height) // 2))
    return page


def _captured(page: Image.Image, medium: str, chance: Random) -> bytes:
    pitch = chance.uniform(30, 100) if medium == "screenshot" else chance.uniform(48, 110)
    size = round(page.width * pitch / PITCH), round(page.height * pitch / PITCH)
    page = page.resize(size, Image.Resampling.LANCZOS)
    if medium == "scan":
        page = page.rotate(chance.uniform(-3, 3), Image.Resampling.BICUBIC, fillcolor="white")
    elif medium == "photo":
        page = _shaded(_seen_at_an_angle(_bent(page, chance), chance), chance)
    if medium != "screenshot":
        page = page.filter(ImageFilter.GaussianBlur(chance.uniform(0.4, 1.2)))
        grain = Image.frombytes("L", page.size, chance.randbytes(page.width * page.height))
        page = Image.blend(page, grain.convert("RGB"), chance.uniform(0.02, 0.07))
    file = BytesIO()
    if medium == "screenshot" and chance.random() < 0.7:
        page.save(file, "PNG", compress_level=1)
    else:
        page.save(file, "JPEG", quality=chance.randint(55, 92))
    return file.getvalue()


def _bent(page: Image.Image, chance: Random) -> Image.Image:
    """Curved like a page near a book's spine."""
    bow, height = chance.uniform(-0.035, 0.035) * page.height, page.height
    xs = [page.width * step // 16 for step in range(17)]
    lifts = [bow * sin(4 * x / page.width) for x in xs]
    mesh = [
        ((left, 0, right, height), (left, a, left, height + a, right, height + b, right, b))
        for (left, right), (a, b) in zip(pairwise(xs), pairwise(lifts), strict=True)
    ]
    return page.transform(page.size, Image.Transform.MESH, mesh, Image.Resampling.BICUBIC)


def _seen_at_an_angle(page: Image.Image, chance: Random) -> Image.Image:
    angle, x, y = radians(chance.uniform(-14, 14)), page.width / 2, page.height / 2
    c, s = 1.2 * cos(angle), 1.2 * sin(angle)
    lean_x, lean_y = chance.uniform(-0.07, 0.07) / x, chance.uniform(-0.1, 0.1) / y
    depth = 1 - lean_x * x - lean_y * y
    matrix = (
        *(c + x * lean_x, -s + x * lean_y, x * depth - c * x + s * y),
        *(s + y * lean_x, c + y * lean_y, y * depth - s * x - c * y),
        *(lean_x, lean_y),
    )
    coefficients = [value / depth for value in matrix]
    perspective, smooth = Image.Transform.PERSPECTIVE, Image.Resampling.BICUBIC
    return page.transform(page.size, perspective, coefficients, smooth, fillcolor="#4d3b2c")


def _shaded(page: Image.Image, chance: Random) -> Image.Image:
    """In tinted light, with a shadow across it."""
    light = (chance.randint(205, 250), chance.randint(205, 240), chance.randint(180, 230))
    depth = chance.uniform(0.45, 0.9)
    lamp = Image.new("RGB", (100, 100), light)
    shadow = [(0, 0), (chance.randint(10, 90), 0), (chance.randint(10, 90), 100), (0, 100)]
    ImageDraw.Draw(lamp).polygon(shadow, tuple(round(level * depth) for level in light))
    lamp = lamp.filter(ImageFilter.GaussianBlur(chance.uniform(0.7, 8)))
    return ImageChops.multiply(page, lamp.resize(page.size, Image.Resampling.BILINEAR))
