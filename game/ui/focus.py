"""Moves the keyboard focus between buttons."""

from collections.abc import Mapping, Sequence

from pygame import Vector2

from game.directions import Direction
from game.ui.buttons import Button

SIDEWAYS_COST = 3  # a step to the side counts as this many ahead


def next_in_order(ids: Sequence[str], start: str | None, step: int) -> str | None:
    """The ID of the next button in Tab order, wrapping at the ends."""
    if not ids:
        return None
    place = ids.index(start) + step if start else min(step, 0)
    return ids[place % len(ids)]


def nearest_toward(buttons: Mapping[str, Button], start: str, direction: Direction) -> str:
    """The ID of the nearest button in that direction, or `start` if there is none."""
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
            distances[button_id] = offset.dot(ahead) + SIDEWAYS_COST * abs(offset.cross(ahead))
    return min(distances, key=distances.__getitem__, default=start)
