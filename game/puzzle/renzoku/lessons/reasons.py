"""Says why a technique justifies a move, or why it does not."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from game.puzzle.grid import Cell, digits_in
from game.puzzle.hints import Reason
from game.puzzle.layers import Layer
from game.puzzle.model import Move, Write
from game.puzzle.phrases import a_digit, listed, one_of, sentence
from game.puzzle.renzoku.hinting import sentences
from game.puzzle.renzoku.hinting.chain import Link, Tracer
from game.puzzle.renzoku.hinting.reasons import cells_behind, edges_behind, writing
from game.puzzle.renzoku.model import consecutive
from game.puzzle.renzoku.techniques import finders
from game.puzzle.renzoku.techniques.forks import fill
from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.steps import (
    Candidate,
    Direct,
    Filling,
    Fork,
    Neighbours,
    Placement,
    Step,
    Subset,
)


def proof(position: Position, step: Step, target: Candidate) -> list[Reason]:
    """Why the step writes or strikes the target. The last reason is the conclusion."""
    struck = {target.cell: 1 << target.digit}
    match step:
        case Placement():
            links = _chain(position, step)
        case Fork(branches=(_,)):
            links = [*_what_if(position, step), Link(step)]
        case Direct(line=line) if line:
            sources = tuple(source for source in step.sources if source.digit == target.digit)
            links = [Link(replace(step, removes=struck, sources=sources))]
        case _:
            links = [Link(replace(step, removes=struck))]
    return list(_told(position, links))


def refutation(position: Position, target: Candidate) -> Reason:
    """Which digit on the board forbids one that is no candidate."""
    step = next(
        step
        for cell, digit in enumerate(position.digits)
        if digit
        for step in finders.forbidden_by(position, Candidate(cell, digit))
        if (step.removes.get(target.cell, 0) >> target.digit) & 1
    )
    return replace(proof(position, step, target)[-1], removes={}, keeps={})


def objection(position: Position, technique: str, target: Candidate) -> str:
    """Why the technique says nothing about a candidate."""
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
    dotted, filled = technique.startswith("dot"), not technique.endswith("pair")
    others = [
        other
        for other in grid.neighbours[cell]
        if (grid.edge(cell, other) in position.puzzle.dots) == dotted
        and bool(position.digits[other]) == filled
    ]
    edge = "a dot" if dotted else "a plain gap"
    if not others:
        return f"{grid.name(cell)} has no {'digit' if filled else 'empty cell'} across {edge}."
    fitting = finders.partners(grid, 1 << digit, dotted)
    company = listed(
        f"the {digits_in(position.candidates[other] & fitting)[0]} in {grid.name(other)}"
        for other in others
    )
    return sentence(f"{a_digit(digit)} in {grid.name(cell)} can stand across {edge} from {company}")


def _chain(position: Position, placement: Placement) -> list[Link]:
    return Tracer(position, partial(sentences.fits, position)).chain(placement)


def _what_if(position: Position, fork: Fork) -> list[Link]:
    """The way to the dead end. What the notes show already needs no telling."""
    after = position.copy()
    after.apply(fork)
    other = next(filter(after.allows, fork.slot.options))
    placement = Placement("fork", finders.rivals(position.puzzle.grid, other), other, fork.slot)
    return [link for link in _chain(after, placement) if link.supposed]


def _told(start: Position, links: Iterable[Link]) -> Iterator[Reason]:
    position, grid = start.copy(), start.puzzle.grid
    pencilled: Move = ()
    for link in links:
        step = link.step
        text = _compare(position, step) if isinstance(step, Neighbours) else None
        text = text or sentences.tell(position, link)
        removes = {} if isinstance(step, Filling) else step.removes
        if isinstance(step, Filling):
            fill(position, step)
            pencilled += writing(step.placed)
        else:
            position.apply(step)
        if link.supposed:  # the notes follow the what-if, or its sentences would not match them
            pencilled += tuple(
                Write(Layer.NOTES, *notes) for notes in enumerate(position.candidates)
            )
        cells = [cell for one in (step, *link.grounds) for cell in _evidence(one)]
        yield Reason(
            text=text,
            cells=frozenset([*cells, *step.removes]),
            edges=frozenset(edges_behind(grid, step)),
            removes=removes,
            keeps={
                cell: (position if link.supposed else start).candidates[cell] for cell in removes
            },
            pencilled=pencilled if link.supposed else (),
            supposed=link.supposed,
        )


def _compare(position: Position, step: Neighbours) -> str:
    """Reads the neighbour's notes, where a hint would have to derive them."""
    grid, lost = position.puzzle.grid, step.removes[step.cell]
    cell, other, left = grid.name(step.cell), grid.name(step.other), position.candidates[step.other]
    if step.technique == "dot-pair":
        return (
            f"For {cell} to be {one_of(lost)}, {other} across the dot would have to be "
            f"{one_of(consecutive(grid, lost))}. But it can only be {one_of(left)}."
        )
    return (
        f"{other} can only be {one_of(left)}. If {cell} were {one_of(lost)}, "
        "the two would be equal in one line, or 1 apart with no dot."
    )


def _evidence(step: Step) -> Iterable[Cell]:
    """As in a hint, but the notes are in view, so a subset or a fork can speak for itself."""
    match step:
        case Fork():
            return [option.cell for option in step.slot.options]
        case Subset():
            return step.cells
    return cells_behind(step)
