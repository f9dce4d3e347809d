"""Turns the causes of a step into the points of its card: a line for each kind of cause."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from game.puzzle.bits import union
from game.puzzle.grid import Cell, Digits, Edge, Line, digit_set, digits_in
from game.puzzle.layers import Layer
from game.puzzle.model import Move, Write
from game.puzzle.renzoku.hinting.causes import Blame, Cause
from game.puzzle.renzoku.hinting.counts import FEW_COUNTS, MOST_COUNTS
from game.puzzle.renzoku.techniques.eliminations import partners
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.slots import removals_of
from game.puzzle.renzoku.techniques.steps import Candidate, Removals, each, merged
from game.puzzle.teaching.evidence import Count, Point, Tie
from game.puzzle.teaching.phrases import all_of, any_of, listed, one_of
from game.puzzle.teaching.wording import long_list, varying

FEW_DIGITS = 3  # a list of no more is easy to hold in mind
# The causes that act over one edge, and what that edge is.
_ACROSS = {"dot": "dot", "gap": "gap", "dot-pair": "dot", "gap-pair": "gap"}
_SUBJECTS = {  # for one cause of the kind, and for more
    "dot-pair": ("the cell across the dot", "the cells across the dots"),
    "gap-pair": ("the cell across the gap", "the cells across the gaps"),
    "run": ("the run of dots", "the runs of dots"),
    "pair": ("the pair", "the pairs"),
    "triple": ("the triple", "the triples"),
    "fork": ("either choice of a fork", "the forks"),
    "step": ("an earlier step", "earlier steps"),
    "neighbour": ("a neighbouring digit", "neighbouring digits"),
    "digit": ("a digit on the board", "digits on the board"),
}
# Kinds that share a line, under the name given, while the card has too many.
_MERGERS = (
    ("line", {"row", "column"}),
    ("line", {"line", "row", "column", "full"}),
    ("step", {"dot-pair", "gap-pair", "run", "pair", "triple", "fork", "dead end"}),
    ("neighbour", {"dot", "gap"}),
    ("digit", {"neighbour", "dot", "gap", "filled", "line", "row", "column", "full"}),
)


def digit_marks(removes: Removals) -> Move:
    return tuple(Write(Layer.DIGITS, *candidate) for candidate in each(removes))


class PointWriter:
    """Words the points of one card. `asked` is the cell that its question names, if any."""

    def __init__(self, position: Position, asked: Cell | None = None, asks_where: bool = False):
        self._position, self._grid = position, position.puzzle.grid
        self._asked = asked
        self._asks_where = asks_where  # whether the question is where one digit can go

    def points(self, blame: Blame, room: int, cross_all: bool) -> Iterator[Point]:
        """At most `room` points.

        Without `cross_all`, a point may say which few digits are allowed. It then crosses the
        others only in the cell that is asked about: any other cell shows its candidates.
        """
        full = [one for one in blame if not cross_all and self._is_nearly_full(one, blame[one])]
        if len(full) > 2 or self._lacking(full).bit_count() > FEW_DIGITS:
            full = full[:1]
        for kind, cited in _grouped(blame, full, room).items():
            drawn = union(struck for cause, struck in cited.items() if cause.kind != "filled")
            is_implied = kind in ("full", "dot") and not cross_all and self._asked is None
            crossed = () if is_implied else digit_marks(self._removals(drawn))
            if kind == "full":
                lacks = f"{'lack' if full[1:] else 'lacks'} only {all_of(self._lacking(full))}"
                cells = frozenset(cell for line in full for cell in line.cells)
                yield Point(f"{_named(self._lines_of(cited))} {lacks}.", cells, crossed=crossed)
                continue
            ties, edges, causes = list[Tie](), set[Edge](), set[Cell]()
            for cause, struck in cited.items():
                for candidate in each(self._removals(struck)):
                    sources = self._sources(cause, candidate)
                    causes.update(sources)
                    ties += self.ties(sources, [candidate.cell])
                    across = (candidate.cell,) if cause.kind in _ACROSS else ()
                    if across or cause.kind == "run":
                        edges |= self._grid.edges_within((*sources, *across))
            yield Point(
                f"{self._text(kind, cited, sorted(causes))}.",
                frozenset(causes),
                frozenset(edges),
                crossed,
                tuple(dict.fromkeys(ties)),
                counts=self._counts(cited),
                recalled=digit_marks(self.missing_partners(cited)),
            )

    def _is_nearly_full(self, cause: Cause, struck: int) -> bool:
        """Whether it is a line that lacks few digits, and fewer than it is cited for."""
        lacking = self._lacking([cause]).bit_count()
        is_line = cause.kind in ("row", "column")
        return is_line and lacking <= min(FEW_DIGITS, self._lost({cause: struck}).bit_count() - 1)

    def _lacking(self, lines: Iterable[Cause]) -> Digits:
        return self._grid.all_digits & union(~self._digits(line.cells) for line in lines)

    def _lines_of(self, cited: Blame) -> list[Line]:
        wanted = {(cause.kind, cause.cells) for cause in cited}
        return [line for line in self._grid.lines if (line.kind, line.cells) in wanted]

    def _counts(self, cited: Blame) -> tuple[Count, ...]:
        """The counts of earlier runs: those that fit, and those that the cited digits would need.

        The second sort were explained on their own card, so they come back only if they are few.
        """
        fitting, failing = list[Count](), list[Count]()
        for cause, struck in cited.items():
            gone = {*each(self._removals(struck))}
            is_outside = any(cell not in cause.cells for cell, _ in gone)
            for count in cause.counts:
                if count.fails_at is None:
                    fitting.append(count)
                elif is_outside or gone & {*zip(count.run, count.digits, strict=True)}:
                    failing.append(count)
        most = MOST_COUNTS if self._asks_where or self._asked is not None else FEW_COUNTS
        return (*fitting, *(failing if len(failing) <= most else ()))

    def missing_partners(self, cited: Blame) -> Removals:
        """What cells across a dot cannot be, where that is quicker to see than what they can."""
        missing = defaultdict[Cell, Digits](int)
        for cause, struck in cited.items():
            if cause.kind == "dot-pair":
                missing[cause.cells[0]] |= partners(self._grid, self._lost({cause: struck}), True)
        left = self._position.candidates
        return {
            c: one
            for c, one in missing.items()
            if one.bit_count() < FEW_DIGITS < left[c].bit_count()
        }

    def ties(self, sources: tuple[Cell, ...], cells: Iterable[Cell]) -> tuple[Tie, ...]:
        """An arrow to each cell outside the sources, from the nearest of them."""
        return tuple(
            Tie(min(sources, key=lambda source: self._grid.distance(source, cell)), cell)
            for cell in cells
            if cell not in sources
        )

    def names(self, cells: Iterable[Cell], last: str = "and") -> str:
        return listed(map(self._grid.name, sorted(cells)), last)

    def struck(self, removes: Removals, last: str = "and") -> str:
        """Candidates in words: "3 and 4", and in a terminal "3 in r1c2, and 4 in r1c3"."""
        digits = listed(digits_in(merged(removes)), last)
        full = digits if [*removes] == [self._asked] else self.located(removes, last)
        return varying(digits, full, "the crossed digits")

    def located(self, removes: Removals, last: str = "or") -> str:
        cells = defaultdict(list)
        for cell, lost in removes.items():
            cells[lost].append(cell)
        places = (
            f"{listed(digits_in(lost), last)} in {self.names(some, last)}"
            for lost, some in cells.items()
        )
        return f", {last} ".join(places)

    def _removals(self, struck: int) -> Removals:
        return removals_of(self._position.ladder.packing, struck)

    def _sources(self, cause: Cause, candidate: Candidate) -> tuple[Cell, ...]:
        """The cells by which a cause forbids a candidate. In a line, that is the same digit."""
        if cause.kind in ("row", "column"):
            return tuple(c for c in cause.cells if self._position.digits[c] == candidate.digit)
        return cause.cells

    def _text(self, kind: str, cited: Blame, causes: list[Cell]) -> str:
        removes = self._removals(union(cited.values()))
        if self._asks_where:
            cells = varying("", f"in {self.names(removes, 'or')}, ")
            return f"not {cells}{self._place(kind, cited, causes)}"
        match kind:
            case "row" | "column" | "line":
                return self._lines(cited, causes)
            case "dot":
                return self._dots(removes, causes)
            case "gap":
                return f"with no dot, {self._placed(causes)} forbids {self.struck(removes)}"
            case "dot-pair" if not causes[1:] and (missing := self.missing_partners(cited)):
                needed, there = one_of(merged(missing)), self._where(causes)
                return f"no {needed} across the dot{there} means no {self.struck(removes, 'or')}"
            case "dot-pair" if self._asked is not None and not causes[1:]:
                left = self._position.candidates[causes[0]]
                allowed = partners(self._grid, left, True)
                if left.bit_count() < FEW_DIGITS and allowed.bit_count() < FEW_DIGITS:
                    return f"{self._subject(kind, causes)} allows only {one_of(allowed)}"
            case "dead end":
                return f"supposing {self.struck(removes, 'or')} leads to a dead end"
            case "filled":
                return f"the count must pass through {self._placed(causes, 'and')}"
        return f"{self._forbidding(kind, cited, causes)} {self.struck(removes)}"

    def _place(self, kind: str, cited: Blame, causes: list[Cell]) -> str:
        """Where the digit that is sought cannot go."""
        match kind:
            case "row" | "column" | "line":
                return f"in a {kind} that has one{self._where(causes)}"
            case "dot":
                return f"across a dot from {self._placed(causes)}"
            case "gap":
                return f"beside {self._placed(causes)} without a dot"
            case "dot-pair":
                needed = one_of(partners(self._grid, self._lost(cited), True))
                return f"across a dot from a cell{self._where(causes)} with no {needed}"
            case "dead end":
                return "where supposing it leads to a dead end"
        return f"where {self._forbidding(kind, cited, causes)} it"

    def _lines(self, cited: Blame, causes: list[Cell]) -> str:
        lines, held = self._lines_of(cited), self._digits(causes)
        names = _named(lines)
        digits = all_of(held) if held.bit_count() > 1 else any_of(held)
        has = f"{'have' if lines[1:] else 'has'} {long_list(digits, 'the crossed digits')}"
        whose = "their" if len(self._removals(union(cited.values()))) > 1 else "its"
        subject = long_list(names, f"{whose} lines") if lines[1:] else names
        return f"{subject} already {has}{self._where(causes)}"

    def _dots(self, removes: Removals, causes: list[Cell]) -> str:
        sources = self._placed(causes, "and")
        dots = f"dots from {sources} allow" if causes[1:] else f"a dot from {sources} allows"
        there = "" if [*removes] == [self._asked] else varying("", f" in {self.names(removes)}")
        if len(removes) > 1 and causes[1:]:
            return f"{dots} only one more or less{there}"
        allowed = self._grid.all_digits
        for cause in causes:
            allowed &= partners(self._grid, self._digits([cause]), True)
        return f"{dots} {f'only {one_of(allowed)}' if allowed else 'no digit'}{there}"

    def _forbidding(self, kind: str, cited: Blame, causes: list[Cell]) -> str:
        """The subject and the verb: "the pair forbids"."""
        if len({cause.cells for cause in cited}) > 1:
            return f"{_SUBJECTS[kind][1]}{self._where(causes)} forbid"
        return f"{self._subject(kind, causes)} forbids"

    def _subject(self, kind: str, causes: list[Cell]) -> str:
        subject, left = _SUBJECTS[kind][0], self._position.candidates[causes[0]]
        if kind in _ACROSS and left.bit_count() <= FEW_DIGITS:
            subject = f"{any_of(left)} across the {_ACROSS[kind]}"
        return subject + self._where(causes)

    def _lost(self, cited: Blame) -> Digits:
        return merged(self._removals(union(cited.values())))

    def _placed(self, cells: list[Cell], last: str = "or") -> str:
        """Digits on the board: "a 3 or 5", and in a terminal "the 3 in r1c1 or the 5 in r2c2"."""
        digits, held = self._position.digits, self._digits(cells)
        short = any_of(held) if last == "or" or held.bit_count() == 1 else all_of(held)
        full = listed((f"the {digits[cell]} in {self._grid.name(cell)}" for cell in cells), last)
        return varying(short, full, "a ringed digit" if last == "or" else "these")

    def _where(self, cells: list[Cell]) -> str:
        return varying("", f" ({', '.join(map(self._grid.name, cells))})")

    def _digits(self, cells: Iterable[Cell]) -> Digits:
        return digit_set(self._position.digits[cell] for cell in cells)


def _named(lines: list[Line]) -> str:
    """Lines in words: "rows 1 and 2", or "row 1 and column 2"."""
    if lines[1:] and len({line.kind for line in lines}) == 1:
        return f"{lines[0].kind}s {listed(line.number for line in lines)}"
    return listed(line.name for line in lines)


def _grouped(blame: Blame, full: list[Cause], room: int) -> dict[str, Blame]:
    """The causes by kind, with kinds merged until there are few enough. Notes need no point."""
    kinds = {cause: cause.kind for cause in blame if cause.kind != "notes"}
    kinds |= dict.fromkeys(full, "full")
    for name, members in _MERGERS:
        if len({*kinds.values()}) > room and len(members.intersection(kinds.values())) > 1:
            kinds = {cause: name if kind in members else kind for cause, kind in kinds.items()}
    groups = defaultdict[str, Blame](dict)
    for cause, kind in kinds.items():
        groups[kind][cause] = blame[cause]
    return groups
