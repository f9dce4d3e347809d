"""Turns the editor's state into the card's message and the board's highlights."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.board.draft import DraftMethod
from game.puzzle.editing import jobs
from game.puzzle.editing.drafting import Clash, Clue, without_implied_marks
from game.puzzle.grid import Grid
from game.puzzle.kinds import KINDS
from game.puzzle.layers import Layer
from game.puzzle.model import Conflict, Level, Marks, Write
from game.puzzle.teaching.course import lesson_for
from game.puzzle.teaching.hints import Reason
from game.puzzle.teaching.phrases import counted, listed, sentence
from game.scenes import routes
from game.scenes.common.wording import clock_text
from game.scenes.play.message import CardLink, Message, Tone, conflict_message
from game.scenes.views.drafting import DraftStage
from game.scenes.views.painter import BoardView
from game.scenes.workshop.editor_state import EditorState
from game.scenes.workshop.retryable_job import RetryableJob
from game.ui.route import Route

NOUNS = {
    Layer.DIGITS: "given",
    Layer.DOTS: "dot",
    Layer.ARROWS: "arrow",
    Layer.EDGES: "wall",
    Layer.SHADING: "shaded cell",
}
NO_NEED_TO_WAIT = "You can keep editing while this runs."


def message_of(state: EditorState, here: Route) -> Message:
    if state.failure_message:
        return state.failure_message
    if state.job:
        return _waiting(state, state.job)
    if state.judged and state.draft.conflicts:
        message = conflict_message(state.draft)
        return replace(message, tag="No solution") if state.done else message
    if state.clash:
        return _clashing(state.draft.puzzle.grid, state.clash)
    if state.verdict:
        return _one_solution(state, here) if state.level else _several_solutions(state)
    if state.stage is DraftStage.COPYING:
        return Message("Copying", state.tool.tip, conclusion="Tap Done when every clue is in.")
    if state.stage is DraftStage.GIVING:
        return Message(
            "The clues", state.tool.tip, conclusion="Or pick a level, and the game chooses them."
        )
    if state.is_complete:
        return Message("A full solution", "No rule is broken.", conclusion="Now choose the clues.")
    if state.draft.blank:
        return Message("The solution", state.tool.tip, conclusion="Or tap Random.")
    return Message("The solution", state.tool.tip, conclusion=state.draft.missing or "")


def with_highlights(state: EditorState, view: BoardView[Any]) -> BoardView[Any]:
    """Add highlights to the view: conflicts, clashing clues, or where two solutions differ."""
    if state.clash:
        crossed = frozenset(clue.place for clue in state.clash.suspects if clue.layer.on_edges)
        conflict = Conflict("", "", frozenset(), crossed)
        reason = _highlights([*state.clash.clues, *state.clash.suspects])
        return replace(view, reason=reason, conflicts=[conflict])
    if len(state.solutions) > 1:
        one, other = _two_solutions(state)
        differences = list(one.writes_to_reach(other))
        pairs = {
            cell: (1 << digit) | (1 << one.digits[cell])
            for layer, cell, digit in differences
            if layer is Layer.DIGITS
        }
        reason = replace(_highlights(differences), keeps=pairs)
        if reason.cells and len(reason.edges) > view.puzzle.size:  # so many would hide the board
            reason = replace(reason, edges=frozenset())
        return replace(view, reason=reason)
    return replace(view, conflicts=state.draft.conflicts) if state.judged else view


def job_message(
    job: RetryableJob[Any], text: str, cancel: Callable[[], Route | None], known: str = ""
) -> Message:
    """What the card says while a job runs, or after it has failed. `known` is a result so far."""
    if job.failure:
        again = CardLink("try-again", "Try again", job.reset)
        text = f"{known}{job.title} did not finish. {job.failure}"
        return Message("No answer", text, links=(again,), default=again.id)
    time = clock_text(job.seconds) if job.seconds >= 2 else ""
    links = (CardLink("cancel", "Cancel", cancel),)
    return Message(f"{job.title}…", known or text, links=links, aside=time)


def _waiting(state: EditorState, job: RetryableJob[Any]) -> Message:
    unsolvable = state.verdict and not state.solutions
    text = "A change to the board stops this." if state.composing else NO_NEED_TO_WAIT
    known = "There is no solution. " if unsolvable and not state.composing else ""
    return job_message(job, text, state.cancel, known)


def _one_solution(state: EditorState, here: Route) -> Message:
    draft = state.draft
    if state.level is Level.BEYOND:
        text = "It is harder than Hard: the usual techniques do not finish it."
    elif state.hardest:
        text = f"Hardest technique: {_guide_heading(draft.puzzle.kind, state.hardest)}."
    else:
        text = "Nothing is left to solve."
    clues = jobs.clues_of(draft.frozen)
    tally = f"It has {_tally(clues)}."
    links: tuple[CardLink, ...] = ()
    if draft.method is DraftMethod.COPY:
        marks = jobs.recomposed(draft.frozen, state.solutions[0])
        rework = partial(
            routes.EditDraft, draft.puzzle.kind, draft.puzzle.size, DraftMethod.COMPOSE, marks
        )
        links = (CardLink("rework", "Change the clues", rework),)
    tag, short_tag = f"One solution, {state.level}", str(state.level)
    message = Message(tag, tally, Tone.SOLVED, text, links, short_tag=short_tag)
    if lesson := lesson_for(draft.puzzle.kind, state.hardest):
        learn = CardLink("learn", "Learn", partial(routes.OpenLesson, lesson, here))
        return replace(message, extras=(learn,))
    return message


def _guide_heading(kind: str, name: str) -> str:
    """The heading under which How to play explains a technique, perhaps with others."""
    topics = (one.topic for one in KINDS[kind].techniques if one.name == name and one.topic)
    return next((topic.heading for topic in topics), name)


def _several_solutions(state: EditorState) -> Message:
    text = "Two of them differ where the board is lit."
    advice = "A clue may be missing, there or elsewhere."
    if state.stage is DraftStage.GIVING:
        text, advice = "Another solution differs from yours where it is lit.", state.tool.tip
    return Message("Several solutions", text, Tone.HINT, advice)


def _clashing(grid: Grid, clash: Clash) -> Message:
    if len(clash.clues) == 1:
        return Message("No solution", sentence(f"{_named(grid, *clash.clues)} cannot hold"))
    text = f"The lit clues cannot all hold: {_tally(clash.clues)}."
    if clash.suspects:
        advice = f"Look first at {listed(_named(grid, clue) for clue in clash.suspects)}."
    elif not all(clue.value for clue in clash.clues):
        advice = "One of them is wrong, or a lit gap lacks its dot."
    else:
        advice = "At least one of them is wrong."
    return Message("No solution", text, Tone.CONFLICT, advice)


def _two_solutions(state: EditorState) -> tuple[Marks, Marks]:
    """Two of the draft's solutions. In a composition, the first is the player's own."""
    size = state.draft.puzzle.size
    one, other = (without_implied_marks(size, marks) for marks in state.solutions)
    if state.stage is DraftStage.GIVING:
        own = without_implied_marks(size, state.draft.marks)
        rivals = (rival for rival in (one, other) if rival != own)
        return own, min(rivals, key=lambda rival: len(list(own.writes_to_reach(rival))))
    return one, other


def _highlights(writes: Sequence[Write]) -> Reason:
    return Reason(
        cells=frozenset(write.place for write in writes if not write.layer.on_edges),
        edges=frozenset(write.place for write in writes if write.layer.on_edges),
    )


def _noun(clue: Clue) -> str:
    return NOUNS[clue.layer] if clue.value else "gap"


def _named(grid: Grid, clue: Clue) -> str:
    where = grid.between(clue.place) if clue.layer.on_edges else f"in {grid.name(clue.place)}"
    return f"the {_noun(clue)} {where}"


def _tally(clues: Sequence[Clue]) -> str:
    return listed(counted(count, noun) for noun, count in Counter(map(_noun, clues)).items())
