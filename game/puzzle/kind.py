"""The record that a kind of puzzle fills in. Each kind has one in its own `kind.py`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from game.puzzle.editing.drafting import Drafting
from game.puzzle.formats.text_match import TextMatch
from game.puzzle.grid import Cell, Digits, Grid
from game.puzzle.layers import Layer
from game.puzzle.model import Conflict, Level, Marks, Move, Puzzle, Verdict, Write
from game.puzzle.paper import Box, Pen, Symbols
from game.puzzle.teaching.guide import Guide, Technique
from game.puzzle.teaching.hints import Hint
from game.puzzle.teaching.lesson import Lesson, Tip

P = TypeVar("P", bound=Puzzle)


class Paper(NamedTuple, Generic[P]):
    """How a kind is printed in a PDF or a PNG, and drawn in a SudokuPad link."""

    rules: Callable[[Sequence[int]], str]  # for a page of these sizes
    draw: Callable[[Pen, Box, P, Marks], None]
    # As `draw`, with the player's marks in blue.
    draw_progress: Callable[[Pen, Box, P, Marks], None] | None = None
    symbols: Callable[[P], Symbols] = lambda _: Symbols()


class Terminal(NamedTuple, Generic[P]):
    """How a kind is shown on the command line."""

    draw: Callable[[P, Marks], list[str]]
    solution_record: Callable[[P, Marks], dict[str, object]]  # both for `solve --json`
    move_record: Callable[[Grid, Move], dict[str, object]]


class WebLink(NamedTuple, Generic[P]):
    """A website where a puzzle can be played without the game."""

    site: str
    address: Callable[[P], str]


class Published(NamedTuple):
    """A puzzle by other authors that comes with the game. It has exactly one solution."""

    name: str  # on the command line
    title: str
    authors: str
    credit: str
    level: Level
    puzzle: Callable[[], Puzzle]


@dataclass(frozen=True)
class Kind(Generic[P]):
    """Everything that the game needs from one kind of puzzle, but for its views."""

    title: str
    sizes: range
    default_size: int
    layers: tuple[Layer, ...]
    read: Callable[[str], P]
    write: Callable[[P], str]
    # Each finds one text format in any text. A later one does not see what an earlier one matched.
    formats: tuple[Callable[[str], Iterator[TextMatch]], ...]
    conflicts: Callable[[P, Marks], list[Conflict]]
    missing: Callable[[P, Marks], str | None]
    # What the digit in a cell rules out in others.
    forbids: Callable[[P, Marks, Cell], Iterator[tuple[Cell, Digits]]]
    solve: Callable[[P], Verdict]
    # From a correct, unfinished board, its solution and the selected cell.
    hint: Callable[[P, Marks, Marks, Cell | None], Hint]
    # Endless, unless so few puzzles exist that it lists each once.
    generate: Callable[[int, Level, Random], Iterator[P]]
    par: Mapping[Level, int]  # seconds a cell
    guide: Guide
    paper: Paper[P]
    terminal: Terminal[P]
    formats_summary: str = "an ID"  # for a player whose text holds none
    json_keys: frozenset[str] = frozenset()  # they mark a JSON object as one of its puzzles
    techniques: Sequence[Technique[Any]] = ()
    lessons: Sequence[Lesson] = ()
    # These two, for a review, take a correct, unfinished board. The second gives the hint for one
    # right mark, or None if no short argument forces that mark yet.
    has_easy_step: Callable[[P, Marks], bool] = lambda *_: True
    hint_for_mark: Callable[[P, Marks, Write], Hint | None] = lambda *_: None
    first_steps: Callable[[P, Marks], Tip | None] | None = None  # of a beginner's first game
    drafting: Drafting[P] | None = None  # for the workshop
    link: WebLink[P] | None = None
    # The sizes and levels that take longer to make than a frame can spare.
    made_ahead: Sequence[tuple[int, Level]] = ()
    # The IDs of puzzles made beforehand, for a kind that is slow to make.
    stock: Callable[[int, Level], list[str]] | None = None
    code: Callable[[P, Marks], str] | None = None  # of a solved board
    published: Sequence[Published] = ()
