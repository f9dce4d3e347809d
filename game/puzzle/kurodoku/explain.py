"""The next hint for a Kurodoku.

The techniques run in rounds, simplest first, until they find something that a win needs: a digit,
a shaded cell or a wall. The hint is the first mark on the way there, so a join or an unshaded cell
is only ever given because something follows from it.
"""

from game.puzzle.bits import bits_of, lowest
from game.puzzle.grid import Cell
from game.puzzle.hints import SEARCH, Hint, Reason
from game.puzzle.kurodoku.hinting.derivation import Derivation, Step
from game.puzzle.kurodoku.hinting.reasons import concluded, hint_of
from game.puzzle.kurodoku.hinting.whatif import what_if
from game.puzzle.kurodoku.ladder import exhaust
from game.puzzle.kurodoku.model import Kurodoku
from game.puzzle.kurodoku.techniques.facts import facts, fields_of, placing
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.table import OBVIOUS, TECHNIQUES
from game.puzzle.model import Marks

MOST_COMPARED = 4  # steps of one round, nearest first, that are traced to find the shortest


def next_hint(puzzle: Kurodoku, marks: Marks, solution: Marks, near: Cell | None) -> Hint:
    """A hint for a board that is correct so far, but not yet solved."""
    derivation = Derivation(exhaust(Position.of(puzzle, marks), OBVIOUS))
    while steps := derivation.advance(TECHNIQUES):
        if goals := [step for step in steps if _helps_to_win(step)]:
            return _simplest(derivation, goals, near)
    solved = Position.of(puzzle, solution)
    return what_if(derivation, solved) or _from_solution(derivation.position, solved, near)


def _helps_to_win(step: Step) -> bool:
    new = fields_of(step.finding.gives)
    return bool(new.placed or new.shaded or new.walls)


def _simplest(derivation: Derivation, goals: list[Step], near: Cell | None) -> Hint:
    board = derivation.board
    goals.sort(key=lambda step: _distance(board, _marked(board, step), near))
    chains = []
    for goal in goals[:MOST_COMPARED]:
        chains.append(derivation.chain([goal], stop=lambda step: step.makes_marks))
        if chains[-1] == [goal]:
            break
    return hint_of(derivation, min(chains, key=lambda chain: (len(chain), chain[-1] not in goals)))


def _marked(position: Position, step: Step) -> CellMask:
    new = fields_of(step.finding.gives)
    return new.placed | new.shaded | position.geometry.ends(new.walls)


def _distance(position: Position, cells: CellMask, near: Cell | None) -> tuple[int, Cell]:
    """How far the nearest of the cells is from the selection, then its place in reading order."""
    return min((position.grid.distance(cell, near), cell) for cell in bits_of(cells))


def _from_solution(position: Position, solved: Position, near: Cell | None) -> Hint:
    """A digit with few candidates if there is one, else a shaded cell, else a wall."""
    if empty := position.geometry.cells & ~position.placed:
        cell = min(
            bits_of(empty),
            key=lambda c: (position.candidates[c].bit_count(), position.grid.distance(c, near)),
        )
        gives = placing(solved.digit(cell), cell)
    elif cells := solved.shaded & ~position.shaded:
        gives = facts(shaded=lowest(cells))
    else:
        walls = solved.walls & ~position.walls
        gives = facts(walls=lowest(walls))
    text = "No technique or short what-if helps here. This mark is taken from the solution."
    return concluded(Reason(technique=SEARCH, text=text), position, gives)
