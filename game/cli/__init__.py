"""The command line. Standard output holds results alone, and only `play` loads the window."""

import sys

INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    """Run the command line, and return the exit status."""
    try:  # around the imports too, so that Ctrl+C is quiet from the start
        import multiprocessing

        multiprocessing.freeze_support()
        from game.cli.running import run

        return run(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        return INTERRUPTED
