"""Where the files that come with the game are."""

from functools import cache
from pathlib import Path


@cache
def asset_folder(name: str) -> Path:
    """A wheel keeps its assets inside the package; a checkout keeps them beside it."""
    package = Path(__file__).resolve().parent
    return package / name if (package / name).is_dir() else package.parent / name


def font_file(weight: str) -> Path:
    return asset_folder("fonts") / f"Inter-{weight}.ttf"


def licence_file() -> Path:
    """The terms of others' work in this copy. Outside the executable, that is only the font."""
    gathered = Path(__file__).resolve().parent.with_name("LICENCES.txt")
    return gathered if gathered.is_file() else asset_folder("fonts") / "OFL.txt"
