"""The cases inside a step: each possibility that it compares, and why near misses fail."""
