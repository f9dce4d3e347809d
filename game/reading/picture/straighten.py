"""Cuts a grid out of a picture, and redraws it square, at a standard size."""

from itertools import pairwise, product

from PIL import Image, ImageFilter, ImageMath

from game.reading.picture.lattice import Lattice
from game.reading.picture.reading import MARGIN, PITCH


def straighten(picture: Image.Image, lattice: Lattice) -> Image.Image:
    size, shrink = lattice.columns, max(1, round(abs(lattice.step) / PITCH))
    lines = [0, *range(MARGIN, MARGIN + size * PITCH + 1, PITCH), 2 * MARGIN + size * PITCH]
    source = {
        (x, y): lattice.locate((x - MARGIN) / PITCH - 0.5, (y - MARGIN) / PITCH - 0.5) / shrink
        for x, y in product(lines, repeat=2)
    }
    mesh = []
    for (left, right), (top, bottom) in product(pairwise(lines), repeat=2):
        corners = source[left, top], source[left, bottom], source[right, bottom], source[right, top]
        quad = [value for corner in corners for value in (corner.real, corner.imag)]
        mesh.append(((left, top, right, bottom), quad))
    reduced = picture.reduce(shrink) if shrink > 1 else picture
    side, paper = lines[-1], picture.getpixel((0, 0))
    return reduced.transform(
        (side, side), Image.Transform.MESH, mesh, Image.Resampling.BICUBIC, fillcolor=paper
    )


def cell_centre(cell: int, size: int) -> tuple[int, int]:
    """Where a cell's middle is in the straightened picture."""
    row, column = divmod(cell, size)
    return MARGIN + column * PITCH + PITCH // 2, MARGIN + row * PITCH + PITCH // 2


def paper_behind(grey: Image.Image, shrink: int) -> Image.Image:
    """The picture without its dark strokes, up to about 4 × `shrink` pixels wide."""
    small = grey.reduce(shrink).filter(ImageFilter.MaxFilter(5)).filter(ImageFilter.MinFilter(5))
    return small.resize(grey.size, Image.Resampling.BILINEAR)


def without_shadows(board: Image.Image) -> Image.Image:
    """A grey copy of a photo of paper, as if it were evenly lit."""
    grey = board.convert("L")
    even: Image.Image = ImageMath.lambda_eval(
        lambda images: images["grey"] * 220 / (images["paper"] + 8),
        grey=grey,
        paper=paper_behind(grey, 8),
    )
    return even.convert("L")
