"""What requirements.txt installs, so that a missing package gets advice and not a traceback."""

from importlib.util import find_spec

from game.cli.console import HOW_TO_INSTALL

_BY_IMPORT = {
    "pygame": "pygame-ce",
    "pycryptosat": "pycryptosat",
    "platformdirs": "platformdirs",
    "reportlab": "reportlab",
    "tqdm": "tqdm",
    "chardet": "chardet",
}


def require_all() -> None:
    for name in _BY_IMPORT:
        if find_spec(name) is None:
            raise ModuleNotFoundError(name=name)


def advice(error: Exception) -> str | None:
    """What to run, if the error is the lack of one of them."""
    name = error.name if isinstance(error, ModuleNotFoundError) else None
    package = _BY_IMPORT.get(str(name).partition(".")[0])
    return package and f"This needs {package}. {HOW_TO_INSTALL}"
