"""The `records` command."""

import json
from argparse import Namespace
from collections.abc import Iterator
from datetime import date

from game.progress.journey import ALL_PUZZLES
from game.puzzle.kinds import KINDS
from game.puzzle.teaching.course import LESSONS
from game.puzzle.teaching.phrases import counted
from game.scenes.common.wording import record_text
from game.storage.overview import Overview, overview_of
from game.storage.store import Store


def run(store: Store, options: Namespace) -> None:
    overview = overview_of(store, date.today())
    print(json.dumps(_as_json(overview)) if options.json else "\n".join(_lines(overview)))


def _as_json(overview: Overview) -> dict[str, object]:
    best, earlier = overview.rush_best, overview.earlier_rush_best
    return {
        "solved": overview.solved,
        "stars": overview.stars,
        "in_progress": overview.in_progress,
        "journey_solved": overview.journey.solved,
        "journey_stars": overview.journey.stars,
        "dailies": overview.dailies,
        "streak": overview.streaks.current,
        "best_streak": overview.streaks.best,
        "rush_runs": overview.rush_runs,
        "rush_best": best.score if best else None,
        "earlier_rush_best": earlier.score if earlier else None,
        "lessons": overview.lessons,
        "levels": [
            {
                "kind": spec.kind,
                "size": spec.size,
                "difficulty": spec.level.value,
                "solved": record.solved,
                "stars": record.stars,
                "best": record.best,
                "median": record.median,
            }
            for spec, record in overview.records.items()
        ],
    }


def _lines(overview: Overview) -> Iterator[str]:
    journey, (current, longest) = overview.journey, overview.streaks
    rush = counted(overview.rush_runs, "run")
    if overview.rush_best:
        rush += f"; best {overview.rush_best.score:,}"
    if overview.earlier_rush_best:
        rush += f"; best under the earlier rules {overview.earlier_rush_best.score:,}"
    yield f"Solved       {overview.solved:,}, with {counted(overview.stars, 'star')}"
    yield f"In progress  {overview.in_progress:,}"
    stars = counted(journey.stars, "star")
    yield f"Journey      {journey.solved} of {len(ALL_PUZZLES)}, with {stars}"
    yield f"Dailies      {overview.dailies:,}; streak {current}, best streak {longest}"
    yield f"Rush         {rush}"
    yield f"Lessons      {overview.lessons} of {len(LESSONS)}"
    if overview.records:
        yield f"\n{'':22}{'solved':>8}{'stars':>8}{'best':>10}{'median':>10}"
    for (kind, size, level), record in overview.records.items():
        name = f"{KINDS[kind].title} {size}×{size} {level.value}"
        best, median = record_text(record.best), record_text(record.median)
        yield f"{name:22}{record.solved:8,}{record.stars:8,}{best:>10}{median:>10}"
