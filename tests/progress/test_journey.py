"""The Journey's puzzles, and what opens its chapters."""

from hashlib import sha256

import pytest

from game.progress.journey import ALL_PUZZLES, CHAPTERS, Progress, journey_puzzle_of
from game.puzzle import engine
from game.puzzle.kinds import KINDS, id_of
from game.puzzle.kurodoku import ladder
from game.puzzle.kurodoku.original import original
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.model import DEALT_LEVELS
from game.puzzle.teaching.course import LESSONS
from tests.puzzle.kurodoku.boards import searched
from tests.puzzle.renzoku.checker import Checker, finished
from tests.sampling import sampled, soak
from tests.stocked import stocked

PINNED = "7cfe606d57303bf072b4471018369eee53e3fcdfec740b94d6bbbddc54e549d8"
IDEAS = (
    *({name} for name in ("dot", "gap", "hidden", "dot-pair", "gap-pair", "run", "pair", "fork")),
    {"twins", "twin shape", "two groups", "no group", "group fit", "group digits"},
    {"one group", "repeat", "too big", "longer wall", "room"},
    {"group clash", "needed digit"},
    {"twin in reach", "way out", "either twin", "twins first", "completions"},
)
# A hint may prefer these where they are shorter, though the puzzle does not need them.
SHORTCUTS = {"hidden", "naked set"}
SHORTCUTS_AFTER_THE_LAST_DIGIT = {"twins first", "completions"}
PLAIN = {
    "renzoku": {"line", "single"},
    "kurodoku": {
        *("closed", "seen", "misfit", "last digit", "last place"),
        *("arrow", "arrow digit", "group size", "group shape", "across a wall"),
    },
}


def known_by(chapter):
    ideas = (IDEAS[c.number - 1] for c in CHAPTERS[: chapter.number] if c.kind == chapter.kind)
    return PLAIN[chapter.kind].union(*ideas)


def finishes(puzzle, names):
    if puzzle.kind == "kurodoku":
        techniques = [one for one in KINDS["kurodoku"].techniques if one.name in names]
        return ladder.apply_until_stalled(Position.at_start(puzzle), techniques).is_full
    checker = Checker.of(puzzle)

    def across_edges(state):
        """The checker's own rule, on those edges alone that the techniques named can use."""
        for cell, other, dotted in checker.sides:
            name = ("dot" if dotted else "gap") + ("-pair" if len(state[other]) > 1 else "")
            for d in state[cell] if name in names else ():
                if not any(e != d and (abs(d - e) == 1) == dotted for e in state[other]):
                    yield cell, d

    others = [getattr(checker, name) for name in ("hidden", "run", "pair", "fork") if name in names]
    return finished(checker.settle(checker.start(), [checker.line, across_edges, *others]))


def only_solution(puzzle):
    """By search, with no help from the techniques."""
    if puzzle.kind == "renzoku":
        (digits,) = Checker.of(puzzle).solutions()
        return digits
    (solution,) = searched(puzzle, puzzle.start)
    return solution.digits


def play_by_hints(stage):
    """Checks the puzzle, and returns its effort."""
    puzzle, chapter = stage.puzzle, stage.chapter
    known, marks, steps, used = known_by(chapter), puzzle.start, [], set()
    for hint in engine.hints_to_finish(puzzle):
        excused = SHORTCUTS_AFTER_THE_LAST_DIGIT if all(marks.digits) else set()
        used |= {step.technique for step in (hint, *hint.because)} - excused
        marks = marks.after(hint.move)
        steps += [hint, *hint.because]
    assert marks.digits == only_solution(puzzle), stage
    assert engine.solve(puzzle).level == stage.spec.level
    if puzzle == original():
        assert "search" not in used
    else:
        assert finishes(puzzle, known), stage
        assert not finishes(puzzle, known - IDEAS[chapter.number - 1]), stage
        assert used <= known | SHORTCUTS, stage
    return len(steps)


@pytest.mark.parametrize(
    "chapter", [*CHAPTERS[:9], *map(soak, CHAPTERS[9:])], ids=lambda chapter: chapter.title
)
def test_hints_finish_each_puzzle_with_its_chapters_idea_and_nothing_later(chapter):
    entries = sampled(chapter.puzzles[: 8 if chapter.number == 1 else 1], chapter.puzzles)
    efforts = list(map(play_by_hints, entries))
    assert all(less < more for less, more in zip(efforts, efforts[4:], strict=False)), efforts


def test_the_puzzles_never_change():
    """A player's progress is looked up by these IDs."""
    assert sha256("\n".join(stage.id for stage in ALL_PUZZLES).encode()).hexdigest() == PINNED


def test_it_runs_from_a_small_renzoku_to_the_original():
    assert [chapter.kind for chapter in CHAPTERS] == ["renzoku"] * 8 + ["kurodoku"] * 4
    assert (len(ALL_PUZZLES), ALL_PUZZLES[0].puzzle.size, ALL_PUZZLES[-1].puzzle) == (
        96,
        4,
        original(),
    )
    assert [journey_puzzle_of(stage.puzzle) for stage in ALL_PUZZLES] == list(ALL_PUZZLES)
    for chapter in CHAPTERS:
        assert {LESSONS[name].kind for name in chapter.lessons} == {chapter.kind}


def test_no_puzzle_of_the_stock_is_in_it():
    kind = KINDS["kurodoku"]
    stock = {id_of(p) for n in kind.sizes for level in DEALT_LEVELS for p in stocked(n, level)}
    assert not stock & {stage.id for stage in ALL_PUZZLES}


def after(*names):
    by_name = {str(stage): stage for stage in ALL_PUZZLES}
    return Progress({by_name[name]: 2 for name in names})


@pytest.mark.parametrize(
    ("solved", "opened", "following"),
    [
        ("", [1], "1-1"),
        ("1-1 1-2 1-3 1-4", [1], "1-5"),
        ("1-1 1-2 1-3 1-4 1-6", [1, 2], "1-7"),
        ("1-8", [1, 2], "2-1"),
        ("5-8", [1, 5, 6], "6-1"),
        ("1-8 2-1 1-2", [1, 2], "1-3"),
        ("1-1 12-8", [1, 12], "1-2"),
    ],
)
def test_five_solves_or_the_last_puzzle_open_the_next_chapter(solved, opened, following):
    progress, opened = after(*solved.split()), sorted([*opened, 9])  # Kurodoku's first is open
    assert [chapter.number for chapter in CHAPTERS if progress.has_opened(chapter)] == opened
    assert str(progress.next) == following
    for stage in ALL_PUZZLES:
        assert progress.may_play(stage) == (stage.chapter.number in opened or stage.number == 8)


def test_following_the_next_step_goes_through_every_puzzle_in_order():
    best = {}
    while stage := Progress(best).next:
        best[stage] = 3
    assert list(best) == list(ALL_PUZZLES)
    assert Progress(best).stars == 288
