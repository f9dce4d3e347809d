"""Checks that a puzzle is fair to deal, by the hints that finish it.

It uses the same proofs as Hint, so the check is exact. Only a board on which easy techniques stall
has a Why?, so it skips from one such board to the next and builds no sentences.
"""

from collections.abc import Iterator

from game.puzzle.bits import union
from game.puzzle.grid import Cell
from game.puzzle.model import Level
from game.puzzle.renzoku.hinting.proofs import MAX_FAIR_STEPS, Proof, fair_proofs
from game.puzzle.renzoku.hinting.trimming import trimmed
from game.puzzle.renzoku.packed.packing import Packed
from game.puzzle.renzoku.packed.rounds import PackedBoard
from game.puzzle.renzoku.techniques.eliminations import Elimination
from game.puzzle.renzoku.techniques.table import TECHNIQUES

MAX_WHY_STEPS = {Level.MEDIUM: 5, Level.HARD: MAX_FAIR_STEPS}
MIN_HARD_HINTS = {7: 2, 8: 2, 9: 3}  # by size; one at the others


def is_fair_medium(board: PackedBoard) -> bool:
    """Whether every Why? on the way to the solution is short enough."""
    return all(proof and proof.steps <= MAX_WHY_STEPS[Level.MEDIUM] for _, proof in _stalls(board))


def is_fair_hard(board: PackedBoard, forks: bool) -> bool:
    """Whether every Why? is short enough, and enough of the hints are hard.

    A hint counts as hard if medium techniques and all earlier hard steps would not give a digit.
    """
    ladder, packing = board.ladder, board.ladder.packing
    lacking, explained = MIN_HARD_HINTS.get(packing.size, 1), 0
    candidates = ladder.settle(board.candidates, Level.MEDIUM)  # narrowed by each hard step
    for stall, proof in _stalls(board):
        if lacking > 0 and packing.is_finished(candidates):
            return False
        if not proof or (not forks and any(link.supposed for link in proof.links)):
            return False
        if lacking > 0 and (hard := _hard_removals(stall, proof)):
            lacking -= not stall.forced(candidates) and any(
                not explained & removes for removes in hard
            )
            explained |= union(hard)
            candidates = ladder.settle(candidates & ~explained, Level.MEDIUM)
    return lacking <= 0


def _hard_removals(board: PackedBoard, proof: Proof) -> list[Packed]:
    """What each hard step of a proof strikes, once the chain is trimmed as for a hint."""
    if not any(map(_is_hard, proof.links)):
        return []
    return [link.removes for link in trimmed(board, proof.links) if _is_hard(link)]


def _is_hard(link: Elimination) -> bool:
    return not link.supposed and TECHNIQUES[link.step.technique].level is Level.HARD


def _stalls(board: PackedBoard) -> Iterator[tuple[PackedBoard, Proof | None]]:
    """Each board where easy hints run out, with the next proof. Ends on None if that is unfair."""
    near = None
    while (stall := board.after_easy_steps()).written != stall.candidates:
        proofs = fair_proofs(stall)
        if not proofs:
            yield stall, None
            return
        digits = union(proof.digit for proof in proofs)
        if digits.bit_count() > 1:
            digits = stall.nearest(digits, _selected_after_easy_hints(board, near))
        yield stall, next(proof for proof in proofs if proof.digit == digits)
        board, near = stall.after(digits), board.ladder.packing.cell_of(digits)


def _selected_after_easy_hints(board: PackedBoard, near: Cell | None) -> Cell | None:
    while forced := board.forced(board.candidates):
        digit = board.nearest(forced, near)
        board, near = board.after(digit), board.ladder.packing.cell_of(digit)
    return near
