"""The play scene and its parts."""
