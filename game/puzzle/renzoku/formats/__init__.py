"""The text formats of a Renzoku. Each has `find`, which locates puzzles, and `read`.

To add a format, write such a module and list its `find` in `kind.py`.
"""
