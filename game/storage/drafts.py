"""Saves and loads the workshop's drafts: a copy and a composition for each kind and size."""

import json
from contextlib import suppress
from sqlite3 import Row

from game.board.draft import Draft, DraftMethod
from game.puzzle.byline import Byline, one_line
from game.puzzle.model import Puzzle
from game.storage.encoding import DECODE_ERRORS, checked_int, read_history, writes_text
from game.storage.file.database import Database


class Drafts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self, kind: str, size: int, method: DraftMethod) -> Draft:
        """The stored draft, or a blank one if there is none."""
        query = "SELECT * FROM drafts WHERE kind = ? AND size = ? AND way = ?"
        rows = self._database.select(query, [kind, size, method])
        return self._first(rows) or Draft(kind, size, method)

    def latest(self) -> Draft | None:
        return self._first(self._database.select("SELECT * FROM drafts ORDER BY number DESC"))

    def find(self, puzzle: Puzzle) -> Draft | None:
        """The latest draft whose clues make this puzzle."""
        query = "SELECT * FROM drafts WHERE kind = ? AND size = ? ORDER BY number DESC"
        rows = self._database.select(query, [puzzle.kind, puzzle.size])
        drafts = self._database.decode_rows(rows, self._read, "draft")
        return next((draft for draft in drafts if draft.frozen == puzzle), None)

    def save(self, draft: Draft) -> None:
        moves = "\n".join(map(writes_text, draft.history.moves))
        key = draft.puzzle.kind, draft.puzzle.size, draft.method
        self._database.execute(
            "REPLACE INTO drafts (kind, size, way, moves, place, bylines)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            (*key, moves, draft.history.place, json.dumps(list(draft.bylines.items()))),
        )

    def _first(self, rows: list[Row]) -> Draft | None:
        return next(self._database.decode_rows(rows, self._read, "draft"), None)

    def _read(self, row: Row) -> Draft:
        draft = Draft(row["kind"], row["size"], DraftMethod(row["way"]))
        with suppress(*DECODE_ERRORS):  # the clues are worth keeping without a title
            for place, (title, author) in json.loads(row["bylines"]):
                byline = Byline(one_line(str(title)), one_line(str(author)))
                draft.bylines[checked_int(place)] = byline
        texts = str(row["moves"]).splitlines()
        read_history(draft, texts, checked_int(row["place"]))
        if len(draft.history.moves) < len(texts):
            self._database.notify_once("A draft goes on without some moves that cannot be read.")
        return draft
