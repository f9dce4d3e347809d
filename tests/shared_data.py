"""Reference data that lies beside the project. A test that needs it skips when it is absent."""

import json
from pathlib import Path

import pytest

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


def shared_file(name: str) -> Path:
    if not DATA.is_dir():
        pytest.skip("the reference data is not beside the project")
    return DATA / name


def records(name: str) -> list[dict]:
    """The objects in a JSON Lines file."""
    lines = shared_file(name).read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines if line]
