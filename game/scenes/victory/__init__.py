"""The screen after a win."""
