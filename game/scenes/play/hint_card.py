"""The caption of a hint's picture: its question, its keyed points and its answer."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.puzzle.teaching.evidence import KEYS, Evidence
from game.scenes.play.message import PADDING, TALL_CARD, CardLink, Message, Tone
from game.scenes.play.ways import WayPicker
from game.scenes.session import Session
from game.scenes.views.evidence.keys import draw_badge, key_colour
from game.ui.assets import Weight
from game.ui.buttons import Button, Look
from game.ui.canvas import SMALLEST_TEXT, Align, Style
from game.ui.layout import TOUCH, columns, inset, rows
from game.ui.text_layout import LEADING, fit
from game.ui.theme import Colour, Palette
from game.ui.widgets import TAG, Card, Drawing, Label, Widget

SIZES = (16, 15, 14, 13, 12, SMALLEST_TEXT)  # of a point's text; the largest that fits is used
WIDEST_GAP = 14  # between lines
GOAL = Style(14, Weight.BOLD)


@dataclass(frozen=True)
class Caption(Message):
    """A message about a picture on the board. The evidence takes the place of its text."""

    _: KW_ONLY
    evidence: Evidence
    goal: str = ""  # heads each card of a Why?
    ways: WayPicker | None = None


class _Line(NamedTuple):
    text: str
    style: Style
    colour: Colour
    key: int | None = None  # the index of its point

    @property
    def indent(self) -> float:
        return 0 if self.key is None else self.style.size * 1.9


def hint_card(room: FRect, caption: Caption, session: Session) -> Iterator[Widget]:
    """Lay a caption out. The card keeps its height, so that its links stay under the pointer."""
    palette = session.palette
    yield Card(room)
    header, body = rows(room, [TOUCH, None], gap=-7)
    above, below = caption.extras, caption.links
    if room.h < TALL_CARD:
        above, below = (*above, *below), ()
    else:
        above, below = above[:1], (*above[1:], *below)
    _, heading, *slots, _ = columns(header, [PADDING, None, *map(_width, above), 6], gap=0)
    if below:
        body, footer = rows(body, [None, TOUCH], gap=-12)
        slots += columns(footer, [None, *map(_width, below), 6], gap=0)[1:-1]
    yield from _heading(heading, caption, palette)
    for slot, (name, label, act, shortcut, dim) in zip(slots, (*above, *below), strict=True):
        yield Button(slot, name, label, act, look=Look.LINK, size=14, shortcut=shortcut, dim=dim)
    body = FRect(body.x + PADDING, body.y, body.w - 2 * PADDING, body.h - 5)
    if caption.ways:
        body, strip = rows(body, [None, caption.ways.height(body)], gap=0)
        yield from caption.ways.buttons(strip)
    yield from _body(body, caption, palette, session.screen.scale)


def _heading(area: FRect, caption: Caption, palette: Palette) -> Iterator[Widget]:
    colours = {Tone.CONFLICT: palette.ink, Tone.SOLVED: palette.solved_frame}
    colour = palette.muted if caption.goal else colours.get(caption.tone, palette.accent)
    if caption.goal:
        _, goal, area, _ = rows(area, [5, 17, 14, None], gap=0)
        yield Label(goal, caption.goal, GOAL, palette.accent, Align.START)
    yield Label(area, caption.tag.upper(), TAG, colour, Align.START)


def _body(area: FRect, caption: Caption, palette: Palette, scale: float) -> Iterator[Widget]:
    for size in SIZES:
        lines = list(_lines(caption, size, palette))
        heights = [_height(line, area.w, scale) for line in lines]
        if (spare := area.h - sum(heights)) >= size / 8 * len(lines):
            break
    gap = min(WIDEST_GAP, spare / len(lines))
    slots = rows(inset(area, 0, gap / 2), heights, gap)
    for line, slot in zip(lines, slots, strict=True):
        if line.key is not None:
            radius = min(line.style.size * 0.7, (slot.h + gap) / 2 - 1)
            centre = slot.x + line.style.size * 0.7, slot.y + line.style.size * LEADING / 2
            colour = key_colour(palette, line.key)
            yield Drawing(
                partial(draw_badge, centre=centre, radius=radius, text=KEYS[line.key], colour=colour)
            )
        text = FRect(slot.x + line.indent, slot.y, slot.w - line.indent, slot.h)
        yield Label(text, line.text, line.style, line.colour, Align.START, Align.START)


def _lines(caption: Caption, size: float, palette: Palette) -> Iterator[_Line]:
    evidence = caption.evidence
    yield _Line(evidence.question, Style(size * 1.25, Weight.BOLD), palette.ink)
    for index, point in enumerate(evidence.points):
        yield _Line(point.text, Style(size), palette.ink, index)
    if evidence.answer:
        yield _Line(evidence.answer, Style(size * 1.16, Weight.BOLD), palette.accent)
    if caption.aside:
        yield _Line(caption.aside, Style(max(SMALLEST_TEXT, size - 2)), palette.muted)


def _height(line: _Line, width: float, scale: float) -> float:
    pixels, room = max(1, round(line.style.size * scale)), int((width - line.indent) * scale) - 1
    block = fit(line.text, line.style.weight, pixels, pixels, room, 10_000)
    return len(block.lines) * pixels * LEADING / scale


def _width(link: CardLink) -> float:
    return max(TOUCH + 1, 13 + 6.9 * len(link.label))
