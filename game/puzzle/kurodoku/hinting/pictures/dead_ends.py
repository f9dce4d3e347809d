"""Pictures for the broken rule that ends a what-if."""

from game.puzzle.bits import bits_of, union
from game.puzzle.kurodoku.hinting import wording as say
from game.puzzle.kurodoku.hinting.derivation import CONSISTENCY
from game.puzzle.kurodoku.hinting.faults import shut_out
from game.puzzle.kurodoku.hinting.layouts import false_twins, region_outlines, twin_layouts
from game.puzzle.kurodoku.hinting.lookups import option_places, piece_at
from game.puzzle.kurodoku.hinting.picture import Clause, Picture, Story, Way, pencil
from game.puzzle.kurodoku.hinting.pictures.digits import last_digit, last_place
from game.puzzle.kurodoku.hinting.pictures.twins import blocker_lines, twinless_places, ways_out
from game.puzzle.kurodoku.hinting.sizes import size_faults, size_line, size_proof
from game.puzzle.kurodoku.hinting.summing import summed_up
from game.puzzle.kurodoku.techniques.evidence import WayOut
from game.puzzle.kurodoku.techniques.facts import Contradiction, Finding
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.reach import linked_to
from game.puzzle.kurodoku.techniques.way_out import way_from
from game.puzzle.teaching.evidence import KEYS
from game.puzzle.teaching.phrases import a_digit


def dead_end(technique: str, story: Story, fault: Contradiction) -> Picture:
    cells = fault.cells
    if technique == CONSISTENCY.name and cells.bit_count() == 1 and not story.digits_of(cells):
        return last_digit(story, Finding(0, cells))
    if technique in ("last place", "pointing"):
        reach = cells if technique == "last place" else story.reach(cells)
        digit = next(d for d in story.grid.digits if not story.places[d] & reach)
        if technique == "last place":
            return last_place(story, Finding(0, cells, digits=1 << digit))
        line = Clause("no cell in its reach can hold one", reach, keeps=pencil(story, reach))
        return Picture(f"where can {say.piece(story, cells)} get {a_digit(digit)}?", [line])
    if technique == "group shape":
        return _no_place(story, cells)
    if technique == "way out" and (way := way_from(story, cells)).twins:
        return _shut_gates(story, cells, way)
    if technique in ("twin in reach", "way out", "twins first"):
        return _no_twin(technique, story, cells)
    if technique == "twins":
        ways = twinless_places(story, cells, 0)
        question = f"where can {say.piece(story, cells)} have its twins?"
        return Picture(question, _all_fail(story, ways), ways=ways)
    if technique == "completions":
        ways = list(region_outlines(story, cells, 0))
        question = f"how can {say.piece(story, cells)} become a region?"
        return Picture(question, _all_fail(story, ways), ways=ways)
    return Picture("what breaks?", [Clause(f"look at {say.these(story, cells)}", cells)])


def _all_fail(story: Story, ways: list[Way], opening: str = "every way fails") -> list[Clause]:
    if not ways:
        return [Clause("it has no room")]
    why = summed_up(story, [way.line for way in ways])
    return [
        Clause(f"{opening}: {why.text}", why.causes, lit=union(w.shaded | w.region for w in ways))
    ]


def _no_place(story: Story, patch: CellMask) -> Picture:
    question = f"where can {say.group(story, patch)} lie?"
    counts = story.arrows_at(patch) & story.placed
    sizes = story.digits_of(counts) or story.group_sizes
    lines, ways = size_faults(story, patch, sizes)
    if counts:
        lines.insert(0, Clause(f"its size is given by {say.written(story, counts)}", counts))
    return Picture(question, lines, ways=ways)


def _shut_gates(story: Story, patch: CellMask, way: WayOut) -> Picture:
    """The cells that every path uses cannot share a region, or shut out the rest of the paths."""
    picture = ways_out(story, patch, way, room=len(KEYS) - 1)
    held = way.gates | piece_at(story, patch)
    pieces = {piece_at(story, 1 << cell) for cell in bits_of(held)}
    for within in held, way.paths | union(way.twins):
        if faults := [
            shut_out(story, shut, piece)
            for piece in sorted(pieces)
            if (shut := story.barred(piece) & within & ~story.barred(piece_at(story, patch)))
        ]:
            why = summed_up(story, faults)
            but = why._replace(text=f"but {why.text}", tags={faults[0].causes: faults[0].tag})
            return picture._replace(lines=[*picture.lines, but])
    return picture


def _no_twin(technique: str, story: Story, patch: CellMask) -> Picture:
    piece, places = piece_at(story, patch), option_places(story, story.patches[patch])
    near = union(linked_to(story, place, piece) for place in places)
    bars = story.geometry.flood(near & ~story.shaded | patch, story.unwalled, steps=1) & ~near
    ways = false_twins(story, patch)
    if technique == "twins first":
        ways = [*twin_layouts(story, patch, 0), *ways]
    lines = [size_line(story, patch)._replace(lit=near)]
    lines += blocker_lines(story, patch, near & story.shaded | bars & story.barred(piece))
    lines += (
        _all_fail(story, ways, "every twin in reach fails")
        if ways
        else [Clause("no other way leads to a twin")]
    )
    question = f"where is the twin of {say.group(story, patch)}?"
    return Picture(question, lines, ways=ways + size_proof(story, patch)[1])
