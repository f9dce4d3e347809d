from typing import NamedTuple

import pytest

from game.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys):
    return lambda *argv: Outcome(main([str(word) for word in argv]), *capsys.readouterr())
