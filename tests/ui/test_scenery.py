"""The twelve skies."""

from itertools import combinations, product

import pygame
import pytest

from game.progress.journey import CHAPTERS
from game.ui.scenery import backdrop
from game.ui.skies import SKIES
from game.ui.theme import DAY, NIGHT
from tests.sampling import sampled
from tests.ui.test_theme import AA, contrast, luminance

THEMES = pytest.mark.parametrize("palette", [NIGHT, DAY], ids=["night", "day"])


def colours(surface, across, down):
    """The average colours of a grid of patches."""
    pixels = pygame.image.tobytes(pygame.transform.smoothscale(surface, (across, down)), "RGB")
    return list(zip(pixels[::3], pixels[1::3], pixels[2::3], strict=True))


def distance(one, other):
    return sum(abs(a - b) for a, b in zip(one, other, strict=True))


@THEMES
def test_text_can_be_read_anywhere_under_every_sky(palette):
    """A patch is about as large as a small letter, so that a star does not count as a backdrop."""
    for sky, (width, height) in product(SKIES, sampled([(800, 600)], [(1280, 800), (480, 800)])):
        views = (backdrop(view, palette.dark, (width, height)) for view in (sky, sky.distant))
        patches = {patch for view in views for patch in colours(view, width // 16, 40)}
        worst = (max if palette.dark else min)(patches, key=luminance)
        for ink in palette.ink, palette.muted, palette.accent:
            assert contrast(ink, worst) >= AA, sky.name


@THEMES
def test_each_chapter_has_a_sky_unlike_the_others_and_unlike_coral_and_teal(palette):
    assert [chapter.sky for chapter in CHAPTERS] == list(range(len(SKIES)))
    seen = {sky.name: colours(backdrop(sky, palette.dark, (320, 200)), 8, 8) for sky in SKIES}
    for one, other in combinations(seen, 2):
        assert sum(map(distance, seen[one], seen[other])) / 64 > 30, (one, other)
    for name, meaning in product(seen, (palette.coral, palette.teal)):
        assert min(distance(patch, meaning) for patch in seen[name]) > 70, name
