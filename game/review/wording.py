"""Words a review. It says only what the log shows."""

from game.board.notes import candidates
from game.puzzle.engine import describe_mark
from game.puzzle.kinds import KINDS, kind_of
from game.puzzle.layers import Layer
from game.puzzle.model import Marks, Puzzle, Write
from game.puzzle.teaching.course import title_of
from game.puzzle.teaching.guide import Topic
from game.puzzle.teaching.hints import SEARCH
from game.puzzle.teaching.phrases import counted, in_words, sentence


def duration_text(seconds: float) -> str:
    """A length of time: "0:45", or "12:04"."""
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes}:{second:02}"


def waits_text(count: int, seconds: int) -> str:
    """How often and how long, as in "twice, for 3 minutes in all"."""
    time = f"{round(seconds / 60)} minutes" if seconds >= 120 else counted(seconds, "second")
    if count == 1:
        return f"once, for {time}"
    return f"{'twice' if count == 2 else f'{count} times'}, for {time} in all"


def topic_of(kind: str, technique: str) -> Topic:
    """A technique's entry in How to play. One that has none gets a bare heading."""
    topics = {one.name: one.topic for one in KINDS[kind].techniques}
    return topics.get(technique) or Topic(technique.capitalize(), "")


def _quoted(puzzle: Puzzle, technique: str) -> str:
    return f"“{topic_of(puzzle.kind, technique).heading}”"


def _idea(puzzle: Puzzle, technique: str) -> str:
    return topic_of(puzzle.kind, technique).gist or _quoted(puzzle, technique)


def subject(puzzle: Puzzle, technique: str | None) -> str:
    """What a hint or a find was about, as a hint's card names it."""
    if technique == SEARCH:
        return "from the solution"
    return title_of(puzzle.kind, technique).lower() if technique else "a wrong mark"


def where(puzzle: Puzzle, mark: Write) -> str:
    grid = puzzle.grid
    return grid.between(mark.place) if mark.layer.on_edges else f"in {grid.name(mark.place)}"


def missed_move(puzzle: Puzzle, mark: Write, technique: str | None) -> str:
    """What there was to see during a stall. With no technique, it was a wrong mark."""
    if technique is None:
        return sentence(f"{describe_mark(puzzle.grid, mark)} was wrong, and in the way")
    if technique == SEARCH:
        return "No technique that the game knows leads on from here."
    return f"The simplest move was {where(puzzle, mark)}: {_idea(puzzle, technique)}."


def hint_given(puzzle: Puzzle, mark: Write, technique: str | None) -> str:
    made = describe_mark(puzzle.grid, mark)
    if technique is None:
        return f"It showed that {made} was wrong."
    if technique == SEARCH:
        return f"It took {made} from the solution."
    return f"It gave {made}: {_idea(puzzle, technique)}."


def found(puzzle: Puzzle, mark: Write, technique: str) -> str:
    made = describe_mark(puzzle.grid, mark)
    return f"No easy step was left. {_quoted(puzzle, technique)} forces {made}."


def found_again(puzzle: Puzzle, technique: str) -> str:
    gist = topic_of(puzzle.kind, technique).gist
    return f"{_quoted(puzzle, technique)} forces it{f': {gist}' if gist else ''}."


def broken_rule(puzzle: Puzzle, board: Marks, mark: Write) -> str | None:
    """What a mark plainly breaks on a correct board, if anything."""
    after = board.after([mark])
    if conflicts := kind_of(puzzle).conflicts(puzzle, after):
        return conflicts[0].text
    for cell, digits in enumerate(candidates(puzzle, after)):
        if not digits and not after.digits[cell]:
            made = describe_mark(puzzle.grid, mark)
            return sentence(f"{made} left no digit for {puzzle.grid.name(cell)}")
    return None


def ruled_out(puzzle: Puzzle, mark: Write, right: Write, technique: str | None) -> str:
    """Why a mark that broke no rule was wrong. `technique` forces the right one, if any does."""
    made = f"{describe_mark(puzzle.grid, mark)} broke no rule yet"
    answer = str(right.value) if right.layer is Layer.DIGITS else "the opposite"
    if technique:
        return sentence(f"{made}, but {_quoted(puzzle, technique)} forces {answer} there")
    return sentence(f"{made}, but the only solution has {answer} there")


def followers(count: int) -> str:
    """A sentence about the wrong marks that came after a slip. Empty if there were none."""
    marks = "mark" if count == 1 else "marks"
    return f" {in_words(count).capitalize()} more wrong {marks} followed." if count else ""
