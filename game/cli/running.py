"""Runs one command, and turns any error into a message and an exit status."""

import sys
from collections.abc import Sequence

from game.cli import console, packages
from game.cli.console import CommandError, Status


def run(argv: Sequence[str]) -> int:
    with console.safe_streams():
        try:
            status = _run(argv)
            sys.stdout.flush()
        except CommandError as error:
            console.print_error(str(error))
            return error.status
        except OSError as error:
            console.discard_output()
            if console.is_closed_pipe(error):
                return Status.OK
            console.print_error(str(error))
            return Status.BAD_INPUT
        except Exception as error:
            console.print_error(packages.advice(error) or f"Unexpected error: {error!r}")
            return Status.BAD_INPUT
    return status


def _run(argv: Sequence[str]) -> int:
    with packages.importing():
        from game.cli.arguments import parse  # here, so that a missing package gets advice

    try:
        options = parse(argv)
    except SystemExit:  # after --help or --version
        return Status.OK
    status: Status = options.command(options)
    return status
