"""Home's row of tiles: free play of each kind, Learn, "Stuck?" and the workshop."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.puzzle.kinds import KINDS
from game.puzzle.teaching.course import LESSONS
from game.scenes import routes
from game.ui import icons
from game.ui.assets import Weight
from game.ui.canvas import Align, Canvas, Style
from game.ui.festival import draw_dot, draw_icon_tile, draw_tile
from game.ui.icons import Icon
from game.ui.layout import Screen, centred, columns, inset, rows, tiles
from game.ui.route import Route
from game.ui.theme import Palette
from game.ui.tiles import Tile
from game.ui.widgets import SMALL, Drawing, Label, Widget

ONE_LINE_WIDTH = 890  # a row this wide has room for each picture beside its words

Picture = Callable[[FRect, Canvas], None]


class HomeTile(NamedTuple):
    id: str
    title: str
    caption: str
    act: Callable[[], Route]
    picture: Picture


def _draw_renzoku(area: FRect, canvas: Canvas) -> None:
    cells = tiles(area, 2, 2, area.w * 0.08)
    for cell, digit in zip(cells, "3412", strict=True):
        draw_tile(canvas, cell, digit, given=digit == "3")
    for cell in cells[::2]:
        draw_dot(canvas, (area.centerx, cell.centery), area.w * 0.06)


def _draw_kurodoku(area: FRect, canvas: Canvas) -> None:
    palette = canvas.palette
    canvas.box(inset(area, -1.5), palette.given_edge, 4)
    for cell, letter in zip(tiles(area, 3, 3, 1.5), "##.....##", strict=True):
        canvas.box(cell, palette.given if letter == "#" else palette.tile, 2.5)


def _icon(icon: Icon) -> Picture:
    return lambda area, canvas: draw_icon_tile(canvas, area, icon)


def _free_play(kind: str, caption: str, picture: Picture) -> HomeTile:
    return HomeTile(
        f"play-{kind}", KINDS[kind].title, caption, partial(routes.Select, kind), picture
    )


TILES = (
    _free_play("renzoku", "Digits and dots", _draw_renzoku),
    _free_play("kurodoku", "Walls and shading", _draw_kurodoku),
    HomeTile("learn", "Learn", f"{len(LESSONS)} lessons", routes.Learn, _icon(icons.BULB)),
    HomeTile("stuck", "Stuck?", "Use a picture", routes.Stuck, _icon(icons.CAMERA)),
    HomeTile("editor", "Workshop", "Make your own", routes.Workshop, _icon(icons.PENCIL)),
)


def home_tiles(area: FRect, screen: Screen, palette: Palette, gap: float) -> Iterator[Widget]:
    """Lay the tiles out in a row. In portrait, the two puzzles have a row of their own."""
    if screen.portrait:
        upper, lower = rows(area, [68, None], gap)
        slots = columns(upper, len(KINDS), gap) + columns(lower, len(TILES) - len(KINDS), gap)
    else:
        needs = [12 + len(tile.caption) for tile in TILES]  # in letters, with the picture
        letter = (area.w - gap * (len(TILES) - 1)) / sum(needs)
        slots = columns(area, [need * letter for need in needs], gap)
    for tile, slot in zip(TILES, slots, strict=True):
        yield Tile(slot, tile.id, tile.act)
        yield from _content(tile, slot, palette)


def _content(tile: HomeTile, slot: FRect, palette: Palette) -> Iterator[Widget]:
    """The picture is beside the words in a wide tile, and above them in a narrow one."""
    side, size = 42, 18
    if slot.w > 1.9 * slot.h:
        picture, words = columns(inset(slot, 9, 0).move(4, 0), [side, None], 10)
        across = Align.START
    else:
        picture, words = rows(centred(slot, slot.w - 8, side + 42), [side, None], 3)
        across = Align.CENTRE
    title, caption = rows(centred(words, words.w, size + 21), [None, 16], 0)
    yield Drawing(partial(tile.picture, centred(picture, side, side)))
    yield Label(title, tile.title, Style(size, Weight.FREDOKA), across=across)
    yield Label(caption, tile.caption, SMALL, palette.muted, across)
