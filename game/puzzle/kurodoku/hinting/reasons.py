"""A chain of steps, put into words as a hint."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.puzzle.bits import bits_of, first
from game.puzzle.kurodoku.hinting.alike import SUMMARIES, all_alike
from game.puzzle.kurodoku.hinting.derivation import tidied
from game.puzzle.kurodoku.hinting.results import result
from game.puzzle.kurodoku.hinting.sentences.faults import fault_told
from game.puzzle.kurodoku.hinting.showing import (
    conclusion,
    fitting_result,
    lighting,
    reason_for,
    shown,
    with_result,
)
from game.puzzle.kurodoku.hinting.tracing import TracedStep
from game.puzzle.kurodoku.hinting.wording import Telling
from game.puzzle.kurodoku.techniques.facts import Facts, Finding, fields_of, placing
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.table import WHAT_IF
from game.puzzle.model import Move
from game.puzzle.teaching.hints import Hint, Reason


class WordedStep(NamedTuple):
    """A link as one step of a Why?."""

    link: TracedStep
    gives: Facts  # what it wants, or the digit that this leaves in its cell


def hint_of(board: Position, chain: Sequence[TracedStep]) -> Hint:
    """The last link makes marks. The others only rule things out, or are supposed."""
    *earlier, last = _told([link for link in chain if not link.step.supposed])
    because: list[Reason] = []
    position = board
    for told in earlier:
        if told.link.step.dead_end:
            *trial, verdict = _what_if(board, position, chain, told.link)
            because += [*trial, with_result(verdict, position, told.gives)]
        elif told.gives & ~position.known:
            because.append(_step(board, position, told))
        position = tidied(position, told.gives)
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
        reason, gives = all_alike(technique, position, found)
        return concluded(reason, position, gives, because)
    return concluded(reason_for(technique.name, position, found), position, gives, because)


def concluded(
    reason: Reason, position: Position, gives: Facts, because: Sequence[Reason] = ()
) -> Hint:
    """The hint that makes these marks for that reason."""
    return Hint(
        **vars(lighting(reason, position, gives)),
        move=position.writes(gives),
        conclusion=conclusion(reason, position, gives),
        result=fitting_result(reason, position, gives),
        because=tuple(_unrepeated(because)),
    )


def _unrepeated(steps: Sequence[Reason]) -> Iterator[Reason]:
    """Each step, without its cases if the one before it has just shown them all."""
    just_shown: set[str] = set()
    for step in steps:
        texts = {way.text for way in step.ways}
        yield replace(step, ways=()) if texts <= just_shown else step
        just_shown = texts


def _told(links: Sequence[TracedStep]) -> list[WordedStep]:
    """When a step leaves a cell its last digit, that step is the reason to give for the digit."""
    told: list[WordedStep] = []
    for link in (link for link in links if link.step.is_told):
        found, gives = link.step.finding, link.wanted
        if found.digits and (placed := fields_of(gives).placed):
            gives = placing(first(found.digits), first(placed))
        if told and link.step.technique.name == "last digit" and _is_about(told[-1].link, link):
            told[-1] = WordedStep(told[-1].link, gives)
        else:
            told.append(WordedStep(link, gives))
    return told


def _is_about(link: TracedStep, last_digit: TracedStep) -> bool:
    found = link.step.finding
    cells = {"arrow digit": found.subject, "group digits": found.others}
    return cells.get(link.step.technique.name) == last_digit.step.finding.subject


def _step(board: Position, position: Position, told: WordedStep) -> Reason:
    """A step as Why? shows it, with its result."""
    position, found = _finding(board, position, told.link)
    gives = told.gives & ~position.known
    reason = reason_for(told.link.step.technique.name, position, found._replace(gives=gives))
    return with_result(reason, position, gives)


def _finding(board: Position, position: Position, link: TracedStep) -> tuple[Position, Finding]:
    """A step is told with all that the steps before it have shown, unless that changes its form."""
    if found := link.step.giving(link.wanted, position):
        return position, found
    position = tidied(board, link.given)
    return position, link.step.giving(link.wanted, position) or link.step.finding


def _what_if(
    board: Position, position: Position, chain: Sequence[TracedStep], verdict: TracedStep
) -> list[Reason]:
    """The supposition, the steps from it, the contradiction, and what that proves."""
    end = verdict.step.dead_end
    assert end
    trial = {*end.earlier, end}
    opening, *middle, last = _told(
        [one for one in chain if one.step.supposed and one.step in trial]
    )
    cells, false = opening.link.step.finding.subject, opening.link.step.finding.gives
    clause = result(position, false)
    supposition = shown(WHAT_IF.name, position, Telling(f"suppose that {clause}"), cells)
    supposition = lighting(supposition, position, false)
    pencilled, said = position.writes(false), position.after(false)
    reasons = [_supposed(supposition, pencilled)]
    position = tidied(position, false)
    for told in middle:
        if gives := told.gives & ~position.known:
            pencilled += position.writes(gives)
            reasons.append(_supposed(_step(board, position, told), pencilled))
            position, said = tidied(position, gives), said.after(gives)

    broken = position.after(last.link.given)
    if not (fault := end.fault_in(broken)):
        fault = end.fault_in(broken := board.after(last.link.given))
    assert fault
    telling = fault_told(end.technique.name, broken, said, fault)
    telling = telling._replace(
        clause=f"contradiction: {telling.clause}", cells=telling.cells | fault.cells
    )
    dead_end = shown(WHAT_IF.name, broken, telling)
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
