"""Sentences for the techniques about digits."""

from game.puzzle.bits import bits_of, first, lowest, mask_of
from game.puzzle.grid import Cell, Digits
from game.puzzle.kurodoku.hinting.wording import Describer, Description, cells_named, number
from game.puzzle.kurodoku.techniques.facts import Finding
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.teaching.phrases import a_digit, all_of


def why_ruled_out(position: Position, cell: Cell, digits: Digits) -> Description:
    """Why a cell has none of these digits: where it sees each, or that a step has ruled it out."""
    piece = position.partition.piece_at[cell]
    units = [(line.name, mask_of(line.cells)) for line in position.grid.lines_of(cell)]
    units.append(("its region" if piece.bit_count() == position.size else "its piece", piece))
    causes: list[str] = []
    evidence = 0
    if (position.arrows_at(-1) >> cell) & 1 and digits & ~position.group_sizes:
        causes.append(_arrow_limit(position))
        digits &= position.group_sizes
    for name, unit in units:
        others = unit & position.placed & ~(1 << cell)
        if here := digits & position.digits_of(others):
            held = a_digit(first(here)) if here.bit_count() == 1 else all_of(here)
            causes.append(f"{name} {'has' if causes else 'already has'} {held}")
            evidence |= others & position.places_of(here)
            digits &= ~here
    if digits:
        causes.append(f"earlier steps rule out {all_of(digits)}")
    return Description("; ".join(causes), evidence)


def _last_digit(position: Position, found: Finding) -> Description:
    seen = why_ruled_out(position, first(found.subject), position.grid.all_digits & ~found.digits)
    return seen._replace(clause=f"for {position.names(found.subject)}, {seen.clause}")


def last_place(position: Position, found: Finding) -> Description:
    digit, unit = first(found.digits), position.unit_name(found.subject)
    rest = found.subject & ~position.placed & ~found.others
    if not rest:
        return Description(f"{unit} has every digit but {digit}, and one empty cell")
    holders, blockers, unseen = position.placed & position.places[digit], 0, 0
    arrows = 0 if found.digits & position.group_sizes else rest & position.arrows_at(-1)
    for cell in bits_of(rest & ~arrows):
        seen = holders & (position.geometry.in_line[cell] | position.partition.piece_at[cell])
        if not seen:
            unseen |= 1 << cell
        elif not seen & blockers:
            blockers |= lowest(seen)
    causes = []
    if blockers:
        many = "s" * (blockers.bit_count() > 1)
        causes.append(f"the {digit}{many} in {position.names(blockers)}")
    if unseen:
        causes.append("earlier steps")
    clause = f"{unit} needs {a_digit(digit)}"
    if causes:
        verb = "keeps" if blockers.bit_count() == 1 else "keep"
        where = cells_named(position, rest & ~arrows)
        clause += (
            f", and {', with '.join(causes)}{',' * (len(causes) > 1)} {verb} it out of {where}"
        )
    if arrows:
        clause += f". It is not in {position.names(arrows, 'or')}: {_arrow_limit(position)}"
    return Description(clause, blockers, pencil=unseen)


def _arrow_limit(position: Position) -> str:
    return f"an arrow counts at most {number(position.largest_group, 'cell')}"


def _pointing(position: Position, found: Finding) -> Description:
    piece, cells = position.piece_name(found.subject), position.names(found.others, "or")
    clause = f"{piece} needs {a_digit(first(found.digits))}, and can only get it in {cells}"
    if found.others.bit_count() > 1:
        lines = position.geometry.lines.items()
        clause += f", which lie in {next(name for name, line in lines if not found.others & ~line)}"
    reach = position.reach(found.subject)
    return Description(f"{clause}. The lit cells are all that it can reach", reach, pencil=reach)


def _claiming(position: Position, found: Finding) -> Description:
    line, cells = position.unit_name(found.subject), position.names(found.others, "or")
    piece = position.piece_name(position.partition.piece_at[first(found.others)])
    clause = f"{line} can only have its {first(found.digits)} in {cells}, inside {piece}"
    return Description(clause, pencil=found.subject)


def _naked_set(position: Position, found: Finding) -> Description:
    cells, unit = position.names(found.others), position.unit_name(found.subject)
    clause = f"{cells} can only hold {all_of(found.digits)}, which uses those digits up in {unit}"
    return Description(clause, pencil=found.others)


def _hidden_set(position: Position, found: Finding) -> Description:
    cells, unit = position.names(found.others), position.unit_name(found.subject)
    clause = f"in {unit}, {all_of(found.digits)} fit only in {cells}, and so fill them"
    return Description(clause, pencil=found.subject)


DESCRIBERS: dict[str, Describer] = {
    "last digit": _last_digit,
    "last place": last_place,
    "pointing": _pointing,
    "claiming": _claiming,
    "naked set": _naked_set,
    "hidden set": _hidden_set,
}
