"""The daily puzzles' screens."""
