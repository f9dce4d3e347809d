"""Lessons in the rules, on parts of one fixed board, and in the techniques, on real puzzles."""
