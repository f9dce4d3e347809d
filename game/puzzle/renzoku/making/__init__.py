"""Parts of the generator: random solutions, the fairness check, and the hard 4×4 puzzles."""
