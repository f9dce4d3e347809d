"""Reads a Renzoku from a screenshot, a scan or a photo. `reader.py` runs the stages."""
