"""The player's settings, and how they are saved."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any

from game.storage.file.database import Database

WINDOW_SIDES = range(1, 16385)
DESKTOP_SPAN = range(-32768, 32768)


@dataclass(frozen=True)
class Settings:
    theme: str = "dark"
    sky: int = 0  # the index of the chapter whose sky is behind free play
    volume: int = 70  # per cent
    muted: bool = False
    music: bool = True  # in Rush
    reduced_motion: bool = False
    hide_timer: bool = False
    conflicts_on_check: bool = False
    full_screen: bool = False
    window_size: tuple[int, int] = (1280, 800)
    window_position: tuple[int, ...] = ()  # x and y on the desktop, once it has been moved
    maximised: bool = False
    paper: str = "a4"
    fill_notes: bool = False
    tidy_notes: bool = False
    gentle_hints: bool = False
    pad_on_left: bool = False
    more_tools: bool = False  # whether More is open on the play scene


_DEFAULTS = asdict(Settings())


class StoredSettings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self) -> Settings:
        """Read the settings. One that is absent or unusable takes its default."""
        values: dict[str, Any] = {}
        for name, text in self._database.select("SELECT name, value FROM settings"):
            with suppress(ValueError, TypeError, RecursionError):
                value = json.loads(text)
                value = tuple(value) if isinstance(value, list) else value
                if _is_usable(name, value):
                    values[name] = value
        return Settings(**values)

    def save(self, settings: Settings, *names: str) -> None:
        """Save only the named settings, so as not to undo another window's changes."""
        rows = [(name, json.dumps(getattr(settings, name))) for name in names]
        statement = "REPLACE INTO settings VALUES (?, ?)"
        self._database.write(lambda sql: sql.executemany(statement, rows))


def _is_usable(name: str, value: Any) -> bool:
    if name not in _DEFAULTS or type(value) is not type(_DEFAULTS[name]):
        return False
    if name == "window_size":
        return len(value) == 2 and all(type(side) is int and side in WINDOW_SIDES for side in value)
    if name == "window_position":
        return len(value) == 2 and all(type(at) is int and at in DESKTOP_SPAN for at in value)
    return name != "volume" or value in range(101)
