"""Creates the scene that each route leads to.

Home and the common scenes are imported at the start. The others wait until they are
opened, as each takes a few milliseconds, and together they would delay the first frame.
"""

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
from game.scenes.home.scene import HomeScene
from game.scenes.play.modes.mode import Mode
from game.scenes.scene import Return, Scene
from game.scenes.session import Session
from game.ui.route import Route


def scene_for(session: Session, route: Route) -> Scene:
    match route:
        case Return(scene):
            scene.resume()
            return scene
        case (
            routes.Play()
            | routes.Open()
            | routes.RushBoard()
            | routes.OpenLesson()
            | routes.Retry()
        ):
            from game.scenes.play.scene import PlayScene

            return PlayScene(_mode_for(session, route))
        case routes.Workshop():
            from game.scenes.workshop.start_scene import WorkshopStartScene

            return WorkshopStartScene(session)
        case routes.EditDraft(kind, size, method, brought):
            from game.scenes.workshop.editor_scene import EditorScene

            return EditorScene(session, session.store.drafts.load(kind, size, method), brought)
        case routes.ShowPath(puzzle, solutions, back):
            from game.scenes.workshop.path_scene import PathScene

            return PathScene(session, puzzle, solutions, back)
        case routes.Edit(puzzle):
            from game.scenes.workshop.editor_scene import EditorScene

            draft = session.store.drafts.load(puzzle.kind, puzzle.size, DraftMethod.COPY)
            return EditorScene(session, draft, marks_of(puzzle.size, clues_of(puzzle)))
        case routes.Home():
            return HomeScene(session)
        case routes.Select(kind):
            from game.scenes.select.scene import SelectScene

            return SelectScene(session, kind)
        case routes.Help(back, kind):
            from game.scenes.learn.help_scene import HelpScene

            return HelpScene(session, back, kind)
        case routes.Deal(spec):
            return DealingScene(session, spec)
        case routes.Victory(game, result, before):
            from game.scenes.victory.scene import VictoryScene

            return VictoryScene(session, game, result, before)
        case routes.Journey(chapter):
            from game.scenes.journey.scene import JourneyScene

            return JourneyScene(session, chapter)
        case routes.ChapterComplete(chapter):
            from game.scenes.journey.complete_scene import ChapterCompleteScene

            return ChapterCompleteScene(session, chapter)
        case routes.Games():
            from game.scenes.records.games_scene import GamesScene

            return GamesScene(session)
        case routes.Calendar(day):
            from game.scenes.daily.calendar_scene import CalendarScene

            return CalendarScene(session, day)
        case routes.Daily(day, level, back):
            from game.scenes.daily.scene import DailyScene

            return DailyScene(session, day, level, back)
        case routes.Crown(day):
            from game.scenes.daily.crown_scene import CrownScene

            return CrownScene(session, day)
        case routes.Records():
            from game.scenes.records.scene import RecordsScene

            return RecordsScene(session)
        case routes.OpenSettings(back):
            return SettingsScene(session, back)
        case routes.Rush(ended):
            from game.scenes.rush.lobby_scene import RushScene

            return RushScene(session, ended)
        case routes.RushLastBoard(game, back):
            from game.scenes.rush.last_board_scene import LastBoardScene

            return LastBoardScene(session, game, back)
        case routes.RushOver(game):
            from game.scenes.rush.result_scene import RushOverScene

            return RushOverScene(session, game)
        case routes.History():
            from game.scenes.records.history_scene import HistoryScene

            return HistoryScene(session)
        case routes.ReviewGame():
            from game.scenes.review.scene import ReviewScene

            return ReviewScene(session, route)
        case routes.Times(spec):
            from game.scenes.records.times_scene import TimesScene

            return TimesScene(session, spec)
        case routes.Learn(kind):
            from game.scenes.learn.scene import LearnScene

            return LearnScene(session, kind)
        case routes.Import():
            return ReadingScene(session, route)
        case routes.Pick(batch, back, to_edit):
            from game.scenes.exchange.pick_scene import PickScene

            return PickScene(session, batch, back, to_edit)
        case routes.Stuck():
            from game.scenes.picture.stuck_scene import StuckScene

            return StuckScene(session)
        case routes.ChooseGrid():
            from game.scenes.picture.grids_scene import GridsScene

            return GridsScene(session, route)
        case routes.Confirm():
            from game.scenes.picture.confirm_scene import ConfirmScene

            return ConfirmScene(session, route)
        case routes.Check():
            return CheckingScene(session, route)
        case routes.Share():
            from game.scenes.exchange.share_scene import ShareScene

            return ShareScene(session, route)
        case routes.Print():
            from game.scenes.exchange.print_scene import PrintScene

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


def _mode_for(session: Session, route: Route) -> Mode:
    from game.scenes.play.modes.guided import GuidedMode
    from game.scenes.play.modes.lesson import LessonMode
    from game.scenes.play.modes.normal import NormalMode
    from game.scenes.play.modes.retry import RetryMode
    from game.scenes.play.modes.rush.mode import RushMode, next_game

    match route:
        case routes.OpenLesson():
            return LessonMode(session, route)
        case routes.Retry():
            return RetryMode(session, route)
        case routes.RushBoard(run):
            game = next_game(run)
        case routes.Open():
            game = _opened(session, route)
        case routes.Play():
            game = route.game
        case _:
            raise TypeError(route)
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
