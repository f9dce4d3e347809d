"""A game in progress: the marks, and the moves that made them."""
