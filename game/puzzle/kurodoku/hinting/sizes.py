"""The lines that say how large a group is, and which role it has."""

from collections import defaultdict
from collections.abc import Iterator

from game.puzzle.bits import lowest, union
from game.puzzle.grid import Digits, digit_set, digits_in
from game.puzzle.kurodoku.hinting import wording as say
from game.puzzle.kurodoku.hinting.faults import (
    failing_way,
    is_closed,
    lost_places,
    miscount,
    option_fault,
    size_recalled,
)
from game.puzzle.kurodoku.hinting.lookups import fillable_role, option_places, piece_at, sole_role
from game.puzzle.kurodoku.hinting.picture import (
    MAX_OUTLINED,
    Clause,
    Story,
    Way,
    commonest_tag,
    pencil,
)
from game.puzzle.kurodoku.hinting.results import lost_sizes
from game.puzzle.kurodoku.hinting.summing import gist_of, summed_up, why_all_fail
from game.puzzle.kurodoku.techniques.facts import Facts, striking
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.options import TWIN_ROLE, Options


def size_faults(story: Story, patch: CellMask, sizes: Digits) -> tuple[list[Clause], list[Way]]:
    """Why a group has none of these sizes, with the places that fail. Its arrows lose them."""
    arrows, lost = story.arrows_at(patch), lost_places(story, patch)
    alike: dict[str, dict[int, Clause]] = defaultdict(dict)
    ways: list[Way] = []
    for size in digits_in(sizes):
        places = [place for place in lost if place.bit_count() == size]
        if size < patch.bit_count():
            line = Clause(f"it has {say.number(patch.bit_count(), 'cell')} already", patch)
        elif story.sizes_told(patch) >> size & 1:
            line = size_recalled(story, patch, size)
        elif not places:
            room = story.geometry.flood(patch, story.geometry.edges, ~story.unshaded, size - 1)
            line = Clause("unshaded cells leave no room", story.geometry.rim(room) & story.unshaded)
        elif wrong := arrows & ~story.places[size]:
            line = miscount(story, wrong, size)
        else:
            places.sort(key=lambda place: is_closed(story, place))
            ways += (failed := [failing_way(story, place) for place in places])
            line = why_all_fail(story, failed)
        crossed = striking(1 << size, arrows & ~story.placed)
        alike[gist_of(line)][size] = line._replace(crossed=line.crossed | crossed)
    lines = []
    for faults in alike.values():
        why = summed_up(story, [*faults.values()])
        places = [*why.places] if len(why.places) <= MAX_OUTLINED else []
        text = f"not {say.cell_counts([*faults])}: {why.text}"
        lines.append(why._replace(text=text, places=tuple(places), lit=why.lit | union(why.places)))
    return lines, ways


def other_places(story: Story, gives: Facts) -> tuple[list[Clause], list[Way]]:
    """If a step costs a group some sizes, why its other places of those sizes had failed before."""
    patch, sizes = lost_sizes(story, gives)
    lost = lost_places(story, patch) if sizes else []
    ways = [failing_way(story, place) for place in lost if sizes >> place.bit_count() & 1]
    if not ways:
        return [], []
    why = summed_up(story, [way.line for way in ways])
    counts = say.cell_counts(digits_in(sizes))
    return [Clause(f"any other way to {counts} fails: {why.text}")], ways


def size_proof(story: Story, patch: CellMask) -> tuple[list[Clause], list[Way]]:
    """A group's size: the digit that counts it, or why it has none of the other sizes."""
    if story.arrows_at(patch) & story.placed:
        return [size_line(story, patch)], []
    left = digit_set(story.catalogue.sizes_of(story.patches[patch]))
    too_small = digit_set(range(patch.bit_count()))
    lines, ways = size_faults(story, patch, story.group_sizes & ~left & ~too_small)
    keeps = pencil(story, story.arrows_at(patch), left)
    return [line._replace(keeps={**line.keeps, **keeps}) for line in lines], ways


def size_line(story: Story, patch: CellMask, name: str = "it") -> Clause:
    """A group's size in one line, with the arrows that show it."""
    options, arrows = story.patches[patch], story.arrows_at(patch)
    text = f"{name} has {say.sizes_named(story, options)}"
    if counts := lowest(arrows & story.placed):
        return Clause(f"{text}, as {say.written(story, counts)} says", counts, lit=patch)
    left = digit_set(story.catalogue.sizes_of(options))
    return Clause(text, patch, keeps=pencil(story, arrows, left))


def role_lines(story: Story, options: Options, name: str = "it") -> Iterator[Clause]:
    """If these options of a group are all renbans or all whispers, the line that says why."""
    if role := fillable_role(story, options):
        catalogue = story.catalogue
        others = [
            catalogue.each(catalogue.lying_on(place) & catalogue.of_role[TWIN_ROLE[role]])[0]
            for place in option_places(story, options)
        ]
        faults = [option_fault(story, one) for one in others]
        why = summed_up(story, faults, "the other role fails on its digits or its twin")
        if recalled := [f for f, one in zip(faults, others, strict=True) if story.digit_sets(one)]:
            other = say.ROLES[TWIN_ROLE[role]]
            why = _twins_role(story, options, role) or why._replace(
                text=f"as a {other}, {why.text}", tag=f"as {other}: {commonest_tag(recalled)}"
            )
        own = option_places(story, options)[0] & story.shaded
        tags = {own: say.ROLES[role], **(why.tags or {why.causes & ~lowest(own): why.tag})}
        yield why._replace(text=f"{name} is a {say.ROLES[role]}: {why.text}", tags=tags)


def _twins_role(story: Story, options: Options, role: int) -> Clause | None:
    """The line for a group whose role follows from its twin's, if an earlier step found that."""
    piece = piece_at(story, option_places(story, options)[0] & story.shaded)
    for twin, theirs in story.patches.items():
        if twin & piece and sole_role(story, theirs) == TWIN_ROLE[role]:
            name = say.ROLES[TWIN_ROLE[role]]
            return Clause(f"its twin is the {name}{story.as_we_saw}", twin, tags={twin: name})
    return None
