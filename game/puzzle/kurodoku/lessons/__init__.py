"""Lessons in the rules, on parts of one fixed board."""
