"""Every colour of text against every colour that it is written on."""

from itertools import product

import pytest

from game.ui.theme import THEMES, mix

AA = 4.5  # WCAG's least contrast for text of any size


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in (v / 255 for v in colour)
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def pairs(p):
    cells = [p.card, p.button, p.socket, p.line, p.selected, p.evidence]
    fills = [p.open_cell, p.shade, *p.cell_colours, *p.shaded_cell_colours, p.digit_highlight]
    yield from product([p.ink, p.muted, p.accent, p.trial, p.pencil], [p.background, *cells])
    yield from product([p.ink, p.pen, p.trial, p.pencil], [*fills, p.renban, p.whisper])
    yield from product([p.ink], [p.gap])
    yield from product([p.on_accent], [p.accent, p.outline])
    yield from [(p.on_tile, p.tile), (p.on_given, p.given), (p.on_lantern, p.lantern)]
    yield from product([p.on_teal], [p.teal, mix(p.teal, p.ink, 0.06)])
    yield from product([p.solved_frame], [p.background, p.card])
    yield p.on_coral, p.coral_shade
    yield p.on_teal, p.teal_shade
    yield p.muted, p.track
    yield p.on_coral, p.coral
    yield p.on_tile, p.lit_tile
    yield from product([p.on_given], [p.lit_given, p.coral_given])
    yield p.socket, p.outline
    yield from product([p.note], [p.socket, p.line, p.selected])


def test_the_measure_agrees_with_known_ratios():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((119, 119, 119), (255, 255, 255)) == pytest.approx(4.48, abs=0.01)


@pytest.mark.parametrize("theme", THEMES)
def test_text_meets_wcag_aa(theme):
    ratios = {pair: round(contrast(*pair), 2) for pair in pairs(THEMES[theme])}
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < AA} == {}


@pytest.mark.parametrize("theme", THEMES)
def test_every_shaded_fill_is_plainly_darker_than_every_open_one(theme):
    p = THEMES[theme]
    pairs = [*product([p.open_cell, *p.cell_colours], [p.shade, *p.shaded_cell_colours])]
    for light, dark in [*pairs, (p.coral, p.coral_shade), (p.teal, p.teal_shade)]:
        assert luminance(dark) < luminance(light)
        assert contrast(dark, light) > 1.35
