"""Pictures for the techniques about one shaded group."""

from game.puzzle.bits import bits_of, first, lowest, mask_of, union
from game.puzzle.grid import Cell, Digits, digit_set
from game.puzzle.kurodoku.hinting import wording as say
from game.puzzle.kurodoku.hinting.faults import (
    digit_faults,
    failing_way,
    is_closed,
    lost_places,
)
from game.puzzle.kurodoku.hinting.lookups import fillable_role, option_places, patch_at, sole_role
from game.puzzle.kurodoku.hinting.misfits import misfit
from game.puzzle.kurodoku.hinting.picture import (
    MAX_OUTLINED,
    Clause,
    Illustrator,
    Picture,
    Story,
    Way,
    at_most,
    grouped,
    pencil,
)
from game.puzzle.kurodoku.hinting.results import lost_sizes, struck_digits
from game.puzzle.kurodoku.hinting.sizes import (
    other_places,
    role_lines,
    size_faults,
    size_proof,
)
from game.puzzle.kurodoku.hinting.summing import summed_up, why_all_fail
from game.puzzle.kurodoku.techniques.evidence import SharedCount
from game.puzzle.kurodoku.techniques.facts import Finding, facts, fields_of, striking
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.options import Option, Options
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.teaching.phrases import in_words, one_of
from game.puzzle.teaching.wording import in_full

MAX_CLOSED = 3  # near misses that are shown even if walls or shading plainly close them
MAX_APART = 12  # overlapping places that the board draws side by side


def fitting_ways(places: list[CellMask], text: str = "the group could lie here") -> list[Way]:
    return [Way(Clause(text), place, family=place.bit_count()) for place in places]


def _arrow(story: Story, found: Finding) -> Picture:
    arrows = say.aside(f" in {story.names(found.subject)}")
    line = Clause("an arrow always points at a shaded cell", lit=found.subject)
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
    cell, patch = first(found.subject), patch_at(story, found.others)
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
    places = option_places(story, fields_of(found.gives).dropped & story.live)
    arrows = f"both arrows{say.aside(f' ({story.names(found.subject)})')}"
    patch, sizes = lost_sizes(story, found.gives)
    lines = [
        Clause(
            f"{arrows} would count it, with the same digit",
            found.subject,
            places=tuple(places[:1]),
            tags={patch: f"size: not {say.in_runs(sizes)}"} if sizes else {},
        ),
        Clause(f"{say.unit(story, unit)} cannot have a digit twice"),
    ]
    fault = Clause("both arrows would have the same digit", found.subject)
    others, lost = other_places(story, found.gives)
    ways = [Way(fault, place, fails=True) for place in places] + lost
    return Picture(f"can one group cover {story.names(found.others)}?", lines + others, unit, ways)


def _group_shape(story: Story, found: Finding) -> Picture:
    patch, new, geometry = found.subject, fields_of(found.gives), story.geometry
    places = option_places(story, story.patches[patch])
    lines, ways = size_proof(story, patch)
    sizes = {place.bit_count() for place in places}
    misses = [
        failing_way(story, place)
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
    if misses:
        why = why_all_fail(story, misses)
        elsewhere = f"; elsewhere {why.text}"
        if lines[1:]:  # the card is full, and its small pictures show these
            left = Clause(left.text + say.aside(in_full(elsewhere)))
        else:
            left = why._replace(text=left.text + elsewhere)
    around = geometry.rim(union(places)) & story.unshaded
    left = left._replace(ghosts=places, lit=left.lit | around)
    lines = [line._replace(places=()) for line in (*lines, left)]
    if new.unshaded:
        text = "no other group may touch it"
        if places[1:]:
            text = f"wherever it lies, it borders {say.these(story, new.unshaded)}"
        lines.append(Clause(text, crossed=facts(shaded=new.unshaded)))
    ways = [*(fitting_ways(places) if len(places) > 1 else ()), *misses, *ways]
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
    ways = [failing_way(story, place) for place in lost_places(story, found.subject)]
    why = why_all_fail(story, ways)
    line = why._replace(
        text=f"wherever its group lay, {why.text}", crossed=facts(shaded=found.subject)
    )
    return Picture(f"can {story.names(found.subject)} be shaded?", [line], ways=ways)


def _group_fit(story: Story, found: Finding) -> Picture:
    dropped, subject = fields_of(found.gives).dropped & story.live, found.subject
    faults = {option: misfit(story, option) for option in story.catalogue.each(dropped)}
    places, role = option_places(story, dropped), sole_role(story, dropped)
    is_many, lines = len(places) > MAX_OUTLINED, []
    overlap = sum(map(int.bit_count, places)) > union(places).bit_count()
    is_apart = overlap and len(places) <= MAX_APART
    drawn = {subject} if places == [subject] else set()
    # A line for each knot of cells that stops a role, or else for each role.
    for some in grouped(faults, lambda one: (one.role, (is_many or role) and faults[one].causes)):
        prefix = "" if role else f"as {say.ROLES[some[0].role]}: "
        alike = grouped(map(faults.__getitem__, some), lambda fault: fault.tag)
        tags = {union(fault.causes for fault in same): prefix + same[0].tag for same in alike}
        line = summed_up(story, [faults[option] for option in some])
        line, masks = line._replace(lit=union(places), tags=tags), {one.mask for one in some}
        if is_apart:
            lines.append(line._replace(shapes=tuple(sorted(masks))))
            continue
        # Many outlines would make one blot, so then the knot is crossed for them.
        crossed = {line.causes} if is_many else masks - drawn
        drawn |= crossed
        lines.append(line._replace(places=tuple(sorted(crossed))))
    asked = [say.ROLES[role]] if role else []
    if is_many or is_apart:  # else a knot would be taken for a whole place
        asked.insert(0, f"{say.in_runs(digit_set(map(int.bit_count, places)))} cells")
    if asked:
        spot = union(places)
        if not is_apart or spot in lines[0].tags:  # a knot may be all of it, with its own tag
            spot = lowest(subject & spot)
        tags = {spot: f"{': '.join(asked)}?"}
        lines[0] = lines[0]._replace(tags={**tags, **lines[0].tags})
    ways = [
        Way(at_most(1, [faults[option] for option in some])[0], some[0].mask, fails=True)
        for some in grouped(faults, lambda option: option.mask)
    ]
    return Picture(_fit_question(story, subject, dropped), lines, subject, ways if ways[1:] else ())


def _fit_question(story: Story, subject: CellMask, dropped: Options) -> str:
    if subject not in story.patches:
        return f"where can {say.piece(story, subject)} have its renban and whisper?"
    group, places = say.group(story, subject), option_places(story, dropped)
    if places == option_places(story, story.patches[subject]):
        return f"can {group} be a renban or a whisper?"
    return f"can {group} lie {say.lying(story, places)}{say.as_role(story, dropped)}?"


def _group_digits(story: Story, found: Finding) -> Picture:
    patch, options = found.subject, story.patches[found.subject]
    cells = found.others | mask_of(struck_digits(story, found.gives)) & patch
    places, role = option_places(story, options), fillable_role(story, options)
    each = story.catalogue.each(story.fillable(options) or options)
    freed = cells if fields_of(found.gives).placed else 0  # then account for every other digit
    suited = _suited(story, each, cells, freed)
    spread = places[0] if len(places) == 1 else patch
    rule = f"a {say.with_rule(story, role)}" if role else "a renban or whisper"
    others, idle = spread & ~cells, 0
    for other in bits_of(0 if places[1:] else others):  # leave out those that make no difference
        more = idle | 1 << other
        if more != others and _suited(story, each, cells, freed | more) == suited:
            idle = more
    others &= ~idle
    context = f"with {say.held(story, others)}" if others and not places[1:] else "however it lies"
    asked = {c: story.grid.all_digits if freed else story.candidates[c] for c in suited}
    verb = "allows" if freed else "leaves"
    allows = Clause(
        f"{context}, {rule} {verb} only {one_of(union(suited.values()))}",
        others or cells,
        crossed=union(striking(asked[c] & ~some, 1 << c) for c, some in suited.items()),
        keeps=pencil(story, spread & ~idle),
        ghosts=places if places[1:] else (),
        lit=story.arrows_at(patch) & story.placed,  # they give its size
    )
    cell = first(found.others)
    seen = at_most(1, [*digit_faults(story, cell, suited[cell] & ~found.digits)])
    lines = [*role_lines(story, options), allows, *seen]
    ways = [_filled(story, one, cell) for one in each] if len(each) > 1 else []
    return Picture(f"which digits suit {story.names(cells)}?", lines, patch, ways)


def _suited(
    story: Story, options: list[Option], cells: CellMask, freed: CellMask
) -> dict[Cell, Digits]:
    """The digits that a group allows these cells, if the freed ones could hold any digit."""
    position = Position(story.puzzle, story.known & ~striking(story.grid.all_digits, freed))
    return {
        cell: union(position.usable(one)[one.cells.index(cell)] for one in options)
        for cell in bits_of(cells)
    }


def _filled(story: Story, option: Option, cell: Cell) -> Way:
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
