"""What a kind tells the player about itself, and the rows of its table of techniques."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from game.puzzle.model import Level

Finder = TypeVar("Finder")


class Topic(NamedTuple):
    heading: str
    text: str
    sketch: str = ""  # a corner of a board, in the notation of the kind's `pictures`


class Technique(NamedTuple, Generic[Finder]):
    name: str
    level: Level  # the lowest that may need it
    find: Finder  # gives the steps that would change a position
    lesson: str | None = None  # that Learn opens from a hint
    topic: Topic | None = None  # its words in the guide, which several may share
    example: str = ""  # the ID of a puzzle that needs it


class Guide(NamedTuple):
    reminder: Callable[[int], Topic]  # the rules in brief, for a size
    levels: dict[Level, str]  # what each asks of the player
    rules: Sequence[Topic]
    tips: Sequence[Topic]
    tools: Sequence[Topic] = ()  # beside the controls that all kinds have
    standing: Callable[[int], str] | None = None  # what the play scene must always show
