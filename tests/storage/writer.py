"""A program that stands for one of two windows: it plays as fast as it can, once notices to go."""

import sys
from pathlib import Path

from game.storage.store import Store
from tests.storage.samples import move, new_game

if __name__ == "__main__":
    print("ready", flush=True)
    input()
    store, game = Store(Path(sys.argv[1]), print), new_game()
    for _ in range(int(sys.argv[3])):
        store.games.save(move(game, cell=int(sys.argv[2])))
        store.records.finish(new_game())
        store.lessons.add("single")
    store.close()
