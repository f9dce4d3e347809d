"""The workshop's jobs, against plain searches that share no code with them."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.board.draft import Draft, DraftMethod
from game.puzzle import engine
from game.puzzle.editing import jobs
from game.puzzle.editing.drafting import fewest, marks_of, without_implied_marks
from game.puzzle.grid import grid_of
from game.puzzle.kinds import KINDS
from game.puzzle.kurodoku import clash
from game.puzzle.kurodoku.model import COMPASS, Arrow
from game.puzzle.kurodoku.original import original
from game.puzzle.layers import Layer
from game.puzzle.model import DEALT_LEVELS, Level, Marks, PuzzleSpec
from tests.ids import SOLUTION
from tests.puzzle.kurodoku.boards import searched
from tests.sampling import sampled, soak
from tests.stocked import stocked


def fits(size, clues):
    """Whether some Latin square keeps these clues of a Renzoku, by plain backtracking."""
    grid = grid_of(size)
    givens = {cell: digit for layer, cell, digit in clues if layer is Layer.DIGITS}
    dots = {grid.edges[edge]: bool(dot) for layer, edge, dot in clues if layer is Layer.DOTS}
    order = list(dict.fromkeys([*givens, *(cell for pair in dots for cell in pair), *grid.cells]))

    def allowed(digits, cell, digit):
        return all(
            (digit != d or (cell // size != other // size and cell % size != other % size))
            and dots.get((min(cell, other), max(cell, other))) in (None, abs(digit - d) == 1)
            for other, d in digits.items()
        )

    def fill(digits):
        if len(digits) == len(order):
            return True
        cell = order[len(digits)]
        options = [givens[cell]] if cell in givens else grid.digits
        return any(allowed(digits, cell, d) and fill(digits | {cell: d}) for d in options)

    return fill({})


def with_a_dot_misplaced(size, level, seed):
    """A copy that has no solution, and its two wrong edges."""
    chance = Random(seed)
    for puzzle in engine.fresh_puzzles(PuzzleSpec("renzoku", size, level), seed):
        edges, dot = puzzle.grid.edges, chance.choice(sorted(puzzle.dots))
        near = [e for e, pair in enumerate(edges) if {*pair} & {*edges[dot]}]
        wrong = {dot, chance.choice(near)}
        copy = replace(puzzle, dots=puzzle.dots ^ wrong)
        if len(wrong & puzzle.dots) < len(wrong) and not engine.solve(copy).solutions:
            return copy, wrong
    raise AssertionError


def with_an_arrow_turned(puzzle):
    for arrow in sorted(puzzle.arrows):
        for target in {puzzle.grid.step(arrow.cell, way) for way in COMPASS.values()} - {None}:
            copy = replace(puzzle, arrows=puzzle.arrows - {arrow} | {Arrow(arrow.cell, target)})
            if (
                not KINDS["kurodoku"].conflicts(copy, copy.start)
                and not engine.solve(copy).solutions
            ):
                return copy, arrow.cell
    raise AssertionError


def composed(kind, size, marks):
    draft = Draft(kind, size, DraftMethod.COMPOSE)
    draft.replace_marks(marks)
    return draft


@given(st.lists(st.sets(st.integers(0, 15), min_size=1), min_size=1, max_size=4))
def test_the_fewest_suffice_and_none_is_spare(ways):
    found = fewest(range(16), lambda some: any(way <= set(some) for way in ways))
    assert set(found) == min(ways, key=lambda way: sorted(way, reverse=True))


@pytest.mark.parametrize("seed", range(sampled(2, 20)))
def test_a_clash_of_dots_cannot_hold_and_has_no_clue_to_spare(seed):
    copy, _ = with_a_dot_misplaced(4 + seed % 2, Level.EASY, seed)
    clues = jobs.clash(copy).clues
    assert not fits(copy.size, clues)
    assert all(fits(copy.size, set(clues) - {clue}) for clue in clues)


@pytest.mark.parametrize("seed", range(sampled(1, 20)))
def test_a_misplaced_dot_is_lit_and_named(seed):
    copy, wrong = with_a_dot_misplaced(7, Level.MEDIUM, seed)
    clues, suspects = jobs.clash(copy)
    assert wrong & {clue.place for clue in clues if clue.layer is Layer.DOTS}
    assert {(clue.layer, clue.place) for clue in suspects} == {(Layer.DOTS, e) for e in wrong}


@pytest.mark.parametrize("by_techniques", [True, soak(False)])
def test_a_clash_of_arrows_cannot_hold_and_has_the_wrong_one(by_techniques, monkeypatch):
    copy, cell = with_an_arrow_turned(stocked(6, Level.MEDIUM)[0])
    if not by_techniques:
        monkeypatch.setattr(clash, "_refuted", lambda *_: False)
    clues = jobs.clash(copy).clues
    assert (Layer.ARROWS, cell) in {clue[:2] for clue in clues}
    assert len(clues) < len(jobs.clues_of(copy)) / 2
    assert not searched(jobs.drafting_of("kurodoku").freeze(6, marks_of(6, clues)))


@pytest.mark.parametrize("kind", KINDS)
def test_a_puzzle_is_the_same_as_a_copy_and_as_a_composition(kind):
    stock = KINDS[kind].stock
    puzzle = (
        stocked(6, Level.MEDIUM)[0] if stock else engine.make(PuzzleSpec(kind, 6, Level.MEDIUM), 1)
    )
    copy = Draft(kind, 6, DraftMethod.COPY)
    copy.replace_marks(marks_of(6, jobs.clues_of(puzzle)))
    (solution,) = engine.solve(puzzle).solutions
    assert copy.frozen == composed(kind, 6, jobs.recomposed(puzzle, solution)).frozen == puzzle


def test_every_arrow_that_is_offered_holds_and_every_other_breaks_a_rule():
    kind = KINDS["kurodoku"]
    puzzle = stocked(6, Level.EASY)[0]
    (solution,) = engine.solve(puzzle).solutions
    draft = composed("kurodoku", 6, without_implied_marks(6, solution).having(arrows=[0xFF] * 36))
    steps = ((cell, puzzle.grid.step(cell, way)) for cell in range(36) for way in COMPASS.values())
    arrows = {Arrow(*step) for step in steps if step[1] is not None}
    holding = {a for a in arrows if not kind.conflicts(replace(puzzle, arrows={a}), solution)}
    assert draft.frozen.arrows == holding >= puzzle.arrows


@pytest.mark.parametrize(
    ("kind", "size", "levels"),
    [
        ("renzoku", 7, [*DEALT_LEVELS, Level.MEDIUM, Level.EASY]),
        soak("kurodoku", 6, [Level.HARD, Level.EASY, Level.MEDIUM, Level.HARD, Level.MEDIUM]),
    ],
)
def test_finishing_reaches_each_level_from_the_last_and_keeps_the_solution(kind, size, levels):
    marks = solution = jobs.complete(kind, size, Marks.blank(size), 1)
    for level in levels:
        marks = jobs.finish(kind, size, marks, level, 1)
        verdict = engine.solve(composed(kind, size, marks).frozen)
        assert (verdict.level, without_implied_marks(size, verdict.solutions[0])) == (
            level,
            solution,
        )


def test_finishing_keeps_the_givens_that_the_setter_chose():
    solution = jobs.complete("renzoku", 7, Marks.blank(7), 2)
    chosen = solution.having(given_digits=[cell in (0, 48) for cell in range(49)])
    flags = jobs.finish("renzoku", 7, chosen, Level.EASY, 1).given_digits
    assert (flags[0], flags[48]) == (1, 1)


@pytest.mark.soak
def test_a_level_that_no_givens_reach_is_refused():
    stairs = Marks.blank(4).having(digits=map(int, "1234214334124321"))
    for given_cell in range(16):  # so no choice of givens is medium
        marks = stairs.having(given_digits=[cell == given_cell for cell in range(16)])
        assert engine.solve(composed("renzoku", 4, marks).frozen).level is Level.EASY
    assert jobs.finish("renzoku", 4, stairs, Level.MEDIUM, 1) is None


def test_a_solution_is_completed_round_what_was_typed_or_refused():
    typed = Marks.blank(4).having(digits=[*map(int, SOLUTION[0]), *[0] * 12])
    squares = {jobs.complete("renzoku", 4, typed, seed).digits for seed in range(6)}
    assert len(squares) > 1
    for digits in squares:
        assert digits[:4] == typed.digits[:4]
        assert all(len({digits[cell] for cell in line.cells}) == 4 for line in grid_of(4).lines)
    stuck = Marks.blank(4).having(digits=[1, 2, 3, 0, 0, 0, 0, 4, *[0] * 8])
    assert jobs.complete("renzoku", 4, stuck, 1) is None


@pytest.mark.parametrize("level", [soak(Level.EASY), Level.MEDIUM, soak(Level.HARD)])
@pytest.mark.parametrize("kind", KINDS)
def test_the_hardest_technique_belongs_to_the_level(kind, level):
    stock = KINDS[kind].stock
    puzzle = stocked(6, level)[0] if stock else engine.make(PuzzleSpec(kind, 5, level), 1)
    levels = {technique.name: technique.level for technique in KINDS[kind].techniques}
    basic = kind == "kurodoku" and level is Level.MEDIUM  # it differs from easy in its walls
    assert levels[jobs.examine(puzzle).hardest] is (Level.EASY if basic else level)


@pytest.mark.soak
def test_a_puzzle_beyond_the_techniques_has_no_hardest():
    finding = jobs.examine(original())
    assert (finding.verdict.level, finding.hardest) == (Level.BEYOND, "")
