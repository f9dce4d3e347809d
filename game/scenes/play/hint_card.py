"""The caption of a hint's picture: its question, its keyed points and its answer."""

from collections.abc import Iterable, Iterator
from dataclasses import KW_ONLY, dataclass, replace
from typing import NamedTuple

from pygame import FRect

from game.puzzle.teaching.evidence import KEYS, Evidence
from game.scenes.play.message import PADDING, TALL_CARD, CardLink, Message, Tone
from game.scenes.play.ways import WayPicker
from game.scenes.session import Session
from game.scenes.views.evidence.keys import draw_badge, key_colour
from game.ui.assets import Weight
from game.ui.buttons import Button
from game.ui.canvas import SMALLEST_TEXT, Align, Style
from game.ui.layout import TOUCH, columns, inset, rows
from game.ui.text_layout import LEADING, fit
from game.ui.theme import Colour, Palette
from game.ui.widgets import TAG, Card, Drawing, Label, Widget

# The sizes of a point's text, each with the least gap between lines that it is worth.
SIZES = {17: 7, 16: 4, 15: 0, 14: 0, 13: 0, 12: 0, SMALLEST_TEXT: 0}
TRIM = 0.12  # in sizes of its text: the leading that a line's last row can do without
LEGIBLE = 14
WITH_WAYS = 12  # the least size that the small pictures may force on the text
WIDEST_GAP = 16  # between lines
NARROW_HEADING = 170  # points: it has no room for a technique's title
GOAL = Style(14, Weight.FREDOKA)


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
    lettered: bool = False  # else a bullet, as no mark on the board has its letter

    @property
    def indent(self) -> float:
        return 0 if self.key is None else self.style.size * 1.9


def hint_card(room: FRect, caption: Caption, session: Session) -> Iterator[Widget]:
    """Lay a caption out. With pages to turn, the card keeps its height, so its links stay put."""
    palette, screen = session.palette, session.screen
    above, below = caption.extras[:1], (*caption.extras[1:], *caption.links)
    if room.h < TALL_CARD:
        above, below = (*above, *below), ()
    header, body = rows(inset(room, 0, 0 if room.h < TALL_CARD else 3), [TOUCH, None], gap=-9)
    body, footer = rows(body, [None, TOUCH], gap=-11) if below else (body, FRect())
    body = FRect(body.x + PADDING, body.y, body.w - 2 * PADDING, body.h - 7)
    pictures: Iterable[Button] = ()
    if caption.ways:
        body, caption, pictures = _with_ways(body, caption, caption.ways, session)
    lines = _fitted(body, caption, palette, screen.scale)
    heights = [_height(line, body.w, screen.scale) for line in lines]
    keeps_height = below or caption.ways or screen.portrait
    gap = min(WIDEST_GAP * (2 if keeps_height else 1), (body.h - sum(heights)) / len(lines))
    spare = body.h - sum(heights) - gap * len(lines) - 6
    yield Card(FRect(room.topleft, (room.w, room.h - (0 if keeps_height else max(0, spare)))))
    _, heading, *slots, _ = columns(
        header, [PADDING, None, *(one.width for one in above), 4], gap=0
    )
    slots += columns(footer, [None, *(one.width for one in below), 4], gap=0)[1:-1]
    yield from _heading(heading, caption, palette)
    yield from map(CardLink.button, (*above, *below), slots)
    for line, slot in zip(lines, rows(inset(body, 0, gap / 2), heights, gap), strict=True):
        yield from _line_widgets(line, slot, gap, palette)
    yield from pictures


def _with_ways(
    body: FRect, caption: Caption, ways: WayPicker, session: Session
) -> tuple[FRect, Caption, Iterator[Button]]:
    """Make room for the small pictures: under the words if both fit, else folded beside them."""
    captions = [replace(caption, evidence=evidence) for evidence in ways.captions]

    def needed(width: float) -> float:
        return max(
            sum(_height(line, width, session.screen.scale) + 1 for line in lines)
            for lines in (_lines(one, WITH_WAYS, session.palette) for one in captions)
        )

    for height in ways.heights(body.w):
        if needed(body.w) + height <= body.h:
            words, strip = rows(body, [None, height], gap=0)
            return words, caption, ways.buttons(strip)
    if ways.unfolded:
        words, strip = rows(body, [None, ways.heights(body.w)[0]], gap=0)
        prompt = replace(caption, evidence=Evidence(question="Tap one to see it."), aside="")
        return words, prompt, ways.buttons(strip)
    for width in ways.folded_widths():
        words, column = columns(body.inflate(8, 0).move(4, 0), [None, width], gap=4)
        if needed(words.w) <= body.h:
            break
    return words, caption, ways.folded_buttons(column)


def _heading(area: FRect, caption: Caption, palette: Palette) -> Iterator[Widget]:
    colours = {Tone.CONFLICT: palette.ink, Tone.SOLVED: palette.solved_frame}
    colour = palette.muted if caption.goal else colours.get(caption.tone, palette.accent)
    if caption.goal:
        _, goal, area, _ = rows(area, [6, 16, 13, None], gap=0)
        yield Label(goal, caption.goal, GOAL, palette.accent, Align.START)
    tag = caption.short_tag if area.w < NARROW_HEADING and caption.short_tag else caption.tag
    yield Label(area, tag.upper(), TAG, colour, Align.START)


def _fitted(area: FRect, caption: Caption, palette: Palette, scale: float) -> list[_Line]:
    """The lines at the largest size that fits, unless a legible smaller one wraps less."""
    fitting: list[list[_Line]] = []
    for size, gap in SIZES.items():
        if fitting and size < LEGIBLE:
            break
        lines = list(_lines(caption, size, palette))
        spare = area.h - sum(_height(line, area.w, scale) for line in lines)
        if spare >= gap * len(lines):
            fitting.append(lines)
    return min(
        fitting, key=lambda some: sum(_wraps(line, area.w, scale) for line in some), default=lines
    )


def _lines(caption: Caption, size: float, palette: Palette) -> Iterator[_Line]:
    """On a tight card the question and the answer give up their extra size first."""
    evidence, extra = caption.evidence, size - SMALLEST_TEXT
    yield _Line(evidence.question, Style(size + extra * 0.7, Weight.FREDOKA), palette.ink)
    for index, point in enumerate(evidence.points):
        yield _Line(point.text, Style(size), palette.ink, index, point.has_marks)
    if evidence.answer:
        yield _Line(evidence.answer, Style(size + extra * 0.45, Weight.FREDOKA), palette.accent)
    if caption.aside:
        yield _Line(caption.aside, Style(max(SMALLEST_TEXT, size - 2)), palette.muted)


def _line_widgets(line: _Line, slot: FRect, gap: float, palette: Palette) -> Iterator[Widget]:
    if line.key is not None:
        radius = min(line.style.size * 0.7, (slot.h + gap) / 2 - 1)
        centre = slot.x + line.style.size * 0.7, slot.y + line.style.size * LEADING / 2
        key, colour = KEYS[line.key], key_colour(palette, line.key)
        if line.lettered:
            yield Drawing(lambda canvas: draw_badge(canvas, centre, radius, key, colour))
        else:
            yield Drawing(lambda canvas: canvas.discs([centre], radius * 0.3, palette.muted))
    text = FRect(slot.x + line.indent, slot.y, slot.w - line.indent, slot.h)
    yield Label(text, line.text, line.style, line.colour, Align.START, Align.START)


def _wraps(line: _Line, width: float, scale: float) -> int:
    """The number of rows that a line takes."""
    pixels, room = max(1, round(line.style.size * scale)), round((width - line.indent) * scale)
    return len(fit(line.text, line.style.weight, pixels, pixels, room, 10_000).lines)


def _height(line: _Line, width: float, scale: float) -> float:
    return (_wraps(line, width, scale) * LEADING - TRIM) * round(line.style.size * scale) / scale
