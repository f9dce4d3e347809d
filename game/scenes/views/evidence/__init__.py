"""Draws the picture of a hint over the board, for any kind of puzzle."""
