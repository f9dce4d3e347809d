"""How far the player has got with the lessons."""

from game.storage.encoding import whole
from game.storage.file.database import Database


class Lessons:
    def __init__(self, database: Database) -> None:
        self._database = database

    def done(self) -> dict[str, int]:
        """The positions solved, by the name of the lesson."""
        rows = self._database.select("SELECT name, solved FROM lessons")
        return dict(self._database.readable(rows, lambda row: (row[0], whole(row[1])), "lesson"))

    def add(self, name: str) -> None:
        self._database.change(
            "INSERT INTO lessons VALUES (?, 1) "
            "ON CONFLICT (name) DO UPDATE SET solved = solved + 1",
            [name],
        )
