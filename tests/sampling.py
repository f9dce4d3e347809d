"""How much a long test does: a sample as a rule, and everything under `--all`.

A test that is too slow even once is marked `soak`, and runs only under `--all`. One with
many slow cases is marked `sample(count)`.
"""

from random import Random

import pytest

everything = False  # set from the command line, before any test is imported


def sampled(usually, in_full):
    """One amount or list of cases for every day, and another for `--all`."""
    return in_full if everything else usually


def soak(*values):
    """A case for `parametrize` that runs only under `--all`."""
    return pytest.param(*values, marks=pytest.mark.soak)


def sample(cases, count):
    """All the cases under `--all`, and otherwise the same few each time, in their order."""
    cases = list(cases)
    places = Random(0).sample(range(len(cases)), min(count, len(cases)))
    return sampled([cases[place] for place in sorted(places)], cases)
