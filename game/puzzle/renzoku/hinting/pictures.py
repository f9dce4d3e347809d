"""The picture and the caption of each technique, from the position in which its step is taken."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.puzzle.bits import union
from game.puzzle.grid import Cell, Digits, digits_in
from game.puzzle.layers import Layer
from game.puzzle.model import Move, Write
from game.puzzle.renzoku.hinting.causes import Blame, Cause, blame, board_causes
from game.puzzle.renzoku.hinting.counts import MOST_COUNTS, Counting, countings, laid_on
from game.puzzle.renzoku.hinting.points import FEW_DIGITS, PointWriter, digit_marks
from game.puzzle.renzoku.packed.packing import Packed
from game.puzzle.renzoku.techniques.eliminations import partners
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.slots import removals_of
from game.puzzle.renzoku.techniques.steps import (
    Candidate,
    DeadEnd,
    ForcedDigit,
    Fork,
    Neighbours,
    Removals,
    RunStep,
    Slot,
    Subset,
    Supposition,
    by_cell,
    each,
    merged,
)
from game.puzzle.teaching.evidence import KEYS, Count, Evidence, Point, Tag, Tie
from game.puzzle.teaching.phrases import a_digit, all_of, any_of, in_words, listed, one_of
from game.puzzle.teaching.wording import long_list, varying


def move_for(placed: Candidate) -> Move:
    return (Write(Layer.DIGITS, *placed),)


class Illustrator:
    """Makes the evidence for one step. `earlier` has the causes that are not digits or lines."""

    def __init__(self, position: Position, earlier: Sequence[Cause] = (), room: int = len(KEYS)):
        self._position, self._earlier, self._room = position, earlier, room
        self._grid, self._packing = position.puzzle.grid, position.ladder.packing
        self._words = PointWriter(position)
        self.with_candidates: set[Cell] = set()  # the cells whose candidates the picture needs
        self.choices: Move = ()  # digits that it shows where the other candidates play no part

    def blame_for(self, gone: Iterable[Candidate]) -> Blame:
        """The causes for these candidates. A filled cell needs none."""
        gone = [candidate for candidate in gone if not self._position.digits[candidate.cell]]
        return self._blame({cell for cell, _ in gone}, [self._packing.bit(*one) for one in gone])

    def forced(self, step: ForcedDigit, cited: Blame | None = None) -> Evidence:
        (cell, digit), slot = step.placed, step.slot
        cited = cited or self.blame_for(one for one in slot.options if one != step.placed)
        name = self._grid.name(cell)
        answer = f"Only {name} is left." if slot.line else f"So {name} is {digit}."
        return replace(self._options(slot, cited), answer=answer, found=move_for(step.placed))

    def forbidden(self, candidate: Candidate) -> Evidence:
        """Why a digit on the board forbids a candidate."""
        removes, words = by_cell([candidate]), PointWriter(self._position, candidate.cell)
        return Evidence(
            question=self._can_be(removes),
            points=(*words.points(self.blame_for([candidate]), self._room, cross_all=False),),
            answer=f"So {self._grid.name(candidate.cell)} cannot be {candidate.digit}.",
        )

    def neighbours(self, step: Neighbours) -> Evidence:
        """The candidates on both sides of a dot or gap."""
        grid, dotted = self._grid, step.technique == "dot-pair"
        others = {other for _, other in step.pairs}
        left = union(self._position.candidates[other] for other in others)
        needed = partners(grid, merged(step.removes), dotted)
        fitting = partners(grid, left, dotted)
        there = varying("", f" in {self._words.names(others)}")
        # Either say what the other side can be, or what it would have to be: whichever is less.
        by_need = dotted and left.bit_count() > min(FEW_DIGITS, needed.bit_count())
        if by_need:
            text = f"that needs {long_list(any_of(needed), 'a partner')}{there} across the dot."
        elif dotted and fitting.bit_count() <= FEW_DIGITS and left.bit_count() < FEW_DIGITS:
            text = f"the dot from {one_of(left)}{there} allows only {one_of(fitting)}."
        elif dotted:
            across = long_list(one_of(left), "what is left")
            text = f"across the dot, {across}{there} is never one away."
        elif left & merged(step.removes):
            text = f"beside {one_of(left)}{there}, it would repeat or need a dot."
        else:
            text = f"beside {one_of(left)}{there}, it would need a dot."
        point = Point(
            text,
            frozenset(others),
            frozenset(grid.edge(*pair) for pair in step.pairs),
            digit_marks(step.removes),
            tuple(Tie(other, cell) for cell, other in step.pairs),
        )
        premises = self._premises(dict.fromkeys(others, needed if by_need else ~left))
        self.with_candidates |= self._uncrowded(others, most=2) if by_need and premises else others
        self.with_candidates |= self._uncrowded(step.removes.keys() - others)
        points = (point, *premises) if by_need else (*premises, point)
        return self._striking(step.removes, points)

    def run(self, step: RunStep) -> Evidence:
        """A run, with counts laid along it."""
        counting, cited = min(
            ((one, self._blame_counts(step, one)) for one in countings(self._position, step)),
            key=lambda way: _clutter(*way),
        )
        fit, struck = counting.fit, removals_of(self._packing, union(cited.values()))
        # An earlier picture of the same run would only lie on top of this one.
        cited = {c._replace(counts=()) if c.cells == step.cells else c: cited[c] for c in cited}
        premises = self._points(self._words, cited, self._room - 1, cross_all=not fit)
        laid = tuple(laid_on(step.cells, counting, self._grid.size, {*each(struck)}))
        point = Point(
            self._counting(step, counting, laid),
            frozenset(step.cells),
            self._grid.edges_within(step.cells),
            digit_marks(step.removes),
            self._words.ties(step.cells, step.removes),
            counts=laid,
        )
        return self._striking(step.removes, (*premises, point) if fit else (point, *premises))

    def _counting(self, step: RunStep, counting: Counting, counts: Sequence[Count]) -> str:
        ends = f" from {self._grid.name(step.cells[0])} to {self._grid.name(step.cells[-1])}"
        spelled = ("-".join(str(n) for n in count.digits if n is not None) for count in counts)
        laid = long_list(listed(spelled, "or"), "as shown") + varying("", ends)
        if counting.missing:
            drawn = any(n in count for count in counting.drawn for n in counting.missing)
            absent = f"there is no {listed(counting.missing, 'or')}"
            return f"that means counting {laid}, {'but' if drawn else 'as'} {absent}."
        if not counting.fit:
            return f"that means counting {laid} along the dots."
        if not (outside := {c: lost for c, lost in step.removes.items() if c not in step.cells}):
            return f"the dots can only count {laid}."
        used = long_list(all_of(merged(outside)), "those")
        if outside != step.removes:
            return f"the dots can only count {laid}, which uses up {used}."
        return f"counting {laid}{', either way,' * counting.either_way} uses up {used}."

    def subset(self, step: Subset) -> Evidence:
        """A pair or triple, with its candidates, in its line."""
        digits, count = all_of(step.digits), in_words(len(step.cells))
        cells = varying(f"these {count} cells", self._words.names(step.cells))
        self._choose_from(each(dict.fromkeys(step.cells, step.digits)))
        if step.hidden:
            rest = (cell for cell in step.line.cells if cell not in step.cells)
            premises = self._premises(dict.fromkeys(rest, step.digits), cross_all=True)
            text = f"{digits} fit only {cells}, and fill them."
        else:
            premises = self._premises(dict.fromkeys(step.cells, ~step.digits))
            text = f"{cells} use up {digits} in {step.line.name}."
        self.with_candidates |= self._uncrowded(step.removes)
        ties = self._words.ties(step.cells, step.removes)
        point = Point(text, frozenset(step.cells), crossed=digit_marks(step.removes), ties=ties)
        evidence = self._striking(step.removes, (*premises, point))
        if step.hidden:
            answer = f"So cross out {self._words.struck(step.removes)}{varying(' there', '')}."
            question = f"Where can {step.line.name} have {digits}?"
            evidence = replace(evidence, question=question, answer=answer)
        return replace(evidence, frame=frozenset(step.line.cells))

    def supposition(self, step: Supposition) -> Evidence:
        """A choice of a fork, with why there are only two."""
        slot, (cell, digit) = step.fork.slot, step.placed
        both = list(filter(self._position.allows, slot.options))
        cited = self.blame_for(option for option in slot.options if option not in both)
        evidence = self._options(slot, cited)
        options = listed((self._grid.name(c) if slot.line else d for c, d in both), "or")
        claim = f"{self._grid.name(cell) if slot.line else 'it'} is {digit}"
        if step.placed == step.fork.choices[0]:
            self._choose_from(both)
            return replace(evidence, answer=f"Only {options}. Suppose {claim}.")
        answer = f"Now suppose {self._grid.name(cell)} is {digit}."
        return Evidence(question="And the other choice?", answer=answer, frame=evidence.frame)

    def dead_end(self, step: DeadEnd) -> Evidence:
        (_, digit), line = step.slot.options[0], step.slot.line
        broken = f"nowhere, yet every {line.kind} needs {a_digit(digit)}." if line else ""
        return replace(
            self._options(step.slot, self.blame_for(step.slot.options)),
            answer=broken or "nothing, yet every cell needs a digit.",
            frame=frozenset(),
            dead_end=frozenset(cell for cell, _ in step.slot.options),
        )

    def failed_choice(
        self, step: Fork, end: Slot, picture: Evidence, shown: dict[Cell, Digits]
    ) -> Evidence:
        """The verdict on a choice. It keeps the digits and arrows of the dead end's `picture`."""
        self.with_candidates |= self._uncrowded(step.removes)
        (cell, digit), cells = end.options[0], picture.dead_end
        text = f"if it is, no digit fits {self._grid.name(cell)}."
        open_cells = self._position.empty([cell])
        if end.line:
            text = f"if it is, {end.line.name} has no place for {a_digit(digit)}."
            open_cells = self._position.empty(sorted(cells - step.removes.keys()))
        written = filter(self._position.digits.__getitem__, self._grid.cells)
        in_view = cells.union(written, picture.trail, step.removes)
        kept = [point for point in picture.points if point.causes <= in_view]
        rest = [point for point in picture.points if point not in kept]
        recalled = [self._recalled(rest, shown, in_line=bool(end.line))] if rest else []
        gone = digit_marks(by_cell(one for one in end.options if one.cell in open_cells))
        point = Point(
            text,
            cells.union(*(point.causes for point in kept)),
            frozenset(edge for point in kept for edge in point.edges),
            digit_marks(step.removes),
            tuple(dict.fromkeys(tie for point in kept for tie in point.ties)),
            recalled=tuple(m for m in gone if not any(m in one.recalled for one in recalled)),
        )
        return replace(self._striking(step.removes, (point, *recalled)), dead_end=cells)

    def _recalled(self, points: list[Point], shown: dict[Cell, Digits], in_line: bool) -> Point:
        """One point for those of a dead end that rest on what the supposition left in cells."""
        causes = frozenset(cell for point in points for cell in point.causes)
        gone = tuple(mark for point in points for mark in point.crossed)
        lost = by_cell(Candidate(cell, digit) for _, cell, digit in gone)
        what = long_list(all_of(merged(lost)), "the rest")
        if in_line:
            what = varying("the other places", self._words.names(lost))
        there = varying("here", f"in {self._words.names(causes)}")
        lacking = by_cell(
            Candidate(cell, digit) for one in points for _, cell, digit in one.recalled
        )
        tags = {cell: f"no {_slashed(digits)}" for cell, digits in lacking.items()}
        tags |= {cell: _slashed(shown[cell]) for cell in sorted(causes & shown.keys())}
        return Point(
            f"what is then left {there} rules out {what}.",
            causes,
            frozenset(edge for point in points for edge in point.edges),
            ties=tuple(dict.fromkeys(tie for point in points for tie in point.ties)),
            tags=tuple(Tag(frozenset({cell}), text) for cell, text in tags.items()),
            recalled=gone,
        )

    def agreeing_choices(self, step: Fork) -> Evidence:
        """The verdict on a fork whose two choices rule out the same."""
        name, crossed = self._grid.name, digit_marks(step.removes)
        self.with_candidates |= self._uncrowded(step.removes)
        cells = frozenset(cell for cell, _ in step.choices)
        either = " or ".join(f"{name(cell)} is {digit}" for cell, digit in step.choices)
        ties = self._words.ties(tuple(sorted(cells)), step.removes)
        point = Point(f"either {either}. Both forbid that.", cells, crossed=crossed, ties=ties)
        self._choose_from(step.choices)
        frame = frozenset(step.slot.line.cells if step.slot.line else ())
        return replace(self._striking(step.removes, (point,)), frame=frame)

    def consequence(self, cell: Cell, removes: Removals) -> Point:
        """What a choice, made in `cell`, has come to rule out. Its trail stands in for arrows."""
        text = f"so this choice rules out {self._words.struck(removes)}."
        return Point(text, frozenset({cell}), crossed=digit_marks(removes))

    def _options(self, slot: Slot, cited: Blame) -> Evidence:
        """Asks what a cell can be, or where a digit can go, and crosses out what is cited."""
        (cell, digit), line = slot.options[0], slot.line
        words = PointWriter(self._position, None if line else cell, asks_where=bool(line))
        points = self._points(words, cited, self._room, cross_all=bool(line))
        if not line:
            return Evidence(question=f"What can {self._grid.name(cell)} be?", points=points)
        filled = frozenset(filter(self._position.digits.__getitem__, line.cells))
        return Evidence(
            question=f"Where can {line.name} have its {digit}?",
            points=points or (Point("not in a cell that is filled.", filled),) * bool(filled),
            frame=frozenset(line.cells),
        )

    def _striking(self, removes: Removals, points: tuple[Point, ...]) -> Evidence:
        """Asks whether the candidates can stand, and answers with what is left if that is less."""
        (cell, lost), *others = removes.items()
        name, left = self._grid.name(cell), self._position.candidates[cell] & ~lost
        struck = varying(all_of(merged(removes)), self._words.located(removes, "and"))
        answer = f"No: cross out {struck}."
        if not others:
            answer = f"So {name} cannot be {one_of(lost)}."
            if 0 < left.bit_count() <= FEW_DIGITS:
                self.with_candidates.add(cell)
                answer = f"No: {name} can only be {one_of(left)}."
        return Evidence(question=self._can_be(removes), points=points, answer=answer)

    def _can_be(self, removes: Removals) -> str:
        if len({*removes.values()}) > 1:
            located = f"Can there be {self._words.located(removes)}?"
            return varying("Are the highlighted digits possible?", located)
        cells = self._words.names(removes, "or")
        subject = varying("these cells", cells) if len(removes) > 2 else cells
        return f"Can {subject} be {long_list(one_of(merged(removes)), 'any of these')}?"

    def _premises(self, gone: dict[Cell, Digits], cross_all: bool = False) -> tuple[Point, ...]:
        """Why these digits are gone, in one point fewer than the card has room for."""
        digits = {cell: digits & self._grid.all_digits for cell, digits in gone.items()}
        return self._points(self._words, self.blame_for(each(digits)), self._room - 1, cross_all)

    def _points(
        self, words: PointWriter, cited: Blame, room: int, cross_all: bool
    ) -> tuple[Point, ...]:
        for cause in cited:
            if cause.hidden:
                self._choose_from(each(dict.fromkeys(cause.cells, cause.hidden)))
            elif cause.kind in ("dot-pair", "gap-pair", "pair", "triple"):
                self.with_candidates |= {*cause.cells} - words.missing_partners(cited).keys()
        return tuple(words.points(cited, room, cross_all))

    def _choose_from(self, candidates: Iterable[Candidate]) -> None:
        self.choices += digit_marks(by_cell(filter(self._position.allows, candidates)))

    def _uncrowded(self, cells: Iterable[Cell], most: int = FEW_DIGITS + 1) -> set[Cell]:
        """The cells with few candidates. More would only hide the crossed ones."""
        return {cell for cell in cells if self._position.candidates[cell].bit_count() <= most}

    def _blame(self, cells: Iterable[Cell], targets: Sequence[Packed]) -> Blame:
        return blame([*board_causes(self._position, cells), *self._earlier], targets)

    def _blame_counts(self, step: RunStep, counting: Counting) -> Blame:
        targets = [sum(map(self._packing.bit, step.cells, count)) for count in counting.impossible]
        return self._blame(step.cells, targets)


def _slashed(digits: Digits) -> str:
    return "/".join(map(str, digits_in(digits)))


def _clutter(counting: Counting, cited: Blame) -> tuple[bool, int]:
    """Ranks the ways to show a run, with a slight preference for the counts that fit."""
    lanes = len(counting.drawn)
    return lanes > MOST_COUNTS, lanes + len(cited) + union(
        cited.values()
    ).bit_count() - counting.fit
