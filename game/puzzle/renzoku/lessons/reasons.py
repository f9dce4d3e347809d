"""Says why a technique justifies a move, or why it does not."""

from dataclasses import replace

from game.puzzle.grid import digits_in
from game.puzzle.layers import Layer
from game.puzzle.model import Write
from game.puzzle.renzoku.hinting.chain import fork_chain
from game.puzzle.renzoku.hinting.merging import one_for_each_idea
from game.puzzle.renzoku.hinting.pictures import Illustrator
from game.puzzle.renzoku.hinting.reasons import ReasonBuilder
from game.puzzle.renzoku.hinting.trimming import trimmed
from game.puzzle.renzoku.packed.rounds import PackedFork, RoundLog, Trial
from game.puzzle.renzoku.techniques.eliminations import Elimination, partners
from game.puzzle.renzoku.techniques.forks import NO_LIMIT, board_of
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.steps import Candidate, ForcedDigit, Fork, Step
from game.puzzle.teaching.evidence import Evidence
from game.puzzle.teaching.hints import Reason, pictured
from game.puzzle.teaching.phrases import a_digit, listed, one_of, sentence


def proof(position: Position, step: Step, target: Candidate) -> list[Reason]:
    """The reasons why the step writes or strikes the target. The last is the conclusion."""
    builder = ReasonBuilder(position, noted=not isinstance(step, ForcedDigit))
    if isinstance(step, Fork):
        reasons = builder.explain_chain(_fork_links(position, step, target))
        return [_with_notes(reason, builder) for reason in reasons]
    if not isinstance(step, ForcedDigit):  # what the cell is left with must be all true
        struck = step.removes[target.cell] & position.candidates[target.cell]
        step = replace(step, removes={target.cell: struck})
    return [builder.explain(step)]


def clue_for(reason: Reason, task: str) -> Reason:
    """Where to look: the cells and edges of a reason, with none of its marks."""
    return Reason(
        text=task, evidence=Evidence(question=task), cells=reason.cells, edges=reason.edges
    )


def refutation(position: Position, target: Candidate) -> Reason:
    """The reason why the target is no candidate: a digit on the board forbids it."""
    return pictured(Reason(), Illustrator(position).forbidden(target))


def objection(position: Position, technique: str, target: Candidate) -> str:
    """A sentence that says why the technique does not apply to a candidate."""
    (cell, digit), grid = target, position.puzzle.grid
    name, (row, column) = grid.name(cell), grid.lines_of(cell)
    match technique:
        case "line":
            return f"Neither {row.name} nor {column.name} has {a_digit(digit)} yet."
        case "dot" | "gap" | "dot-pair" | "gap-pair":
            return _across_edges(position, technique, target)
        case "single":
            return sentence(
                f"the digits so far still let {name} be {one_of(position.candidates[cell])}"
            )
        case "hidden":
            places = (
                next(c for c in line.cells if c != cell and position.allows(Candidate(c, digit)))
                for line in (row, column)
            )
            across, down = map(grid.name, places)
            return f"The {digit} could still go in {across} in its row, and {down} in its column."
        case "run":
            return (
                f"No run of dots in {row.name} or {column.name} forbids {a_digit(digit)} in {name}."
            )
        case "fork":
            return f"No two-way choice rules out the {digit} in {name}, by failing or by agreeing."
    return f"No {technique} in {row.name} or {column.name} claims {name} or its {digit}."


def _across_edges(position: Position, technique: str, target: Candidate) -> str:
    (cell, digit), grid = target, position.puzzle.grid
    dotted, filled = technique in ("dot", "dot-pair"), technique in ("dot", "gap")
    others = [
        other
        for other in grid.neighbours[cell]
        if position.puzzle.has_dot(cell, other) == dotted and bool(position.digits[other]) == filled
    ]
    edge = "a dot" if dotted else "a plain gap"
    if not others:
        return f"{grid.name(cell)} has no {'digit' if filled else 'empty cell'} across {edge}."
    fitting = partners(grid, 1 << digit, dotted)
    neighbours = listed(
        f"the {digits_in(position.candidates[other] & fitting)[0]} in {grid.name(other)}"
        for other in others
    )
    return sentence(
        f"{a_digit(digit)} in {grid.name(cell)} can stand across {edge} from {neighbours}"
    )


def _fork_links(position: Position, fork: Fork, target: Candidate) -> list[Elimination]:
    """The fork's steps, without those that the notes show already."""
    board = board_of(position)
    packing, log = board.ladder.packing, RoundLog(board)
    options = sum(packing.bit(*one) for one in fork.slot.options if position.allows(one))
    trials = tuple(Trial(log, packing.bit(*choice), NO_LIMIT) for choice in fork.choices)
    struck = packing.bit(*target)
    chain = fork_chain(PackedFork(options, trials, struck), struck, NO_LIMIT)
    assert chain
    return one_for_each_idea(board, trimmed(board, chain.links))


def _with_notes(reason: Reason, builder: ReasonBuilder) -> Reason:
    """Update the notes along with a supposed step, so that they match its sentence."""
    notes = (Write(Layer.NOTES, *noted) for noted in enumerate(builder.position.candidates))
    return replace(reason, pencilled=(*reason.pencilled, *notes)) if reason.supposed else reason
