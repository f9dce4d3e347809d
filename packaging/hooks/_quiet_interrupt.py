"""Run first as the executable starts, so that Ctrl+C during the other hooks shows no traceback."""

import sys
from types import TracebackType


def _unless_interrupted(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    if kind is KeyboardInterrupt:
        sys.exit(130)
    sys.__excepthook__(kind, error, trace)


sys.excepthook = _unless_interrupted
