"""Which sky a game is played under, and the button that chooses the one for free play."""

from pygame import FRect

from game.board.state import Game
from game.progress.journey import LENGTH, Chapter, Progress, journey_puzzle_of
from game.scenes.session import Session
from game.ui import icons
from game.ui.buttons import Button, Look
from game.ui.skies import SKIES


def sky_for(session: Session, game: Game) -> int:
    """A Journey puzzle has its chapter's sky, and any other the one that the player chose."""
    entry = journey_puzzle_of(game.puzzle)
    return entry.chapter.sky if entry else session.settings.sky


def sky_button(area: FRect, session: Session, chapter: Chapter, progress: Progress) -> Button:
    name = SKIES[chapter.sky].name
    earned = chapter.sky == 0 or progress.has_completed(chapter)  # everyone starts with the first

    def choose() -> None:
        if earned:
            session.change(sky=chapter.sky)
        else:
            session.notices.append(f"Solve all {LENGTH} puzzles to use this sky in free play.")

    icon: icons.Icon | None
    if session.settings.sky == chapter.sky:
        label, icon, look = "Your sky", icons.TICK, Look.CHOSEN
    else:
        label, icon, look = "Use this sky", None if earned else icons.LOCK, Look.PLAIN
    return Button(area, "sky", label, choose, icon=icon, caption=name, look=look, dim=not earned)
