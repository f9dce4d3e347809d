"""Everything that is kept for the player, in one place."""

from collections.abc import Callable
from pathlib import Path

from game.storage.dailies import Dailies
from game.storage.database import Database
from game.storage.drafts import Drafts
from game.storage.games import Games
from game.storage.lessons import Lessons
from game.storage.records import Records
from game.storage.scores import Scores
from game.storage.settings import StoredSettings
from game.storage.shelf import Shelf

FILE_NAME = "renzoku.sqlite3"


class Store:
    """No fault of the disk or the file raises. `tell` gets a sentence for the player instead."""

    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self.folder = folder
        self._database = database = Database(folder / FILE_NAME, tell)
        self.games = Games(database)
        self.records = Records(database, self.games)
        self.dailies = Dailies(database)
        self.scores = Scores(database, self.games)
        self.lessons = Lessons(database)
        self.settings = StoredSettings(database)
        self.drafts = Drafts(database)
        self.shelf = Shelf(database)

    def close(self) -> None:
        self._database.close()
