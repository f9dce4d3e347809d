"""Renzoku on the screen."""
