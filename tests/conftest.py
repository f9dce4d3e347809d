import gc
import os
import sys
from collections import defaultdict
from random import Random

import pytest
from hypothesis import settings

from tests import sampling

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of many processes compiles the game anew


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run every soak in full, not a sample")


def pytest_configure(config):
    config.addinivalue_line("markers", "soak: too slow for every day, so it runs only under --all")
    config.addinivalue_line("markers", "sample(count): so many of its cases, but all under --all")
    sampling.everything = config.getoption("--all")
    examples = sampling.sampled(10, 100)
    settings.register_profile(
        "seeded", max_examples=examples, derandomize=True, deadline=None, database=None
    )
    settings.load_profile("seeded")


def pytest_collection_modifyitems(config, items):
    if sampling.everything:
        return
    left_out, cases = set(), defaultdict(list)
    for item in items:
        if item.get_closest_marker("soak"):
            left_out.add(item)
        elif marker := item.get_closest_marker("sample"):
            cases[item.function, marker.args[0]].append(item)
    for (_, count), each in cases.items():
        left_out |= set(each) - set(sampling.sample(each, count))
    items[:] = [item for item in items if item not in left_out]
    config.hook.pytest_deselected(items=list(left_out))


def pytest_collection_finish():
    gc.freeze()  # or the collector goes through every module and test again and again


@pytest.fixture(scope="session")
def users_of_urandom():
    modules = [module for name, module in sys.modules.items() if name.startswith("game.")]
    return [module for module in modules if hasattr(module, "urandom")]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the data of whoever runs it."""
    monkeypatch.setenv("RENZOKU_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def entropy(monkeypatch, users_of_urandom):
    """Stands in for the system's, so that tokens, row ids and `Random()` are alike in every run."""
    random, seed = Random(0), Random.seed

    def seed_surely(self, value=None, version=2):
        seed(self, random.random() if value is None else value, version)

    monkeypatch.setattr(Random, "seed", seed_surely)
    for module in users_of_urandom:
        monkeypatch.setattr(module, "urandom", random.randbytes)
