"""The command line. Standard output holds results alone, and only `play` loads the window."""

import multiprocessing
import sys
from collections.abc import Sequence

from game.cli import console, packages
from game.cli.console import CommandError, Status


def main(argv: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    console.prepare()
    try:
        status = _run(argv)
        sys.stdout.flush()
    except CommandError as error:
        console.complain(str(error))
        return error.status
    except KeyboardInterrupt:
        return Status.INTERRUPTED
    except OSError as error:
        console.abandon_output()
        if console.is_closed_pipe(error):
            return Status.OK
        console.complain(str(error))
        return Status.BAD_INPUT
    except Exception as error:
        console.complain(packages.advice(error) or f"Unexpected error: {error!r}")
        return Status.BAD_INPUT
    return status


def _run(argv: Sequence[str] | None) -> int:
    # Imported here, so that Ctrl+C is quiet while the engine loads.
    from game.cli.arguments import make_parser

    try:
        options = make_parser().parse_args(argv)
    except SystemExit:  # after --help or --version
        return Status.OK
    status: Status = options.command(options)
    return status
