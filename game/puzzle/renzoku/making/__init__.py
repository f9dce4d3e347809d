"""Solutions to make puzzles from."""
