"""Lessons in the techniques, on positions that are made as they are needed."""
