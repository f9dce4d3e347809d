"""A chain of steps, put into words as a hint."""

from collections.abc import Sequence
from dataclasses import replace

from game.puzzle.bits import bits_of, first
from game.puzzle.grid import Edge
from game.puzzle.hints import LONGEST_SENTENCE, Hint, Reason
from game.puzzle.kurodoku.hinting.derivation import Derivation, Step
from game.puzzle.kurodoku.hinting.sentences import TELLERS
from game.puzzle.kurodoku.hinting.sentences.digits import sightings
from game.puzzle.kurodoku.hinting.wording import result, struck_digits
from game.puzzle.kurodoku.techniques.facts import Facts, Finding, fields_of
from game.puzzle.kurodoku.techniques.geometry import EdgeMask
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.phrases import sentence


def hint_of(derivation: Derivation, chain: Sequence[Step]) -> Hint:
    """The last step of the chain makes marks; the others only rule things out."""
    *earlier, last = chain
    position = derivation.before(last)
    found = last.findings_in(position)[0]
    reason = _reason(last.technique.name, position, found)
    if earlier and (folded := _folded(derivation, earlier[-1], last)):
        reason, earlier = folded, earlier[:-1]
    # Each cell of a group can rule out the same thing, in the same words: say it once.
    because = {one.text: one for step in earlier for one in reasons_of(derivation, step)}
    return concluded(reason, position, found.gives & ~position.known, list(because.values()))


def concluded(
    reason: Reason, position: Position, gives: Facts, because: Sequence[Reason] = ()
) -> Hint:
    """The hint that makes these marks for that reason."""
    new = fields_of(gives)
    return Hint(
        technique=reason.technique,
        text=reason.text,
        cells=reason.cells | set(bits_of(new.placed | new.shaded | new.unshaded)),
        edges=reason.edges | _edges(position, new.walls | new.joins),
        keeps=reason.keeps,
        move=position.writes(gives),
        conclusion=f"So {result(position, gives)}.",
        because=tuple(because),
    )


def reasons_of(derivation: Derivation, step: Step) -> list[Reason]:
    """A step as Why? shows it, with its result."""
    if not step.is_told:
        return []
    position, reasons = derivation.before(step), []
    for found in step.findings_in(position):
        reason, gives = _reason(step.technique.name, position, found), found.gives & ~position.known
        outcome = result(position, gives)
        worked_out = (position.known | gives) & ~derivation.board.known
        reasons.append(
            replace(
                reason,
                text=f"{reason.text} So {outcome}." if outcome else reason.text,
                removes=struck_digits(position, gives),
                pencilled=position.writes(worked_out),
            )
        )
    return reasons


def _reason(technique: str, position: Position, found: Finding) -> Reason:
    telling = TELLERS[technique](position, found)
    return Reason(
        technique=technique,
        text=sentence(telling.clause),
        cells=frozenset(bits_of(found.subject | found.others | telling.cells)),
        edges=_edges(position, telling.edges),
        keeps={cell: position.candidates[cell] for cell in bits_of(telling.pencil)},
    )


def _folded(derivation: Derivation, step: Step, last: Step) -> Reason | None:
    """When one step leaves a cell its last digit, that step is the reason to give."""
    if last.technique.name != "last digit":
        return None
    cell, position = first(last.finding.subject), derivation.before(step)
    found, *more = step.findings_in(position)
    struck = struck_digits(position, found.gives)
    if more or step.technique.name not in ("arrow digit", "group digits") or cell not in struck:
        return None
    reason = _reason(step.technique.name, position, found)
    if rest := found.digits & ~last.finding.digits:
        seen = sightings(position, cell, rest)
        text = f"{reason.text} {sentence(seen.clause)}"
        reason = replace(reason, text=text, cells=reason.cells | set(bits_of(seen.cells)))
    return reason if len(reason.text) + len(" So r1c1 is 1.") <= LONGEST_SENTENCE else None


def _edges(position: Position, edges: EdgeMask) -> frozenset[Edge]:
    return frozenset(map(position.geometry.edge_bits.index, bits_of(edges)))
