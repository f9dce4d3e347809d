"""The real main.py under a stream of random keys, printing its game as it changes and is shown."""

import json
import runpy
import sys
from random import Random

import pygame

from game import app
from game.scenes.manager import Manager
from game.storage.games import SavedGames
from tests.scenes.player import key_event

# With no 4 to write, the puzzle is never solved and so stays in progress.
KEYS = ["1", "2", "3", "shift+1", "shift+4", "ctrl+z", "ctrl+y", "left", "right", "up", "down"]


def state_of(game):
    return json.dumps([game.token, game.history.place, game.history.moves])


def watch(random):
    """Add the keys and the reports. Everything that the program does itself stays."""
    draw, save, get = Manager.draw, SavedGames.save, pygame.event.get

    def drawing(manager, surface):
        canvas = draw(manager, surface)
        print("drawn", state_of(manager.scene.game), flush=True)
        return canvas

    def saving(games, game):
        print("saving", state_of(game), flush=True)
        save(games, game)

    def events():
        keys = random.choices(KEYS, k=random.randint(1, 8))
        ways = pygame.KEYDOWN, pygame.KEYUP
        return [*get(), *(key_event(way, key) for key in keys for way in ways)]

    Manager.draw, SavedGames.save, pygame.event.get = drawing, saving, events
    app.FRAME_RATE = 0  # no resting between frames, so that a kill finds it at work


if __name__ == "__main__":
    watch(Random(sys.argv.pop(1)))
    runpy.run_path("main.py", run_name="__main__")
