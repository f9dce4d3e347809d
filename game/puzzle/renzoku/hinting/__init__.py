"""Finds the shortest chain of steps to a digit, and puts it into words."""
