"""The `review` command."""

import json
from argparse import Namespace
from collections.abc import Iterator

from game.board.log import Act
from game.cli.console import CommandError, Status, elapsed_seconds
from game.puzzle.kinds import KINDS
from game.puzzle.model import Puzzle
from game.puzzle.teaching.phrases import counted
from game.review.moments import Moment, Review, review
from game.scenes.common.wording import clock_text, size_text
from game.storage.solves import SolvedGame
from game.storage.store import Store


def run(store: Store, options: Namespace) -> None:
    solve = _nth_latest(store, options.number)
    log = store.solves.log_of(solve)
    if not log:
        raise CommandError("The moves of that game were not kept.", Status.UNSOUND)
    puzzle, moves = solve.puzzle, sum(event.act is Act.MOVE for event in log)
    with elapsed_seconds():
        result = review(puzzle, log, solve.hints)
    if options.json:
        moments = [_as_json(puzzle, moment) for moment in result.moments]
        seconds = round(solve.seconds, 1)
        record = {"id": solve.puzzle_id, "seconds": seconds, "moves": moves, "moments": moments}
        print(json.dumps(record))
    else:
        print("\n".join(_lines(solve, moves, result)))


def _nth_latest(store: Store, number: int) -> SolvedGame:
    count = store.solves.count()
    if number <= count and (solves := store.solves.latest(1, number - 1)):
        return solves[0]
    raise CommandError(f"There is no solve {number}: you have solved {counted(count, 'game')}.")


def _as_json(puzzle: Puzzle, moment: Moment) -> dict[str, object]:
    return {
        "kind": moment.kind,
        "at": moment.at,
        "seconds": moment.seconds,
        "cell": puzzle.grid.name(puzzle.cell_of(moment.mark)),
        "technique": moment.technique,
        "text": moment.text,
    }


def _lines(solve: SolvedGame, moves: int, result: Review) -> Iterator[str]:
    kind, size, level = solve.spec
    name = f"{KINDS[kind].title} {size_text(size)} {level}"
    yield f"{name}, solved in {clock_text(solve.seconds)} with {counted(moves, 'move')}"
    yield f"{result.headline}. {result.remark}".rstrip()
    for moment in result.highlights:
        yield f"{clock_text(moment.at):>7}  {moment.title}. {moment.text}"
