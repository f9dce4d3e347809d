"""Reads the puzzles in a file, a stream, a string or a picture, in any supported format."""
