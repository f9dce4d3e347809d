"""Simulates a screenshot, a scan or a photo of a page."""

from io import BytesIO
from itertools import pairwise
from math import cos, radians, sin
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter


def captured(page: Image.Image, medium: str, chance: Random) -> bytes:
    """The file of a smaller "screenshot", "scan" or "photo" of the page."""
    scale = chance.uniform(0.25, 0.83) if medium == "screenshot" else chance.uniform(0.4, 0.92)
    size = round(page.width * scale), round(page.height * scale)
    page = page.resize(size, Image.Resampling.LANCZOS)
    if medium == "scan":
        page = page.rotate(chance.uniform(-3, 3), Image.Resampling.BICUBIC, fillcolor="white")
        page = page.convert(chance.choice(("L", "RGB"))).convert("RGB")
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
