"""Which button the keyboard's focus goes to next."""

from collections.abc import Mapping, Sequence

from pygame import Vector2

from game.directions import Direction
from game.ui.buttons import Button

ASIDE = 3  # a step to the side counts as this many ahead


def tabbed(ids: Sequence[str], start: str | None, step: int) -> str | None:
    """The next in order, round the ends."""
    if not ids:
        return None
    place = ids.index(start) + step if start else min(step, 0)
    return ids[place % len(ids)]


def toward(buttons: Mapping[str, Button], start: str, direction: Direction) -> str:
    """The nearest that way, or `start` if there is none."""
    here = buttons[start].area
    x, y = here.center
    ahead = Vector2(direction.columns, direction.rows)
    distances = {}
    for button_id, button in buttons.items():
        # To its nearest point, so that a wide button is not passed over.
        there = button.area
        nearest = min(max(x, there.left), there.right), min(max(y, there.top), there.bottom)
        offset = Vector2(nearest) - here.center
        if offset.dot(ahead) > abs(ahead.dot(here.size)) / 2 - 1:
            distances[button_id] = offset.dot(ahead) + ASIDE * abs(offset.cross(ahead))
    return min(distances, key=distances.__getitem__, default=start)
