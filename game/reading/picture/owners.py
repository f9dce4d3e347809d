"""Tells whose each mark is: a given, a digit of the player's, or neither, such as a note.

No one mark shows that. But givens are all alike, and the player's digits differ from them somehow:
in colour, weight, shading or neatness. So a network compares each mark with the two groups as they
stand, and the groups are formed anew from its answers.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import asinh, dist, exp, hypot, isqrt, log, sqrt
from operator import mul, sub
from statistics import median
from typing import NamedTuple

from game.puzzle.grid import Cell
from game.reading.picture.glyphs import SIDE, Colour, Glyph
from game.reading.picture.network import load_network

ROUNDS = 4
SHADE = 12  # colour levels
SAME_HUE = 15  # colour levels
AS_DARK = 0.8  # of the print's contrast; a pencil has less
SETTLED = 0.01  # if no probability moves more in a round
# Of a mark's traits, the first few are the same in two prints of one digit, and the next few in all
# that is printed in one style.
FORM, STYLE = slice(0, 6), slice(4, 13)
HEAVIER = {1: 1.12, 4: 1.07}  # strokes than those of other digits of the same weight


class Owner(NamedTuple):
    """Probabilities."""

    given: float
    player: float
    nobody: float


class _Fit(NamedTuple):
    """How a mark fits into a group."""

    trust: float  # up to a half, and 0 if the group is empty
    gaps: list[float]  # for each trait, from the group's mean
    spreads: list[float]  # for each trait, within the group
    summary: list[float]


Judge = Callable[[Cell, list[float]], Sequence[float]]  # gives an `Owner` for a cell's evidence


def find_owners(glyphs: Mapping[Cell, Glyph], papers: Sequence[Colour]) -> dict[Cell, Owner]:
    network, last = load_network("owners"), dict[Cell, Owner]()
    for owners in Comparison(glyphs, papers).rounds(lambda _, evidence: network.chances(evidence)):
        if last and all(dist(owners[cell], last[cell]) < SETTLED for cell in last):
            break
        last = owners
    return _with_shade_doubted(owners, papers)


def pen_matches_print(glyphs: Mapping[Cell, Glyph], owners: Mapping[Cell, Owner]) -> bool:
    """Whether the player writes by hand in the givens' ink. A neat digit then passes for print."""
    givens = [glyphs[cell] for cell, owner in owners.items() if owner.given > 0.5]
    own = [glyphs[cell] for cell, owner in owners.items() if owner.player > 0.5]
    if not givens or not own or median(sum(glyph.guess.written) for glyph in own) < 0.5:
        return False
    (print_contrast, *print_hue), (contrast, *hue) = _usual_ink(givens), _usual_ink(own)
    return dist(hue, print_hue) < SAME_HUE and contrast > AS_DARK * print_contrast


def _usual_ink(glyphs: Sequence[Glyph]) -> list[float]:
    """The median contrast and hue."""
    inks = ((glyph.contrast, *_hue(glyph.ink)) for glyph in glyphs)
    return [median(values) for values in zip(*inks, strict=True)]


def _with_shade_doubted(owners: dict[Cell, Owner], papers: Sequence[Colour]) -> dict[Cell, Owner]:
    """In a screenshot, one digit on a colour of its own may be selected, or be the only given."""
    blanks = {paper for cell, paper in enumerate(papers) if cell not in owners}
    givens = {cell for cell, owner in owners.items() if owner.given > 0.5}
    shaded = {cell for cell in givens if all(dist(papers[cell], b) > SHADE for b in blanks)}
    is_started = any(owner.player > 0.5 for owner in owners.values())
    if is_started or len(blanks) != 1 or len(shaded) != 1:
        return owners
    return owners | dict.fromkeys(givens - shaded, Owner(0.8, 0.2, 0))


class Comparison:
    """The marks of one grid, to be compared with each other."""

    def __init__(self, glyphs: Mapping[Cell, Glyph], papers: Sequence[Colour]) -> None:
        self._cells, marks = list(glyphs), list(glyphs.values())
        blanks = [paper for cell, paper in enumerate(papers) if cell not in glyphs] or papers
        usual = tuple(map(median, zip(*blanks, strict=True)))
        unevenness = asinh(median(sorted(dist(a, b) for b in [*blanks, usual])[1] for a in blanks))
        # At first, any tall digit is taken to be in both groups.
        self._first = [g.guess.legibility * min(1, g.box.height / 20) ** 4 / 2 for g in marks]
        # Some typefaces sit high in their cells, and some low.
        levels = [
            g.box.centre.imag for g, share in zip(marks, self._first, strict=True) if share > 0.25
        ]
        level = median([SIDE / 2, *levels, *levels])
        self._traits = traits = [_traits(glyph, level, blanks, usual) for glyph in marks]
        digits = [glyph.guess.digit for glyph in marks]
        notes = sum(
            g.guess.legibility - 2 * share for g, share in zip(marks, self._first, strict=True)
        )
        grid = unevenness, asinh(notes), 6 * sum(self._first) / len(papers)
        self._alone = [
            [*(asinh(t / 3) for t in own), *_kinds(glyph), *_highlights(cell, papers, usual), *grid]
            for own, (cell, glyph) in zip(traits, glyphs.items(), strict=True)
        ]
        self._twins = [
            {j: self._gaps(i, j, marks) for j, d in enumerate(digits) if d == digit and j != i}
            for i, digit in enumerate(digits)
        ]
        styles = [[*traits[i][STYLE], *_colours(glyph)] for i, glyph in enumerate(marks)]
        self._likeness = [[exp(-dist(a, b) / 2) * (a is not b) for b in styles] for a in styles]

    def rounds(self, judge: Judge) -> Iterator[dict[Cell, Owner]]:
        givens = players = self._first
        for round_ in range(ROUNDS):
            rows = zip(
                self._cells, self._alone, self._against(givens), self._against(players), strict=True
            )
            owners = {
                cell: Owner(*judge(cell, [round_ == 0, *alone, *_between(given, player)]))
                for cell, alone, given, player in rows
            }
            surest = max((owner.given for owner in owners.values()), default=1)  # there is a given
            givens = [owner.given / surest for owner in owners.values()]
            players = [owner.player for owner in owners.values()]
            yield owners

    def _gaps(self, one: int, other: int, marks: Sequence[Glyph]) -> list[float]:
        """How two marks of the same digit differ."""
        gaps = [a - b for a, b in zip(self._traits[one][FORM], self._traits[other], strict=False)]
        shapes = dist(marks[one].outline, marks[other].outline)
        return [*map(asinh, (hypot(*gaps), abs(gaps[-1]), gaps[-1], shapes))]

    def _against(self, members: Sequence[float]) -> Iterator[_Fit]:
        """How each mark differs from the rest of a group, whose members count by these shares."""
        columns, total = list(zip(*self._traits, strict=True)), sum(members)
        sums = [sum(map(mul, members, column)) for column in columns]
        squares = [sum(map(mul, members, map(mul, column, column))) for column in columns]
        for share, traits, likeness, twins in zip(
            members, self._traits, self._likeness, self._twins, strict=True
        ):
            rest = total - share + 1e-6
            means = [(summed - share * t) / rest for t, summed in zip(traits, sums, strict=True)]
            moments = zip(traits, means, squares, strict=True)
            spreads = [
                sqrt(abs((square - share * t * t) / rest - m * m)) for t, m, square in moments
            ]
            trust, shares = min(1, 2 * rest) / 2, [members[twin] for twin in twins]
            nearness, count = sum(map(mul, members, likeness)) / rest, max(0.5, sum(shares))
            gaps = [sum(map(mul, shares, gap)) / count for gap in zip(*twins.values(), strict=True)]
            summary = [asinh(rest) / 2, trust, trust * asinh(log(nearness + 1e-6))]
            summary += min(1, 2 * sum(shares)), *(gaps or [0] * 4)
            yield _Fit(trust, list(map(sub, traits, means)), spreads, summary)


def _between(given: _Fit, player: _Fit) -> list[float]:
    """The evidence of both fits, of what parts the two groups, and of which side the mark is on."""
    evidence = [*given.summary, *player.summary]
    for fit in given, player:
        evidence += [fit.trust * asinh(value) for value in (*fit.gaps, *fit.spreads)]
    trust, side, parting = 4 * given.trust * player.trust, 0.0, []
    for a, b, *spreads in zip(given.gaps, player.gaps, given.spreads, player.spreads, strict=True):
        scatter = hypot(*spreads, 0.5)
        parting.append((b - a) / scatter)
        side += (b * b - a * a) / scatter**2
    clearest = max(map(abs, parting))
    return evidence + [trust * asinh(value) for value in (*parting, clearest, side)]


def _traits(
    glyph: Glyph, middle: float, blanks: Sequence[Colour], usual_paper: Colour
) -> list[float]:
    """Measures of a mark, each in steps of about the least difference that means something."""
    box, guess, paper = glyph.box, glyph.guess, glyph.paper
    stroke = glyph.stroke / HEAVIER.get(guess.digit, 1)
    sign = -1 if glyph.is_light else 1
    shade = [level - usual for level, usual in zip(paper, usual_paper, strict=True)]
    return [
        log(box.width / 14) / 0.12,
        log(box.height / 22) / 0.06,
        abs(box.centre.real - SIDE / 2),
        box.centre.imag - middle,
        log(stroke / 3.5) / 0.05,
        log(stroke * glyph.contrast / 2.5) / 0.05,  # which blur does not change
        log(glyph.contrast / 0.7) / 0.06,
        sign * (sum(glyph.ink) / 3 - 128) / 15 + 6,
        hypot(*_colours(glyph)),
        4 * glyph.is_light,
        2 * asinh(log(sum(guess.written) / sum(guess.printed)) / 3),
        asinh(sign * sum(shade) / 10),
        asinh(min(dist(paper, blank) for blank in blanks) / 2),
        asinh(hypot(*_hue(shade)) / 3),
        asinh(log(guess.legibility) / 2),
        4 * asinh(glyph.clutter),
    ]


def _kinds(glyph: Glyph) -> list[bool]:
    """What explains an odd form or colour. Old-style figures are short, or rise, or hang."""
    digit = glyph.guess.digit
    return [digit == 1, digit == 2, digit == 4, digit in (6, 8), digit == 7, glyph.marks_an_error]


def _highlights(cell: Cell, papers: Sequence[Colour], usual: Colour) -> list[float]:
    """How far the cell's row and its column are tinted, as around a selection."""
    size = isqrt(len(papers))
    row, column = divmod(cell, size)
    lines = range(row * size, (row + 1) * size), range(column, len(papers), size)
    return sorted(asinh(min(dist(papers[c], usual) for c in line) / 4) for line in lines)


def _colours(glyph: Glyph) -> list[float]:
    return [hue / 8 for hue in _hue(glyph.ink)]


def _hue(colour: Sequence[float]) -> tuple[float, float]:
    red, green, blue = colour
    return red - green, blue - (red + green) / 2
