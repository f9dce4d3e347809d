"""The game's screens. Each feature has a folder."""
