"""Saves a file atomically: it is written to a temporary file, which is then renamed."""

import errno
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from game.printing.sheet import PrintError


def prepare_folder(folder: Path) -> None:
    """Create the folder and check that it is writable, before the slow work begins."""
    with _as_print_error(f"in {folder}"):
        with suppress(FileExistsError):  # a file is in the way, which the probe reports better
            folder.mkdir(parents=True, exist_ok=True)
        _check_writable(folder)


def check_target(path: Path) -> None:
    """Raise PrintError if `replace` would fail, before the slow work begins."""
    with _as_print_error(str(path)):
        if path.is_dir():
            raise OSError("it is a folder, so add a name for the file")
        if path.exists() and not path.is_file():
            raise OSError("it is not an ordinary file")
        if path.exists() and not os.access(path, os.W_OK):
            raise OSError("it is read-only")
        _check_writable(_real_path(path).parent)


def create(folder: Path, stem: str, content: bytes, suffix: str = ".pdf") -> Path:
    """Save as stem.pdf, or stem-2.pdf if that is taken, and so on."""
    with _as_print_error(f"in {folder}"), _temporary_file(folder, content) as temporary:
        path, number = folder / f"{stem}{suffix}", 1
        while not _move_if_free(path, temporary):
            number += 1
            path = folder / f"{stem}-{number}{suffix}"
        return path


def replace(path: Path, content: bytes) -> None:
    """Save at that path, replacing any file there."""
    check_target(path)
    target = _real_path(path)
    with _as_print_error(str(path)), _temporary_file(target.parent, content) as temporary:
        _move_onto(target, temporary)


def _real_path(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve raises on a loop


def _check_writable(folder: Path) -> None:
    with _temporary_file(folder, b""):
        pass


def _move_if_free(path: Path, temporary: Path) -> bool:
    """Rename the temporary file to `path`. Returns False if that name is taken."""
    with suppress(FileExistsError), ExitStack() as undo:
        if os.name == "nt":
            temporary.rename(path)  # which overwrites nothing there
        else:
            path.touch(exist_ok=False)
            undo.callback(path.unlink)
            _move_onto(path, temporary)
            undo.pop_all()
        return True
    return False


def _move_onto(path: Path, temporary: Path) -> None:
    with suppress(OSError):  # it may be a new file, or on a disk with no permissions
        shutil.copymode(path, temporary)
    for _ in range(50):  # Windows refuses while another save has the file open
        with suppress(PermissionError):
            temporary.replace(path)
            return
        time.sleep(0.02)
    temporary.replace(path)


@contextmanager
def _temporary_file(folder: Path, content: bytes) -> Iterator[Path]:
    # Not with tempfile, which on Windows retries for ever in a folder that is not writable.
    path = folder / f".renzoku-{uuid4().hex}"
    try:
        with path.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        yield path
    finally:
        path.unlink(missing_ok=True)


@contextmanager
def _as_print_error(place: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        missing = error.errno == errno.ENOENT
        cause = "there is no such folder" if missing else (error.strerror or str(error)).lower()
        raise PrintError(f"Cannot save {place}: {cause}.") from error
