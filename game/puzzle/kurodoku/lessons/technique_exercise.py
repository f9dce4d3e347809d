"""An exercise in a technique: a real puzzle, solved until that technique is what comes next."""

from dataclasses import dataclass, fields, replace

from game.puzzle.bits import bits_of
from game.puzzle.grid import Cell
from game.puzzle.kurodoku import ladder
from game.puzzle.kurodoku.explain import next_hint
from game.puzzle.kurodoku.lessons.examples import Example
from game.puzzle.kurodoku.lessons.exercise import KurodokuExercise
from game.puzzle.kurodoku.model import Kurodoku
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.table import BASIC, EVERY_TECHNIQUE, TECHNIQUES
from game.puzzle.kurodoku.text import read_json
from game.puzzle.layers import SHADED, UNSHADED, WALL, Layer
from game.puzzle.model import Level, Marks, Write
from game.puzzle.teaching.hints import Hint, Reason
from game.puzzle.teaching.lesson import Exercise, Feedback, Outcome

GOALS: dict[tuple[Layer, int], str] = {  # in order of preference
    (Layer.SHADING, SHADED): "Shade a cell",
    (Layer.EDGES, WALL): "Draw a wall",
    (Layer.SHADING, UNSHADED): "Mark a cell as unshaded",
}


@dataclass(frozen=True)
class TechniqueExample:
    """Builds the exercise for one example puzzle of one lesson."""

    lesson: str
    level: Level
    prompt: str  # if empty, the supposition of a what-if
    example: Example

    def exercise(self) -> Exercise:
        puzzle, solution = self.solved()
        board = self._board(puzzle)
        hint = next_hint(puzzle, board, solution, None)
        asked = (one for goal in GOALS for one in hint.move if (one.layer, one.value) == goal)
        answer = next(asked, hint.move[0])
        taught = [one for one in (*hint.because, hint) if self._teaches(one)] or [hint]
        start, proof = taught[0], next(one for one in taught if not one.supposed)
        assert start.evidence
        prompt = self.prompt or f"{start.evidence.answer} Find what breaks."
        question = f"{prompt} {_task(puzzle, answer)}"
        supposed = tuple(mark for mark in start.evidence.supposition if mark.layer.on_edges)
        ends = (cell for mark in supposed for cell in puzzle.grid.edges[mark.place])
        lit = _lit(puzzle, board, start).union(ends)
        clue = Reason(text=question, cells=lit, pencilled=supposed)
        setup = puzzle.start.writes_to_reach(board)
        right, success = frozenset(hint.move), _success(hint, proof)
        return KurodokuExercise(
            puzzle, tuple(setup), question, clue, answer, solution, right, success, {}
        )

    def solved(self) -> tuple[Kurodoku, Marks]:
        """The puzzle and its solution. A lesson in a basic technique gives every wall."""
        puzzle = read_json(self.example.puzzle)
        solution = ladder.settle(puzzle, advanced=True)
        givens = tuple(
            0 if puzzle.grid.name(cell) == self.example.hidden else digit
            for cell, digit in enumerate(puzzle.givens)
        )
        walls = frozenset(edge for edge, mark in enumerate(solution.edges) if mark == WALL)
        easy = self.level is Level.EASY
        return replace(puzzle, givens=givens, walls=walls if easy else puzzle.walls), solution

    def _board(self, puzzle: Kurodoku) -> Marks:
        """Solve until the lesson's technique is next. Joins are left out if walls are given."""
        position = Position.at_start(puzzle)
        taught = [technique for technique in TECHNIQUES if technique.lesson == self.lesson]
        basic = [technique for technique in BASIC if technique not in taught]
        before = None
        while position is not before:
            before = position = ladder.apply_until_stalled(position, basic)
            if not any(f.gives & ~position.known for one in taught for f in one.find(position)):
                position = ladder.apply_one_advanced(position)
        writes = position.writes(position.known)
        return puzzle.start.after(w for w in writes if not (puzzle.walls and w.layer.on_edges))

    def _teaches(self, reason: Reason) -> bool:
        return any(
            one.name == reason.technique and one.lesson == self.lesson for one in EVERY_TECHNIQUE
        )


def _lit(puzzle: Kurodoku, board: Marks, step: Reason) -> frozenset[Cell]:
    """What the prompt calls lit: the step's subject, which does not give its answer away."""
    assert step.evidence
    if step.technique == "shared count":
        return step.evidence.points[0].causes
    if step.technique == "twins" or step.supposed:
        return step.evidence.frame or step.cells
    groups = [frozenset(bits_of(patch)) for patch in Position.of(puzzle, board).patches]
    if step.technique == "group clash":
        return frozenset[Cell]().union(*(one for one in groups if one & step.evidence.frame))
    return next((one for one in groups if step.about_cell in one), step.evidence.points[0].causes)


def _task(puzzle: Kurodoku, answer: Write) -> str:
    if answer.layer is Layer.DIGITS:
        return f"Then write the digit of {puzzle.grid.name(answer.place)}."
    return f"{GOALS[answer.layer, answer.value]} as a result."


def _success(hint: Hint, taught: Reason) -> Feedback:
    """The feedback for a right move: the hint's picture, with all of its marks drawn."""
    shown = {field.name: getattr(hint, field.name) for field in fields(Reason)}
    text = f"{hint.text} {hint.conclusion}"
    cell_marks = tuple(write for write in hint.move if not write.layer.on_edges)
    reason = replace(Reason(**shown), text=text, pencilled=cell_marks if hint.move[1:] else ())
    if taught is hint or not taught.evidence:
        return Feedback(Outcome.RIGHT, reason, hint.because)
    # The step that is taught only leads to the mark, so its picture is the one to show.
    answer = f"{taught.evidence.answer} Then {hint.result}."
    evidence = replace(taught.evidence, answer=answer)
    cells = taught.cells | {write.place for write in cell_marks}
    shown_step = replace(
        taught, text=f"{taught.text} Then {hint.result}.", evidence=evidence, cells=cells
    )
    return Feedback(Outcome.RIGHT, shown_step, (*hint.because, reason))
