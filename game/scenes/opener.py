"""Remembers the screen that opened a game, which is where Back leads."""

from game.board.state import Game
from game.progress.journey import journey_puzzle_of
from game.scenes import routes
from game.scenes.scene import Return, Scene
from game.ui.route import Route

# Screens that are made again, as the game may have changed what they show.
_REMADE = (
    routes.Home,
    routes.Journey,
    routes.Select,
    routes.Games,
    routes.Calendar,
    routes.Rush,
    routes.Records,
    routes.Learn,
    routes.Workshop,
)
# Screens that hold work or choices of their own, and so are kept as they were left.
_KEPT = (routes.Pick, routes.EditDraft, routes.Edit, routes.History, routes.Times)


def opener_after(route: Route, scene: Scene, opener: Route | None) -> Route | None:
    """The opener once `route` has led to `scene`. Waits, notices and games leave it as it was."""
    if isinstance(route, _KEPT):
        return Return(scene)
    return route if isinstance(route, _REMADE) else opener


def way_back(opener: Route | None, game: Game) -> Route:
    """The route to the opener, turned to the chapter, kind or month of this game."""
    match opener:
        case routes.Journey() if entry := journey_puzzle_of(game.puzzle):
            return routes.Journey(entry.chapter)
        case routes.Select():
            return routes.Select(game.puzzle.kind)
        case routes.Calendar():
            return routes.Calendar(game.day)
        case routes.Rush():
            return routes.Rush()
    return opener or routes.Home()
