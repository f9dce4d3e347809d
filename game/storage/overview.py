"""Gathers the totals that the Records screen and the `records` command show."""

from dataclasses import dataclass
from datetime import date

from game.progress.journey import Progress
from game.progress.streaks import Streaks, streaks
from game.puzzle.kinds import KINDS
from game.puzzle.model import Level, PuzzleSpec
from game.storage.records import Record
from game.storage.scores import Score
from game.storage.store import Store


@dataclass(frozen=True)
class Overview:
    records: dict[PuzzleSpec, Record]  # of each size and level that has a solve
    in_progress: int
    journey: Progress
    dailies: int
    streaks: Streaks
    rush_runs: int
    rush_best: Score | None
    earlier_rush_best: Score | None
    lessons: int  # finished

    @property
    def solved(self) -> int:
        return sum(record.solved for record in self.records.values())

    @property
    def stars(self) -> int:
        return sum(record.stars for record in self.records.values())


def overview_of(store: Store, today: date) -> Overview:
    specs = (
        PuzzleSpec(name, size, level)
        for name, kind in KINDS.items()
        for size in kind.sizes
        for level in Level
    )
    records = store.records.summaries()
    return Overview(
        records={spec: records[spec] for spec in specs if spec in records},
        in_progress=store.games.count(),
        journey=store.records.journey(),
        dailies=store.records.dailies_solved(),
        streaks=streaks(store.dailies.streak_days(), today),
        rush_runs=store.scores.count(),
        rush_best=store.scores.best(),
        earlier_rush_best=store.scores.best(earlier=True),
        lessons=len(store.lessons.finished()),
    )
