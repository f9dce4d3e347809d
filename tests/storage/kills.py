"""Kills the real program again and again, and checks what each kill leaves."""

import shutil
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from time import sleep

from game.storage.store import FILE_NAME, Store
from tests.ids import SOUND
from tests.storage.program import state_of
from tests.storage.samples import run_sql, start_process

FRAMES = 10  # before a kill, so that moves are made however busy the machine is


def play_until_killed(random):
    """What the program reported, as pairs of a stage and a state."""
    program = start_process("program", random.random(), "play", SOUND)
    with program, ThreadPoolExecutor() as pool:
        try:
            lines = [program.stdout.readline()]
            while sum(line.startswith("drawn") for line in lines) < FRAMES:
                lines.append(program.stdout.readline())
                assert lines[-1], "it ended before it was killed"
            rest = pool.submit(program.stdout.readlines)
            sleep(random.uniform(0, 0.08))
            assert program.poll() is None
        finally:
            program.kill()
        lines += rest.result()
    return [tuple(line.strip().split(" ", 1)) for line in lines if line.endswith("\n")]


def survive_kills(home: Path, kills: int, seed: int) -> Iterator[int]:
    """One game, in the folder that RENZOKU_HOME names. Yields its moves after each kill."""
    random, kept = Random(seed), None
    for _ in range(kills):
        reports = play_until_killed(random)
        assert kept in (None, reports[0][1]), "it did not resume where it had been killed"
        # A copy, so that the next start is the one to meet what the kill left behind.
        copy, notices = shutil.copytree(home, home.with_name("copy")), []
        with closing(Store(copy, notices.append)) as store:
            [game] = store.games.latest(2)
        assert not notices, notices
        assert run_sql(copy / FILE_NAME, "PRAGMA integrity_check") == [("ok",)]
        shutil.rmtree(copy)
        kept = state_of(game)
        last_drawn = max(at for at, (stage, _) in enumerate(reports) if stage == "drawn")
        assert kept in [state for _, state in reports[last_drawn:]], "a move was lost"
        yield len(game.history.moves)
