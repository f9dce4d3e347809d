"""Finds the fonts, sounds and other files that ship with the game."""

from functools import cache
from pathlib import Path


@cache
def asset_folder(name: str) -> Path:
    """The folder of that name: inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parent
    return package / name if (package / name).is_dir() else package.parent / name


def font_file(name: str) -> Path:
    return asset_folder("fonts") / f"{name}.ttf"


def licence_file() -> Path:
    """The file of third-party licences. Outside the executable, only the fonts have one."""
    gathered = Path(__file__).resolve().parent.with_name("LICENCES.txt")
    return gathered if gathered.is_file() else asset_folder("fonts") / "OFL.txt"
