"""Putting a PDF on disk, whole or not at all: it is written aside, and only then named."""

import errno
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from uuid import uuid4

from game.printing.sheet import PrintError


def prepare_folder(folder: Path) -> None:
    """Make the folder, and fail now, before the slow work, if it takes no files."""
    with _explained(f"in {folder}"):
        with suppress(FileExistsError):  # a file is in the way, which the trial reports better
            folder.mkdir(parents=True, exist_ok=True)
        _try_writing(folder)


def check_target(path: Path) -> None:
    """Fail now, before the slow work, if `replace` is bound to."""
    with _explained(str(path)):
        if path.is_dir():
            raise OSError("it is a folder, so add a name for the file")
        if path.exists() and not path.is_file():
            raise OSError("it is not an ordinary file")
        if path.exists() and not os.access(path, os.W_OK):
            raise OSError("it is read-only")
        _try_writing(_behind_links(path).parent)


def create(folder: Path, stem: str, pdf: bytes) -> Path:
    """Save as stem.pdf, or stem-2.pdf if that is taken, and so on."""
    with _explained(f"in {folder}"), _draft(folder, pdf) as draft:
        path, number = folder / f"{stem}.pdf", 1
        while not _claim(path, draft):
            number += 1
            path = folder / f"{stem}-{number}.pdf"
        return path


def replace(path: Path, pdf: bytes) -> None:
    check_target(path)
    target = _behind_links(path)
    with _explained(str(path)), _draft(target.parent, pdf) as draft:
        if not _claim(target, draft):
            _move_onto(target, draft)


def _behind_links(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve raises on a loop


def _try_writing(folder: Path) -> None:
    # Not with tempfile, which on Windows tries for ever in a folder that refuses it.
    trial = folder / f".renzoku-{uuid4().hex}"
    trial.touch()
    trial.unlink()


def _claim(path: Path, draft: Path) -> bool:
    """Give the draft that name, unless something has it."""
    with suppress(FileExistsError), ExitStack() as undo:
        if os.name == "nt":
            draft.rename(path)  # which overwrites nothing there
        else:
            path.touch(exist_ok=False)
            undo.callback(path.unlink)
            _move_onto(path, draft)
            undo.pop_all()
        return True
    return False


def _move_onto(path: Path, draft: Path) -> None:
    with suppress(OSError):  # some disks have no permissions
        shutil.copymode(path, draft)  # a draft is private
    for _ in range(50):  # Windows refuses while another save so much as looks at the file
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(0.02)
    draft.replace(path)


@contextmanager
def _draft(folder: Path, content: bytes) -> Iterator[Path]:
    with ExitStack() as stack:
        with NamedTemporaryFile(dir=folder, prefix=".renzoku-", delete=False) as file:
            stack.callback(Path(file.name).unlink, missing_ok=True)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        yield Path(file.name)


@contextmanager
def _explained(place: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        missing = error.errno == errno.ENOENT
        cause = "there is no such folder" if missing else (error.strerror or str(error)).lower()
        raise PrintError(f"Cannot save {place}: {cause}.") from error
