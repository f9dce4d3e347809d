"""Chooses the next hint: the forced digit that is quickest to explain, with its reasons."""

from dataclasses import replace

from game.puzzle.bits import union
from game.puzzle.grid import Cell, Grid
from game.puzzle.model import Level, Marks, Write
from game.puzzle.renzoku.hinting import sentences
from game.puzzle.renzoku.hinting.proofs import Proof, proofs_of, shortest_proofs
from game.puzzle.renzoku.hinting.reasons import ReasonBuilder, move_for
from game.puzzle.renzoku.hinting.trimming import trimmed
from game.puzzle.renzoku.model import Renzoku
from game.puzzle.renzoku.packed.ladder import Ladder
from game.puzzle.renzoku.packed.rounds import PackedBoard
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.slots import candidate_of
from game.puzzle.renzoku.techniques.steps import Candidate
from game.puzzle.teaching.hints import SEARCH, Hint, Reason


def next_hint(puzzle: Renzoku, marks: Marks, solution: Marks, near: Cell | None) -> Hint:
    """The hint for a correct, unfinished board. `solution` is read only if all techniques stall."""
    board = _packed(puzzle, marks)
    if not (proofs := shortest_proofs(board)):
        return _from_solution(board, solution, near)
    digit = board.nearest(union(proof.digit for proof in proofs), near)
    return _explained(puzzle, marks, board, [proof for proof in proofs if proof.digit == digit])


def hint_for_mark(puzzle: Renzoku, marks: Marks, mark: Write) -> Hint | None:
    board = _packed(puzzle, marks)
    proofs = proofs_of(board, board.ladder.packing.bit(mark.place, mark.value))
    return _explained(puzzle, marks, board, proofs) if proofs else None


def has_easy_step(puzzle: Renzoku, marks: Marks) -> bool:
    board = _packed(puzzle, marks)
    return bool(board.forced(board.candidates))


def _packed(puzzle: Renzoku, marks: Marks) -> PackedBoard:
    return PackedBoard.of(Ladder(puzzle.size, puzzle.dots), marks.digits)


def _explained(puzzle: Renzoku, marks: Marks, board: PackedBoard, proofs: list[Proof]) -> Hint:
    """The hint for some equally short proofs of one digit."""
    first, *others = proofs
    packing, digit = board.ladder.packing, first.digit
    position = Position(puzzle, list(marks.digits), packing.unpack(board.candidates), [])
    # A digit that needs no Why? may be both a single and a hidden one: use the shorter.
    explanations = (
        list(ReasonBuilder(position).explain_chain(trimmed(board, proof.links)))
        for proof in ([first] if first.steps else [first, *others])
    )
    *because, last = min(explanations, key=lambda reasons: len(reasons[-1].text))
    shown = replace(last, keeps=last.keeps if because else {}, pencilled=())
    return _hint(puzzle.grid, candidate_of(packing, digit), shown, *because)


def _from_solution(board: PackedBoard, solution: Marks, near: Cell | None) -> Hint:
    """A hint that reveals the digit of the cell with the fewest candidates."""
    grid = board.ladder.packing.grid
    candidates = board.ladder.packing.unpack(board.ladder.settle(board.candidates, Level.HARD))
    cell = min(
        (cell for cell in grid.cells if candidates[cell].bit_count() > 1),
        key=lambda cell: (candidates[cell].bit_count(), grid.distance(cell, near)),
    )
    reason = Reason(technique=SEARCH, text=sentences.searched(grid, cell), cells=frozenset({cell}))
    return _hint(grid, Candidate(cell, solution.digits[cell]), reason)


def _hint(grid: Grid, placed: Candidate, reason: Reason, *because: Reason) -> Hint:
    return Hint(
        **vars(reason),
        move=move_for(placed),
        conclusion=sentences.conclusion(grid, placed),
        result=sentences.result(grid, placed),
        because=because,
    )
