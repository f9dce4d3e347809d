"""What the dailies' screens say about dates, the streak and the crown."""

from collections.abc import Set
from datetime import date

from game.progress.streaks import streaks
from game.puzzle.renzoku.daily import DAILIES
from game.storage.dailies import DayResults


def date_text(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def streak_text(days: int) -> str:
    return f"{days}-day streak"


def goal_text(results: DayResults, streak_days: Set[date], today: date) -> str:
    """What there is still to win on a day."""
    if results.has_crown:
        return "All three solved: a crown!"
    if results.solves:
        return f"Solve {len(DAILIES) - len(results.solves)} more for a crown"
    if results.day in streak_days:
        return "Solve all three for a crown"
    if results.day != today:
        return "Solve one to fill in this day"
    if streaks(streak_days, today).current:
        return "Streak at stake: solve one today"
    return "Solve one to start a streak"
