"""Renzoku, a desktop puzzle game. The command line is its interface; the modules are private."""

__version__ = "1.0.0"
