"""The Journey: its chapters, their puzzles, and which of them a player has opened.

`journey.txt` lists the puzzles in order, as `tools/make_journey.py` chose them. Progress is looked
up by their IDs, so the list never changes.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from game.puzzle.kinds import KINDS, id_of, published, published_as
from game.puzzle.model import Level, Puzzle, PuzzleSpec

NAME = "renzoku-journey"  # on the command line
LIST = Path(__file__).with_name("journey.txt")
LENGTH = 8  # puzzles in a chapter
TO_OPEN = 5  # solves in a chapter that open the next


class Chapter(NamedTuple):
    """Eight puzzles of one kind and level, and the lessons that introduce them."""

    number: int
    title: str
    kind: str
    level: Level
    lessons: tuple[str, ...]  # shown before its first puzzle

    @property
    def puzzles(self) -> tuple["JourneyPuzzle", ...]:
        return ALL_PUZZLES[(self.number - 1) * LENGTH : self.number * LENGTH]

    @property
    def sky(self) -> int:
        """The index of its sky."""
        return self.number - 1

    @property
    def following(self) -> "Chapter | None":
        return CHAPTERS[self.number] if self.number < len(CHAPTERS) else None


class JourneyPuzzle(NamedTuple):
    """One puzzle of the Journey, identified by its chapter and its number there."""

    chapter: Chapter
    number: int

    def __str__(self) -> str:
        return f"{self.chapter.number}-{self.number}"

    @property
    def id(self) -> str:
        return _ids()[self]

    @property
    def puzzle(self) -> Puzzle:
        return _read_puzzle(self.chapter.kind, self.id)

    @property
    def spec(self) -> PuzzleSpec:
        level = (published_as(self.puzzle) or self.chapter).level
        return PuzzleSpec(self.chapter.kind, self.puzzle.size, level)


_SHADING_LESSONS = ("K3", "K4", "K5", "K6", "K7", "K8")
CHAPTERS = (
    Chapter(1, "Follow the dots", "renzoku", Level.EASY, ("dot",)),
    Chapter(2, "Mind the gaps", "renzoku", Level.EASY, ("gap",)),
    Chapter(3, "One place left", "renzoku", Level.EASY, ("hidden",)),
    Chapter(4, "Two open cells", "renzoku", Level.MEDIUM, ("dot-pair",)),
    Chapter(5, "Keep your distance", "renzoku", Level.MEDIUM, ("gap-pair",)),
    Chapter(6, "Runs", "renzoku", Level.HARD, ("run",)),
    Chapter(7, "Pairs", "renzoku", Level.HARD, ("pair",)),
    Chapter(8, "Forks", "renzoku", Level.HARD, ("fork",)),
    Chapter(9, "Shaded twins", "kurodoku", Level.EASY, (*_SHADING_LESSONS, "twins")),
    Chapter(10, "Find the walls", "kurodoku", Level.MEDIUM, ("K1",)),
    Chapter(11, "Groups make walls", "kurodoku", Level.HARD, ("group clash",)),
    Chapter(12, "A twin in reach", "kurodoku", Level.HARD, ("twin in reach", "completions")),
)
ALL_PUZZLES = tuple(JourneyPuzzle(chapter, n) for chapter in CHAPTERS for n in range(1, LENGTH + 1))
FIRST = ALL_PUZZLES[0]  # the puzzle that teaches the rules


@dataclass(frozen=True)
class Progress:
    """Which Journey puzzles the player has solved, and so which are open."""

    # The most stars earned on each solved puzzle. The latest solve comes last.
    best: Mapping[JourneyPuzzle, int] = field(default_factory=dict)

    @property
    def solved(self) -> int:
        return len(self.best)

    @property
    def stars(self) -> int:
        return sum(self.best.values())

    @property
    def next(self) -> JourneyPuzzle | None:
        """The first open, unsolved puzzle after the one solved last. Wraps round at the end."""
        place = ALL_PUZZLES.index([*self.best][-1]) if self.best else 0
        ahead = ALL_PUZZLES[place:] + ALL_PUZZLES[:place]
        return next((s for s in ahead if s not in self.best and self.has_opened(s.chapter)), None)

    def solved_in(self, chapter: Chapter) -> int:
        return sum(entry in self.best for entry in chapter.puzzles)

    def has_completed(self, chapter: Chapter) -> bool:
        return self.solved_in(chapter) == LENGTH

    def has_passed(self, chapter: Chapter) -> bool:
        """Whether enough of the chapter is solved to open the next one."""
        return self.solved_in(chapter) >= TO_OPEN or chapter.puzzles[-1] in self.best

    def has_opened(self, chapter: Chapter) -> bool:
        """Whether the chapter can be played. The first of each kind of puzzle always can."""
        first = chapter == next(each for each in CHAPTERS if each.kind == chapter.kind)
        return first or self.has_passed(CHAPTERS[chapter.number - 2]) or self.has_passed(chapter)

    def may_play(self, entry: JourneyPuzzle) -> bool:
        """Whether the puzzle is unlocked. A chapter's last puzzle always is, as a shortcut."""
        return entry.number == LENGTH or entry in self.best or self.has_opened(entry.chapter)


@cache
def journey_puzzles_by_id() -> dict[str, JourneyPuzzle]:
    return {puzzle_id: entry for entry, puzzle_id in _ids().items()}


@lru_cache(maxsize=8)  # the play scene asks on every frame
def journey_puzzle_of(puzzle: Puzzle) -> JourneyPuzzle | None:
    """The puzzle's place in the Journey, or None if it is not part of it."""
    return journey_puzzles_by_id().get(id_of(puzzle))


@cache
def _ids() -> dict[JourneyPuzzle, str]:
    """Read each puzzle's ID from `journey.txt`, which lists a published puzzle by its name."""
    known = {name: id_of(one.puzzle()) for name, one in published().items()}
    lines = LIST.read_text(encoding="utf-8").splitlines()
    return {entry: known.get(line, line) for entry, line in zip(ALL_PUZZLES, lines, strict=True)}


@lru_cache(maxsize=LENGTH)
def _read_puzzle(kind: str, puzzle_id: str) -> Puzzle:
    puzzle: Puzzle = KINDS[kind].read(puzzle_id)
    return puzzle
