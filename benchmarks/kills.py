"""Kills the real program 1,000 times, and checks that no move is lost."""

import os
from collections.abc import Iterator
from unittest.mock import patch

from benchmarks.measure import Figure
from benchmarks.sessions import temporary_folder
from tests.storage.kills import survive_kills

GAMES, KILLS_A_GAME = 40, 25
UNSEEN = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}


def kills() -> Iterator[Figure]:
    lengths: list[int] = []
    for seed in range(GAMES):
        with (
            temporary_folder() as folder,
            patch.dict(os.environ, UNSEEN, RENZOKU_HOME=str(folder / "home")),
        ):
            lengths += survive_kills(folder / "home", KILLS_A_GAME, seed)
    yield Figure("moves kept after a kill, with none lost", "", lengths)
