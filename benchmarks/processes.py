"""Runs programs, and reads what processes cost."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from benchmarks.measure import check

ROOT = Path(__file__).parents[1]
FROM_SOURCE = (sys.executable, str(ROOT / "main.py"))
MEGABYTE = 1_000_000


class Outcome(NamedTuple):
    lines: list[str]
    cpu: float  # milliseconds


def environment(**settings: str) -> dict[str, str]:
    """The environment for a child process, with bytecode caching on as it is for a player."""
    return os.environ | {"PYTHONDONTWRITEBYTECODE": ""} | settings


def run(*command: str, feed: str = "", timeout: float | None = None) -> Outcome:
    before = _cpu_of_ended_children()
    ended = subprocess.run(
        command,
        input=feed,
        env=environment(),
        capture_output=True,
        encoding="utf-8",
        timeout=timeout,
    )
    check(ended.returncode == 0, f"{' '.join(command)} failed: {ended.stderr}")
    return Outcome(ended.stdout.splitlines(), (_cpu_of_ended_children() - before) * 1000)


def _cpu_of_ended_children() -> float:
    if sys.platform == "win32":
        raise SystemExit("Windows does not report the CPU time of a child process.")
    import resource

    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


# The rest is about this process and its children, and needs Linux.


def cpu_seconds() -> float:
    """The CPU time of all running threads."""
    threads = (thread for pid in (os.getpid(), *_children()) for thread in _threads(pid))
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def megabytes() -> float:
    """Resident memory here plus each child's private memory, so shared code counts once."""
    private = (_resident(pid, "Private_") for pid in _children())
    return (_resident(os.getpid(), "Rss:") + sum(private)) / MEGABYTE


def _threads(pid: int) -> Iterator[Path]:
    return Path(f"/proc/{pid}/task").iterdir()


def _children() -> list[int]:
    listing = Path(f"/proc/self/task/{os.getpid()}/children").read_text()
    return list(map(int, listing.split()))


def _resident(pid: int, fields: str) -> int:
    with suppress(ProcessLookupError):  # it has ended, and is not yet reaped
        lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
        return 1024 * sum(int(line.split()[1]) for line in lines if line.startswith(fields))
    return 0
