"""What the techniques about digits say."""

from game.puzzle.bits import bits_of, first, lowest, mask_of
from game.puzzle.grid import Cell, Digits
from game.puzzle.kurodoku.hinting.wording import Teller, Telling, cells_named
from game.puzzle.kurodoku.techniques.facts import Finding
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.phrases import a_digit, all_of


def sightings(position: Position, cell: Cell, digits: Digits) -> Telling:
    """Why a cell has none of these digits: where it sees each, or that a step has ruled it out."""
    piece = position.partition.piece_at[cell]
    units = [(line.name, mask_of(line.cells)) for line in position.grid.lines_of(cell)]
    units.append(("its region" if piece.bit_count() == position.size else "its piece", piece))
    causes: list[str] = []
    evidence = 0
    for name, unit in units:
        if here := digits & position.digits_of(unit & position.placed):
            causes.append(f"{name} {'has' if causes else 'already has'} {all_of(here)}")
            evidence |= unit & position.placed & position.places_of(here)
            digits &= ~here
    if digits:
        causes.append(f"earlier steps rule out {all_of(digits)}")
    return Telling(f"for {position.grid.name(cell)}, {'; '.join(causes)}", evidence)


def _last_digit(position: Position, found: Finding) -> Telling:
    return sightings(position, first(found.subject), position.grid.all_digits & ~found.digits)


def _last_place(position: Position, found: Finding) -> Telling:
    digit, unit = first(found.digits), position.unit_name(found.subject)
    rest = found.subject & ~position.placed & ~found.others
    if not rest:
        return Telling(f"{unit} has every digit but {digit}, and one empty cell")
    holders, blockers, unseen = position.placed & position.places[digit], 0, 0
    for cell in bits_of(rest):
        seen = holders & (position.geometry.in_line[cell] | position.partition.piece_at[cell])
        if not seen:
            unseen |= 1 << cell
        elif not seen & blockers:
            blockers |= lowest(seen)
    if not blockers:
        cause = "earlier steps keep"
    else:
        noun, verb = (f"{digit}", "keeps") if blockers.bit_count() == 1 else (f"{digit}s", "keep")
        helped = ", with earlier steps," if unseen else ""
        cause = f"the {noun} in {position.names(blockers)}{helped} {verb}"
    clause = f"{unit} needs {a_digit(digit)}, and {cause} it out of {cells_named(position, rest)}"
    return Telling(clause, blockers)


def _pointing(position: Position, found: Finding) -> Telling:
    piece, cells = position.piece_name(found.subject), position.names(found.others, "or")
    clause = f"{piece} needs {a_digit(first(found.digits))}, and can only get it in {cells}"
    if found.others.bit_count() > 1:
        lines = position.geometry.lines.items()
        clause += f", which lie in {next(name for name, line in lines if not found.others & ~line)}"
    return Telling(clause, position.reach(found.subject), pencil=found.others)


def _claiming(position: Position, found: Finding) -> Telling:
    line, cells = position.unit_name(found.subject), position.names(found.others, "or")
    piece = position.piece_name(position.partition.piece_at[first(found.others)])
    clause = f"{line} can only have its {first(found.digits)} in {cells}, inside {piece}"
    return Telling(clause, pencil=found.others)


def _naked_set(position: Position, found: Finding) -> Telling:
    cells, unit = position.names(found.others), position.unit_name(found.subject)
    clause = f"{cells} can only hold {all_of(found.digits)}, which uses those digits up in {unit}"
    return Telling(clause, pencil=found.others)


def _hidden_set(position: Position, found: Finding) -> Telling:
    cells, unit = position.names(found.others), position.unit_name(found.subject)
    clause = f"in {unit}, {all_of(found.digits)} fit only in {cells}, and so fill them"
    return Telling(clause, pencil=found.others)


TELLERS: dict[str, Teller] = {
    "last digit": _last_digit,
    "last place": _last_place,
    "pointing": _pointing,
    "claiming": _claiming,
    "naked set": _naked_set,
    "hidden set": _hidden_set,
}
