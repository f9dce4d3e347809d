"""Kurodoku on the screen."""
