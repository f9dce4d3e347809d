"""The types for a kind's How to play pages, and for its table of techniques."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from game.puzzle.model import Level

Finder = TypeVar("Finder")


class Topic(NamedTuple):
    """One entry of the guide."""

    heading: str
    text: str
    sketch: str = ""  # a corner of a board, in the notation of the kind's `pictures`
    gist: str = ""  # of a technique: its idea as one short clause, for the review
    icon: str = ""  # in place of a sketch: its name in `ui/icons.py`


class Technique(NamedTuple, Generic[Finder]):
    """One row of a kind's table of techniques."""

    name: str
    level: Level  # the lowest that may need it
    find: Finder  # finds its steps in a position; None if the kind lists its finders apart
    lesson: str | None = None  # that Learn opens from a hint
    topic: Topic | None = None  # its entry in the guide, which several techniques may share
    example: str = ""  # the ID of a puzzle that needs it


class Guide(NamedTuple):
    """A kind's How to play text."""

    reminder: Callable[[Any], list[str]]  # the rules in brief, as they apply to one puzzle
    levels: dict[Level, str]  # what each asks of the player
    rules: Sequence[Topic]
    tips: Sequence[Topic]
    tools: Sequence[Topic] = ()  # beside the controls that all kinds have
    caption: Callable[[int], str] | None = None  # a rule that the play scene always shows
    always_remind: bool = False  # whether the reminder is shown even where a chapter has an idea
