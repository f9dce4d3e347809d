"""What requirements.txt installs, so that a missing package gets advice and not a traceback."""

from importlib.util import find_spec

from game.cli.console import HOW_TO_INSTALL
from game.puzzle.cadical import SolverUnavailableError

_BY_IMPORT = {
    "pygame": "pygame-ce",
    "pindakaas": "pindakaas",
    "platformdirs": "platformdirs",
    "reportlab": "reportlab",
    "tqdm": "tqdm",
    "chardet": "chardet",
}


def require_for_window() -> None:
    """Raise if one is missing, unless it is the solver: most of the game needs none."""
    for name in _BY_IMPORT:
        if name != "pindakaas" and find_spec(name) is None:
            raise ModuleNotFoundError(name=name)


def advice(error: BaseException | None) -> str | None:
    """What to run, if the error is the lack of one of them."""
    if isinstance(error, SolverUnavailableError):
        return advice(error.__cause__) or str(error)
    name = error.name if isinstance(error, ModuleNotFoundError) else None
    package = _BY_IMPORT.get(str(name).partition(".")[0])
    return package and f"This needs {package}. {HOW_TO_INSTALL}"
