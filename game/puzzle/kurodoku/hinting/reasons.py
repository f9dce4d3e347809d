"""Turns a chain of steps into a hint."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.puzzle.bits import bits_of, first
from game.puzzle.kurodoku.hinting.derivation import with_obvious
from game.puzzle.kurodoku.hinting.display import (
    conclusion,
    fitting_result,
    reason_for,
    to_reason,
    with_marks_lit,
    with_result,
)
from game.puzzle.kurodoku.hinting.merging import SUMMARIES, merged_reason
from game.puzzle.kurodoku.hinting.results import result
from game.puzzle.kurodoku.hinting.sentences.contradictions import describe_contradiction
from game.puzzle.kurodoku.hinting.tracing import TracedStep
from game.puzzle.kurodoku.hinting.wording import Description
from game.puzzle.kurodoku.techniques.facts import Facts, Finding, fields_of, placing
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.table import WHAT_IF
from game.puzzle.model import Move
from game.puzzle.teaching.hints import Hint, Reason


class WordedStep(NamedTuple):
    """A link of the chain, with the facts that its step of the Why? states."""

    link: TracedStep
    gives: Facts  # what it wants, or the digit that this leaves in its cell


def hint_of(board: Position, chain: Sequence[TracedStep]) -> Hint:
    """Build the hint for a chain. Its last link makes marks; the rest rule out or suppose."""
    *earlier, last = _worded([link for link in chain if not link.step.supposed])
    because: list[Reason] = []
    position = board
    for worded in earlier:
        if worded.link.step.dead_end:
            *trial, verdict = _what_if(board, position, chain, worded.link)
            because += [*trial, with_result(verdict, position, worded.gives)]
        elif worded.gives & ~position.known:
            because.append(_step(board, position, worded))
        position = with_obvious(position, worded.gives)
    if last.link.step.dead_end:
        *trial, verdict = _what_if(board, position, chain, last.link)
        return concluded(verdict, position, last.gives, [*because, *trial])
    position, found = _finding(board, position, last.link)
    technique = last.link.step.technique
    if fields_of(last.gives).placed:
        reason = reason_for(technique.name, position, found._replace(gives=last.gives))
        return concluded(reason, position, last.gives, because)
    gives = found.gives & ~position.known
    if technique.name in SUMMARIES and not fields_of(gives).shaded:
        reason, gives = merged_reason(technique, position, found)
        return concluded(reason, position, gives, because)
    return concluded(reason_for(technique.name, position, found), position, gives, because)


def concluded(
    reason: Reason, position: Position, gives: Facts, because: Sequence[Reason] = ()
) -> Hint:
    """The hint that makes these marks for that reason."""
    return Hint(
        **vars(with_marks_lit(reason, position, gives)),
        move=position.writes(gives),
        conclusion=conclusion(reason, position, gives),
        result=fitting_result(reason, position, gives),
        because=tuple(_without_repeated_cases(because)),
    )


def _without_repeated_cases(steps: Sequence[Reason]) -> Iterator[Reason]:
    """Each step, without its cases if the one before it has just shown them all."""
    just_shown: set[str] = set()
    for step in steps:
        texts = {way.text for way in step.ways}
        yield replace(step, ways=()) if texts <= just_shown else step
        just_shown = texts


def _worded(links: Sequence[TracedStep]) -> list[WordedStep]:
    """The links to show. One that leaves a cell its last digit absorbs the `last digit` step."""
    worded: list[WordedStep] = []
    for link in (link for link in links if link.step.is_shown):
        found, gives = link.step.finding, link.wanted
        if found.digits and (placed := fields_of(gives).placed):
            gives = placing(first(found.digits), first(placed))
        if worded and link.step.technique.name == "last digit" and _is_about(worded[-1].link, link):
            worded[-1] = WordedStep(worded[-1].link, gives)
        else:
            worded.append(WordedStep(link, gives))
    return worded


def _is_about(link: TracedStep, last_digit: TracedStep) -> bool:
    found = link.step.finding
    cells = {"arrow digit": found.subject, "group digits": found.others}
    return cells.get(link.step.technique.name) == last_digit.step.finding.subject


def _step(board: Position, position: Position, worded: WordedStep) -> Reason:
    """A step as Why? shows it, with its result."""
    position, found = _finding(board, position, worded.link)
    gives = worded.gives & ~position.known
    reason = reason_for(worded.link.step.technique.name, position, found._replace(gives=gives))
    return with_result(reason, position, gives)


def _finding(board: Position, position: Position, link: TracedStep) -> tuple[Position, Finding]:
    """Redo a step with all that earlier steps have shown or, if it fails so, with its needs."""
    if found := link.step.giving(link.wanted, position):
        return position, found
    position = with_obvious(board, link.given)
    return position, link.step.giving(link.wanted, position) or link.step.finding


def _what_if(
    board: Position, position: Position, chain: Sequence[TracedStep], verdict: TracedStep
) -> list[Reason]:
    """The supposition, the steps from it, the contradiction, and what that proves."""
    end = verdict.step.dead_end
    assert end
    trial = {*end.earlier, end}
    opening, *middle, last = _worded(
        [one for one in chain if one.step.supposed and one.step in trial]
    )
    cells, false = opening.link.step.finding.subject, opening.link.step.finding.gives
    clause = result(position, false)
    supposition = to_reason(WHAT_IF.name, position, Description(f"suppose that {clause}"), cells)
    supposition = with_marks_lit(supposition, position, false)
    pencilled, stated = position.writes(false), position.after(false)
    reasons = [_supposed(supposition, pencilled)]
    position = with_obvious(position, false)
    for worded in middle:
        if gives := worded.gives & ~position.known:
            pencilled += position.writes(gives)
            reasons.append(_supposed(_step(board, position, worded), pencilled))
            position, stated = with_obvious(position, gives), stated.after(gives)

    broken = position.after(last.link.given)
    if not (fault := end.contradiction_in(broken)):
        fault = end.contradiction_in(broken := board.after(last.link.given))
    assert fault
    description = describe_contradiction(end.technique.name, broken, stated, fault)
    description = description._replace(
        clause=f"contradiction: {description.clause}", cells=description.cells | fault.cells
    )
    dead_end = to_reason(WHAT_IF.name, broken, description)
    dead_end = replace(dead_end, about=supposition.about, about_cell=supposition.about_cell)
    reasons.append(_supposed(dead_end, pencilled))
    text = f"Suppose that {clause}. Step by step it follows that {fault}."
    return [
        *reasons,
        replace(supposition, text=text, cells=frozenset(bits_of(cells | fault.cells))),
    ]


def _supposed(reason: Reason, pencilled: Move) -> Reason:
    ways = tuple(replace(way, pencilled=pencilled + way.pencilled) for way in reason.ways)
    return replace(reason, pencilled=pencilled, ways=ways, supposed=True)
