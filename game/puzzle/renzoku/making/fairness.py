"""Checks that a puzzle is fair to deal, by the hints that finish it.

It uses the same proofs as Hint. Only a board on which easy techniques stall has a Why?, so it
skips from one such board to the next and builds no pictures.
"""

from functools import cache
from typing import NamedTuple

from game.puzzle.bits import union
from game.puzzle.model import Level
from game.puzzle.renzoku.hinting.proofs import MAX_FAIR_STEPS, Proof, fair_proofs
from game.puzzle.renzoku.hinting.trimming import trimmed
from game.puzzle.renzoku.packed.packing import Packed
from game.puzzle.renzoku.packed.rounds import PackedBoard
from game.puzzle.renzoku.techniques.eliminations import Elimination
from game.puzzle.renzoku.techniques.table import TECHNIQUES

MAX_WHY_STEPS = {Level.MEDIUM: 5, Level.HARD: MAX_FAIR_STEPS}
MIN_HARD_HINTS = {7: 2, 8: 2, 9: 3}  # by size; one at the others


class _HintPath(NamedTuple):
    """How far one order of hints has come."""

    stall: PackedBoard  # where easy hints have run out
    lacking: int  # hard hints that are still to come
    explained: Packed = 0  # what its hard steps have struck


def is_fair_medium(board: PackedBoard) -> bool:
    """Whether every Why? on the way to the solution is short enough."""
    start = _HintPath(board.after_easy_steps(), 0)
    return _is_fair(start, MAX_WHY_STEPS[Level.MEDIUM], forks=False)


def is_fair_hard(board: PackedBoard, forks: bool) -> bool:
    """Whether every Why? is short enough, and enough of the hints are hard."""
    lacking = MIN_HARD_HINTS.get(board.ladder.packing.size, 1)
    return _is_fair(_HintPath(board.after_easy_steps(), lacking), MAX_WHY_STEPS[Level.HARD], forks)


def _is_fair(start: _HintPath, max_steps: int, forks: bool) -> bool:
    """Follow each of the shortest proofs at each stall, as Hint may choose any of them."""
    ladder, paths, seen = start.stall.ladder, [start], {start}
    proofs_at = cache(fair_proofs)
    while paths:
        stall, lacking, explained = path = paths.pop()
        medium = ladder.settle(stall.candidates & ~explained, Level.MEDIUM) if lacking else 0
        if ladder.packing.is_finished(medium):
            return False
        if stall.written == stall.candidates:
            continue
        proofs = proofs_at(stall)
        if not proofs or proofs[0].steps > max_steps:
            return False
        if not forks and any(link.supposed for proof in proofs for link in proof.links):
            return False
        digits = {proof.digit for proof in proofs}
        stalls = {digit: stall.after(digit).after_easy_steps() for digit in digits}
        following = dict.fromkeys(
            _HintPath(stalls[proof.digit], *_hardness(path, proof, medium)) for proof in proofs
        )
        paths += (one for one in following if one not in seen)
        seen.update(following)
    return True


def _hardness(path: _HintPath, proof: Proof, medium: Packed) -> tuple[int, Packed]:
    """The path's `lacking` and `explained` after a hint.

    A hint counts as hard if medium techniques and all earlier hard steps would not give a digit.
    """
    stall, lacking, explained = path
    if lacking and (hard := _hard_removals(stall, proof)):
        lacking -= not stall.forced(medium) and any(not explained & removes for removes in hard)
        explained |= union(hard)
    return lacking, explained if lacking else 0


def _hard_removals(board: PackedBoard, proof: Proof) -> list[Packed]:
    """What each hard step of a proof strikes, once the chain is trimmed as for a hint."""
    if not any(map(_is_hard, proof.links)):
        return []
    return [link.removes for link in trimmed(board, proof.links) if _is_hard(link)]


def _is_hard(link: Elimination) -> bool:
    return not link.supposed and TECHNIQUES[link.step.technique].level is Level.HARD
