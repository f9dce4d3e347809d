"""Screens and parts that several features use."""
