"""A way to each thing that the game can show."""

from game.puzzle.model import Level, Order
from game.scenes import routes
from tests.scenes.player import Player, fresh_game

LARGEST = Order("renzoku", 9, Level.MEDIUM)


def by_clicks(*names, start=None):
    def arrive():
        player = Player(fresh_game(start) if start else None)
        player.click(*names)
        return player

    return arrive


def dealing():
    player = Player()
    player.maker.held = True
    player.manager.go(routes.Deal(LARGEST))
    player.wait(1)
    return player


def victory():
    player = Player(fresh_game(Order("renzoku", 4, Level.EASY)))
    player.finish_by_hints()
    return player


STOPS = {
    "menu": by_clicks(),
    "menu with a game": by_clicks("Back", start=LARGEST),
    "select": by_clicks("Play"),
    "rules": by_clicks("How to play"),
    "controls": by_clicks("How to play", "Controls"),
    "techniques": by_clicks("How to play", "Techniques"),
    "tips": by_clicks("How to play", "Tips"),
    "dealing": dealing,
    "daily": by_clicks("Daily"),
    "play": by_clicks("Hint", start=LARGEST),
    "pause": by_clicks("Pause", start=LARGEST),
    "victory": victory,
}
