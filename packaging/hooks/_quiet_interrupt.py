"""Exits with no traceback on Ctrl+C while the executable starts. The `_` sorts this hook first."""

import sys
from types import TracebackType


def _excepthook(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    if kind is KeyboardInterrupt:
        sys.exit(130)
    sys.__excepthook__(kind, error, trace)


sys.excepthook = _excepthook
