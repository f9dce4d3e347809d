"""What a daily's solve did for the streak, the calendar and the crown."""

from datetime import date

from game.board.state import Game
from game.progress.streaks import days_in_a_row, next_missed_day, streaks
from game.puzzle.renzoku.daily import DAILIES
from game.scenes.daily.wording import goal_text, streak_text
from game.scenes.session import Session


class DailyWin:
    def __init__(self, session: Session, game: Game, day: date) -> None:
        store = session.store
        self.day, self._today = day, session.today()
        self.results = results = store.dailies.results(day)
        self._days = store.dailies.streak_days()
        first = results.solves.get(game.level)
        self._counts = first is None or first.token == game.token
        is_only_solve = self._counts and len(results.solves) == 1
        self._lit_the_day = is_only_solve and day not in store.scores.days_cleared()
        self.won_crown = self._counts and results.has_crown

    @property
    def filled_a_missed_day(self) -> bool:
        return self._lit_the_day and self.day < self._today

    @property
    def next_missed_day(self) -> date:
        return next_missed_day(self._days, self.day, self._today)

    @property
    def news(self) -> str:
        """What happened to the streak or the calendar, in one line."""
        streak, name = streaks(self._days, self._today).current, f"{self.day.day} {self.day:%B}"
        if self.day >= self._today and streak:
            return streak_text(streak)
        if not self.filled_a_missed_day:
            return f"{name}: {len(self.results.solves)} of {len(DAILIES)} solved"
        before = streaks(self._days - {self.day}, self._today).current
        if streak > before > 0:
            return f"Your streak grew from {before} to {streak} days"
        if streak > before:
            return f"{name} filled in: {streak_text(streak)}"
        in_a_row = days_in_a_row(self._days, self.day)
        return f"{name} filled in" + (f": {in_a_row} days in a row" if in_a_row > 1 else "")

    @property
    def goal(self) -> str:
        if not self._counts:
            return "Your first solve stays as the day's result"
        if self.won_crown:  # the banner says that all three are solved
            return "This day has a crown"
        return goal_text(self.results, self._days, self._today)
