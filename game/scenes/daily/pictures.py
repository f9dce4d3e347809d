"""Draws the crown, a day as a lantern, and a week as a string of them."""

from collections.abc import Set
from dataclasses import dataclass
from datetime import date, timedelta

from pygame import FRect

from game.scenes.session import Session
from game.ui.canvas import Canvas
from game.ui.festival import draw_lantern
from game.ui.icons import Icon
from game.ui.layout import Point, centred, columns, inset
from game.ui.theme import WHITE, mix, rgb

CROWN = Icon((((5, 19), (3, 8), (8, 12.5), (12, 5), (16, 12.5), (21, 8), (19, 19), (5, 19)),), True)
CROWN_TIPS = (-9, -4.5), (0, -7.5), (9, -4.5)  # from the icon's centre
JEWEL = rgb(0x7A3BE0)


def draw_crown(canvas: Canvas, centre: Point, side: float) -> None:
    palette, (x, y), unit = canvas.palette, centre, side / 24
    rim = palette.cord if palette.outlined or side < 40 else palette.lantern_edge
    tips = [(x + across * unit, y + down * unit) for across, down in CROWN_TIPS]
    canvas.icon(CROWN, centre, side, rim, thickness=4 if side < 40 else 2.2)
    canvas.icon(CROWN, centre, side, palette.lantern, thickness=1)
    if side >= 40:  # too fine for a small one
        canvas.discs(tips, 2 * unit, rim)
        canvas.discs(tips, 1.45 * unit, mix(palette.lantern, WHITE, 0.5))
        band = FRect(x - 8.3 * unit, y + 6 * unit, 16.6 * unit, 3.4 * unit)
        canvas.box(band, rim, 1.7 * unit)
        canvas.box(inset(band, 0.55 * unit), mix(palette.lantern, WHITE, 0.3), 1.2 * unit)
        canvas.discs([(x, y + 2.4 * unit)], 1.7 * unit, JEWEL)
        canvas.discs([(x + 4.6 * unit * way, y + 3.2 * unit) for way in (-1, 1)], unit, JEWEL)


def draw_day(
    canvas: Canvas, area: FRect, text: str, lit: bool, crowned: bool = False, marked: bool = False
) -> None:
    """Draw a day's lantern. `marked` rings it, as today or as the day on show."""
    palette = canvas.palette
    fill = palette.button if palette.dark else mix(palette.socket, palette.track, 0.6)
    ink = palette.ink
    if lit:
        fill, ink = palette.lantern, palette.on_lantern
        canvas.glow([area.center], area.w * 1.05, palette.lantern, 0.5)
    draw_lantern(canvas, area, fill, ink, text)
    if marked:
        canvas.box(inset(area, -2), palette.outline, area.w * 0.48 + 2, width=2.5)
    if crowned:
        draw_crown(canvas, (area.centerx, area.y - area.w * 0.13), min(30, area.w * 0.7))


@dataclass
class Week:
    """The week of `day`, from Monday, as a string of lanterns. Those of streak days are lit."""

    area: FRect
    day: date
    lit: Set[date]
    crowns: Set[date]

    @classmethod
    def of(cls, area: FRect, session: Session, day: date) -> "Week":
        return cls(area, day, session.store.dailies.streak_days(), session.store.records.crowns())

    def draw(self, canvas: Canvas) -> None:
        area, monday = self.area, self.day - timedelta(self.day.weekday())
        side = min(area.w / 7 - 6, area.h * 0.64)
        top = area.bottom - side * 1.14
        canvas.box(FRect(area.x, top - 2, area.w, 1.5), canvas.palette.track)
        for index, slot in enumerate(columns(area, 7, 0)):
            day, body = monday + timedelta(index), centred(slot, side, side * 1.04).move_to(y=top)
            letter = f"{day:%a}"[0]
            draw_day(canvas, body, letter, day in self.lit, day in self.crowns, day == self.day)
