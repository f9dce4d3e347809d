"""Draws a board, and turns gestures on it into moves."""
