"""The steps of making a puzzle: regions and shading, then digits, then the choice of clues."""
