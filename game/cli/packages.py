"""Helps the large imports: they run quickly, and a missing package gets install advice."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from game.cli.console import HOW_TO_INSTALL
from game.puzzle.cadical import SolverUnavailableError

_PACKAGE_BY_MODULE = {
    "pygame": "pygame-ce",
    "pindakaas": "pindakaas",
    "platformdirs": "platformdirs",
    "PIL": "pillow",
    "reportlab": "reportlab",
    "tqdm": "tqdm",
    "chardet": "chardet",
    "lzstring": "py-lzstring",
}


@contextmanager
def importing() -> Iterator[None]:
    """Keep the garbage collector away from the modules that are imported inside.

    They leave almost no garbage, and a scan of them all takes longer than a frame.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def require_for_window() -> None:
    """Raise ModuleNotFoundError if a package is missing. The SAT solver is optional."""
    for name in _PACKAGE_BY_MODULE:
        if name != "pindakaas" and find_spec(name) is None:
            raise ModuleNotFoundError(name=name)


def advice(error: BaseException | None) -> str | None:
    """Return install advice if a missing package caused the error, or else None."""
    if isinstance(error, SolverUnavailableError):
        return advice(error.__cause__) or str(error)
    name = error.name if isinstance(error, ModuleNotFoundError) else None
    package = _PACKAGE_BY_MODULE.get(str(name).partition(".")[0])
    return package and f"This needs {package}. {HOW_TO_INSTALL}"
