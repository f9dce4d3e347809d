"""Chooses the next hint: the forced digit that is quickest to explain, with its reasons."""

from game.puzzle.grid import Cell, Grid
from game.puzzle.model import Level, Marks, Write
from game.puzzle.renzoku.hinting.merging import one_for_each_idea
from game.puzzle.renzoku.hinting.pictures import Illustrator, move_for
from game.puzzle.renzoku.hinting.proofs import Proof, proofs_of, shortest_proofs
from game.puzzle.renzoku.hinting.reasons import ReasonBuilder
from game.puzzle.renzoku.hinting.trimming import trimmed
from game.puzzle.renzoku.model import Renzoku
from game.puzzle.renzoku.packed.ladder import Ladder
from game.puzzle.renzoku.packed.rounds import PackedBoard
from game.puzzle.renzoku.techniques.eliminations import Elimination
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.steps import Candidate, ForcedDigit
from game.puzzle.teaching.evidence import Evidence, Point
from game.puzzle.teaching.hints import SEARCH, Hint, Reason, pictured


def next_hint(puzzle: Renzoku, marks: Marks, solution: Marks, near: Cell | None) -> Hint:
    """The hint for a correct, unfinished board. `solution` is read only if all techniques stall."""
    board = _packed(puzzle, marks)
    if not (proofs := shortest_proofs(board)):
        return _from_solution(board, solution, near)
    return _plainest(puzzle, marks, board, proofs, near)


def hint_for_mark(puzzle: Renzoku, marks: Marks, mark: Write) -> Hint | None:
    board = _packed(puzzle, marks)
    proofs = proofs_of(board, board.ladder.packing.bit(mark.place, mark.value))
    return _plainest(puzzle, marks, board, proofs, None) if proofs else None


def has_easy_step(puzzle: Renzoku, marks: Marks) -> bool:
    board = _packed(puzzle, marks)
    return bool(board.forced(board.candidates))


def _packed(puzzle: Renzoku, marks: Marks) -> PackedBoard:
    return PackedBoard.of(Ladder(puzzle.size, puzzle.dots), marks.digits)


def _plainest(
    puzzle: Renzoku, marks: Marks, board: PackedBoard, proofs: list[Proof], near: Cell | None
) -> Hint:
    """The hint for the proof with the fewest cards, and then the least effort."""
    candidates = board.ladder.packing.unpack(board.candidates)
    position = Position(puzzle, list(marks.digits), candidates)
    chains = [one_for_each_idea(board, trimmed(board, proof.links)) for proof in proofs]
    fewest = min(map(len, chains))
    chain = min(
        (chain for chain in chains if len(chain) == fewest),
        key=lambda chain: _effort(position, chain, near),
    )
    *because, last = ReasonBuilder(position).explain_chain(chain)
    return _hint(puzzle.grid, _placed_by(chain).placed, last, *because)


def _effort(position: Position, chain: list[Elimination], near: Cell | None) -> tuple[int, ...]:
    """Ranks a chain: by the digits and lines that it cites, by nearness, then in reading order."""
    step = _placed_by(chain)
    if chain[1:]:
        pictures = (reason.evidence for reason in ReasonBuilder(position).explain_chain(chain))
        cited = sum(len(point.causes) for one in pictures if one for point in one.points)
    else:
        others = (option for option in step.slot.options if option != step.placed)
        cited = len(Illustrator(position).blame_for(others)) + bool(step.slot.line)
    cell = step.placed.cell
    return cited, position.puzzle.grid.distance(cell, near), cell, bool(step.slot.line)


def _placed_by(chain: list[Elimination]) -> ForcedDigit:
    step = chain[-1].step
    assert isinstance(step, ForcedDigit)
    return step


def _from_solution(board: PackedBoard, solution: Marks, near: Cell | None) -> Hint:
    """A hint that reveals the digit of the cell with the fewest candidates."""
    grid = board.ladder.packing.grid
    candidates = board.ladder.packing.unpack(board.ladder.settle(board.candidates, Level.HARD))
    cell = min(
        (cell for cell in grid.cells if candidates[cell].bit_count() > 1),
        key=lambda cell: (candidates[cell].bit_count(), grid.distance(cell, near)),
    )
    placed = Candidate(cell, solution.digits[cell])
    evidence = Evidence(
        question=f"What is {grid.name(cell)}?",
        points=(
            Point("No technique forces a digit anywhere."),
            Point("This one comes from the solution, which was found by search."),
        ),
        answer=f"It is {placed.digit}.",
        found=move_for(placed),
    )
    return _hint(grid, placed, pictured(Reason(technique=SEARCH), evidence, with_answer=False))


def _hint(grid: Grid, placed: Candidate, reason: Reason, *because: Reason) -> Hint:
    result = f"{grid.name(placed.cell)} is {placed.digit}"
    move, conclusion = move_for(placed), f"So {result}."
    return Hint(**vars(reason), move=move, conclusion=conclusion, result=result, because=because)
