"""The routes: plain data that names a screen. Scenes refer to each other only through these."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from game.board.draft import DraftMethod
from game.board.log import Event
from game.board.state import Game
from game.printing.export import SavedFile
from game.printing.sheet import Sheet
from game.progress.journey import Chapter, JourneyPuzzle, Progress
from game.progress.lesson_progress import LessonProgress
from game.progress.ranking import Result
from game.progress.rush import Run
from game.puzzle.kinds import DEFAULT_KIND
from game.puzzle.model import Level, Marks, Move, Puzzle, PuzzleError, PuzzleSpec
from game.reading.batch import Batch, PictureBatch
from game.reading.picture.reading import Reading
from game.review.coach import GameMoment
from game.storage.solves import SolvedGame
from game.ui.route import Route


class Home(Route):
    pass


@dataclass
class Select(Route):
    kind: str


@dataclass
class Quit(Route):
    anyway: bool = False  # even if moves are unsaved


@dataclass
class Unsaved(Route):
    back: Route


@dataclass
class Help(Route):
    back: Route
    kind: str = DEFAULT_KIND


@dataclass
class Deal(Route):
    spec: PuzzleSpec


@dataclass
class Open(Route):
    """Play a given puzzle: resume the game in progress on it, or start a new one."""

    puzzle: Puzzle
    level: Level
    day: date | None = None
    progress: Move = ()  # marks that were imported with it
    warning: str = ""
    mistakes: Move = ()  # more of them, played last so that "Undo to last correct" keeps the rest


@dataclass
class Play(Route):
    game: Game


@dataclass
class Victory(Route):
    game: Game
    result: Result
    before: Progress = field(default_factory=Progress)  # the Journey, without this solve


@dataclass
class Journey(Route):
    chapter: Chapter


@dataclass
class ChapterComplete(Route):
    chapter: Chapter


class Games(Route):
    pass


@dataclass
class Calendar(Route):
    month_of: date | None = None  # today, unless given


@dataclass
class Daily(Route):
    day: date
    level: Level
    back: Route = field(default_factory=Home)


@dataclass
class Crown(Route):
    day: date


class Records(Route):
    pass


class History(Route):
    pass


@dataclass
class ReviewGame(Route):
    solve: SolvedGame
    log: tuple[Event, ...]
    back: Route


@dataclass
class Retry(Route):
    """Open positions from the player's own games as exercises."""

    positions: list[GameMoment]
    back: Route
    shows_answer: bool = False
    is_practice: bool = False  # the coach's, so that a move found unaided is remembered
    index: int = 0  # of the position to open


@dataclass
class Times(Route):
    spec: PuzzleSpec


@dataclass
class OpenSettings(Route):
    back: Route


@dataclass
class Rush(Route):
    ended: Run | None = None  # the run whose score to highlight


@dataclass
class RushOver(Route):
    game: Game  # the last board


@dataclass
class RushLastBoard(Route):
    game: Game
    back: Route


@dataclass
class RushBoard(Route):
    """Start the first board of a run."""

    run: Run


@dataclass
class Learn(Route):
    kind: str = DEFAULT_KIND


@dataclass
class OpenLesson(Route):
    name: str
    back: Route
    progress: LessonProgress | None = None  # to resume from
    journey_puzzle: JourneyPuzzle | None = None  # that the lesson leads to


class Workshop(Route):
    pass


@dataclass
class ShowPath(Route):
    """Step through the hints that solve a draft."""

    puzzle: Puzzle
    solutions: tuple[Marks, ...]  # its only one, or two of several
    back: Route


@dataclass
class EditDraft(Route):
    """Open a draft in the workshop."""

    kind: str
    size: int
    method: DraftMethod
    brought: Marks | None = None  # marks that replace the draft's own


@dataclass
class Edit(Route):
    """Open a copy of a puzzle in the workshop."""

    puzzle: Puzzle


@dataclass
class Import(Route):
    source: str
    read: Callable[[], Batch]
    back: Route
    to_edit: bool = False


@dataclass
class Pick(Route):
    batch: Batch
    back: Route
    to_edit: bool = False


class Stuck(Route):
    """Explain how to bring in a picture of a puzzle."""


@dataclass
class ChooseGrid(Route):
    batch: PictureBatch
    back: Route
    to_edit: bool = False


@dataclass
class Confirm(Route):
    """Have the player check what was read from a picture."""

    reading: Reading
    back: Route
    to_edit: bool = False


@dataclass
class Check(Route):
    """Check an imported puzzle, and open it if it has exactly one solution."""

    puzzle: Puzzle
    back: Route
    progress: Move = ()
    warning: str = ""


@dataclass
class Share(Route):
    puzzle: Puzzle
    back: Route
    game: Game | None = None  # that is being played on it


@dataclass
class Print(Route):
    puzzles: Iterable[Puzzle | PuzzleError]
    more: PuzzleSpec | None  # to fill the page with
    back: Route
    sheet: Sheet = field(default_factory=Sheet)  # the options to begin with
    progress: Mapping[Puzzle, Marks] = field(default_factory=dict)  # the marks that it may show


@dataclass
class SaveFile(Route):
    save: Callable[[], SavedFile]
    back: Route
    noun: str = "PDF"


@dataclass
class PrintSolutions(Route):
    """Count the solutions of these puzzles as seen, and then save the PDF."""

    puzzles: Iterable[Puzzle | PuzzleError]
    then: SaveFile


@dataclass
class Notice(Route):
    title: str
    text: str
    back: Route
    offers: Mapping[str, Callable[[], Route | None]] = field(default_factory=dict)
    folder: Path | None = None  # if given, an Open folder button shows it
    dismiss: str = "OK"
