"""Turns the techniques' findings into the steps and sentences of a hint."""
