"""The techniques, simplest first. This one table defines the levels and drives the hints."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.puzzle.kurodoku.techniques import completions, digits, groups, regions
from game.puzzle.kurodoku.techniques.facts import Finding
from game.puzzle.kurodoku.techniques.position import Position


class Technique(NamedTuple):
    name: str
    find: Callable[[Position], Iterator[Finding]]


# Bookkeeping that a player does at a glance. No hint or Why? step is spent on it.
OBVIOUS = (
    Technique("closed", regions.closed),
    Technique("seen", digits.seen),
    Technique("misfit", groups.misfits),
)
BASIC = (
    *OBVIOUS,
    Technique("arrow", groups.arrow_targets),
    Technique("last digit", digits.last_digit),
    Technique("last place", digits.last_place),
    Technique("across a wall", groups.across_wall),
    Technique("group size", groups.group_size),
    Technique("arrow digit", groups.arrow_digit),
    Technique("group shape", groups.group_shape),
    Technique("one group", groups.one_group),
    Technique("repeat", regions.repeat_wall),
    Technique("too big", regions.too_big),
    Technique("longer wall", regions.longer_wall),
    Technique("room", regions.room),
    Technique("twins", groups.twins),
    Technique("no group", groups.no_group),
    Technique("twin shape", groups.twin_shape),
    Technique("two groups", groups.two_groups),
    Technique("group fit", groups.group_fit),
    Technique("group digits", groups.group_digits),
)
ADVANCED = (
    Technique("group clash", regions.group_clash),
    Technique("needed digit", regions.needed_digit),
    Technique("pointing", digits.pointing),
    Technique("claiming", digits.claiming),
    Technique("naked set", digits.naked_set),
    Technique("hidden set", digits.hidden_set),
    Technique("completions", completions.completions),
)
TECHNIQUES = BASIC + ADVANCED
