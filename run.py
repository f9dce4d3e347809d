#!/usr/bin/env python3
"""Set up a virtual environment in .venv, then do one job in it.

python3 run.py               play
python3 run.py play ARGS     pass ARGS to main.py (try --help)
python3 run.py test ARGS     run the tests, sampling the long ones; ARGS go to pytest
python3 run.py test --all    run every test in full
python3 run.py build         make the executable, dist/Renzoku
python3 run.py bench ARGS    run the benchmarks
"""

from __future__ import annotations  # so that an old Python gets as far as the version check

try:
    import hashlib
    import os
    import platform
    import re
    import subprocess
    import sys
    from pathlib import Path
    from tempfile import TemporaryDirectory
    from typing import NamedTuple
except KeyboardInterrupt:
    raise SystemExit(130) from None

OLDEST_PYTHON = (3, 11)
NEWEST_PYTHON = (3, 15)  # that is tested. A newer one is not refused
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PLAYING = ("requirements.txt",)
DEVELOPING = (*PLAYING, "requirements-dev.txt")
BUILDING = (*PLAYING, "requirements-build.txt")


class Job(NamedTuple):
    requirements: tuple[str, ...]
    arguments: tuple[str, ...]  # for Python
    folder: Path = ROOT


JOBS = {
    "play": Job(PLAYING, (str(ROOT / "main.py"),), Path()),  # a player's paths start where they are
    "test": Job(
        DEVELOPING, ("-m", "pytest", "-n=auto", "--maxprocesses=4", "--dist=worksteal", "-ra")
    ),
    "build": Job(
        BUILDING, ("-m", "PyInstaller", "--noconfirm", "--clean", "packaging/renzoku.spec")
    ),
    "bench": Job(DEVELOPING, ("-m", "benchmarks")),
}


class SetupError(Exception):
    """The environment cannot be made. The message says what to do."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: str | Path, quietly: bool = False) -> bool:
    """Run a step of the set-up. Standard input and output are left for the job."""
    output = subprocess.DEVNULL if quietly else sys.stderr
    try:
        return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output) == 0
    except OSError:
        return False


def fingerprint(requirements: str) -> bytes:
    return hashlib.sha256(sys.version.encode() + (ROOT / requirements).read_bytes()).digest()


def receipt(requirements: str) -> Path:
    return VENV / f"{requirements}.installed"


def is_installed(requirements: str) -> bool:
    path = receipt(requirements)
    return PYTHON.exists() and path.exists() and path.read_bytes() == fingerprint(requirements)


def ensure_environment() -> None:
    """Make .venv, unless it is there, works, and belongs to the Python that is running."""
    check = "import pip, sys; sys.exit(sys.version != sys.argv[1])"
    if succeeds(PYTHON, "-c", check, sys.version, quietly=True):
        return
    say(f"Making a virtual environment in {VENV}")
    if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        raise SetupError(
            "Could not make the virtual environment. Check that this folder is writable; "
            "on Debian or Ubuntu, install python3-venv."
        )


def pip_install(files: tuple[str, ...]) -> None:
    """Install from wheels alone, as few players have compilers."""
    options = ["-q", "--progress-bar=off", "--disable-pip-version-check", "--only-binary=:all:"]
    options += [f"--requirement={ROOT / name}" for name in files]
    with TemporaryDirectory() as folder:
        log = Path(folder, "pip.log")
        log.touch()
        if not succeeds(PYTHON, "-m", "pip", "install", f"--log={log}", *options):
            cause = cause_of_failure(log.read_text(encoding="utf-8", errors="replace"))
            raise SetupError(f"Could not install the packages. {cause}")


def cause_of_failure(log: str) -> str:
    """Explain pip's "No matching distribution", which it also says if it cannot read the index."""
    lacking = re.search(r"No matching distribution found for (\S+)", log)
    if not lacking:
        return "The cause is in pip's message above."
    if unread := re.search(r"Could not fetch URL \S+: (?!404 )(.*)", log):
        if status := re.search(r"\b([45]\d\d) (Client |Server )?[Ee]rror", unread[1]):
            return f"The package index, or a proxy before it, answered with HTTP error {status[1]}."
        return "pip could not reach the package index. Check your connection and try again."
    tested = "{}.{} to {}.{}".format(*OLDEST_PYTHON, *NEWEST_PYTHON)
    return (
        f"pip found no wheel of {lacking[1]} for Python {platform.python_version()} on "
        f"{platform.system()} {platform.machine()}. Renzoku is known to install on "
        f"Python {tested}, for Windows (x86-64), macOS and Linux."
    )


def install(files: tuple[str, ...]) -> None:
    if all(map(is_installed, files)):
        return
    ensure_environment()
    say(f"Installing {' and '.join(files)}")
    pip_install(files)
    for name in files:
        receipt(name).write_bytes(fingerprint(name))


def run(job: Job, arguments: list[str]) -> int:
    install(job.requirements)
    os.chdir(job.folder)
    command = [str(PYTHON), *job.arguments, *arguments]
    if os.name != "nt":  # on Windows, exec would return to the prompt without waiting
        os.execv(PYTHON, command)
    return subprocess.call(command)


def main(argv: list[str]) -> int:
    name, *arguments = argv or ["play"]
    if name in ("-h", "--help"):
        print(__doc__)
        return 0
    try:
        if name not in JOBS:
            raise SetupError(f"There is no job {name!r}. Choose from {', '.join(JOBS)}.")
        if sys.version_info < OLDEST_PYTHON:
            raise SetupError("Renzoku needs Python {}.{} or newer.".format(*OLDEST_PYTHON))
        return run(JOBS[name], arguments)
    except (SetupError, OSError) as error:
        say(f"run.py: {error}")
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
