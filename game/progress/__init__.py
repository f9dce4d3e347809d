"""The rules of progress: the Journey, Rush, streaks, stars, and which solves count."""
