"""The next hint for a Kurodoku.

The techniques run in rounds, simplest first, until they find something that a win needs: a digit,
a shaded cell or a wall. The hint is the first mark on the way there, so a join or an unshaded cell
is only ever given because something follows from it, or shares its reason.
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from math import inf
from typing import NamedTuple

from game.puzzle.bits import bits_of, lowest
from game.puzzle.grid import Cell
from game.puzzle.kurodoku.hinting.derivation import SIMPLE, Derivation, Step, gained
from game.puzzle.kurodoku.hinting.display import answered
from game.puzzle.kurodoku.hinting.picture import Clause, Picture
from game.puzzle.kurodoku.hinting.reasons import Telling, concluded, settles
from game.puzzle.kurodoku.hinting.tracing import TracedStep, Tracer
from game.puzzle.kurodoku.hinting.whatif import what_if
from game.puzzle.kurodoku.ladder import apply_until_stalled
from game.puzzle.kurodoku.model import Kurodoku
from game.puzzle.kurodoku.techniques.facts import (
    Facts,
    Finding,
    facts,
    fields_of,
    marks_in,
    placing,
    striking,
)
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.table import ADVANCED, EVERY_TECHNIQUE, OBVIOUS
from game.puzzle.model import Marks, Move, Write
from game.puzzle.teaching.hints import SEARCH, Hint

MAX_COMPARED = 4  # steps of one round that are traced to find the shortest
SHORT_ENOUGH = 2  # steps of a chain that no other need be compared with


class HintSize(NamedTuple):
    move: Move
    steps: int  # of its Why?
    ways: int  # the most that one of its steps compares


def next_hint(puzzle: Kurodoku, marks: Marks, solution: Marks, near: Cell | None) -> Hint:
    """A hint for a board that is correct so far, but not yet solved."""
    board = apply_until_stalled(Position.of(puzzle, marks), OBVIOUS)
    solved, derivation = Position.of(puzzle, solution), Derivation(board)
    while steps := derivation.advance() or derivation.take(what_if(derivation, solved)):
        if goals := [step for step in steps if _goal_facts(step)]:
            return Telling(board, _simplest(board, goals, near)).hint()
    return _from_solution(board, derivation.position, solved, near)


def size_of_next_hint(puzzle: Kurodoku, marks: Marks, near: Cell | None) -> HintSize | None:
    """Measure the next hint without drawing it, which is quicker. None if it needs a what-if."""
    board = apply_until_stalled(Position.of(puzzle, marks), OBVIOUS)
    derivation = Derivation(board)
    while steps := derivation.advance():
        if goals := [step for step in steps if _goal_facts(step)]:
            chain = _simplest(board, goals, near)
            telling, ways = Telling(board, chain), max(link.step.finding.ways for link in chain)
            return HintSize(board.writes(telling.gives), telling.steps, ways)
    return None


def hint_for_mark(puzzle: Kurodoku, marks: Marks, mark: Write) -> Hint | None:
    """The hint for a mark that is found no later than the next goal, or by one harder step.

    If the mark rests on another that is not drawn, such as a join, this is that one's hint.
    """
    drawn = Position.of(puzzle, marks)
    wanted = Position.of(puzzle, marks.after([mark])).known & ~drawn.known
    board = apply_until_stalled(drawn, OBVIOUS)
    if not marks_in(wanted) & ~board.known:
        return None  # mere bookkeeping

    def rounds() -> Iterator[Sequence[Step]]:
        derivation = Derivation(board)
        while steps := derivation.advance():
            yield steps
            if any(map(_goal_facts, steps)):
                break
        yield from (Derivation(board).found([technique]) for technique in ADVANCED)

    for step in chain.from_iterable(rounds()):
        if step.is_shown and step.finding.gives & marks_in(wanted):
            return Telling(board, Tracer(board).chain(step, wanted & step.finding.gives)).hint()
    return None


def has_easy_step(puzzle: Kurodoku, marks: Marks) -> bool:
    """Whether the basic techniques lead to a digit, a shaded cell or a wall."""
    board = apply_until_stalled(Position.of(puzzle, marks), OBVIOUS)
    derivation = Derivation(board)
    while steps := derivation.take(derivation.found(SIMPLE)):
        if any(map(_goal_facts, steps)):
            return True
    return False


def _goal_facts(step: Step) -> Facts:
    """The facts of a step that a hint may aim for: digits, shaded cells and walls."""
    new = fields_of(step.finding.gives)
    if new.placed or step.dead_end:  # a what-if is work enough for one hint
        return step.finding.gives if new.placed else marks_in(step.finding.gives)
    return facts(shaded=new.shaded, walls=new.walls)


def _simplest(board: Position, goals: list[Step], near: Cell | None) -> list[TracedStep]:
    """The shortest chain among those of the most promising goals."""

    def order(step: Step) -> tuple[bool, int, int, int, Cell]:
        new = fields_of(step.finding.gives)
        cells = bits_of(
            new.placed | new.shaded | new.unshaded | board.geometry.ends(new.walls | new.joins)
        )
        nearest = min((board.grid.distance(cell, near), cell) for cell in cells)
        rank = EVERY_TECHNIQUE.index(step.technique)
        return not step.is_shown, rank, step.finding.ways, *nearest

    tracer = Tracer(board)
    best: list[TracedStep] = []
    for goal in sorted(goals, key=order)[:MAX_COMPARED]:
        most = _length(best) - 1 if best else inf
        best = tracer.chain(goal, _goal_facts(goal), most) or best
        if _length(best) <= SHORT_ENOUGH:
            break
    return _told_at_once(tracer, best)


def _told_at_once(tracer: Tracer, chain: list[TracedStep]) -> list[TracedStep]:
    """If the last step but one can strike all of a cell's other digits, drop those that nibble."""
    *earlier, last = (link for link in chain if link.step.is_shown)
    if len(earlier) < 2 or not settles(earlier[-1], last):
        return chain
    board, found = tracer.board, last.step.finding
    others = striking(board.digits_of(found.subject) & ~found.digits, found.subject)
    if not earlier[-1].step.giving(others, board.after(gained(earlier[-1].step.earlier))):
        return chain
    shorter = tracer.chain(earlier[-1].step, others, len(earlier))
    return [*shorter, last] if shorter and shorter[-1].step is earlier[-1].step else chain


def _length(chain: list[TracedStep]) -> int:
    return sum(link.step.is_shown for link in chain)


def _from_solution(board: Position, stall: Position, solved: Position, near: Cell | None) -> Hint:
    """Reveal from the solution a digit with few candidates, else a shaded cell, else a wall."""
    if empty := board.geometry.cells & ~board.placed:
        cell = min(
            bits_of(empty),
            key=lambda c: (stall.candidates[c].bit_count(), board.grid.distance(c, near)),
        )
        gives = placing(solved.digit(cell), cell)
    elif cells := solved.shaded & ~board.shaded:
        gives = facts(shaded=lowest(cells))
    else:
        gives = facts(walls=lowest(solved.walls & ~board.walls))
    line = Clause("no technique or short what-if helps, so this mark is taken from the solution")
    picture, found = (
        Picture("what comes next?", [line]),
        Finding(gives, 1 << board.puzzle.cell_of(board.writes(gives)[0])),
    )
    return concluded(answered(SEARCH, board, picture, found, is_hint=True), board, gives)
