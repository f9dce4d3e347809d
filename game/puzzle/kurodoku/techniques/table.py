"""Kurodoku's techniques, simplest first. They define the levels, the hints and the guide."""

from collections.abc import Callable, Iterator

from game.puzzle.kurodoku.techniques import (
    completions,
    digits,
    groups,
    reach,
    regions,
    twins,
    way_out,
)
from game.puzzle.kurodoku.techniques.facts import Finding
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.model import Level
from game.puzzle.teaching.guide import Technique, Topic

Finder = Callable[[Position], Iterator[Finding]]

_ARROWS = Topic(
    "Arrows",
    "An arrow's target is shaded. Its digit sets the size of that group, and the sizes that "
    "the group could have limit the digit.",
    gist="an arrow counts the group that it points at",
)
_LAST = Topic(
    "Last digit, last place",
    "Fill a cell with one digit left, or a digit with one place left in a row, a column or a "
    "region.",
    gist="one digit fits a cell, or one cell a digit",
)
_SHAPE = Topic(
    "Group shape",
    "Picture every way that a group could lie. Cells in all of them are shaded, and cells "
    "beside all of them are not.",
    "# 2>W _ / #* _* _",
    gist="a group can lie in only a few ways",
)
_WALLS = Topic(
    "Walls and joins",
    "Draw a wall where a join would repeat a digit or make a piece too big. Join where a "
    "piece has no other room to grow.",
    "a4 a _ / _ b4* _",
    gist="a region needs its full size, with no digit twice",
)
_TWINS = Topic(
    "Twins",
    "In a closed region, try each way to fit two matching groups, and keep what they all agree on.",
    gist="a region's two groups must match",
)
_ROLES = Topic(
    "Group digits",
    "A shaded cell keeps only the digits that a renban or a whisper can use. If one twin "
    "cannot be the renban, the other is.",
    gist="one twin is a renban, the other a whisper",
)
_PIECES = Topic(
    "Group clash, needed digit",
    "A piece cannot take in a third group, or an unlike one. It must take in its only way to "
    "a digit that it lacks.",
    "A# A B#* / A A# B",
    gist="a region needs each digit, and only two groups",
)
_POINTING = Topic(
    "Pointing and claiming",
    "If a region can have a digit in one line only, the rest of that line cannot. The same "
    "holds the other way round.",
    "A* A* A* B / A1 A2 A3 B",
    gist="a digit is held to one line of a region",
)
_SETS = Topic(
    "Naked and hidden sets",
    "Two or three cells with as many digits between them use those up. So do two or three "
    "digits with as many places.",
    "A* A* A4 B / A1 A2 A3 B",
    gist="a few cells use up as many digits",
)
_REACH = Topic(
    "Twin in reach",
    "A group needs a twin close by: the same shape, the other role and other digits. It cannot "
    "lie where it would have none.",
    gist="a group needs a twin close by",
)
_SHARED = Topic(
    "Shared count",
    "Two arrows in one row, column or piece have different digits, so they cannot count the same "
    "group.",
    gist="unlike digits cannot count one group",
)
_WAY_OUT = Topic(
    "Way out",
    "A region cannot pass through a group unlike its own. It takes every cell that is its group's "
    "only way to a twin.",
    gist="a group has one way to its twin",
)
_EITHER = Topic(
    "Either twin",
    "If a group's twin has three places at most, keep what they agree on: shading, or the digit "
    "of an arrow that counts the twin.",
    gist="a twin has only a few places",
)
_FIRST = Topic(
    "Twins first",
    "List where a group's twin could lie, then the unshaded cells that would complete their "
    "region. Keep what all those ways agree on.",
    gist="place the twin, then fit the region round it",
)
_COMPLETIONS = Topic(
    "Completions",
    "When a piece can become a whole region in only a few ways, list them, and keep what they "
    "all agree on.",
    gist="a region can be finished in only a few ways",
)
_WHAT_IF = Topic(
    "What if",
    "When all else stalls, suppose a digit for an arrow, or the shading of a cell. If a few steps "
    "from there break a rule, it was false.",
    gist="the other choice breaks a rule",
)

# Bookkeeping that a player does at a glance. No hint or Why? step is spent on it.
OBVIOUS: tuple[Technique[Finder], ...] = (
    Technique("closed", Level.EASY, regions.closed),
    Technique("seen", Level.EASY, digits.seen),
    Technique("misfit", Level.EASY, groups.misfits),
    Technique("arrow limit", Level.EASY, groups.arrow_limit),
    Technique("group size", Level.EASY, groups.group_size),
)
TECHNIQUES: tuple[Technique[Finder], ...] = (
    *OBVIOUS,
    Technique("arrow", Level.EASY, groups.arrow_targets, "K6", _ARROWS),
    Technique("last digit", Level.EASY, digits.last_digit, "K2", _LAST),
    Technique("last place", Level.EASY, digits.last_place, "K2", _LAST),
    Technique("across a wall", Level.EASY, groups.across_wall, "K5", _SHAPE),
    Technique("arrow digit", Level.EASY, groups.arrow_digit, "K6", _ARROWS),
    Technique("group shape", Level.EASY, groups.group_shape, "K6", _SHAPE),
    Technique("one group", Level.EASY, groups.one_group, "K5", _WALLS),
    Technique("repeat", Level.EASY, regions.repeat_wall, "K2", _WALLS),
    Technique("too big", Level.EASY, regions.too_big, "K1", _WALLS),
    Technique("longer wall", Level.EASY, regions.longer_wall, "K1", _WALLS),
    Technique("room", Level.EASY, regions.room, "K1", _WALLS),
    Technique("twins", Level.EASY, groups.twins, "twins", _TWINS),
    Technique("no group", Level.EASY, groups.no_group, "K3", _TWINS),
    Technique("twin shape", Level.EASY, groups.twin_shape, "twins", _TWINS),
    Technique("two groups", Level.EASY, groups.two_groups, "twins", _TWINS),
    Technique("group fit", Level.EASY, groups.group_fit, "renban or whisper", _ROLES),
    Technique("group digits", Level.EASY, groups.group_digits, "renban or whisper", _ROLES),
    Technique("shared count", Level.HARD, groups.shared_count, "shared count", _SHARED),
    Technique("group clash", Level.HARD, regions.group_clash, "group clash", _PIECES),
    Technique("needed digit", Level.HARD, regions.needed_digit, "K2", _PIECES),
    Technique("pointing", Level.HARD, digits.pointing, "K2", _POINTING),
    Technique("claiming", Level.HARD, digits.claiming, "K2", _POINTING),
    Technique("naked set", Level.HARD, digits.naked_set, "K2", _SETS),
    Technique("hidden set", Level.HARD, digits.hidden_set, "K2", _SETS),
    Technique("twin in reach", Level.HARD, reach.twin_in_reach, "twin in reach", _REACH),
    Technique("way out", Level.HARD, way_out.way_out, "way out", _WAY_OUT),
    Technique("either twin", Level.HARD, reach.either_twin, "either twin", _EITHER),
    Technique("twins first", Level.HARD, twins.twins_first, "completions", _FIRST),
    Technique("completions", Level.HARD, completions.completions, "completions", _COMPLETIONS),
)
BASIC = tuple(technique for technique in TECHNIQUES if technique.level is Level.EASY)
ADVANCED = TECHNIQUES[len(BASIC) :]

# It finds nothing by itself, and so is on no level's ladder. See `hinting.whatif`.
WHAT_IF: Technique[Finder] = Technique(
    "what if", Level.BEYOND, lambda _: iter(()), "what if", _WHAT_IF
)
EVERY_TECHNIQUE = (*TECHNIQUES, WHAT_IF)
