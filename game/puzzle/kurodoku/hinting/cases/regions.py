"""Cases that show the ways to complete a region, and why other ways fail."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations, groupby, islice
from operator import and_

from game.puzzle.bits import bits_of, first, lowest, union
from game.puzzle.kurodoku.hinting.cases.places import place_name, shaded_case
from game.puzzle.kurodoku.hinting.wording import ROLE_NAMES, Description, number, sole_role
from game.puzzle.kurodoku.techniques import completions, twins
from game.puzzle.kurodoku.techniques.facts import Facts, facts, fields_of
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.groups import twin_pairs
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.twins import Pair, TwinLayout
from game.puzzle.teaching.phrases import a_digit, one_of

MAX_SHOWN = 8  # ways that have a case each
MAX_SEARCHED = 200  # outlines, in search of a near miss


def twin_cases(position: Position, patch: CellMask, claim: Facts) -> tuple[int, list[Description]]:
    """The number of layouts, and their cases. Many layouts are summarised by pair of twins."""
    ways = sorted(filter(None, twins.ways_of(position, patch)), key=lambda way: way.pair[:2])
    if len(ways) <= MAX_SHOWN:
        return len(ways), [_way(position, way, claim) for way in ways]
    by_twins = groupby(ways, key=lambda way: way.pair[:2])
    return len(ways), [case for _, some in by_twins for case in _ways(position, list(some), claim)]


def failed_twins(position: Position, patch: CellMask, claim: Facts) -> Iterator[Description]:
    """Failed layouts: for each pair, one that contradicts the claim, or all if there is none."""
    piece = position.partition.piece_at[first(patch)]
    for pair in twins.pairs_of(position, patch) or ():
        shaded = pair.own | pair.twin
        regions = list(islice(twins.outlines_around(position, pair, piece), MAX_SEARCHED))
        if not regions:
            clause = f"no region of {number(position.size, 'cell')} can be drawn round them"
            yield shaded_case(shaded, f"{_twins_named(position, pair)} match, but {clause}")
        for region in regions:
            if _contradicts(position, region, shaded, claim) and (
                fault := _cuts_off_area(position, region) or _misfilled(position, pair, region)
            ):
                clause = f"with the twins {_twins_named(position, pair)}, {fault.clause}"
                yield _outlined(position, region, fault._replace(clause=clause), shaded)
                if claim:
                    break


def completion_cases(position: Position, piece: CellMask) -> list[Description]:
    cases = []
    for region in completions.outlines_of(position, piece, position.reach(piece)):
        if gives := completions.follows_from(position, piece, region):
            taken = position.names(region & ~piece)
            clause = f"the region could take in {taken}, with room for every digit and two groups"
            cases.append(_outlined(position, region, Description(clause), fields_of(gives).shaded))
    return cases


def failed_outlines(position: Position, piece: CellMask, claim: Facts) -> Iterator[Description]:
    """The outlines that would deny the claim, and why each fails."""
    for region in completions.outlines_of(position, piece, position.reach(piece)):
        if _contradicts(position, region, 0, claim) and not completions.follows_from(
            position, piece, region
        ):
            fault = _cuts_off_area(position, region) or _lacking(position, region)
            yield _outlined(position, region, fault or _unmatched(position, region))


def _way(position: Position, way: TwinLayout, claim: Facts) -> Description:
    pair, new = way.pair, fields_of(claim)
    plain = way.region & ~pair.own & ~pair.twin
    clause = f"the twins could be {_twins_named(position, pair)}"
    clause += f", with {position.names(plain)} unshaded" if plain else ""
    pencil = 0
    if new.dropped and (role := sole_role(position, way.options)):
        clause, pencil = f"{clause}. The digits then make the first {ROLE_NAMES[role]}", way.region
    elif new.struck:
        clause, pencil = (
            f"{clause}. For those, the twins leave only {one_of(way.spare)}",
            way.region,
        )
    return _outlined(position, way.region, Description(clause, pencil=pencil), pair.own | pair.twin)


def _ways(position: Position, ways: list[TwinLayout], claim: Facts) -> list[Description]:
    """Ways with the same twins: what they have in common, and the two that differ most."""
    if len(ways) <= 2:
        return [_way(position, way, claim) for way in ways]
    geometry, pair, regions = position.geometry, ways[0].pair, [way.region for way in ways]
    clause = (
        f"the twins could be {_twins_named(position, pair)}, in {number(len(ways), 'outline')} "
        "within the lit cells. What they all share is drawn; the two least alike follow"
    )
    walls = reduce(and_, map(geometry.outline, regions))
    joins = reduce(and_, map(geometry.inner, regions))
    shared = facts(shaded=pair.own | pair.twin, walls=walls, joins=joins)
    unlike = max(combinations(ways, 2), key=lambda two: (two[0].region ^ two[1].region).bit_count())
    examples = (_way(position, way, claim) for way in unlike)
    return [Description(clause, union(regions), supposes=shared), *examples]


def _twins_named(position: Position, pair: Pair) -> str:
    if pair.own.bit_count() == 1:
        return f"{position.names(pair.own)} and {position.names(pair.twin)}"
    own, twin = ("–".join(map(position.grid.name, bits_of(group))) for group in pair[:2])
    return f"{own} and {twin}"


def _outlined(
    position: Position, region: CellMask, why: Description, shaded: CellMask = 0
) -> Description:
    outline = position.geometry.outline(region)
    return why._replace(
        cells=why.cells or region, edges=outline, supposes=facts(walls=outline, shaded=shaded)
    )


def _contradicts(position: Position, region: CellMask, shaded: CellMask, claim: Facts) -> bool:
    """Whether a region would not give the claim's marks. True for a claim with no such marks."""
    new, geometry = fields_of(claim), position.geometry
    if not (new.walls or new.joins or (shaded and new.shaded)):
        return True
    edges = (new.walls & ~geometry.outline(region)) | (new.joins & ~geometry.inner(region))
    return bool(edges or (shaded and new.shaded & ~shaded))


def _cuts_off_area(position: Position, region: CellMask) -> Description | None:
    if area := position.cut_off_by(region):
        count, size = number(area.bit_count(), "cell"), number(position.size, "cell")
        return Description(
            f"this outline fails: it cuts off {count}, and a region has {size}", area
        )
    return None


def _lacking(position: Position, region: CellMask) -> Description | None:
    missing, empty = position.unwritten(region), region & ~position.placed
    if lacking := missing & ~position.digits_of(empty):
        clause = f"this outline fails: none of its cells can hold {a_digit(first(lacking))}"
        return Description(clause, pencil=region)
    if stuck := lowest(empty & ~position.places_of(missing)):
        clause = f"this outline fails: {position.names(stuck)} could only repeat one of its digits"
        return Description(clause, pencil=stuck)
    return None


def _misfilled(position: Position, pair: Pair, region: CellMask) -> Description | None:
    if twins.way_in(position, pair, region):
        return None
    clause = (
        "this outline fails: however the twins are filled, the unshaded cells cannot hold all the "
        "other digits"
    )
    return _lacking(position, region) or Description(clause, pencil=region)


def _unmatched(position: Position, region: CellMask) -> Description:
    _, shadings = twin_pairs(position, region, position.live)
    if not shadings:
        return Description("this outline fails: two matching groups do not fit in it")
    where = place_name(position, min(shadings)) if len(shadings) == 1 else "wherever they fit"
    clause = f"this outline fails: its twins ({where}) cannot be a renban and a whisper"
    return Description(clause, pencil=region)
