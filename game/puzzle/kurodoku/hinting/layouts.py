"""The ways to complete a region, and why the others fail."""

from collections.abc import Iterator

from game.puzzle.bits import first, lowest
from game.puzzle.kurodoku.hinting import wording as say
from game.puzzle.kurodoku.hinting.faults import no_twin, twin_faults
from game.puzzle.kurodoku.hinting.lookups import piece_at, sole_role
from game.puzzle.kurodoku.hinting.picture import Clause, Story, Way, pencil, would
from game.puzzle.kurodoku.techniques import completions, twins
from game.puzzle.kurodoku.techniques.facts import Facts, fields_of
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.groups import twin_pairs
from game.puzzle.kurodoku.techniques.reach import twins_of
from game.puzzle.teaching.phrases import a_digit, one_of

MISFILLED = "lack a digit"  # which a repeat comes to as well


def twin_layouts(story: Story, patch: CellMask, claim: Facts) -> Iterator[Way]:
    """Each layout of a group, its twin and their region: those that fit, and those that fail."""
    piece, new = piece_at(story, patch), fields_of(claim)
    for pair in twins.pairs_of(story, patch) or ():
        shaded, regions = pair.own | pair.twin, list(twins.outlines_around(story, pair, piece))
        if not regions:
            line = would("leave the twins unlinked", tag="unlinked")
            yield Way(line, shaded, fails=True)
        for region in regions:
            way = twins.way_in(story, pair, region)
            if fault := _cuts_off(story, region) or (None if way else _misfilled(story, region)):
                if _denies(story, region, shaded, claim):
                    yield Way(fault, shaded, region, fails=True, family=shaded)
            elif way:
                text, shown = "both twins and every digit fit in this outline", 0
                if new.dropped and (role := sole_role(story, way.options)):
                    text, shown = f"the digits then make the group a {say.ROLES[role]}", region
                elif new.struck:
                    text, shown = f"the twins leave {one_of(way.spare)} for the rest", shaded
                yield Way(Clause(text, keeps=pencil(story, shown)), shaded, region, family=shaded)


def false_twins(story: Story, patch: CellMask) -> list[Way]:
    """The group's places that have no twin, and the places in reach that cannot be its twin."""
    piece, options = piece_at(story, patch), story.catalogue.each(story.patches[patch])
    good = {(one.mask, twin.mask) for one in options for twin in twins_of(story, one, piece)}
    ways: dict[tuple[CellMask, CellMask], Way] = {}
    for option in options:
        faults = twin_faults(story, option, piece) if story.digit_sets(option) else {}
        if not faults and not any(own == option.mask for own, _ in good):
            ways.setdefault((option.mask, 0), no_twin(story, option, piece))
        for twin, fault in faults.items():
            if (option.mask, twin) not in good:
                ways.setdefault((option.mask, twin), Way(fault, option.mask | twin, fails=True))
    return list(ways.values())


def region_outlines(story: Story, piece: CellMask, claim: Facts) -> Iterator[Way]:
    """Each outline for the region of a piece: those that fit, and those that fail."""
    for region in completions.outlines_of(story, piece, story.reach(piece)):
        if gives := completions.follows_from(story, piece, region):
            line = Clause("this outline has room for every digit and two twins")
            yield Way(line, fields_of(gives).shaded, region, family=fields_of(gives).shaded)
        elif _denies(story, region, 0, claim):
            fault = (
                _cuts_off(story, region)
                or _digit_lacking(story, region)
                or _twinless(story, region)
            )
            yield Way(fault, region=region, fails=True)


def _denies(story: Story, region: CellMask, shaded: CellMask, claim: Facts) -> bool:
    """Whether a region would not give the claim's marks. True for a claim of anything else."""
    new, geometry = fields_of(claim), story.geometry
    if not (new.walls or new.joins) or new.unshaded or (new.shaded and not shaded):
        return True
    edges = (new.walls & ~geometry.outline(region)) | (new.joins & ~geometry.inner(region))
    return bool(edges or new.shaded & ~shaded)


def _cuts_off(story: Story, region: CellMask) -> Clause | None:
    if area := story.cut_off_by(region):
        fault = would("cut cells off" + say.at(story, area), area, tag="cuts off")
        return fault._replace(tags={area: "stranded"})
    return None


def _digit_lacking(story: Story, region: CellMask) -> Clause | None:
    missing, empty = story.unwritten(region), region & ~story.placed
    if lacking := missing & ~story.digits_of(empty):
        fault = would(
            f"lack {a_digit(first(lacking))}", gist=MISFILLED, tag=f"lacks {first(lacking)}"
        )
        return fault._replace(keeps=pencil(story, region))
    if stuck := lowest(empty & ~story.places_of(missing)):
        fault = would(
            "repeat a digit" + say.aside(f" in {story.names(stuck)}"), stuck, gist=MISFILLED
        )
        return fault._replace(keeps=pencil(story, stuck), tag="repeats")
    return None


def _misfilled(story: Story, region: CellMask) -> Clause:
    fault = would("not hold every digit", gist=MISFILLED, tag="bad digits")
    return _digit_lacking(story, region) or fault._replace(keeps=pencil(story, region))


def _twinless(story: Story, region: CellMask) -> Clause:
    if not twin_pairs(story, region, story.live)[1]:
        return would("have no twins", tag="no twins")
    return would("have no renban and whisper", tag="bad digits")._replace(
        keeps=pencil(story, region)
    )
