"""The workshop's logic for editing puzzles, shared by all kinds."""
