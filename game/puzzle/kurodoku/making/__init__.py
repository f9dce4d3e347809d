"""Full grids to make puzzles from: regions and shading, then digits, then every clue."""
