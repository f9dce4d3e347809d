"""Merges all the marks that share a simple reason into one hint, to save repeated presses."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, product
from math import ceil
from typing import NamedTuple

from game.puzzle.bits import bits_of, lowest, mask_of, union
from game.puzzle.kurodoku.hinting.derivation import with_obvious
from game.puzzle.kurodoku.hinting.display import answered, reason_for, with_pencilled
from game.puzzle.kurodoku.hinting.lookups import option_places, piece_at
from game.puzzle.kurodoku.hinting.picture import (
    Clause,
    Picture,
    Story,
    combined,
    grouped,
    nearest_ties,
)
from game.puzzle.kurodoku.hinting.pictures.regions import room_without
from game.puzzle.kurodoku.hinting.pictures.table import ILLUSTRATORS
from game.puzzle.kurodoku.hinting.wording import aside, in_runs, number, size_tag
from game.puzzle.kurodoku.techniques.facts import Finding, facts, fields_of
from game.puzzle.kurodoku.techniques.geometry import CellMask, EdgeMask
from game.puzzle.kurodoku.techniques.position import FEW_WAYS, Position
from game.puzzle.kurodoku.techniques.table import TECHNIQUES, Finder
from game.puzzle.teaching.evidence import KEYS, Tie
from game.puzzle.teaching.guide import Technique
from game.puzzle.teaching.hints import Reason
from game.puzzle.teaching.phrases import counted
from game.puzzle.teaching.wording import varying

MAX_SHOWN_USES = 3  # of one technique, with plates or whole pieces: more would hide the new edges
# The question and the rule of a merged hint. The board alone must show each use of the rule.
_UNSHADED = "which cells cannot be shaded?"
SUMMARIES = {
    "across a wall": (_UNSHADED, "a group crosses no wall, and touches no other group"),
    "group shape": (_UNSHADED, "groups never touch"),
    "no group": (_UNSHADED, "any group over one of them would break a rule"),
    "one group": ("can a wall cut shading?", "shaded neighbours are one group, in one region"),
    "repeat": ("where must walls go?", "a join would repeat a digit in a region"),
    "too big": ("where must walls go?", "a join would overfill a region"),
    "longer wall": ("where must walls go?", "a wall between two pieces runs wherever they meet"),
    "room": ("where must joins go?", "a piece must take its only way to more room"),
}
# Once the digits are written, these alternate, an edge or two at a time, so they are merged,
# as many as a card has small pictures for.
WALL_TECHNIQUES = [
    one for one in TECHNIQUES if one.name in ("repeat", "too big", "longer wall", "room")
]


class Use(NamedTuple):
    technique: Technique[Finder]
    position: Position
    found: Finding


def uses_of(technique: Technique[Finder], position: Position, found: Finding) -> list[Use]:
    """This finding and those that share its hint. No two give the same fact."""
    first = Use(technique, position, found._replace(gives=found.gives & ~position.known))
    if technique.name not in SUMMARIES or fields_of(first.found.gives).shaded:
        return [first]
    if technique in WALL_TECHNIQUES and position.placed == position.geometry.cells:
        return list(islice(_uses(WALL_TECHNIQUES, first), FEW_WAYS))
    return list(_uses([technique], first))


def merged_reason(story: Story, uses: Sequence[Use]) -> Reason:
    """One card for all the uses. Each is a small picture, or if they are many, a few share one."""
    drawn, each = union(use.found.gives for use in uses), ceil(len(uses) / FEW_WAYS)
    ways = []
    for start in range(0, len(uses), each):
        technique, position, found = uses[start]
        if (some := uses[start : start + each])[1:]:
            reason = merged_reason(story.at(position), some)
        else:
            reason = reason_for(technique.name, story.at(position), found)
        assert reason.evidence
        reason = replace(reason, text=reason.evidence.answer)
        ways.append(with_pencilled(story.writes(position.known & drawn), reason))
    return replace(_summary(story, uses), ways=tuple(ways))


def _summary(story: Story, uses: Sequence[Use]) -> Reason:
    """The card for several uses, with a line for each technique."""
    sorts, lines = grouped(uses, lambda use: use.technique), []
    for some in sorts:
        name, subjects = some[0].technique.name, [use.found.subject for use in some]
        where = aside(f" (look at {story.names(union(map(lowest, subjects)))})")
        line = Clause(f"{SUMMARIES[name][1]}{where}", union(subjects), lit=union(subjects))
        if name == "room":
            tags = {room: f"{room.bit_count()} of {story.size}" for room in _shut_in(some)}
            line = line._replace(causes=union(tags), tags=tags)
        elif name == "repeat":
            others = union(use.found.gives for use in uses if use not in some)
            line = _with_repeats(story, line, some, fields_of(others).walls)
        elif name == "too big":
            pieces = some[0].found.subject, some[0].found.others  # these stand for the rest
            tags = {piece: counted(piece.bit_count(), "cell") for piece in pieces}
            line = line._replace(
                causes=union(pieces if sorts[1:] else (*pieces, *subjects)), tags=tags
            )
        elif name in ("longer wall", "across a wall"):
            pictures = (ILLUSTRATORS[name](story.at(use.position), use.found) for use in some)
            walls = union(one.edges for picture in pictures for one in picture.lines)
            line = line._replace(edges=walls & story.walls)
            if name == "longer wall":
                line = _with_same_walls(story, line, some, is_alone=not sorts[1:])
        lines += _bordering(story, some) if name == "group shape" else [line]
    name = uses[0].technique.name
    found = uses[0].found._replace(gives=union(use.found.gives for use in uses))
    question = "which edges are settled?" if sorts[1:] else SUMMARIES[name][0]
    return answered(name, story, Picture(question, lines), found, is_hint=True)


def _with_same_walls(story: Story, line: Clause, uses: Sequence[Use], is_alone: bool) -> Clause:
    """Name the first few walls that run on. Rings would tangle with those of other lines."""
    walls = (fields_of(use.found.gives).walls for use in uses[:MAX_SHOWN_USES])
    tags = {story.geometry.ends(lowest(some)): "same wall" for some in walls}
    pieces = uses[0].found.subject | uses[0].found.others
    lit = union(use.found.subject | use.found.others for use in uses)
    return line._replace(causes=pieces if is_alone or not line.edges else 0, tags=tags, lit=lit)


def _with_repeats(story: Story, line: Clause, uses: Sequence[Use], walls: EdgeMask) -> Clause:
    """Tie the equal digits. If they are few, ring their whole pieces.

    Then plates replace an arrow that would cut one of these walls, which have other reasons.
    """
    repeats = [(use, tie) for use in uses for tie in _repeats(use)]
    ties = [tie for _, tie in repeats]
    if not 0 < len(ties) <= MAX_SHOWN_USES:
        return line._replace(causes=mask_of(chain(*ties)) or line.causes, ties=tuple(ties))
    pieces = {cell: piece_at(use.position, 1 << cell) for use, tie in repeats for cell in tie}
    cutting = [tie for tie in ties if story.geometry.inner(_box(story, tie)) & walls]
    tags = {
        pieces[cells[0]]: f"has {in_runs(story.digits_of(mask_of(cells)))}"
        for cells in grouped(chain(*cutting), pieces.get)
    }
    arrows = tuple(tie for tie in ties if tie not in cutting)
    return line._replace(causes=union(pieces.values()), ties=arrows, tags=tags)


def _box(story: Story, tie: Tie) -> CellMask:
    """The rectangle with the tie's cells at its corners."""
    (top, bottom), (left, right) = map(
        sorted, zip(*(divmod(c, story.size) for c in tie), strict=True)
    )
    cells = product(range(top, bottom + 1), range(left, right + 1))
    return mask_of(row * story.size + column for row, column in cells)


def _bordering(story: Story, uses: Sequence[Use]) -> list[Clause]:
    """A line for the complete groups, and up to three for the rest, with neighbours kept apart."""
    cleared = fields_of(union(use.found.gives for use in uses)).unshaded
    complete: list[Clause] = []
    keyed: list[list[Clause]] = [[] for _ in KEYS[1:]]
    for some in grouped(uses, lambda use: use.found.subject):
        patch = some[0].found.subject
        places = option_places(story, some[-1].position.patches[patch])
        places = [place for place in places if not place & cleared]
        tags = {patch: size_tag([place.bit_count() for place in places])}
        if places == [patch]:
            complete.append(Clause("", patch, tags=tags))
            continue
        bordered = union(fields_of(use.found.gives).unshaded for use in some)
        crossed, ties = facts(shaded=bordered), nearest_ties(story, patch, bordered)
        near = union(places) | story.geometry.rim(union(places))
        apart = min(keyed, key=lambda line: (any(one.lit & near for one in line), len(line)))
        apart.append(
            Clause(
                "", patch, crossed=crossed, ties=ties, ghosts=places, lit=union(places), tags=tags
            )
        )
    text = SUMMARIES["group shape"][1]
    if complete:
        text += f", and {_named(story, complete)} {'are' if complete[1:] else 'is'} complete"
    lines = [combined(text, complete)]
    for groups in filter(None, keyed):
        cells = fields_of(combined("", groups).crossed).shaded
        crosses = varying(number(cells.bit_count(), "cell"), story.names(cells))
        borders = "lie, they border" if groups[1:] else "lies, it borders"
        lines.append(combined(f"wherever {_named(story, groups)} {borders} {crosses}", groups))
    return lines


def _named(story: Story, groups: Sequence[Clause]) -> str:
    """The groups that these lines ring."""
    cells = story.names(union(lowest(one.causes) for one in groups))
    if groups[1:]:
        return varying("these", f"the groups at {cells}")
    return varying("this one", f"the group at {cells}")


def _shut_in(uses: Sequence[Use]) -> list[CellMask]:
    """The areas that these uses of `room` lead out of, but for those inside another."""
    rooms = {room_without(use.position, use.found) for use in uses}
    return sorted(one for one in rooms if all(one & ~other for other in rooms - {one}))


def _repeats(use: Use) -> Iterator[Tie]:
    """For each piece that a use of `repeat` walls off, the nearest pair of equal digits."""
    position, piece = use.position, use.found.subject
    beyond = position.geometry.ends(fields_of(use.found.gives).walls)
    for other in position.partition.next_to[piece]:
        pairs = product(bits_of(piece & position.placed), bits_of(other & position.placed))
        equal = [Tie(a, b) for a, b in pairs if position.digit(a) == position.digit(b)]
        if equal and other & beyond:
            yield min(equal, key=lambda tie: position.grid.distance(*tie))


def _uses(techniques: Sequence[Technique[Finder]], first: Use) -> Iterator[Use]:
    """Yield this finding, the others in the same position, and then those that they lead to."""
    position, uses = first.position, [first]
    while True:
        known = position.known
        uses += (Use(one, position, found) for one in techniques for found in one.find(position))
        for use in uses:
            if (gives := use.found.gives & ~known) and not fields_of(gives).shaded:
                known |= gives
                yield use._replace(found=use.found._replace(gives=gives))
        if known == position.known:
            return
        position, uses = with_obvious(position, known), []
