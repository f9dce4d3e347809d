"""Sentences for the contradiction that ends a what-if."""

from itertools import islice

from game.puzzle.bits import first
from game.puzzle.kurodoku.hinting.cases.places import (
    describe_size_with_cases,
    miscounted_twins,
    of_each_size,
    why_no_twin,
)
from game.puzzle.kurodoku.hinting.cases.regions import failed_outlines, failed_twins
from game.puzzle.kurodoku.hinting.sentences.digits import last_place, why_ruled_out
from game.puzzle.kurodoku.hinting.sentences.groups import MAX_FAILED
from game.puzzle.kurodoku.hinting.sentences.twins import unmatched
from game.puzzle.kurodoku.hinting.wording import (
    MAX_NEAR_MISSES,
    Description,
    group_named,
    number,
    written,
)
from game.puzzle.kurodoku.techniques.facts import Contradiction, Finding
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.options import Option
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.reach import in_reach, twins_of
from game.puzzle.kurodoku.techniques.twins import pairs_of
from game.puzzle.teaching.phrases import one_of


def describe_contradiction(
    technique: str, position: Position, stated: Position, fault: Contradiction
) -> Description:
    """Describe a contradiction. `stated` has only the facts that the steps have stated."""
    cells = fault.cells
    cases: list[Description] = []
    if technique == "denial" and cells.bit_count() == 1 and not position.digits_of(cells):
        return _no_digit(stated, cells)
    if technique == "last place":
        digit = next(d for d in position.grid.digits if not position.places[d] & cells)
        described = last_place(position, Finding(0, cells, digits=1 << digit))
        if cells & ~position.placed:
            return described._replace(clause=f"{described.clause}: it has no place left")
    elif technique == "group shape":
        return _no_place(position, cells)
    elif technique == "pointing":
        reach = position.reach(cells)
        return Description(f"{fault}: no lit cell in its reach can hold one", reach, pencil=reach)
    elif technique == "twins":
        cases = unmatched(position, cells, 0)
    elif technique == "twin in reach":
        return _no_twin(position, cells, "it would have no twin in reach")
    elif technique == "way out":
        return _no_twin(position, cells, "its region would have no way to a twin")
    elif technique == "twins first":
        return _no_twin(position, cells, "no region could hold it and a twin")
    elif technique == "completions":
        failed = list(failed_outlines(position, cells, 0))
        if len(failed) > MAX_FAILED:
            clause = f"{fault}. All {len(failed)} outlines fail; the first {MAX_FAILED} are shown"
            return Description(clause, cases=tuple(failed[:MAX_FAILED]))
        cases = failed
    return Description(str(fault), cases=tuple(cases))


def _no_twin(position: Position, patch: CellMask, lack: str) -> Description:
    piece, size = (
        position.partition.piece_at[first(patch)],
        describe_size_with_cases(position, patch),
    )
    options = position.catalogue.each(position.patches[patch])
    paired = {pair[:2] for pair in pairs_of(position, patch) or ()}

    def has_no_twin(option: Option) -> bool:
        """A role that fails needs no case where the outlines fail for both."""
        near = {(option.mask, twin.mask) for twin in in_reach(position, option, piece)}
        return not any(twins_of(position, option, piece)) and not (near and near <= paired)

    cases = (
        *size.cases,
        *dict.fromkeys(
            why_no_twin(position, option, piece) for option in options if has_no_twin(option)
        ),
        *islice(failed_twins(position, patch, 0), MAX_FAILED),
        *islice(miscounted_twins(position, patch), MAX_NEAR_MISSES),
    )
    return size._replace(clause=f"{size.clause}, and then {lack}", cases=cases)


def _no_digit(stated: Position, cell: CellMask) -> Description:
    name, digits = stated.names(cell), stated.digits_of(cell)
    if not digits:
        return Description(f"these steps leave no digit for {name}")
    seen = why_ruled_out(stated, first(cell), digits)
    return seen._replace(clause=f"{name} would have to be {one_of(digits)}, but {seen.clause}")


def _no_place(position: Position, patch: CellMask) -> Description:
    arrows, group = position.arrows_at(patch), group_named(position, patch)
    sizes, has = position.group_sizes, number(patch.bit_count(), "cell")
    if counts := arrows & position.placed:
        sizes = position.digits_of(counts)
        group += f", counted by {written(position, counts)}"
    failed = of_each_size(position, patch, sizes)
    if patch.bit_count() >= sizes.bit_length():
        clause = f"{group}{',' * bool(counts)} would have {has}, which is too many"
    elif failed:
        clause = f"no place would be left for {group}"
    else:
        clause = f"unshaded cells would leave no room for {group}"
    return Description(clause, arrows, pencil=arrows, cases=tuple(failed))
