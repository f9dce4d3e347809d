"""What the workshop says of a draft, on the card and on the board."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.board.draft import DraftMethod
from game.puzzle.editing import jobs
from game.puzzle.editing.drafting import Clash, Clue, plain
from game.puzzle.editing.jobs import DraftVerdict
from game.puzzle.grid import Grid
from game.puzzle.layers import Layer
from game.puzzle.model import Conflict, Level, Marks, Write
from game.puzzle.teaching.course import LESSONS, lesson_for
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
PATIENCE = "You need not wait: the board is still yours to change."


def message_of(work: EditorState, here: Route) -> Message:
    if work.setback:
        return Message(*work.setback)
    if work.errand:
        return _waiting(work, work.errand)
    if work.judged and work.draft.conflicts:
        message = conflict_message(work.draft)
        return replace(message, tag="No solution") if work.done else message
    if work.clash:
        return _clashing(work.draft.puzzle.grid, work.clash)
    if work.finding:
        return _sound(work, work.finding, here) if work.level else _several(work)
    if work.stage is DraftStage.COPYING:
        return Message("Copying", work.tool.tip, conclusion="Tap Done when every clue is in.")
    if work.stage is DraftStage.GIVING:
        return Message("The clues", work.tool.tip, conclusion="Or pick a level, to finish it.")
    if work.whole:
        return Message("A full solution", "Every rule holds.", conclusion="Now choose the clues.")
    if work.draft.blank:
        return Message("The solution", work.tool.tip, conclusion="Or tap Random.")
    return Message("The solution", work.tool.tip, conclusion=work.draft.missing or "")


def lit(work: EditorState, view: BoardView[Any]) -> BoardView[Any]:
    if work.clash:
        crossed = frozenset(clue.place for clue in work.clash.suspects if clue.layer.on_edges)
        conflict = Conflict("", "", frozenset(), crossed)
        reason = _lighting([*work.clash.clues, *work.clash.suspects])
        return replace(view, reason=reason, conflicts=[conflict])
    if work.finding and work.finding.verdict.fault and work.finding.verdict.solutions:
        one, other = _rivals(work)
        differences = list(one.writes_to_reach(other))
        pairs = {
            cell: (1 << digit) | (1 << one.digits[cell])
            for layer, cell, digit in differences
            if layer is Layer.DIGITS
        }
        reason = replace(_lighting(differences), keeps=pairs)
        if reason.cells and len(reason.edges) > view.puzzle.size:  # so many would hide the board
            reason = replace(reason, edges=frozenset())
        return replace(view, reason=reason)
    return replace(view, conflicts=work.draft.conflicts) if work.judged else view


def _waiting(work: EditorState, errand: RetryableJob[Any]) -> Message:
    known = "There is no solution. " if work.finding and not work.finding.verdict.solutions else ""
    if errand.failure:
        again = CardLink("try-again", "Try again", errand.rewind)
        text = f"{known}{errand.title} did not finish. {errand.failure}"
        return Message("No answer", text, links=(again,), default=again.id)
    time = clock_text(errand.seconds) if errand.seconds >= 2 else ""
    cancel = CardLink("cancel", "Cancel", work.cancel)
    text = "A change to the board stops this." if work.composing else known or PATIENCE
    return Message(f"{errand.title}…", text, links=(cancel,), aside=time)


def _sound(work: EditorState, finding: DraftVerdict, here: Route) -> Message:
    draft = work.draft
    if work.level is Level.BEYOND:
        text = "The named techniques do not finish it."
    elif finding.hardest:
        text = f"Hardest technique: {finding.hardest}."
    else:
        text = "Nothing is left to solve."
    clues = jobs.clues_of(draft.frozen)
    tally = f"It has {_tally(clues)}."
    links: tuple[CardLink, ...] = ()
    if draft.way is DraftMethod.COPY:
        marks = jobs.recomposed(draft.frozen, finding.verdict.solutions[0])
        rework = partial(
            routes.EditDraft, draft.puzzle.kind, draft.puzzle.size, DraftMethod.COMPOSE, marks
        )
        links = (CardLink("rework", "Rework", rework),)
    message = Message(f"One solution, {work.level}", tally, Tone.SOLVED, text, links)
    if lesson := lesson_for(draft.puzzle.kind, finding.hardest):
        learn = CardLink("learn", "Learn", partial(routes.OpenLesson, lesson, here))
        return replace(message, extras=(learn,), aside=f"Its lesson: {LESSONS[lesson].title}")
    return message


def _several(work: EditorState) -> Message:
    if work.stage is DraftStage.GIVING:
        text = "Another solution differs from yours where it is lit."
        return Message("Several solutions", text, Tone.HINT, work.tool.tip)
    text = "Two of them differ where the board is lit."
    return Message("Several solutions", text, Tone.HINT, "Is a clue missing there?")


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


def _rivals(work: EditorState) -> tuple[Marks, Marks]:
    """Two solutions. In a composition the first is the setter's."""
    assert work.finding
    size = work.draft.puzzle.size
    one, other = (plain(size, marks) for marks in work.finding.verdict.solutions)
    if work.stage is DraftStage.GIVING:
        own = plain(size, work.draft.marks)
        rivals = (rival for rival in (one, other) if rival != own)
        return own, min(rivals, key=lambda rival: len(list(own.writes_to_reach(rival))))
    return one, other


def _lighting(writes: Sequence[Write]) -> Reason:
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
