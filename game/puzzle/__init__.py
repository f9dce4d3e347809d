"""Puzzles and their logic. Nothing here knows of a window or a player."""
