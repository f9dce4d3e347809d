"""Writes links that play a puzzle on the web. Nothing here uses the network."""
