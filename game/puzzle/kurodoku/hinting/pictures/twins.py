"""Pictures for the techniques about a group and its twin."""

from collections.abc import Iterator, Sequence

from game.puzzle.bits import bits_of, first, lowest, union
from game.puzzle.kurodoku.hinting import wording as say
from game.puzzle.kurodoku.hinting.faults import (
    failing_way,
    lost_places,
    no_twin,
    shut_out,
    twin_faults,
)
from game.puzzle.kurodoku.hinting.layouts import false_twins, twin_layouts
from game.puzzle.kurodoku.hinting.lookups import option_places, piece_at, sole_role
from game.puzzle.kurodoku.hinting.picture import (
    MAX_OUTLINED,
    Clause,
    Illustrator,
    Picture,
    Story,
    Way,
    combined,
    grouped,
    would,
)
from game.puzzle.kurodoku.hinting.pictures.groups import fitting_ways
from game.puzzle.kurodoku.hinting.rivals import all_agree, shared_cells
from game.puzzle.kurodoku.hinting.sizes import other_places, role_lines, size_line, size_proof
from game.puzzle.kurodoku.hinting.summing import cause_tags, gist_of, summed_up
from game.puzzle.kurodoku.techniques.evidence import EitherTwin, WayOut
from game.puzzle.kurodoku.techniques.facts import Finding, facts, fields_of
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.groups import twin_pairs
from game.puzzle.kurodoku.techniques.options import TWIN_ROLE, Options
from game.puzzle.kurodoku.techniques.reach import linked_to
from game.puzzle.kurodoku.techniques.way_out import way_from
from game.puzzle.teaching.evidence import KEYS
from game.puzzle.teaching.phrases import in_words
from game.puzzle.teaching.wording import varying

MAX_TWINS_DRAWN = 3  # that fail, on the board; of more, it shows one for each fault
MAX_FAULTS = 2  # of twins, that get a line each


def _own_places(story: Story, patch: CellMask, name: str = "it") -> Clause:
    """A group's size, with its places if it is not complete."""
    places = option_places(story, story.patches[patch])
    return size_line(story, patch, name)._replace(ghosts=() if places == [patch] else places)


def _twin_tag(places: Sequence[CellMask]) -> dict[CellMask, str]:
    return {union(places): "twin?" if places[1:] else "twin"}


def _twin_shape(story: Story, found: Finding) -> Picture:
    patch, options = found.others, story.patches[found.others]
    role = sole_role(story, options)
    twin = f"the same shape, and a {say.ROLES[TWIN_ROLE[role]]}" if role else "the same shape"
    dropped, others = fields_of(found.gives).dropped, found.subject & story.shaded & ~patch
    theirs = union(story.groups_in(others))
    kept = option_places(story, theirs & ~dropped & ~options)
    lost = [place for place in option_places(story, theirs & dropped) if place not in kept]
    sizes = story.catalogue.sizes_of(options)
    drawn = lost if len(lost) <= MAX_OUTLINED else []
    tags = {place & ~union(kept) or place: _mismatch(place.bit_count(), sizes) for place in drawn}
    if role:  # shading that the group could still take in need not be its twin
        tags[others & ~union(option_places(story, options))] = say.ROLES[TWIN_ROLE[role]]
    lines = [
        _own_places(story, patch, say.group(story, patch))._replace(
            tags={patch: say.size_tag(sizes)}
        ),
        *role_lines(story, options if role else 0),
        Clause(
            f"any other group in it is its twin: {twin}",
            others,
            places=tuple(drawn),
            tags=tags,
            ghosts=kept if len(kept) <= MAX_OUTLINED and not drawn else (),
        ),
    ]
    question = f"what else can be shaded in {say.piece(story, found.subject)}?"
    return Picture(question, lines, found.subject)


def _mismatch(size: int, twin_sizes: Sequence[int]) -> str:
    """The tag for a place that is no twin of a group with one of these sizes."""
    if size > max(twin_sizes):
        return "too large"
    return "too small" if size < min(twin_sizes) else "no match"


def _two_groups(story: Story, found: Finding) -> Picture:
    one, other = (patch for patch in story.patches if patch & found.others)
    lines = [
        Clause(f"{say.group(story, one)} is one of its two", one),
        Clause(
            f"{say.group(story, other, 'this one')} cannot be part of that, and is the other", other
        ),
    ]
    question = f"can {say.piece(story, found.subject)} have another group?"
    return Picture(question, lines, found.subject)


def _twins(story: Story, found: Finding) -> Picture:
    region, shaded = found.subject, found.subject & story.shaded
    used, shadings = twin_pairs(story, region, story.live)
    if fields_of(found.gives).dropped and (picture := _roles(story, region, used)):
        return picture
    ways = fitting_ways(sorted(shadings), "the twins could lie here") + twinless_places(
        story, region, used
    )
    cover = f", and cover the shading{say.aside(f' in {story.names(shaded)}')}" if shaded else ""
    lines = [
        Clause(f"they match in shape, share no side{cover}", shaded),
        *all_agree(story, ways, "way"),
    ]
    question = f"where can {say.piece(story, region)} have its twins?"
    return Picture(question, lines, region, ways)


def _roles(story: Story, region: CellMask, used: Options) -> Picture | None:
    """One twin's role from the other's, if that is known."""
    patches = {patch: options for patch, options in story.patches.items() if patch & region}
    for patch, options in patches.items():
        role = sole_role(story, options & used)
        if role and not sole_role(story, options):
            for other, known in patches.items():
                if sole_role(story, known) == TWIN_ROLE[role]:
                    lines = [
                        Clause(f"{say.group(story, other)} is its twin", other),
                        *role_lines(story, known),
                        Clause("one twin is a renban, and the other a whisper", patch),
                    ]
                    return Picture(
                        f"which is the group at {story.names(lowest(patch))}?", lines, region
                    )
    return None


def twinless_places(story: Story, region: CellMask, used: Options) -> list[Way]:
    """The places for a group of the region that fail, or leave no room for its twin."""
    catalogue, shaded = story.catalogue, region & story.shaded
    options = catalogue.covering[first(shaded)] if shaded else catalogue.meeting(region)
    matched = set(option_places(story, used))
    line = would("have no twin in the region", tag="no twin")
    alone = option_places(story, story.live & options & ~used)
    lost = lost_places(story, lowest(shaded)) if shaded else []
    return [
        *(
            Way(line, one, fails=True, family=one.bit_count())
            for one in alone
            if one not in matched
        ),
        *(failing_way(story, place) for place in lost if not place & ~region),
    ]


def _twin_in_reach(story: Story, found: Finding) -> Picture:
    picture, (lines, ways) = _without_twin(story, found), other_places(story, found.gives)
    return picture._replace(lines=[*picture.lines, *lines], ways=[*picture.ways, *ways])


def _without_twin(story: Story, found: Finding) -> Picture:
    patch, piece = found.subject, piece_at(story, found.subject)
    dropped = fields_of(found.gives).dropped & story.live
    places = option_places(story, dropped)
    ways: list[Way] = []
    misses: list[Clause] = []  # the places for a twin that have room, each with its fault
    unfit: list[Clause] = []
    for option in story.catalogue.each(dropped):
        if (way := no_twin(story, option, piece)) not in ways:
            ways.append(way)
        faults = twin_faults(story, option, piece) if way.line.places else {}
        misses += (
            fault._replace(places=(twin,), tags={twin: fault.tag}) for twin, fault in faults.items()
        )
        unfit += [] if faults else [way.line]
    near = union(linked_to(story, place, piece) for place in places)
    spares = {say.spare_cells(story, place) for place in places}
    need = f"it needs a matching twin within {spares.pop() if len(spares) == 1 else 'reach'}"
    if not places[1:]:  # then the ways are the places for its twin, if the board has too many
        many = misses if len(misses) > MAX_TWINS_DRAWN else []
        ways = [Way(one._replace(places=()), places[0] | one.places[0], fails=True) for one in many]
    lines = [Clause(need, ghosts=places, lit=near), *_no_twins(story, misses)]
    if unfit:
        why = summed_up(story, unfit)
        why = why if misses else why._replace(tags={union(places): why.tag})
        lines.append(why._replace(text=f"elsewhere {why.text}") if misses else why)
    where = say.lying(story, places) + say.as_role(story, dropped)
    return Picture(f"can {say.group(story, patch)} lie {where}?", lines, patch, ways)


def _no_twins(story: Story, misses: list[Clause]) -> Iterator[Clause]:
    """A line for each fault of these places for a twin. If they are many, it draws the first."""
    is_crowded = len({one.places for one in misses}) > MAX_TWINS_DRAWN
    sorts = grouped(misses, gist_of)
    for some in sorts if len(sorts) <= MAX_FAULTS else [misses]:
        why = summed_up(story, some)
        drawn = some[0] if is_crowded else why
        here = "here" if drawn.places == why.places else "in places like this"
        where = varying(here, "there") + say.places_listed(story, why.places)
        yield drawn._replace(text=f"no twin {where}: {why.text}")


def _unlike(story: Story, patch: CellMask, other: CellMask) -> Clause:
    """Why another group is not the patch's twin."""
    catalogue, own, options = story.catalogue, story.patches[patch], story.patches[other]
    sizes, where = catalogue.sizes_of(own), say.at(story, other)
    if other.bit_count() > max(sizes):
        return Clause(f"is the wrong size{where}", other)
    if not {*sizes} & {*catalogue.sizes_of(options)}:
        size = size_line(story, other)
        return Clause(f"is the wrong size{where}", other, keeps=size.keeps, lit=size.causes)
    if not catalogue.shaped_like(own) & options:
        return Clause(f"is the wrong shape{where}", other)
    if role := sole_role(story, own | options):
        return Clause(f"is a {say.ROLES[role]} too{where}", other)
    return Clause(f"does not match it{where}", other)


def blocker_lines(
    story: Story, patch: CellMask, cells: CellMask, joined: CellMask = 0
) -> list[Clause]:
    """Why the region of a group cannot pass through these cells, or those `joined` to them."""
    lines, piece = [], piece_at(story, patch)
    others = [one for one, options in story.patches.items() if one & cells & ~patch and options]
    if others:
        why = summed_up(
            story, [_unlike(story, patch, other) for other in others], "does not match it", room=0
        )
        text = f"its region cannot cross {'a piece whose shading' if joined else 'shading that'}"
        tags = {max(others, key=int.bit_count): "no match"}
        lines.append(why._replace(text=f"{text} {why.text}", causes=why.causes | joined, tags=tags))
    if shut := cells & story.barred(piece) & ~story.shaded:
        faults = [shut_out(story, 1 << cell, piece) for cell in bits_of(shut)]
        if faults := [fault for fault in faults if not fault.edges]:  # a wall speaks for itself
            why = summed_up(story, faults)
            text, tags = varying("through here, ", "") + why.text, {faults[0].causes: faults[0].tag}
            lines.append(why._replace(text=text, tags=tags))
    return lines


def ways_out(
    story: Story, patch: CellMask, way: WayOut, walled: CellMask = 0, room: int = len(KEYS)
) -> Picture:
    """The paths from a group to its possible twins, with what bars them and what all share."""
    twins = list(way.twins)
    others = (way.blockers | walled & story.shaded) & ~way.gates & ~union(twins)
    places = f"{say.number(len(twins), 'place')}{say.places_listed(story, twins)}"
    lines = [
        _own_places(story, patch),
        *blocker_lines(story, patch, others, walled & ~story.shaded),
        Clause(
            f"its twin has {places} in reach", ghosts=twins, lit=way.paths, tags=_twin_tag(twins)
        ),
    ]
    if way.gates:
        gates, between = say.these(story, way.gates), way.gates & ~union(twins)
        lines.append(
            Clause(f"every way there takes in {gates}", way.gates, tags={between: "only way"})
        )
        if len(lines) > room:
            text = f"every way to a twin{say.places_listed(story, twins)} takes in {gates}"
            lines[-2:] = [combined(text, lines[-2:])]
    ways = fitting_ways(twins, "its twin could lie here") if twins[1:] else []
    ways += (
        one
        for one in false_twins(story, patch)
        if one.shaded & others & story.shaded and one.shaded & ~patch not in twins
    )
    return Picture(f"how can {say.group(story, patch)} reach a twin?", lines, patch, ways)


def _way_out(story: Story, found: Finding) -> Picture:
    assert isinstance(found.evidence, WayOut)
    way, walls = found.evidence, fields_of(found.gives).walls
    # The step's own walls may close more paths, which the picture must not show as open.
    left = way_from(story.after(facts(walls=walls)), found.subject)
    if left.twins:
        way = way._replace(twins=left.twins, paths=left.paths)
    held = way.gates | piece_at(story, found.subject)
    walled = story.partition.with_pieces(story.geometry.ends(walls) & ~held)
    return ways_out(story, found.subject, way, walled)


def _either_twin(story: Story, found: Finding) -> Picture:
    either, patch = found.evidence, found.subject
    assert isinstance(either, EitherTwin)
    twins, misses = list(either.twins), false_twins(story, patch)
    count = f"{say.number(len(twins), 'place')}{say.places_listed(story, twins)}"
    text = f"its twin has {count}"
    left = Clause(f"its region can reach only {count} for a twin", lit=either.reach)
    if inside := piece_at(story, patch) & story.shaded & ~patch & union(twins):
        shading = f"this shading{say.aside(f' ({story.names(inside)})')}"
        left = Clause(f"{shading} is in its region, so {text}", inside)
    elif misses:
        why = summed_up(story, [way.line for way in misses])
        text, tags = f"{text} in reach; elsewhere {why.text}", cause_tags(story, misses)
        left = Clause(text, why.causes, lit=either.reach, tags=tags)
    left = left._replace(ghosts=twins, tags={**left.tags, **_twin_tag(twins)})
    lines = [_own_places(story, patch), left]
    if fields_of(found.gives).struck:
        after = story.after(found.gives)
        arrows = union(
            1 << c for c in bits_of(either.arrows) if after.candidates[c] != story.candidates[c]
        )
        each = "it" if len(twins) == 1 else f"all {in_words(len(twins))}"
        arrow = f"the arrow{say.aside(f' in {story.names(arrows)}')}"
        crossed = found.gives & ~story.known & ~story.geometry.cells
        lines.append(
            Clause(f"{arrow} points at {each}, so it counts the twin", arrows, crossed=crossed)
        )
    ways = fitting_ways(twins, "its twin could lie here") if twins[1:] or misses else []
    return Picture(f"where is the twin of {say.group(story, patch)}?", lines, patch, ways + misses)


def _twins_first(story: Story, found: Finding) -> Picture:
    patch = found.subject
    layouts = sorted(twin_layouts(story, patch, found.gives), key=lambda way: way.fails)
    ways = layouts + false_twins(story, patch) + size_proof(story, patch)[1]
    need = size_line(story, patch)
    question = f"which region can hold {say.group(story, patch)} and a twin?"
    return Picture(question, [need, *all_agree(story, ways, "layout")], shared_cells(layouts), ways)


ILLUSTRATORS: dict[str, Illustrator] = {
    "twin shape": _twin_shape,
    "two groups": _two_groups,
    "twins": _twins,
    "twin in reach": _twin_in_reach,
    "way out": _way_out,
    "either twin": _either_twin,
    "twins first": _twins_first,
}
