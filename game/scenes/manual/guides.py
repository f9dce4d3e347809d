"""The table of what is said about each kind of puzzle."""

from collections.abc import Callable
from typing import NamedTuple

from game.puzzle.kurodoku import guide as kurodoku
from game.puzzle.model import Level
from game.puzzle.renzoku import guide as renzoku
from game.scenes.views.pictures import Chapters, Topic


class Guide(NamedTuple):
    reminder: Callable[[int], Topic]  # the rules in brief, for a size
    levels: dict[Level, str]  # what each asks of the player
    chapters: Chapters
    standing: Callable[[int], str] | None = None  # what the play scene must always show


GUIDES = {
    "renzoku": Guide(renzoku.reminder, renzoku.LEVELS, renzoku.CHAPTERS),
    "kurodoku": Guide(kurodoku.reminder, kurodoku.LEVELS, kurodoku.CHAPTERS, kurodoku.standing),
}
