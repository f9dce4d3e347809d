"""Reviews a solved game: chooses the moments worth a look, and explains them. It can be slow."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from heapq import merge
from itertools import chain, islice

from game.board.log import Event
from game.puzzle import engine
from game.puzzle.grid import Cell
from game.puzzle.kinds import kind_of
from game.puzzle.model import Level, Marks, Puzzle, Write
from game.puzzle.teaching.course import technique_of
from game.puzzle.teaching.hints import Hint, Mistake
from game.puzzle.teaching.phrases import in_words
from game.review import wording
from game.review.replay import Replay
from game.review.scan import Scan, Slip, Stall

MOST_MOMENTS = 5
MOST_FINDS = 2


class MomentKind(StrEnum):
    STALL = "stall"
    SLIP = "slip"
    HINT = "hint"
    FIND = "find"


@dataclass(frozen=True)
class Moment:
    kind: MomentKind
    at: float  # on the game's clock
    seconds: float  # that the wait lasted or the wrong mark stood; 0 for the other kinds
    step: int  # of the replay, to look at
    board: Marks  # to try again from
    mark: Write  # that it is about
    technique: str | None  # that forces the right mark; None if it is not about one
    text: str
    advice: Hint | Mistake  # for Show me
    solution: Marks
    subject: str = ""  # of a hint or a find, for its title
    ended_by: MomentKind | None = None  # the hint or find of the same mark, if there was one

    @property
    def title(self) -> str:
        time = wording.duration_text(self.seconds)
        endings = {MomentKind.HINT: ", then a hint", MomentKind.FIND: ", then found it"}
        ending = endings[self.ended_by] if self.ended_by else ""
        return {
            MomentKind.STALL: f"Stuck for {time}{ending}",
            MomentKind.SLIP: f"A slip that stood for {time}",
            MomentKind.HINT: f"A hint: {self.subject}",
            MomentKind.FIND: f"A find: {self.subject}",
        }[self.kind]

    def leads_to(self, later: "Moment") -> bool:
        """Whether a later moment is about the same mark, and begins before this one is over."""
        return later.mark == self.mark and later.at <= round(self.at + self.seconds, 1)

    def followed_by(self, later: "Moment") -> "Moment":
        if self.kind is MomentKind.STALL and later.kind in (MomentKind.HINT, MomentKind.FIND):
            return replace(self, ended_by=later.kind)
        if later.kind is MomentKind.HINT:
            return replace(self, text=f"{self.text} A hint showed it.")
        return self  # a stall behind a slip, which the timeline shows


@dataclass(frozen=True)
class Review:
    moments: list[Moment]  # in order of time
    has_untimed_moves: bool
    had_other_help: bool  # that is not in the log, such as a look at the solution

    @cached_property
    def highlights(self) -> list[Moment]:
        """The moments to show. Those that tell one story, as a stall and its hint do, are one."""
        shown: list[Moment] = []
        for moment in self.moments:
            first = next((n for n, one in enumerate(shown) if one.leads_to(moment)), None)
            if first is None:
                shown.append(moment)
            else:
                shown[first] = shown[first].followed_by(moment)
        return shown

    @property
    def is_smooth(self) -> bool:
        is_complete = not (self.has_untimed_moves or self.had_other_help)
        return is_complete and all(one.kind is MomentKind.FIND for one in self.moments)

    @property
    def headline(self) -> str:
        if self.is_smooth:
            return "A smooth solve"
        count = len(self.highlights)
        return f"{in_words(count).capitalize()} moment{'s' * (count != 1)} to look at"

    @property
    def remark(self) -> str:
        if self.is_smooth:
            return "No long wait, no lasting slip and no hint."
        if self.has_untimed_moves:
            return "The times of its first moves were not kept."
        return "It also had help that the replay cannot show." if self.had_other_help else ""


def review(puzzle: Puzzle, log: Sequence[Event], hints_used: int) -> Review:
    reviewer = _Reviewer(puzzle, log)
    scan = reviewer.scan
    had_other_help = hints_used > len(scan.hints())
    waits = map(reviewer.stall, sorted(scan.stalls(), key=_longest_first))
    slips = map(reviewer.slip, sorted(scan.slips(), key=_longest_first))
    hints, finds = reviewer.hints(), iter([] if had_other_help else reviewer.finds())
    best_of_each = [best for each in (waits, slips, hints, finds) for best in islice(each, 1)]
    others = merge(waits, slips, hints, finds, key=_longest_first)
    chosen = islice(chain(best_of_each, others), MOST_MOMENTS)
    return Review(
        sorted(chosen, key=lambda moment: (moment.at, moment.step)),
        has_untimed_moves=reviewer.replay.untimed > 0,
        had_other_help=had_other_help,
    )


@lru_cache(maxsize=32)  # the coach asks again about the same games
def stalls(puzzle: Puzzle, log: tuple[Event, ...]) -> list[Moment]:
    """Every stall of a game, and not only those that its review has room for."""
    reviewer = _Reviewer(puzzle, log)
    return [reviewer.stall(stall) for stall in reviewer.scan.stalls()]


def _longest_first(one: Stall | Slip | Moment) -> float:
    return -one.seconds


class _Reviewer:
    """Turns what the scan finds into moments."""

    def __init__(self, puzzle: Puzzle, log: Sequence[Event]) -> None:
        self.puzzle = puzzle
        self.replay = Replay(puzzle, log)
        (self.solution,) = engine.solve(puzzle).solutions
        self.scan = Scan(self.replay, self.solution)

    def stall(self, stall: Stall) -> Moment:
        moment = self._advised(MomentKind.STALL, stall.step, self._next_cell(stall.step))
        text = wording.missed_move(self.puzzle, moment.mark, moment.technique)
        return replace(moment, at=stall.at, seconds=stall.seconds, text=text)

    def slip(self, slip: Slip) -> Moment:
        puzzle, mark = self.puzzle, slip.mark
        moment = self._advised(MomentKind.SLIP, slip.step, None)
        board = moment.board.without(self.scan.wrong[slip.step])
        right = mark._replace(value=self.solution[mark.layer][mark.place])
        if not engine.is_solved(puzzle, board):  # or there would be nothing to try again
            hint = self._hint_for(board, right)
            advice = hint or engine.advise(puzzle, board, puzzle.cell_of(mark))
            technique = technique_of(puzzle.kind, hint) if hint else None
            moment = replace(moment, board=board, advice=advice, technique=technique)
        why = wording.broken_rule(puzzle, board, mark)
        text = why or wording.ruled_out(puzzle, mark, right, moment.technique)
        text += wording.followers(slip.others)
        return replace(moment, seconds=slip.seconds, mark=mark, text=text)

    def hints(self) -> Iterator[Moment]:
        """The first hint with each idea."""
        seen = set()
        for step in self.scan.hints():
            moment = self._advised(MomentKind.HINT, step, self.replay.log[step - 1].selected)
            if moment.technique not in seen:
                seen.add(moment.technique)
                text = wording.hint_given(self.puzzle, moment.mark, moment.technique)
                subject = wording.subject(self.puzzle, moment.technique)
                yield replace(moment, text=text, subject=subject)

    def finds(self) -> list[Moment]:
        """The first find by each technique, the hardest first."""
        puzzle, kind = self.puzzle, kind_of(self.puzzle)
        finds: dict[str | None, Moment] = {}
        for step, mark in self.scan.unaided_marks():
            board = self.replay.boards[step - 1]
            if not kind.has_easy_step(puzzle, board) and (hint := self._hint_for(board, mark)):
                find = self._find(step, mark, hint)
                finds.setdefault(find.technique, find)
        beyond_easy = [one.name for one in kind.techniques if one.level is not Level.EASY]
        return [finds[name] for name in reversed(beyond_easy) if name in finds][:MOST_FINDS]

    def _find(self, step: int, mark: Write, hint: Hint) -> Moment:
        at, board = self.replay.times[step], self.replay.boards[step - 1]
        technique = technique_of(self.puzzle.kind, hint)
        text = wording.found(self.puzzle, mark, technique)
        subject = wording.subject(self.puzzle, technique)
        return Moment(
            MomentKind.FIND, at, 0, step, board, mark, technique, text, hint, self.solution, subject
        )

    def _advised(self, kind: MomentKind, step: int, near: Cell | None) -> Moment:
        """A moment about the hint at a step, or the wrong mark there. It has no text yet."""
        board, at = self.replay.boards[step], self.replay.times[step]
        advice = engine.advise(self.puzzle, board, near)
        if isinstance(advice, Mistake):
            mark, technique = self._oldest_wrong_mark(step), None
        else:
            mark, technique = advice.move[0], technique_of(self.puzzle.kind, advice)
        return Moment(kind, at, 0, step, board, mark, technique, "", advice, self.solution)

    def _hint_for(self, board: Marks, mark: Write) -> Hint | None:
        hint = engine.hint_for_mark(self.puzzle, board, mark)
        return hint if hint and mark in hint.move else None

    def _next_cell(self, step: int) -> Cell | None:
        """Where the player marked next. Of equally simple moves, the nearest is shown."""
        later = range(step + 1, self.replay.last + 1)
        marks = (mark for each in later for mark in self.replay.marks_made(each))
        return next(map(self.puzzle.cell_of, marks), None)

    def _oldest_wrong_mark(self, step: int) -> Write:
        marks = self.scan.wrong[step]
        while older := [mark for mark in marks if mark in self.scan.wrong[step - 1]]:
            marks, step = older, step - 1
        return marks[0]
