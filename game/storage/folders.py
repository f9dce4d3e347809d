"""Finds the folders that the game writes to."""

import os
from pathlib import Path

from platformdirs import user_data_path, user_documents_path


def data_folder() -> Path:
    return _chosen_home() or user_data_path("renzoku", appauthor=False)


def print_folder() -> Path:
    """The folder for PDFs made in the window."""
    documents = user_documents_path()
    exists = os.path.isdir(documents)  # noqa: PTH112 (Path's can raise)
    return _chosen_home() or (documents if exists else Path.home())


def _chosen_home() -> Path | None:
    home = os.environ.get("RENZOKU_HOME")
    # Path's own expanduser raises for an unknown user.
    return Path(os.path.expanduser(home)) if home else None  # noqa: PTH111
