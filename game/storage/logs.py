"""Turns a game's log into text and back. Reading raises any of DECODE_ERRORS for a bad value."""

import json
import zlib
from base64 import b85decode, b85encode
from collections.abc import Iterable
from typing import Any

from game.board.log import Act, Event
from game.puzzle.model import Puzzle
from game.storage.encoding import checked_int, checked_writes, stored_writes


def event_text(event: Event) -> str:
    """One event of a game in progress."""
    return _json(_fields(event))


def read_events(puzzle: Puzzle, texts: Iterable[str]) -> list[Event]:
    return [_event(puzzle, *json.loads(text)) for text in texts]


def packed(log: Iterable[Event]) -> str:
    """A whole log, compressed. Like values are put together, which compresses better."""
    times, acts, moves, selections = zip(*map(_fields, log), strict=True)
    writes = [write for move in moves for write in move]
    columns = [times, acts, selections, [len(move) for move in moves], *zip(*writes, strict=True)]
    return b85encode(zlib.compress(_json(columns).encode(), 9)).decode()


def unpacked(puzzle: Puzzle, text: str) -> list[Event]:
    try:
        times, acts, selections, lengths, *columns = json.loads(zlib.decompress(b85decode(text)))
    except zlib.error as error:
        raise ValueError(text) from error
    writes = zip(*columns, strict=True)
    return [
        _event(puzzle, tenths, act, [next(writes, ()) for _ in range(length)], selected)
        for tenths, act, selected, length in zip(times, acts, selections, lengths, strict=True)
    ]


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _fields(event: Event) -> tuple[Any, ...]:
    tenths = None if event.at is None else round(event.at * 10)
    return tenths, event.act, stored_writes(event.writes), event.selected


def _event(puzzle: Puzzle, tenths: object, act: int, writes: Any, selected: object) -> Event:
    return Event(
        None if tenths is None else checked_int(tenths) / 10,
        Act(act),
        checked_writes(puzzle, writes),
        None if selected is None else checked_int(selected, below=puzzle.size**2),
    )
