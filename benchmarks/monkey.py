"""Sends random input for long enough to reach every scene."""

import os
from collections.abc import Iterator
from unittest.mock import patch

from benchmarks.measure import Figure, check, timed
from benchmarks.sessions import session_in, temporary_folder
from tests.scenes.monkey import EVERY_PLACE, Monkey


def run(events: int, may_miss: int = 0) -> Iterator[Figure]:
    with (
        temporary_folder() as folder,
        session_in(folder) as session,
        patch.dict(os.environ, RENZOKU_HOME=str(folder)),  # or Print would reach the real Documents
    ):
        monkey = Monkey(session, seed=1)
        times = [timed(step)[1] for step in monkey.steps(events)]
    missed = EVERY_PLACE - set(monkey.visits)
    check(len(missed) <= may_miss, f"it missed {missed}")
    yield Figure("a random event", "ms", times)
