"""The types and helpers that both kinds use for hints, lessons and the guide."""
