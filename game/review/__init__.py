"""Looks back over a solved game: its replay, the moments worth a look, and the coach."""
