"""The Store, through which the rest of the game reaches every table."""

from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection

from game.storage.dailies import Dailies
from game.storage.drafts import Drafts
from game.storage.file.database import Database
from game.storage.games import SavedGames, close_gaps
from game.storage.lessons import Lessons
from game.storage.puzzle_queue import PuzzleQueue
from game.storage.records import SolveRecords, summarise_all
from game.storage.scores import Scores
from game.storage.settings import StoredSettings
from game.storage.solves import SolvedGames

FILE_NAME = "renzoku.sqlite3"


class Store:
    """The player's data. An error of the disk or the file goes to `notify`, as a sentence.

    `on_recovery`, if given, gets the reports of a repair: what happened, and where the files are.
    """

    def __init__(
        self,
        folder: Path,
        notify: Callable[[str], None],
        on_recovery: Callable[[str, str], None] | None = None,
    ) -> None:
        self.folder = folder
        on_recovery = on_recovery or (lambda news, where: notify(f"{news} {where}"))
        self.database = database = Database(folder / FILE_NAME, notify, on_recovery, _reconcile)
        self.games = SavedGames(database)
        self.records = SolveRecords(database, self.games)
        self.solves = SolvedGames(database)
        self.scores = Scores(database, self.games)
        self.dailies = Dailies(database, self.records, self.scores)
        self.lessons = Lessons(database)
        self.settings = StoredSettings(database)
        self.drafts = Drafts(database)
        self.queue = PuzzleQueue(database)

    @property
    def unsaved(self) -> str | None:
        """Why the latest changes are only in memory, if they are."""
        return self.database.unsaved

    def close(self) -> str | None:
        """Save, back up and close. Returns why the latest changes are lost, if they are."""
        return self.database.close()


def _reconcile(sql: Connection) -> None:
    """Make salvaged rows agree with each other."""
    close_gaps(sql)
    summarise_all(sql)
