"""Check the database. If it fails, keep a copy and mend it. Then back it up."""

import os
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection
from zlib import crc32

from game.storage import schema
from game.storage.file import backups, connection, row_checksums
from game.storage.file.image import Image, in_memory
from game.storage.file.losses import Losses
from game.storage.file.salvage import salvage


@dataclass
class Recovery:
    """Its methods read the file's bytes, so this process must have no connection to it."""

    path: Path
    tell: Callable[[str, str], None]
    reconcile: Callable[[Connection], None]  # makes salvaged rows agree with each other

    def make_sound(self) -> None:
        """Leave the file checked, up to date and, if that can be done, backed up."""
        kept, image = backups.newest_first(self.path), Image.of(self.path)
        if _is_backed_up(image, kept):
            return
        if not _is_sound(image) or (kept and not image.pages):
            self._mend(image)
        with closing(connection.open_file(self.path)) as sql:
            if schema.version_of(sql) and not schema.is_current(sql) and not _is_kept(image, kept):
                backups.make(self.path, sql)
            schema.migrate(sql)
            self._back_up(sql)

    def back_up_news(self) -> None:
        """Damage is left for the next start, when the player can be told."""
        with suppress(*connection.FAULTS):
            image = Image.of(self.path)
            news = image.pages and not _is_backed_up(image, backups.newest_first(self.path))
            if news and _is_sound(image):
                with closing(connection.open_file(self.path)) as sql:
                    self._back_up(sql)

    def stand_in(self) -> Connection:
        """All that can be had of the database, in memory. It writes nothing, and cannot fail."""
        try:
            image = Image.of(self.path)
            sql = in_memory(image.pages) if _is_sound(image) else self._salvage(image)[0]
            schema.migrate(sql)
        except connection.FAULTS:
            sql = in_memory(b"")
            schema.migrate(sql)
        return sql

    def _back_up(self, sql: Connection) -> None:
        with suppress(*connection.FAULTS):  # play can go on without
            row_checksums.seal(sql)
            backups.make(self.path, sql)

    def _mend(self, image: Image) -> None:
        aside = _set_aside(self.path, image)
        mended, losses = self._salvage(image)
        with closing(mended):
            connection.overwrite(self.path, mended)
        if aside:
            self.tell(losses.account(image.lost_commits), f"The damaged file is kept as {aside}")
        elif losses.had_backup:
            self.tell(
                "Your saved games were missing, and have come back from a backup, without any "
                "later changes.",
                f"Their folder is {self.path.parent}",
            )
        else:
            self.tell(
                "Your saved games were missing, and no backup can be read, so Renzoku starts "
                "afresh.",
                f"Their folder is {self.path.parent}",
            )

    def _salvage(self, image: Image) -> tuple[Connection, Losses]:
        mended, losses = salvage(image.pages, _latest_sound_backup(self.path))
        with suppress(*connection.FAULTS), mended:  # the rows matter more than their agreeing
            mended.execute("BEGIN")
            self.reconcile(mended)
        return mended, losses


def _latest_sound_backup(path: Path) -> bytes:
    for backup in backups.newest_first(path):
        with suppress(*connection.FAULTS):
            if (image := Image.of(backup)).pages and _is_sound(image):
                return image.pages
    return b""


def _is_backed_up(image: Image, kept: list[Path]) -> bool:
    """What is the same as a backup has passed the check, so most starts need no other."""
    return image.version == len(schema.MIGRATIONS) and _is_kept(image, kept)


def _is_kept(image: Image, kept: list[Path]) -> bool:
    with suppress(OSError):
        return bool(kept) and image.is_same_as(Image.of(kept[0]))
    return False


def _is_sound(image: Image) -> bool:
    """Raises NewerFormatError, since such a file is not ours to judge."""
    try:
        with closing(in_memory(image.pages)) as sql:
            sql.row_factory, sql.text_factory = None, str  # quicker, and stricter
            version = schema.version_of(sql)
            definitions = set(schema.definitions(sql))
            return (
                version >= 0
                and not image.is_flawed
                and definitions >= schema.expected_definitions(version)
                and (version > 0 or not definitions)
                and sql.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
                and (version < schema.SEALED_SINCE or row_checksums.all_hold(sql))
            )
    except schema.NewerFormatError:
        raise
    except (*connection.FAULTS, MemoryError):  # which is what a spoilt length can ask for
        return False


def _set_aside(path: Path, image: Image) -> Path | None:
    """Named by its contents, so that a second try, or a second window, adds no other copy."""
    if not image.file and not image.log:
        return None
    aside = path.with_stem(f"{path.stem}-damaged-{crc32(image.file + image.log):08x}")
    _write_to_disk(aside, image.file)
    if image.log:
        _write_to_disk(connection.log_of(aside), image.log)
    return aside


def _write_to_disk(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
