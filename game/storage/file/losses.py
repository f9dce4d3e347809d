"""What damage has cost, and how the player is told."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.puzzle.teaching.phrases import listed

_NOUNS = {
    "games": ("game in progress", "games in progress"),
    "moves": ("move", "moves"),
    "solves": ("finished game", "finished games"),
    "scores": ("Rush score", "Rush scores"),
    "drafts": ("draft", "drafts"),
    "lessons": ("lesson's count", "lessons' counts"),
    "settings": ("setting", "settings"),
}
_NEVER_MISSED = ("summaries", "dealt", "shelf", "unranked")  # the game's own notes


@dataclass
class Losses:
    """Numbers of rows, by table."""

    exact: bool  # whether the seals were there to go by
    had_backup: bool
    missing: dict[str, int | None] = field(default_factory=dict)  # None if they cannot be counted
    altered: dict[str, int] = field(default_factory=dict)  # out of date, or perhaps wrong
    nothing_left: bool = False

    def rebuilt(self, table: str) -> None:
        """A missing row has been put together again, though not whole."""
        if count := self.missing.get(table):
            self.missing[table] = count - 1
        self.altered[table] = self.altered.get(table, 0) + 1

    def account(self, lost_commits: bool) -> str:
        uncounted = [
            _nouns(table)[1]
            for table, count in self.missing.items()
            if count is None and table not in _NEVER_MISSED
        ]
        if uncounted and self.nothing_left and not self.had_backup:
            return "Your saved games cannot be read and have no backup, so Renzoku starts afresh."
        lost = ["the latest moves"] * lost_commits + _amounts(self.missing)
        if uncounted and not self.had_backup:
            lost.append(f"what could not be read of your {listed(uncounted)}")
        sentences = [f"Lost: {listed(lost)}."] if lost else []
        if altered := _amounts(self.altered):
            sentences.append(f"Perhaps not as you left them: {listed(altered)}.")
        if uncounted and self.had_backup:
            sentences.append(
                "What could not be read has come back from a backup, without any later changes."
            )
        nothing = "Nothing was lost." if self.exact else "Nothing seems to be lost."
        verdict = " ".join(sentences) or nothing
        return f"Your saved games were damaged, and have been mended. {verdict}"


def _amounts(counts: Mapping[str, int | None]) -> list[str]:
    return [
        f"{count} {_nouns(table)[count > 1]}"
        for table, count in counts.items()
        if count and table not in _NEVER_MISSED
    ]


def _nouns(table: str) -> tuple[str, str]:
    """For one row, and for several."""
    return _NOUNS.get(table, (f"entry in {table}", f"entries in {table}"))
