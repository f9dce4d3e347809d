"""The fork: follows both choices of a slot with easy and medium techniques."""

from collections.abc import Iterator

from game.puzzle.renzoku.packed.packing import Packing
from game.puzzle.renzoku.packed.rounds import PackedBoard, RoundLog, Split, splits
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.slots import candidate_of, removals_of, slot_with
from game.puzzle.renzoku.techniques.steps import Fork

ENDLESS = 1000  # more rounds, or steps, than a grid has candidates


def every_fork(position: Position) -> Iterator[Fork]:
    """Each fork followed to its end, as a player may follow any."""
    trail = RoundLog(board_of(position))
    return (fork_of(trail.packing, split) for split in splits(trail, ENDLESS))


def board_of(position: Position) -> PackedBoard:
    board = PackedBoard.of(position.ladder, position.digits)
    return board._replace(candidates=board.candidates & position.packed)


def fork_of(packing: Packing, split: Split) -> Fork:
    return Fork(
        "fork",
        removals_of(packing, split.strikes),
        slot_with(packing, split.options)[0],
        tuple(candidate_of(packing, trial.choice) for trial in split.trials),
        sum(len(trial.placed) for trial in split.trials),
    )
