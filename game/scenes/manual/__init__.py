"""What the game tells the player about itself."""
