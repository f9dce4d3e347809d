"""Spoils a practice grid as a screenshot or a photo would."""

from io import BytesIO
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from tools.practice.pens import colour


def captured(page: Image.Image, side: int, is_photo: bool, chance: Random) -> Image.Image:
    """The page as the reader would have it after straightening, `side` pixels wide."""
    small = round(side * chance.uniform(0.62 if is_photo else 0.42, 1.1))
    page = page.resize((small, small), Image.Resampling.BICUBIC, reducing_gap=1)
    if is_photo:
        page = _photographed(page, chance)
    if is_photo or chance.random() < 0.3:
        page.save(file := BytesIO(), "JPEG", quality=chance.randint(50, 95))
        page = Image.open(file)
    return page.resize((side, side), Image.Resampling.BICUBIC)


def _photographed(page: Image.Image, chance: Random) -> Image.Image:
    if chance.random() < 0.3:  # print on the back shows through
        back = ImageChops.offset(ImageOps.mirror(page), *chance.sample(range(60), 2))
        page = Image.blend(page, ImageChops.darker(page, back), chance.uniform(0.02, 0.1))
    page = page.filter(ImageFilter.GaussianBlur(chance.uniform(0.2, 1.25)))
    if (way := chance.random()) < 0.65:
        page = ImageChops.multiply(page, _lamp(chance).resize(page.size, Image.Resampling.BILINEAR))
    elif way < 0.72:  # a scanner's setting for documents
        page = ImageOps.autocontrast(page, (1, 55), preserve_tone=True)
    page = Image.blend(page, _noise(page.width, 1, chance), chance.uniform(0, 0.08))
    if chance.random() < 0.12:  # as a phone or a scanner sharpens
        page = page.filter(ImageFilter.UnsharpMask(chance.uniform(1, 3), chance.randint(50, 200)))
    return page.convert("L").convert("RGB") if chance.random() < 0.2 else page


def _lamp(chance: Random) -> Image.Image:
    """Tinted, uneven light, often with a shadow across it."""
    lamp = _noise(chance.randint(2, 6), chance.uniform(0.02, 0.35), chance).resize((80, 80))
    lamp = ImageChops.multiply(lamp, Image.new("RGB", lamp.size, colour(chance, 0.88, 0.7)))
    if chance.random() < 0.7:
        shadow = Image.new("L", lamp.size, "white")
        circle = chance.uniform(-60, 140), chance.uniform(-60, 140), chance.uniform(50, 120)
        ImageDraw.Draw(shadow).circle(circle[:2], circle[2], chance.randint(105, 230))
        shadow = shadow.filter(ImageFilter.GaussianBlur(chance.uniform(0.6, 9)))
        lamp = ImageChops.multiply(lamp, shadow.convert("RGB"))
    return lamp


def _noise(side: int, depth: float, chance: Random) -> Image.Image:
    noise = Image.frombytes("L", (side, side), chance.randbytes(side * side))
    return noise.point(lambda level: 255 - level * depth).convert("RGB")
