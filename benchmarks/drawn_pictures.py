"""Draws Renzoku in random styles, as screenshots, scans and photos, to try the reader on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter, ImageFont, ImageOps

from benchmarks.cameras import captured
from game.puzzle import engine
from game.puzzle.editing.jobs import clues_of
from game.puzzle.layers import Layer
from game.puzzle.model import DEALT_LEVELS, Puzzle, PuzzleSpec

PITCH = 120  # pixels, before the picture is reduced
MEDIA = ("screenshot",) * 5 + ("scan",) * 2 + ("photo",) * 3
CELLS = ("lines", "boxes", "tiles")
MARKS = ("dot", "circle", "bar", "diamond", "square", "bow tie", "capsule", "hollow bar")
PENS = BLUE_PEN, PENCIL, BLACK_PEN = "#2438a0", "#787878", "#26242e"
# Paper, cells, lines, print, the player's ink, marks.
PRINTED = ("#ffffff", "#ffffff", "#111111", "#111111", "#1c3fb0", "#111111")
SCHEMES = (
    PRINTED,
    ("#f4efe2", "#fffdf6", "#8a8272", "#2b2118", "#0b7a3b", "#b4480f"),
    ("#dfe6ee", "#ffffff", "#a9b4c2", "#222222", "#2f6fdd", "#44506a"),
    ("#16181d", "#2a2e37", "#7d8594", "#f2f2f2", "#62b5ff", "#e8e8e8"),
    ("#05262b", "#0f444c", "#3f8f99", "#ffffff", "#ffd95a", "#9fe8dd"),
)
WORDS = "Fill each row and column with 1 to 9. Puzzle 2,381 of 14 May; answers on page 57. "

Font = Path | None  # None is Pillow's own
Typeface = tuple[Font, Font]  # regular and bold
Hand = Callable[[int, Random], Image.Image]  # writes a digit, in white on black


@dataclass
class Style:
    font: Font
    own_font: Font = None  # for the player's digits, if it is not `font`
    hand: Hand | None = None  # writes the player's digits, in place of any font
    medium: str = "screenshot"
    cells: str = "lines"
    mark: str = "dot"
    colours: Sequence[str] = PRINTED
    line: int = 3
    gap: int = 0  # between cells
    digit: float = 0.62  # the font's size, as a share of a cell
    writing: float = 0.55  # the height of a handwritten digit, likewise
    radius: int = 12  # of a mark
    shading: str = ""  # of some cells: "chequers", "givens", or a selection's "cross"
    notes_in_a_row: bool = False
    framed: bool = False

    def font_at(self, size: float) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
        return ImageFont.truetype(self.font, size) if self.font else ImageFont.load_default(size)


@dataclass
class Sample:
    file: bytes
    puzzle: Puzzle
    entered: dict[int, int]
    style: Style


def sample(seed: str, typefaces: Sequence[Typeface], hands: Sequence[Hand]) -> Sample:
    """A new puzzle in a random style. A player has started three in five, and erred in some."""
    chance = Random(seed)
    size = chance.randint(4, 9)
    spec = PuzzleSpec("renzoku", size, chance.choice(DEALT_LEVELS[: 3 if size < 7 else 2]))
    puzzle = next(engine.fresh_puzzles(spec, seed))
    style = _random_style(chance, chance.choice(typefaces), chance.choice(hands))
    entered, notes = {}, {}
    if chance.random() < 0.6:
        solution = engine.solve(puzzle).solutions[0].digits
        filled, guessed = chance.uniform(0.15, 0.7), chance.choice((0, 0, 0, 0.12, 0.12))
        for cell in (cell for cell in puzzle.grid.cells if not puzzle.givens[cell]):
            if chance.random() < filled:
                is_guess = chance.random() < guessed
                entered[cell] = chance.randint(1, size) if is_guess else solution[cell]
            elif chance.random() < 0.25:
                notes[cell] = sorted(chance.sample(puzzle.grid.digits, chance.randint(1, 3)))
    page = _on_a_page(draw_board(puzzle, style, entered, notes), style, chance)
    return Sample(captured(page, style.medium, chance), puzzle, entered, style)


def draw_board(
    puzzle: Puzzle, style: Style, entered: dict[int, int], notes: dict[int, list[int]]
) -> Image.Image:
    paper, fill, line, printed, _, _ = style.colours
    board = Image.new("RGB", ((puzzle.size + 1) * PITCH,) * 2, paper)
    pen, half = ImageDraw.Draw(board), (PITCH - style.gap) / 2
    centres = [
        complex(c % puzzle.size + 1, c // puzzle.size + 1) * PITCH for c in puzzle.grid.cells
    ]
    for cell, centre in enumerate(centres):
        if style.cells == "tiles":
            face = _face(puzzle, cell, "#dddddd" if fill == paper else fill, style)
            pen.rounded_rectangle(_box(centre, half, half), 12, face)
        else:
            box = _box(centre, half + style.line / 2, half + style.line / 2)
            pen.rectangle(box, _face(puzzle, cell, fill, style), line, style.line)
        if digit := puzzle.givens[cell]:
            font = style.font_at(2 * half * style.digit)
            pen.text((centre.real, centre.imag), str(digit), printed, font, "mm")
    for cell, digit in entered.items():
        if not puzzle.givens[cell]:
            _write(board, centres[cell], digit, 1, style)
    for cell, digits in notes.items():
        for index, digit in enumerate(digits):
            row, column = divmod(index if style.notes_in_a_row else digit - 1, 3)
            place = complex(
                (column - 1) * (0.3 if style.notes_in_a_row else 0.56), (row - 1) * 0.56
            )
            _write(board, centres[cell] + half * place, digit, 0.4, style)
    if style.framed:
        middle, reach = complex(*board.size) / 2, (puzzle.size * PITCH + style.gap) / 2 + 6
        pen.rectangle(_box(middle, reach, reach), outline=printed, width=9)
    for clue in clues_of(puzzle):
        if clue.layer is Layer.DOTS:
            a, b = (centres[cell] for cell in puzzle.grid.edges[clue.place])
            _draw_mark(pen, (a + b) / 2, a.imag == b.imag, style)
    return board


def _random_style(chance: Random, typeface: Typeface, hand: Hand) -> Style:
    medium, cells = chance.choice(MEDIA), chance.choice(CELLS)
    style = Style(
        chance.choice(typeface),
        medium=medium,
        cells=cells,
        mark=chance.choice(MARKS),
        line=chance.randint(2, 6),
        gap={"lines": 0, "boxes": chance.randint(24, 44), "tiles": chance.randint(8, 22)}[cells],
        digit=chance.uniform(0.55, 0.85),
        writing=chance.uniform(0.42, 0.64),
        radius=chance.randint(9, 15),
        shading=chance.choice(("", "", "", "", "chequers", "givens")),
        notes_in_a_row=chance.random() < 0.5,
        framed=chance.random() < 0.5,
    )
    if medium != "screenshot":
        return replace(style, hand=hand, colours=(*PRINTED[:4], chance.choice(PENS), PRINTED[5]))
    # A site tells the player's digits from the givens in one of four ways.
    paper, fill, line, printed, own, mark = _random_colours(chance)
    style.shading = chance.choice((style.shading, "cross"))
    match chance.choice(("colour", "colour", "colour", "paleness", "weight", "shading")):
        case "paleness":
            own = _mixed(printed, fill, 0.45)
        case "weight":
            own, (style.own_font, style.font) = printed, typeface
        case "shading":
            own, style.shading = printed, "givens"
    return replace(style, colours=(paper, fill, line, printed, own, mark))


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


def _mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def _face(puzzle: Puzzle, cell: int, fill: str, style: Style) -> str:
    """The colour of a cell."""
    row, column = divmod(cell, puzzle.size)
    if style.shading == "cross":
        return _mixed(fill, "#3d8ee0", (0, 0.12, 0.33)[(row == 2) + (column == 1)])
    is_shaded = {"chequers": (row + column) % 2, "givens": puzzle.givens[cell]}.get(style.shading)
    return _mixed(fill, style.colours[3], 0.12 if is_shaded else 0)


def _write(board: Image.Image, at: complex, digit: int, scale: float, style: Style) -> None:
    """Add a digit of the player's, or at a smaller scale a note."""
    side, colour = (PITCH - style.gap) * scale, style.colours[4]
    if not style.hand:
        font = replace(style, font=style.own_font or style.font).font_at(side * style.digit)
        ImageDraw.Draw(board).text((at.real, at.imag), str(digit), colour, font, "mm")
        return
    chance = Random(f"{at}{digit}{style.writing}")
    ink = style.hand(digit, chance)
    ink, longest = ink.crop(ink.getbbox()), round(side * style.writing * chance.uniform(0.88, 1.12))
    ink = ImageOps.contain(ink, (longest, longest))
    corner = at - complex(*ink.size) / 2 + side * complex(*(chance.gauss(0, 0.04) for _ in "xy"))
    board.paste(colour, (round(corner.real), round(corner.imag)), ink)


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
    if style.medium == "screenshot":
        return page
    back = Image.new("RGB", page.size, "white")  # shows through, as in a newspaper
    lines, level = "\n".join(WORDS[start:] for start in range(40)), chance.randint(238, 255)
    ImageDraw.Draw(back).text((0, 0), lines, (level,) * 3, style.font_at(chance.choice((34, 80))))
    return ImageChops.multiply(page, ImageOps.mirror(back).filter(ImageFilter.BoxBlur(2)))
