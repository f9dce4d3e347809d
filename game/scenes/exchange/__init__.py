"""Importing, sharing and printing puzzles."""
