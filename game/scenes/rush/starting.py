"""The routes that start a run."""

from game.progress.rush import Run
from game.scenes import routes
from game.scenes.session import Session
from game.ui.route import Route


def new_run(session: Session) -> Route:
    return routes.RushBoard(Run.random(session.chance))


def daily_run(session: Session) -> Route:
    """Today's daily Rush. Only its first run counts: that is resumed, and any later is practice."""
    day, store = session.today(), session.store
    if game := store.games.daily_rush(day):
        return routes.Play(game)
    return routes.RushBoard(Run.of_day(day, practice=store.scores.daily(day) is not None))
