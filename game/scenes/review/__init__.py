"""The review of a solved game: its replay, its moments and the coach."""
