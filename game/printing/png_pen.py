"""Draws on a picture with Pillow, in points from the top left."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from io import BytesIO
from math import dist
from typing import TypeVarTuple

from PIL import Image, ImageDraw, ImageFont
from PIL.PngImagePlugin import PngInfo

from game.bundle import font_file
from game.printing.pen import PagePen, PrintWeight, TextStyle
from game.puzzle.byline import Byline
from game.puzzle.paper import BLACK, Box, Ink, Pen, Point, Segment

Args = TypeVarTuple("Args")

PIXELS_PER_POINT = 3
SUPERSAMPLING = 3  # Pillow draws jagged shapes, so the picture is drawn larger and reduced
_SCALE = PIXELS_PER_POINT * SUPERSAMPLING


class PngPen(PagePen):
    """A `Pen` that draws a PNG."""

    def __init__(self, size: tuple[float, float], byline: Byline) -> None:
        self.page = Box(0, 0, *size)
        self._byline = byline
        self._origin: Point = (0, 0)
        self._image = Image.new("RGB", (round(size[0] * _SCALE), round(size[1] * _SCALE)), "white")
        self._draw = ImageDraw.Draw(self._image)

    def finish(self, height: float) -> bytes:
        """The PNG of the page's top `height` points."""
        used = (0, 0, self._image.width, round(height) * _SCALE)
        details, file = PngInfo(), BytesIO()
        details.add_itxt("Title", self._byline.title)
        details.add_itxt("Author", self._byline.author)
        self._image.reduce(SUPERSAMPLING, used).save(file, "PNG", pnginfo=details)
        return file.getvalue()

    def text(self, text: str, at: Point, style: TextStyle, align: float = 0) -> None:
        start = self._to_pixels((at[0] - align * style.width(text), at[1]))
        font = _font(style.weight, style.size * _SCALE)
        self._draw.text(start, text, _rgb(style.ink), font, anchor="ls")

    def lines(
        self, segments: Iterable[Segment], width: float, ink: Ink = BLACK, dash: float = 0
    ) -> None:
        for start, end in segments:
            for part in _dashes(start, end, dash) if dash else [(start, end)]:
                self._draw.line(list(map(self._to_pixels, part)), _rgb(ink), round(width * _SCALE))
            if not dash:
                self.disc(start, width / 2, ink)
                self.disc(end, width / 2, ink)

    def outline(self, box: Box, width: float, ink: Ink = BLACK, radius: float = 0) -> None:
        outer = box.inset(-width / 2)  # Pillow draws the line inside the box
        self._draw.rounded_rectangle(
            (
                self._to_pixels((outer.left, outer.top)),
                self._to_pixels((outer.right, outer.bottom)),
            ),
            radius and (radius + width / 2) * _SCALE,
            outline=_rgb(ink),
            width=round(width * _SCALE),
        )

    def fill(self, shapes: Iterable[Sequence[Point]], ink: Ink = BLACK) -> None:
        for shape in shapes:
            self._draw.polygon(list(map(self._to_pixels, shape)), _rgb(ink))

    def disc(self, centre: Point, radius: float, ink: Ink = BLACK) -> None:
        self._draw.circle(self._to_pixels(centre), radius * _SCALE, _rgb(ink))

    def stamp(self, at: Point, draw: Callable[[Pen, *Args], None], *args: *Args) -> None:
        self._origin = at
        draw(self, *args)
        self._origin = (0, 0)

    def _to_pixels(self, point: Point) -> Point:
        return (self._origin[0] + point[0]) * _SCALE, (self._origin[1] + point[1]) * _SCALE


def _dashes(start: Point, end: Point, dash: float) -> Iterator[Segment]:
    """The dashes of a line, which begins in the middle of one."""
    length = dist(start, end)

    def along(distance: float) -> Point:
        part = min(max(distance / length, 0), 1)
        return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part

    for middle in range(0, round(length / dash) + 1, 2):
        yield along((middle - 0.5) * dash), along((middle + 0.5) * dash)


def _rgb(ink: Ink) -> tuple[int, ...]:
    return tuple(round(255 * part) for part in (ink if isinstance(ink, tuple) else [ink] * 3))


@cache
def _font(weight: PrintWeight, pixels: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(weight), pixels)
