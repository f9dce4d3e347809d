"""Merges all the marks that share a simple reason into one hint, to save repeated presses."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.puzzle.bits import union
from game.puzzle.kurodoku.hinting.derivation import with_obvious
from game.puzzle.kurodoku.hinting.display import reason_for, to_reason, with_result
from game.puzzle.kurodoku.hinting.wording import Description
from game.puzzle.kurodoku.techniques.facts import Facts, Finding, fields_of
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.table import TECHNIQUES, Finder
from game.puzzle.teaching.guide import Technique
from game.puzzle.teaching.hints import Reason

SUMMARIES = {
    "across a wall": "groups never cross a wall or share a side, and each lit one lies at a wall",
    "group shape": "wherever these lit groups fit, they lie beside the same cells, and groups "
    "never share a side",
    "one group": "shaded cells side by side are one group, which no wall may cut",
    "no group": "no group can cover any of these lit cells",
    "repeat": "a region has each digit once, and a join over any lit edge would repeat one",
    "too big": "a join over any lit edge would make a piece too big for one region",
    "longer wall": "two pieces with a wall between them are walled wherever they meet",
    "room": "without the cells across the lit edges, walls leave these pieces too little room",
    "group clash": "a join over any lit edge would give a region groups that cannot be its twins",
    "needed digit": "each lit piece lacks a digit that it can only reach over a lit edge",
}

# Once the digits are written, these alternate, an edge or two at a time, so they are merged.
WALL_TECHNIQUES = [
    one for one in TECHNIQUES if one.name in ("repeat", "too big", "longer wall", "room")
]
WALL_SUMMARY = (
    "every digit is written. In turn, wall off what would repeat a digit or overfill a region, "
    "and join what then has no other room"
)


class _Use(NamedTuple):
    technique: Technique[Finder]
    position: Position
    found: Finding


def merged_reason(
    technique: Technique[Finder], position: Position, found: Finding
) -> tuple[Reason, Facts]:
    """The reason and its marks. If the technique finds several, each finding is a case."""
    only_walls_left = technique in WALL_TECHNIQUES and position.placed == position.geometry.cells
    uses = list(
        _uses(WALL_TECHNIQUES if only_walls_left else [technique], _Use(technique, position, found))
    )
    reasons = [reason_for(use.technique.name, use.position, use.found) for use in uses]
    drawn = union(use.found.gives for use in uses)
    if len(uses) == 1:
        return reasons[0], drawn
    cases = (
        replace(
            with_result(reason, then, one.gives),
            pencilled=position.writes((then.known & drawn) | one.gives),
            ways=(),
        )
        for reason, (_, then, one) in zip(reasons, uses, strict=True)
    )
    if all(use.technique is technique for use in uses):
        summary = Description(SUMMARIES[technique.name], union(use.found.subject for use in uses))
    else:
        summary = Description(WALL_SUMMARY)
    reason = to_reason(technique.name, position, summary, uses[0].found.subject)
    return replace(reason, ways=tuple(cases)), drawn


def _uses(techniques: Sequence[Technique[Finder]], first: _Use) -> Iterator[_Use]:
    """Yield this finding, the others in the same position, and then those that they lead to."""
    position, uses = first.position, [first]
    while True:
        known = position.known
        uses += (_Use(one, position, found) for one in techniques for found in one.find(position))
        for use in uses:
            if (gives := use.found.gives & ~known) and not fields_of(gives).shaded:
                known |= gives
                yield use._replace(found=use.found._replace(gives=gives))
        if known == position.known:
            return
        position, uses = with_obvious(position, known), []
