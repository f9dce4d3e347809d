"""The card beside the board, which shows a tip, a conflict, a check or a hint."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from pygame import FRect

from game.board.state import Game
from game.puzzle.teaching.phrases import counted
from game.scenes.session import Session
from game.ui.assets import Weight
from game.ui.buttons import Button, Look
from game.ui.canvas import Align, Style
from game.ui.input import Action
from game.ui.layout import TOUCH, Screen, centred, columns, inset, rows
from game.ui.route import Route
from game.ui.text_layout import LEADING, fit
from game.ui.widgets import SMALL, Card, Explanation, Label, Pill, Widget

PADDING = 16  # between the side of a card and its text
TEXT_SIZES = (15, 14, 13, 12)
ASIDE_HEIGHT = 17
TALL_CARD = 200  # a card of this height has room for a second row of links


class Tone(Enum):
    CALM = auto()
    HINT = auto()
    CONFLICT = auto()
    SOLVED = auto()


class CardLink(NamedTuple):
    id: str
    label: str
    act: Callable[[], Route | None]
    shortcut: Action | None = None
    dim: bool = False

    @property
    def width(self) -> float:
        return max(TOUCH + 1, 12 + 7.6 * len(self.label))

    def button(self, area: FRect) -> Button:
        name, label, act, shortcut, dim = self
        return Button(area, name, label, act, look=Look.LINK, size=14, shortcut=shortcut, dim=dim)


@dataclass(frozen=True)
class Message:
    """The content of the card."""

    tag: str
    text: str
    tone: Tone = Tone.CALM
    conclusion: str = ""
    links: tuple[CardLink, ...] = ()
    default: str | None = None  # the ID of the link that Enter follows
    extras: tuple[CardLink, ...] = ()  # links at the foot of a tall card, else beside the others
    aside: str = ""  # one small line below the text
    short_tag: str = ""  # shown if `tag` does not fit


def conflict_message(game: Game) -> Message:
    """Describe the conflict at the selected cell, or else the first one."""
    conflict = min(game.conflicts, key=lambda conflict: game.selected not in conflict.cells)
    return Message(counted(len(game.conflicts), "conflict"), conflict.text, Tone.CONFLICT)


def check_message(game: Game, index: int, show_conflict: Callable[[int], None]) -> Message:
    """The result of Check. Several conflicts are shown one at a time."""
    conflicts = game.conflicts
    if not conflicts:
        return Message("Check", f"No rule is broken so far.\n{game.missing or ''}".strip())
    if len(conflicts) == 1:
        return conflict_message(game)
    index %= len(conflicts)
    links = (CardLink("next", "Next", lambda: show_conflict(index + 1)),)
    tag = f"Conflict {index + 1} of {len(conflicts)}"
    return Message(tag, conflicts[index].text, Tone.CONFLICT, links=links)


def fitted_card(
    room: FRect, screen: Screen, extra: float, *texts: str, bold: str = ""
) -> tuple[FRect, Style]:
    """A card as tall as its paragraphs plus `extra`, and the largest style at which they fit."""
    width = int((room.w - 2 * PADDING) * screen.scale)
    weighted = [*((text, Weight.REGULAR) for text in texts), (bold, Weight.SEMIBOLD)]
    for size in TEXT_SIZES:
        style, pixels = Style(size), max(1, round(size * screen.scale))
        blocks = (fit(*each, pixels, pixels, width, 10_000) for each in weighted if each[0])
        height = extra + sum(len(one.lines) * pixels * LEADING / screen.scale + 4 for one in blocks)
        if height <= room.h:
            break
    height = min(height, room.h)
    card = FRect(room.x, room.y, room.w, height)
    return (centred(room, room.w, height) if screen.portrait else card), style


def message_card(room: FRect, message: Message, session: Session) -> Iterator[Widget]:
    """Lay a message out as widgets. The card keeps its full height while it has pages to turn."""
    palette = session.palette
    above, below = message.links, message.extras
    if room.h < TALL_CARD:
        above, below = (*below, *above), ()
    extra = TOUCH + 10 + (ASIDE_HEIGHT if message.aside else 0) + (TOUCH - 10 if below else 0)
    area, style = fitted_card(room, session.screen, extra, message.text, bold=message.conclusion)
    cramped = message.conclusion and session.screen.portrait
    if message.tone is Tone.HINT or cramped:
        area = room
    yield Card(area)
    header, body = rows(area, [TOUCH, None], gap=-7)
    _, tag, *slots, _ = columns(header, [14, None, *(link.width for link in above), 6], gap=0)
    if below:
        body, footer = rows(body, [None, TOUCH], gap=-10)
        slots += columns(footer, [8, *(link.width for link in below), None], gap=0)[1:-1]
    colours = {
        Tone.CALM: (palette.line, palette.ink),
        Tone.HINT: (palette.evidence, palette.ink),
        Tone.CONFLICT: (palette.coral, palette.on_coral),
        Tone.SOLVED: (palette.teal, palette.on_teal),
    }
    yield Pill(tag, message.tag.upper(), *colours[message.tone], message.short_tag.upper())
    yield from map(CardLink.button, (*above, *below), slots)
    body = inset(body, PADDING, 0)
    body.h -= 6
    if message.aside:
        body, line = rows(body, [None, ASIDE_HEIGHT], gap=0)
        yield Label(line, message.aside, SMALL, palette.muted, Align.START)
    yield Explanation(
        body, message.text, message.conclusion, 16 if area is room and body.h > 100 else style.size
    )
