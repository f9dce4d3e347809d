"""Pictures for the techniques about walls and joins."""

from itertools import combinations

from game.puzzle.bits import first, lowest, union
from game.puzzle.kurodoku.hinting import wording as say
from game.puzzle.kurodoku.hinting.layouts import region_outlines
from game.puzzle.kurodoku.hinting.lookups import option_places
from game.puzzle.kurodoku.hinting.picture import (
    Clause,
    Illustrator,
    Picture,
    Story,
    combined,
    pencil,
)
from game.puzzle.kurodoku.hinting.pictures.digits import kept_out
from game.puzzle.kurodoku.hinting.pictures.groups import fitting_ways
from game.puzzle.kurodoku.hinting.rivals import all_agree, shared_cells
from game.puzzle.kurodoku.hinting.sizes import role_lines, size_line
from game.puzzle.kurodoku.techniques.facts import Finding
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.regions import JoinConflict, clash
from game.puzzle.teaching.phrases import a_digit, counted, one_of
from game.puzzle.teaching.wording import varying


def _can_join(story: Story, found: Finding) -> str:
    both = f"{story.piece_name(found.subject)} join {story.piece_name(found.others)}"
    return f"can {varying('these be one region', both)}?"


def _repeat(story: Story, found: Finding) -> Picture:
    piece = found.subject
    repeats = found.others & ~story.places_of(story.unwritten(piece))
    cells = union(  # one of each piece, with a written digit if there is one
        lowest(other & repeats & story.placed or other & repeats)
        for other in story.partition.next_to[piece]
    )
    digits = story.digits_of(cells)
    has = say.digits_named(digits)
    again = (
        f"a join would bring in {one_of(digits)} again{say.aside(f', from {story.names(cells)}')}"
    )
    lines = [
        Clause(f"it already has {has}", piece & story.placed & story.places_of(digits)),
        Clause(again, found.others, keeps=pencil(story, cells)),
    ]
    return Picture(f"where can {say.piece(story, piece)} not grow?", lines, piece)


def _too_big(story: Story, found: Finding) -> Picture:
    lines = [
        Clause(
            f"{say.piece(story, cells)} has {say.number(cells.bit_count(), 'cell')}",
            cells,
            tags={cells: counted(cells.bit_count(), "cell")},
        )
        for cells in sorted((found.subject, found.others), key=int.bit_count, reverse=True)
    ]
    lines.append(Clause(f"a region has only {say.number(story.size, 'cell')}"))
    return Picture(_can_join(story, found), lines)


def _longer_wall(story: Story, found: Finding) -> Picture:
    walls = story.geometry.between(found.subject, found.others) & story.walls
    ends = say.aside(f" between {story.names(story.geometry.ends(lowest(walls)))}")
    lines = [
        Clause(f"{say.piece(story, found.subject)} is all in one region", found.subject),
        Clause(
            f"a wall{ends} puts {say.piece(story, found.others)} in another",
            found.others,
            walls,
        ),
    ]
    return Picture(_can_join(story, found), lines)


def room_without(position: Position, found: Finding) -> CellMask:
    """The cells that a piece can reach without taking its one way out."""
    return position.geometry.flood(found.subject, position.unwalled, ~found.others)


def _room(story: Story, found: Finding) -> Picture:
    room = room_without(story, found)
    count = say.number(room.bit_count(), "cell")
    walls, other = story.geometry.outline(room) & story.walls, say.piece(story, found.others)
    lines = [
        Clause(f"walls shut in {count}, but for one way out", edges=walls, lit=room),
        Clause(f"that way leads through {other}", found.others),
    ]
    question = (
        f"how can {say.piece(story, found.subject)} grow to {say.number(story.size, 'cell')}?"
    )
    return Picture(question, lines, room)


def _group_clash(story: Story, found: Finding) -> Picture:
    both, catalogue = found.subject | found.others, story.catalogue
    patches = {patch: options for patch, options in story.patches.items() if patch & both}
    fault, question = clash(catalogue, list(patches.values())), _can_join(story, found)
    if fault is JoinConflict.THIRD:
        starts = say.aside(f" at {story.names(union(map(lowest, patches)))}")
        lines = [
            Clause(f"the shading{starts} makes three groups or more", union(patches)),
            Clause("a region has only two"),
        ]
        return Picture(question, lines, both)
    pair = next(
        two for two in combinations(patches, 2) if clash(catalogue, [patches[p] for p in two])
    )
    lines = [
        size_line(story, one, say.group(story, one))._replace(causes=one, lit=story.arrows_at(one))
        for one in pair
    ]
    rule = "twins have the same size and shape"
    if fault is JoinConflict.ROLE:
        rule = "one twin is a renban, and the other a whisper"
        lines = [
            line._replace(causes=one)
            for one in pair
            for line in role_lines(story, patches[one], say.group(story, one))
        ] or lines
    places = [place for one in pair for place in option_places(story, patches[one])]
    ways = fitting_ways(places) if len(places) > len(pair) else []
    return Picture(question, [*lines, Clause(rule)], both, ways=ways)


def _needed_digit(story: Story, found: Finding) -> Picture:
    digit, reach = first(found.digits), story.reach(found.subject, without=found.others)
    side = varying("no cell on its own side", f"none of {story.names(reach)}")
    out = kept_out(story, digit, reach)
    none = combined(f"{side} can hold {a_digit(digit)}", out)
    lines = [
        none._replace(
            causes=none.causes or found.subject,
            lit=reach,
            tags={**none.tags, found.subject: f"needs {digit}"},
        ),
        Clause(f"its only way to one is through {say.piece(story, found.others)}", found.others),
    ]
    question = f"where can {say.piece(story, found.subject)} get its {digit}?"
    return Picture(question, lines, found.subject)


def _completions(story: Story, found: Finding) -> Picture:
    ways = sorted(region_outlines(story, found.subject, found.gives), key=lambda way: way.fails)
    need = Clause(
        f"it needs {say.number(story.size, 'cell')}, every digit and two twins", found.subject
    )
    question = f"how can {say.piece(story, found.subject)} become a region?"
    return Picture(question, [need, *all_agree(story, ways, "outline")], shared_cells(ways), ways)


ILLUSTRATORS: dict[str, Illustrator] = {
    "repeat": _repeat,
    "too big": _too_big,
    "longer wall": _longer_wall,
    "room": _room,
    "group clash": _group_clash,
    "needed digit": _needed_digit,
    "completions": _completions,
}
