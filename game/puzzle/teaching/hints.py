"""The types that describe a hint, for every kind of puzzle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from game.puzzle.grid import Cell, Digits, Edge
from game.puzzle.layers import Layer
from game.puzzle.model import Marks, Move
from game.puzzle.teaching.evidence import Evidence
from game.puzzle.teaching.wording import captioned, spelled_out

SEARCH = "search"  # the technique of a step that was taken from the solution


@dataclass(frozen=True, kw_only=True)
class Reason:
    """One step of reasoning, with what the board shows while it is read."""

    technique: str = ""
    text: str = ""  # stands alone, for a terminal
    evidence: Evidence | None = None  # the picture and its caption; without it, the card has `text`
    cells: frozenset[Cell] = frozenset()  # all that it uses: the rest of the board is dimmed
    edges: frozenset[Edge] = frozenset()
    removes: Mapping[Cell, Digits] = field(default_factory=dict)  # to be struck out
    keeps: Mapping[Cell, Digits] = field(default_factory=dict)  # candidates that the text relies on
    pencilled: Move = ()  # marks that are worked out or supposed, but not on the board
    supposed: bool = False  # true only inside one choice of a what-if, not outright
    about: str = ""  # where to look, as a gentle hint says it: "r3c4", "row 2"
    about_cell: Cell | None = None  # the first cell, in reading order, that `about` names
    # Small pictures on its card, one for each way that it compares or rules out.
    ways: tuple["Reason", ...] = ()


@dataclass(frozen=True, kw_only=True)
class Hint(Reason):
    """A forced move. `text` gives the reason and `conclusion` the result: "So r1c2 is 4."."""

    move: Move
    conclusion: str
    result: str = ""  # the conclusion as a bare clause, for use in another sentence: "r1c2 is 4"
    because: tuple[Reason, ...] = ()  # the earlier steps that it needs, in order
    misnoted: tuple[Cell, ...] = ()  # cells whose notes leave out their true digit

    def hardest(self, ladder: Sequence[str]) -> str:
        """The hardest technique that it uses, by the order of `ladder`. Others rank last."""
        names = [step.technique for step in (self, *self.because)]
        return max(names, key=lambda name: ladder.index(name) if name in ladder else len(ladder))


@dataclass(frozen=True, kw_only=True)
class Mistake(Reason):
    """The wrong marks on a board, shown in place of a hint."""

    solution: Marks


def pictured(reason: Reason, evidence: Evidence, with_answer: bool = True) -> Reason:
    """The reason with its picture, and the text, cells and edges that follow from that."""
    pencilled = (write.place for write in reason.pencilled if write.layer is Layer.DIGITS)
    return replace(
        reason,
        text=spelled_out(evidence, with_answer),
        evidence=captioned(evidence),
        cells=reason.cells.union(evidence.cells, reason.keeps, pencilled),
        edges=reason.edges.union(*(point.edges for point in evidence.points)),
    )
