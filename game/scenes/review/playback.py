"""Moves through a replay: by playing it, by steps, or by dragging."""

from game.review.replay import Replay

SPEED = 8  # times as fast as it was played
QUICKEST_STEP, SLOWEST_STEP = 0.08, 0.9  # seconds, so that no move is missed and no wait drags


class Playback:
    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.step = replay.last
        self.seconds = replay.seconds  # on the game's clock
        self.is_playing = False
        self._waited = 0.0  # at this step

    def toggle(self) -> None:
        """Play or pause. At the end, it plays again from the start."""
        if self.step == self.replay.last:
            self.go_to(0)
        self.is_playing = not self.is_playing

    def go_to(self, step: int) -> None:
        self.step = min(max(step, 0), self.replay.last)
        self.seconds = self.replay.times[self.step]
        self.is_playing, self._waited = False, 0

    def drag_to(self, share: float) -> None:
        """Go to a share of the game's time."""
        seconds = min(max(share, 0), 1) * self.replay.seconds
        self.go_to(self.replay.step_at(seconds) if share > 0 else 0)
        self.seconds = seconds

    def update(self, seconds: float, glides: bool) -> bool:
        """Play on. Returns whether there is something new to show."""
        if not self.is_playing:
            return False
        start, end = self.replay.times[self.step : self.step + 2]
        delay = min(max((end - start) / SPEED, QUICKEST_STEP), SLOWEST_STEP)
        self._waited += seconds
        if self._waited >= delay:
            self.go_to(self.step + 1)
            self.is_playing = self.step < self.replay.last
            return True
        if glides:
            self.seconds = max(self.seconds, start + (end - start) * self._waited / delay)
        return glides
