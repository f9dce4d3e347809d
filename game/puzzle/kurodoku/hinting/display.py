"""Builds Reasons, which the card and the board show, from the techniques' pictures."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from functools import reduce
from itertools import chain
from operator import and_

from game.puzzle.bits import bits_of, first, lowest, union
from game.puzzle.grid import Cell, Edge
from game.puzzle.kurodoku.hinting.lookups import option_places
from game.puzzle.kurodoku.hinting.picture import (
    Clause,
    Picture,
    Story,
    Way,
    at_most,
    combined,
    grouped,
)
from game.puzzle.kurodoku.hinting.pictures.table import ILLUSTRATORS
from game.puzzle.kurodoku.hinting.results import result, struck_digits
from game.puzzle.kurodoku.techniques.facts import Facts, Finding, facts, fields_of, marks_in
from game.puzzle.kurodoku.techniques.geometry import DIGIT_BITS, CellMask, EdgeMask
from game.puzzle.kurodoku.techniques.position import FEW_WAYS, Position
from game.puzzle.layers import Layer
from game.puzzle.model import Move, Write
from game.puzzle.teaching.evidence import KEYS, Evidence, Point, Tag
from game.puzzle.teaching.hints import Reason, pictured
from game.puzzle.teaching.phrases import in_words
from game.puzzle.teaching.wording import in_brief

# What ways must share to be one small picture, from most to least.
_LIKENESSES: tuple[Callable[[Way], Hashable], ...] = (
    lambda way: (in_brief(way.line.text), way.family, way.line.causes, way.line.edges),
    lambda way: (in_brief(way.line.text), lowest(way.line.causes) if way.region else way.family),
    lambda way: in_brief(way.line.text),
)


def reason_for(technique: str, story: Story, found: Finding, is_hint: bool = False) -> Reason:
    """The Reason for a finding. A hint's text leaves out its answer, which is its conclusion."""
    picture = ILLUSTRATORS[technique](story, found)
    return answered(technique, story, picture, found, is_hint)


def answered(
    technique: str, position: Position, picture: Picture, found: Finding, is_hint: bool = False
) -> Reason:
    """The Reason for a picture whose answer is what the finding gives."""
    gives = found.gives if fields_of(found.gives).placed else found.gives & ~position.known
    *lines, last = picture.lines
    struck = 0 if fields_of(gives).placed else facts(struck=fields_of(gives).struck)
    if left := struck & ~union(line.crossed for line in picture.lines):
        last = last._replace(crossed=last.crossed | left, causes=last.causes or found.subject)
    picture = picture._replace(lines=[*lines, _with_lost_place(position, picture, last, gives)])
    answer = f"So {result(position, gives)}."
    reason = to_reason(technique, position, picture, answer, position.writes(gives), is_hint)
    about, about_cell = _place_of(position, found.subject)
    removes = {} if is_hint else struck_digits(position, gives)
    return replace(reason, about=about, about_cell=about_cell, removes=removes)


def _with_lost_place(position: Position, picture: Picture, line: Clause, gives: Facts) -> Clause:
    """Draw the one place that a step is about, if no line does: the answer says "this place"."""
    dropped, drawn = fields_of(gives).dropped & position.live, combined("", picture.lines)
    lost = option_places(position, dropped)
    if len(lost) != 1 or lost[0] in (*drawn.places, *drawn.ghosts, *position.patches):
        return line
    if position.catalogue.lying_on(lost[0]) & position.live & ~dropped:  # it loses only a role
        return line._replace(ghosts=(*line.ghosts, *lost))
    return line._replace(places=(*line.places, *lost))


def to_reason(
    technique: str,
    position: Position,
    picture: Picture,
    answer: str,
    found: Move = (),
    is_hint: bool = False,
) -> Reason:
    lines = [*_tagged_once(at_most(len(KEYS), picture.lines))]
    marks = combined("", lines)
    ways = list(picture.ways)
    if len(ways) == 1 and not ways[0].region and ways[0].shaded in (*marks.places, *marks.ghosts):
        ways = []  # the board shows it already
    evidence = Evidence(
        question=picture.question,
        points=tuple(_point(position, line) for line in lines),
        answer=answer,
        frame=cells_of(picture.frame),
        found=found,
    )
    crossed = fields_of(marks.crossed).struck
    ends = (cell for m in found if m.layer.on_edges for cell in position.grid.edges[m.place])
    reason = Reason(
        technique=technique,
        cells=cells_of(marks.lit | position.geometry.ends(marks.edges)).union(ends),
        keeps={cell: some & ~(crossed >> DIGIT_BITS * cell) for cell, some in marks.keeps.items()},
        ways=tuple(_small_picture(position, some) for some in _sharing_pictures(ways)),
    )
    return pictured(reason, evidence, with_answer=not is_hint)


def with_evidence(reason: Reason, **changes: object) -> Reason:
    """The reason with more in its picture."""
    assert reason.evidence
    evidence = replace(reason.evidence, **changes)  # type: ignore[arg-type]
    return replace(reason, evidence=evidence, cells=reason.cells | evidence.cells)


def with_pencilled(marks: Move, way: Reason) -> Reason:
    """The way, and those inside it, with these marks pencilled under their own."""
    inside = tuple(with_pencilled(marks, one) for one in way.ways)
    return replace(way, pencilled=marks + way.pencilled, ways=inside)


def cells_of(cells: CellMask) -> frozenset[Cell]:
    return frozenset(bits_of(cells))


def _tagged_once(lines: list[Clause]) -> Iterator[Clause]:
    """The lines, without the tags that an earlier one has written on the same cells."""
    written: set[tuple[CellMask, str]] = set()
    for line in lines:
        yield line._replace(tags=dict(tag for tag in line.tags.items() if tag not in written))
        written.update(line.tags.items())


def _point(position: Position, line: Clause) -> Point:
    struck = fields_of(line.crossed).struck
    digits = (Write(Layer.DIGITS, *divmod(bit, DIGIT_BITS)) for bit in bits_of(struck))
    crossed = (*digits, *position.writes(marks_in(line.crossed)))
    return Point(
        f"{line.text}.",
        cells_of(line.causes),
        _edges(position, line.edges),
        crossed,
        line.ties,
        places=tuple(map(cells_of, line.places)),
        shapes=tuple(map(cells_of, line.shapes)),
        ghosts=tuple(map(cells_of, line.ghosts)),
        tags=tuple(Tag(cells_of(cells), tag) for cells, tag in line.tags.items() if cells and tag),
    )


def _sharing_pictures(ways: list[Way]) -> list[list[Way]]:
    """The ways, one to a picture if a card has room. Else like ones share one, failures first."""
    fitting, failing = ([[way] for way in ways if way.fails == fails] for fails in (False, True))
    for groups in failing, fitting:
        for likeness in _LIKENESSES:
            if len(fitting) + len(failing) > FEW_WAYS and (
                groups is failing or len(groups) > FEW_WAYS
            ):
                groups[:] = grouped(chain(*groups), likeness)
    return fitting + failing


def _small_picture(position: Position, ways: list[Way]) -> Reason:
    """The picture for one way, or for several, which then each have their own inside it.

    Outlines that fail would make one blot together, so only the first is drawn.
    """
    one, count = ways[0], in_words(len(ways))
    drawn = [one] if one.fails and one.region else ways
    if not ways[1:]:
        answer = "So this way fails." if one.fails else "This is one of the ways."
    elif not one.fails:
        answer = f"These are {count} of the ways."
    elif one.region:
        answer = f"So this way fails, as do all {count} here."
    else:
        answer = f"So all {count} of these fail."
    spread = union(way.shaded | way.region for way in drawn)
    shaded = reduce(and_, (way.shaded for way in drawn))
    walls = reduce(and_, (position.geometry.outline(way.region) for way in drawn))
    line = combined(one.line.text, [way.line for way in drawn])
    places = [*dict.fromkeys(way.shaded for way in drawn if way.shaded)]
    tagged = (line.causes or one.region) if one.region else spread
    tag = line.tags.get(tagged, line.tag) if one.region else line.tag
    line = line._replace(lit=line.lit | spread, ghosts=places, tags={tagged: tag})
    picture = Picture("", [line], union(way.region for way in drawn))
    reason = replace(
        to_reason("", position, picture, answer),
        text=answer,
        pencilled=position.writes(facts(shaded=shaded, walls=walls) & ~position.known),
        ways=tuple(_small_picture(position, [way]) for way in ways) if ways[1:] else (),
    )
    return with_evidence(reason, dead_end=cells_of(one.region or spread)) if one.fails else reason


def _place_of(position: Position, subject: CellMask) -> tuple[str, Cell | None]:
    """Where a gentle hint points, in words, and the cell that those words name."""
    if subject in position.geometry.lines.values():
        return position.unit_name(subject), None
    if subject in position.partition.joined:
        return position.piece_name(subject), first(subject)
    return position.names(lowest(subject)), first(subject)


def _edges(position: Position, edges: EdgeMask) -> frozenset[Edge]:
    return frozenset(map(position.geometry.edge_bits.index, bits_of(edges)))
