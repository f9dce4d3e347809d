"""When the techniques stall: suppose that a mark is false, and follow that to a broken rule."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from game.puzzle.bits import bits_of
from game.puzzle.guide import Technique
from game.puzzle.hints import Hint, Reason
from game.puzzle.kurodoku.hinting.derivation import Derivation, Step
from game.puzzle.kurodoku.hinting.reasons import concluded, hint_of, reasons_of
from game.puzzle.kurodoku.hinting.wording import result, struck_digits
from game.puzzle.kurodoku.techniques.facts import (
    Contradiction,
    Facts,
    Finding,
    facts,
    placing,
    striking,
)
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.table import BASIC
from game.puzzle.model import Level

WHAT_IF = "what if"
MOST_TRIALS = 40
MOST_ROUNDS = 12  # of one trial
MOST_STEPS = 8  # that a reader must follow from the supposition


def what_if(stalled: Derivation, solved: Position) -> Hint | None:
    """The solution only chooses what to suppose: the proof does not use it."""
    for truth, denial in islice(_trials(stalled.position, solved), MOST_TRIALS):
        if hint := _try(stalled, truth, denial):
            return hint
    return None


def _trials(position: Position, solved: Position) -> Iterator[tuple[Facts, Finding]]:
    """True marks, each with its denial, where the denial is likely to lead somewhere."""
    geometry = position.geometry
    for cell in bits_of(geometry.cells & ~position.placed):
        if position.candidates[cell].bit_count() == 2:
            digit = solved.digit(cell)
            yield placing(digit, cell), Finding(striking(1 << digit, 1 << cell), 1 << cell)
    for cell in bits_of(geometry.rim(position.shaded) & ~position.unshaded):
        shaded, clear = facts(shaded=1 << cell), facts(unshaded=1 << cell)
        truth, denial = (shaded, clear) if shaded & solved.known else (clear, shaded)
        yield truth, Finding(denial, 1 << cell)
    for piece in sorted(position.partition.joined, key=int.bit_count, reverse=True):
        for bit in bits_of(geometry.outline(piece) & position.unwalled):
            wall, join = facts(walls=1 << bit), facts(joins=1 << bit)
            truth, denial = (wall, join) if wall & solved.known else (join, wall)
            yield truth, Finding(denial, geometry.ends(1 << bit))


def _try(stalled: Derivation, truth: Facts, denial: Finding) -> Hint | None:
    trial = stalled.branch()
    try:
        trial.take(Technique(WHAT_IF, Level.BEYOND, lambda _: iter([denial])), [denial])
        for _ in range(MOST_ROUNDS):
            if not trial.advance(BASIC):
                break
    except Contradiction:
        return _refutation(trial, trial.steps[len(stalled.steps)], truth)
    return None


def _refutation(trial: Derivation, supposition: Step, truth: Facts) -> Hint | None:
    real = set(trial.steps[: supposition.earlier])
    ends = list(trial.needed_for(lambda position: bool(_fault(position)), len(trial.steps)))
    chain = trial.chain(ends, stop=lambda step: step in real and step.makes_marks)
    if chain[-1] in real:  # a plain mark that the what-if needs comes first
        return hint_of(trial, chain)
    supposed = [step for step in chain if step not in real and step is not supposition]
    if sum(step.is_told for step in supposed) > MOST_STEPS:
        return None

    position, denial = trial.board, supposition.finding
    fault = _fault(trial.board_with(ends))
    assert fault
    clause = str(result(position, denial.gives)).replace("cannot be", "is not")
    opening = Reason(
        technique=WHAT_IF,
        text=f"Suppose that {clause}.",
        cells=frozenset(bits_of(denial.subject)),
        removes=struck_digits(position, denial.gives),
        pencilled=position.writes(denial.gives),
        supposed=True,
    )
    because = [reason for step in chain if step in real for reason in reasons_of(trial, step)]
    because.append(opening)
    for step in supposed:
        because += [replace(reason, supposed=True) for reason in reasons_of(trial, step)]
    verdict = Reason(
        technique=WHAT_IF,
        text=f"Suppose that {clause}. Step by step it follows that {fault}.",
        cells=frozenset(bits_of(denial.subject | fault.cells)),
    )
    return concluded(verdict, position, truth & ~position.known, because)


def _fault(position: Position) -> Contradiction | None:
    """What the basic techniques find wrong at once."""
    try:
        position.check()
        for technique in BASIC:
            list(technique.find(position))
    except Contradiction as fault:
        return fault
    return None
