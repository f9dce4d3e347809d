"""The SAT solver: CaDiCaL, through pindakaas. No other module imports that package.

CaDiCaL holds the GIL and ignores Ctrl+C while it searches, so it searches in short rounds. A round
is a number of steps, not of seconds, so the same calls give the same answers under any load.
"""

import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import timedelta
from itertools import count
from types import ModuleType
from typing import Any, NamedTuple

Literal = int  # a variable, counted from 1, or its negative for "not"
Clause = Sequence[Literal]
Model = set[Literal]  # the true literals

# pindakaas can limit only time. But CaDiCaL looks at the clock once in `terminateint` steps, so a
# limit that has already passed stops it after exactly that many.
_EXPIRED = timedelta(0)
_OPTIONS = {
    "terminateint": 10_000,  # the most that it allows: about 3,000 conflicts
    "lucky": 0,  # no opening guesses, which would be repeated in each round
    "stabilizeonly": 1,  # few restarts, which finds a loosely clued puzzle's solution sooner
    "ilb": 2,  # a round keeps the assignments of the last, so that it always makes progress
}


class SolverUnavailableError(Exception):
    """The SAT solver cannot be loaded. The message names the cause, in words for a player."""


class Answer(NamedTuple):
    """A model, or the assumptions that rule one out, or neither if the search gave up."""

    model: Model | None = None
    failed: set[Literal] | None = None


def load_solver() -> ModuleType:
    """Import pindakaas, or raise SolverUnavailableError. Most puzzles never need it."""
    try:
        import pindakaas
    except ImportError as error:
        raise SolverUnavailableError(_explain(error)) from error
    module: ModuleType = pindakaas
    return module


def _explain(error: ImportError) -> str:
    if isinstance(error, ModuleNotFoundError):
        return "The solver, pindakaas, is not installed."
    if sys.platform == "win32" and not _has_cpp_runtime():
        return (
            "The solver needs MSVCP140.dll, which is missing. "
            "Install the Microsoft Visual C++ Redistributable."
        )
    return f"The solver, pindakaas, cannot be loaded: {str(error).rstrip('.')}."


def _has_cpp_runtime() -> bool:
    """Whether MSVCP140.dll loads. Windows does not say which library an import lacked."""
    import ctypes

    try:
        ctypes.CDLL("msvcp140.dll")
    except OSError:
        return False
    return True


class Solver:
    """An incremental solver over integer literals. It must stay in one thread."""

    def __init__(self) -> None:
        self._package = load_solver()
        self._cadical = self._package.solver.CaDiCaL()
        for name, value in _OPTIONS.items():
            self._cadical._set_option(name, value)
        self._native: dict[Literal, Any] = {}  # the package's object for each literal

    def add(self, variables: int, clauses: Iterable[Clause], exclusive: Iterable[Clause]) -> None:
        """Add clauses over the variables from 1 to `variables`.

        Of each `exclusive` list of literals, at most one may be true.
        """
        native, known = self._native, len(self._native) // 2
        if variables > known:
            for number, new in enumerate(self._cadical.new_vars(variables - known), known + 1):
                native[number], native[-number] = new, ~new
        # Once a clause leaves no model, the rest make no difference.
        with suppress(self._package.Unsatisfiable):
            for clause in clauses:
                self._cadical.add_clause(map(native.__getitem__, clause))
            # pindakaas writes the pairs five times as fast as it reads them.
            for first, *others in (map(native.__getitem__, each) for each in exclusive):
                self._cadical.add_encoding(sum(others, first) <= 1, self._package.Encoder.PAIRWISE)

    def solve(self, assuming: Sequence[Literal], rounds: int | None = None) -> Answer:
        """Search under the assumptions, for at least so many rounds, or with no limit."""
        try:
            # One more, as the first round is only what the last search left of its own.
            for _ in count() if rounds is None else range(rounds + 1):
                if answer := self._run_round(assuming):
                    return answer
        except RuntimeError as error:  # after Ctrl+C, pindakaas fails as it tidies up
            if isinstance(error.__context__, KeyboardInterrupt):
                raise error.__context__ from None
            raise
        return Answer()

    def _run_round(self, assuming: Sequence[Literal]) -> Answer | None:
        native, status = self._native, self._package.solver.Status
        with self._cadical.solve([native[each] for each in assuming], _EXPIRED) as result:
            if result.status == status.SATISFIED:
                variables = range(1, len(native) // 2 + 1)
                return Answer(model={n if result.value(native[n]) else -n for n in variables})
            if result.status == status.UNSATISFIABLE:
                return Answer(failed={each for each in assuming if result.failed(native[each])})
        return None
