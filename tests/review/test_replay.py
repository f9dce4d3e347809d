"""A replay passes through exactly the positions that were played."""

from itertools import groupby
from random import Random

import pytest

from game.puzzle.model import Level, PuzzleSpec
from game.review.replay import Replay
from game.scenes import routes
from tests.review.games import Solver
from tests.sampling import sample
from tests.scenes.solving import solution_of

SMALL = PuzzleSpec("renzoku", 4, Level.MEDIUM)
KEYS = ["1", "2", "3", "4", "shift+2", "backspace", "ctrl+z", "ctrl+z", "ctrl+y", "b", "f", "h"]


def act_at_random(player, chance):
    player.think(chance.randrange(30) / 10)
    if chance.random() < 0.1:
        player.click("Reset")
    else:
        player.tap(chance.randrange(16))
        player.press(chance.choice(KEYS))


def without_repeats(boards):
    return [board for board, _ in groupby(boards)]


@pytest.mark.sample(1)
@pytest.mark.parametrize("seed", sample(range(40), 2))
def test_through_undo_reset_bookmarks_restarts_and_a_second_window(seed):
    chance, player = Random(seed), Solver(SMALL, seed)
    puzzle, seen = player.game.puzzle, [player.game.marks]
    for turn in range(45):
        if turn % 15 == 14:  # the old window stays open, as after a kill, and may play on
            other, player = player, Solver(routes.Open(puzzle, SMALL.level))
            player.click("Reset")
            seen.append(player.game.marks)
            act_at_random(other, chance)
        act_at_random(player, chance)
        seen.append(player.game.marks)
        if player.game.solved:
            break
    for cell, digit in enumerate(solution_of(player).digits):
        if player.game.marks.digits[cell] != digit:
            player.enter(cell, digit)
            seen.append(player.game.marks)
    [solve] = player.store.solves.latest()
    log = player.store.solves.log_of(solve)
    replay = Replay(puzzle, log)
    assert without_repeats(replay.boards) == without_repeats(seen)
    assert [event.at for event in log] == replay.times[1:]
    assert (replay.seconds, replay.progress[0], replay.progress[-1]) == (
        round(solve.seconds, 1),
        0,
        1,
    )
