"""Why a cell cannot hold a digit, a group cannot lie in a place, or a place cannot be its twin."""

from collections.abc import Iterator
from functools import reduce
from operator import and_

from game.puzzle.bits import bits_of, first, lowest, mask_of
from game.puzzle.grid import Cell, Digits, digits_in
from game.puzzle.kurodoku.hinting import wording as say
from game.puzzle.kurodoku.hinting.lookups import option_places, patch_at, piece_at
from game.puzzle.kurodoku.hinting.misfits import unfillable
from game.puzzle.kurodoku.hinting.picture import (
    Clause,
    Story,
    Way,
    combined,
    grouped,
    pencil,
    would,
)
from game.puzzle.kurodoku.hinting.summing import ROOM, summed_up
from game.puzzle.kurodoku.techniques.facts import facts, striking
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.options import Option, Options
from game.puzzle.kurodoku.techniques.reach import in_reach, linked_to, twins_of
from game.puzzle.teaching.evidence import Tie
from game.puzzle.teaching.phrases import a_digit, listed
from game.puzzle.teaching.wording import varying

MAX_TIES = 2  # of one line: more arrows would hide the cells
BLOCKED = "meet a wall or shading"
# How a later card recalls what a technique has ruled out, with a tag for the board.
STRUCK_BY = {
    "arrow digit": ("its group cannot have that size", "wrong size"),
    "group digits": ("its group cannot use it", "bad digits"),
    "pointing": ("a region needs it elsewhere", "has {}"),
    "claiming": ("a line needs it elsewhere", "has {}"),
    "naked set": ("other cells use it up", "has {}"),
    "hidden set": ("other digits need the cell", "has {}"),
    "either twin": ("it counts a twin of another size", "its twin"),
    "twins first": ("no layout of the region allows it", "in twins"),
    "completions": ("no outline of the region allows it", "no outline"),
    "what if": ("supposing so broke a rule", "dead end"),
}
DROPPED_BY = {
    "shared count": ("make two arrows equal", "repeats"),
    "group fit": ("be neither renban nor whisper", "bad digits"),
    "twin shape": ("not match its twin", "no match"),
    "two groups": ("be a third group", "3rd group"),
    "twins": ("have no twin in its region", "no twin"),
    "twin in reach": ("have no twin", "no twin"),
    "twins first": ("have no region round it", "no region"),
    "completions": ("fit no outline of its region", "no region"),
}


def digit_faults(story: Story, cell: Cell, digits: Digits) -> Iterator[Clause]:
    """Why a cell has none of these digits. The line or region that holds most of them is first."""
    own, piece = 1 << cell, story.partition.piece_at[cell]
    if story.arrows_at(-1) & own and digits & ~story.group_sizes:
        yield arrow_limit(story, own)
        digits &= story.group_sizes
    units = {line.name: mask_of(line.cells) for line in story.grid.lines_of(cell)}
    units[say.piece(story, piece, "its")] = piece
    while units:
        holders = {n: u & story.placed & story.places_of(digits) & ~own for n, u in units.items()}
        name = max(holders, key=lambda name: holders[name].bit_count())
        if not (causes := holders[name]):
            break
        seen = story.digits_of(causes)
        has = say.digits_named(seen)
        ties = tuple(Tie(c, cell) for c in bits_of(causes) if causes.bit_count() <= MAX_TIES)
        yield Clause(f"{name} already has {has}", causes, crossed=striking(seen, own), ties=ties)
        digits &= ~seen
    recalled = {digit: struck_before(story, cell, digit) for digit in digits_in(digits)}
    for some in grouped(recalled, lambda digit: recalled[digit].text):
        lines = [recalled[digit] for digit in some]
        yield combined(f"not {listed(some, 'or')}: {lines[0].text}", lines)


def arrow_limit(story: Story, cells: CellMask) -> Clause:
    return Clause(f"an arrow counts at most {say.number(story.largest_group, 'cell')}", cells)


def struck_before(story: Story, cell: Cell, digit: int) -> Clause:
    """Recall the step that struck a candidate, and ring what it was about."""
    fact = striking(1 << digit, 1 << cell)
    name, found = story.source(fact)
    holds = name in ("pointing", "claiming", "naked set", "hidden set")
    cause = (found.others if holds else found.subject) or 1 << cell
    text, tag = STRUCK_BY.get(name, ("it fails", "fails"))
    tags = {cause: tag.format(say.in_runs(found.digits))}
    twins = piece_at(story, cause) & story.shaded if name == "twins first" else 0
    return Clause(text + story.as_we_saw, cause, crossed=fact, lit=twins, tags=tags)


def lost_places(story: Story, cell: CellMask) -> list[CellMask]:
    """The places for the group over a cell that are ruled out, and not just by unshaded cells."""
    catalogue, patch = story.catalogue, patch_at(story, cell)
    options = catalogue.covering[first(cell)] & ~catalogue.meeting(story.unshaded)
    left = set(option_places(story, options & story.live))
    lost = option_places(story, options & ~story.live)
    return [place for place in lost if place not in left and not patch & ~place]


def failing_way(story: Story, place: CellMask) -> Way:
    return Way(place_fault(story, place), place, fails=True, family=place.bit_count())


def is_closed(story: Story, place: CellMask) -> bool:
    """Whether a wall or other shading rules a place out at a glance."""
    geometry = story.geometry
    return bool(geometry.inner(place) & story.walls or geometry.rim(place) & story.shaded)


def place_fault(story: Story, place: CellMask) -> Clause:
    """Why no group lies on these cells."""
    geometry, size = story.geometry, place.bit_count()
    if walls := geometry.inner(place) & story.walls:
        return would("cross a wall", edges=walls, gist=BLOCKED, tag="blocked")
    if other := lowest(geometry.rim(place) & story.shaded):
        return would(
            "touch other shading" + say.at(story, other), other, gist=BLOCKED, tag="touches"
        )
    if arrows := story.arrows_at(place) & ~story.places[size]:
        return miscount(story, arrows, size)
    options = story.catalogue.each(story.catalogue.lying_on(place))
    if not any(map(story.digit_sets, options)):
        text = f"no renban or whisper fits {say.held(story, place)}"
        return Clause(text, place, keeps=pencil(story, place), tag="bad digits")
    faults = [option_fault(story, option) for option in options]
    return summed_up(story, faults, room=2 * ROOM)


def option_fault(story: Story, option: Option) -> Clause:
    """Why a group cannot take this place in this role."""
    if not story.digit_sets(option):
        return unfillable(story, option)
    bit = story.catalogue.lying_on(option.mask) & story.catalogue.of_role[option.role]
    return _dropped_before(story, bit, option.mask)


def size_recalled(story: Story, patch: CellMask, size: int) -> Clause:
    """Recall the step whose card ruled out a size for a group."""
    options = story.catalogue.covering[first(patch)] & story.catalogue.of_size[size]
    why = _dropped_before(story, options, patch)
    return Clause(why.text + story.as_we_saw, why.causes, tags={why.causes: why.tag})


def _dropped_before(story: Story, options: Options, place: CellMask) -> Clause:
    name, found = story.source(facts(dropped=options))
    cause = found.others if name in ("twin shape", "two groups") else found.subject
    outcome, tag = DROPPED_BY.get(name, ("fail", "fails"))
    return would(outcome, cause or place, tag=tag)


def miscount(story: Story, arrows: CellMask, size: int) -> Clause:
    """Why one of these arrows cannot count so many cells."""
    if arrow := lowest(arrows & story.placed):
        wrong = "large" if size > story.digit(first(arrow)) else "small"
        outcome = f"be too {wrong} for {say.written(story, arrow)}"
        return would(outcome, arrow, gist="not suit an arrow", tag=f"too {wrong}")
    arrow = lowest(arrows)
    why = next(digit_faults(story, first(arrow), 1 << size))
    named = varying("its arrow", f"the arrow in {story.names(arrow)}")
    if why.ties:
        text = f"{named} would repeat {say.written(story, why.causes)}"
        return why._replace(text=text, gist="its arrow would repeat a digit", tag="repeats")
    text = f"{named} cannot be {size}{story.as_we_saw}"
    return why._replace(text=text, causes=arrow, tag="wrong size", tags={})


def twin_faults(story: Story, option: Option, piece: CellMask) -> dict[CellMask, Clause]:
    """Why each place in reach that has room for the option's shape is not its twin."""
    catalogue = story.catalogue
    near = catalogue.twins_near(option) & catalogue.meeting(linked_to(story, option.mask, piece))
    reached, good = {*in_reach(story, option, piece)}, {*twins_of(story, option, piece)}
    faults = {}
    for index in bits_of(near & ~catalogue.meeting(story.unshaded)):
        twin = catalogue.options[index]
        place = twin.mask
        if twin in good or is_closed(story, place):
            continue
        if arrows := story.arrows_at(place) & ~story.places[len(twin.cells)]:
            faults[place] = miscount(story, arrows, len(twin.cells))
        elif not story.digit_sets(twin) or not story.live >> index & 1:
            faults[place] = option_fault(story, twin)
        elif twin in reached:
            faults[place] = _same_digits(story, option, twin)
        else:
            faults[place] = _cannot_share(story, option.mask, place, piece)
    return faults


def _same_digits(story: Story, option: Option, twin: Option) -> Clause:
    """Why two groups that could each be filled cannot be twins: they need the same digits."""
    gist = "the two would repeat a digit"
    needed = reduce(and_, story.digit_sets(option) + story.digit_sets(twin))
    text = f"both would need {a_digit(first(needed))}" if needed else gist
    keeps = pencil(story, option.mask | twin.mask)
    return Clause(text, twin.mask, keeps=keeps, gist=gist, tag="repeats")


def no_twin(story: Story, option: Option, piece: CellMask) -> Way:
    """An option that has no twin, and why: no room for one in reach, or each one's fault."""
    place = option.mask
    if not story.digit_sets(option):
        line = unfillable(story, option)
    elif barred := place & story.barred(piece):
        line = shut_out(story, barred, piece)
    elif faults := twin_faults(story, option, piece):
        line = summed_up(story, [*faults.values()], room=3 * ROOM)
        text = f"a twin has room{say.places_listed(story, [*faults])}, but {line.text}"
        line = line._replace(text=text, places=tuple(faults))
    else:
        within = say.aside(f" within {say.spare_cells(story, place)}")
        line = would(f"have no room for a twin{within}", tag="no twin")
        line = line._replace(lit=linked_to(story, place, piece))
    return Way(line, place, fails=True, family=place.bit_count())


def shut_out(story: Story, cells: CellMask, piece: CellMask) -> Clause:
    """Why the first of these cells cannot join the region of a piece."""
    other, named = piece_at(story, cells), say.aside(f" with {story.names(lowest(cells))}")
    if walls := story.geometry.between(piece, other) & story.walls:
        return Clause(f"the region{named} would cross a wall", other, walls, tag="blocked")
    if repeats := lowest(other & ~story.places_of(story.unwritten(piece))):
        holders = piece & story.placed & story.places_of(story.digits_of(repeats))
        digits = story.digits_of(repeats)
        twice = "repeat a digit" if digits & (digits - 1) else f"have two {first(digits)}s"
        text = f"the region{named} would {twice}"
        gist = "the region would repeat a digit"
        tag = "repeats" if digits & (digits - 1) else f"two {first(digits)}s"
        return Clause(text, repeats | holders, keeps=pencil(story, repeats), gist=gist, tag=tag)
    return Clause(f"joined cells would overfill the region{named}", other, tag="overfills")


def _cannot_share(story: Story, own: CellMask, twin: CellMask, piece: CellMask) -> Clause:
    """Why two places cannot share the region of a piece."""
    if barred := twin & story.barred(piece):
        return shut_out(story, barred, piece)
    whole = story.partition.with_pieces(piece | own | twin)
    if third := whole & story.shaded & ~own & ~twin:
        return Clause("the region would have a third group", third, tag="3rd group")
    return Clause("joined cells would overfill the region", whole & ~own & ~twin, tag="overfills")
