"""Renzoku. With its requirements installed, run this; otherwise run.py sets them up."""

import sys

from game.cli import main

if __name__ == "__main__":
    sys.exit(main())
