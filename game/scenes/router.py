"""Creates the scene that each route leads to."""

from game.board.draft import DraftMethod
from game.board.state import Game
from game.progress import ranking
from game.progress.journey import FIRST, journey_puzzle_of
from game.puzzle.editing.drafting import marks_of
from game.puzzle.editing.jobs import clues_of
from game.scenes import routes
from game.scenes.common.notice_scene import NoticeScene
from game.scenes.common.settings_scene import SettingsScene
from game.scenes.common.unsaved_scene import UnsavedScene
from game.scenes.common.waiting import (
    CheckingScene,
    DealingScene,
    PrintSolutionsScene,
    ReadingScene,
    SavingScene,
)
from game.scenes.daily.calendar_scene import CalendarScene
from game.scenes.daily.crown_scene import CrownScene
from game.scenes.daily.scene import DailyScene
from game.scenes.exchange.pick_scene import PickScene
from game.scenes.exchange.print_scene import PrintScene
from game.scenes.exchange.share_scene import ShareScene
from game.scenes.home.scene import HomeScene
from game.scenes.journey.complete_scene import ChapterCompleteScene
from game.scenes.journey.scene import JourneyScene
from game.scenes.learn.help_scene import HelpScene
from game.scenes.learn.scene import LearnScene
from game.scenes.picture.confirm_scene import ConfirmScene
from game.scenes.picture.grids_scene import GridsScene
from game.scenes.picture.stuck_scene import StuckScene
from game.scenes.play.modes.guided import GuidedMode
from game.scenes.play.modes.lesson import LessonMode
from game.scenes.play.modes.mode import Mode
from game.scenes.play.modes.normal import NormalMode
from game.scenes.play.modes.retry import RetryMode
from game.scenes.play.modes.rush.mode import RushMode, next_game
from game.scenes.play.scene import PlayScene
from game.scenes.records.games_scene import GamesScene
from game.scenes.records.history_scene import HistoryScene
from game.scenes.records.scene import RecordsScene
from game.scenes.records.times_scene import TimesScene
from game.scenes.review.scene import ReviewScene
from game.scenes.rush.last_board_scene import LastBoardScene
from game.scenes.rush.lobby_scene import RushScene
from game.scenes.rush.result_scene import RushOverScene
from game.scenes.scene import Return, Scene
from game.scenes.select.scene import SelectScene
from game.scenes.session import Session
from game.scenes.victory.scene import VictoryScene
from game.scenes.workshop.editor_scene import EditorScene
from game.scenes.workshop.path_scene import PathScene
from game.scenes.workshop.start_scene import WorkshopStartScene
from game.ui.route import Route


def scene_for(session: Session, route: Route) -> Scene:
    match route:
        case Return(scene):
            scene.resume()
            return scene
        case routes.Play(game):
            return PlayScene(_mode_for(session, game))
        case routes.Open():
            return PlayScene(_mode_for(session, _opened(session, route)))
        case routes.RushBoard(run):
            return PlayScene(RushMode(session, next_game(run)))
        case routes.OpenLesson():
            return PlayScene(LessonMode(session, route))
        case routes.Workshop():
            return WorkshopStartScene(session)
        case routes.EditDraft(kind, size, way, brought):
            return EditorScene(session, session.store.drafts.load(kind, size, way), brought)
        case routes.ShowPath(puzzle, solutions, back):
            return PathScene(session, puzzle, solutions, back)
        case routes.Edit(puzzle):
            draft = session.store.drafts.load(puzzle.kind, puzzle.size, DraftMethod.COPY)
            return EditorScene(session, draft, marks_of(puzzle.size, clues_of(puzzle)))
        case routes.Home():
            return HomeScene(session)
        case routes.Select(kind):
            return SelectScene(session, kind)
        case routes.Help(back, kind):
            return HelpScene(session, back, kind)
        case routes.Deal(order):
            return DealingScene(session, order)
        case routes.Victory(game, result, before):
            return VictoryScene(session, game, result, before)
        case routes.Journey(chapter):
            return JourneyScene(session, chapter)
        case routes.ChapterComplete(chapter):
            return ChapterCompleteScene(session, chapter)
        case routes.Games():
            return GamesScene(session)
        case routes.Calendar(day):
            return CalendarScene(session, day)
        case routes.Daily(day, level, back):
            return DailyScene(session, day, level, back)
        case routes.Crown(day):
            return CrownScene(session, day)
        case routes.Records():
            return RecordsScene(session)
        case routes.OpenSettings(back):
            return SettingsScene(session, back)
        case routes.Rush(ended):
            return RushScene(session, ended)
        case routes.RushLastBoard(game, back):
            return LastBoardScene(session, game, back)
        case routes.RushOver(game):
            return RushOverScene(session, game)
        case routes.History():
            return HistoryScene(session)
        case routes.ReviewGame():
            return ReviewScene(session, route)
        case routes.Retry():
            return PlayScene(RetryMode(session, route))
        case routes.Times(order):
            return TimesScene(session, order)
        case routes.Learn(kind):
            return LearnScene(session, kind)
        case routes.Import():
            return ReadingScene(session, route)
        case routes.Pick(batch, back, to_edit):
            return PickScene(session, batch, back, to_edit)
        case routes.Stuck():
            return StuckScene(session)
        case routes.ChooseGrid():
            return GridsScene(session, route)
        case routes.Confirm():
            return ConfirmScene(session, route)
        case routes.Check(puzzle, back, progress, warning):
            return CheckingScene(session, puzzle, back, progress, warning)
        case routes.Share():
            return ShareScene(session, route)
        case routes.Print():
            return PrintScene(session, route)
        case routes.PrintSolutions():
            return PrintSolutionsScene(session, route)
        case routes.SaveFile():
            return SavingScene(session, route)
        case routes.Unsaved(back):
            return UnsavedScene(session, back)
        case routes.Notice():
            return NoticeScene(session, route)
    raise TypeError(route)


def _mode_for(session: Session, game: Game) -> Mode:
    if game.run:
        return RushMode(session, game)
    return (GuidedMode if journey_puzzle_of(game.puzzle) == FIRST else NormalMode)(session, game)


def _opened(session: Session, route: routes.Open) -> Game:
    """Progress from elsewhere is the first move of a game of its own, beside any other."""
    fresh = Game(route.puzzle, route.level)
    brought = [move for part in (route.progress, route.mistakes) if (move := fresh.play(part))]
    if brought or fresh.solved:
        ranking.on_progress_imported(fresh)
    saved = session.store.games.find(route.puzzle)
    game = saved if saved and saved.history.moves[: len(brought)] == brought else fresh
    ranking.on_open(session.store.games, route.puzzle, route.day)
    game.day = route.day or game.day
    if route.warning:
        session.notices.append(route.warning)
    return game
