"""The icons, as line drawings on a 24 by 24 square."""

from dataclasses import dataclass, replace
from math import cos, radians, sin

ICON_SIDE = 24

Path = tuple[tuple[float, float], ...]


@dataclass(frozen=True, eq=False)
class Icon:
    """A set of polylines. Sprites are cached by an icon's identity, so create each only once."""

    paths: tuple[Path, ...]
    filled: bool = False


def _line(*numbers: float) -> Path:
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


def _arc(x: float, y: float, radius: float, start: int = 0, end: int = 360) -> Path:
    """The points of an arc. Angles are in degrees, clockwise from three o'clock."""
    angles = [radians(start + (end - start) * step / 24) for step in range(25)]
    return tuple((x + radius * cos(angle), y + radius * sin(angle)) for angle in angles)


def _drawing(*paths: Path) -> Icon:
    return Icon(paths)


def _mirrored(icon: Icon) -> Icon:
    return Icon(tuple(tuple((ICON_SIDE - x, y) for x, y in path) for path in icon.paths))


_SPEAKER = _line(3, 9.5, 7, 9.5, 12, 5, 12, 19, 7, 14.5, 3, 14.5, 3, 9.5)
_ENDS = (4, 5), (20, -5)  # each end of an axis, and the way inward

BACK = _drawing(_line(19, 12, 5, 12), _line(11, 6, 5, 12, 11, 18))
PREVIOUS = _drawing(_line(15, 5, 8, 12, 15, 19))
NEXT = _mirrored(PREVIOUS)
UNDO = _drawing(_line(9, 4, 4, 9, 9, 14), ((4, 9), *_arc(14.5, 14.5, 5.5, -90, 90), (10, 20)))
REDO = _mirrored(UNDO)
RESET = _drawing(_arc(12, 12.5, 8, -145, 165), _line(4.6, 3.6, 4.6, 8.6, 9.6, 8.6))
PENCIL = _drawing(_line(4, 20, 5, 15, 16, 4, 20, 8, 9, 19, 4, 20), _line(13.5, 6.5, 17.5, 10.5))
ERASE = _drawing(
    _line(8, 5.5, 21, 5.5, 21, 18.5, 8, 18.5, 2.5, 12, 8, 5.5),
    _line(11.5, 9.5, 16.5, 14.5),
    _line(16.5, 9.5, 11.5, 14.5),
)
TICK = _drawing(_line(4.5, 12.5, 9.5, 17.5, 19.5, 6.5))
CROSS = _drawing(_line(6, 6, 18, 18), _line(18, 6, 6, 18))
SLASH = _drawing(_line(5, 5, 19, 19))  # across the stems of 2, 4 and 7, and not along them
BULB = _drawing(((9, 17), *_arc(12, 9, 6.3, 125, 415), (15, 17), (9, 17)), _line(10, 21, 14, 21))
PAUSE = _drawing(_line(8.5, 6, 8.5, 18), _line(15.5, 6, 15.5, 18))
QUESTION = _drawing((*_arc(12, 8.5, 4.3, 190, 420), (12, 13.6), (12, 15)), _arc(12, 19.5, 0.3))
SOUND = _drawing(_SPEAKER, _arc(12, 12, 4.8, -40, 40), _arc(12, 12, 9, -45, 45))
SILENCE = _drawing(_SPEAKER, _line(16, 9.5, 21, 14.5), _line(21, 9.5, 16, 14.5))
CANDIDATES = _drawing(*(_arc(x, y, 0.7) for x in (5, 12, 19) for y in (5, 12, 19)))
CORNERS = _drawing(
    _line(3.5, 3.5, 20.5, 3.5, 20.5, 20.5, 3.5, 20.5, 3.5, 3.5),
    _arc(8.3, 8.3, 0.7),
    _arc(15.7, 8.3, 0.7),
)
DROP = _drawing(((12, 3), *_arc(12, 14.5, 6.3, -33, 213), (12, 3)))
BOOKMARK = _drawing(_line(6.5, 3.5, 17.5, 3.5, 17.5, 20.5, 12, 16, 6.5, 20.5, 6.5, 3.5))
BOOKMARK_SET = replace(BOOKMARK, filled=True)
BIN = _drawing(
    _line(4, 7, 20, 7),
    _line(9, 7, 9.5, 3.5, 14.5, 3.5, 15, 7),
    _line(6, 7, 7, 20.5, 17, 20.5, 18, 7),
)
STAR = Icon(
    (tuple(_arc(12, 13, 5 if n % 2 else 10.5, 36 * n - 90)[0] for n in range(11)),), filled=True
)
DIE = _drawing(_line(4, 4, 20, 4, 20, 20, 4, 20, 4, 4), *(_arc(n, n, 0.5) for n in (8.3, 12, 15.7)))
LIST = _drawing(*(_line(4, y, 20, y) for y in (6, 12, 18)))
SHARE = _drawing(
    _line(12, 15, 12, 3.5), _line(7.5, 8, 12, 3.5, 16.5, 8), _line(5, 13, 5, 20.5, 19, 20.5, 19, 13)
)
CAMERA = _drawing(
    _line(3, 8, 7.5, 8, 9.5, 5, 14.5, 5, 16.5, 8, 21, 8, 21, 19, 3, 19, 3, 8), _arc(12, 13, 3.3)
)
PRINTER = _drawing(
    _line(7, 9, 7, 3.5, 17, 3.5, 17, 9),
    _line(7, 17, 3.5, 17, 3.5, 9, 20.5, 9, 20.5, 17, 17, 17),
    _line(7, 14, 17, 14, 17, 20.5, 7, 20.5, 7, 14),
)
MORE = _drawing(*(_arc(x, 12, 1) for x in (5, 12, 19)))
LOCK = _drawing(
    _line(5.5, 11, 18.5, 11, 18.5, 20.5, 5.5, 20.5, 5.5, 11),
    ((8, 11), *_arc(12, 7.5, 4, 180, 360), (16, 11)),
)
BOLT = Icon((_line(14, 2.5, 5.5, 13.5, 11, 13.5, 10, 21.5, 18.5, 10.5, 13, 10.5, 14, 2.5),), True)
EXPAND = _drawing(
    *(_line(x, y + down, x, y, x + across, y) for x, across in _ENDS for y, down in _ENDS)
)
CLOCK = _drawing(_arc(12, 12, 9), _line(12, 7, 12, 12, 15.5, 14))
QUAVER = _drawing(_arc(9, 17.5, 3), _line(12, 17.5, 12, 3.5, 18.5, 7))
KEYBOARD = _drawing(
    _line(2.5, 6, 21.5, 6, 21.5, 18, 2.5, 18, 2.5, 6),
    _line(8, 14.5, 16, 14.5),
    *(_arc(x, 10, 0.3) for x in (7, 12, 17)),
)
HALF_SHADED = _drawing(
    _line(4, 4, 20, 4, 20, 20, 4, 20, 4, 4), *(_line(x, 20, 20, x) for x in (4, 9.5, 15))
)
ZIGZAG = _drawing(_line(3, 16, 7.5, 8, 12, 16, 16.5, 8, 21, 16))
WALL = _drawing(_line(4, 20, 4, 12, 12, 12, 12, 4, 20, 4, 20, 20, 4, 20))
LINK = _drawing(_arc(5.5, 12, 3), _line(8.5, 12, 15.5, 12), _arc(18.5, 12, 3))
CLIPBOARD = _drawing(
    _line(9, 5, 5, 5, 5, 21, 19, 21, 19, 5, 15, 5), _line(9, 3, 15, 3, 15, 7, 9, 7, 9, 3)
)
SLIDERS = _drawing(
    *LIST.paths, *(_line(x, y - 2, x, y + 2) for x, y in ((9, 6), (16, 12), (8, 18)))
)
POWER = _drawing(_arc(12, 13, 8, -55, 235), _line(12, 3, 12, 12))
