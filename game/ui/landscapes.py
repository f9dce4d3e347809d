"""The landscapes under the twelve skies. Each is a function that paints with a `Brush`."""

from collections.abc import Callable
from math import cos, sin

from game.ui.brush import Brush
from game.ui.theme import WHITE, mix, rgb

LAMP = rgb(0xFFC940)

Landscape = Callable[[Brush], None]


def plain(brush: Brush) -> None:
    """Bare hills, for a page that would show only scraps of a landmark between its cards."""
    brush.ridge(brush.far, 65, 4, 19)
    brush.ridge(brush.near, 76, 3, 14, phase=2)


def hills(brush: Brush) -> None:
    brush.clouds()
    brush.ridge(brush.far, 65, 4, 19)
    x, ground, colour = brush.landmark, 70.5, brush.near  # low enough to clear Home's lanterns
    mound = [(across, (across / 9) ** 2 * 2 - 0.4) for across in range(-30, 31, 2)]
    brush.shape(colour, mound, x, ground)
    for storey in range(3):
        y, half = ground - 4.2 * storey, 5 - 0.9 * storey
        brush.box(colour, x - half * 0.6, y - 4.2, half * 1.2, 4.6)
        eaves = [(-half - 1, -3.8), (-half, -2.7), (half, -2.7), (half + 1, -3.8), (0, -5.2)]
        brush.shape(colour, eaves, x, y)
        brush.lights([(x, y - 1.6)], LAMP)
    brush.shape(colour, [(-0.4, 0), (0, -3.5), (0.4, 0)], x, ground - 13)
    brush.ridge(brush.near, 76, 3, 14, phase=2)


def forest(brush: Brush) -> None:
    brush.clouds()
    for colour, level, height in (brush.far, 67, 13), (brush.near, 81, 19):
        ground = brush.ridge(colour, level, 3, 21, phase=level)
        for x in brush.along(height * 0.36):
            tall = height * brush.chance.uniform(0.55, 1.15)
            for tier in range(3):
                half, y = tall * (0.27 - 0.06 * tier), ground(x) + 1 - tall * 0.24 * tier
                brush.shape(colour, [(-half, 0), (0, -tall * 0.52), (half, 0)], x, y)
    brush.specks(26, rgb(0xD9F26B), 45, 85, 0.25)


def sea(brush: Brush) -> None:
    brush.clouds()
    x, far = brush.landmark, brush.far
    if brush.night:
        brush.shape(brush.faint(WHITE, 0.9), [(0, 0), (-x, -15), (-x, 5)], x, 46.5)
    brush.disc(far, x + 1, 76, 13)
    brush.shape(far, [(-2.8, 0), (-1.6, -17), (1.6, -17), (2.8, 0)], x, 65)
    brush.shape(far, [(-2.5, 0), (-1.4, -3), (0, -5), (1.4, -3), (2.5, 0)], x, 48.5)
    brush.lights([(x, 46.5), (x, 53), (x, 58)], LAMP)
    for share, size in (0.14, 1.0), (0.46, 0.7), (0.9, 0.8):
        boat = [(-4, -1.6), (0, -1.6), (0, -11), (4, -2.4), (0.4, -1.6), (4.4, -1.6), (3, 1)]
        brush.shape(far, [*boat, (-3, 1)], brush.width * share, 68, size)
        brush.shape(far, [(-0.6, -2.4), (-0.6, -9), (-4, -2.4)], brush.width * share, 68, size)
    for row in range(5):
        colour = mix(far, brush.near, row / 4)
        brush.ridge(colour, 68 + row * 6, 0.4 + row * 0.25, 1.3 + row * 0.5, phase=row * 2)


def orchard(brush: Brush) -> None:
    blossom, pink = brush.faint(rgb(0xFF7AD0), 0.9), rgb(0xF9A8E0)
    ground = brush.ridge(brush.far, 70, 3, 24, phase=1)
    for x in brush.along(27):
        size, y = brush.chance.uniform(0.75, 1.15), ground(x) + 1
        for puff in range(16):
            out, colour = puff**0.5 * 2.3 * size, mix(blossom, brush.far, puff % 3 / 5)
            across, down = out * cos(puff * 2.4), out * sin(puff * 2.4) * 0.55
            brush.disc(colour, x + across, y - 14 * size + down, 3.3 * size)
        trunk = [(-1.2, 0), (-0.7, -7), (-4, -12), (0, -8.6), (3.6, -13), (0.8, -6.6), (1.2, 0)]
        brush.shape(brush.near, trunk, x, y, size)
    brush.ridge(brush.near, 80, 2, 17)
    brush.specks(34, pink, 14, 80, 0.25, by_day=True)


def desert(brush: Brush) -> None:
    for offset, size in (-15, 11), (17, 8), (0, 19):
        x = brush.landmark + offset
        brush.shape(brush.far, [(-1.15, 0), (0, -1), (1.15, 0)], x, 69, size)
        brush.shape(mix(brush.far, brush.near, 0.6), [(0.3, 0), (0, -1), (1.15, 0)], x, 69, size)
    for row in range(3):
        colour = mix(brush.far, brush.near, 0.2 + row * 0.4)
        brush.ridge(colour, 68 + row * 8, 1.5 + row, 15, phase=row * 2.2)


def peaks(brush: Brush) -> None:
    snow = brush.faint(WHITE, 1)
    for x in sorted(brush.along(24), key=lambda _: brush.chance.random()):
        size = brush.chance.uniform(22, 38)
        brush.shape(brush.far, [(-1, 0), (0, -1), (1, 0)], x, 80, size)
        cap = [(0, -1), (0.3, -0.7), (0.15, -0.75), (0.04, -0.64), (-0.1, -0.76), (-0.3, -0.7)]
        brush.shape(snow, cap, x, 80, size)
    brush.ridge(brush.near, 77, 2.5, 18)
    brush.specks(60, WHITE, 12, 95, 0.22, by_day=True)


def city(brush: Brush) -> None:
    brush.clouds()
    spire = [(-5, 0), (-1.2, -18), (-2.4, -20), (-0.7, -22), (0, -36), (0.7, -22), (2.4, -20)]
    brush.shape(brush.far, [*spire, (1.2, -18), (5, 0)], brush.landmark, 72)
    for colour, level in (brush.far, 68), (brush.near, 80):
        for x in brush.along(7):
            top = level - brush.chance.uniform(0, 15)
            brush.box(colour, x - 4, top, 8.5, 100)
            for row in range(5):
                for column in range(3):
                    if brush.chance.random() < 0.4:
                        window = brush.faint(LAMP if brush.night else WHITE, 1, colour)
                        brush.box(window, x - 2.8 + column * 2.2, top + 2 + row * 3, 1.2, 1.6)


def bamboo(brush: Brush) -> None:
    brush.ridge(brush.far, 72, 3, 16)
    for colour, spacing, half in (brush.far, 13, 0.6), (brush.near, 37, 1.2):
        for x in brush.along(spacing):
            lean, joint = brush.chance.uniform(-0.07, 0.07), brush.chance.uniform(11, 15)
            for step in range(int(100 / joint) + (half > 1) * 3 - 2):
                at = x + lean * joint * step, 100 - joint * step
                top = [(lean * joint + side, 0.5 - joint) for side in (-half, half)]
                brush.shape(colour, [(-half, 0), *top, (half, 0)], *at)
                way = brush.chance.choice((-1, 1))
                for droop in (-3, 0.5) if step > 2 else ():
                    leaf = [
                        (0, 0),
                        (way * 3, droop / 2 - 1),
                        (way * 8, droop),
                        (way * 4, droop / 2),
                    ]
                    brush.shape(colour, leaf, *at, 0.5 + half / 2)
    brush.ridge(brush.near, 84, 2, 20, phase=3)


def aurora(brush: Brush) -> None:
    for colour, level, phase in (rgb(0xB45CFF), 33, 2), (rgb(0x5CF05C), 46, 0):
        brush.curtain(colour if brush.night else mix(colour, WHITE, 0.5), level, phase)
    for x in brush.along(17):
        berg = [(-1, 0), (-0.6, -0.5), (-0.3, -0.42), (0, -0.9), (0.4, -0.55), (0.6, -0.6), (1, 0)]
        brush.shape(brush.far, berg, x, 73, brush.chance.uniform(6, 15))
    brush.ridge(brush.near, 72, 0.3, 9)


def volcano(brush: Brush) -> None:
    x = brush.landmark
    brush.haze(LAMP, x - 12, 56, 30)
    slope = [(4 + step**1.5 * 1.5, step * 3.2) for step in range(12)]
    brush.shape(brush.far, [*((-dx, dy) for dx, dy in reversed(slope)), *slope], x, 41)
    cap = [(-8.2, 6.4), (-5.5, 3.2), (-4, 0), (4, 0), (5.5, 3.2), (8.2, 6.4), (4.5, 5), (2.5, 8)]
    brush.shape(brush.faint(WHITE, 1), [*cap, (0, 5.4), (-3, 8), (-4.6, 5)], x, 41)
    x = brush.width * 0.47
    y = brush.ridge(brush.near, 76, 2, 22, phase=4)(x) + 1
    for part in (-5, -13, 1.3, 14), (3.7, -13, 1.3, 14), (-6.5, -10.4, 13, 1):
        brush.box(brush.near, x + part[0], y + part[1], *part[2:])
    brush.shape(brush.near, [(-8.5, -15), (0, -14.2), (8.5, -15), (7, -12.8), (-7, -12.8)], x, y)


def cloud_tops(brush: Brush) -> None:
    for share, y, size in (0.66, 47, 6.5), (0.5, 24, 3.2), (0.9, 35, 4), (0.08, 55, 3.6):
        x, silk = brush.width * share, brush.faint(rgb(0xF58BF0), 1)
        brush.disc(silk, x, y, size)
        brush.shape(silk, [(-0.8, 0.6), (-0.2, 1.35), (0.2, 1.35), (0.8, 0.6)], x, y, size)
        brush.box(brush.near, x - size * 0.18, y + size * 1.5, size * 0.36, size * 0.28)
        brush.lights([(x, y + size * 1.36)], LAMP)
    for row in range(3):
        colour, level = mix(brush.far, brush.near, row / 2), 71 + row * 10
        brush.box(colour, 0, level, brush.width, 40)
        for x in brush.along(8):
            brush.disc(colour, x, level + 1, brush.chance.uniform(4.5, 9))


def space(brush: Brush) -> None:
    for step in range(15):
        colour = rgb(0x8A5CFF) if step // 4 % 2 else rgb(0x3F7BFF)
        y = 62 - step * 3.5 + brush.chance.uniform(-4, 4)
        brush.haze(colour, brush.width * step / 14, y, 24)
    brush.specks(90, WHITE, 12, 75, 0.12)
    x, y, planet = brush.landmark, 52, brush.faint(rgb(0xF05CC8) if brush.night else LAMP, 1)

    def ring(start: float) -> None:
        angles = [start + step * 0.131 for step in range(25)]
        edge = [(cos(a), sin(a) * 0.24 - cos(a) * 0.25) for a in angles]
        inner = [(dx * 0.76, dy * 0.76) for dx, dy in reversed(edge)]
        brush.shape(brush.faint(rgb(0xC79BFF), 1), [*edge, *inner], x, y, 19)

    ring(3.14)
    brush.disc(planet, x, y, 9.5)
    ring(0)
    _craters(brush)


def _craters(brush: Brush) -> None:
    ground = brush.ridge(brush.far, 76, 2, 30, phase=2)
    for x in brush.along(13):
        rim = [(cos(step / 3.8), sin(step / 3.8) * 0.25) for step in range(24)]
        y = ground(x) + brush.chance.uniform(4, 20)
        brush.shape(brush.near, rim, x, y, brush.chance.uniform(2.5, 6))
