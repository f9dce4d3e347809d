"""The editor's drafts, one for each size."""

from sqlite3 import Row

from game.board.draft import Draft
from game.storage.database import Database
from game.storage.encoding import read_history, writes_text


class Drafts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self, size: int | None = None) -> Draft | None:
        """That of a size, or else the one that was saved last."""
        query = "SELECT * FROM drafts WHERE size = coalesce(?, size) ORDER BY number DESC"
        rows = self._database.select(query, [size])
        return next(self._database.readable(rows, _read_draft, "draft"), None)

    def save(self, draft: Draft) -> None:
        moves = "\n".join(map(writes_text, draft.history.moves))
        values = draft.puzzle.size, moves, draft.history.place
        self._database.change("REPLACE INTO drafts VALUES (NULL, ?, ?, ?)", values)


def _read_draft(row: Row) -> Draft:
    draft = Draft(row["size"])
    read_history(draft, str(row["moves"]).splitlines(), row["place"])
    return draft
