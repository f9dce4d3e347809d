"""The screens for reading a puzzle from a picture."""
