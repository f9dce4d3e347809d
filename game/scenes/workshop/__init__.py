"""The workshop, in which a puzzle is copied or composed."""
