"""The next hint for a Kurodoku.

The techniques run in rounds, simplest first, until they find something that a win needs: a digit,
a shaded cell or a wall. The hint is the first mark on the way there, so a join or an unshaded cell
is only ever given because something follows from it, or shares its reason.
"""

from math import inf

from game.puzzle.bits import bits_of, lowest
from game.puzzle.grid import Cell
from game.puzzle.kurodoku.hinting.derivation import Derivation, Step
from game.puzzle.kurodoku.hinting.reasons import concluded, hint_of
from game.puzzle.kurodoku.hinting.tracing import TracedStep, Tracer
from game.puzzle.kurodoku.hinting.whatif import what_ifs
from game.puzzle.kurodoku.ladder import apply_until_stalled
from game.puzzle.kurodoku.model import Kurodoku
from game.puzzle.kurodoku.techniques.facts import Facts, facts, fields_of, marks_in, placing
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.table import EVERY_TECHNIQUE, OBVIOUS
from game.puzzle.model import Marks
from game.puzzle.teaching.hints import SEARCH, Hint, Reason

MAX_COMPARED = 4  # steps of one round that are traced to find the shortest
SHORT_ENOUGH = 2  # steps of a chain that no other need be compared with


def next_hint(puzzle: Kurodoku, marks: Marks, solution: Marks, near: Cell | None) -> Hint:
    """A hint for a board that is correct so far, but not yet solved."""
    board, solved = (
        apply_until_stalled(Position.of(puzzle, marks), OBVIOUS),
        Position.of(puzzle, solution),
    )
    derivation = Derivation(board)
    while steps := derivation.advance() or derivation.take(what_ifs(derivation, solved)):
        if goals := [step for step in steps if _goal_facts(step)]:
            return hint_of(board, _simplest(board, goals, near))
    return _from_solution(board, derivation.position, solved, near)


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
    return best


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
    text = "No technique or short what-if helps here. This mark is taken from the solution."
    return concluded(Reason(technique=SEARCH, text=text), board, gives)
