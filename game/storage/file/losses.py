"""Counts what damage has cost, and words it for the player."""

from dataclasses import dataclass, field

from game.puzzle.teaching.phrases import listed

_NOUNS = {
    "games": ("game in progress", "games in progress"),
    "moves": ("move", "moves"),
    "events": ("step of a replay", "steps of replays"),
    "replays": ("replay", "replays"),
    "solves": ("finished game", "finished games"),
    "scores": ("Rush score", "Rush scores"),
    "drafts": ("draft", "drafts"),
    "lessons": ("lesson's count", "lessons' counts"),
    "settings": ("setting", "settings"),
}
# Bookkeeping that no player would miss.
_UNREPORTED = ("summaries", "dealt", "shelf", "unranked", "practised")
_FROM_BACKUP = "come back from a backup, without any later changes"


@dataclass
class Losses:
    has_backup: bool
    is_exact: bool = False  # the list of rows and checksums was there to count by
    starts_afresh: bool = False  # not one row is left, and there is no backup
    lost_commits: bool = False  # the log was damaged
    missing: dict[str, int] = field(default_factory=dict)  # rows, by table
    doubtful: dict[str, int] = field(default_factory=dict)  # rows that no checksum vouches for
    unreadable: list[str] = field(default_factory=list)  # tables that lost an unknown number

    def report(self) -> str:
        if self.starts_afresh:
            return "Your saved games cannot be read and have no backup, so Renzoku starts afresh."
        return f"Your saved games were damaged, and have been mended. {self._details()}"

    def report_missing_file(self) -> str:
        if self.has_backup:
            return f"Your saved games were missing, and have {_FROM_BACKUP}."
        return "Your saved games were missing, and no backup can be read, so Renzoku starts afresh."

    def _details(self) -> str:
        """Say what is lost or in doubt. Only checksums can show that nothing is."""
        unreadable = [_nouns(table)[1] for table in self.unreadable if table not in _UNREPORTED]
        lost = ["the latest changes"] * self.lost_commits + _amounts(self.missing)
        if unreadable and not self.has_backup:
            lost.append(f"what could not be read of your {listed(unreadable)}")
        sentences = [f"Lost: {listed(lost)}."] if lost else []
        if doubtful := _amounts(self.doubtful):
            sentences.append(f"Perhaps not as you left them: {listed(doubtful)}.")
        if unreadable and self.has_backup:
            sentences.append(f"What could not be read has {_FROM_BACKUP}.")
        nothing = "Nothing was lost." if self.is_exact else "Nothing seems to be lost."
        return " ".join(sentences) or nothing


def _amounts(counts: dict[str, int]) -> list[str]:
    return [
        f"{count} {_nouns(table)[count > 1]}"
        for table, count in counts.items()
        if count and table not in _UNREPORTED
    ]


def _nouns(table: str) -> tuple[str, str]:
    """What to call one row of a table, and several."""
    return _NOUNS.get(table, (f"entry in {table}", f"entries in {table}"))
