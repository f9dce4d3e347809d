"""A program that plays on a disk that the system will not let it write to, and reports."""

import json
import os
import resource
import sys
from pathlib import Path

from game.storage.store import Store
from tests.storage.samples import ORDER, contents, move, new_game

NOBODY = 65534
MOVES = 40

if __name__ == "__main__":
    folder, room = sys.argv[1:]
    if room != "plenty":
        resource.setrlimit(resource.RLIMIT_FSIZE, (int(room), int(room)))
    elif os.getuid() == 0:  # permissions do not bind root
        os.setuid(NOBODY)
    notices = []
    store = Store(Path(folder), notices.append)
    game = next(iter(store.games.latest(1)), new_game())
    for _ in range(MOVES):
        store.games.save(move(game))
    store.records.finish(new_game())
    [saved] = store.games.latest(10)
    assert contents(saved) == contents(game)
    solved = store.records.of(ORDER).solved
    assert not notices, notices
    print(
        json.dumps({"unsaved": store.unsaved, "moves": len(saved.history.moves), "solved": solved})
    )
    store.close()
