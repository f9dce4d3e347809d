"""What follows a move: in ordinary play, Rush or a lesson."""
