"""Renzoku. With its requirements installed, run this; otherwise run.py sets them up."""

import sys

if __name__ == "__main__":
    try:
        from game.cli import main
    except KeyboardInterrupt:
        sys.exit(130)
    sys.exit(main())
