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
LENGTH = 8  # of a chapter
TO_OPEN = 5  # solves in a chapter that open the next


class Chapter(NamedTuple):
    number: int
    title: str
    kind: str
    level: Level
    lessons: tuple[str, ...]  # that it opens with

    @property
    def stages(self) -> tuple["JourneyPuzzle", ...]:
        return STAGES[(self.number - 1) * LENGTH : self.number * LENGTH]

    @property
    def following(self) -> "Chapter | None":
        return CHAPTERS[self.number] if self.number < len(CHAPTERS) else None


class JourneyPuzzle(NamedTuple):
    """A puzzle's place in the Journey."""

    chapter: Chapter
    number: int

    def __str__(self) -> str:
        return f"{self.chapter.number}-{self.number}"

    @property
    def id(self) -> str:
        return _ids()[self]

    @property
    def puzzle(self) -> Puzzle:
        return _read(self.chapter.kind, self.id)

    @property
    def order(self) -> PuzzleSpec:
        level = (published_as(self.puzzle) or self.chapter).level
        return PuzzleSpec(self.chapter.kind, self.puzzle.size, level)


_SHADING_RULES = ("K3", "K4", "K5", "K6", "K7", "K8")
CHAPTERS = (
    Chapter(1, "Follow the dots", "renzoku", Level.EASY, ("dot",)),
    Chapter(2, "Mind the gaps", "renzoku", Level.EASY, ("gap",)),
    Chapter(3, "One place left", "renzoku", Level.EASY, ("hidden",)),
    Chapter(4, "Two open cells", "renzoku", Level.MEDIUM, ("dot-pair",)),
    Chapter(5, "Keep your distance", "renzoku", Level.MEDIUM, ("gap-pair",)),
    Chapter(6, "Runs", "renzoku", Level.HARD, ("run",)),
    Chapter(7, "Pairs", "renzoku", Level.HARD, ("pair",)),
    Chapter(8, "Forks", "renzoku", Level.HARD, ("fork",)),
    Chapter(9, "Shaded twins", "kurodoku", Level.EASY, (*_SHADING_RULES, "twins")),
    Chapter(10, "Find the walls", "kurodoku", Level.MEDIUM, ("K1",)),
    Chapter(11, "Groups make walls", "kurodoku", Level.HARD, ("group clash",)),
    Chapter(12, "A twin in reach", "kurodoku", Level.HARD, ("twin in reach", "completions")),
)
STAGES = tuple(JourneyPuzzle(chapter, n) for chapter in CHAPTERS for n in range(1, LENGTH + 1))
FIRST = STAGES[0]  # on which the rules are taught


@dataclass(frozen=True)
class Progress:
    best: Mapping[JourneyPuzzle, int] = field(
        default_factory=dict
    )  # stars; the latest solve comes last

    @property
    def solved(self) -> int:
        return len(self.best)

    @property
    def stars(self) -> int:
        return sum(self.best.values())

    @property
    def next(self) -> JourneyPuzzle | None:
        """The first open, unsolved puzzle after the one solved last, coming round at the end."""
        place = STAGES.index([*self.best][-1]) if self.best else 0
        ahead = STAGES[place:] + STAGES[:place]
        return next((s for s in ahead if s not in self.best and self.has_opened(s.chapter)), None)

    def solved_in(self, chapter: Chapter) -> int:
        return sum(stage in self.best for stage in chapter.stages)

    def has_passed(self, chapter: Chapter) -> bool:
        """Whether it has opened the next."""
        return self.solved_in(chapter) >= TO_OPEN or chapter.stages[-1] in self.best

    def has_opened(self, chapter: Chapter) -> bool:
        first = chapter.number == 1
        return first or self.has_passed(CHAPTERS[chapter.number - 2]) or self.has_passed(chapter)

    def may_play(self, stage: JourneyPuzzle) -> bool:
        return stage.number == LENGTH or stage in self.best or self.has_opened(stage.chapter)


@cache
def stages_by_id() -> dict[str, JourneyPuzzle]:
    return {puzzle_id: stage for stage, puzzle_id in _ids().items()}


@lru_cache(maxsize=8)  # the play scene asks on every frame
def stage_of(puzzle: Puzzle) -> JourneyPuzzle | None:
    return stages_by_id().get(id_of(puzzle))


@cache
def _ids() -> dict[JourneyPuzzle, str]:
    """A published puzzle is listed by its name."""
    known = {name: id_of(one.puzzle()) for name, one in published().items()}
    lines = LIST.read_text(encoding="utf-8").splitlines()
    return {stage: known.get(line, line) for stage, line in zip(STAGES, lines, strict=True)}


@lru_cache(maxsize=LENGTH)
def _read(kind: str, puzzle_id: str) -> Puzzle:
    puzzle: Puzzle = KINDS[kind].read(puzzle_id)
    return puzzle
