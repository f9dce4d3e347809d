"""Draws grids with known marks, for the picture reader to learn from."""
