"""The puzzles and their logic, with no dependency on the window or on stored data."""
