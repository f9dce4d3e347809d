"""Builds Reasons, which the card and the board show, from the techniques' descriptions."""

from dataclasses import replace

from game.puzzle.bits import bits_of, first, lowest
from game.puzzle.grid import Cell, Edge
from game.puzzle.kurodoku.hinting.results import result, struck_digits
from game.puzzle.kurodoku.hinting.sentences.table import DESCRIBERS
from game.puzzle.kurodoku.hinting.wording import Description
from game.puzzle.kurodoku.techniques.facts import Facts, Finding, fields_of, marks_in
from game.puzzle.kurodoku.techniques.geometry import CellMask, EdgeMask
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.teaching.hints import LONGEST_SENTENCE, Reason
from game.puzzle.teaching.phrases import sentence


def reason_for(technique: str, position: Position, found: Finding) -> Reason:
    """The Reason for a finding, without its result."""
    description = DESCRIBERS[technique](position, found)
    lit = description._replace(cells=description.cells | found.subject | found.others)
    return to_reason(technique, position, lit, found.subject)


def to_reason(
    technique: str, position: Position, description: Description, subject: CellMask = 0
) -> Reason:
    about, about_cell = _place_of(position, subject) if subject else ("", None)
    candidates = position.after(description.supposes).candidates if description.pencil else []
    return Reason(
        technique=technique,
        text=sentence(description.clause),
        about=about,
        about_cell=about_cell,
        cells=frozenset(bits_of(description.cells)),
        edges=_edges(position, description.edges),
        keeps={cell: candidates[cell] for cell in bits_of(description.pencil & ~position.placed)},
        pencilled=position.writes(marks_in(description.supposes) & ~position.known),
        ways=tuple(to_reason(technique, position, case) for case in description.cases),
    )


def with_result(reason: Reason, position: Position, gives: Facts) -> Reason:
    return replace(
        with_marks_lit(reason, position, gives),
        text=f"{reason.text} {conclusion(reason, position, gives)}".strip(),
        removes=struck_digits(position, gives),
    )


def with_marks_lit(reason: Reason, position: Position, gives: Facts) -> Reason:
    """The reason with these marks lit too."""
    new = fields_of(gives)
    return replace(
        reason,
        cells=reason.cells | set(bits_of(new.placed | new.shaded | new.unshaded)),
        edges=reason.edges | _edges(position, new.walls | new.joins),
    )


def conclusion(reason: Reason, position: Position, gives: Facts) -> str:
    """The result as a sentence, or "" if there is nothing to say."""
    clause = fitting_result(reason, position, gives)
    return f"So {clause}." if clause else ""


def fitting_result(reason: Reason, position: Position, gives: Facts) -> str:
    """The result as a clause, shortened if it would not fit on the card after the reason."""
    full = result(position, gives) or ""
    if len(f"{reason.text} So {full}.") <= LONGEST_SENTENCE:
        return full
    return result(position, gives, brief=True) or ""


def _place_of(position: Position, subject: CellMask) -> tuple[str, Cell | None]:
    """Where a gentle hint points, in words, and the cell that those words name."""
    if subject in position.geometry.lines.values():
        return position.unit_name(subject), None
    if subject in position.partition.joined:
        return position.piece_name(subject), first(subject)
    return position.names(lowest(subject)), first(subject)


def _edges(position: Position, edges: EdgeMask) -> frozenset[Edge]:
    return frozenset(map(position.geometry.edge_bits.index, bits_of(edges)))
