"""Which scene each route leads to."""

from collections.abc import Callable
from datetime import date
from typing import Any

from game.board.state import Game
from game.puzzle.model import Level, Move, Puzzle
from game.scenes import routes
from game.scenes.daily import CalendarScene
from game.scenes.games import GamesScene
from game.scenes.help import HelpScene
from game.scenes.learn import LearnScene
from game.scenes.menu import MenuScene
from game.scenes.notice import NoticeScene
from game.scenes.pick import PickScene
from game.scenes.play.modes.editor import EditorMode
from game.scenes.play.modes.lesson import LessonMode
from game.scenes.play.modes.mode import Mode
from game.scenes.play.modes.normal import NormalMode
from game.scenes.play.modes.rush import RushMode
from game.scenes.play.scene import PlayScene
from game.scenes.printing import PrintScene
from game.scenes.records import RecordsScene
from game.scenes.rush import RushScene
from game.scenes.scene import Scene
from game.scenes.select import SelectScene
from game.scenes.session import Session
from game.scenes.settings import SettingsScene
from game.scenes.victory import VictoryScene
from game.scenes.waiting import CheckingScene, DealingScene, ReadingScene, SavingScene


def _resume(session: Session, game: Game) -> Mode:
    return (RushMode if game.run else NormalMode)(session, game)


def _open(
    session: Session, puzzle: Puzzle, level: Level, day: date | None, progress: Move, warning: str
) -> Mode:
    """Progress from elsewhere is the first move of a game of its own, beside any other."""
    fresh = Game(puzzle, level)
    brought = fresh.play(progress)
    if brought or fresh.solved:  # the work was not timed here, so it must set no record
        fresh.hints_used = 1
    saved = session.store.games.find(puzzle)
    game = saved if saved and (not brought or saved.history.moves[:1] == [brought]) else fresh
    game.day = day or game.day
    if warning:
        session.notices.append(warning)
    return NormalMode(session, game)


# Each is made from the session and its route's fields.
MODES: dict[type[routes.Route], Callable[..., Mode]] = {
    routes.Play: _resume,
    routes.Open: _open,
    routes.Lesson: LessonMode,
    routes.Editor: EditorMode,
}
SCENES: dict[type[routes.Route], Callable[..., Scene]] = {
    routes.Menu: MenuScene,
    routes.Select: SelectScene,
    routes.Help: HelpScene,
    routes.Deal: DealingScene,
    routes.Victory: VictoryScene,
    routes.Games: GamesScene,
    routes.Calendar: CalendarScene,
    routes.Records: RecordsScene,
    routes.Settings: SettingsScene,
    routes.Rush: RushScene,
    routes.Learn: LearnScene,
    routes.Bring: ReadingScene,
    routes.Pick: PickScene,
    routes.Check: CheckingScene,
    routes.Print: PrintScene,
    routes.Save: SavingScene,
    routes.Notice: NoticeScene,
}


def scene_for(session: Session, route: routes.Route) -> Scene:
    if isinstance(route, routes.Return):
        route.scene.resume()
        return route.scene
    fields: dict[str, Any] = vars(route)
    if type(route) in MODES:
        return PlayScene(MODES[type(route)](session, **fields))
    return SCENES[type(route)](session, **fields)
