"""Everything that the player sees and touches."""
