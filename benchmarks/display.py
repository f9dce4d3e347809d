"""A private X display, on which the real window opens."""

import shutil
import struct
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.measure import check
from benchmarks.processes import environment
from benchmarks.sessions import temporary_folder

TIMEOUT = 60  # seconds; only so that a hang ends


@dataclass
class Display:
    name: str
    screen: Path  # its pixels, in XWD format

    def environment(self, home: Path) -> dict[str, str]:
        return environment(
            DISPLAY=self.name,
            RENZOKU_HOME=str(home),
            SDL_VIDEODRIVER="x11",
            SDL_AUDIODRIVER="dummy",
            SDL_FRAMEBUFFER_ACCELERATION="0",  # or we would be timing Xvfb's software OpenGL
        )

    def first_frame(self, program: Sequence[str], home: Path) -> float:
        """Milliseconds from starting the program until it shows on the screen."""
        self._wait_until(lit=False)
        start = time.perf_counter()
        with _running(program, self.environment(home)):
            self._wait_until(lit=True)
            return (time.perf_counter() - start) * 1000

    def _wait_until(self, lit: bool) -> None:
        """Watch the middle of the screen, which is black until a frame is shown."""
        deadline = time.monotonic() + TIMEOUT
        with self.screen.open("rb", buffering=0) as screen:
            header = struct.unpack(">25I", screen.read(100))
            start, height, row_bytes = header[0] + 12 * header[19], header[5], header[12]
            while True:
                screen.seek(start + height // 2 * row_bytes + row_bytes // 8 * 4)
                if any(screen.read(3)) == lit:
                    return
                check(time.monotonic() < deadline, "the window did not open, or did not close")
                time.sleep(0.002)


def why_unavailable() -> str | None:
    """Why no display can be started, or None if one can."""
    return None if sys.platform == "linux" and shutil.which("Xvfb") else "it needs Linux and Xvfb"


@contextmanager
def private() -> Iterator[Display]:
    """Start an Xvfb display that is large enough for a window of 3840×2160."""
    options = "-displayfd 1 -nolisten tcp -noreset -screen 0 3840x2400x24 -fbdir"
    with temporary_folder() as folder, _running(["Xvfb", *options.split(), str(folder)]) as server:
        assert server.stdout
        yield Display(f":{int(server.stdout.readline())}", folder / "Xvfb_screen0")


@contextmanager
def _running(
    command: Sequence[str], env: dict[str, str] | None = None
) -> Iterator[subprocess.Popen[bytes]]:
    output, errors = subprocess.PIPE, subprocess.DEVNULL
    with subprocess.Popen(command, env=env, stdout=output, stderr=errors) as process:
        try:
            yield process
        finally:
            process.terminate()
