"""Everything that is kept for the player, in one place."""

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

FILE_NAME = "renzoku.sqlite3"


class Store:
    """No fault of the disk or the file raises. `tell` gets a sentence for the player instead.

    `on_recovery`, if given, gets the reports of a repair: what happened, and where the files are.
    """

    def __init__(
        self,
        folder: Path,
        tell: Callable[[str], None],
        on_recovery: Callable[[str, str], None] | None = None,
    ) -> None:
        self.folder = folder
        on_recovery = on_recovery or (lambda news, where: tell(f"{news} {where}"))
        self._database = database = Database(folder / FILE_NAME, tell, on_recovery, _reconcile)
        self.games = SavedGames(database)
        self.records = SolveRecords(database, self.games)
        self.dailies = Dailies(database)
        self.scores = Scores(database, self.games)
        self.lessons = Lessons(database)
        self.settings = StoredSettings(database)
        self.drafts = Drafts(database)
        self.shelf = PuzzleQueue(database)

    @property
    def unsaved(self) -> str | None:
        """Why the latest changes are only in memory, if they are."""
        return self._database.unsaved

    def poll(self) -> None:
        """Call it often: after a fault, saving resumes by itself."""
        self._database.poll()

    def catch_up(self) -> None:
        """Try at once to save whatever is unsaved."""
        self._database.catch_up()

    def fold(self) -> None:
        """Move what is in the log into the file, in the background."""
        self._database.fold()

    def close(self) -> str | None:
        """Why the latest changes are lost, if they are."""
        return self._database.close()


def _reconcile(sql: Connection) -> None:
    close_gaps(sql)
    summarise_all(sql)
