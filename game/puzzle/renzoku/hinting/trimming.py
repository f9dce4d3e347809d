"""Replays a chain forwards, and drops each step that its conclusion does not need."""

from collections.abc import Sequence
from itertools import groupby

from game.puzzle.renzoku.packed.packing import Packed, Packing, bits
from game.puzzle.renzoku.packed.rounds import PackedBoard
from game.puzzle.renzoku.techniques.eliminations import Elimination, struck_by
from game.puzzle.renzoku.techniques.slots import slots_of
from game.puzzle.renzoku.techniques.steps import DeadEnd, Fork, Supposition, each


def trimmed(board: PackedBoard, links: Sequence[Elimination]) -> list[Elimination]:
    """The links that the last one needs, each with just what it strikes when its turn comes."""
    kept = list(links)
    for place in reversed(range(len(links) - 1)):
        fewer = kept[:place] + kept[place + 1 :]
        if not isinstance(kept[place].step, Supposition | Fork) and _played(board, fewer):
            kept = fewer
    return _played(board, kept) or kept


def _played(board: PackedBoard, links: Sequence[Elimination]) -> list[Elimination] | None:
    """Replay the links from the board. None if the last link, or a fork, no longer follows."""
    state, played = board.candidates, list[Elimination]()
    for supposed, group in groupby(links, lambda link: link.supposed):
        for link in () if supposed else group:
            if (link is links[-1] or isinstance(link.step, Fork)) and link.needs & state:
                return None
            if (removes := struck_by(board.ladder.packing, link, state)) or link is links[-1]:
                played.append(link._replace(removes=removes))
                state ^= removes
        for branch in _branches(list(group)) if supposed else ():
            if not (followed := _followed(board, branch, state)):
                return None
            played += followed
    return played


def _branches(links: list[Elimination]) -> list[list[Elimination]]:
    starts = [place for place, link in enumerate(links) if isinstance(link.step, Supposition)]
    return [links[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]


def _followed(
    board: PackedBoard, branch: list[Elimination], state: Packed
) -> list[Elimination] | None:
    """Replay one choice to its first dead end or the fork's result. None if it reaches neither."""
    packing, opening, played = board.ladder.packing, branch[0].step, []
    assert isinstance(opening, Supposition)
    fork = opening.fork
    for link in branch:
        if removes := struck_by(packing, link, state):
            played.append(link._replace(removes=removes))
            state ^= removes
            if len(fork.choices) == 1 and (end := _dead_end(packing, state, removes)):
                return [*played, end]
    agrees = len(fork.choices) == 2 and not any(state & packing.bit(*c) for c in each(fork.removes))
    return played if agrees else None


def _dead_end(packing: Packing, state: Packed, struck: Packed) -> Elimination | None:
    """A slot that has just lost its last option. An empty cell is the plainest to see."""
    empty = [
        slot for bit in bits(struck) for slot, mask in slots_of(packing, bit) if not mask & state
    ]
    slot = min(empty, key=lambda slot: slot.line is not None, default=None)
    return Elimination(DeadEnd("fork", {}, slot), 0, 0, supposed=True) if slot else None
