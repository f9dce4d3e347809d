"""What follows a move: in ordinary play, Rush, a lesson or the editor."""
