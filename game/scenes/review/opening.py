"""Opens the review of a solved game."""

from game.scenes import routes
from game.scenes.session import Session
from game.ui.route import Route


def review_route(session: Session, token: str, back: Route) -> Route | None:
    """The route to the review of the game with this token. If it has none, a notice says so."""
    solve = session.store.solves.find(token)
    if solve and (log := session.store.solves.log_of(solve)):
        return routes.ReviewGame(solve, log, back)
    session.notices.append("The moves of that game were not kept")
    return None
