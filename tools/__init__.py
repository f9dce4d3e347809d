"""Scripts that make the files that come with the game."""
