"""Stores how many positions the player has solved in each lesson."""

from game.puzzle.teaching.course import LESSONS
from game.storage.encoding import checked_int
from game.storage.file.database import Database


class Lessons:
    def __init__(self, database: Database) -> None:
        self._database = database

    def done(self) -> dict[str, int]:
        """The number of positions solved, by the name of the lesson."""
        rows = self._database.select("SELECT name, solved FROM lessons")
        return dict(
            self._database.decode_rows(rows, lambda row: (row[0], checked_int(row[1])), "lesson")
        )

    def finished(self) -> set[str]:
        """The names of the lessons whose goal has been reached."""
        done = self.done()
        return {
            name for name, lesson in LESSONS.items() if lesson.is_finished_at(done.get(name, 0))
        }

    def add(self, name: str) -> None:
        """Count one more solved position."""
        self._database.execute(
            "INSERT INTO lessons VALUES (?, 1) "
            "ON CONFLICT (name) DO UPDATE SET solved = solved + 1",
            [name],
        )
