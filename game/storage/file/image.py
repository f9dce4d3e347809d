"""The one way to read a database that cannot be trusted, locked or written: as bytes.

Opening it with SQLite needs locks and new files, and folds the log into what may be damaged.
"""

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection

from game.storage.file import connection

PAGE = 4096
HEADER = 100  # bytes, at the start of the first page
_LOG_HEADER, _FRAME_HEADER = 32, 24  # https://sqlite.org/fileformat.html has the layouts
_FRAME = _FRAME_HEADER + PAGE
VERSION = slice(60, 64)  # in the header
_LOG_MODES = slice(18, 20)
_WITH_LOG, _WITHOUT_LOG = b"\2\2", b"\1\1"
_COUNTERS = (slice(24, 28), slice(40, 44), slice(92, HEADER))  # a backup has its own


@dataclass(frozen=True)
class Image:
    file: bytes
    log: bytes
    pages: bytes  # the file, after every commit in the log that can be believed
    lost_commits: bool

    @classmethod
    def of(cls, path: Path) -> "Image":
        """Close this process's connections first: on Unix, reading the file drops their locks."""
        while True:
            file, log = _bytes_of(path), _bytes_of(connection.log_of(path))
            if _bytes_of(connection.log_of(path)).startswith(log) and _bytes_of(path) == file:
                return cls(file, log, *_apply_log(file, log))  # nobody folded it meanwhile

    @property
    def version(self) -> int:
        return int.from_bytes(self.pages[VERSION])

    @property
    def is_flawed(self) -> bool:
        """In a way that SQLite would pass over."""
        odd_mode = self.pages[_LOG_MODES] not in (b"", _WITH_LOG, _WITHOUT_LOG)
        orphaned_log = bool(self.log) and not self.file
        return self.lost_commits or odd_mode or orphaned_log or len(self.pages) % PAGE > 0

    def is_same_as(self, other: "Image") -> bool:
        body = memoryview(other.pages)[HEADER:]  # every start comes here, so nothing is copied
        same_body = len(self.pages) == len(other.pages) and self.pages.endswith(body)
        return same_body and not self.is_flawed and _bare_header(self) == _bare_header(other)


def in_memory(pages: bytes) -> Connection:
    sql = connection.connect(":memory:")
    if pages:
        plain = bytearray(pages)
        plain[_LOG_MODES] = _WITHOUT_LOG
        sql.deserialize(plain)
    return sql


def _bytes_of(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return b""


def _bare_header(image: Image) -> bytearray:
    header = bytearray(image.pages[:HEADER])
    for counter in _COUNTERS:
        header[counter] = bytes(counter.stop - counter.start)
    return header


def _apply_log(file: bytes, log: bytes) -> tuple[bytes, bool]:
    """As SQLite does, stop at the first frame that fails its sum. Did a commit lie beyond?"""
    if not log:
        return file, False
    pages, waiting = bytearray(file), {}
    sums = _summed(log[:24], (0, 0))
    believed = struct.pack(">2I", *sums) == log[24:_LOG_HEADER]
    for frame in _frames(log):
        number, pages_after_commit, *expected = struct.unpack_from(">2I8x2I", frame)
        ours = frame[8:16] in (log[16:24], log[40:48])  # else it is left from an earlier log
        if believed:
            sums = _summed(frame[:8] + frame[_FRAME_HEADER:], sums)
            believed = frame[8:16] == log[16:24] and list(sums) == expected
        waiting[number] = frame[_FRAME_HEADER:]
        if pages_after_commit and ours and not believed:
            return bytes(pages), True
        if pages_after_commit and believed:
            size = pages_after_commit * PAGE
            pages += bytes(max(0, size - len(pages)))
            for number, page in waiting.items():
                pages[(number - 1) * PAGE : number * PAGE] = page
            del pages[size:]
            waiting.clear()
    return bytes(pages), False


def _frames(log: bytes) -> Iterator[bytes]:
    return (log[at : at + _FRAME] for at in range(_LOG_HEADER, len(log) - _FRAME + 1, _FRAME))


def _summed(data: bytes, sums: tuple[int, int]) -> tuple[int, int]:
    first, second = sums
    for even, odd in struct.iter_unpack("=2I", data[: len(data) // 8 * 8]):
        first = (first + even + second) & 0xFFFFFFFF
        second = (second + odd + first) & 0xFFFFFFFF
    return first, second
