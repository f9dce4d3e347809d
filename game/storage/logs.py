"""Turns a game's log into text and back. Reading raises any of DECODE_ERRORS for a bad value."""

import json
import zlib
from base64 import b85decode, b85encode
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from game.board.log import Act, Event
from game.puzzle.model import Puzzle
from game.storage.encoding import checked_int, checked_writes, stored_writes

_Values = dict[tuple[str, int], int]  # by layer and place


def event_text(event: Event) -> str:
    """One event of a game in progress."""
    return _json(_fields(event))


def read_events(puzzle: Puzzle, texts: Iterable[str]) -> list[Event]:
    return [_event(puzzle, *json.loads(text)) for text in texts]


def packed(log: Iterable[Event]) -> str:
    """A whole log, compressed. Like values are put together, which compresses better."""
    times, acts, moves, selections = zip(*map(_fields, log), strict=True)
    last: _Values = defaultdict(int)
    flips = []  # the bits that each write changes: for notes, far less varied than the values
    for layer, place, value in chain.from_iterable(moves):
        flips.append((layer, place, value ^ last[layer, place]))
        last[layer, place] = value
    columns = [times, acts, selections, [len(move) for move in moves], *zip(*flips, strict=True)]
    return b85encode(zlib.compress(_json(columns).encode(), 9)).decode()


def unpacked(puzzle: Puzzle, text: str) -> list[Event]:
    try:
        times, acts, selections, lengths, *columns = json.loads(zlib.decompress(b85decode(text)))
    except zlib.error as error:
        raise ValueError(text) from error
    writes = _unflipped(zip(*columns, strict=True))
    return [
        _event(puzzle, tenths, act, islice(writes, length), selected)
        for tenths, act, selected, length in zip(times, acts, selections, lengths, strict=True)
    ]


def _unflipped(flips: Iterable[Any]) -> Iterator[tuple[str, int, int]]:
    last: _Values = defaultdict(int)
    for layer, place, flip in flips:
        last[layer, place] ^= flip
        yield layer, place, last[layer, place]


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
