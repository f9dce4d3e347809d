"""The techniques on one big integer: fast enough to grade and make, but with no reasons."""
