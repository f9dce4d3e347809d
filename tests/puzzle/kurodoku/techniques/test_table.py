"""Each technique on a small case where it must fire, and on a near miss where it must not."""

import pytest

from game.puzzle.bits import mask_of
from game.puzzle.grid import digit_set, grid_of
from game.puzzle.kurodoku.hinting.display import reason_for
from game.puzzle.kurodoku.hinting.picture import Story
from game.puzzle.kurodoku.hinting.pictures.table import ILLUSTRATORS
from game.puzzle.kurodoku.ladder import apply_until_stalled
from game.puzzle.kurodoku.model import Arrow, Kurodoku
from game.puzzle.kurodoku.techniques.facts import Contradiction, facts, fields_of, placing, striking
from game.puzzle.kurodoku.techniques.geometry import geometry_of
from game.puzzle.kurodoku.techniques.options import catalogue_of
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.table import OBVIOUS, TECHNIQUES
from game.puzzle.layers import RENBAN, WHISPER

SIZE = 6
GRID, GEOMETRY = grid_of(SIZE), geometry_of(SIZE)
BY_NAME = {technique.name: technique for technique in TECHNIQUES}


def cell(name):
    """A name such as 23 means r2c3."""
    return (int(name[0]) - 1) * SIZE + int(name[1]) - 1


def cells(names):
    return mask_of(map(cell, names.split()))


def shaded(names):
    return facts(shaded=cells(names))


def clear(names):
    return facts(unshaded=cells(names))


def clear_but(names):
    return facts(unshaded=GEOMETRY.cells & ~cells(names))


def joined(names):
    return facts(joins=GEOMETRY.inner(cells(names)))


def wall(*pairs):
    return facts(walls=sum(GEOMETRY.inner(cells(pair)) for pair in pairs))


def digits(text):
    """An item such as 23=4 writes a 4 in r2c3."""
    return sum(placing(int(item[3]), cell(item)) for item in text.split())


def struck(names, *which):
    return striking(digit_set(which), cells(names))


def only(names, *which):
    return striking(GRID.all_digits & ~digit_set(which), cells(names))


def no_group(names, *roles):
    options = enumerate(catalogue_of(SIZE).options)
    wanted = (i for i, o in options if o.mask == cells(names) and (not roles or o.role in roles))
    return facts(dropped=mask_of(wanted))


ROW = joined("11 12 13 14 15 16")
BLOCK = joined("11 12 13 21 22 23")
LONE = shaded("11") | clear("12 21")
PAIR = shaded("11 12")
# The twin of r1c1 with r1c2 can only start on r1c5 or r4c2.
CORNER = shaded("11") | clear("13 14 21 22 23 24 31 32 33 41")
HEMMED = CORNER | PAIR
SIDING = LONE | wall("12 22")  # r1c2 leads on to r1c3 alone

# The technique, what it must conclude, from these facts, and a near miss. r3c3 points at r3c4.
CASES = [
    ("closed", wall("11 21"), ROW, joined("11 12 13 14 15")),
    (
        "closed",
        joined("11 12"),
        wall("13 14", "23 24", "21 31", "22 32", "23 33"),
        wall("13 14", "23 24", "21 31", "22 32"),
    ),
    ("seen", struck("22", 4), digits("11=4") | joined("11 12 22"), digits("11=4")),
    ("misfit", no_group("11 12"), wall("11 12"), wall("11 21")),
    ("misfit", no_group("11"), shaded("12"), shaded("22")),
    ("last digit", digits("11=6"), digits("12=1 13=2 14=3 21=4 31=5"), digits("12=1 13=2 14=3")),
    ("last place", digits("11=1"), struck("12 13 14 15 16", 1), struck("12 13 14 15", 1)),
    (
        "last place",
        digits("11=1"),
        BLOCK | struck("12 13 21 22 23", 1),
        struck("12 13 21 22 23", 1),
    ),
    ("across a wall", clear("12"), shaded("11") | wall("11 12"), shaded("11") | wall("11 21")),
    ("group size", no_group("34"), digits("33=2"), only("33", 1, 2)),
    ("arrow digit", struck("33", 1), shaded("34 35"), shaded("34")),
    (
        "group shape",
        shaded("21"),
        shaded("11") | clear("12") | no_group("11"),
        shaded("11") | clear("12"),
    ),
    ("group shape", clear("13"), PAIR, shaded("12")),
    ("one group", joined("11 12"), PAIR, shaded("11 22") | clear("12")),
    ("repeat", wall("12 22"), digits("11=3 22=3") | joined("11 12"), digits("11=3 22=3")),
    (
        "repeat",
        wall("12 22"),
        digits("11=3 13=4") | joined("11 12 13") | only("22", 3, 4),
        digits("11=3 13=4") | joined("11 12 13") | only("22", 3, 4, 5),
    ),
    (
        "too big",
        wall("11 21"),
        joined("11 12 13 14") | joined("21 22 23"),
        joined("11 12 13") | joined("21 22 23"),
    ),
    (
        "longer wall",
        wall("11 21"),
        joined("11 12") | joined("21 22") | wall("12 22"),
        joined("11 12") | wall("12 22"),
    ),
    ("room", joined("11 21"), wall("11 12"), wall("12 13")),
    ("room", joined("11 21"), wall("12 13", "12 22"), wall("12 13")),
    ("twins", shaded("13 23"), BLOCK | shaded("11 21"), ROW | shaded("11 12") | clear("26")),
    ("twins", clear("13"), ROW | PAIR, ROW | shaded("11")),
    ("no group", clear("12"), shaded("11 13"), shaded("11")),
    ("twin shape", no_group("13 14"), LONE | joined("11 12 13"), LONE | joined("11 12")),
    (
        "twin shape",
        no_group("14 15", RENBAN),
        PAIR | joined("11 12 13 14") | no_group("11 12", WHISPER),
        PAIR | joined("11 12 13 14"),
    ),
    (
        "two groups",
        no_group("15"),
        shaded("11 13") | joined("11 12 13 14 15"),
        shaded("11") | joined("11 12 13 14 15"),
    ),
    (
        "group fit",
        no_group("11 12", WHISPER),
        PAIR | digits("11=2 12=4"),
        PAIR | digits("11=2 12=5"),
    ),
    (
        "group fit",
        no_group("11 12", RENBAN),
        PAIR | digits("11=2 12=4"),
        PAIR | digits("11=2 12=3"),
    ),
    ("group digits", struck("12", 3), PAIR | digits("11=1"), shaded("12") | digits("11=1")),
    (
        "group digits",
        struck("12", 2),
        PAIR | digits("11=1") | no_group("11 12", RENBAN),
        PAIR | digits("11=1"),
    ),
    (
        "group clash",
        wall("12 13"),
        LONE | joined("11 12") | shaded("13 14"),
        shaded("11") | joined("11 12") | shaded("13 14"),
    ),
    (
        "group clash",
        wall("14 15"),
        shaded("11 13 15") | joined("11 12 13 14"),
        shaded("11 15") | joined("11 12 13 14"),
    ),
    (
        "needed digit",
        joined("15 16"),
        digits("11=1 12=2 13=3 14=4 15=5") | joined("11 12 13 14 15") | struck("21 22 23 24 25", 6),
        digits("11=1 12=2 13=3 14=4 15=5") | joined("11 12 13 14 15") | struck("21 22 23 24", 6),
    ),
    ("pointing", struck("16", 1), BLOCK | struck("21 22 23", 1), BLOCK | struck("21 22", 1)),
    ("claiming", struck("21", 1), BLOCK | struck("14 15 16", 1), BLOCK | struck("15 16", 1)),
    ("naked set", struck("16", 1, 2), only("11 12", 1, 2), only("11 12", 1, 2, 3)),
    ("naked set", struck("16", 1), only("11 12 13", 1, 2, 3), only("11 12 13", 1, 2, 3, 4)),
    ("hidden set", struck("11", 3), struck("13 14 15 16", 1, 2), struck("14 15 16", 1, 2)),
    ("twin in reach", no_group("11 12"), CORNER | clear("15 42"), CORNER | clear("15")),
    ("twin in reach", no_group("11 12"), CORNER | clear("15") | wall("32 42"), CORNER),
    (
        "twin in reach",
        no_group("11 12", RENBAN),
        CORNER | clear("15") | digits("11=3 12=4 42=3"),
        CORNER | clear("15") | digits("11=3 12=4 42=2"),
    ),
    ("way out", joined("11 21"), SIDING | shaded("13 14"), SIDING | shaded("13")),
    ("way out", joined("11 21"), SIDING | shaded("13 14"), LONE | shaded("13 14")),
    ("way out", wall("21 31"), SIDING | shaded("13 14 31 41"), SIDING | shaded("13 14 31")),
    ("either twin", shaded("42"), HEMMED | clear("15"), HEMMED | clear("16")),
    ("either twin", clear("44"), HEMMED | clear("15 52"), HEMMED | clear("15")),
    (
        "either twin",
        struck("33", 1),
        shaded("13 14") | clear_but("13 14 34 35 44"),
        shaded("13 14") | clear_but("13 14 34 35 44 31 32"),
    ),
    ("twins first", shaded("42") | joined("12 22 32 42"), HEMMED | clear("15"), HEMMED),
    (
        "twins first",
        wall("12 13"),
        HEMMED | digits("11=1 12=2 23=1 13=5 14=6"),
        HEMMED | digits("11=1 12=2 23=1 13=5 14=4"),
    ),
    (
        "completions",
        joined("15 16"),
        joined("11 12 13 14 15") | LONE | clear("13 14 15 22 23 24 25"),
        joined("11 12 13 14 15") | LONE | clear("13 14 15 22 23 24"),
    ),
]


def findings(name, known):
    """What one technique finds once the obvious is drawn, and the position that it looked at."""
    puzzle = Kurodoku(SIZE, (0,) * SIZE**2, frozenset({Arrow(cell("33"), cell("34"))}))
    position = Position(puzzle, known)
    if BY_NAME[name] not in OBVIOUS:
        position = apply_until_stalled(position, OBVIOUS)
    return position, list(BY_NAME[name].find(position))


def concludes(name, known, conclusion):
    position, found = findings(name, known)
    assert conclusion & ~position.known, "the case gives its conclusion away"
    reached = position.known
    for finding in found:
        reached |= finding.gives
    return not conclusion & ~reached


@pytest.mark.parametrize(("name", "conclusion", "case", "miss"), CASES, ids=[c[0] for c in CASES])
def test_a_technique_fires_on_its_case_and_not_on_a_near_miss(name, conclusion, case, miss):
    assert concludes(name, case, conclusion)
    assert not concludes(name, miss, conclusion)


def test_an_arrow_shades_its_target_and_nothing_else():
    _, found = findings("arrow", 0)
    assert [finding.gives for finding in found] == [shaded("34")]
    assert findings("arrow", shaded("34"))[1] == []


def test_an_arrow_counts_at_most_the_largest_twin():
    assert [finding.gives for finding in findings("arrow limit", 0)[1]] == [
        struck("33", 3, 4, 5, 6)
    ]
    assert findings("arrow limit", only("33", 1, 2))[1] == []


def test_a_group_with_no_twin_in_reach_is_a_contradiction():
    with pytest.raises(Contradiction, match="r1c1 would have no twin"):
        findings("twin in reach", HEMMED | clear("15 42"))


def test_a_group_whose_way_out_would_repeat_a_digit_is_a_contradiction():
    corridor = LONE | wall("11 12", "21 22", "31 32") | clear("31")
    assert findings("way out", corridor | digits("21=4"))[1]
    with pytest.raises(Contradiction, match="r1c1 would reach no twin"):
        findings("way out", corridor | digits("21=4 42=4") | wall("41 51") | clear("41"))


def test_a_way_out_carries_its_gates_and_what_blocks_the_other_ways():
    _, found = findings("way out", SIDING | shaded("13 14"))
    way = next(finding.evidence for finding in found if finding.subject == cells("11"))
    assert way.gates == cells("21") and way.blockers == cells("13 14")
    assert cells("22") in way.twins and way.paths & cells("12")


@pytest.mark.parametrize(
    ("second", "joins", "fires"),
    [((0, 3), [], True), ((2, 3), [], False), ((2, 3), [0, 7, 14, 15, 16, 17], True)],
    ids=["in one row", "apart", "in one piece"],
)
def test_two_arrows_share_no_group_only_if_their_digits_must_differ(second, joins, fires):
    """On a 7×7, r1c1 points at r2c2, and the second arrow at r2c4."""
    other = second[0] * 7 + second[1]
    puzzle = Kurodoku(7, (0,) * 49, frozenset({Arrow(0, 8), Arrow(other, 10)}))
    position = Position(puzzle, facts(joins=geometry_of(7).inner(mask_of(joins))))
    found = list(BY_NAME["shared count"].find(position))
    assert bool(found) == fires
    for finding in found:
        dropped = position.catalogue.each(fields_of(finding.gives).dropped)
        assert {option.cells for option in dropped} == {(8, 9, 10)}
        assert finding.evidence.unit == mask_of(joins or range(7))


def test_every_technique_has_a_case():
    assert {case[0] for case in CASES} | {"arrow", "arrow limit", "shared count"} == set(BY_NAME)


def test_every_technique_that_is_not_obvious_has_a_picture_for_its_findings():
    assert set(ILLUSTRATORS) == {one.name for one in TECHNIQUES if one not in OBVIOUS}
    for name, _, case, _ in CASES:
        if name in ILLUSTRATORS:
            position, found = findings(name, case)
            for finding in found:
                evidence = reason_for(name, Story(position), finding).evidence
                assert evidence.points and evidence.cells
