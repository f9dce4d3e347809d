"""Putting a PDF on disk, whole or not at all: it is written aside, and only then named."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from game.printing.sheet import PrintError


def prepare_folder(folder: Path) -> None:
    """Make the folder, and fail now, before the slow work, if it takes no files."""
    with _explained(f"in {folder}"):
        with suppress(FileExistsError):  # a file is in the way, which the draft reports better
            folder.mkdir(parents=True, exist_ok=True)
        with _draft(folder, b""):
            pass


def check_target(path: Path) -> None:
    """Fail now, before the slow work, if `replace` is bound to."""
    with _explained(str(path)):
        if path.is_dir():
            raise OSError("it is a folder, so add a name for the file")
        if path.exists() and not path.is_file():
            raise OSError("it is not an ordinary file")
        if path.exists() and not os.access(path, os.W_OK):
            raise OSError("it is read-only")
        with _draft(_behind_links(path).parent, b""):
            pass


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
        with suppress(OSError):
            shutil.copymode(target, draft)
        draft.replace(target)


def _behind_links(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve raises on a loop


def _claim(path: Path, draft: Path) -> bool:
    """Give the draft that name, unless something has it."""
    try:
        try:
            path.hardlink_to(draft)
        except OSError:  # FAT and some shares have no links: reserve the name, then move in
            path.touch(exist_ok=False)
            _move_into_reserved(draft, path)
    except OSError:
        if os.path.lexists(path):
            return False
        raise
    return True


def _move_into_reserved(draft: Path, path: Path) -> None:
    try:
        draft.replace(path)
    except OSError:
        path.unlink()
        raise


@contextmanager
def _draft(folder: Path, content: bytes) -> Iterator[Path]:
    draft = folder / f".renzoku-{uuid4().hex}.part"
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def _explained(place: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        missing = error.errno == errno.ENOENT
        cause = "there is no such folder" if missing else (error.strerror or str(error)).lower()
        raise PrintError(f"Cannot save {place}: {cause}.") from error
