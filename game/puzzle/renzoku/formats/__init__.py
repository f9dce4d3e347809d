"""The forms in which people bring a Renzoku."""
