"""The screens of the player's records and games."""
