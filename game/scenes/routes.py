"""Where a scene can send the player. Scenes name each other only through these."""

from dataclasses import dataclass

from game.board.state import Game
from game.puzzle.model import Order


class Route:
    pass


class Menu(Route):
    pass


@dataclass
class Select(Route):
    kind: str


class Quit(Route):
    pass


@dataclass
class Help(Route):
    back: Route
    kind: str = "renzoku"


@dataclass
class Deal(Route):
    order: Order


@dataclass
class Play(Route):
    game: Game


@dataclass
class Victory(Route):
    game: Game
