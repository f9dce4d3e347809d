"""The list of lessons, and How to play."""
