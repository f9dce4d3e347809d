"""Pictures for the techniques about one shaded group."""

from game.puzzle.bits import first, union
from game.puzzle.kurodoku.hinting import wording as say
from game.puzzle.kurodoku.hinting.faults import (
    digit_faults,
    failing,
    is_closed,
    lost_places,
    unfillable,
)
from game.puzzle.kurodoku.hinting.picture import (
    Clause,
    Illustrator,
    Picture,
    Story,
    Way,
    at_most,
    combined,
    pencil,
    why_all_fail,
)
from game.puzzle.kurodoku.hinting.sizes import role_lines, size_faults, size_proof, sole_role_of
from game.puzzle.kurodoku.techniques.evidence import SharedCount
from game.puzzle.kurodoku.techniques.facts import Finding, facts, fields_of, striking
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.options import Option
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.teaching.phrases import in_words, one_of
from game.puzzle.teaching.wording import in_brief, in_full, varying

MAX_SIZE_LINES = 2
ONE_ROW = 60  # characters in a row of the smallest card
MAX_CLOSED = 3  # near misses that are shown even if walls or shading plainly close them


def possible(places: list[CellMask], text: str = "the group could lie here") -> list[Way]:
    return [Way(Clause(text), place, family=place.bit_count()) for place in places]


def _arrow(story: Story, found: Finding) -> Picture:
    arrows = say.aside(f" in {story.names(found.subject)}")
    line = Clause("an arrow always points at a shaded cell", found.subject)
    return Picture(f"what do the arrows{arrows} show?", [line])


def _across_wall(story: Story, found: Finding) -> Picture:
    beyond = fields_of(found.gives).unshaded
    walls = story.geometry.between(found.subject, beyond) & story.walls
    lines = [
        Clause(f"{say.group(story, found.subject)} cannot cross the wall", found.subject, walls),
        Clause("another group there would share a side with it", crossed=facts(shaded=beyond)),
    ]
    return Picture("can the other side of the wall be shaded?", lines)


def _arrow_digit(story: Story, found: Finding) -> Picture:
    cell, patch = first(found.subject), say.patch_at(story, found.others)
    wrong = story.candidates[cell] & ~story.after(found.gives).candidates[cell]
    if fields_of(found.gives).placed:  # then account for every other size
        wrong = story.group_sizes & ~found.digits
    lines, ways = size_faults(story, patch, wrong)
    if patch.bit_count() == story.largest_group:
        text = f"it has {say.number(patch.bit_count(), 'cell')}, and no twins can be larger"
        lines = [Clause(text, patch, crossed=striking(wrong, found.subject))]
    counted = say.group(story, found.others, "the group")
    question = f"how large is {counted} that {story.names(found.subject)} counts?"
    return Picture(question, lines, patch, ways=ways)


def _shared_count(story: Story, found: Finding) -> Picture:
    assert isinstance(found.evidence, SharedCount)
    unit = found.evidence.unit
    places = say.places_of(story, fields_of(found.gives).dropped & story.live)
    arrows = f"both arrows{say.aside(f' ({story.names(found.subject)})')}"
    lines = [
        Clause(
            f"{arrows} would count it, with the same digit", found.subject, places=tuple(places[:1])
        ),
        Clause(f"{say.unit(story, unit)} cannot have a digit twice"),
    ]
    fault = Clause("both arrows would have the same digit", found.subject)
    ways = [Way(fault, place, fails=True) for place in places]
    return Picture(f"can one group cover {story.names(found.others)}?", lines, unit, ways=ways)


def _group_shape(story: Story, found: Finding) -> Picture:
    patch, new, geometry = found.subject, fields_of(found.gives), story.geometry
    places = say.places_of(story, story.patches[patch])
    lines, ways = size_proof(story, patch)
    sizes = {place.bit_count() for place in places}
    misses = [
        failing(story, place)
        for place in lost_places(story, patch)
        if place.bit_count() in sizes
        if new.shaded & ~place or new.unshaded & ~geometry.rim(place)
    ]
    if places == [patch]:
        left = Clause("it is complete")
    elif len(places) == 1:
        left = Clause(f"one place is left for it{say.places_listed(story, places)}")
    else:
        text = f"{in_words(len(places))} places are left{say.places_listed(story, places)}"
        if new.shaded:
            text += f", and all cover {story.names(new.shaded)}"
        left = Clause(text)
    if len(places) > 1 or len(misses) > MAX_CLOSED:
        misses = [way for way in misses if not is_closed(story, way.shaded)]
    if len(lines) > MAX_SIZE_LINES or sum(len(in_brief(one.text)) > ONE_ROW for one in lines) > 1:
        others = in_full("; ".join(line.text for line in lines))
        size = f"it has {say.sizes_named(story, story.patches[patch])}"
        lines = [combined(varying(f"{size}: no other size fits", others), lines)]
    if misses:
        why = why_all_fail(story, misses)
        text = f"{left.text}; elsewhere {why.text}"
        has_room = len(in_brief(text)) <= ONE_ROW or len(lines) < MAX_SIZE_LINES
        left = (
            why._replace(text=text)
            if has_room
            else Clause(varying(in_brief(left.text), in_full(text)))
        )
    lines = [line._replace(places=()) for line in (*lines, left._replace(ghosts=places))]
    if new.unshaded:
        where = varying("at a cross", f"in {story.names(new.unshaded, 'or')}")
        text = f"another group {where} would touch it{', wherever it lies' * bool(places[1:])}"
        lines.append(Clause(text, crossed=facts(shaded=new.unshaded)))
    ways = [*(possible(places) if len(places) > 1 else ()), *misses, *ways]
    return Picture(f"where can {say.group(story, patch)} lie?", lines, patch, ways)


def _one_group(story: Story, found: Finding) -> Picture:
    lines = [
        Clause(
            f"{say.these(story, found.subject)} are shaded side by side: one group", found.subject
        ),
        Clause("a group lies in one region"),
    ]
    return Picture("can a wall cut this shading?", lines)


def _no_group(story: Story, found: Finding) -> Picture:
    ways = [failing(story, place) for place in lost_places(story, found.subject)]
    why = why_all_fail(story, ways)
    line = why._replace(
        text=f"wherever its group lay, {why.text}", crossed=facts(shaded=found.subject)
    )
    return Picture(f"can {story.names(found.subject)} be shaded?", [line], ways=ways)


def _group_fit(story: Story, found: Finding) -> Picture:
    wrong = story.catalogue.each(fields_of(found.gives).dropped & story.live)
    ways = [Way(unfillable(story, one), one.mask, fails=True, family=one.role) for one in wrong]
    spread = union(one.mask for one in wrong)
    lines = []
    for role, name in say.ROLES.items():
        if places := [one.mask for one in wrong if one.role == role]:
            digits = say.held(story, union(places))
            where = f"in {say.number(len(places), 'place')}, " if places[1:] else ""
            text = f"{where}no {name} ({say.role_rule(story, role)}) fits {digits}"
            lines.append(Clause(text, union(places), keeps=pencil(story, spread)))
    subject = found.subject
    if subject in story.patches:
        question = f"can {say.group(story, subject)} be a renban or a whisper?"
    else:
        question = f"where can {say.piece(story, subject)} have its renban and whisper?"
    frame = 0 if subject in story.patches else subject
    return Picture(question, lines, frame, ways=ways if len(ways) > len(lines) else ())


def _group_digits(story: Story, found: Finding) -> Picture:
    patch, cell = found.subject, first(found.others)
    options = story.patches[patch]
    places, role = say.places_of(story, options), sole_role_of(story, options)
    each = story.catalogue.each(story.fillable(options) or options)
    # The digits that the group would allow if the cell had every candidate.
    freed = Position(story.puzzle, story.known & ~striking(story.grid.all_digits, 1 << cell))
    suited = union(freed.usable(one)[one.cells.index(cell)] for one in each)
    if not fields_of(found.gives).placed:
        suited = found.digits
    spread = places[0] if len(places) == 1 else patch
    rule = f"a {say.ROLES[role]} ({say.role_rule(story, role)})" if role else "a renban or whisper"
    others = spread & ~found.others
    context = f"with {say.held(story, others)}" if others and not places[1:] else "however it lies"
    allows = Clause(
        f"{context}, {rule} allows {one_of(suited)}",
        others or found.others,
        crossed=striking(story.candidates[cell] & ~suited, found.others),
        keeps=pencil(story, spread),
        ghosts=places if places[1:] else (),
    )
    seen = at_most(1, [*digit_faults(story, cell, suited & ~found.digits)])
    lines = [*role_lines(story, options), allows, *seen]
    ways = [_filled(story, one, cell) for one in each] if len(each) > 1 else []
    question = f"what can {story.names(found.others)} be, in its group?"
    return Picture(question, lines, patch, ways)


def _filled(story: Story, option: Option, cell: int) -> Way:
    """An option, with the digits that it could use."""
    usable = dict(zip(option.cells, story.usable(option), strict=True))
    role = f"as a {say.ROLES[option.role]}" if option.sides else "alone"
    keeps = {other: usable[other] for other in pencil(story, option.mask)}
    text = f"{role}, it allows {one_of(usable[cell])}" if usable[cell] else f"{role}, it fails"
    return Way(Clause(text, 1 << cell, keeps=keeps), option.mask, fails=not usable[cell])


ILLUSTRATORS: dict[str, Illustrator] = {
    "arrow": _arrow,
    "across a wall": _across_wall,
    "arrow digit": _arrow_digit,
    "shared count": _shared_count,
    "group shape": _group_shape,
    "one group": _one_group,
    "no group": _no_group,
    "group fit": _group_fit,
    "group digits": _group_digits,
}
