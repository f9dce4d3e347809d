"""The choice of a size and a level."""
