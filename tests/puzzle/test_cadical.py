import ctypes
import pickle
import sys

import pytest

from game.puzzle.cadical import Solver, SolverUnavailableError


def message():
    with pytest.raises(SolverUnavailableError) as caught:
        Solver()
    return str(pickle.loads(pickle.dumps(caught.value)))


@pytest.fixture
def broken_package(tmp_path, monkeypatch):
    (tmp_path / "pindakaas.py").write_text("raise ImportError('DLL load failed.')")
    monkeypatch.delitem(sys.modules, "pindakaas", raising=False)
    monkeypatch.syspath_prepend(tmp_path)


def test_a_missing_package_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pindakaas", None)
    assert message() == "The solver, pindakaas, is not installed."


@pytest.mark.parametrize("platform", ["linux", "win32"])
def test_a_package_that_does_not_load_says_why(broken_package, monkeypatch, platform):
    monkeypatch.setattr(ctypes, "CDLL", lambda name: None)
    monkeypatch.setattr(sys, "platform", platform)
    assert message() == "The solver, pindakaas, cannot be loaded: DLL load failed."


def test_windows_without_the_cpp_runtime_is_told_to_install_it(broken_package, monkeypatch):
    def missing(name):
        raise FileNotFoundError(name)

    monkeypatch.setattr(ctypes, "CDLL", missing)
    monkeypatch.setattr(sys, "platform", "win32")
    assert "MSVCP140.dll" in message()
    assert "Visual C++ Redistributable" in message()
