"""How soon the window shows, and how large the executable is."""

from collections.abc import Iterator, Sequence

from benchmarks import display
from benchmarks.measure import Figure, Row, Skipped
from benchmarks.processes import FROM_SOURCE, MEGABYTE, ROOT
from benchmarks.sessions import temporary_folder

EXECUTABLE = ROOT / "dist" / "Renzoku"
NOT_BUILT = "there is no dist/Renzoku; `python3 run.py build` makes it"


def start() -> Iterator[Row]:
    yield _first_frames("start to first frame, from source", FROM_SOURCE, target=500)
    frozen, size = "start to first frame, frozen", "the executable"
    if EXECUTABLE.is_file():
        yield _first_frames(frozen, [str(EXECUTABLE)], target=1000)
        yield Figure(size, "MB", [EXECUTABLE.stat().st_size / MEGABYTE], target=35)
    else:
        yield from (Skipped(what, NOT_BUILT) for what in (frozen, size))


def _first_frames(what: str, program: Sequence[str], target: float) -> Row:
    if why := display.why_unavailable():
        return Skipped(what, why)
    with display.private() as screen, temporary_folder() as home:
        return Figure(what, "ms", [screen.first_frame(program, home) for _ in range(20)], target)
