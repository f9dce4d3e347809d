"""The fork: follows both choices of a slot with easy and medium techniques."""

from collections.abc import Iterator

from game.puzzle.renzoku.packed.packing import Packing
from game.puzzle.renzoku.packed.rounds import PackedBoard, PackedFork, RoundLog, packed_forks
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.slots import candidate_of, removals_of, slot_with
from game.puzzle.renzoku.techniques.steps import Fork

NO_LIMIT = 1000  # more rounds, or steps, than a grid has candidates


def every_fork(position: Position) -> Iterator[Fork]:
    """Every fork in a position, followed with no limit on its length."""
    log = RoundLog(board_of(position))
    return (fork_of(log.packing, fork) for fork in packed_forks(log, NO_LIMIT))


def board_of(position: Position) -> PackedBoard:
    board = PackedBoard.of(position.ladder, position.digits)
    return board._replace(candidates=board.candidates & position.packed)


def fork_of(packing: Packing, fork: PackedFork) -> Fork:
    """Convert a packed fork to a step."""
    return Fork(
        "fork",
        removals_of(packing, fork.strikes),
        slot_with(packing, fork.options)[0],
        tuple(candidate_of(packing, trial.choice) for trial in fork.trials),
        fork.rounds,
    )
