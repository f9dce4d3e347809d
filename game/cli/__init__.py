"""The command line. Standard output holds results alone, and only `play` loads the window."""

import multiprocessing
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib.util import find_spec

from game.bundle import licence_file
from game.cli import console
from game.cli.console import CommandError, Status

# What requirements.txt installs, by the names that are imported.
_PACKAGES = {
    "pygame": "pygame-ce",
    "pysat": "python-sat",
    "platformdirs": "platformdirs",
    "reportlab": "reportlab",
}


def main(argv: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    console.prepare()
    try:
        status = _run(argv)
        sys.stdout.flush()
    except CommandError as error:
        console.complain(str(error))
        return error.status
    except ModuleNotFoundError as error:
        package = _PACKAGES.get(str(error.name).partition(".")[0])
        if package is None:
            raise
        console.complain(f"This needs {package}. {console.HOW_TO_INSTALL}")
        return Status.BAD_INPUT
    except KeyboardInterrupt:
        return Status.INTERRUPTED
    except OSError as error:
        console.abandon_output()
        if console.is_closed_pipe(error):
            return Status.OK
        console.complain(str(error))
        return Status.BAD_INPUT
    return status


def _run(argv: Sequence[str] | None) -> int:
    # Imported here, so that Ctrl+C is quiet while the engine loads.
    from game.cli import play
    from game.cli.arguments import make_parser

    parser = make_parser()
    parser.add_argument(
        "--licences",
        action="store_const",
        dest="command",
        const=_show_licences,
        help="show the licences of the work of others that comes with the game",
    )
    try:
        options = parser.parse_args(argv)
    except SystemExit:  # after --help or --version
        return Status.OK
    if options.command in (play.open_menu, play.run):
        _require_every_package()
    status: Status = options.command(options)
    return status


def _require_every_package() -> None:
    """The window loads some only when it needs them, and should not fail in mid-game."""
    for name in _PACKAGES:
        if find_spec(name) is None:
            raise ModuleNotFoundError(name=name)


def _show_licences(options: Namespace) -> Status:
    print(licence_file().read_text(encoding="utf-8"))
    return Status.OK
