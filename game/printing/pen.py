"""Measures text and draws on a PDF, in points from the top left. It alone uses reportlab."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple, TypeVarTuple

from reportlab import rl_config
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from game.bundle import font_file
from game.printing.sheet import PrintError
from game.puzzle.byline import Byline
from game.puzzle.paper import BLACK, BLUE, DARK, Box, Ink, Pen, Point, Segment

Args = TypeVarTuple("Args")

CAP_HEIGHT = 0.727  # of Inter's capitals and digits, as a fraction of the font size
_ROUND_CAP, _BUTT_CAP = 1, 0


class PrintWeight(StrEnum):
    """The fonts, by file name."""

    REGULAR = "Inter-Regular"
    BOLD = "Inter-SemiBold"


class TextStyle(NamedTuple):
    size: float
    weight: PrintWeight = PrintWeight.REGULAR
    ink: Ink = BLACK

    @property
    def leading(self) -> float:
        return self.size * 1.38

    def width(self, text: str) -> float:
        return pdfmetrics.stringWidth(text, _font(self.weight), self.size)

    def fitting(self, text: str, width: float) -> "TextStyle":
        """This style, made smaller if the text would be wider than `width`."""
        return self._replace(size=self.size * width / max(width, self.width(text)))

    def wrap(self, text: str, width: float) -> list[str]:
        return list(simpleSplit(text, _font(self.weight), self.size, width))


class PagePen(Pen):
    """A `Pen` with a page, on which it can also write sentences."""

    page: Box

    @abstractmethod
    def text(self, text: str, at: Point, style: TextStyle, align: float = 0) -> None:
        """Draw text with its baseline at `at`. `align` is 0 for left, 0.5 centre and 1 right."""

    def digit(self, digit: int, centre: Point, size: float, given: bool) -> None:
        style = TextStyle(size, PrintWeight.BOLD) if given else TextStyle(size, ink=DARK)
        self._centred(str(digit), centre, style)

    def handwriting(self, text: str, centre: Point, size: float) -> None:
        self._centred(text, centre, TextStyle(size, ink=BLUE))

    def _centred(self, text: str, centre: Point, style: TextStyle) -> None:
        self.text(text, (centre[0], centre[1] + style.size * CAP_HEIGHT / 2), style, align=0.5)


class PdfPen(PagePen):
    """A `Pen` that draws on the pages of a PDF."""

    def __init__(self, size: tuple[float, float], byline: Byline) -> None:
        rl_config.useA85 = 0  # a slow step that only makes the file larger
        self.page = Box(0, 0, *size)
        self._stamps: dict[Hashable, str] = {}
        # With no font given, every page would name Helvetica, which is not embedded.
        font = _font(PrintWeight.REGULAR)
        self._canvas = Canvas("", size, initialFontName=font, lang="en")  # type: ignore[arg-type]
        self._canvas.setTitle(byline.title)
        self._canvas.setSubject("Logic puzzles")
        self._canvas.setAuthor(byline.author)
        self._canvas.setCreator("Renzoku")

    def end_page(self) -> None:
        self._canvas.showPage()

    def finish(self) -> bytes:
        pdf: bytes = self._canvas.getpdfdata()  # type: ignore[no-untyped-call]
        return pdf

    def text(self, text: str, at: Point, style: TextStyle, align: float = 0) -> None:
        x, y = self._to_pdf(at)
        self._set_fill(style.ink)
        self._canvas.setFont(_font(style.weight), style.size)
        self._canvas.drawString(x - align * style.width(text), y, text)

    def lines(
        self, segments: Iterable[Segment], width: float, ink: Ink = BLACK, dash: float = 0
    ) -> None:
        self._stroke(width, ink, dash)
        self._canvas.lines([(*self._to_pdf(start), *self._to_pdf(end)) for start, end in segments])

    def outline(self, box: Box, width: float, ink: Ink = BLACK, radius: float = 0) -> None:
        self._stroke(width, ink)
        corner = self._to_pdf((box.left, box.bottom))
        if radius:
            self._canvas.roundRect(*corner, box.width, box.height, radius)
        else:
            self._canvas.rect(*corner, box.width, box.height)

    def fill(self, shapes: Iterable[Sequence[Point]], ink: Ink = BLACK) -> None:
        """Fill polygons, as one path so that no seam shows where they touch."""
        path = self._canvas.beginPath()
        for first, *others in shapes:
            path.moveTo(*self._to_pdf(first))
            for point in others:
                path.lineTo(*self._to_pdf(point))
            path.close()
        if path.getCode():
            self._set_fill(ink)
            self._canvas.drawPath(path, stroke=0, fill=1)

    def disc(self, centre: Point, radius: float, ink: Ink = BLACK) -> None:
        self._set_fill(ink)
        self._canvas.circle(*self._to_pdf(centre), radius, stroke=0, fill=1)

    def stamp(self, at: Point, draw: Callable[[Pen, *Args], None], *args: *Args) -> None:
        """Draw `draw(pen, *args)` with its origin at `at`. The PDF stores it once for all uses."""
        if (name := self._stamps.get((draw, args))) is None:
            name = self._stamps[draw, args] = f"Stamp{len(self._stamps)}"
            width, height = round(self.page.width), round(self.page.height)
            self._canvas.beginForm(name, -width, 0, width, 2 * height)
            draw(self, *args)
            self._canvas.endForm()
        self._canvas.saveState()
        self._canvas.translate(at[0], -at[1])
        self._canvas.doForm(name)
        self._canvas.restoreState()

    def _set_fill(self, ink: Ink) -> None:
        if isinstance(ink, tuple):
            self._canvas.setFillColorRGB(*ink)
        else:
            self._canvas.setFillGray(ink)

    def _stroke(self, width: float, ink: Ink, dash: float = 0) -> None:
        self._canvas.setLineWidth(width)
        if isinstance(ink, tuple):
            self._canvas.setStrokeColorRGB(*ink)
        else:
            self._canvas.setStrokeGray(ink)
        self._canvas.setLineCap(_BUTT_CAP if dash else _ROUND_CAP)
        self._canvas.setDash([dash, dash] if dash else [], dash / 2)

    def _to_pdf(self, point: Point) -> Point:
        """Convert a point to PDF coordinates, which start at the bottom left."""
        return point[0], self.page.height - point[1]


def can_print(letter: str) -> bool:
    font: Any = pdfmetrics.getFont(_font(PrintWeight.REGULAR))  # its stubs lack `face`
    return ord(letter) in font.face.charToGlyph


@cache
def _font(weight: PrintWeight) -> str:
    """Register the font with reportlab, and return its name."""
    file = font_file(weight)
    try:
        pdfmetrics.registerFont(TTFont(weight.value, str(file)))
    except (TTFError, OSError) as error:
        raise PrintError(f"The font {file} is missing or damaged.") from error
    return weight.value
