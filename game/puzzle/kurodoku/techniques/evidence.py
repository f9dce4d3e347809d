"""What a finding rests on, as data that a hint can draw and put into words."""

from typing import NamedTuple

from game.puzzle.kurodoku.techniques.geometry import CellMask


class SharedCount(NamedTuple):
    """No group covers both arrows' targets, as their digits would then repeat in the unit."""

    unit: CellMask  # the row, column or piece that holds both


class WayOut(NamedTuple):
    """Every path from a group to a twin uses the gates, so its region holds them."""

    gates: CellMask
    twins: tuple[CellMask, ...]  # the places for a twin that a path reaches
    paths: CellMask  # the cells that a path can run through
    blockers: CellMask  # beside those: shading that is no twin, and cells barred from the region


class EitherTwin(NamedTuple):
    """A group's twin lies in one of a few places."""

    twins: tuple[CellMask, ...]
    reach: CellMask  # the twin must cover one of these cells
    arrows: CellMask  # the cells whose arrow counts the twin, wherever it lies


Evidence = SharedCount | WayOut | EitherTwin
